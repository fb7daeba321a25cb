//! Who is near whom, for things that all move: a counting sort into rows of one-tile cells.

use std::ops::Range;

use bevy::math::{IVec2, Vec2};

use super::tile_at;

/// Empty cells all round, so that a place near any of the things has cells on every side.
const MARGIN: i32 = 2;

/// Rebuilt from scratch each tick. It gives each thing a *slot*: slots run cell by cell along each
/// row, so the things in any stretch of a row are one range. Within a cell, they keep their order.
#[derive(Default)]
pub(crate) struct NeighbourGrid {
    /// The cells cover only the bounding box of the things, so an empty map costs nothing.
    origin: IVec2,
    extent: IVec2,
    /// The first slot of each cell, and then the number of slots.
    starts: Vec<u32>,
    slots: Vec<u32>,
}

impl NeighbourGrid {
    /// Returns the slot of each place.
    pub(crate) fn rebuild(&mut self, places: &[Vec2]) -> &[u32] {
        let first = places.first().copied().unwrap_or_default();
        // `f32::min` is slow for the sake of NaN, and there is none here.
        let (min, max) = places.iter().fold((first, first), |(min, max), &at| {
            (Vec2::select(at.cmplt(min), at, min), Vec2::select(at.cmpgt(max), at, max))
        });
        self.origin = tile_at(min) - MARGIN;
        self.extent = tile_at(max) + MARGIN - self.origin + 1;
        let origin = self.origin;
        let width = self.extent.x;
        self.slots.clear();
        self.slots.extend(places.iter().map(|&at| {
            let cell = tile_at(at) - origin;
            (cell.y * width + cell.x) as u32
        }));

        self.starts.clear();
        self.starts.resize(self.extent.element_product() as usize + 1, 0);
        for &cell in &self.slots {
            self.starts[cell as usize] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for slot in self.slots.iter_mut().rev() {
            let start = &mut self.starts[*slot as usize];
            *start -= 1;
            *slot = *start;
        }
        &self.slots
    }

    /// The slots in the cells that a square of `reach` around `point` touches, with at most
    /// `most_a_cell` times as many as there are cells. So the work is bounded however tight the crowd.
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
        let rows = self.rows(tile_at(point - reach), tile_at(point + reach));
        rows.map(|row| 1 + row.len().min(most_a_row(reach, most_a_cell))).sum()
    }

    /// The slots of the 3 × 3 cells round a place that is within a tile of one of the things.
    #[inline]
    pub(crate) fn block(&self, point: Vec2) -> [Range<usize>; 3] {
        let corner = tile_at(point) - self.origin - 1;
        let row = |y| {
            let first = ((corner.y + y) * self.extent.x + corner.x) as usize;
            self.starts[first] as usize..self.starts[first + 3] as usize
        };
        [row(0), row(1), row(2)]
    }

    /// The slots of each row of the cells from `min` to `max`.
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
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    #[test]
    fn nothing_within_reach_is_missed() {
        let mut rng = Pcg32::seed_from_u64(1);
        let mut point = |side| Vec2::new(rng.random(), rng.random()) * side - side / 2.0;
        let points: Vec<Vec2> = (0..2000).map(|_| point(40.0)).collect();
        let mut grid = NeighbourGrid::default();
        let slots = grid.rebuild(&points).to_vec();
        let mut hits = 0;
        for _ in 0..200 {
            let centre = point(60.0);
            let found: Vec<usize> = grid.around(centre, 2.5, 8).collect();
            for (_, &slot) in points.iter().zip(&slots).filter(|(at, _)| at.distance(centre) <= 2.5)
            {
                assert_eq!(found.iter().filter(|&&other| other == slot as usize).count(), 1);
                hits += 1;
            }
        }
        assert!(hits > 1000);
    }

    #[test]
    fn a_pile_costs_no_more_than_the_limit() {
        let mut grid = NeighbourGrid::default();
        grid.rebuild(&[Vec2::splat(3.5); 10_000]);
        assert_eq!(grid.around(Vec2::splat(3.5), 1.0, 2).count(), 8);
    }
}
