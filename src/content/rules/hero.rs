//! Heroes, and how they grow.

use serde::Deserialize;

use super::{Spell, Stats};
use crate::{
    content::{Id, Record},
    units::{Ticks, period, positive, seconds, share, whole, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HeroKind {
    #[serde(deserialize_with = "positive::<100_000, _>")]
    pub(crate) health: f32,
    #[serde(deserialize_with = "positive::<30, _>")]
    pub(crate) speed: f32,
    #[serde(deserialize_with = "positive::<3, _>")]
    pub(crate) fire_pace: f32,
    #[serde(deserialize_with = "seconds")]
    pub(crate) immunity: Ticks,
    #[serde(deserialize_with = "period")]
    pub(crate) breath: Ticks,
    #[serde(deserialize_with = "within::<0, 100_000, _>")]
    pub(crate) drowning_damage: f32,
    #[serde(deserialize_with = "within::<0, 64, _>")]
    pub(crate) magnet: f32,
    pub(crate) spells: Vec<Id<Spell>>,
    pub(crate) dash: Dash,
    #[serde(default)]
    pub(crate) boosts: Stats,
}

impl Record for HeroKind {
    const TABLE: &str = "hero";
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dash {
    #[serde(deserialize_with = "within::<0, 100, _>")]
    pub(crate) speed: f32,
    #[serde(deserialize_with = "period")]
    pub(crate) lasts: Ticks,
    #[serde(deserialize_with = "period")]
    pub(crate) cooldown: Ticks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GrowthRules {
    #[serde(deserialize_with = "within::<1, 100_000, _>")]
    first_level: f32,
    #[serde(deserialize_with = "within::<0, 100_000, _>")]
    step: f32,
    #[serde(deserialize_with = "within::<0, 1000, _>")]
    steepening: f32,
    #[serde(deserialize_with = "share")]
    pub(crate) feast_heals: f32,
    #[serde(deserialize_with = "share")]
    pub(crate) skip_refunds: f32,
    #[serde(deserialize_with = "whole::<1, 4, _, _>")]
    pub(crate) cards: usize,
    #[serde(deserialize_with = "whole::<1, 12, _, _>")]
    pub(crate) spell_slots: usize,
    #[serde(deserialize_with = "whole::<0, 12, _, _>")]
    pub(crate) passive_slots: usize,
    #[serde(deserialize_with = "whole::<0, 1000, _, _>")]
    pub(crate) rerolls: u32,
    #[serde(deserialize_with = "whole::<0, 1000, _, _>")]
    pub(crate) banishes: u32,
    #[serde(deserialize_with = "period")]
    pub(crate) sandbox_level_every: Ticks,
    #[serde(deserialize_with = "whole::<1, 100_000, _, _>")]
    pub(crate) max_embers: usize,
}

impl GrowthRules {
    /// The embers that lead from `level` to the next.
    pub(crate) fn cost_of(&self, level: u32) -> u32 {
        let gained = level.saturating_sub(1) as f32;
        (self.first_level + gained * (self.step + gained * gained * self.steepening)) as u32
    }
}
