//! The heroes and the enemies, each between its last two places.

mod enemies;
mod heroes;

use std::f32::consts::PI;

use bevy::prelude::*;

pub(super) use self::{enemies::paint_enemies, heroes::paint_heroes};
use super::sprites::{Painter, Quad};
use crate::{content::look::FigureLook, sim::terrain::Footing, units::Ticks};

/// How far a cast throws the hero back, and a blow carries an enemy forward, in tiles.
const RECOIL: f32 = 0.2;

/// How long these last, in seconds.
const HIT_FLASH: f32 = 0.14;
const ATTACK_POSE: f32 = 0.22;

/// What a figure is doing.
struct Pose {
    at: Vec2,
    is_moving: bool,
    faces_left: bool,
    last_action: Option<Ticks>,
    last_hit: Option<Ticks>,
    /// How strongly it shows a hit, from 0 to 1.
    flash: f32,
    /// Keeps a crowd from marching in step.
    phase: u32,
}

/// The hop and the squash are worked out here, so that one still picture is enough for a figure.
fn figure(look: &FigureLook, pose: &Pose, painter: &Painter) -> Quad {
    let clock = &painter.clock;
    let attack = clock.afterglow(pose.last_action, ATTACK_POSE);
    let hit = clock.afterglow(pose.last_hit, HIT_FLASH);
    let steps = clock.seconds * painter.bearable(look.frame_rate) + (pose.phase % 97) as f32 * 0.37;
    let sprite = look
        .attack
        .filter(|_| attack > 0.0)
        .or(look.idle.filter(|_| !pose.is_moving))
        .unwrap_or(look.walk);
    let hop = if pose.is_moving {
        ops::sin(steps * PI / 2.0).abs()
    } else {
        0.3 + 0.3 * ops::sin(clock.seconds * 3.0)
    };
    let squash = 0.05 * (0.5 - hop) + 0.25 * hit * pose.flash + 0.1 * attack;
    painter
        .quad(sprite, steps as u32, pose.at)
        .stretched(1.0 + squash, 1.0 - squash)
        .lifted(if pose.is_moving { hop * 0.07 } else { 0.0 })
        .mirrored(pose.faces_left)
        .flashing(hit.sqrt() * pose.flash * f32::from(painter.settings.accessibility.flashes))
}

/// The share of a figure that the water hides.
fn depth(footing: Footing) -> f32 {
    match footing {
        Footing::Deep => 0.42,
        Footing::Shallow => 0.22,
        Footing::Dry | Footing::Blocked => 0.0,
    }
}
