//! Where a wave's springs open. A hero can be reached from each.

use bevy::prelude::*;
use rand::Rng;

use crate::{
    content::{
        Rules,
        rules::{Formation, Source, Wave},
    },
    sim::{
        geometry::{any_direction, fan},
        paths::Paths,
        terrain::Land,
    },
    spatial::{centre_of, tile_at},
};

/// Places that are tried for each scattered spring.
const TRIES: usize = 24;

pub(super) struct Surroundings<'a> {
    pub(super) hero: Vec2,
    pub(super) land: &'a Land,
    pub(super) paths: &'a Paths,
    pub(super) rules: &'a Rules,
}

impl Surroundings<'_> {
    /// At most one for each of the wave's springs, and at least one.
    pub(super) fn places_for(&self, wave: &Wave, rng: &mut impl Rng) -> Vec<Vec2> {
        // Deep in a wood nothing else may be open, and a boss must come all the same.
        let mut tries = (0..TRIES).map(|_| self.try_places(wave, rng));
        tries.find(|places| !places.is_empty()).unwrap_or_else(|| vec![self.hero])
    }

    fn try_places(&self, wave: &Wave, rng: &mut impl Rng) -> Vec<Vec2> {
        let way = any_direction(rng);
        let distance = self.rules.horde.farthest_inland;
        match wave.formation {
            _ if wave.source == Source::Summit => vec![centre_of(self.land.marks().summit)],
            Formation::Scattered => {
                (0..wave.springs).filter_map(|_| self.best_place(wave.source, rng)).collect()
            }
            Formation::Ring => fan(way, wave.springs, 360.0)
                .filter_map(|way| self.usable(way * distance))
                .collect(),
            Formation::Wall | Formation::Stampede => {
                let along = (0..wave.springs).map(|n| {
                    (n as f32 - (wave.springs - 1) as f32 / 2.0) * self.rules.spawning.wall_gap
                });
                along.filter_map(|along| self.usable(way * distance + way.perp() * along)).collect()
            }
        }
    }

    fn usable(&self, offset: Vec2) -> Option<Vec2> {
        let tile = tile_at(self.hero + offset);
        self.paths.to_hero.reaches(tile).then(|| centre_of(tile))
    }

    fn best_place(&self, source: Source, rng: &mut impl Rng) -> Option<Vec2> {
        let horde = &self.rules.horde;
        let land = self.land;
        let mut places = |farthest: f32| -> Vec<Vec2> {
            let place = |_| {
                self.usable(any_direction(rng) * horde.nearest_spring.lerp(farthest, rng.random()))
            };
            (0..TRIES).filter_map(place).collect()
        };
        if source == Source::Ground {
            let fuel_on_the_way = |from: &Vec2| {
                let tiles = (0..8).map(|eighth| tile_at(from.lerp(self.hero, eighth as f32 / 8.0)));
                tiles
                    .filter(|&tile| {
                        land.fuel(tile, self.rules).is_some() && land[tile].prop.is_none()
                    })
                    .count()
            };
            return places(horde.farthest_inland).into_iter().max_by_key(fuel_on_the_way);
        }
        let at_sea =
            places(horde.farthest_at_sea).into_iter().find(|&at| land.footing_at(at).is_water());
        at_sea.or_else(|| places(horde.farthest_inland).pop())
    }
}
