//! Fire on the ground: it spreads, weakens, leaves ash, and the ash grows back.
//!
//! A burning tile has a *heat*. A tile that catches from it gets that heat less a loss, and none
//! catches with nothing left. So a fire's reach is bounded by the heat that started it. Wind and
//! slope make a step both likelier and cheaper. Only burning tiles are visited.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Dice, Run, RunRules, SimEvent, SimEventKind, Step, Tally, Tick,
    terrain::{Cover, Footing, Land},
    wind::Wind,
};
use crate::{
    spatial::{AROUND, Grid, centre_of, tile_at},
    units::{TICK, Ticks},
};

/// A blaze tries its neighbours on one tick in this many.
const SPREAD_EVERY: u32 = 4;

/// How far one gust throws the flames of a tile.
const FANNED_TILES: u8 = 3;

/// The steepest slope that still makes a difference, in heights a tile.
const STEEPEST: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Begin, lay_fire.in_set(Step::Fire))
        .add_systems(Tick, (burn_out, spread_fire, regrow).chain().in_set(Step::Fire));
}

#[derive(Resource)]
pub(crate) struct Fire {
    blazes: Vec<Blaze>,
    /// Zero wherever nothing burns.
    heat: Grid<f32>,
    ash: Ash,
}

/// Tiles that will grow back.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Ash {
    soonest_first: BTreeSet<(Ticks, [i32; 2])>,
    times: BTreeMap<[i32; 2], Ticks>,
}

impl Ash {
    /// Ash that is oiled and burns again starts its wait anew.
    fn add(&mut self, tile: IVec2, regrows: Ticks) {
        if let Some(earlier) = self.times.insert(tile.into(), regrows) {
            self.soonest_first.remove(&(earlier, tile.into()));
        }
        self.soonest_first.insert((regrows, tile.into()));
    }

    fn take_due(&mut self, now: Ticks) -> Option<IVec2> {
        self.soonest_first.first().filter(|first| first.0 <= now)?;
        let (_, tile) = self.soonest_first.pop_first()?;
        self.times.remove(&tile);
        Some(tile.into())
    }
}

/// One burning tile.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Blaze {
    pub(crate) tile: IVec2,
    pub(crate) lit: Ticks,
    pub(crate) out: Ticks,
}

impl Fire {
    pub(crate) fn blazes(&self) -> &[Blaze] {
        &self.blazes
    }

    #[inline]
    pub(crate) fn heat(&self, tile: IVec2) -> f32 {
        self.heat.get(tile).copied().unwrap_or(0.0)
    }
}

/// What a system needs in order to set the ground alight.
#[derive(SystemParam)]
pub(super) struct Ground<'w> {
    pub(super) land: ResMut<'w, Land>,
    pub(super) fire: ResMut<'w, Fire>,
    pub(super) tally: ResMut<'w, Tally>,
    pub(super) dice: ResMut<'w, Dice>,
    pub(super) run: Res<'w, Run>,
    pub(super) rules: Res<'w, RunRules>,
}

impl Ground<'_> {
    /// Lights the tile, if there is heat, and fuel that is dry and not yet burning.
    pub(super) fn ignite(&mut self, tile: IVec2, heat: f32) {
        let Some(fuel) = self.land.fuel(tile, &self.rules).filter(|_| heat > 0.0) else { return };
        let lit = self.run.now;
        let out = lit + self.roughly(fuel.burns_for);
        self.land.edit(tile, |tile| tile.cover = Cover::Burning);
        self.fire.heat[tile] = heat;
        self.fire.blazes.push(Blaze { tile, lit, out });
        self.tally.tiles_burned += 1;
    }

    /// Makes bare, dry ground able to burn.
    pub(super) fn oil(&mut self, tile: IVec2) {
        if self.land.footing(tile) == Footing::Dry && self.land[tile].cover != Cover::Burning {
            self.land.edit(tile, |tile| tile.oiled = true);
        }
    }

    /// If the tile burns, feeds it and drives its flames a few tiles along `way`.
    pub(super) fn fan(&mut self, tile: IVec2, way: Vec2, heat: f32) {
        if self.fire.heat(tile) > 0.0 {
            self.fire.heat[tile] = self.fire.heat[tile].max(heat);
            for step in 1..=FANNED_TILES {
                let next = tile_at(centre_of(tile) + way * step as f32);
                if self.land.fuel(next, &self.rules).is_none() {
                    break;
                }
                self.ignite(next, heat);
            }
        }
    }

    /// Puts the tile out, unburnt, and returns whether it was burning.
    pub(super) fn quench(&mut self, tile: IVec2) -> bool {
        let was_burning = self.fire.heat(tile) > 0.0;
        if was_burning {
            self.fire.heat[tile] = 0.0;
            self.land.edit(tile, |tile| tile.cover = Cover::Whole);
        }
        was_burning
    }

    /// Neighbours that changed in step would show the grid.
    fn roughly(&mut self, time: Ticks) -> Ticks {
        Ticks((time.0 as f32 * self.dice.fire.random_range(0.85..1.15)) as u32)
    }
}

