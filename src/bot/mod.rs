//! Players made of code. Each is a pure function from the game to one input: it keeps no memory,
//! and can do nothing that a player could not.

mod company;
mod expert;
mod habits;
mod land_sense;
mod novice;
mod senses;
mod steering;
mod taste;

use bevy::prelude::*;

use self::senses::Senses;
use crate::sim::{Choice, HeroInput, PerSeat, SimSet, hero::HeroRef};

/// A player made of code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Bot {
    /// Does nothing, but take the first card.
    Idle,
    /// Backs away, casts at the nearest enemy, and leaves the low ground late.
    Novice,
    /// Dodges, collects, builds sensibly, fetches relics, and heads uphill in time.
    Expert,
    /// The expert, waiting on the summit from the start.
    Camper,
    /// The expert, blind to the land: it heeds neither the front's warning nor the ground that it is on.
    Heedless,
}

/// While this exists, each of its bots plays its seat.
#[derive(Resource, Default)]
pub(crate) struct Autopilot(pub(crate) PerSeat<Option<Bot>>);

impl Autopilot {
    pub(crate) fn all(bot: Bot) -> Self {
        Self(PerSeat::from_fn(|_| Some(bot)))
    }
}

pub(crate) struct BotPlugin;

impl Plugin for BotPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            FixedUpdate,
            play.in_set(SimSet::Input).run_if(resource_exists::<Autopilot>),
        );
    }
}

fn play(pilot: Res<Autopilot>, senses: Senses, mut heroes: Query<(HeroRef, &mut HeroInput)>) {
    for (own, mut input) in &mut heroes {
        *input = match pilot.0[*own.seat] {
            None => continue,
            Some(Bot::Idle) => HeroInput { choice: Some(Choice::Take(0)), ..default() },
            Some(Bot::Novice) => novice::decide(&senses.look(own)),
            Some(bot) => expert::decide(&senses.look(own), bot),
        };
    }
}
