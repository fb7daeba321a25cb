//! Who is near whom, for things that all move: a counting sort into rows of one-tile cells.

use std::ops::Range;

use bevy::math::{IVec2, Vec2};

use super::tile_at;

/// Rebuilt from scratch each tick. Within a cell, things keep the order they were given in.
pub(crate) struct NeighbourGrid<T> {
    /// The cells cover only the bounding box of the things, so an empty map costs nothing.
    origin: IVec2,
    extent: IVec2,
    /// Where each cell starts in `sorted`, and then where the last one ends.
    starts: Vec<u32>,
    sorted: Vec<(Vec2, T)>,
    unsorted: Vec<(Vec2, T)>,
}

impl<T> Default for NeighbourGrid<T> {
    fn default() -> Self {
        let (origin, extent) = (IVec2::ZERO, IVec2::ZERO);
        Self { origin, extent, starts: Vec::new(), sorted: Vec::new(), unsorted: Vec::new() }
    }
}

impl<T: Copy> NeighbourGrid<T> {
    pub(crate) fn rebuild(&mut self, things: impl Iterator<Item = (Vec2, T)>) {
        self.unsorted.clear();
        self.unsorted.extend(things);
        self.sorted.clone_from(&self.unsorted);

        let first = self.unsorted.first().map_or(Vec2::ZERO, |thing| thing.0);
        let places = self.unsorted.iter().map(|thing| thing.0);
        let (min, max) = places.fold((first, first), |(min, max), at| (min.min(at), max.max(at)));
        self.origin = tile_at(min);
        self.extent = tile_at(max) - self.origin + 1;
        let (origin, width) = (self.origin, self.extent.x);
        let cell_of = |point| {
            let cell = tile_at(point) - origin;
            (cell.y * width + cell.x) as usize
        };

        self.starts.clear();
        self.starts.resize(self.extent.element_product() as usize + 1, 0);
        for thing in &self.unsorted {
            self.starts[cell_of(thing.0)] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for thing in self.unsorted.iter().rev() {
            let start = &mut self.starts[cell_of(thing.0)];
            *start -= 1;
            self.sorted[*start as usize] = *thing;
        }
    }

    /// Everything in the cells that a square of `reach` around `point` touches.
    pub(crate) fn around(&self, point: Vec2, reach: f32) -> impl Iterator<Item = &(Vec2, T)> {
        self.rows(point, reach).flat_map(|row| &self.sorted[row])
    }

    /// As [`Self::around`], but at most `limit` things from each row of cells, so that the work is
    /// bounded however tight the crowd. Each value of `turn` picks another part of a full row.
    #[inline]
    pub(crate) fn some_around(
        &self,
        point: Vec2,
        reach: f32,
        (limit, turn): (usize, usize),
        mut visit: impl FnMut(Vec2, &T),
    ) {
        for row in self.rows(point, reach) {
            let row = &self.sorted[row];
            // Spread evenly over the row, or the push would come from one side only.
            let (first, stride) = match row.len().div_ceil(limit) {
                0 | 1 => (0, 1),
                stride => (turn % stride, stride),
            };
            let mut index = first;
            while let Some((at, thing)) = row.get(index) {
                visit(*at, thing);
                index += stride;
            }
        }
    }

    #[inline]
    fn rows(&self, point: Vec2, reach: f32) -> impl Iterator<Item = Range<usize>> {
        let min = (tile_at(point - reach) - self.origin).max(IVec2::ZERO);
        let end = (tile_at(point + reach) - self.origin + 1).min(self.extent);
        let rows = if min.x < end.x { min.y..end.y } else { 0..0 };
        rows.map(move |y| {
            let start_of = |x| self.starts[(y * self.extent.x + x) as usize] as usize;
            start_of(min.x)..start_of(end.x)
        })
    }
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
        grid.rebuild(points.iter().copied().zip(0..));

        let mut hits = 0;
        for _ in 0..200 {
            let centre = point(60.0);
            let is_near = |&index: &usize| points[index].distance(centre) <= 2.5;
            let mut found: Vec<_> = grid.around(centre, 2.5).map(|x| x.1).filter(is_near).collect();
            found.sort_unstable();
            assert_eq!(found, (0..points.len()).filter(is_near).collect::<Vec<_>>());
            hits += found.len();
        }
        assert!(hits > 1000);
    }

    #[test]
    fn a_pile_costs_no_more_than_the_limit() {
        let mut grid = NeighbourGrid::default();
        grid.rebuild(std::iter::repeat_n((Vec2::splat(3.5), ()), 10_000));
        let mut visited = 0;
        grid.some_around(Vec2::splat(3.5), 1.0, (8, 77), |_, ()| visited += 1);
        assert_eq!(visited, 8);
    }
}
