//! Players made of code. Each is a pure function from the game to one input: it keeps no memory,
//! and can do nothing that a player could not.

mod expert;
mod novice;
mod senses;
mod steering;

use bevy::prelude::*;

use self::senses::Senses;
use crate::sim::{Choice, HeroInput, SimSet};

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
}

/// While this exists, the bot plays the hero.
#[derive(Resource)]
pub(crate) struct Autopilot(pub(crate) Bot);

pub(crate) struct BotPlugin;

impl Plugin for BotPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            FixedUpdate,
            play.in_set(SimSet::Input).run_if(resource_exists::<Autopilot>),
        );
    }
}

fn play(pilot: Res<Autopilot>, senses: Senses, mut input: Single<&mut HeroInput>) {
    **input = match pilot.0 {
        Bot::Idle => HeroInput { choice: Some(Choice::Take(0)), ..default() },
        Bot::Expert => expert::decide(&senses.look(), false),
        Bot::Camper => expert::decide(&senses.look(), true),
        Bot::Novice => novice::decide(&senses.look()),
    };
}
