//! Spacing for bodies so large that they touch others beyond the [`REACH`] of the usual pass.
//!
//! Each pair is found by the larger of the two, who notes a press on both.

use bevy::prelude::*;

use super::{
    CrowdIndex,
    crowd::locate,
    pace::{LARGE_HORDE, Pace},
    spacing::{REACH, Steerer},
};
use crate::{
    parallel::{BATCH, for_each_job},
    sim::Run,
    units::Ticks,
};

/// Neighbours that may be looked at in a tick. Past it, the giants take turns.
const MOST_LOOKS: usize = 200_000;
const MOST_A_TILE: usize = 4;
/// A large horde is searched in up to so many parts, however many threads there are.
const MOST_PARTS: usize = 16;

/// This tick's, as each part has found them, and by row within that. It is not state.
#[derive(Resource, Default)]
pub(super) struct Presses(Vec<Vec<Press>>);

#[derive(Clone, Copy)]
struct Press {
    row: u32,
    force: Vec2,
}

/// Those on one batch of rows, the last first.
pub(super) struct BatchPresses(Vec<Press>);

/// Finds the part of each overlap that the usual pass leaves out.
pub(super) fn find_presses(mut presses: ResMut<Presses>, crowd: Res<CrowdIndex>, run: Res<Run>) {
    let batches = crowd.batches.len();
    let in_each = batches.div_ceil(MOST_PARTS).max(LARGE_HORDE.div_ceil(BATCH));
    let parts = batches.div_ceil(in_each);
    presses.0.resize_with(parts, Vec::new);
    for_each_job(parts > 1, presses.0.iter_mut().enumerate(), |(part, presses)| {
        let giants = giants_in(&crowd, (part * in_each..batches).take(in_each));
        presses.clear();
        press(&giants, &crowd, MOST_LOOKS / parts, run.now, presses);
        // It is stable.
        radsort::sort_by_key(presses, |press| press.row);
    });
}

/// Their rows.
fn giants_in(crowd: &CrowdIndex, batches: impl Iterator<Item = usize>) -> Vec<u32> {
    let mut giants = Vec::new();
    let mut rows = [0; BATCH];
    for batch in batches.filter(|&batch| crowd.batches[batch].widest > REACH / 2.0) {
        // With no branch, which could not be foreseen.
        let mut count = 0;
        for (row, &id) in ((batch * BATCH) as u32..).zip(&crowd.batches[batch].bulks) {
            rows[count % BATCH] = row;
            count += usize::from(crowd.bulks[id].radius > REACH / 2.0);
        }
        giants.extend_from_slice(&rows[..count]);
    }
    giants
}

fn press(giants: &[u32], crowd: &CrowdIndex, most_looks: usize, now: Ticks, out: &mut Vec<Press>) {
    let CrowdIndex { grid, discs, paces, batches, .. } = crowd;
    let (later, sooner) = giants.split_at(now.scatter(giants.len()));
    let mut looks = 0;
    for &row in sooner.iter().chain(later) {
        if looks > most_looks {
            break;
        }
        let (batch, index) = locate(batches, row as usize);
        let at = batch.places.at[index];
        if paces.of(at, row as usize, grid) == Pace::Coasting {
            continue;
        }
        let (slot, stretch) = discs.find(row as usize, at);
        let own = discs.get(slot, stretch);
        let others = grid.around(own.at, 2.0 * own.bulk.radius, MOST_A_TILE);
        others.filter(|other| stretch.slots.contains(other)).for_each(|other_slot| {
            looks += 1;
            let other = discs.get(other_slot, stretch);
            let apart = own.at.distance(other.at).max(1e-6);
            let overlap = own.bulk.radius + other.bulk.radius - apart.max(REACH);
            if overlap > 0.0 && (own.bulk.radius, slot) > (other.bulk.radius, other_slot) {
                let weights = own.bulk.weight + other.bulk.weight;
                let force = (own.at - other.at) * overlap / (apart * weights);
                out.push(Press { row, force: force * other.bulk.weight });
                out.push(Press { row: grid.things()[other_slot], force: -force * own.bulk.weight });
            }
        });
    }
}

impl Presses {
    pub(super) fn on_batch(&self, batch: usize) -> BatchPresses {
        let mut own = Vec::new();
        for part in &self.0 {
            let start_of = |batch| part.partition_point(|it| (it.row as usize) < batch * BATCH);
            own.extend_from_slice(&part[start_of(batch)..start_of(batch + 1)]);
        }
        own.sort_by_key(|press| press.row);
        own.reverse();
        BatchPresses(own)
    }
}

impl BatchPresses {
    /// Rows must come in order.
    pub(super) fn add_to(&mut self, steerers: &mut [Steerer], stiffness: f32) {
        for Steerer { row, facing, jostle, .. } in steerers {
            while let Some(press) = self.0.pop_if(|press| press.row as usize <= *row) {
                if press.row as usize == *row {
                    jostle.push += press.force * stiffness;
                    jostle.blocked -= 2.0 * press.force.dot(*facing).min(0.0);
                }
            }
        }
    }
}
