//! The wind: it holds for a while, then turns.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Begin, Dice, Run, RunRules, Step, Tick};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Begin, raise_wind.in_set(Step::Wind))
        .add_systems(Tick, turn_wind.in_set(Step::Wind));
}

#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct Wind {
    /// Points downwind. Its length is the strength, up to 1.
    pub(crate) blowing: Vec2,
    from: Heading,
    to: Heading,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Heading {
    angle: f32,
    strength: f32,
}

impl Wind {
    pub(super) fn steady(angle: f32, strength: f32) -> Self {
        let heading = Heading { angle, strength };
        Self { blowing: Vec2::from_angle(angle) * strength, from: heading, to: heading }
    }
}

fn raise_wind(mut commands: Commands, mut dice: ResMut<Dice>, rules: Res<RunRules>) {
    let angle = dice.wind.random_range(0.0..TAU);
    commands.insert_resource(Wind::steady(angle, dice.wind.random_range(rules.wind.weakest..=1.0)));
}

fn turn_wind(mut wind: ResMut<Wind>, mut dice: ResMut<Dice>, run: Res<Run>, rules: Res<RunRules>) {
    let rules = &rules.wind;
    let into_cycle = crate::units::Ticks(run.now.0 % (rules.holds_for + rules.turns_in).0);
    if into_cycle < rules.holds_for {
        return;
    }
    if into_cycle == rules.holds_for {
        let side = if dice.wind.random() { 1.0 } else { -1.0 };
        let turn = side * dice.wind.random_range(0.3..=1.0) * rules.widest_turn.to_radians();
        wind.from = wind.to;
        let strength = dice.wind.random_range(rules.weakest..=1.0);
        wind.to = Heading { angle: wind.from.angle + turn, strength };
    }
    let progress = (into_cycle - rules.holds_for).share_of(rules.turns_in);
    let eased = EaseFunction::SmoothStep.sample_clamped(progress);
    let Wind { from, to, .. } = *wind;
    wind.blowing =
        Vec2::from_angle(from.angle.lerp(to.angle, eased)) * from.strength.lerp(to.strength, eased);
}
