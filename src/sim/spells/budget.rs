//! How much the spells, or the triggers, may do in one tick.

use bevy::prelude::*;

/// In enemies looked at. Casting has this much, and so have the shots. Only a mod can come near it.
pub(super) const A_TICK: usize = 200_000;
pub(super) const A_BLOW: usize = 4;
pub(super) const A_TILE: usize = 2;

/// It is renewed before each use, so it is not state.
#[derive(Resource, Default)]
pub(in crate::sim) struct SpellBudget {
    left: usize,
}

impl SpellBudget {
    pub(super) fn spend(&mut self, work: usize) {
        self.left = self.left.saturating_sub(work);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.left == 0
    }
}

pub(in crate::sim) fn renew_budget<const WORK: usize>(mut budget: ResMut<SpellBudget>) {
    budget.left = WORK;
}
