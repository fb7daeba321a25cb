//! The run's score.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::{Id, rules::Spell};

/// What hurt an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Cause {
    Spell(Id<Spell>),
    BurningGround,
    BurningEnemy,
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) kills: u64,
    pub(crate) peak_enemies: usize,
    /// A tile that grows back and burns again counts again.
    pub(crate) tiles_burned: u64,
    /// Health taken, so a blow counts for no more than its victim had left.
    pub(crate) damage: BTreeMap<Cause, f64>,
    /// Where the hero was, each second.
    pub(crate) path: Vec<Vec2>,
}

impl Tally {
    pub(super) fn count_damage(&mut self, cause: Cause, amount: f32) {
        if amount > 0.0 {
            *self.damage.entry(cause).or_default() += f64::from(amount);
        }
    }

    /// The share of all damage that burning ground and burning enemies dealt.
    pub(crate) fn ground_fire_share(&self) -> f64 {
        self.ground_fire_share_since(&Self::default())
    }

    /// The same, of the damage dealt after an `earlier` tally of this run.
    pub(crate) fn ground_fire_share_since(&self, earlier: &Self) -> f64 {
        let dealt = |cause| {
            self.damage.get(cause).unwrap_or(&0.0) - earlier.damage.get(cause).unwrap_or(&0.0)
        };
        let total: f64 = self.damage.keys().map(dealt).sum();
        if total > 0.0 {
            (dealt(&Cause::BurningGround) + dealt(&Cause::BurningEnemy)) / total
        } else {
            0.0
        }
    }
}
