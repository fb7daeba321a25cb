//! How wide and how heavy an enemy is: a small table, so that a pass over the horde copies two bytes of each.

use std::ops::Index;

use super::{Enemy, Rank};
use crate::content::Rules;

#[derive(Clone, Copy)]
pub(super) struct Bulk {
    pub(super) radius: f32,
    pub(super) weight: f32,
}

/// A kind and a rank.
#[derive(Clone, Copy, Default)]
pub(super) struct BulkId(u16);

#[derive(Default)]
pub(super) struct Bulks(Vec<Bulk>);

impl BulkId {
    #[inline]
    pub(super) fn of(enemy: &Enemy) -> Self {
        Self(2 * enemy.kind.index() as u16 + u16::from(enemy.rank == Rank::Elite))
    }
}

impl Bulks {
    pub(super) fn of(rules: &Rules) -> Self {
        let of_kinds = rules.enemies.values().iter().flat_map(|kind| {
            [Rank::Common, Rank::Elite].map(|rank| Bulk {
                radius: kind.radius * rank.size(rules),
                weight: kind.weight * rank.weight(rules),
            })
        });
        Self(of_kinds.collect())
    }
}

impl Index<BulkId> for Bulks {
    type Output = Bulk;

    #[inline]
    fn index(&self, id: BulkId) -> &Bulk {
        &self.0[usize::from(id.0)]
    }
}
