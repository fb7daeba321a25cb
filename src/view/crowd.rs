//! How thick the horde stands round the view. It tells the front rank from those behind, so that a crowd has
//! a lit edge and a dark body.

use bevy::prelude::*;

use super::view_grid::ViewGrid;
use crate::spatial::{Grid, TurnedRect, tile_at};

const SIDE: u32 = 48;
/// How far ahead of itself an enemy looks for others, in tiles.
const AHEAD: f32 = 2.0;
/// With so many to a tile there, it begins to be in the crowd, and is deep in it.
const THIN: f32 = 0.25;
const THICK: f32 = 1.3;

#[derive(Default)]
pub(super) struct Crowd {
    grid: ViewGrid,
    /// Enemies to a tile.
    density: Grid<f32>,
}

impl Crowd {
    pub(super) fn of(places: impl Iterator<Item = Vec2>, view: TurnedRect) -> Self {
        let grid = ViewGrid::round(view, SIDE, 3);
        let mut density = Grid::filled(SIDE, 0.0);
        for at in places {
            let here = density.get_mut(tile_at(grid.locate(at)));
            here.into_iter().for_each(|it| *it += 1.0 / (grid.cell * grid.cell));
        }
        Self { grid, density: density.blurred() }
    }

    /// Enemies to a tile, round a place.
    pub(super) fn density(&self, at: Vec2) -> f32 {
        self.density.sample(self.grid.locate(at))
    }

    /// Whether the enemies there hide the ground, and most of each other.
    pub(super) fn is_packed(&self, at: Vec2) -> bool {
        self.density(at) > THICK
    }

    /// From 0, for one who is alone or in the front rank, to 1.
    pub(super) fn depth(&self, at: Vec2, facing: Vec2) -> f32 {
        f32::inverse_lerp(THIN, THICK, self.density(at + facing * AHEAD)).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_front_rank_and_a_straggler_are_not_in_the_crowd() {
        let block = (0..400).map(|n| IVec2::new(n % 20, n / 20 - 10).as_vec2() * 0.7);
        let straggler = Vec2::new(-9.0, 0.0);
        let view = TurnedRect::new(Vec2::ZERO, Vec2::new(21.0, 12.0), -0.5);
        let crowd = Crowd::of(block.chain([straggler]), view);
        let depth = |at| crowd.depth(at, Vec2::NEG_X);
        assert_eq!([straggler, Vec2::ZERO, Vec2::X * 7.0].map(depth), [0.0, 0.0, 1.0]);
    }
}
