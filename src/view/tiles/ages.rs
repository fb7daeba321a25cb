//! The ages texture: how long ago each tile burned, as a share of the time that it takes to grow back.

use bevy::{diagnostic::FrameCount, prelude::*};

use super::{patches::Patches, tile_image};
use crate::{
    sim::{
        Run, RunRules,
        fire::Ash,
        terrain::{Cover, Land},
    },
    spatial::Grid,
    view::{
        culling::{Visible, area_of, tiles_in},
        render::{Canvas, Repaint, Textures},
    },
};

/// Each chunk in view is looked at in one frame of this many.
const EVERY: usize = 12;
/// Ash that will never grow back stops here: pale, and with no shoots.
const BARREN: f32 = 0.65;

#[derive(Resource)]
pub(in crate::view) struct Ages(Grid<[u8; 4]>);

impl Ages {
    /// From 0 to 1.
    pub(in crate::view) fn of(&self, tile: IVec2) -> f32 {
        f32::from(self.0[tile][0]) / 255.0
    }
}

/// The age at which this run's ash stops.
fn oldest_age(run: &Run, rules: &RunRules) -> f32 {
    if run.depths(rules).any(|it| it.ash_stays) { BARREN } else { 1.0 }
}

fn texel(tile: IVec2, oldest: f32, land: &Land, ash: &Ash, run: &Run, rules: &RunRules) -> [u8; 4] {
    let age = match land[tile].cover {
        Cover::Burning => 0.0,
        Cover::Whole => f32::from(land[tile].scorched),
        Cover::Ash => {
            let left = ash.regrows_at(tile).map(|at| (at - run.now).share_of(rules.fire.regrowth));
            (1.0 - left.unwrap_or(0.0)).min(oldest)
        }
    };
    [(age * 255.0) as u8, 0, 0, 0]
}

pub(super) fn draw_ages(
    mut commands: Commands,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    (land, ash, run, rules): (Res<Land>, Res<Ash>, Res<Run>, Res<RunRules>),
) {
    let oldest = oldest_age(&run, &rules);
    let ages = Grid::from_fn(land.size(), |tile| texel(tile, oldest, &land, &ash, &run, &rules));
    textures.ages = images.add(tile_image(&ages));
    commands.insert_resource(Ages(ages));
}

pub(super) fn age_ash(
    mut ages: ResMut<Ages>,
    mut canvas: ResMut<Canvas>,
    mut patches: ResMut<Patches>,
    textures: Res<Textures>,
    visible: Res<Visible>,
    frames: Res<FrameCount>,
    (land, ash, run, rules): (Res<Land>, Res<Ash>, Res<Run>, Res<RunRules>),
) {
    let oldest = oldest_age(&run, &rules);
    // From afar, in longer turns.
    let every = EVERY.max(visible.chunks.len() / 4);
    for &chunk in visible.chunks.iter().skip(frames.0 as usize % every).step_by(every) {
        let area = area_of(chunk, &land);
        let mut has_changed = false;
        let texels = Vec::from_iter(tiles_in(area).map(|tile| {
            let now = texel(tile, oldest, &land, &ash, &run, &rules);
            let was = std::mem::replace(&mut ages.0[tile], now);
            has_changed |= was != now;
            patches.touch(tile, f32::from(was[0].abs_diff(now[0])) / 255.0);
            now
        }));
        if has_changed {
            canvas.repaints.push(Repaint::new(&textures.ages, area, texels));
        }
    }
}
