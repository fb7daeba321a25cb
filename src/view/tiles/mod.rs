//! The tiles plugin: the ground, drawn a chunk at a time from the terrain atlas.
//!
//! The shader reads two textures with a texel for each tile: the relief, which never changes, and
//! the marks that fire leaves.

mod marks;
mod relief;

use bevy::prelude::*;

pub(super) use relief::HeightRanges;

use super::{
    ViewSet,
    culling::Visible,
    render::{Band, Canvas, Square},
    run_is_new,
};
use crate::{
    content::Content,
    sim::terrain::{CHUNK, Land},
};

/// How far below the end of wading the sea hides its bed, in heights.
const MURK: f32 = 12.0;

pub(crate) struct TilesPlugin;

impl Plugin for TilesPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(OnEnter(crate::scenes::AppState::Results), marks::draw_marks).add_systems(
            Update,
            (
                (describe_terrains, relief::shade_relief, marks::draw_marks)
                    .run_if(run_is_new)
                    .in_set(ViewSet::Culling),
                (marks::ease_marks, paint_ground).in_set(ViewSet::Paint),
            ),
        );
    }
}

fn describe_terrains(mut canvas: ResMut<Canvas>, land: Res<Land>, content: Res<Content>) {
    let marks = land.marks();
    let bands = content.rules.terrains.iter().map(|(id, terrain)| Band {
        floor: terrain.floor().height(marks.water_line, marks.peak) as f32,
        cell: id.index() as u32,
        regrown_cell: terrain.regrows_as.unwrap_or(id).index() as u32,
        burns: terrain.fuel.is_some().into(),
    });
    let mut bands: Vec<Band> = bands.collect();
    bands.sort_by(|a, b| a.floor.total_cmp(&b.floor));

    let globals = &mut canvas.globals;
    globals.bands[..bands.len()].copy_from_slice(&bands);
    globals.terrain_count = bands.len() as u32;
    globals.land_size = land.size() as f32;
    globals.glow = content.look.fire.glow.parts();
}

fn paint_ground(mut canvas: ResMut<Canvas>, visible: Res<Visible>, ranges: Res<HeightRanges>) {
    let hidden_below = canvas.globals.sea_level - canvas.globals.swimming_depth - MURK;
    let chunks =
        visible.chunks.iter().filter(|&&chunk| f32::from(ranges[chunk].highest) > hidden_below);
    let side = CHUNK as f32;
    canvas.ground.extend(chunks.map(|chunk| Square { corner: chunk.as_vec2() * side, side }));
}
