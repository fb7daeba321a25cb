//! Fire on the ground: it spreads, weakens, leaves ash, and the ash grows back.
//!
//! A burning tile has a *heat*. A tile that catches from it gets that heat less a loss, and none
//! catches with nothing left. So a fire's reach is bounded by the heat that started it. Wind and
//! slope make a step both likelier and cheaper. Only burning tiles are visited.

mod ash;
mod effects;
mod forecast;
mod spread;
mod tending;

use bevy::{ecs::system::SystemParam, math::U16Vec2, prelude::*};
use rand::Rng;
use serde::{Deserialize, Serialize};

pub(crate) use ash::Ash;
pub(super) use effects::{GroundEffect, GroundEffects};
pub(crate) use forecast::forecast;

use super::{
    Begin, Seat, Step, Tally, Tick,
    damage::Origin,
    rng::FireRng,
    terrain::{Changes, Cover, Land},
    triggers::{Occasion, Occasions},
};
use crate::{
    content::{
        Rules,
        rules::{Cause, On},
    },
    spatial::{Grid, centre_of},
    units::Ticks,
};

/// With so many waiting, no trigger hears of one more tile.
const MOST_OCCASIONS: usize = 512;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GroundEffects>()
        .add_systems(Begin, lay_fire.in_set(Step::Fire))
        .add_systems(
            Tick,
            (
                (ash::burn_out, spread::spread_fire, ash::regrow).chain().in_set(Step::Fire),
                effects::mark_ground.in_set(Step::SpellsMarkGround),
                effects::mark_ground.in_set(Step::HordeMarksGround),
                effects::mark_ground.in_set(Step::TriggersMarkGround),
            ),
        );
}

#[derive(Resource)]
pub(crate) struct Fire {
    blazes: Vec<Blaze>,
    /// Zero wherever nothing burns.
    heat: Grid<f32>,
    /// Of each blaze, for those who stand in it.
    seats: Grid<Option<Seat>>,
    /// Of each blaze, for a gust that drives it on.
    roots: Grid<U16Vec2>,
}

/// One burning tile.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Blaze {
    pub(crate) tile: IVec2,
    /// Where its fire was lit.
    pub(crate) root: IVec2,
    pub(crate) lit: Ticks,
    pub(crate) out: Ticks,
    /// Of the fire that it is a part of.
    pub(crate) origin: Origin,
}

/// What lights a tile.
#[derive(Clone, Copy)]
pub(super) struct Spark {
    pub(super) heat: f32,
    pub(super) origin: Origin,
}

impl Fire {
    pub(crate) fn blazes(&self) -> &[Blaze] {
        &self.blazes
    }

    #[inline]
    pub(crate) fn heat(&self, tile: IVec2) -> f32 {
        self.heat.get(tile).copied().unwrap_or(0.0)
    }

    /// Round all that burns, with a little over.
    pub(super) fn bounds(&self) -> Rect {
        let tiles = self.blazes.iter().fold(IRect::EMPTY, |bounds, it| bounds.union_point(it.tile));
        Rect { min: tiles.min.as_vec2() - 1.0, max: tiles.max.as_vec2() + 2.0 }
    }

    /// Whose fire a burning tile is.
    #[inline]
    pub(super) fn seat(&self, tile: IVec2) -> Option<Seat> {
        self.seats[tile]
    }

    fn add(&mut self, blaze: Blaze, heat: f32) {
        self.heat[blaze.tile] = heat;
        self.seats[blaze.tile] = blaze.origin.seat;
        self.roots[blaze.tile] = blaze.root.as_u16vec2();
        self.blazes.push(blaze);
    }
}

/// What lighting a tile changes. Systems outside this module ask for that with a [`GroundEffect`].
#[derive(SystemParam)]
struct Igniter<'w> {
    land: ResMut<'w, Land>,
    fire: ResMut<'w, Fire>,
    changes: ResMut<'w, Changes>,
    rng: ResMut<'w, FireRng>,
    tally: ResMut<'w, Tally>,
    occasions: ResMut<'w, Occasions>,
}

impl Igniter<'_> {
    /// Lights the tile, if there is heat, and fuel that is dry and not yet burning. Heat may change it too.
    fn ignite(&mut self, tile: IVec2, spark: Spark, now: Ticks, rules: &Rules) {
        self.spread_to(tile, tile, spark, now, rules);
    }

    /// The same, by a fire that was lit at `root`.
    fn spread_to(&mut self, tile: IVec2, root: IVec2, spark: Spark, now: Ticks, rules: &Rules) {
        let Spark { heat, origin } = spark;
        if heat <= 0.0 {
            return;
        }
        self.changes.touch(tile, Cause::Fire, origin.seat, now, &self.land, rules);
        let Some(fuel) = self.land.fuel(tile, rules) else { return };
        let out = now + roughly(fuel.burns_for, &mut self.rng, rules);
        self.land.edit(tile, |tile| tile.cover = Cover::Burning);
        self.fire.add(Blaze { tile, root, lit: now, out, origin }, heat);
        self.tally.count_burning_tile(origin);
        self.tally.longest_fire = self.tally.longest_fire.max((tile - root).as_vec2().length());
        if self.occasions.len() < MOST_OCCASIONS {
            self.occasions.push(Occasion::caused(On::GroundLit, origin, centre_of(tile)));
        }
    }
}

/// Neighbours that changed in step would show the grid.
fn roughly(time: Ticks, rng: &mut FireRng, rules: &Rules) -> Ticks {
    let shares = rules.burning.shortest_share..rules.burning.longest_share;
    if shares.is_empty() {
        time
    } else {
        Ticks((time.0 as f32 * rng.0.random_range(shares)) as u32)
    }
}

fn lay_fire(mut commands: Commands, land: Res<Land>) {
    commands.insert_resource(SavedFire::default().restore(&land));
    commands.init_resource::<Ash>();
}

/// [`Fire`] in a snapshot: each blaze, with its heat.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedFire(pub(super) Vec<(Blaze, f32)>);

impl SavedFire {
    pub(super) fn of(fire: &Fire) -> Self {
        Self(fire.blazes.iter().map(|&blaze| (blaze, fire.heat[blaze.tile])).collect())
    }

    pub(super) fn restore(self, land: &Land) -> Fire {
        let mut fire = Fire {
            blazes: Vec::new(),
            heat: Grid::filled(land.size(), 0.0),
            seats: Grid::filled(land.size(), None),
            roots: Grid::filled(land.size(), U16Vec2::ZERO),
        };
        self.0.into_iter().for_each(|(blaze, heat)| fire.add(blaze, heat));
        fire
    }
}

/// Does what has been asked of the ground, without waiting for a tick.
#[cfg(test)]
pub(super) fn mark_ground_now(world: &mut World) {
    world.run_system_cached(effects::mark_ground).unwrap();
}
