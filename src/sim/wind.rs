//! The wind: it holds for a while, then turns.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Begin, Run, RunRules, Step, Tick, rng::WindRng};

/// However many events blow at once.
const STRONGEST_GUST: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Begin, raise_wind.in_set(Step::Wind))
        .add_systems(Tick, turn_wind.in_set(Step::Wind));
}

#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct Wind {
    /// Points downwind. Its length is the strength: up to 1, but for an event.
    pub(crate) blowing: Vec2,
    pub(super) from: Heading,
    pub(super) to: Heading,
    /// What events multiply it by.
    pub(super) gust: f32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Heading {
    pub(super) angle: f32,
    pub(super) strength: f32,
}

impl Wind {
    pub(super) fn steady(angle: f32, strength: f32) -> Self {
        let heading = Heading { angle, strength };
        Self { blowing: Vec2::from_angle(angle) * strength, from: heading, to: heading, gust: 1.0 }
    }
}

fn raise_wind(
    mut commands: Commands,
    mut rng: ResMut<WindRng>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let angle = rng.0.random_range(0.0..TAU);
    commands.insert_resource(Wind::steady(
        angle,
        rng.0.random_range(rules.wind(run.climate).weakest..=1.0),
    ));
}

fn turn_wind(
    mut wind: ResMut<Wind>,
    mut rng: ResMut<WindRng>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let gusts =
        run.happenings(&rules).map(|it| 1.0.lerp(rules.events[it.event].wind, it.strength()));
    let gust = gusts.product::<f32>().min(STRONGEST_GUST);
    let rules = rules.wind(run.climate);
    let into_cycle = rules.time_into_cycle(run.now);
    let is_holding = into_cycle < rules.holds_for;
    if is_holding && gust == wind.gust {
        return;
    }
    wind.gust = gust;
    if into_cycle == rules.holds_for {
        let side = if rng.0.random() { 1.0 } else { -1.0 };
        let turn =
            side * rng.0.random_range(rules.narrowest_turn..=1.0) * rules.widest_turn.to_radians();
        wind.from = wind.to;
        let strength = rng.0.random_range(rules.weakest..=1.0);
        wind.to = Heading { angle: wind.from.angle + turn, strength };
    }
    let progress =
        if is_holding { 1.0 } else { (into_cycle - rules.holds_for).share_of(rules.turns_in) };
    let eased = EaseFunction::SmoothStep.sample_clamped(progress);
    let Wind { from, to, .. } = *wind;
    wind.blowing = Vec2::from_angle(from.angle.lerp(to.angle, eased))
        * from.strength.lerp(to.strength, eased)
        * gust;
}
