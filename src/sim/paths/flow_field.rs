//! Dijkstra's search from some goals outwards, which can be paused after any tile.
//!
//! A new search writes over the old directions as it goes. That is safe: a tile that the new
//! search has reached points only to others that it has reached, and any other tile leads either
//! to one of those or to an old goal. So the field is usable at every moment.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::spatial::{AROUND, Grid};

/// The cost of a step along an edge and across a corner: near enough 1 to √2.
const STEP_COSTS: [u16; 2] = [5, 7];

/// More than the dearest step, so that costs in the frontier never share a bucket.
const BUCKETS: usize = 128;

/// The most that a tile may cost, as a multiple of open ground.
const DEAREST: u16 = 16;
/// As dear as that, and nobody goes straight across it either.
pub(super) const SHUNNED: u16 = DEAREST + 1;

const UNREACHED: u8 = 8;
const GOAL: u8 = 9;
/// Of a byte of `toward`.
const WAY_BITS: u8 = 4;
const WAY_MASK: u8 = (1 << WAY_BITS) - 1;

#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) tile: IVec2,
    /// Below 16. Each tile keeps that of the goal which it leads to.
    pub(super) number: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct FlowField {
    /// The map tile at the field's lower left corner.
    pub(in crate::sim) origin: IVec2,
    /// In the low bits, an index into [`AROUND`] or one of the two marks. Above them, the goal's number.
    pub(in crate::sim) toward: Grid<u8>,
    pub(in crate::sim) cost: Grid<u16>,
    /// Tiles to visit, by their cost modulo [`BUCKETS`].
    pub(in crate::sim) frontier: Vec<Vec<IVec2>>,
    pub(in crate::sim) waiting: usize,
    /// The cost of the tiles being visited now.
    pub(in crate::sim) front: u16,
}

impl FlowField {
    pub(super) fn new(size: u32) -> Self {
        Self {
            origin: IVec2::ZERO,
            toward: Grid::filled(size, UNREACHED),
            cost: Grid::filled(size, u16::MAX),
            frontier: vec![Vec::new(); BUCKETS],
            waiting: 0,
            front: 0,
        }
    }

    /// Moves the field so that `centre` is in its middle, and forgets every direction.
    pub(super) fn centre_on(&mut self, centre: IVec2) {
        self.origin = centre - self.toward.size() as i32 / 2;
        self.toward.fill(UNREACHED);
    }

    /// Starts a new search. The goals must be on the field.
    pub(super) fn aim_at(&mut self, goals: impl IntoIterator<Item = Goal>) {
        self.cost.fill(u16::MAX);
        self.frontier.iter_mut().for_each(Vec::clear);
        for goal in goals {
            let tile = goal.tile - self.origin;
            self.cost[tile] = 0;
            self.toward[tile] = GOAL | goal.number << WAY_BITS;
            self.frontier[0].push(tile);
        }
        self.waiting = self.frontier[0].len();
        self.front = 0;
    }

    pub(super) fn is_finished(&self) -> bool {
        self.waiting == 0
    }

    /// Visits up to `budget` tiles. `cost_of` is `None` for a tile that cannot be entered.
    pub(super) fn search(&mut self, budget: usize, cost_of: impl Fn(IVec2) -> Option<u16>) {
        for _ in 0..budget {
            let Some(tile) = self.pop_nearest() else { return };
            if self.cost[tile] != self.front {
                continue; // It was reached more cheaply after it was queued.
            }
            let goal = self.toward[tile] & !WAY_MASK;
            // Most neighbours are already as cheap as they could get from here. The rest get a bit each.
            let known = self.cost.around(tile, 0);
            let is_dearer =
                |way: usize| known[way] > self.front.saturating_add(STEP_COSTS[way % 2]);
            let mut ways =
                (0..AROUND.len()).fold(0, |ways, way| ways | u8::from(is_dearer(way)) << way);
            while ways != 0 {
                let way = ways.trailing_zeros() as usize;
                ways &= ways - 1;
                let (step, least, known) = (AROUND[way], STEP_COSTS[way % 2], known[way]);
                let next = tile + step;
                let is_open = |side: IVec2| {
                    cost_of(self.origin + tile + step * side).is_some_and(|cost| cost != SHUNNED)
                };
                let Some(dearness) = cost_of(self.origin + next) else { continue };
                let cost = self.front.saturating_add(dearness.min(DEAREST) * least);
                // A diagonal step may not cut a corner, of a prop or of shunned ground.
                if cost < known
                    && (way.is_multiple_of(2) || (is_open(IVec2::X) && is_open(IVec2::Y)))
                {
                    self.cost[next] = cost;
                    self.toward[next] = ((way as u8 + 4) % 8) | goal;
                    self.frontier[usize::from(cost) % BUCKETS].push(next);
                    self.waiting += 1;
                }
            }
        }
    }

    #[inline]
    fn pop_nearest(&mut self) -> Option<IVec2> {
        self.waiting = self.waiting.checked_sub(1)?;
        loop {
            match self.frontier[usize::from(self.front) % BUCKETS].pop() {
                Some(tile) => return Some(tile),
                None => self.front += 1,
            }
        }
    }

    /// Whether a way is known from this tile.
    pub(crate) fn reaches(&self, tile: IVec2) -> bool {
        self.toward.get(tile - self.origin).is_some_and(|&way| way != UNREACHED)
    }

    /// The number of the goal that the way from this tile leads to.
    #[inline]
    pub(super) fn goal_of(&self, tile: IVec2) -> Option<u8> {
        let way = self.toward.get(tile - self.origin).filter(|&&way| way != UNREACHED)?;
        Some(way >> WAY_BITS)
    }

    /// Of the way from this tile, once the current search has found it.
    #[inline]
    pub(super) fn cost(&self, tile: IVec2) -> Option<u16> {
        self.cost.get(tile - self.origin).copied().filter(|&cost| cost != u16::MAX)
    }

    /// Of the way between two tiles, if all of it were over the cheapest ground.
    #[inline]
    pub(super) fn least_cost(from: IVec2, to: IVec2) -> u32 {
        let [along, across] = STEP_COSTS.map(u32::from);
        let span = (to - from).abs().as_uvec2();
        along * span.max_element() + (across - along) * span.min_element()
    }

    /// The tile to go to next. `None` at the goal, and where no way is known.
    #[inline]
    pub(crate) fn next(&self, tile: IVec2) -> Option<IVec2> {
        let way = *self.toward.get(tile - self.origin)?;
        AROUND.get(usize::from(way & WAY_MASK)).map(|&step| tile + step)
    }

    /// The tiles from here to the goal, without this one.
    pub(crate) fn route(&self, from: IVec2) -> impl Iterator<Item = IVec2> {
        std::iter::successors(self.next(from), |&tile| self.next(tile))
            .take(self.toward.cells().len())
    }
}
