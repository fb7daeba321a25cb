//! How hard an enemy is pushed by those that it overlaps.
//!
//! Its neighbours are weighed all at once, with no branch, in the widest vectors that the processor has. Each
//! operation is exactly rounded and the sums have a fixed order, so every processor gets the same bits.

use bevy::prelude::*;
use prefetch_index::prefetch_index;
use pulp::{Arch, Simd, WithSimd};

use super::{
    CrowdIndex,
    discs::{Disc, SPARE, luck},
    pace::Pace,
};
use crate::units::Ticks;

/// Enemies farther apart than this push each other only in `giants`. It is the size of the grid's cells.
pub(crate) const REACH: f32 = 1.0;
/// Of a fuller row of three cells, a different part is taken each tick.
const MOST_A_ROW: usize = 12;
/// For three such rows, in whole vectors of eight.
const LANES: usize = 2 * MOST_A_ROW + SPARE;
/// Most have no more than this in any row, and need fewer vectors.
const FEW_A_ROW: usize = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Jostle {
    pub(super) push: Vec2,
    /// How deeply the enemy presses into those ahead of it, in tiles.
    pub(super) blocked: f32,
}

/// An enemy that steers in this tick.
pub(super) struct Steerer {
    pub(super) row: usize,
    pub(super) pace: Pace,
    pub(super) at: Vec2,
    pub(super) facing: Vec2,
    /// What is to be found.
    pub(super) jostle: Jostle,
}

/// Sets the jostle of each.
pub(super) fn jostle_all(steerers: &mut [Steerer], crowd: &CrowdIndex, stiffness: f32, now: Ticks) {
    Arch::new().dispatch(Jostling { steerers, crowd, stiffness, now });
}

struct Jostling<'a> {
    steerers: &'a mut [Steerer],
    crowd: &'a CrowdIndex,
    stiffness: f32,
    now: Ticks,
}

/// One enemy, and three runs of discs round it.
struct Neighbourhood {
    own: Disc,
    facing: Vec2,
    firsts: [usize; 3],
    lengths: [u32; 3],
}

impl WithSimd for Jostling<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let CrowdIndex { discs, grid, .. } = self.crowd;
        let fields = discs.fields();
        // Short loops, each over all of them, let the processor wait for many at once.
        let mut owns = Vec::with_capacity(self.steerers.len());
        for steerer in &*self.steerers {
            let (slot, stretch) = discs.find(steerer.row, steerer.at);
            owns.push((discs.get(slot, stretch), luck(slot, self.now), stretch.skipped));
        }
        let mut all = Vec::with_capacity(owns.len());
        // The indices of those with few neighbours from the front, and of the others from the back.
        let mut order = vec![0; self.steerers.len()];
        let (mut few, mut many) = (0, order.len());
        for (index, (own, turn, skipped)) in owns.into_iter().enumerate() {
            let (mut firsts, mut lengths) = ([0; 3], [0; 3]);
            for (index, run) in grid.block(own.at).into_iter().enumerate() {
                let length = run.end - run.start;
                let spare = length.saturating_sub(MOST_A_ROW) as u64;
                firsts[index] =
                    run.start - skipped + (((spare + 1) * u64::from(turn)) >> 32) as usize;
                lengths[index] = length.min(MOST_A_ROW) as u32;
            }
            // Rows come from the bottom up, so it is the run above that has not been read yet.
            for field in fields {
                prefetch_index(field, firsts[2] + 2 * SPARE);
            }
            all.push(Neighbourhood { own, facing: self.steerers[index].facing, firsts, lengths });
            let has_few = lengths[0].max(lengths[1]).max(lengths[2]) <= FEW_A_ROW as u32;
            (order[few], order[many - 1]) = (index, index);
            (few, many) = (few + usize::from(has_few), many - usize::from(!has_few));
        }
        let mut sums = vec![[Vec4::ZERO; 3]; all.len()];
        for &index in &order[..few] {
            sums[index] = all[index].weigh::<FEW_A_ROW, { 3 * FEW_A_ROW }, S>(fields, simd);
        }
        for &index in &order[few..] {
            sums[index] = all[index].weigh::<MOST_A_ROW, LANES, S>(fields, simd);
        }
        for (steerer, sums) in self.steerers.iter_mut().zip(sums) {
            // In an order that no width of vector changes.
            let total = |it: Vec4| (it.x + it.y) + (it.z + it.w);
            let [x, y, behind] = [total(sums[0]), total(sums[1]), total(sums[2])];
            steerer.jostle =
                Jostle { push: Vec2::new(x, y) * self.stiffness, blocked: -2.0 * behind };
        }
    }
}

