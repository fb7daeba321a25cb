//! Choosing a way to walk: try each direction, and take the one that looks best.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    company::crowding,
    habits::Habits,
    land_sense::{charges, peril, peril_of_charges},
    senses::Observation,
};
use crate::{
    content::rules::AttackForm,
    sim::{
        horde::{Action, ThreatForm},
        terrain::Footing,
    },
};

const DIRECTIONS: usize = 16;

/// The direction that follows `wish` best while keeping `berth` tiles from enemies, and off water
/// and walls. A wish of length 1 outweighs about one enemy at half that distance.
pub(super) fn steer(
    seen: &Observation,
    wish: Vec2,
    berth: f32,
    heeds_warnings: bool,
    habits: &Habits,
) -> Vec2 {
    // The nearest point of each body, so that a boss is given as wide a berth as a crab.
    let edges = seen.enemies.iter().map(|(offset, (enemy, _))| {
        offset.move_towards(Vec2::ZERO, enemy.radius(seen.rules) - 0.4)
    });
    let near: Vec<Vec2> =
        edges.filter(|offset| offset.length_squared() < (berth + 1.5) * (berth + 1.5)).collect();
    let warned = |at| if heeds_warnings { warned_danger(seen, at, 2.0) } else { 0.0 };
    let is_warned = warned(seen.body.at) > 0.0 || !seen.threats.is_empty();
    let charges = if habits.heeds_land { charges(seen) } else { Vec::new() };
    if near.is_empty() && wish == Vec2::ZERO && !is_warned && charges.is_empty() {
        return Vec2::ZERO;
    }
    let at = seen.body.at;
    let going = seen.body.stride().normalize_or_zero();
    let merit = |way: &Vec2| {
        let step = seen.land.slide(at, *way * 1.2) - at;
        let closeness = |enemy: &Vec2| (1.0 - enemy.distance(step) / berth).max(0.0);
        let danger: f32 = near.iter().map(closeness).map(|close| close * close * 4.0).sum();
        let ahead = match seen.land.footing_at(at + *way * 2.5) {
            Footing::Dry => 0.0,
            Footing::Blocked => 0.15,
            _ if habits.has_gills => 0.0,
            Footing::Shallow => 0.5,
            Footing::Deep => 1.2,
        };
        // Keeping on stops it from dithering between two ways that are as good.
        step.dot(wish)
            + 0.25 * step.dot(going)
            + 0.5 * step.length()
            + habits.merit_of(at + *way * 1.5, seen)
            - danger
            - ahead
            - crowding(step, seen)
            - peril_of_charges(at + step, &charges)
            - if habits.heeds_land {
                peril(at + *way * 0.9, seen) + peril(at + *way * 2.0, seen) / 2.0
            } else {
                0.0
            }
            - if is_warned { 8.0 * warned(at + step) } else { 0.0 }
    };
    let ways = (0..DIRECTIONS).map(|n| Vec2::from_angle(n as f32 * TAU / DIRECTIONS as f32));
    ways.map(|way| (merit(&way), way))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(Vec2::ZERO, |best| best.1)
}

/// How deep `point` lies in what is shown to strike within `seconds`: blasts, missiles and charges.
pub(super) fn warned_danger(seen: &Observation, point: Vec2, seconds: f32) -> f32 {
    let rules = seen.rules;
    let point = point - seen.body.at;
    let is_soon = |when: crate::units::Ticks| (when - seen.now).seconds() <= seconds;
    let depth = |from: Vec2, path: Vec2, radius: f32| {
        let along = ((point - from).dot(path) / path.length_squared().max(1e-6)).clamp(0.0, 1.0);
        (radius + 0.4 - point.distance(from + path * along)).max(0.0)
    };
    let threats = seen.threats.iter().map(|&(from, threat)| {
        let radius = rules.attacks[threat.attack].radius;
        match threat.form {
            ThreatForm::Missile { velocity, .. } => {
                depth(from, velocity * seconds.min(0.6), radius)
            }
            ThreatForm::Blast { .. } if is_soon(threat.ends) => depth(from, Vec2::ZERO, radius),
            ThreatForm::Blast { .. } => 0.0,
        }
    });
    let charges = seen.enemies.iter().filter_map(|&(from, (enemy, action))| {
        let Action::WindingUp { attack, aim, until } = *action else { return None };
        let attack = &rules.attacks[attack];
        let radius = enemy.radius(rules);
        (attack.form == AttackForm::Charge && is_soon(until))
            .then(|| depth(from, aim * attack.speed * attack.lasts.seconds(), radius + 0.4))
    });
    threats.chain(charges).sum()
}
