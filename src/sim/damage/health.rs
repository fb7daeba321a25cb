//! The health of a hero or an enemy.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Health {
    current: f32,
    max: f32,
}

impl Health {
    pub(crate) fn new(current: f32, max: f32) -> Self {
        Self { current, max }
    }

    pub(crate) fn full(max: f32) -> Self {
        Self::new(max, max)
    }

    pub(crate) fn current(self) -> f32 {
        self.current
    }

    pub(crate) fn max(self) -> f32 {
        self.max
    }

    /// From 0 to 1.
    #[inline]
    pub(crate) fn share(self) -> f32 {
        self.current / self.max
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.current <= 0.0
    }

    /// It does not raise the dead.
    pub(in crate::sim) fn heal(&mut self, amount: f32) {
        if !self.is_empty() {
            self.current = (self.current + amount.max(0.0)).min(self.max);
        }
    }

    pub(in crate::sim) fn heal_share(&mut self, share: f32) {
        self.heal(self.max * share);
    }

    /// What is added to the most is added to what is left, too.
    pub(in crate::sim) fn set_max(&mut self, max: f32) {
        let gained = max - std::mem::replace(&mut self.max, max);
        self.heal(gained);
    }

    /// Returns the health lost.
    #[inline]
    pub(super) fn take(&mut self, amount: f32) -> f32 {
        let lost = amount.min(self.current);
        self.current -= lost;
        lost
    }
}
