//! What spells, enemies and triggers do to the ground. They ask, and a later step does it in the order asked.

use bevy::prelude::*;

use super::{Ash, Fire, Igniter, Spark};
use crate::{
    content::{
        Id, Rules,
        rules::{Cause, Mark, Prop, Terrain},
    },
    sim::{
        Run, RunRules, SimEvent, SimEventKind,
        damage::Origin,
        geometry::somewhere_within,
        party::Party,
        terrain::{Cover, Tile},
        weather::Shower,
    },
    spatial::{centre_of, tile_at, tiles_within},
    units::Ticks,
};

/// The heat of a mark that brings fire.
const MARK_HEAT: f32 = 0.8;
/// With so many effects waiting, the horde leaves no more marks in this step.
const MOST_MARKS: usize = 256;
/// Rain brings water to so many tiles at a time, within this range of each hero.
const RAINDROPS: usize = 6;
const RAIN_RANGE: f32 = 16.0;

/// Empty between two ticks, so it is not state.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::sim) struct GroundEffects(Vec<GroundEffect>);

impl GroundEffects {
    pub(in crate::sim) fn mark(
        &mut self,
        Mark { brings, terrain, radius }: Mark,
        at: Vec2,
        origin: Origin,
    ) {
        if self.len() >= MOST_MARKS {
            return;
        }
        self.extend(terrain.map(|terrain| GroundEffect::Terrain { at, radius, terrain }));
        self.extend(brings.map(|cause| match cause {
            Cause::Fire => {
                GroundEffect::Light { at, radius, spark: Spark { heat: MARK_HEAT, origin } }
            }
            Cause::Water => GroundEffect::Quench { at, radius },
            _ => GroundEffect::Touch { at, radius, cause },
        }));
    }
}

/// A radius of zero is the one tile.
pub(in crate::sim) enum GroundEffect {
    Light {
        at: Vec2,
        radius: f32,
        spark: Spark,
    },
    /// Makes bare, dry ground able to burn.
    Oil {
        at: Vec2,
        radius: f32,
    },
    /// Puts it out, unburnt.
    Quench {
        at: Vec2,
        radius: f32,
    },
    /// Puts it out, and takes the oil off it.
    Wash {
        at: Vec2,
        radius: f32,
    },
    /// Starts whatever change this makes.
    Touch {
        at: Vec2,
        radius: f32,
        cause: Cause,
    },
    /// Puts out all that is under it.
    Rain(Shower),
    /// From ash to what grows there.
    Grow {
        at: Vec2,
        radius: f32,
    },
    /// To ash, with no fire.
    Char {
        at: Vec2,
        radius: f32,
    },
    Terrain {
        at: Vec2,
        radius: f32,
        terrain: Id<Terrain>,
    },
    Plant {
        at: Vec2,
        radius: f32,
        prop: Id<Prop>,
        count: u32,
    },
    /// Feeds those of the tiles that burn, and drives their flames along `way`.
    Fan {
        tiles: Vec<IVec2>,
        way: Vec2,
        spark: Spark,
    },
}

pub(super) fn mark_ground(
    mut effects: ResMut<GroundEffects>,
    mut igniter: Igniter,
    mut ash: ResMut<Ash>,
    party: Res<Party>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    for effect in effects.drain(..) {
        match effect {
            GroundEffect::Light { at, radius, spark } => {
                tiles_within(at, radius)
                    .for_each(|tile| igniter.ignite(tile, spark, run.now, &rules));
            }
            GroundEffect::Oil { at, radius } => {
                tiles_within(at, radius).for_each(|tile| igniter.oil(tile));
            }
            GroundEffect::Quench { at, radius } | GroundEffect::Wash { at, radius } => {
                igniter.touch(tiles_within(at, radius), Cause::Water, run.now, &rules);
                events.write_batch(igniter.quench(tiles_within(at, radius)));
                if matches!(effect, GroundEffect::Wash { .. }) {
                    igniter.tend(at, radius, |tile| Tile { oiled: false, ..tile });
                }
            }
            GroundEffect::Touch { at, radius, cause } => {
                igniter.touch(tiles_within(at, radius), cause, run.now, &rules)
            }
            GroundEffect::Rain(shower) => {
                let is_under = |tile: &IVec2| shower.soaks(centre_of(*tile));
                let burning =
                    Vec::from_iter(igniter.fire.blazes.iter().map(|it| it.tile).filter(is_under));
                let rng = &mut igniter.rng.0;
                let places = party.iter().flat_map(|hero| [hero.at; RAINDROPS]);
                let drops = Vec::from_iter(
                    places
                        .map(|at| tile_at(somewhere_within(at, RAIN_RANGE, rng)))
                        .filter(is_under),
                );
                igniter.touch(burning.iter().copied().chain(drops), Cause::Water, run.now, &rules);
                events.write_batch(igniter.quench(burning.into_iter()));
            }
            GroundEffect::Grow { at, radius } => {
                igniter.tend(at, radius, |tile| tile.regrown(&rules))
            }
            GroundEffect::Char { at, radius } => {
                igniter.char(at, radius, &mut ash, run.now, &rules)
            }
            GroundEffect::Terrain { at, radius, terrain } => {
                igniter.lay(at, radius, terrain, run.now, &rules)
            }
            GroundEffect::Plant { at, radius, prop, count } => {
                igniter.plant(at, radius, prop, count, &party)
            }
            GroundEffect::Fan { mut tiles, way, spark } => {
                // Listed first: a flame that this gust has thrown is not thrown again.
                tiles.retain(|&tile| igniter.fire.heat(tile) > 0.0);
                tiles.into_iter().for_each(|tile| igniter.fan(tile, way, spark, run.now, &rules));
            }
        }
    }
}

impl Igniter<'_> {
    fn oil(&mut self, tile: IVec2) {
        if self.is_open(tile) {
            self.land.edit(tile, |tile| tile.oiled = true);
        }
    }

    fn touch(
        &mut self,
        tiles: impl Iterator<Item = IVec2>,
        cause: Cause,
        now: Ticks,
        rules: &Rules,
    ) {
        tiles.for_each(|tile| self.changes.touch(tile, cause, None, now, &self.land, rules));
    }

    /// Returns the steam of those that were burning.
    fn quench(&mut self, tiles: impl Iterator<Item = IVec2>) -> Vec<SimEvent> {
        let burning = Vec::from_iter(tiles.filter(|&tile| self.fire.heat(tile) > 0.0));
        let Fire { blazes, heat, .. } = &mut *self.fire;
        for &tile in &burning {
            heat[tile] = 0.0;
            self.land.edit(tile, |tile| tile.cover = Cover::Whole);
        }
        if !burning.is_empty() {
            // At once, or a tile that is lit again in this tick would have two blazes.
            blazes.retain(|blaze| heat[blaze.tile] > 0.0);
        }
        burning.into_iter().map(|tile| SimEventKind::Steam.at(centre_of(tile))).collect()
    }

    fn fan(&mut self, tile: IVec2, way: Vec2, spark: Spark, now: Ticks, rules: &Rules) {
        self.fire.heat[tile] = self.fire.heat[tile].max(spark.heat);
        for step in 1..=rules.burning.fanned_tiles {
            let next = tile_at(centre_of(tile) + way * step as f32);
            if self.land.fuel(next, rules).is_none() {
                break;
            }
            self.spread_to(next, self.fire.roots[tile].as_ivec2(), spark, now, rules);
        }
    }
}
