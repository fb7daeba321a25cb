//! Who is near whom, for things that all move: a counting sort into rows of one-tile cells.
//!
//! It sorts twice, so that many threads can share it. Each [`Places`] sorts its own things into strips of
//! a few rows, and then each [`Strip`] sorts its things from all of those into its cells.

use std::ops::Range;

use bevy::math::{IRect, IVec2, Vec2};
use prefetch_index::prefetch_index;

use super::{grid::floor, tile_at};

/// Rows of cells in a strip. A power of two.
pub(crate) const STRIP: i32 = 4;
/// Empty cells all round, so that a place near any of the things has cells on every side.
const MARGIN: i32 = 2;
const PARTS: usize = 4;

/// Where some of the things are. Things are numbered on from one of these to the next.
#[derive(Default)]
pub(crate) struct Places {
    /// From 1 to 16,384 of them, each within 32,767 tiles of the origin.
    pub(crate) at: Vec<Vec2>,
    /// The tiles of the corners, which are both inside it.
    bounds: IRect,
    /// Strip by strip, and in their own order within each.
    by_strip: Vec<Entry>,
    /// Where each strip from the lowest begins in that, and then where the last ends.
    strip_starts: Vec<u32>,
}

/// A thing's column, and with its index the row of its strip.
#[derive(Clone, Copy, Default)]
struct Entry {
    x: i16,
    index_and_row: u16,
}

/// Rebuilt from scratch each tick. It gives each thing a *slot*: slots run cell by cell along each
/// row, so the things in any stretch of a row are one range. Within a cell, they keep their order.
#[derive(Default)]
pub(crate) struct NeighbourGrid {
    /// The cells cover only the bounding box of the things, so an empty map costs nothing.
    origin: IVec2,
    extent: IVec2,
    /// The first slot of each cell.
    starts: Vec<u32>,
    /// The number of the thing in each slot.
    things: Vec<u32>,
}

/// The cells and the slots of [`STRIP`] rows, which are yet to be filled.
pub(crate) struct Strip<'a> {
    /// The tile of its first cell.
    pub(crate) corner: IVec2,
    pub(crate) slots: Range<usize>,
    starts: &'a mut [u32],
    things: &'a mut [u32],
}

#[inline]
pub(crate) fn strip_of(y: i32) -> i32 {
    y >> STRIP.ilog2()
}

/// Of some tiles, each an x and then a y.
fn bounds_of(flat: &[i16]) -> IRect {
    let mut least: [i16; 16] = std::array::from_fn(|lane| flat[lane % 2]);
    let mut most = least;
    let mut take_in = |lane: usize, value: i16| {
        (least[lane], most[lane]) = (least[lane].min(value), most[lane].max(value));
    };
    let (whole, rest) = flat.as_chunks::<16>();
    for values in whole {
        (0..16).for_each(|lane| take_in(lane, values[lane]));
    }
    rest.iter().enumerate().for_each(|(lane, &value)| take_in(lane, value));
    let corners = least.as_chunks().0.iter().chain(most.as_chunks().0);
    corners.fold(IRect::EMPTY, |bounds, corner| bounds.union_point(corner.map(i32::from).into()))
}

impl Places {
    /// Once all are in, and before a grid is built of them.
    pub(crate) fn sort(&mut self) {
        // Both axes in one flat list, since the compiler then works on many at once.
        let mut flat = vec![0; 2 * self.at.len()];
        for (whole, &value) in flat.iter_mut().zip(bytemuck::cast_slice(&self.at)) {
            *whole = floor(value) as i16;
        }
        let (tiles, _) = flat.as_chunks::<2>();
        self.bounds = bounds_of(&flat);
        let lowest = strip_of(self.bounds.min.y);
        let strips = (strip_of(self.bounds.max.y) - lowest + 1) as usize;
        let strip = |y: i16| (strip_of(y.into()) - lowest) as usize;

        // Neighbours mostly share a strip, and each would wait for the count of the one before. So a few parts of
        // the list are worked on in turns, with counts of their own.
        let part = tiles.len().div_ceil(PARTS);
        let mut next = vec![[0_u32; PARTS]; strips];
        let next = &mut next[..];
        for step in 0..part {
            for (turn, index) in (0..PARTS).map(|turn| (turn, turn * part + step)) {
                if let Some(&[_, y]) = tiles.get(index) {
                    next[strip(y)][turn] += 1;
                }
            }
        }
        let mut total = 0;
        next.as_flattened_mut()
            .iter_mut()
            .for_each(|count| total += std::mem::replace(count, total));
        self.strip_starts.clear();
        self.strip_starts.extend(next.iter().map(|starts| starts[0]).chain([total]));
        self.by_strip.resize(tiles.len(), Entry::default());
        let entries = &mut self.by_strip[..];
        for step in 0..part {
            for (turn, index) in (0..PARTS).map(|turn| (turn, turn * part + step)) {
                if let Some(&[x, y]) = tiles.get(index) {
                    let next = &mut next[strip(y)][turn];
                    let index_and_row = index as u16 * STRIP as u16 + y as u16 % STRIP as u16;
                    entries[*next as usize] = Entry { x, index_and_row };
                    *next += 1;
                }
            }
        }
    }

