//! Kinds of enemy, and what holds for the whole horde.

use serde::Deserialize;

use crate::{
    content::Record,
    units::{Ticks, one, positive, seconds, whole, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyKind {
    #[serde(deserialize_with = "positive::<10_000_000, _>")]
    pub(crate) health: f32,
    #[serde(deserialize_with = "within::<0, 20, _>")]
    pub(crate) speed: f32,
    #[serde(default = "one", deserialize_with = "positive::<3, _>")]
    pub(crate) water_pace: f32,
    #[serde(deserialize_with = "positive::<4, _>")]
    pub(crate) radius: f32,
    #[serde(default = "one", deserialize_with = "positive::<10_000, _>")]
    pub(crate) weight: f32,
    #[serde(deserialize_with = "within::<0, 100_000, _>")]
    pub(crate) damage: f32,
    #[serde(deserialize_with = "whole::<0, 100_000, _, _>")]
    pub(crate) embers: u32,
}

impl Record for EnemyKind {
    const TABLE: &str = "enemy";
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HordeRules {
    #[serde(deserialize_with = "whole::<1, 1_000_000, _, _>")]
    pub(crate) limit: usize,
    #[serde(deserialize_with = "seconds")]
    pub(crate) spring_warning: Ticks,
    #[serde(deserialize_with = "within::<1, 64, _>")]
    pub(crate) nearest_spring: f32,
    #[serde(deserialize_with = "within::<1, 128, _>")]
    pub(crate) farthest_inland: f32,
    #[serde(deserialize_with = "within::<1, 128, _>")]
    pub(crate) farthest_at_sea: f32,
}
