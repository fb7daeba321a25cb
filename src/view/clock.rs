//! The view's sense of time: between two ticks, and standing still in a pause.

use bevy::prelude::*;

use super::{ViewSet, render::Canvas};
use crate::{
    scenes::{Play, moments::Moments},
    sim::{Body, Outcome, Run, wind::Wind},
    units::{TICK, Ticks},
};

/// How fast gusts run over the grass in a full wind, in tiles a second.
const GUST_SPEED: f32 = 5.0;

/// An `f32` of more seconds than this is too coarse to animate by. The clock starts again, and what
/// sways jumps: behind a menu if one opens in time, and else in the open.
const REWINDS_IN_A_MENU: f64 = 1800.0;
const REWINDS_ANYWHERE: f64 = 7200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(Update, advance_clock.in_set(ViewSet::Clock));
}

#[derive(Resource, Default)]
pub(crate) struct Clock {
    /// For things that only sway and flicker. It goes on after the run has ended.
    pub(super) seconds: f32,
    /// The same, for adding up without drift.
    exact_seconds: f64,
    /// Since the last frame.
    pub(super) delta: f32,
    /// How far this frame is from the last tick but one to the last, from 0 to 1.
    blend: f32,
    now: Ticks,
}

impl Clock {
    /// Returns whether it started again.
    fn run_on(&mut self, play: Play) -> bool {
        let is_running = play == Play::Running;
        let rewinds =
            self.exact_seconds > if is_running { REWINDS_ANYWHERE } else { REWINDS_IN_A_MENU };
        let step = if is_running { f64::from(self.delta) } else { 0.0 };
        self.exact_seconds = if rewinds { 0.0 } else { self.exact_seconds + step };
        self.seconds = self.exact_seconds as f32;
        rewinds
    }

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
    moments: Res<Moments>,
) {
    let play = play.map_or(Play::Running, |play| *play.get());
    clock.now = run.now;
    // The sparks of a level-up fly on behind the cards.
    clock.delta = if play == Play::Paused { 0.0 } else { time.delta_secs() };
    if clock.run_on(play) {
        canvas.globals.wind_travel = Vec2::ZERO;
    }
    if play == Play::Running && run.outcome == Outcome::Running && !moments.holds() {
        clock.blend = fixed.overstep_fraction();
    }

    let globals = &mut canvas.globals;
    globals.time = clock.seconds;
    globals.wind = wind.blowing;
    globals.wind_travel += wind.blowing * GUST_SPEED * clock.delta;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_day_at_240_frames_a_second_each_frame_still_takes_its_time() {
        let mut clock = Clock { delta: 1.0 / 240.0, ..default() };
        let uneven = (0..24 * 3600 * 240).filter(|_| {
            let before = clock.seconds;
            clock.run_on(Play::Running);
            (clock.seconds - before - clock.delta).abs() > 0.0005
        });
        assert!((1..=12).contains(&uneven.count()), "only the rewinds");
    }
}
