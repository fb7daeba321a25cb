//! Changes to the ground that are not fire: it is washed, grown, charred, replaced or planted.

use bevy::prelude::*;
use rand::seq::SliceRandom;

use super::{Ash, Igniter, roughly};
use crate::{
    content::{
        Id, Rules,
        rules::{Prop, Terrain},
    },
    sim::{
        party::Party,
        terrain::{Cover, Footing, Tile},
    },
    spatial::{AROUND, centre_of, tiles_within},
    units::Ticks,
};

/// Nothing is planted this near to a hero or to the summit.
const ELBOW_ROOM: f32 = 1.5;

impl Igniter<'_> {
    /// Changes those of the tiles that are dry, open and not alight.
    pub(super) fn tend(&mut self, at: Vec2, radius: f32, change: impl Fn(Tile) -> Tile) {
        for tile in tiles_within(at, radius) {
            if self.is_open(tile) && change(self.land[tile]) != self.land[tile] {
                self.land.edit(tile, |tile| *tile = change(*tile));
            }
        }
    }

    /// On open ground, and below the water line only if the terrain floats. A tile that has it already begins its
    /// time anew.
    pub(super) fn lay(
        &mut self,
        at: Vec2,
        radius: f32,
        terrain: Id<Terrain>,
        now: Ticks,
        rules: &Rules,
    ) {
        let record = &rules.terrains[terrain];
        for tile in tiles_within(at, radius) {
            let is_water = self.land.tiles().contains(tile) && self.land.footing(tile).is_water();
            if (is_water || self.is_open(tile))
                && (record.floats || !self.land.is_below_water(tile))
            {
                if !record.is_passing() {
                    self.land.edit(tile, |tile| tile.cover = Cover::Whole);
                }
                self.changes.lay(tile, Some(terrain), None, now, &mut self.land, rules);
            }
        }
    }

    pub(super) fn char(&mut self, at: Vec2, radius: f32, ash: &mut Ash, now: Ticks, rules: &Rules) {
        self.tend(at, radius, |tile| Tile { cover: Cover::Ash, scorched: true, ..tile });
        for tile in tiles_within(at, radius) {
            if self.is_open(tile) {
                ash.add(tile, now + roughly(rules.fire.regrowth, &mut self.rng, rules));
            }
        }
    }

    /// Each stands alone, with open ground all round it, so no way is ever closed.
    pub(super) fn plant(
        &mut self,
        at: Vec2,
        radius: f32,
        prop: Id<Prop>,
        count: u32,
        party: &Party,
    ) {
        let mut tiles = Vec::from_iter(tiles_within(at, radius));
        tiles.shuffle(&mut self.rng.0);
        let summit = centre_of(self.land.marks().summit);
        let mut left = count;
        for tile in tiles {
            let mut kept_clear = party.iter().map(|hero| hero.at).chain([summit]);
            let has_room =
                AROUND.iter().all(|&step| self.land.footing(tile + step) != Footing::Blocked)
                    && kept_clear.all(|place| place.distance(centre_of(tile)) > ELBOW_ROOM);
            if left > 0 && self.is_open(tile) && has_room {
                left -= 1;
                self.land.plant(tile, prop);
            }
        }
    }

    pub(super) fn is_open(&self, tile: IVec2) -> bool {
        self.land.is_firm(tile) && self.land[tile].cover != Cover::Burning
    }
}
