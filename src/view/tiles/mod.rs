//! The tiles plugin: the ground, drawn a chunk at a time from the terrain atlas.
//!
//! The shader reads three textures with a texel for each tile: the relief, which never changes, the marks
//! that fire leaves, and the surface.

mod marks;
mod relief;
mod surface;

use bevy::prelude::*;

pub(super) use relief::HeightRanges;

use super::{
    ViewSet,
    culling::Visible,
    render::{Canvas, Square},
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
                (describe_terrains, relief::shade_relief, marks::draw_marks, surface::draw_surface)
                    .run_if(run_is_new)
                    .in_set(ViewSet::Culling),
                (marks::ease_marks, (surface::follow_changes, paint_ground).chain())
                    .in_set(ViewSet::Paint),
            ),
        );
    }
}

fn describe_terrains(mut canvas: ResMut<Canvas>, land: Res<Land>, content: Res<Content>) {
    let marks = land.marks();
    let terrains = &content.rules.terrains;
    let floor = |id| terrains[id].floor().height(marks.water_line, marks.peak) as f32;
    let bands = content.rules.geographies[land.climate()].bands.iter();
    let mut bands =
        Vec::from_iter(bands.map(|&id| Vec4::new(floor(id), id.index() as f32, 0.0, 0.0)));
    bands.sort_by(|a, b| a.x.total_cmp(&b.x));
    let globals = &mut canvas.globals;
    globals.bands[..bands.len()].copy_from_slice(&bands);
    globals.terrain_count = bands.len() as u32;
    globals.ash_cell = terrains.values().len() as u32;
    globals.inks.fill(Vec4::ZERO);
    for &id in &content.look.climates[land.climate()].legend {
        globals.inks[id.index()] = content.look.terrains[id].map_colour.parts();
    }
    globals.land_size = land.size() as f32;
    globals.glow = content.look.fire.glow.parts();
}

fn paint_ground(
    mut canvas: ResMut<Canvas>,
    visible: Res<Visible>,
    ranges: Res<HeightRanges>,
    surface: Res<surface::Surface>,
) {
    let hidden_below = canvas.globals.sea_level - canvas.globals.swimming_depth - MURK;
    let chunks = visible.chunks.iter().filter(|&&chunk| {
        f32::from(ranges[chunk].highest) > hidden_below || surface.has_crust[chunk]
    });
    let side = CHUNK as f32;
    canvas.ground.extend(chunks.map(|chunk| Square { corner: chunk.as_vec2() * side, side }));
}
