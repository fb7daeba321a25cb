//! The way to the nearest of some heroes who move, from anywhere on a map that changes.
//!
//! Three answers, best first: a straight line where a hero is in sight, a small field around each
//! hero that is remade several times a second, and one field of the whole map, searched from all of
//! them at once and a little each tick.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{FlowField, Goal, SHUNNED, keep_searching};
use crate::{
    sim::{
        PerSeat, Seat,
        party::{Party, PartyMember},
    },
    spatial::{Grid, centre_of, tile_at},
    units::Ticks,
};

/// Tiles from a hero to the edge of their near field.
const NEAR: i32 = crate::content::rules::SIGHT as i32;
const NEAR_SIZE: u32 = 2 * NEAR as u32 + 1;
pub(super) const NEAR_EVERY: u32 = 12;

/// How much of a tile's view must be clear, out of 255, for it to count as in sight.
const IN_SIGHT: u8 = 220;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Pursuit {
    pub(in crate::sim) far: FlowField,
    /// For each hero who is not down.
    pub(in crate::sim) near: PerSeat<Option<NearField>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::sim) struct NearField {
    pub(in crate::sim) ways: FlowField,
    pub(in crate::sim) sight: Grid<u8>,
    /// Where the hero was when these were made.
    pub(in crate::sim) centre: IVec2,
}

impl Pursuit {
    pub(super) fn new(
        size: u32,
        party: &Party,
        cost_of: impl Fn(IVec2) -> Option<u16> + Copy,
    ) -> Self {
        let mut pursuit = Self { far: FlowField::new(size), near: PerSeat::default() };
        pursuit.follow(party, Ticks::ZERO, usize::MAX, cost_of);
        pursuit
    }

    pub(super) fn follow(
        &mut self,
        party: &Party,
        now: Ticks,
        budget: usize,
        cost_of: impl Fn(IVec2) -> Option<u16> + Copy,
    ) {
        keep_searching(&mut self.far, party.iter().map(goal_at), budget, cost_of);
        for (seat, near) in &mut self.near {
            // A tick apart, so that no tick remakes two.
            let is_due = now.0.wrapping_add(seat.index() as u32).is_multiple_of(NEAR_EVERY);
            match party.in_seat(seat) {
                Some(hero) if is_due || near.is_none() => {
                    near.get_or_insert_with(NearField::empty).look_around(goal_at(hero), cost_of);
                }
                Some(_) => {}
                None => *near = None,
            }
        }
    }

    /// Whether a hero can be reached from this tile.
    pub(crate) fn reaches(&self, tile: IVec2) -> bool {
        self.far.reaches(tile)
    }

    /// Whether nothing stands between this tile and that seat's hero, who is near.
    #[inline]
    pub(crate) fn is_in_sight(&self, seat: Seat, tile: IVec2) -> bool {
        self.near[seat].as_ref().is_some_and(|near| near.is_in_sight(tile))
    }

    /// The tiles from here to where the nearest hero lately was.
    pub(crate) fn route(&self, from: IVec2) -> impl Iterator<Item = IVec2> {
        self.far.route(from)
    }

    /// The seat at the end of that route.
    #[inline]
    pub(crate) fn leads_to(&self, from: IVec2) -> Option<Seat> {
        Seat::all().nth(self.far.goal_of(from)?.into())
    }

    /// The next tile on the way to that seat's hero, if they are near.
    pub(crate) fn step_towards(&self, seat: Seat, from: IVec2) -> Option<IVec2> {
        self.near[seat].as_ref()?.ways.next(from)
    }

    /// The hero who is the shortest way off.
    #[inline]
    pub(in crate::sim) fn nearest<'a>(&self, from: Vec2, party: &'a Party) -> &'a PartyMember {
        if let [only] = party.as_slice() {
            return only;
        }
        let tile = tile_at(from);
        let far = self.leads_to(tile).and_then(|seat| party.in_seat(seat));
        // Most of a large horde is out here, where one look is enough for any number of seats.
        if let Some(far) = far
            && !party.bounds.inflate(NEAR as f32).contains(from)
        {
            return far;
        }
        let near = party
            .iter()
            .filter_map(|hero| Some((self.near[hero.seat].as_ref()?.ways.cost(tile)?, hero)));

        // The far field may be old, so it only wins where a hero out of range could be the nearer.
        let could_beat = |hero: &PartyMember, cost| {
            self.near[hero.seat].as_ref().is_none_or(|near| !near.ways.reaches(tile))
                && FlowField::least_cost(tile, tile_at(hero.at)) < u32::from(cost)
        };
        match (near.min_by_key(|(cost, _)| *cost), far) {
            (Some((cost, _)), Some(far)) if could_beat(far, cost) => far,
            (Some((_, hero)), _) | (None, Some(hero)) => hero,
            (None, None) => party.nearest(from),
        }
    }

    /// The place to make for. `cuts_across` goes straight when it can, whatever the cost.
    #[inline(always)]
    pub(in crate::sim) fn waypoint(
        &self,
        from: Vec2,
        hero: &PartyMember,
        cuts_across: bool,
    ) -> Vec2 {
        let tile = tile_at(from);
        let waypoint = match &self.near[hero.seat] {
            Some(near) if cuts_across && near.is_in_sight(tile) => None,
            Some(near) if near.ways.reaches(tile) => near.ways.next(tile),
            _ => self.far.next(tile),
        };
        waypoint.map_or(hero.at, centre_of)
    }
}

fn goal_at(hero: &PartyMember) -> Goal {
    Goal { tile: tile_at(hero.at), number: hero.seat.index() as u8 }
}

impl NearField {
    fn empty() -> Self {
        Self {
            ways: FlowField::new(NEAR_SIZE),
            sight: Grid::filled(NEAR_SIZE, 0),
            centre: IVec2::ZERO,
        }
    }

    #[inline]
    fn is_in_sight(&self, tile: IVec2) -> bool {
        self.sight.get(tile - self.centre + NEAR).is_some_and(|&view| view >= IN_SIGHT)
    }

    fn look_around(&mut self, goal: Goal, cost_of: impl Fn(IVec2) -> Option<u16> + Copy) {
        let hero = goal.tile;
        self.centre = hero;
        self.ways.centre_on(hero);
        self.ways.aim_at([goal]);
        self.ways.search(usize::MAX, cost_of);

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
                None | Some(SHUNNED) => 0,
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
}
