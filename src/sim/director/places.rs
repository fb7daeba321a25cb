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
/// Places that are tried for each spring of a formation, besides its own.
const SHIFTS: u32 = 4;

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
        match wave.formation {
            _ if wave.source == Source::Summit => vec![centre_of(self.land.marks().summit)],
            Formation::Scattered => {
                (0..wave.springs).filter_map(|_| self.best_place(wave.source, rng)).collect()
            }
            _ => {
                let tries = self.rules.spawning.formation_tries;
                let shapes = (0..tries).map(|turn| {
                    self.form_up(wave, if turn == 0 { way } else { any_direction(rng) })
                });
                let merit = |places: &Vec<Vec2>| {
                    places.iter().map(|&at| 1 + self.merit(wave.source, at)).sum::<usize>()
                };
                shapes.max_by_key(merit).unwrap_or_default()
            }
        }
    }

    /// A ring that begins this way from the hero, or a wall that lies this way.
    fn form_up(&self, wave: &Wave, way: Vec2) -> Vec<Vec2> {
        let distance = self.rules.horde.farthest_inland;
        let offsets: Vec<Vec2> = if wave.formation == Formation::Ring {
            fan(way, wave.springs, 360.0).map(|way| way * distance).collect()
        } else {
            let along = |n: u32| {
                (n as f32 - (wave.springs - 1) as f32 / 2.0) * self.rules.spawning.wall_gap
            };
            (0..wave.springs).map(|n| way * distance + way.perp() * along(n)).collect()
        };
        offsets.into_iter().filter_map(|offset| self.shifted(offset, wave.source)).collect()
    }

    /// Out to sea, or in to dry land, if that is what the source asks for and it is not far.
    fn shifted(&self, offset: Vec2, source: Source) -> Option<Vec2> {
        if self.rules.spawning.formation_tries == 1 {
            return self.usable(offset);
        }
        let horde = &self.rules.horde;
        let is_dry = source == Source::Ground;
        let limit = offset.normalize_or_zero()
            * if is_dry { horde.nearest_spring } else { horde.farthest_at_sea };
        let mut places = (0..=SHIFTS)
            .filter_map(|step| self.usable(offset.lerp(limit, step as f32 / SHIFTS as f32)));
        let own = places.clone().next();
        places
            .find(
                |&at| {
                    if is_dry { !self.land.footing_at(at).is_water() } else { self.is_at_sea(at) }
                },
            )
            .or(own.filter(|_| !is_dry))
    }

    /// From 0 to 8.
    fn merit(&self, source: Source, at: Vec2) -> usize {
        if source != Source::Ground {
            return 8 * usize::from(self.is_at_sea(at));
        }
        let tiles = (0..8).map(|eighth| tile_at(at.lerp(self.hero, eighth as f32 / 8.0)));
        tiles
            .filter(|&tile| {
                self.land.fuel(tile, self.rules).is_some() && self.land[tile].prop.is_none()
            })
            .count()
    }

    /// On the water, or on its ice.
    fn is_at_sea(&self, at: Vec2) -> bool {
        self.land.is_below_water(tile_at(at))
    }

    fn usable(&self, offset: Vec2) -> Option<Vec2> {
        let tile = tile_at(self.hero + offset);
        (self.paths.to_hero.reaches(tile) && !self.land.is_shunned(tile)).then(|| centre_of(tile))
    }

    fn best_place(&self, source: Source, rng: &mut impl Rng) -> Option<Vec2> {
        let horde = &self.rules.horde;

        let mut places = |farthest: f32| -> Vec<Vec2> {
            let place = |_| {
                self.usable(any_direction(rng) * horde.nearest_spring.lerp(farthest, rng.random()))
            };
            (0..TRIES).filter_map(place).collect()
        };
        if source == Source::Ground {
            return places(horde.farthest_inland)
                .into_iter()
                .max_by_key(|&at| self.merit(source, at));
        }
        let at_sea = places(horde.farthest_at_sea).into_iter().find(|&at| self.is_at_sea(at));
        at_sea.or_else(|| places(horde.farthest_inland).pop())
    }
}
