//! Kinds of enemy, and what holds for the whole horde.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Attack, Pickup};
use crate::{
    content::{Id, Record},
    units::{Ticks, never, one, positive, seconds, share, whole, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyKind {
    #[serde(deserialize_with = "positive::<10_000_000, _>")]
    pub(crate) health: f32,
    #[serde(deserialize_with = "within::<0, 20, _>")]
    pub(crate) speed: f32,
    #[serde(default)]
    pub(crate) gait: Gait,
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
    #[serde(default, deserialize_with = "share")]
    pub(crate) shield: f32,
    #[serde(default, deserialize_with = "within::<0, 32, _>")]
    pub(crate) keeps_away: f32,
    #[serde(default)]
    attacks: Vec<Id<Attack>>,
    #[serde(default, rename = "phase")]
    phases: BTreeMap<String, Phase>,
    pub(crate) splits: Option<Split>,
    pub(crate) boss: Option<Boss>,
}

impl Record for EnemyKind {
    const TABLE: &str = "enemy";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gait {
    #[default]
    Walk,
    /// Keeps to the water for as long as it can.
    Swim,
    /// Straight over trees, water and burning ground.
    Fly,
}

/// How an enemy fights once it is hurt.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Phase {
    #[serde(deserialize_with = "share")]
    below: f32,
    #[serde(default = "one", deserialize_with = "positive::<3, _>")]
    pace: f32,
    attacks: Vec<Id<Attack>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Split {
    pub(crate) into: Id<EnemyKind>,
    #[serde(deserialize_with = "whole::<1, 50, _, _>")]
    pub(crate) count: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Boss {
    #[serde(default)]
    pub(crate) wins: bool,
    #[serde(default, deserialize_with = "seconds")]
    pub(crate) waits: Ticks,
    #[serde(default = "never", deserialize_with = "seconds")]
    pub(crate) enrages_after: Ticks,
}

impl EnemyKind {
    /// Its attacks, in turn, and its pace, when it has this share of its health left.
    #[inline]
    pub(crate) fn phase(&self, health: f32) -> (&[Id<Attack>], f32) {
        let reached = self.phases.values().filter(|phase| health < phase.below);
        let latest = reached.min_by(|a, b| a.below.total_cmp(&b.below));
        latest.map_or((&self.attacks, 1.0), |phase| (&phase.attacks, phase.pace))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HordeRules {
    #[serde(deserialize_with = "seconds")]
    pub(crate) spring_warning: Ticks,
    #[serde(deserialize_with = "within::<1, 64, _>")]
    pub(crate) nearest_spring: f32,
    #[serde(deserialize_with = "within::<1, 128, _>")]
    pub(crate) farthest_inland: f32,
    #[serde(deserialize_with = "within::<1, 128, _>")]
    pub(crate) farthest_at_sea: f32,
    #[serde(deserialize_with = "within::<0, 100, _>")]
    toughening: f32,
    #[serde(deserialize_with = "within::<0, 100, _>")]
    steepening: f32,
    #[serde(deserialize_with = "positive::<1000, _>")]
    pub(crate) elite_health: f32,
    pub(crate) prize: Id<Pickup>,
    #[serde(deserialize_with = "share")]
    pub(crate) boss_thinning: f32,
    #[serde(deserialize_with = "within::<1, 128, _>")]
    pub(crate) boss_hunts_beyond: f32,
    #[serde(deserialize_with = "within::<0, 20, _>")]
    pub(crate) hunting_speed: f32,
    #[serde(deserialize_with = "positive::<3, _>")]
    pub(crate) rally_pace: f32,
    #[serde(deserialize_with = "positive::<4, _>")]
    pub(crate) rage: f32,
}

impl HordeRules {
    /// What an enemy's health is multiplied by, if it is born at this time.
    pub(crate) fn toughness(&self, now: Ticks) -> f32 {
        let minutes = now.seconds() / 60.0;
        1.0 + minutes * (self.toughening + minutes * self.steepening)
    }
}
