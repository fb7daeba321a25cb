//! Keeps the rows of a large horde in the order of their places. Then a pass over them walks the map's
//! grids in order, and meets water and fire in long stretches.

use bevy::{ecs::entity::Entities, prelude::*};

use super::{Crowd, EnemyMut, pace::LARGE_HORDE};
use crate::sim::Run;

/// Each tick tidies an equal share, so that none is slower than the rest.
const TICKS_A_SWEEP: u32 = 120;

/// Entities swap their contents, since only a serial says who is who.
pub(super) fn tidy_rows(
    mut enemies: Query<EnemyMut>,
    entities: &Entities,
    crowd: Crowd,
    run: Res<Run>,
) {
    let wanted = crowd.grid.things();
    if wanted.len() < LARGE_HORDE {
        return;
    }
    let share = wanted.len().div_ceil(TICKS_A_SWEEP as usize);
    let first = (run.now.0 % TICKS_A_SWEEP) as usize * share;
    // Of each row of this share, where what it holds is to go.
    let mut moves_to = Vec::with_capacity(share);
    for (row, &from) in wanted.iter().enumerate().skip(first).take(share) {
        let mut from = from as usize;
        while (first..row).contains(&from) {
            from = moves_to[from - first];
        }
        moves_to.push(from);
    }
    let pairs =
        (first..).zip(moves_to).map(|(row, from)| [row, from].map(|row| crowd.entity_in(row)));
    // In a loop of its own, the processor looks many up at once.
    let pairs = Vec::from_iter(pairs.filter(|pair| pair.iter().all(|&it| entities.contains(it))));
    for pair in pairs {
        if let Ok(pair) = enemies.get_many_mut(pair) {
            EnemyMut::swap(pair);
        }
    }
}
