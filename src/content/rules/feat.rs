//! Feats: what a player must do to unlock a hero or a spell.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EnemyKind, HeroKind, Spell};
use crate::{
    content::{Id, Record, Table, reader::Reader},
    units::Whole,
};

/// A goal. What it unlocks is locked until it is reached.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Feat {
    /// What is counted.
    pub(crate) measure: Measure,
    /// The boss that `slain` counts.
    pub(crate) enemy: Option<Id<EnemyKind>>,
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

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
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
    /// Kills of the boss that `enemy` names.
    Slain,
}

pub(super) fn check(
    feats: &Table<Feat>,
    enemies: &Table<EnemyKind>,
    reader: &mut Reader,
) -> Option<()> {
    for (id, feat) in feats.iter().filter(|(_, feat)| feat.measure == Measure::Slain) {
        let is_boss = feat.enemy.is_some_and(|kind| enemies[kind].boss.is_some());
        let path = [Feat::TABLE, feats.name(id), "enemy"];
        reader.require(is_boss, &path, "the measure `slain` needs an `enemy` that is a boss")?;
    }
    Some(())
}
