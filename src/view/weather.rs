//! What events and the ground put in the air: rain, snow, fumes, ash.

use bevy::{diagnostic::FrameCount, prelude::*};

use super::{
    ViewSet,
    culling::{area_of, tiles_in},
    particles::Particles,
    render::Canvas,
    sprites::Painter,
    tiles::Ages,
};
use crate::{
    sim::{
        Run,
        terrain::{Cover, Land},
        weather::Showers,
    },
    spatial::centre_of,
};

/// Tiles along the side of a patch that one emission of rain covers.
const RAIN_PATCH: i32 = 4;
/// Each tile streams in one frame of this many, and then as much more.
const STREAMS_EVERY: u32 = 16;
/// How dark a shower is while it is only announced.
const GATHERING: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (shade_showers, stream_from_events, stream_from_ground).chain().in_set(ViewSet::Animate),
    );
}

/// The shaders know of one.
fn shade_showers(mut canvas: ResMut<Canvas>, showers: Res<Showers>, painter: Painter) {
    let globals = &mut canvas.globals;
    let shade = showers.first().map_or(0.0, |shower| {
        globals.shower = Vec4::new(shower.way.x, shower.way.y, shower.middle, shower.half_width);
        if shower.is_raining { 1.0 } else { GATHERING }
    });
    globals.shower_shade.x.smooth_nudge(&shade, 1.5, painter.clock.delta);
}

fn stream_from_events(
    mut particles: ResMut<Particles>,
    showers: Res<Showers>,
    land: Res<Land>,
    run: Res<Run>,
    painter: Painter,
) {
    let look = &painter.content.look;
    let delta = painter.clock.delta;
    let view = painter.lenses.follow.view;
    for it in run.happenings(&painter.content.rules) {
        particles.emit(
            &look.events[it.event].stream,
            view.centre,
            delta * it.strength(),
            1.0,
            look,
        );
    }
    for shower in showers.iter().filter(|_| painter.is_close()) {
        let patches = painter.visible.tiles(&land).filter(|&tile| tile % RAIN_PATCH == IVec2::ZERO);
        for at in patches.map(centre_of).filter(|&at| shower.soaks(at)) {
            particles.emit(&look.events[shower.event].rain, at, delta, 1.0, look);
        }
    }
}

fn stream_from_ground(
    mut particles: ResMut<Particles>,
    land: Res<Land>,
    ages: Res<Ages>,
    frames: Res<FrameCount>,
    painter: Painter,
) {
    let look = &painter.content.look;
    for &chunk in painter.visible.chunks.iter().filter(|_| painter.is_close()) {
        let tiles = tiles_in(area_of(chunk, &land)).skip((frames.0 % STREAMS_EVERY) as usize);
        for tile in tiles.step_by(STREAMS_EVERY as usize) {
            let times = painter.clock.delta * STREAMS_EVERY as f32;
            let at = centre_of(tile);
            if !painter.visible.is_near(at) {
                continue;
            }
            particles.emit(&look.terrains[land.surface(tile)].stream, at, times, 1.0, look);
            if land[tile].cover == Cover::Ash && !land.footing(tile).is_water() {
                particles.emit(&look.fire.drift, at, times * ages.of(tile), 1.0, look);
            }
        }
    }
}
