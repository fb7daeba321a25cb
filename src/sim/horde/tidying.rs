//! Keeps the rows of a large horde in the order of their places. Then a pass over them walks the map's
//! grids in order, and meets water and fire in long stretches.

use bevy::prelude::*;

use super::{Crowd, EnemyMut, pace::LARGE_HORDE};
use crate::sim::Run;

/// Each tick tidies an equal share, so that none is slower than the rest.
const TICKS_A_SWEEP: u32 = 120;

/// Entities swap their contents, since only a serial says who is who.
pub(super) fn tidy_rows(mut enemies: Query<EnemyMut>, crowd: Crowd, run: Res<Run>) {
    let wanted = crowd.grid.things();
    if wanted.len() < LARGE_HORDE {
        return;
    }
    let share = wanted.len().div_ceil(TICKS_A_SWEEP as usize);
    let first = (run.now.0 % TICKS_A_SWEEP) as usize * share;
    // Of each row that is done, where what it held has gone.
    let mut moved_to = Vec::with_capacity(share);
    for (row, &from) in wanted.iter().enumerate().skip(first).take(share) {
        let mut from = from as usize;
        while (first..row).contains(&from) {
            from = moved_to[from - first];
        }
        moved_to.push(from);
        if let Ok(pair) = enemies.get_many_mut([crowd.entity_in(row), crowd.entity_in(from)]) {
            EnemyMut::swap(pair);
        }
    }
}
