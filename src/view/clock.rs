//! The view's sense of time: between two ticks, and standing still in a pause.

use bevy::prelude::*;

use super::{ViewSet, render::Canvas};
use crate::{
    scenes::Play,
    sim::{Body, Outcome, Run, wind::Wind},
    units::{TICK, Ticks},
};

/// How fast gusts run over the grass in a full wind, in tiles a second.
const GUST_SPEED: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(Update, advance_clock.in_set(ViewSet::Clock));
}

#[derive(Resource, Default)]
pub(crate) struct Clock {
    /// For things that only sway and flicker. It goes on after the run has ended.
    pub(super) seconds: f32,
    /// Since the last frame.
    pub(super) delta: f32,
    /// How far this frame is from the last tick but one to the last, from 0 to 1.
    blend: f32,
    now: Ticks,
}

impl Clock {
    /// Where to draw a body.
    #[inline]
    pub(super) fn place(&self, body: &Body) -> Vec2 {
        body.was.lerp(body.at, self.blend)
    }

    /// Seconds of the run from `then` to this frame.
    #[inline]
    pub(super) fn since(&self, then: Ticks) -> f32 {
        (self.now - then).seconds() + self.blend * TICK
    }

    /// Falls from 1 to 0 over the `seconds` after something happened.
    #[inline]
    pub(super) fn afterglow(&self, then: Option<Ticks>, seconds: f32) -> f32 {
        then.map_or(0.0, |then| (1.0 - self.since(then) / seconds).max(0.0))
    }
}

fn advance_clock(
    mut clock: ResMut<Clock>,
    mut canvas: ResMut<Canvas>,
    time: Res<Time>,
    fixed: Res<Time<Fixed>>,
    run: Res<Run>,
    wind: Res<Wind>,
    play: Option<Res<State<Play>>>,
) {
    let play = play.map_or(Play::Running, |play| *play.get());
    clock.now = run.now;
    // The sparks of a level-up fly on behind the cards.
    clock.delta = if play == Play::Paused { 0.0 } else { time.delta_secs() };
    clock.seconds += if play == Play::Running { clock.delta } else { 0.0 };
    if play == Play::Running && run.outcome == Outcome::Running {
        clock.blend = fixed.overstep_fraction();
    }

    let globals = &mut canvas.globals;
    globals.time = clock.seconds;
    globals.wind = wind.blowing;
    globals.wind_travel += wind.blowing * GUST_SPEED * clock.delta;
}
