//! Feats: what a player must do to unlock a hero or a spell.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{HeroKind, Spell};
use crate::{
    content::{Id, Record},
    units::Whole,
};

/// A goal. What it unlocks is locked until it is reached.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Feat {
    /// What is counted.
    pub(crate) measure: Measure,
    /// The goal.
    #[serde(with = "Whole::<1, 10_000_000>")]
    pub(crate) at_least: u64,
    /// Counts all runs together, instead of the best one.
    #[serde(default)]
    pub(crate) adds_up: bool,
    /// A hero that can then be chosen.
    pub(crate) unlocks_hero: Option<Id<HeroKind>>,
    /// A spell that is then offered.
    pub(crate) unlocks_spell: Option<Id<Spell>>,
}

impl Record for Feat {
    const TABLE: &str = "feat";
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Measure {
    /// Time survived.
    Seconds,
    /// Enemies killed.
    Kills,
    /// The hero's level.
    Level,
    /// Tiles set alight.
    TilesBurned,
    /// Runs won.
    Wins,
}
