//! What kind of run it is, and what can be found in one.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Climate, HeroKind, Rarity, Triggers};
use crate::{
    content::{Id, Record},
    units::{Period, Positive, Share, Ticks, Whole, Within, one},
};

/// What a run is played with when the player does not choose.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Defaults {
    /// It is never locked.
    pub(crate) hero: Id<HeroKind>,
    /// The daily island is played in it.
    pub(crate) mode: Id<Mode>,
    /// The daily island is played on it.
    pub(crate) difficulty: Id<Difficulty>,
    /// Without this, the first in order whose terrains name no climate.
    pub(super) climate: Option<Id<Climate>>,
}

/// A kind of run.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mode {
    /// Tiles along a side.
    #[serde(with = "Whole::<64, 2048>")]
    pub(crate) map_size: u32,
    /// Alive at once.
    #[serde(with = "Whole::<1, 1_000_000>")]
    pub(crate) most_enemies: usize,
    /// Makes waves and tides start again and again. Then no boss ends the run.
    pub(crate) rounds: Option<Rounds>,
    /// Makes it a test of size alone: one horde takes the place of the waves that repeat and of the bosses, and
    /// doubles up to `most_enemies`. The score is the largest that was outlived.
    pub(crate) doubling: Option<Doubling>,
}

impl Record for Mode {
    const TABLE: &str = "mode";
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rounds {
    /// Of one round.
    #[serde(with = "Period")]
    pub(crate) length: Ticks,
    /// The sea falls back during this last part of a round.
    #[serde(with = "Period")]
    pub(crate) ebb: Ticks,
    /// Each round has this times the enemies of the one before.
    #[serde(with = "Positive::<100>")]
    pub(crate) horde_grows: f32,
}

/// Its enemies are those of the waves that have begun.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Doubling {
    /// Its size at the start.
    #[serde(with = "Whole::<1, 1_000_000>")]
    pub(crate) first: u32,
    /// Each size must be outlived for this long.
    #[serde(with = "Period")]
    pub(crate) every: Ticks,
    /// The whole of it could come out in this time, or sooner if it is small. Those that die are made up for as quickly.
    #[serde(with = "Period")]
    pub(crate) fills_in: Ticks,
    /// None comes out nearer to a hero.
    #[serde(with = "Within::<1, 128>")]
    pub(crate) nearest: f32,
    /// Enemies to a tile. It says how far out a larger horde must begin.
    #[serde(with = "Positive::<8>")]
    density: f32,
    /// Those behind drive those in front. At `most_enemies`, all have this times the speed and the damage. It
    /// grows from 1 in step with the horde's radius.
    #[serde(default = "one", with = "Within::<1, 4>")]
    pub(crate) fury: f32,
}

impl Doubling {
    /// Of the disc that so many fill.
    pub(crate) fn radius_of(&self, size: u32) -> f32 {
        (size as f32 / self.density / std::f32::consts::PI).sqrt().min(4096.0)
    }
}

impl Mode {
    /// The rounds that are over, and the time into this one: what waves and tides go by.
    pub(crate) fn round_at(&self, now: Ticks) -> (u32, Ticks) {
        self.rounds
            .as_ref()
            .map_or((0, now), |rounds| (now.0 / rounds.length.0, Ticks(now.0 % rounds.length.0)))
    }
}

/// Factors on the horde.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Difficulty {
    /// On their health.
    #[serde(default = "one", with = "Positive::<100>")]
    pub(crate) health: f32,
    /// On the damage that they do.
    #[serde(default = "one", with = "Positive::<100>")]
    pub(crate) damage: f32,
    /// On how many come.
    #[serde(default = "one", with = "Positive::<100>")]
    pub(crate) numbers: f32,
    /// On the score.
    #[serde(default = "one", with = "Positive::<100>")]
    pub(crate) score: f32,
}

impl Record for Difficulty {
    const TABLE: &str = "difficulty";
}

/// Something that an enemy drops.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pickup {
    /// The first kill after this much time drops one.
    #[serde(default = "crate::units::never", with = "Period")]
    pub(crate) every: Ticks,
    /// A share of full health.
    #[serde(default, with = "Share")]
    pub(crate) heals: f32,
    /// Every ember on the island flies to the hero.
    #[serde(default)]
    pub(crate) draws_embers: bool,
    /// Level-up offers that it gives.
    #[serde(default, with = "Whole::<0, 20>")]
    pub(crate) upgrades: u32,
    /// It offers a choice of charms, of this rarity or better.
    pub(crate) charm: Option<Rarity>,
    /// Any other effect, with `on = "pickup"`.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
}

impl Pickup {
    pub(crate) fn gives_cards(&self) -> bool {
        self.upgrades > 0 || self.charm.is_some()
    }
}

impl Record for Pickup {
    const TABLE: &str = "pickup";
}
