//! What spells and enemies do to the ground. They ask, and a later step does it in the order asked.

use bevy::prelude::*;

use super::{Igniter, Spark};
use crate::{
    content::Rules,
    sim::{
        Run, RunRules, SimEvent, SimEventKind,
        terrain::{Cover, Footing},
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
            GroundEffect::Quench { at, radius } => {
                let quenched = tiles_within(at, radius).filter(|&tile| igniter.quench(tile));
                events.write_batch(quenched.map(|tile| SimEventKind::Steam.at(centre_of(tile))));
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
