//! The sea: covers the view with squares of one triangle grid, which `sea.wgsl` moves.

use bevy::prelude::*;

use super::{
    ViewSet,
    camera::Lenses,
    clock::Clock,
    render::{Canvas, Square},
    tiles::HeightRanges,
    xray::Xray,
};
use crate::{
    content::{Content, look::Colour},
    island::FrontOrigin,
    sim::{
        Run, RunRules,
        terrain::{CHUNK, Land},
    },
    spatial::tile_at,
};

/// From far away the squares grow, so that there are never many more than this across the view.
const SQUARES_ACROSS: f32 = 20.0;

/// Seconds for the front's warning to come and go.
const WARNING_FADE: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (describe_sea.in_set(ViewSet::Animate), paint_sea.in_set(ViewSet::Paint)),
    );
}

fn describe_sea(
    mut canvas: ResMut<Canvas>,
    run: Res<Run>,
    rules: Res<RunRules>,
    land: Res<Land>,
    clock: Res<Clock>,
    xray: Res<Xray>,
    content: Res<Content>,
) {
    let look = &content.look.sea;
    let globals = &mut canvas.globals;
    let front = run.front(&rules, land.marks());
    let bands = rules.geographies[run.climate].bands.iter().map(|&id| &rules.terrains[id]);
    let wadeable = bands.filter(|terrain| !terrain.swim);
    let wading_floor =
        wadeable.map(|terrain| terrain.floor().height(0, u8::MAX)).min().unwrap_or(0);

    globals.sea_level = front.water;
    globals.swimming_depth = (1 - wading_floor).max(1) as f32;
    globals.wave_time = clock.seconds * look.speed;
    globals.wave_height = look.height;
    globals.wireframe = xray.is_on.into();
    globals.sea_colours = content.look.scene(run.climate).sea.map(Colour::parts);

    let fade = clock.delta / WARNING_FADE;
    globals.front_level = front.level;
    globals.doomed_level = front.doomed_level().into();
    globals.front_way = if front.origin == FrontOrigin::Sea { 1.0 } else { -1.0 };
    let change = if front.announced().is_some() { fade } else { -fade };
    globals.front_warning = (globals.front_warning + change).clamp(0.0, 1.0);
}

fn paint_sea(
    mut canvas: ResMut<Canvas>,
    lenses: Res<Lenses>,
    ranges: Res<HeightRanges>,
    land: Res<Land>,
) {
    // The waves move the grid's edge by up to three tiles.
    let view = lenses.active.view.padded(3.0);
    let bounds = view.bounds();
    let side =
        ((bounds.size().max_element() / SQUARES_ACROSS) as u32).next_power_of_two().max(CHUNK);
    let (min, max) = (tile_at(bounds.min / side as f32), tile_at(bounds.max / side as f32));
    for square in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| IVec2::new(x, y))) {
        let is_dry = side == CHUNK
            && ranges
                .get(square)
                .is_some_and(|range| range.lowest > land.level().saturating_add(1));
        let corner = square.as_vec2() * side as f32;
        if !is_dry && view.touches(Rect::from_corners(corner, corner + side as f32)) {
            canvas.sea.push(Square { corner, side: side as f32 });
        }
    }
}
