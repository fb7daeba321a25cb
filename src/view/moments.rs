//! The world's part in a big moment: where the camera goes, and what bursts.

use bevy::prelude::*;

use super::{
    ViewSet,
    camera::{Lenses, Rig},
    feel::{Impact, shake_camera},
    particles::Particles,
    sprites::Painter,
};
use crate::{
    content::{Content, look::MomentKind},
    scenes::moments::{Moments, RETURNS_IN, Subject},
    settings::Settings,
    sim::{Outcome, Run, terrain::Land},
    spatial::centre_of,
};

/// How quickly the camera closes on where a moment wants it, as a rate of decay.
const BRISK: f32 = 6.5;
const STATELY: f32 = 1.1;
/// It does not go farther than this to look, in tiles.
const FARTHEST: f32 = 60.0;
/// The front is taking a tile that is within so many tiles of its edge.
const SURGE_WIDTH: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lead_camera.in_set(ViewSet::Clock))
        .add_systems(Update, (burst, surge).chain().before(shake_camera).in_set(ViewSet::Animate));
}

/// With shake off, the camera is left alone.
fn lead_camera(
    mut rig: ResMut<Rig>,
    moments: Res<Moments>,
    lenses: Option<Res<Lenses>>,
    run: Res<Run>,
    content: Res<Content>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let has_ended = matches!(run.outcome, Outcome::Won | Outcome::Died);
    let leading = moments.current().filter(|_| settings.accessibility.shake).and_then(|moment| {
        let look = &content.look.moments[moment.kind];
        let way = (moment.at - rig.focus).clamp_length_max(FARTHEST) * f32::from(look.pace == 0.0);
        let fit = match (moment.subject, &lenses) {
            (Subject::Horde(_, reach), Some(lenses)) => {
                (lenses.follow.view.half_size.min_element() * rig.closeness / reach).min(1.0)
            }
            _ => 1.0,
        };
        (has_ended || moment.seconds < look.seconds - RETURNS_IN).then_some((way, look.zoom * fit))
    });
    // Behind the results, it stays as the last moment left it.
    let Some((detour, closeness)) = leading.or((!has_ended).then_some((Vec2::ZERO, 1.0))) else {
        return;
    };
    let mut led = *rig;
    let rate = if has_ended { STATELY } else { BRISK };
    led.detour.smooth_nudge(&detour, rate, time.delta_secs());
    led.closeness.smooth_nudge(&closeness, rate, time.delta_secs());
    // The nudge never quite arrives; without an end to it, the rig would change for ever.
    if led.detour.distance(detour) + (led.closeness - closeness).abs() < 1e-3 {
        (led.detour, led.closeness) = (detour, closeness);
    }
    rig.set_if_neq(led);
}

fn burst(
    mut particles: ResMut<Particles>,
    mut impacts: EventWriter<Impact>,
    moments: Res<Moments>,
    content: Res<Content>,
) {
    let Some(moment) = moments.current() else { return };
    let look = &content.look.moments[moment.kind];
    if moment.has_just_reached(look.peak()) {
        particles.emit(&look.burst, moment.at, 1.0, 1.0, &content.look);
        impacts.write_batch((look.jolt > 0.0).then_some(Impact::for_all(look.jolt)));
    }
}

/// Spray all along the front's edge.
fn surge(
    mut particles: ResMut<Particles>,
    moments: Res<Moments>,
    run: Res<Run>,
    land: Res<Land>,
    painter: Painter,
) {
    if moments.of_kind(MomentKind::Front).is_none() || !painter.is_close() {
        return;
    }
    let look = &painter.content.look;
    let level = run.front(&painter.content.rules, land.marks()).level;
    for tile in painter.visible.tiles(&land) {
        let above = f32::from(land.heights()[tile]) - level;
        if above.abs() < SURGE_WIDTH * land.slope(centre_of(tile)).length() {
            particles.emit(
                look.scene(run.climate).surge,
                centre_of(tile),
                painter.clock.delta,
                1.0,
                look,
            );
        }
    }
}
