//! A burning tile lights its neighbours.

use bevy::prelude::*;
use rand::Rng;

use super::{Blaze, Igniter, Spark};
use crate::{
    content::Rules,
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
    let downwind = AROUND.map(|step| {
        ops::exp(rules.fire.wind_effect * wind.blowing.dot(step.as_vec2().normalize()))
    });
    for index in 0..igniter.fire.blazes.len() {
        let Blaze { tile, root, lit, origin, .. } = igniter.fire.blazes[index];
        let is_due = (run.now - lit).0 % SPREAD_EVERY == SPREAD_EVERY - 1;
        if !is_due {
            continue;
        }
        for (step, downwind) in AROUND.into_iter().zip(downwind) {
            let next = tile + step;
            let Some(fuel) = igniter.land.fuel(next, &rules) else { continue };
            if !is_joined(tile, step, &igniter.land, &rules) {
                continue;
            }
            let distance = step.as_vec2().length();
            let heights = igniter.land.heights();
            let slope = (f32::from(heights[next]) - f32::from(heights[tile])) / distance;
            // Never all the way down to -1, where the step would cost infinite heat.
            let steepness = (slope / rules.burning.steepest_slope).clamp(-0.9, 1.0);
            let ease = downwind * (1.0 + rules.fire.slope_effect * steepness) / distance;
            let chance = fuel.spread * ease * TICK * SPREAD_EVERY as f32;
            if igniter.rng.0.random::<f32>() < chance {
                let heat = igniter.fire.heat[tile] - fuel.heat_loss / ease;
                igniter.spread_to(next, root, Spark { heat, origin }, run.now, &rules);
            }
        }
    }
}

/// Tiles are joined by their edges: fire does not slip between two bare corners.
fn is_joined(tile: IVec2, step: IVec2, land: &Land, rules: &Rules) -> bool {
    let carries = |side: IVec2| {
        land.tiles().nearest(side).fuel(rules).is_some() && !land.footing(side).is_water()
    };
    step.x * step.y == 0 || carries(tile + step * IVec2::X) || carries(tile + step * IVec2::Y)
}