    #[inline]
    fn in_strip(&self, strip: i32) -> &[Entry] {
        let own = (strip - strip_of(self.bounds.min.y)) as usize;
        match self.strip_starts.get(own..) {
            Some(&[from, to, ..]) => &self.by_strip[from as usize..to as usize],
            _ => &[],
        }
    }
}

impl Strip<'_> {
    /// Of the same places that it was made for. Returns the thing in each of its slots.
    pub(crate) fn fill(&mut self, all: &[impl AsRef<Places>]) -> &[u32] {
        let (starts, things) = (&mut *self.starts, &mut *self.things);
        let (corner, width) = (self.corner, starts.len() / STRIP as usize);
        let cell = |entry: &Entry| {
            usize::from(entry.index_and_row % STRIP as u16) * width
                + (i32::from(entry.x) - corner.x) as usize
        };
        let mut first_thing = 0;
        let mut groups = Vec::new();
        for places in all.iter().map(AsRef::as_ref).filter(|_| !things.is_empty()) {
            let entries = places.in_strip(strip_of(corner.y));
            (0..entries.len()).step_by(16).for_each(|index| prefetch_index(entries, index));
            groups.extend((!entries.is_empty()).then_some((first_thing, entries)));
            first_thing += places.at.len() as u32;
        }

        starts.fill(0);
        for (_, entries) in &groups {
            entries.iter().for_each(|entry| starts[cell(entry)] += 1);
        }
        let mut total = self.slots.start as u32;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        for (first_thing, entries) in groups.into_iter().rev() {
            for entry in entries.iter().rev() {
                let start = &mut starts[cell(entry)];
                *start -= 1;
                things[*start as usize - self.slots.start] =
                    first_thing + u32::from(entry.index_and_row / STRIP as u16);
            }
        }
        things
    }
}

impl NeighbourGrid {
    /// Makes room for these things. Each of the strips must then be filled, on any thread.
    pub(crate) fn rebuild(&mut self, all: &[impl AsRef<Places>]) -> Vec<Strip<'_>> {
        let all = || all.iter().map(AsRef::as_ref);
        let bounds = all().map(|it| it.bounds).reduce(|a, b| a.union(b)).unwrap_or_default();
        let IRect { min, max } = bounds.inflate(MARGIN);
        let lowest = strip_of(min.y);
        let mut counts = vec![0; (strip_of(max.y) - lowest + 1) as usize];
        for places in all() {
            let own = &mut counts[(strip_of(places.bounds.min.y) - lowest) as usize..];
            for (count, [from, to]) in own.iter_mut().zip(places.strip_starts.array_windows()) {
                *count += (to - from) as usize;
            }
        }

