//! `terrain`: ground and props as the game draws them, with no props culled, and as a Bevy `Sprite` each.

use bevy::prelude::*;

use super::{
    Error, Request,
    render_bench::{BaselineEntity, RenderBench, during, on_turn_of},
    sheet::Sheet,
};
use crate::{
    content::art::terrain_cell,
    sim::terrain::Land,
    spatial::{TurnedRect, centre_of},
    view::{
        ViewSet,
        camera::{Lenses, Rig},
        culling::Visible,
        render::{Canvas, Textures},
        sprites::Painter,
    },
};

/// Of the camera's ring round the summit, in tiles. At any size of map, that is over land.
const ORBIT: f32 = 12.0;

pub(super) fn set_up(request: &Request) -> Result<RenderBench, Error> {
    let rules = &request.content.rules;
    let content = request.content.with_data(&format!(
        "mode.{:?}.map_size = {}",
        rules.modes.name(rules.defaults.mode),
        request.count
    ))?;
    RenderBench::bare(request, &content, not(during("sprite-per-tile")), |app| {
        app.add_systems(
            Update,
            (
                circle.run_if(resource_exists::<Lenses>).in_set(ViewSet::Clock),
                show_all.run_if(during("no-culling")).in_set(ViewSet::Animate),
                spawn_sprites.run_if(on_turn_of("sprite-per-tile")),
                drain_sea.after(ViewSet::Paint),
            ),
        );
    })
}

fn circle(mut rig: ResMut<Rig>, land: Res<Land>, lenses: Res<Lenses>, time: Res<Time>) {
    let centre =
        centre_of(land.marks().summit) + Vec2::from_angle(time.elapsed_secs() * 4.0) * ORBIT;
    rig.is_overview = true;
    rig.island = TurnedRect { centre, ..lenses.follow.view };
}

/// The baseline has no water, so ours has none: every patch is drawn as ground.
fn drain_sea(mut canvas: ResMut<Canvas>) {
    let Canvas { ground, shore, floes, sea, .. } = &mut *canvas;
    [shore, floes, sea].into_iter().for_each(|wet| ground.append(wet));
}

/// The lists are made once, as a game with no culling would make them.
fn show_all(
    mut visible: ResMut<Visible>,
    land: Res<Land>,
    mut all: Local<Option<(Vec<IVec2>, Vec<IVec2>)>>,
) {
    let (chunks, props) = all.get_or_insert_with(|| {
        (
            land.revisions().tiles().collect(),
            land.tiles().tiles().filter(|&tile| land[tile].prop.is_some()).collect(),
        )
    });
    visible.chunks.clone_from(chunks);
    visible.props.clone_from(props);
}

/// It has no soft borders, relief, shadows or details, so each of its pixels costs less than ours.
fn spawn_sprites(
    mut commands: Commands,
    land: Res<Land>,
    textures: Res<Textures>,
    sheet: Res<Sheet>,
    painter: Painter,
) {
    let mut sprites = Vec::new();
    for tile in land.tiles().tiles() {
        let cell = terrain_cell(land[tile].terrain.index() as u32).as_rect();
        let at = centre_of(tile);
        let corner = cell.min + (tile % 8).as_vec2() * cell.size() / 8.0;
        let rect = Some(Rect::from_corners(corner, corner + cell.size() / 8.0));
        let ground = Sprite {
            image: textures.terrain_atlas.clone(),
            rect,
            custom_size: Some(Vec2::ONE),
            ..default()
        };
        sprites.push((BaselineEntity, ground, Transform::from_translation(at.extend(-900.0))));
        if let Some(prop) = land[tile].prop {
            let picture = sheet.sprite(painter.content.look.props[prop].standing[0]);
            sprites.push((
                BaselineEntity,
                picture,
                Transform::from_translation(at.extend(-at.y / 10.0)),
            ));
        }
    }
    commands.spawn_batch(sprites);
}
