//! How hard an enemy is pushed by those that it overlaps.
//!
//! Its neighbours are weighed all at once, with no branch, in the widest vectors that the processor has. Each
//! operation is exactly rounded and the sums have a fixed order, so every processor gets the same bits.

use bevy::prelude::*;
use pulp::{Arch, Simd, WithSimd};

use super::{
    CrowdIndex,
    discs::{Disc, SPARE, luck},
};
use crate::units::Ticks;

/// Enemies farther apart than this push each other only in `giants`. It is the size of the grid's cells.
pub(crate) const REACH: f32 = 1.0;
/// Of a fuller row of three cells, a different part is taken each tick.
const MOST_A_ROW: usize = 12;
/// For three such rows, in whole vectors of eight.
const LANES: usize = 2 * MOST_A_ROW + SPARE;

#[derive(Clone, Copy)]
pub(super) struct Jostle {
    pub(super) push: Vec2,
    /// How deeply the enemy presses into those ahead of it, in tiles.
    pub(super) blocked: f32,
}

/// One enemy, and three runs of discs round it.
#[derive(Clone)]
struct Neighbourhood<'a> {
    own: Disc,
    facing: Vec2,
    fields: &'a [Vec<f32>; 4],
    firsts: [usize; 3],
    lengths: [u32; 3],
}

impl Jostle {
    /// Of the enemy in this row, who steers in this tick.
    #[inline]
    pub(super) fn of(
        (row, at, facing): (usize, Vec2, Vec2),
        crowd: &CrowdIndex,
        (stiffness, now): (f32, Ticks),
        arch: Arch,
    ) -> Self {
        let (slot, stretch) = crowd.discs.find(row, at);
        let own = crowd.discs.get(slot, stretch);
        let turn = u64::from(luck(slot, now));
        let (mut firsts, mut lengths) = ([0; 3], [0; 3]);
        for (index, run) in crowd.grid.block(own.at).into_iter().enumerate() {
            let spare = run.len().saturating_sub(MOST_A_ROW) as u64;
            firsts[index] = run.start - stretch.skipped + (((spare + 1) * turn) >> 32) as usize;
            lengths[index] = run.len().min(MOST_A_ROW) as u32;
        }
        let fields = &crowd.discs.fields;
        let Self { push, blocked } =
            arch.dispatch(&Neighbourhood { own, facing, fields, firsts, lengths });
        Self { push: push * stiffness, blocked }
    }
}

impl Neighbourhood<'_> {
    #[inline(always)]
    fn lanes(&self, field: &[f32]) -> [f32; LANES] {
        let mut lanes = [0.0; LANES];
        lanes[..MOST_A_ROW].copy_from_slice(&field[self.firsts[0]..][..MOST_A_ROW]);
        lanes[MOST_A_ROW..][..MOST_A_ROW].copy_from_slice(&field[self.firsts[1]..][..MOST_A_ROW]);
        lanes[2 * MOST_A_ROW..].copy_from_slice(&field[self.firsts[2]..][..SPARE]);
        lanes
    }
}

