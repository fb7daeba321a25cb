//! How hard each enemy is pushed by those that it overlaps.
//!
//! The discs are in the grid's order, with an array for each field. So an enemy's neighbours are three
//! short runs of memory, which are worked on four at a time with no branch. Each push depends on the old
//! places alone, so the number of threads makes no difference.

use bevy::{
    prelude::*,
    tasks::{ComputeTaskPool, ParallelSliceMut},
};

use super::BATCH;
use crate::{
    sim::party::Party,
    spatial::{NeighbourGrid, tile_at},
    units::Ticks,
};

/// Enemies farther apart than this push each other only in `giants`. It is the size of the grid's cells.
pub(crate) const REACH: f32 = 1.0;
/// Of a fuller row of three cells, a different part is taken each tick.
const MOST_A_ROW: usize = 12;
/// With more than this in a row of three cells, nobody could tell one from another.
const PILE: usize = 100;
const LANES: usize = 4;
/// Two on one spot would not know which way to part. So each is seen up to this far off.
const BLUR: f32 = 0.002;

/// Far from the heroes, an enemy in a large horde steers on one tick in this many.
pub(super) const STEERS_EVERY: u32 = 4;

/// How an enemy moves in this tick.
#[derive(Clone, Copy, Default)]
pub(super) enum Steering {
    /// It is near a hero, or the horde is small.
    Always(Jostle),
    /// It is far off, and this must do for [`STEERS_EVERY`] ticks.
    Rarely(Jostle),
    /// It is far off, and repeats its last stride.
    #[default]
    Coasting,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Jostle {
    pub(super) push: Vec2,
    /// How deeply the enemy presses into those ahead of it, in tiles.
    pub(super) blocked: f32,
}

pub(super) struct Disc {
    pub(super) at: Vec2,
    pub(super) radius: f32,
    pub(super) weight: f32,
    pub(super) facing: Vec2,
}

/// Each array has spare places at its end, so that any run can be read in whole lanes.
#[derive(Default)]
pub(super) struct Discs {
    x: Vec<f32>,
    y: Vec<f32>,
    radius: Vec<f32>,
    weight: Vec<f32>,
    facing: Vec<Vec2>,
}

/// In a large horde, only those this near a hero, and not in a pile, steer in every tick.
#[derive(Clone, Copy)]
pub(super) struct Focus<'a> {
    pub(super) party: &'a Party,
    pub(super) radius: f32,
}

impl Discs {
    pub(super) fn resize(&mut self, count: usize) {
        self.facing.resize(count, Vec2::ZERO);
        for field in [&mut self.x, &mut self.y, &mut self.radius, &mut self.weight] {
            field.resize(count + MOST_A_ROW, 1.0);
        }
    }

    #[inline]
    pub(super) fn set(&mut self, slot: usize, disc: Disc, now: Ticks) {
        let [_, a, _, b] =
            (slot as u32).wrapping_add(now.0).wrapping_mul(0x9E37_79B1).to_le_bytes();
        let at = disc.at + Vec2::new((a as i8).into(), (b as i8).into()) * (BLUR / 128.0);
        self.x[slot] = at.x;
        self.y[slot] = at.y;
        self.radius[slot] = disc.radius;
        self.weight[slot] = disc.weight;
        self.facing[slot] = disc.facing;
    }

    #[inline]
    pub(super) fn get(&self, slot: usize) -> Disc {
        let at = Vec2::new(self.x[slot], self.y[slot]);
        Disc { at, radius: self.radius[slot], weight: self.weight[slot], facing: self.facing[slot] }
    }

    #[inline]
    pub(super) fn radius(&self, slot: usize) -> f32 {
        self.radius[slot]
    }

    #[inline]
    pub(super) fn touches(&self, slot: usize, centre: Vec2, radius: f32) -> bool {
        let reach = radius + self.radius[slot];
        Vec2::new(self.x[slot], self.y[slot]).distance_squared(centre) <= reach * reach
    }

