//! Where a fire would run. It changes nothing, and draws no random number.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

use bevy::{math::FloatOrd, prelude::*};

use super::spread::{step_from, ways};
use crate::{
    content::Rules,
    sim::{terrain::Land, wind::Wind},
};

/// The forecast stops at so many tiles, whatever a mod's fire would do.
const MOST_TILES: usize = 2500;
/// A real fire wanders, and loses this much more heat than on the quickest way.
const WANDERING: f32 = 1.15;

/// The tiles that are likely to burn if these are lit with this heat. Each step takes its usual time, and
/// the first fire to reach a tile gives it its heat.
pub(crate) fn forecast(
    lit: impl Iterator<Item = IVec2>,
    heat: f32,
    land: &Land,
    wind: &Wind,
    rules: &Rules,
) -> BTreeSet<[i32; 2]> {
    let ways = ways(wind, rules);
    let arrival =
        |seconds, heat, tile: IVec2| (Reverse(FloatOrd(seconds)), FloatOrd(heat), tile.to_array());
    let mut arrivals =
        BinaryHeap::from_iter(lit.take(MOST_TILES).map(|tile| arrival(0.0, heat, tile)));
    let mut burnt = BTreeSet::new();
    while let Some((Reverse(FloatOrd(seconds)), FloatOrd(heat), tile)) = arrivals.pop()
        && burnt.len() < MOST_TILES
    {
        let Some(own) = land.fuel(tile.into(), rules).filter(|_| heat > 0.0) else { continue };
        if !burnt.insert(tile) {
            continue;
        }
        for way @ (step, _) in ways {
            let Some((fuel, ease)) = step_from(tile.into(), way, land, rules) else { continue };
            let wait = 1.0 / (fuel.spread * ease);
            // Several neighbours try, so a step may take somewhat longer than one of them burns.
            if wait < 2.0 * own.burns_for.seconds() {
                let left = heat - WANDERING * fuel.heat_loss / ease;
                arrivals.push(arrival(seconds + wait, left, IVec2::from(tile) + step));
            }
        }
    }
    burnt
}
