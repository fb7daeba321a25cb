//! Terrains that lie on the bands: in patches, and in rivers from the peak.

use std::f32::consts::TAU;

use bevy::math::{IVec2, Vec2};
use rand::Rng;

use super::{Island, Patch, Recipe, heights::Octave};
use crate::spatial::{centre_of, tile_at, tiles_within};

/// The length of a ford, in tiles.
const FORD: f32 = 6.0;
/// How far a river runs on into the sea.
const DELTA: f32 = 5.0;

pub(super) fn lay(island: &mut Island, recipe: &Recipe, rng: &mut impl Rng) {
    for (index, patch) in (0..).zip(&recipe.patches) {
        let mut tiles = blotches(island, patch, rng);
        tiles.extend(rivers(island, patch, rng));
        for tile in tiles {
            if island.bands.get(tile).is_some_and(|band| patch.on.contains(band)) {
                island.patches[tile] = Some(index);
                island.props[tile] = false;
            }
        }
    }
}

/// The patch's share of its bands, where a noise is lowest.
fn blotches(island: &Island, patch: &Patch, rng: &mut impl Rng) -> Vec<IVec2> {
    let tiles = island
        .bands
        .tiles()
        .filter(|&tile| patch.share > 0.0 && patch.on.contains(&island.bands[tile]));
    let noise = Octave::new(0.5 / patch.size, rng);
    let mut depth = |tile| if patch.size > 1.0 { noise.at(centre_of(tile)) } else { rng.random() };
    let tiles = Vec::from_iter(tiles.map(|tile| (depth(tile), tile)));
    let mut depths = Vec::from_iter(tiles.iter().map(|(depth, _)| *depth));
    let Some(last) =
        ((depths.len() as f32 * patch.share) as usize).min(depths.len()).checked_sub(1)
    else {
        return Vec::new();
    };
    let deepest = *depths.select_nth_unstable_by(last, f32::total_cmp).1;
    tiles.into_iter().filter(|(depth, _)| *depth <= deepest).map(|(_, tile)| tile).collect()
}

/// Each sets out from the peak in its own direction, winds, and leans down the slope.
fn rivers(island: &Island, patch: &Patch, rng: &mut impl Rng) -> Vec<IVec2> {
    let heights = &island.heights;
    let height = |at: Vec2| f32::from(*heights.nearest(tile_at(at)));
    let top = heights.tiles().filter(|_| patch.rivers > 0).max_by_key(|&tile| heights[tile]);
    let Some(top) = top.map(centre_of) else { return Vec::new() };
    let radius = patch.size / 2.0 * island.scale().min(1.0).sqrt();
    let first = rng.random_range(0.0..TAU);
    let mut tiles = Vec::new();
    for river in 0..patch.rivers {
        let outwards = Vec2::from_angle(
            first + (river as f32 + rng.random_range(0.0..0.5)) * TAU / patch.rivers as f32,
        );
        let bends = Octave::new(0.07, rng);
        let ford_from = rng.random_range(0.0..patch.fords_every);
        let mut at = top;
        let mut at_sea = 0.0;
        for step in 0..heights.size() {
            let fall = |axis: Vec2| height(at - 3.0 * axis) - height(at + 3.0 * axis);
            let downhill = Vec2::new(fall(Vec2::X), fall(Vec2::Y)).normalize_or_zero();
            at += (outwards + 0.6 * downhill + 1.6 * bends.at(at) * outwards.perp())
                .normalize_or(outwards);
            let is_at_sea = height(at) <= f32::from(island.landmarks.water_line);
            at_sea += f32::from(is_at_sea);
            if at_sea > DELTA {
                break;
            }
            if is_at_sea || (step as f32 + ford_from) % (patch.fords_every + FORD) >= FORD {
                tiles.extend(tiles_within(at, radius * (1.0 + 0.4 * at_sea)));
            }
        }
    }
    tiles
}

/// Takes the patches off the land round a place.
pub(super) fn clear(island: &mut Island, centre: IVec2, radius: f32) {
    for tile in tiles_within(centre_of(centre), radius) {
        if island.heights.get(tile).is_some_and(|&height| height > island.landmarks.water_line) {
            island.patches[tile] = None;
        }
    }
}
