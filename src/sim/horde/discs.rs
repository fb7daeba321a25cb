//! The bodies that this tick's spacing reads, in the grid's order and with an array for each field. So an
//! enemy's neighbours are three short runs of memory.

use std::{
    ops::Range,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use bevy::prelude::*;
use prefetch_index::prefetch_index;

use super::bulk::Bulk;
use crate::{
    spatial::{Strip, strip_of, tile_at},
    units::Ticks,
};

/// Two on one spot would not know which way to part. So each is seen up to this far off.
const BLUR: f32 = 0.002;
/// Places at the end of each array, so that any run can be read in whole vectors.
pub(super) const SPARE: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Disc {
    pub(super) at: Vec2,
    pub(super) bulk: Bulk,
}

/// Only of the strips in which someone steers, and of those beside them.
#[derive(Default)]
pub(super) struct Discs {
    /// The x, the y, the radius and the weight.
    fields: [Vec<f32>; 4],
    /// By row, of those that have a disc. Each is written by one thread, and read in a later pass.
    slots: Vec<AtomicU32>,
    lowest_strip: i32,
    /// By strip, from that one.
    stretches: Vec<Stretch>,
}

/// Strips in a row that all have discs.
#[derive(Clone, Default)]
pub(super) struct Stretch {
    pub(super) slots: Range<usize>,
    /// The slots before it that have none.
    pub(super) skipped: usize,
}

/// For the discs of one strip.
pub(super) struct Room<'a> {
    first_slot: usize,
    fields: [&'a mut [f32]; 4],
    slots: &'a [AtomicU32],
}

/// A number that differs from slot to slot, and from tick to tick.
#[inline]
pub(super) fn luck(slot: usize, now: Ticks) -> u32 {
    (slot as u32).wrapping_add(now.0).wrapping_mul(0x9E37_79B1)
}

#[inline]
pub(super) fn blurred(at: Vec2, slot: usize, now: Ticks) -> Vec2 {
    let [_, a, _, b] = luck(slot, now).to_le_bytes();
    at + Vec2::new((a as i8).into(), (b as i8).into()) * (BLUR / 128.0)
}

impl Discs {
    /// Returns a room for each strip that is wanted.
    pub(super) fn make_room(
        &mut self,
        strips: &[Strip],
        is_wanted: impl Fn(&Strip) -> bool,
    ) -> Vec<Option<Room<'_>>> {
        self.lowest_strip = strips.first().map_or(0, |strip| strip_of(strip.corner.y));
        self.stretches.clear();
        let (mut kept, mut skipped) = (0, 0);
        for alike in strips.chunk_by(|a, b| is_wanted(a) == is_wanted(b)) {
            let slots = alike[0].slots.start..alike[alike.len() - 1].slots.end;
            *(if is_wanted(&alike[0]) { &mut kept } else { &mut skipped }) += slots.len();
            self.stretches.extend(vec![Stretch { slots, skipped }; alike.len()]);
        }
        self.slots.resize_with(kept + skipped, default);

        let mut left = self.fields.each_mut().map(|field| {
            // It only grows, or each tick would write the difference.
            field.resize(field.len().max(kept + SPARE), 1.0);
            &mut field[..]
        });
        let rooms = strips.iter().map(|strip| {
            is_wanted(strip).then(|| Room {
                first_slot: strip.slots.start,
                fields: left
                    .each_mut()
                    .map(|field| field.split_off_mut(..strip.slots.len()).unwrap_or_default()),
                slots: &self.slots,
            })
        });
        rooms.collect()
    }

    /// The slot of an enemy that steers, and the stretch that its place is in.
    #[inline(always)]
    pub(super) fn find(&self, row: usize, at: Vec2) -> (usize, &Stretch) {
        let strip = (strip_of(tile_at(at).y) - self.lowest_strip) as usize;
        prefetch_index(&self.slots, row + 128);
        (self.slots[row].load(Relaxed) as usize, &self.stretches[strip])
    }

    /// Cut to one length, so that one check of an index does for all.
    #[inline(always)]
    pub(super) fn fields(&self) -> [&[f32]; 4] {
        let [x, y, radius, weight] = &self.fields;
        [x, &y[..x.len()], &radius[..x.len()], &weight[..x.len()]]
    }

    #[inline(always)]
    pub(super) fn get(&self, slot: usize, stretch: &Stretch) -> Disc {
        let [x, y, radius, weight] = &self.fields;
        let index = slot - stretch.skipped;
        Disc {
            at: Vec2::new(x[index], y[index]),
            bulk: Bulk { radius: radius[index], weight: weight[index] },
        }
    }
}

impl Room<'_> {
    /// `rows` are by slot. `foresee` is told of some a while before their discs are asked for.
    #[inline]
    pub(super) fn fill(
        self,
        rows: &[u32],
        now: Ticks,
        foresee: impl Fn(usize),
        disc_of: impl Fn(usize) -> Disc,
    ) {
        let [x, y, radius, weight] = self.fields.map(|field| &mut field[..rows.len()]);
        for (index, &row) in rows.iter().enumerate() {
            if index % 2 == 0
                && let Some(&later) = rows.get(index + 64)
            {
                foresee(later as usize);
            }
            let slot = self.first_slot + index;
            let Disc { at, bulk } = disc_of(row as usize);
            [x[index], y[index]] = blurred(at, slot, now).into();
            (radius[index], weight[index]) = (bulk.radius, bulk.weight);
            self.slots[row as usize].store(slot as u32, Relaxed);
        }
    }
}
