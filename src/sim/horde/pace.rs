//! Who steers in this tick. In a large horde, those far from the heroes and those in a pile take turns.

use bevy::prelude::*;

use crate::{
    content::Rules,
    sim::party::Party,
    spatial::{NeighbourGrid, STRIP, tile_at},
    units::Ticks,
};

/// A smaller one fits the cache in any order, and can all steer in every tick. No standard run has so many.
pub(in crate::sim) const LARGE_HORDE: usize = 8000;
/// Those who take turns steer on one tick in this many.
pub(super) const STEERS_EVERY: u32 = 4;
/// Far enemies take their turns in stripes of so many rows of tiles, so that the spacing of one tick
/// reads only a part of the horde. A power of two.
const STRIPE: i32 = 4 * STRIP;
/// With more than this in a row of three cells, nobody could tell one from another.
const PILE: usize = 100;
/// In a pile, so many rows of the table take their turn together.
const PILE_TURN: usize = 64;

/// How an enemy moves in this tick.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pace {
    /// It is near a hero, or the horde is small.
    Always,
    /// It steers now, and that must do for [`STEERS_EVERY`] ticks.
    Rarely,
    /// It repeats its last stride.
    Coasting,
}

#[derive(Default)]
pub(super) struct Paces {
    is_large: bool,
    heroes: Vec<Vec2>,
    /// Within this of a hero, an enemy is near.
    radius: f32,
    /// Round all that is near.
    near: Rect,
    now: Ticks,
}

impl Paces {
    pub(super) fn new(enemies: usize, party: &Party, now: Ticks, rules: &Rules) -> Self {
        let radius = rules.horde.steers_rarely_beyond;
        Self {
            is_large: enemies >= LARGE_HORDE,
            heroes: party.iter().map(|hero| hero.at).collect(),
            radius,
            near: party.bounds.inflate(radius),
            now,
        }
    }

    /// Of the enemy in this row, who was at this place when the grid was built.
    #[inline(always)]
    pub(super) fn of(&self, at: Vec2, row: usize, grid: &NeighbourGrid) -> Pace {
        let is_near = |hero: &Vec2| at.distance_squared(*hero) <= self.radius * self.radius;
        let has_turn = if !self.is_large {
            return Pace::Always;
        } else if !self.near.contains(at) || !self.heroes.iter().any(is_near) {
            self.has_stripe_turn(tile_at(at).y)
        } else if grid.block(at)[1].len() > PILE {
            self.has_turn((row / PILE_TURN) as u32)
        } else {
            return Pace::Always;
        };
        if has_turn { Pace::Rarely } else { Pace::Coasting }
    }

    /// Whether anyone may steer in the strip that begins at this row of tiles, or in one beside it.
    pub(super) fn needs_discs(&self, y: i32) -> bool {
        let (below, above) = (y - STRIP, y + 2 * STRIP - 1);
        let near_heroes = below as f32 - self.radius..=(above + 1) as f32 + self.radius;
        !self.is_large
            || self.has_stripe_turn(below)
            || self.has_stripe_turn(above)
            || self.heroes.iter().any(|hero| near_heroes.contains(&hero.y))
    }

    #[inline]
    fn has_stripe_turn(&self, y: i32) -> bool {
        self.has_turn((y >> STRIPE.ilog2()) as u32)
    }

    #[inline]
    fn has_turn(&self, group: u32) -> bool {
        group.wrapping_add(self.now.0).is_multiple_of(STEERS_EVERY)
    }
}
