//! What spells, enemies and triggers do to the ground. They ask, and a later step does it in the order asked.

use bevy::prelude::*;

use super::{Ash, Fire, Igniter, Spark};
use crate::{
    content::{
        Id, Rules,
        rules::{Prop, Terrain},
    },
    sim::{
        Run, RunRules, SimEvent, SimEventKind,
        party::Party,
        terrain::{Cover, Footing, Tile},
    },
    spatial::{centre_of, tile_at, tiles_within},
    units::Ticks,
};

/// Empty between two ticks, so it is not state.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::sim) struct GroundEffects(Vec<GroundEffect>);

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
                let quenched = tiles_within(at, radius).filter(|&tile| igniter.quench(tile));
                events.write_batch(quenched.map(|tile| SimEventKind::Steam.at(centre_of(tile))));
                // At once, or a tile that is lit again in this tick would have two blazes.
                let Fire { blazes, heat, .. } = &mut *igniter.fire;
                blazes.retain(|blaze| heat[blaze.tile] > 0.0);
                if matches!(effect, GroundEffect::Wash { .. }) {
                    igniter.tend(at, radius, |tile| Tile { oiled: false, ..tile });
                }
            }
            GroundEffect::Grow { at, radius } => {
                igniter.tend(at, radius, |tile| tile.regrown(&rules))
            }
            GroundEffect::Char { at, radius } => {
                igniter.char(at, radius, &mut ash, run.now, &rules)
            }
            GroundEffect::Terrain { at, radius, terrain } => {
                igniter.tend(at, radius, |tile| Tile { terrain, cover: Cover::Whole, ..tile })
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
        if self.land.footing(tile) == Footing::Dry && self.land[tile].cover != Cover::Burning {
            self.land.edit(tile, |tile| tile.oiled = true);
        }
    }

    /// Returns whether the tile was burning.
    fn quench(&mut self, tile: IVec2) -> bool {
        let was_burning = self.fire.heat(tile) > 0.0;
        if was_burning {
            self.fire.heat[tile] = 0.0;
            self.land.edit(tile, |tile| tile.cover = Cover::Whole);
        }
        was_burning
    }

    fn fan(&mut self, tile: IVec2, way: Vec2, spark: Spark, now: Ticks, rules: &Rules) {
        self.fire.heat[tile] = self.fire.heat[tile].max(spark.heat);
        for step in 1..=rules.burning.fanned_tiles {
            let next = tile_at(centre_of(tile) + way * step as f32);
            if self.land.fuel(next, rules).is_none() {
                break;
            }
            self.ignite(next, spark, now, rules);
        }
    }
}