fn lay_fire(mut commands: Commands, land: Res<Land>) {
    commands.insert_resource(SavedFire::default().restore(&land));
}

fn spread_fire(mut ground: Ground, wind: Res<Wind>) {
    let rules = ground.rules.clone();
    let downwind = AROUND.map(|step| {
        ops::exp(rules.fire.wind_effect * wind.blowing.dot(step.as_vec2().normalize()))
    });
    for index in 0..ground.fire.blazes.len() {
        let Blaze { tile, lit, .. } = ground.fire.blazes[index];
        let is_due = (ground.run.now - lit).0 % SPREAD_EVERY == SPREAD_EVERY - 1;
        if !is_due {
            continue;
        }
        for (step, downwind) in AROUND.into_iter().zip(downwind) {
            let next = tile + step;
            let Some(fuel) = ground.land.fuel(next, &rules) else { continue };
            // Tiles are joined by their edges: fire does not slip between two bare corners.
            let carries = |side: IVec2| {
                ground.land.tiles().nearest(side).fuel(&rules).is_some()
                    && !ground.land.footing(side).is_water()
            };
            if !carries(tile + step * IVec2::X)
                && !carries(tile + step * IVec2::Y)
                && step.x * step.y != 0
            {
                continue;
            }
            let distance = step.as_vec2().length();
            let heights = ground.land.heights();
            let slope = (f32::from(heights[next]) - f32::from(heights[tile])) / distance;
            let uphill = 1.0 + rules.fire.slope_effect * (slope / STEEPEST).clamp(-0.9, 1.0);
            let ease = downwind * uphill / distance;
            let chance = fuel.spread * ease * TICK * SPREAD_EVERY as f32;
            if ground.dice.fire.random::<f32>() < chance {
                let heat = ground.fire.heat[tile] - fuel.heat_loss / ease;
                ground.ignite(next, heat);
            }
        }
    }
}

fn burn_out(mut ground: Ground, mut events: EventWriter<SimEvent>) {
    let mut blazes = std::mem::take(&mut ground.fire.blazes);
    blazes.retain(|&Blaze { tile, out, .. }| {
        let is_alight = ground.land[tile].cover == Cover::Burning;
        if is_alight && ground.run.now < out {
            return true;
        }
        ground.fire.heat[tile] = 0.0;
        if is_alight {
            if let Some(prop) = ground.land[tile].standing_prop() {
                events.write(SimEventKind::PropBurnedDown(prop).at(centre_of(tile)));
            }
            ground.land.edit(tile, |tile| {
                (tile.cover, tile.scorched, tile.oiled) = (Cover::Ash, true, false)
            });
            let regrows = ground.run.now + ground.roughly(ground.rules.fire.regrowth);
            ground.fire.ash.add(tile, regrows);
        }
        false
    });
    ground.fire.blazes = blazes;
}

fn regrow(mut fire: ResMut<Fire>, mut land: ResMut<Land>, run: Res<Run>, rules: Res<RunRules>) {
    while let Some(tile) = fire.ash.take_due(run.now) {
        if land[tile].cover == Cover::Ash {
            land.edit(tile, |tile| {
                tile.cover = Cover::Whole;
                tile.terrain = rules.terrains[tile.terrain].regrows_as.unwrap_or(tile.terrain);
            });
        }
    }
}

/// [`Fire`] in a snapshot: the heat of the burning tiles only.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedFire {
    blazes: Vec<(Blaze, f32)>,
    ash: Ash,
}

impl SavedFire {
    pub(super) fn of(fire: &Fire) -> Self {
        let blazes = fire.blazes.iter().map(|&blaze| (blaze, fire.heat[blaze.tile])).collect();
        Self { blazes, ash: fire.ash.clone() }
    }

    pub(super) fn restore(self, land: &Land) -> Fire {
        let mut heat = Grid::filled(land.size(), 0.0);
        for &(blaze, value) in &self.blazes {
            heat[blaze.tile] = value;
        }
        Fire {
            blazes: self.blazes.into_iter().map(|(blaze, _)| blaze).collect(),
            heat,
            ash: self.ash,
        }
    }
}
