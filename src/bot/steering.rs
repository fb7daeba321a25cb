//! Choosing a way to walk: try each direction, and take the one that looks best.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::senses::Scene;
use crate::sim::terrain::Footing;

const DIRECTIONS: usize = 16;

/// The direction that follows `wish` best while keeping `berth` tiles from enemies, and off water
/// and walls. A wish of length 1 outweighs about one enemy at half that distance.
pub(super) fn steer(scene: &Scene, wish: Vec2, berth: f32) -> Vec2 {
    let near: Vec<Vec2> = scene
        .enemies
        .iter()
        .map(|(offset, _)| *offset)
        .filter(|offset| offset.length() < berth + 1.5)
        .collect();
    if near.is_empty() && wish == Vec2::ZERO {
        return Vec2::ZERO;
    }
    let (at, going) = (scene.body.at, scene.body.stride().normalize_or_zero());
    let merit = |way: &Vec2| {
        let step = scene.land.slide(at, *way * 1.2) - at;
        let closeness = |enemy: &Vec2| (1.0 - enemy.distance(step) / berth).max(0.0);
        let danger: f32 = near.iter().map(closeness).map(|close| close * close * 4.0).sum();
        let ahead = match scene.land.footing_at(at + *way * 2.5) {
            Footing::Dry => 0.0,
            Footing::Blocked => 0.15,
            Footing::Shallow => 0.5,
            Footing::Deep => 1.2,
        };
        // Keeping on stops it from dithering between two ways that are as good.
        step.dot(wish) + 0.25 * step.dot(going) + 0.5 * step.length() - danger - ahead
    };
    let ways = (0..DIRECTIONS).map(|n| Vec2::from_angle(n as f32 * TAU / DIRECTIONS as f32));
    ways.map(|way| (merit(&way), way))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(Vec2::ZERO, |best| best.1)
}