impl WithSimd for &Neighbourhood<'_> {
    type Output = Jostle;

    /// Working on lanes past the end of a run, and dropping the result, is quicker than a branch that cannot
    /// be foreseen.
    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Jostle {
        let [x, y, radius, weight] = self.fields;
        let (xs, ys) = (self.lanes(x), self.lanes(y));
        let (radii, weights) = (self.lanes(radius), self.lanes(weight));
        // Above zero in the lanes that are in use.
        let mut to_come = [0.0; LANES];
        for (lane, to_come) in to_come.iter_mut().enumerate() {
            let run = (lane / MOST_A_ROW).min(2);
            *to_come = self.lengths[run] as i32 as f32 - (lane - run * MOST_A_ROW) as f32;
        }

        let mut terms = [[0.0; LANES]; 3];
        let [push_x, push_y, blocked] = &mut terms;
        let Disc { at, bulk } = self.own;
        let zero = simd.splat_f32s(0.0);
        for vector in 0..LANES / S::F32_LANES {
            let x = simd.sub_f32s(simd.splat_f32s(at.x), S::as_simd_f32s(&xs).0[vector]);
            let y = simd.sub_f32s(simd.splat_f32s(at.y), S::as_simd_f32s(&ys).0[vector]);
            let squared = simd.add_f32s(simd.mul_f32s(x, x), simd.mul_f32s(y, y));
            // Never zero, so an enemy's push on itself comes to nothing by itself.
            let distance = simd.sqrt_f32s(simd.add_f32s(squared, simd.splat_f32s(1e-12)));

            let radius = S::as_simd_f32s(&radii).0[vector];
            let reach = simd.add_f32s(simd.splat_f32s(bulk.radius), radius);
            let reach = simd.min_f32s(reach, simd.splat_f32s(REACH));
            let overlap = simd.max_f32s(simd.sub_f32s(reach, distance), zero);

            // The lighter of two gives way more.
            let weight = S::as_simd_f32s(&weights).0[vector];
            let both = simd.add_f32s(weight, simd.splat_f32s(bulk.weight));
            let force =
                simd.div_f32s(simd.mul_f32s(overlap, weight), simd.mul_f32s(both, distance));
            let is_used = simd.less_than_f32s(zero, S::as_simd_f32s(&to_come).0[vector]);
            let force = simd.select_f32s(is_used, force, zero);

            let behind = simd.add_f32s(
                simd.mul_f32s(x, simd.splat_f32s(self.facing.x)),
                simd.mul_f32s(y, simd.splat_f32s(self.facing.y)),
            );
            S::as_mut_simd_f32s(push_x).0[vector] = simd.mul_f32s(x, force);
            S::as_mut_simd_f32s(push_y).0[vector] = simd.mul_f32s(y, force);
            S::as_mut_simd_f32s(blocked).0[vector] =
                simd.mul_f32s(force, simd.min_f32s(behind, zero));
        }
        Jostle { push: Vec2::new(sum(push_x), sum(push_y)), blocked: -2.0 * sum(blocked) }
    }
}

/// In an order that no width of vector changes.
#[inline(always)]
fn sum(terms: &[f32; LANES]) -> f32 {
    let mut lanes = Vec4::ZERO;
    for &four in terms[..3 * MOST_A_ROW].as_chunks().0 {
        lanes += Vec4::from_array(four);
    }
    (lanes.x + lanes.y) + (lanes.z + lanes.w)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::sim::horde::bulk::Bulk;

    #[test]
    fn every_width_of_vector_gives_the_same_bits() {
        let mut rng = Pcg32::seed_from_u64(1);
        let mut pushed = 0;
        for _ in 0..2000 {
            let fields = [0.0..2.0, 0.0..2.0, 0.1..0.9, 0.1..9.0]
                .map(|range| (0..60).map(|_| rng.random_range(range.clone())).collect());
            let around = &Neighbourhood {
                own: Disc { at: Vec2::ONE, bulk: Bulk { radius: 0.4, weight: 1.5 } },
                facing: Vec2::from_angle(rng.random_range(0.0..6.3)),
                fields: &fields,
                firsts: [(); 3].map(|()| rng.random_range(0..40)),
                lengths: [(); 3].map(|()| rng.random_range(0..=MOST_A_ROW as u32)),
            };
            let bits = |it: Jostle| [it.push.x, it.push.y, it.blocked].map(f32::to_bits);
            let plain = around.with_simd(pulp::Scalar);
            assert_eq!(bits(around.with_simd(pulp::Scalar128b)), bits(plain));
            assert_eq!(bits(Arch::new().dispatch(around)), bits(plain));
            pushed += usize::from(plain.blocked > 0.0);
        }
        assert!(pushed > 1500);
    }
}
