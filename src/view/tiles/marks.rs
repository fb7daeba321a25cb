//! The marks texture: fire, ash, fuel and the shade of props.
//!
//! In the simulation a tile changes at a stroke. Here it fades, so that coals cool and grass creeps
//! back. Only chunks that are still fading are worked on and uploaded.

use bevy::prelude::*;

use super::{patches::Patches, tile_image};
use crate::{
    content::{Content, Rules, rules::Terrain},
    scenes::AppState,
    sim::terrain::{Cover, Land},
    spatial::Grid,
    view::{
        clock::Clock,
        culling::{area_of, tiles_in},
        render::{Canvas, Repaint, Textures},
    },
};

/// Seconds for each channel to come, and to go.
const FADES_IN: [f32; 4] = [0.3, 0.7, 0.5, 1.0];
const FADES_OUT: [f32; 4] = [8.5, 6.0, 1.0, 1.5];

/// The shortest time between two steps. Any shorter, and a step would round to nothing.
const STEP: f32 = 1.0 / 30.0;

#[derive(Resource)]
pub(super) struct Marks {
    shown: Grid<[u8; 4]>,
    /// For each chunk, the land's revision at which it last came to rest.
    settled: Grid<u32>,

    /// On the results screen, all that ever burned shows as ash.
    keeps_scars: bool,
    waited: f32,
}

fn wanted(tile: IVec2, land: &Land, rules: &Rules, keeps_scars: bool) -> [u8; 4] {
    let now = land[tile];

    [
        now.cover == Cover::Burning,
        now.cover != Cover::Whole || (keeps_scars && now.scorched),
        rules.terrains[now.terrain].fuel.is_some(),
        now.standing_prop().is_some(),
    ]
    .map(|is_so| if is_so { u8::MAX } else { 0 })
}

pub(super) fn draw_marks(
    mut commands: Commands,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    land: Res<Land>,
    content: Res<Content>,
    scene: Res<State<AppState>>,
    mut patches: ResMut<Patches>,
) {
    patches.forget();
    let keeps_scars = *scene == AppState::Results;

    let shown = Grid::from_fn(land.size(), |tile| wanted(tile, &land, &content.rules, keeps_scars));
    textures.marks = images.add(tile_image(&shown));
    commands.insert_resource(Marks {
        shown,
        settled: land.revisions().clone(),
        keeps_scars,
        waited: 0.0,
    });
}

/// Ground that hurts shows at once. Coals that fade over it would hide it for as long as it lasts.
fn eased(was: [u8; 4], wanted: [u8; 4], [up, down]: [[u8; 4]; 2], terrain: &Terrain) -> [u8; 4] {
    if terrain.shunned {
        return wanted;
    }
    std::array::from_fn(|i| {
        wanted[i].clamp(was[i].saturating_sub(down[i]), was[i].saturating_add(up[i]))
    })
}

pub(super) fn ease_marks(
    mut marks: ResMut<Marks>,
    mut canvas: ResMut<Canvas>,
    mut patches: ResMut<Patches>,
    textures: Res<Textures>,
    land: Res<Land>,
    clock: Res<Clock>,
    content: Res<Content>,
) {
    let Marks { shown, settled, keeps_scars, waited } = &mut *marks;
    *waited += clock.delta;
    if *waited < STEP {
        return;
    }
    let elapsed = std::mem::take(waited);
    let [up, down] =
        [FADES_IN, FADES_OUT].map(|times| times.map(|time| (255.0 * elapsed / time).round() as u8));

    for chunk in settled.tiles() {
        if settled[chunk] == land.revisions()[chunk] {
            continue;
        }
        let area = area_of(chunk, &land);
        let mut is_at_rest = true;
        let texels = tiles_in(area).map(|tile| {
            let was = shown[tile];
            let wanted = wanted(tile, &land, &content.rules, *keeps_scars);
            shown[tile] =
                eased(was, wanted, [up, down], &content.rules.terrains[land[tile].terrain]);
            let steps = was.iter().zip(shown[tile]).map(|(was, now)| was.abs_diff(now));
            patches.touch(tile, f32::from(steps.fold(0, u8::max)) / 255.0);
            is_at_rest &= shown[tile] == wanted;
            shown[tile]
        });
        canvas.repaints.push(Repaint::new(&textures.marks, area, texels.collect()));
        if is_at_rest {
            settled[chunk] = land.revisions()[chunk];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coals_fade_from_grass_and_are_gone_at_once_from_a_sinkhole() {
        let terrains = &Content::shipped().rules.terrains;
        let after_a_step =
            |name| eased([255; 4], [0; 4], [[9; 4]; 2], &terrains[terrains.find(name).unwrap()]);
        assert_eq!(["grass", "sinkhole"].map(after_a_step), [[246; 4], [0; 4]]);
    }
}
