//! What a player, or a bot, asks of one hero.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// One seat's input for one tick, which uses it up. It is in world space, and names nothing that only
/// this machine knows.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeroInput {
    /// The way to walk. A length of 1 or more is full speed.
    pub(crate) walk: Vec2,
    /// From the hero to the place aimed at, in tiles. Zero keeps the last aim.
    pub(crate) aim: Vec2,
    /// Cast the aimed spell, if it is ready.
    pub(crate) cast: bool,
    /// Dash, if it is ready.
    pub(crate) dash: bool,
    /// While cards are on offer the run waits for this, and heeds nothing else.
    pub(crate) choice: Option<Choice>,
    /// The seat's machine could not tick twice the horde, so one that doubles is to wait.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_machine_full: bool,
}

/// An answer to the cards on offer, which are numbered from 0. One that is not possible is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Choice {
    /// Take this card.
    Take(usize),
    /// Deal new cards.
    Reroll,
    /// Take none, and get some embers back.
    Skip,
    /// Replace this card, and never offer it again.
    Banish(usize),
}

impl HeroInput {
    /// The same input, with nothing in it that could put a NaN into the game.
    pub(super) fn made_safe(self) -> Self {
        let finite = |v: Vec2| if v.length_squared().is_finite() { v } else { Vec2::ZERO };
        Self { walk: finite(self.walk).clamp_length_max(1.0), aim: finite(self.aim), ..self }
    }
}
