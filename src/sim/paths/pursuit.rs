//! The way to a hero who moves, from anywhere on a map that changes.
//!
//! Three answers, best first: a straight line where the hero is in sight, a small field around the
//! hero that is remade several times a second, and a field of the whole map that is searched a
//! little each tick.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{FlowField, keep_searching};
use crate::{
    spatial::{Grid, centre_of, tile_at},
    units::Ticks,
};

/// Tiles from the hero to the edge of the near field.
const NEAR: i32 = 24;
const NEAR_SIZE: u32 = 2 * NEAR as u32 + 1;
pub(super) const NEAR_EVERY: u32 = 12;

/// How much of a tile's view must be clear, out of 255, for it to count as in sight.
const IN_SIGHT: u8 = 220;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Pursuit {
    far: FlowField,
    near: FlowField,
    sight: Grid<u8>,
    /// Where the hero was when `near` and `sight` were made.
    centre: IVec2,
}

impl Pursuit {
    pub(super) fn new(
        size: u32,
        hero: IVec2,
        cost_of: impl Fn(IVec2) -> Option<u16> + Copy,
    ) -> Self {
        let mut far = FlowField::new(size);
        far.aim_at(hero);
        far.search(usize::MAX, cost_of);
        let near = FlowField::new(NEAR_SIZE);
        let sight = Grid::filled(NEAR_SIZE, 0);
        let mut pursuit = Self { far, near, sight, centre: hero };
        pursuit.look_around(hero, cost_of);
        pursuit
    }

    pub(super) fn follow(
        &mut self,
        hero: IVec2,
        now: Ticks,
        budget: usize,
        cost_of: impl Fn(IVec2) -> Option<u16> + Copy,
    ) {
        keep_searching(&mut self.far, hero, budget, cost_of);
        if now.0.is_multiple_of(NEAR_EVERY) {
            self.look_around(hero, cost_of);
        }
    }

    fn look_around(&mut self, hero: IVec2, cost_of: impl Fn(IVec2) -> Option<u16> + Copy) {
        self.centre = hero;
        self.near.centre_on(hero);
        self.near.aim_at(hero);
        self.near.search(usize::MAX, cost_of);

        // A tile sees as well as the two between it and the hero, weighted by where the line runs.
        let outwards = || (0..=NEAR).chain((-NEAR..0).rev());
        for offset in outwards().flat_map(|y| outwards().map(move |x| IVec2::new(x, y))) {
            let size = offset.abs();
            let back = -offset.signum();
            let straight = if size.x > size.y { back * IVec2::X } else { back * IVec2::Y };
            let seen = |step: IVec2| i32::from(self.sight[offset + step + NEAR]);
            let long = size.max_element();
            let short = size.min_element();
            self.sight[offset + NEAR] = match cost_of(hero + offset) {
                _ if long == 0 => u8::MAX,
                None => 0,
                // Not through the crack between two props that meet at a corner.
                Some(_)
                    if short > 0
                        && (cost_of(hero + offset + back * IVec2::X).is_none()
                            || cost_of(hero + offset + back * IVec2::Y).is_none()) =>
                {
                    0
                }
                Some(_) => ((seen(straight) * (long - short) + seen(back) * short) / long) as u8,
            };
        }
    }

    /// Whether the hero can be reached from this tile.
    pub(crate) fn reaches(&self, tile: IVec2) -> bool {
        self.far.reaches(tile)
    }

    /// Whether nothing stands between this tile and the hero, who is near.
    #[inline]
    pub(crate) fn is_in_sight(&self, tile: IVec2) -> bool {
        self.sight.get(tile - self.centre + NEAR).is_some_and(|&view| view >= IN_SIGHT)
    }

    /// The tiles from here to where the hero lately was.
    pub(crate) fn route(&self, from: IVec2) -> impl Iterator<Item = IVec2> {
        self.far.route(from)
    }

    /// The unit vector to move along. `cuts_across` goes straight when it can, whatever the cost.
    #[inline(always)]
    pub(crate) fn heading(&self, from: Vec2, hero: Vec2, cuts_across: bool) -> Vec2 {
        let tile = tile_at(from);
        let waypoint = if self.is_in_sight(tile) && cuts_across {
            None
        } else if self.near.reaches(tile) {
            self.near.next(tile)
        } else {
            self.far.next(tile)
        };
        (waypoint.map_or(hero, centre_of) - from).normalize_or_zero()
    }
}