    /// On all cores, if there is more than one batch. With no `focus`, all steer.
    pub(super) fn jostle_all(
        &self,
        grid: &NeighbourGrid,
        focus: Option<Focus>,
        stiffness: f32,
        now: Ticks,
        steering: &mut Vec<Steering>,
    ) {
        steering.resize(self.facing.len(), Steering::Coasting);
        let steer = |batch: usize, steering: &mut [Steering]| {
            for (slot, steering) in (batch * BATCH..).zip(steering) {
                let at = Vec2::new(self.x[slot], self.y[slot]);
                let is_near = focus.is_none_or(|Focus { party, radius }| {
                    party.iter().any(|hero| at.distance_squared(hero.at) <= radius * radius)
                });
                let is_piled = is_near && focus.is_some() && grid.block(at)[1].len() > PILE;
                // In bands, so that neighbours in memory take their turn together.
                let band = if is_piled { slot as u32 / 64 } else { tile_at(at / 4.0).y as u32 };
                let always_steers = is_near && !is_piled;
                let steers = always_steers || band.wrapping_add(now.0).is_multiple_of(STEERS_EVERY);
                *steering = match steers.then(|| self.jostle(slot, grid, stiffness, now)) {
                    Some(jostle) if always_steers => Steering::Always(jostle),
                    Some(jostle) => Steering::Rarely(jostle),
                    None => Steering::Coasting,
                };
            }
        };
        if steering.len() <= BATCH {
            steer(0, steering);
        } else {
            steering.par_chunk_map_mut(ComputeTaskPool::get(), BATCH, steer);
        }
    }

    #[inline]
    fn jostle(&self, slot: usize, grid: &NeighbourGrid, stiffness: f32, now: Ticks) -> Jostle {
        let own = self.get(slot);
        let turn = u64::from((slot as u32).wrapping_add(now.0).wrapping_mul(0x9E37_79B1));
        let mut sums = [Vec4::ZERO; 3];
        for row in grid.block(own.at) {
            let length = row.end - row.start;
            let spare = (row.end - row.start).saturating_sub(MOST_A_ROW) as u64;
            let first = row.start + (((spare + 1) * turn) >> 32) as usize;
            self.press(&own, first, length, &mut sums);
        }
        // In an order that is the same on every processor.
        let sum = |lanes: Vec4| (lanes.x + lanes.y) + (lanes.z + lanes.w);
        Jostle {
            push: Vec2::new(sum(sums[0]), sum(sums[1])) * stiffness,
            blocked: 2.0 * sum(sums[2]),
        }
    }

    /// Adds the push of one run of discs to the sums of x, of y, and of being blocked. Working on lanes past
    /// its end, and dropping the result, is quicker than a branch that cannot be foreseen.
    #[inline(always)]
    fn press(
        &self,
        own: &Disc,
        first: usize,
        length: usize,
        [push_x, push_y, blocked]: &mut [Vec4; 3],
    ) {
        let run = first..first + MOST_A_ROW;
        let xs = &self.x[run.clone()];
        let ys = &self.y[run.clone()];
        let radii = &self.radius[run.clone()];
        let weights = &self.weight[run];
        let length = Vec4::splat(length as i32 as f32);
        for lane in [0, LANES, 2 * LANES] {
            let load = |field: &[f32]| {
                Vec4::new(field[lane], field[lane + 1], field[lane + 2], field[lane + 3])
            };
            let x = own.at.x - load(xs);
            let y = own.at.y - load(ys);
            let weight = load(weights);
            // Never zero, so an enemy's push on itself comes to nothing by itself.
            let squared = x * x + y * y + 1e-12;
            let distance =
                Vec4::new(squared.x.sqrt(), squared.y.sqrt(), squared.z.sqrt(), squared.w.sqrt());
            let overlap =
                ((own.radius + load(radii)).min(Vec4::splat(REACH)) - distance).max(Vec4::ZERO);
            let is_in_run = (Vec4::new(0.0, 1.0, 2.0, 3.0) + lane as f32).cmplt(length);
            // The lighter of two gives way more.
            let force = Vec4::select(
                is_in_run,
                overlap * weight / ((weight + own.weight) * distance),
                Vec4::ZERO,
            );
            *push_x += x * force;
            *push_y += y * force;
            *blocked -= force * (x * own.facing.x + y * own.facing.y).min(Vec4::ZERO);
        }
    }
}
