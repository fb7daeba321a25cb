//! Tells the shaders where the sea and the front stand.

use bevy::prelude::*;

use super::{ViewSet, clock::Clock, light::Sky, render::Canvas, xray::Xray};
use crate::{
    content::{Content, look::Colour},
    island::FrontOrigin,
    sim::{Outcome, Run, RunRules, terrain::Land},
};

/// After a win, the sea draws back this many heights below where it began.
const LOW_WATER: f32 = 6.0;

/// Seconds for the front's warning to come and go.
const WARNING_FADE: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe_sea.in_set(ViewSet::Animate));
}

fn describe_sea(
    mut canvas: ResMut<Canvas>,
    run: Res<Run>,
    rules: Res<RunRules>,
    land: Res<Land>,
    clock: Res<Clock>,
    sky: Res<Sky>,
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

    let low_water = f32::from(land.marks().water_line) - LOW_WATER;
    globals.flood_level = front.water;
    globals.sea_level =
        front.water.lerp(low_water, EaseFunction::SineInOut.sample_clamped(sky.dawn));
    globals.swimming_depth = (1 - wading_floor).max(1) as f32;
    globals.wave_time = clock.seconds * look.speed;
    globals.wave_height = look.height;
    globals.wireframe = xray.is_on.into();
    globals.sea_colours = content.look.scene(run.climate).sea.map(Colour::parts);

    let fade = clock.delta / WARNING_FADE;
    globals.front_level = front.level;
    globals.doomed_level = front.doomed_level().into();
    globals.front_way = if front.origin == FrontOrigin::Sea { 1.0 } else { -1.0 };
    let is_warning = front.announced().is_some() && run.outcome != Outcome::Won;
    let change = if is_warning { fade } else { -fade };
    globals.front_warning = (globals.front_warning + change).clamp(0.0, 1.0);
}