        self.origin = IVec2::new(min.x, lowest * STRIP);
        self.extent = IVec2::new(max.x - min.x + 1, counts.len() as i32 * STRIP);
        let (cells, slots) = (self.extent.element_product() as usize, counts.iter().sum());
        self.starts.resize(cells + 1, 0);
        self.starts[cells] = slots as u32;
        self.things.resize(slots, 0);
        let mut things = &mut self.things[..];
        let mut taken = 0;
        let cells = self.starts.chunks_exact_mut((self.extent.x * STRIP) as usize);
        let strips = (lowest..).zip(counts).zip(cells).map(|((strip, count), starts)| {
            taken += count;
            Strip {
                corner: IVec2::new(min.x, strip * STRIP),
                slots: taken - count..taken,
                starts,
                things: things.split_off_mut(..count).unwrap_or_default(),
            }
        });
        strips.collect()
    }

    /// The number of the thing in each slot.
    #[inline]
    pub(crate) fn things(&self) -> &[u32] {
        &self.things
    }

    /// The slots in the cells that a square of `reach` around `point` touches, with at most
    /// `most_a_cell` times as many as there are cells. So the work is bounded however tight the crowd.
    #[inline]
    pub(crate) fn around(
        &self,
        point: Vec2,
        reach: f32,
        most_a_cell: usize,
    ) -> impl Iterator<Item = usize> {
        let most = most_a_row(reach, most_a_cell);
        // Spread evenly over a full row, so that no side is left out.
        self.rows(tile_at(point - reach), tile_at(point + reach)).flat_map(move |row| {
            let stride = if row.len() > most { row.len().div_ceil(most) } else { 1 };
            row.step_by(stride)
        })
    }

    /// The rows and the slots that [`Self::around`] goes through, at most.
    pub(crate) fn work_around(&self, point: Vec2, reach: f32, most_a_cell: usize) -> usize {
        let (min, max) = (tile_at(point - reach), tile_at(point + reach));
        self.rows(min, max).map(|row| 1 + row.len().min(most_a_row(reach, most_a_cell))).sum()
    }

    /// The slots of the 3 × 3 cells round a place that is within a tile of one of the things.
    #[inline(always)]
    pub(crate) fn block(&self, point: Vec2) -> [Range<usize>; 3] {
        let corner = tile_at(point) - self.origin - 1;
        let (first, width) =
            ((corner.y * self.extent.x + corner.x) as usize, self.extent.x as usize);
        let starts = &self.starts[first..=first + 2 * width + 3];
        prefetch_index(starts, 2 * width + 32);
        let row = |y: usize| starts[y * width] as usize..starts[y * width + 3] as usize;
        [row(0), row(1), row(2)]
    }

    /// The slots of each row of the cells from `min` to `max`.
    #[inline]
    fn rows(&self, min: IVec2, max: IVec2) -> impl Iterator<Item = Range<usize>> {
        let (min, end) =
            ((min - self.origin).max(IVec2::ZERO), (max - self.origin + 1).min(self.extent));
        let rows = if min.x < end.x { min.y..end.y } else { 0..0 };
        rows.map(move |y| {
            let start_of = |x| self.starts[(y * self.extent.x + x) as usize] as usize;
            start_of(min.x)..start_of(end.x)
        })
    }
}

fn most_a_row(reach: f32, most_a_cell: usize) -> usize {
    most_a_cell * (2.0 * reach + 2.0) as usize
}

#[cfg(test)]
mod tests {
    use bevy::math::Vec2Swizzles;
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    fn grid_of(points: &[Vec2], in_each: usize) -> NeighbourGrid {
        let all = Vec::from_iter(points.chunks(in_each).map(|points| {
            let mut places = Box::new(Places { at: points.to_vec(), ..Places::default() });
            places.sort();
            places
        }));
        let mut grid = NeighbourGrid::default();
        grid.rebuild(&all).iter_mut().rev().for_each(|strip| _ = strip.fill(&all));
        grid
    }

    fn scattered(count: usize, side: f32, seed: u64) -> Vec<Vec2> {
        let mut rng = Pcg32::seed_from_u64(seed);
        (0..count).map(|_| Vec2::new(rng.random(), rng.random()) * side - side / 2.0).collect()
    }

    #[test]
    fn nothing_within_reach_is_missed() {
        let points = scattered(2000, 40.0, 1);
        let grid = grid_of(&points, 300);
        let mut hits = 0;
        for centre in scattered(200, 60.0, 2) {
            let found = Vec::from_iter(grid.around(centre, 2.5, 8).map(|slot| grid.things[slot]));
            for (thing, _) in (0..).zip(&points).filter(|(_, at)| at.distance(centre) <= 2.5) {
                assert_eq!(found.iter().filter(|&&other| other == thing).count(), 1);
                hits += 1;
            }
        }
        assert!(hits > 1000);
    }

    #[test]
    fn the_slots_are_in_the_order_of_cells_however_the_things_are_shared_out() {
        for (count, side) in [(0, 1.0), (1, 1.0), (900, 3.0), (900, 30.0), (900, 500.0)] {
            let points = scattered(count, side, 3);
            let mut sorted = Vec::from_iter(0..count as u32);
            sorted.sort_by_key(|&thing| tile_at(points[thing as usize].yx()).to_array());
            for in_each in [1, 7, 900] {
                assert_eq!(grid_of(&points, in_each).things, sorted, "{count} in {side}");
            }
        }
    }

    #[test]
    fn a_pile_costs_no_more_than_the_limit() {
        let grid = grid_of(&[Vec2::splat(3.5); 10_000], 10_000);
        assert_eq!(grid.around(Vec2::splat(3.5), 1.0, 2).count(), 8);
    }
}
