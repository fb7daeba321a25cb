//! Keeping bodies out of trees and boulders, and on the map.

use bevy::prelude::*;

use super::{Footing, Land};
use crate::spatial::tile_at;

/// How near to a blocked tile any body may come. It is the same for all, so every way that
/// pathfinding finds is wide enough.
const CLEARANCE: f32 = 0.3;

/// Less than the clearance, so that no step ends inside a blocked tile.
const LONGEST_STEP: f32 = 0.25;

impl Land {
    /// Where a body ends that tries to go by `stride`. Nothing is in the way of one that `is_aloft`.
    #[inline(always)]
    pub(crate) fn travel(&self, from: Vec2, stride: Vec2, is_aloft: impl FnOnce() -> bool) -> Vec2 {
        let to = from + stride;
        let is_clear = stride.length_squared() < LONGEST_STEP * LONGEST_STEP
            && !self.is_by_obstacle(tile_at(to));
        if is_clear || is_aloft() { self.keep_inside(to) } else { self.slide(from, stride) }
    }

    /// Where a body ends that tries to go by `stride`, sliding along what is in its way.
    #[inline(never)]
    pub(crate) fn slide(&self, from: Vec2, stride: Vec2) -> Vec2 {
        if stride.length_squared() < LONGEST_STEP * LONGEST_STEP {
            return self.keep_inside(self.push_clear(from + stride));
        }
        let steps = (stride.length() / LONGEST_STEP) as u32 + 1;
        let step = stride / steps as f32;
        self.keep_inside((0..steps).fold(from, |at, _| self.push_clear(at + step)))
    }

    #[inline]
    pub(crate) fn keep_inside(&self, point: Vec2) -> Vec2 {
        // Not `f32::max`, which is slower. This too makes 0.5 of a NaN.
        let (least, most) = (Vec2::splat(0.5), Vec2::splat(self.size() as i32 as f32 - 0.5));
        let point = Vec2::select(point.cmpgt(least), point, least);
        Vec2::select(point.cmplt(most), point, most)
    }

    #[inline(always)]
    fn push_clear(&self, mut at: Vec2) -> Vec2 {
        let own = tile_at(at);
        let side =
            IVec2::select((at - own.as_vec2()).cmplt(Vec2::splat(0.5)), IVec2::NEG_ONE, IVec2::ONE);
        // The corner last, or a body would catch on the seams of a straight wall.
        for tile in [own + side * IVec2::X, own + side * IVec2::Y, own + side] {
            if self.footing(tile) == Footing::Blocked {
                let nearest = at.clamp(tile.as_vec2(), tile.as_vec2() + 1.0);
                if at.distance_squared(nearest) < CLEARANCE * CLEARANCE {
                    let outwards = (own - tile).as_vec2();
                    at = nearest + (at - nearest).normalize_or(outwards) * CLEARANCE;
                }
            }
        }
        at
    }
}