impl Neighbourhood {
    /// `RUN` of each run, and then more of the last to fill the vectors.
    #[inline(always)]
    fn lanes<const RUN: usize, const ALL: usize>(&self, field: &[f32]) -> [f32; ALL] {
        let mut lanes = [0.0; ALL];
        lanes[..RUN].copy_from_slice(&field[self.firsts[0]..][..RUN]);
        lanes[RUN..][..RUN].copy_from_slice(&field[self.firsts[1]..][..RUN]);
        lanes[2 * RUN..].copy_from_slice(&field[self.firsts[2]..][..ALL - 2 * RUN]);
        lanes
    }

    /// Four partial sums each of the push along x and y, and of how much of it comes from behind. Working on
    /// lanes past the end of a run, and dropping the result, is quicker than a branch that cannot be foreseen.
    #[inline(always)]
    fn weigh<const RUN: usize, const ALL: usize, S: Simd>(
        &self,
        [x, y, radius, weight]: [&[f32]; 4],
        simd: S,
    ) -> [Vec4; 3] {
        let (xs, ys) = (self.lanes::<RUN, ALL>(x), self.lanes::<RUN, ALL>(y));
        let (radii, weights) = (self.lanes::<RUN, ALL>(radius), self.lanes::<RUN, ALL>(weight));
        // Above zero in the lanes that are in use.
        let mut to_come = [0.0; ALL];
        for (lane, to_come) in to_come.iter_mut().enumerate() {
            let run = (lane / RUN).min(2);
            *to_come = self.lengths[run] as i32 as f32 - (lane - run * RUN) as f32;
        }

        let mut terms = [[0.0; ALL]; 3];
        let [push_x, push_y, blocked] = &mut terms;
        let Disc { at, bulk } = self.own;
        let zero = simd.splat_f32s(0.0);
        for vector in 0..ALL / S::F32_LANES {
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
        [sum(&push_x[..3 * RUN]), sum(&push_y[..3 * RUN]), sum(&blocked[..3 * RUN])]
    }
}

#[inline(always)]
fn sum(terms: &[f32]) -> Vec4 {
    let mut lanes = Vec4::ZERO;
    for &four in terms.as_chunks().0 {
        lanes += Vec4::from_array(four);
    }
    lanes
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::sim::horde::bulk::Bulk;

    struct Weighing<'a>(&'a Neighbourhood, [&'a [f32]; 4]);

    impl WithSimd for Weighing<'_> {
        type Output = [Vec4; 3];

        #[inline(always)]
        fn with_simd<S: Simd>(self, simd: S) -> [Vec4; 3] {
            if self.0.lengths.iter().all(|&length| length <= FEW_A_ROW as u32) {
                self.0.weigh::<FEW_A_ROW, { 3 * FEW_A_ROW }, S>(self.1, simd)
            } else {
                self.0.weigh::<MOST_A_ROW, LANES, S>(self.1, simd)
            }
        }
    }

    #[test]
    fn every_width_of_vector_gives_the_same_bits() {
        let mut rng = Pcg32::seed_from_u64(1);
        let mut pushed = 0;
        for _ in 0..2000 {
            let fields: [Vec<f32>; 4] = [0.0..2.0, 0.0..2.0, 0.1..0.9, 0.1..9.0]
                .map(|range| (0..60).map(|_| rng.random_range(range.clone())).collect());
            let around = &Neighbourhood {
                own: Disc { at: Vec2::ONE, bulk: Bulk { radius: 0.4, weight: 1.5 } },
                facing: Vec2::from_angle(rng.random_range(0.0..6.3)),
                firsts: [(); 3].map(|()| rng.random_range(0..40)),
                lengths: [(); 3].map(|()| rng.random_range(0..=MOST_A_ROW as u32)),
            };
            let bits = |sums: [Vec4; 3]| sums.map(|it| it.to_array().map(f32::to_bits));
            let weighing = || Weighing(around, fields.each_ref().map(Vec::as_slice));
            let plain = around.weigh::<MOST_A_ROW, LANES, _>(weighing().1, pulp::Scalar);
            assert_eq!(bits(weighing().with_simd(pulp::Scalar128b)), bits(plain));
            assert_eq!(bits(Arch::new().dispatch(weighing())), bits(plain));
            pushed += usize::from(plain[2].element_sum() < 0.0);
        }
        assert!(pushed > 1500);
    }
}
