//! What kind of run it is, and what can be found in one.

use serde::Deserialize;

use super::{HeroKind, Tide};
use crate::{
    content::{Id, Record},
    units::{Ticks, one, period, positive, seconds, share, whole, within},
};

/// What a run is played with when the player does not choose.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Defaults {
    pub(crate) hero: Id<HeroKind>,
    pub(crate) mode: Id<Mode>,
    pub(crate) difficulty: Id<Difficulty>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mode {
    #[serde(deserialize_with = "whole::<64, 2048, _, _>")]
    pub(crate) map_size: u32,
    #[serde(deserialize_with = "whole::<1, 1_000_000, _, _>")]
    pub(crate) most_enemies: usize,
    /// With rounds, a run cannot be won.
    pub(crate) rounds: Option<Rounds>,
}

impl Record for Mode {
    const TABLE: &str = "mode";
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rounds {
    #[serde(deserialize_with = "period")]
    pub(crate) length: Ticks,
    #[serde(deserialize_with = "period")]
    pub(crate) ebb: Ticks,
    #[serde(deserialize_with = "positive::<100, _>")]
    pub(crate) horde_grows: f32,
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
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Difficulty {
    #[serde(default = "one", deserialize_with = "positive::<100, _>")]
    pub(crate) health: f32,
    #[serde(default = "one", deserialize_with = "positive::<100, _>")]
    pub(crate) damage: f32,
    #[serde(default = "one", deserialize_with = "positive::<100, _>")]
    pub(crate) numbers: f32,
}

impl Record for Difficulty {
    const TABLE: &str = "difficulty";
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pickup {
    #[serde(default = "crate::units::never", deserialize_with = "period")]
    pub(crate) every: Ticks,
    #[serde(default, deserialize_with = "share")]
    pub(crate) heals: f32,
    #[serde(default)]
    pub(crate) draws_embers: bool,
    #[serde(default, deserialize_with = "whole::<0, 20, _, _>")]
    pub(crate) upgrades: u32,
}

impl Record for Pickup {
    const TABLE: &str = "pickup";
}

/// A shrine or a wreck: one place on each island that holds a relic.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Site {
    pub(crate) taken_by: Id<Tide>,
    #[serde(deserialize_with = "within::<1, 16, _>")]
    pub(crate) radius: f32,
    #[serde(deserialize_with = "seconds")]
    pub(crate) claimed_in: Ticks,
}

impl Record for Site {
    const TABLE: &str = "site";
}
