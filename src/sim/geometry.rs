//! Directions and places that spells, attacks and waves all need.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::Rng;

/// `count` directions spread evenly over `degrees`, around `middle`.
pub(super) fn fan(middle: Vec2, count: u32, degrees: f32) -> impl Iterator<Item = Vec2> {
    let step = degrees.to_radians() / count as f32;
    // A full circle has one of them on the middle, so that it still hits what it was aimed at.
    let first = if degrees >= 360.0 { 0.0 } else { (count as f32 - 1.0) / 2.0 };
    (0..count).map(move |number| Vec2::from_angle((number as f32 - first) * step).rotate(middle))
}

pub(super) fn any_direction(rng: &mut impl Rng) -> Vec2 {
    Vec2::from_angle(rng.random_range(0.0..TAU))
}

/// Evenly over the disc.
pub(super) fn somewhere_within(centre: Vec2, radius: f32, rng: &mut impl Rng) -> Vec2 {
    centre + any_direction(rng) * radius * rng.random::<f32>().sqrt()
}
