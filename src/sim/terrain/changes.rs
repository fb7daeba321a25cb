//! Ground that changes: the tiles that are about to turn into something else, and when.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cover, Land};
use crate::{
    content::{
        Id, Rules,
        rules::{Cause, Terrain},
    },
    sim::Seat,
    spatial::EDGES,
    units::Ticks,
};

/// A wait is up to this share shorter, so that neighbours do not change in step.
const UNEVENNESS: f32 = 0.1;

/// At most one for each tile.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(in crate::sim) struct Changes {
    soonest_first: BTreeSet<(Ticks, [i32; 2])>,
    pending: BTreeMap<[i32; 2], Pending>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::sim) struct Pending {
    due: Ticks,
    pub(in crate::sim) from: Id<Terrain>,
    pub(in crate::sim) cause: Cause,
    /// Whose doing it is.
    pub(in crate::sim) seat: Option<Seat>,
    /// What `from` was laid on.
    pub(in crate::sim) was: Option<Id<Terrain>>,
}

/// From 0 to 1. It draws on no stream, so ground that changes does not change how fire spreads.
fn luck(tile: IVec2, now: Ticks) -> f32 {
    let bytes = [tile.x as u32, tile.y as u32, now.0].map(u32::to_le_bytes);
    f32::from(xxhash_rust::xxh3::xxh3_64(bytes.as_flattened()) as u16) / f32::from(u16::MAX)
}

impl Changes {
    /// Of a new island. Land that changes with time is at any point of its wait.
    pub(super) fn new(land: &Land, rules: &Rules) -> Self {
        let mut changes = Self::default();
        for tile in land.tiles().tiles() {
            let from = land[tile].terrain;
            if let Some(change) = rules.terrains[from]
                .turns
                .by(Cause::Time)
                .filter(|_| !rules.terrains[from].is_water())
            {
                let due = Ticks((change.after.0 as f32 * luck(tile, Ticks::ZERO)) as u32);
                changes.add(tile, Pending { due, from, cause: Cause::Time, seat: None, was: None });
            }
            changes.meet_water(tile, None, Ticks::ZERO, land, rules);
        }
        changes
    }

    /// Starts the change that `cause` makes to this tile, if it makes one.
    #[inline]
    pub(in crate::sim) fn touch(
        &mut self,
        tile: IVec2,
        cause: Cause,
        seat: Option<Seat>,
        now: Ticks,
        land: &Land,
        rules: &Rules,
    ) {
        if !land.tiles().contains(tile) {
            return;
        }
        // Time goes on under water too.
        let has_own_time =
            cause == Cause::Time && rules.terrains[land[tile].terrain].turns.by(cause).is_some();
        let from = if has_own_time { land[tile].terrain } else { land.surface(tile) };
        if let Some(change) = rules.terrains[from].turns.by(cause) {
            let wait = change.after.0 as f32 * (1.0 - UNEVENNESS * luck(tile, now));
            self.add(tile, Pending { due: now + Ticks(wait as u32), from, cause, seat, was: None });
        }
    }

    /// Of two, the sooner holds.
    fn add(&mut self, tile: IVec2, new: Pending) {
        if self.pending.get(&tile.to_array()).is_none_or(|old| new.due < old.due) {
            let was = self.cancel(tile).and_then(|old| old.was);
            self.soonest_first.insert((new.due, tile.into()));
            self.pending.insert(tile.into(), Pending { was, ..new });
        }
    }

    fn cancel(&mut self, tile: IVec2) -> Option<Pending> {
        let old = self.pending.remove(&tile.to_array())?;
        self.soonest_first.remove(&(old.due, tile.into()));
        Some(old)
    }

    pub(in crate::sim) fn take_due(&mut self, now: Ticks) -> Option<(IVec2, Pending)> {
        let tile = IVec2::from(self.soonest_first.first().filter(|first| first.0 <= now)?.1);
        Some((tile, self.cancel(tile)?))
    }

    /// Gives a tile this terrain, or the one of its height, and starts what follows from that.
    pub(in crate::sim) fn lay(
        &mut self,
        tile: IVec2,
        terrain: Option<Id<Terrain>>,
        seat: Option<Seat>,
        now: Ticks,
        land: &mut Land,
        rules: &Rules,
    ) {
        let is_possible =
            |&it: &Id<Terrain>| !rules.terrains[it].is_water() || land.is_below_water(tile);
        let terrain = terrain.filter(is_possible).unwrap_or(land.original(tile));
        let new = &rules.terrains[terrain];
        let is_swept = new.shunned || (land.is_below_water(tile) && !new.floats);
        let before = land[tile].terrain;
        land.edit(tile, |it| {
            it.terrain = terrain;
            if is_swept {
                (it.prop, it.oiled, it.cover) = (None, false, Cover::Whole);
            }
        });
        // What is itself passing is not gone back to: two such terrains would take turns for ever.
        let is_covering = before == terrain || rules.terrains[before].is_passing();
        let was = self.cancel(tile).filter(|_| is_covering).map_or(Some(before), |old| old.was);
        self.touch(tile, Cause::Time, seat, now, land, rules);
        self.meet_water(tile, seat, now, land, rules);
        self.pending.entry(tile.into()).and_modify(|new| new.was = was);
    }

    fn meet_water(
        &mut self,
        tile: IVec2,
        seat: Option<Seat>,
        now: Ticks,
        land: &Land,
        rules: &Rules,
    ) {
        let heeds_water = rules.terrains[land[tile].terrain].turns.by(Cause::Water).is_some();
        if heeds_water
            && (land.is_below_water(tile)
                || EDGES.iter().any(|&step| land.footing(tile + step).is_water()))
        {
            self.touch(tile, Cause::Water, seat, now, land, rules);
        }
    }
}
