//! A burning tile lights its neighbours.

use bevy::prelude::*;
use rand::Rng;

use super::{Blaze, Igniter, Spark};
use crate::{
    content::{Rules, rules::Fuel},
    sim::{Run, RunRules, terrain::Land, wind::Wind},
    spatial::AROUND,
    units::TICK,
};

/// A blaze tries its neighbours on one tick in this many, with that many times the chance.
const SPREAD_EVERY: u32 = 4;

pub(super) fn spread_fire(
    mut igniter: Igniter,
    wind: Res<Wind>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let ways = ways(&wind, &rules);
    for index in 0..igniter.fire.blazes.len() {
        let Blaze { tile, root, lit, origin, .. } = igniter.fire.blazes[index];
        let is_due = (run.now - lit).0 % SPREAD_EVERY == SPREAD_EVERY - 1;
        if !is_due {
            continue;
        }
        for way @ (step, _) in ways {
            let Some((fuel, ease)) = step_from(tile, way, &igniter.land, &rules) else { continue };
            let next = tile + step;
            let chance = fuel.spread * ease * TICK * SPREAD_EVERY as f32;
            if igniter.rng.0.random::<f32>() < chance {
                let heat = igniter.fire.heat[tile] - fuel.heat_loss / ease;
                igniter.spread_to(next, root, Spark { heat, origin }, run.now, &rules);
            }
        }
    }
}

/// The step to each neighbour, and how much the wind helps it.
pub(super) fn ways(wind: &Wind, rules: &Rules) -> [(IVec2, f32); 8] {
    AROUND.map(|step| {
        (step, ops::exp(rules.fire.wind_effect * wind.blowing.dot(step.as_vec2().normalize())))
    })
}

/// What would burn a step from a tile, and how much likelier and cheaper that step is than a level one in no wind.
#[inline]
pub(super) fn step_from(
    tile: IVec2,
    (step, downwind): (IVec2, f32),
    land: &Land,
    rules: &Rules,
) -> Option<(Fuel, f32)> {
    let next = tile + step;
    let fuel = land.fuel(next, rules).filter(|_| is_joined(tile, step, land, rules))?;
    let distance = step.as_vec2().length();
    let slope = (f32::from(land.heights()[next]) - f32::from(land.heights()[tile])) / distance;
    // Never all the way down to -1, where the step would cost infinite heat.
    let steepness = (slope / rules.burning.steepest_slope).clamp(-0.9, 1.0);
    Some((fuel, downwind * (1.0 + rules.fire.slope_effect * steepness) / distance))
}

/// Tiles are joined by their edges: fire does not slip between two bare corners.
fn is_joined(tile: IVec2, step: IVec2, land: &Land, rules: &Rules) -> bool {
    let carries = |side: IVec2| {
        land.tiles().nearest(side).fuel(rules).is_some() && !land.footing(side).is_water()
    };
    step.x * step.y == 0 || carries(tile + step * IVec2::X) || carries(tile + step * IVec2::Y)
}
