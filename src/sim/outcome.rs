//! The end of a tick: who is down, and whether the run goes on.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Body, HeroInput, Run, Seat, SimEvent, SimEventKind, Step, Tally, Tick,
    damage::Health,
    hero::Hero,
    triggers::{Occasion, Occasions},
};
use crate::{content::rules::On, units::TICKS_PER_SECOND};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (clear_inputs, trace_paths, fell_heroes).chain().in_set(Step::Outcome));
}

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It goes on.
    Running,
    /// Every hero is down.
    Died,
    /// The last boss is dead.
    Won,
    /// The player has given it up. No bot does.
    GivenUp,
}

/// So no input outlives its tick, and a snapshot need not hold one.
fn clear_inputs(mut inputs: Query<&mut HeroInput>) {
    inputs.iter_mut().for_each(|mut input| *input = HeroInput::default());
}

fn trace_paths(mut tally: ResMut<Tally>, heroes: Query<(&Seat, &Body)>, run: Res<Run>) {
    if run.now.0.is_multiple_of(TICKS_PER_SECOND) {
        heroes.iter().for_each(|(&seat, body)| tally.seats[seat].path.push(body.at));
    }
}

fn fell_heroes(
    mut heroes: Query<(&Seat, &mut Hero, &Health, &Body)>,
    mut run: ResMut<Run>,
    mut occasions: ResMut<Occasions>,
    mut events: EventWriter<SimEvent>,
) {
    if run.outcome != Outcome::Running {
        return;
    }
    for (&seat, mut hero, health, body) in &mut heroes {
        if health.is_empty() && !hero.is_down {
            hero.is_down = true;
            hero.falls += u32::from(run.is_party());
            let partners = Seat::all().take(run.party.len()).filter(|&other| other != seat);
            occasions.extend(partners.map(|partner| Occasion::new(On::Fall, partner, body.at)));
            events.write(SimEventKind::HeroDied(seat).at(body.at));
        }
    }
    if heroes.iter().all(|(_, hero, ..)| hero.is_down) {
        run.outcome = Outcome::Died;
    }
}
