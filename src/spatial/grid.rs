//! A square of values, one for each tile. Tile `(x, y)` covers `x..x + 1` by `y..y + 1`; y is up.

use std::ops::{Index, IndexMut};

use bevy::math::{IVec2, Vec2};
use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};

/// Steps to the four tiles that share an edge.
pub(crate) const EDGES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// Steps to all eight neighbours, anticlockwise. The odd ones are diagonal.
pub(crate) const AROUND: [IVec2; 8] = [
    IVec2::new(1, 0),
    IVec2::new(1, 1),
    IVec2::new(0, 1),
    IVec2::new(-1, 1),
    IVec2::new(-1, 0),
    IVec2::new(-1, -1),
    IVec2::new(0, -1),
    IVec2::new(1, -1),
];

#[inline]
pub(crate) fn tile_at(point: Vec2) -> IVec2 {
    IVec2::new(floor(point.x), floor(point.y))
}

/// `f32::floor` is a library call on baseline x86-64, a cast is not much quicker, and this runs for every body.
#[inline]
pub(super) fn floor(value: f32) -> i32 {
    // Added to this number, a value lies in the sum's low bits, with 24 of them after the point.
    const SHIFT: f64 = (3 << 27) as f64;
    ((f64::from(value) + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) >> 24) as i32
}

#[inline]
pub(crate) fn centre_of(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

/// Row by row, with both corners.
pub(crate) fn lattice(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
}

/// The tile under `point`, and every other whose centre is within `radius` of it.
pub(crate) fn tiles_within(point: Vec2, radius: f32) -> impl Iterator<Item = IVec2> {
    lattice(tile_at(point - radius), tile_at(point + radius)).filter(move |&tile| {
        tile == tile_at(point) || centre_of(tile).distance_squared(point) <= radius * radius
    })
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grid<T> {
    size: u32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn filled(size: u32, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; (size * size) as usize] }
    }

    pub(crate) fn from_fn(size: u32, value: impl FnMut(IVec2) -> T) -> Self {
        Self { size, cells: all_tiles(size).map(value).collect() }
    }

    /// `cells` are in the order of [`Self::tiles`].
    pub(crate) fn from_cells(size: u32, cells: Vec<T>) -> Self {
        Self { size, cells }
    }

    pub(crate) fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    /// Tiles along one side.
    pub(crate) fn size(&self) -> u32 {
        self.size
    }

    #[inline]
    pub(crate) fn contains(&self, tile: IVec2) -> bool {
        (tile.x as u32) < self.size && (tile.y as u32) < self.size
    }

    #[inline]
    pub(crate) fn get(&self, tile: IVec2) -> Option<&T> {
        // A row that is outside is past the end of the cells.
        let (x, y) = (u64::from(tile.x as u32), u64::from(tile.y as u32));
        let index = usize::try_from(y * u64::from(self.size) + x).ok()?;
        self.cells.get(index).filter(|_| x < u64::from(self.size))
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, tile: IVec2) -> Option<&mut T> {
        self.contains(tile).then(|| &mut self[tile])
    }

    /// Asks for the memory of a value that will soon be read.
    #[inline]
    pub(crate) fn read_ahead(&self, tile: IVec2) {
        self.get(tile).into_iter().for_each(|cell| prefetch_index(std::slice::from_ref(cell), 0));
    }

    /// The values in the order of [`AROUND`], with `outside` for those that there are not.
    #[inline]
    pub(crate) fn around(&self, tile: IVec2, outside: T) -> [T; 8]
    where
        T: Copy,
    {
        if !(self.contains(tile - 1) && self.contains(tile + 1)) {
            return AROUND.map(|step| self.get(tile + step).copied().unwrap_or(outside));
        }
        let size = self.size as usize;
        let block =
            &self.cells[(tile.y - 1) as usize * size + (tile.x - 1) as usize..][..2 * size + 3];
        std::array::from_fn(|way| {
            block[(AROUND[way].y + 1) as usize * size + (AROUND[way].x + 1) as usize]
        })
    }

    /// The value at `tile`, or at the nearest tile of the border if it is outside.
    #[inline]
    pub(crate) fn nearest(&self, tile: IVec2) -> &T {
        &self[tile.max(IVec2::ZERO).min(IVec2::splat(self.size as i32 - 1))]
    }

    /// Every tile, row by row.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = IVec2> + use<T> {
        all_tiles(self.size)
    }

    /// Every value, in the order of [`Self::tiles`].
    pub(crate) fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(crate) fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }
}

impl Grid<f32> {
    /// Each value replaced by the mean of the 3 × 3 around it.
    pub(crate) fn blurred(&self) -> Self {
        let along = |grid: &Self, step: IVec2| {
            Self::from_fn(grid.size, |tile| {
                (grid.nearest(tile - step) + grid[tile] + grid.nearest(tile + step)) / 3.0
            })
        };
        along(&along(self, IVec2::X), IVec2::Y)
    }

    /// The value at any point, blended from the four nearest tile centres.
    pub(crate) fn sample(&self, point: Vec2) -> f32 {
        let corner = tile_at(point - 0.5);
        let blend = point - centre_of(corner);
        let row = |tile: IVec2| {
            self.nearest(tile) * (1.0 - blend.x) + self.nearest(tile + IVec2::X) * blend.x
        };
        row(corner) * (1.0 - blend.y) + row(corner + IVec2::Y) * blend.y
    }
}

fn all_tiles(size: u32) -> impl Iterator<Item = IVec2> {
    let size = size as i32;
    (0..size).flat_map(move |y| (0..size).map(move |x| IVec2::new(x, y)))
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, tile: IVec2) -> &T {
        &self.cells[tile.y as usize * self.size as usize + tile.x as usize]
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, tile: IVec2) -> &mut T {
        &mut self.cells[tile.y as usize * self.size as usize + tile.x as usize]
    }
}
