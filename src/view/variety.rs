//! Randomness for the eye alone. It never draws on the simulation's random streams.

use bevy::prelude::*;

use crate::{content::art::Raster, spatial::tile_at};

/// Numbers that look random, and are the same for the same tile in every frame.
#[derive(Clone, Copy)]
pub(super) struct Variety(u32);

impl Variety {
    /// `purpose` keeps two uses of one tile apart.
    #[inline]
    pub(super) fn of(tile: IVec2, purpose: u32) -> Self {
        let mut variety = Self(
            (tile.x as u32).wrapping_mul(0x9E37_79B1)
                ^ (tile.y as u32).wrapping_mul(0x85EB_CA6B)
                ^ purpose,
        );
        variety.number();
        variety
    }

    #[inline]
    pub(super) fn number(&mut self) -> u32 {
        self.0 = (self.0 ^ self.0 >> 15).wrapping_mul(0x2C1B_3C6D).wrapping_add(0x297A_2D39);
        self.0 >> 8
    }

    #[inline]
    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.number() as f32 / (1 << 24) as f32)
    }

    /// Up to `reach` each way.
    #[inline]
    pub(super) fn nudge(&mut self, reach: f32) -> Vec2 {
        Vec2::new(self.between(-reach, reach), self.between(-reach, reach))
    }

    #[inline]
    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.number() as usize % choices.len().max(1)).copied()
    }
}

/// Four channels of gradient noise that tile, each finer than the one before.
pub(super) fn tiling_noise() -> Raster {
    const SIDE: u32 = 256;
    const CELLS: [i32; 4] = [7, 9, 19, 41];
    let channel = |place: Vec2, cells: i32| {
        let point = place * cells as f32;
        let cell = tile_at(point);
        let within = point.fract();
        let ramp = |corner: IVec2| {
            Variety::of((cell + corner) % cells, cells as u32)
                .nudge(1.0)
                .dot(within - corner.as_vec2())
        };
        let blend = within * within * (3.0 - 2.0 * within);
        let row = |y| ramp(IVec2::new(0, y)).lerp(ramp(IVec2::new(1, y)), blend.x);
        (127.5 + 230.0 * row(0).lerp(row(1), blend.y)) as u8
    };
    let places = (0..SIDE * SIDE)
        .map(|index| UVec2::new(index % SIDE, index / SIDE).as_vec2() / SIDE as f32);
    Raster {
        size: UVec2::splat(SIDE),
        pixels: places.map(|at| CELLS.map(|cells| channel(at, cells))).collect(),
    }
}
