//! The hero, enemies, shots and embers, each between its last two places.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    flames::flame,
    sprites::{Easel, Quad, Sprites},
};
use crate::{
    content::look::{Colour, FigureLook},
    sim::{
        Body,
        embers::Ember,
        hero::Hero,
        horde::Enemy,
        spells::Shot,
        terrain::{Footing, Land},
        wind::Wind,
    },
    units::Ticks,
};

/// How long these last, in seconds.
const HIT_FLASH: f32 = 0.14;
const ATTACK_POSE: f32 = 0.22;
const EMERGING: f32 = 0.45;

/// Shots fly at the height of a fist.
const SHOT_HEIGHT: f32 = 0.55;

/// What a figure is doing.
struct Pose {
    at: Vec2,
    is_moving: bool,
    faces_left: bool,
    last_action: Option<Ticks>,
    last_hit: Option<Ticks>,
    /// Keeps a crowd from marching in step.
    phase: u32,
}

/// The hop and the squash are worked out here, so that one still picture is enough for a figure.
fn figure(look: &FigureLook, pose: &Pose, easel: &Easel) -> Quad {
    let clock = &easel.clock;
    let (attack, hit) =
        (clock.afterglow(pose.last_action, ATTACK_POSE), clock.afterglow(pose.last_hit, HIT_FLASH));
    let steps = clock.seconds * look.frame_rate + (pose.phase % 97) as f32 * 0.37;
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
    let squash = 0.05 * (0.5 - hop) + 0.22 * hit + 0.1 * attack;
    easel
        .quad(sprite, steps as u32, pose.at)
        .stretched(1.0 + squash, 1.0 - squash)
        .lifted(if pose.is_moving { hop * 0.07 } else { 0.0 })
        .mirrored(pose.faces_left)
        .flashing(hit.sqrt() * 0.9)
}

/// The share of a figure that the water hides.
fn depth(footing: Footing) -> f32 {
    match footing {
        Footing::Deep => 0.42,
        Footing::Shallow => 0.22,
        Footing::Dry | Footing::Blocked => 0.0,
    }
}

pub(super) fn paint_enemies(
    mut sprites: ResMut<Sprites>,
    enemies: Query<(&Enemy, &Body)>,
    (land, wind): (Res<Land>, Res<Wind>),
    easel: Easel,
) {
    let (look, is_close) = (&easel.content.look, easel.is_close());
    for (enemy, body) in enemies.iter().filter(|(_, body)| easel.visible.shows(body.at)) {
        let (at, footing) = (easel.clock.place(body), land.footing_at(body.at));
        let pose = Pose {
            at,
            is_moving: true,
            faces_left: easel.on_screen(enemy.facing).x < 0.0,
            last_action: enemy.last_action,
            last_hit: enemy.last_hit,
            phase: enemy.serial,
        };
        let underground = easel.clock.afterglow(Some(enemy.born), EMERGING);
        let mut quad =
            figure(&look.enemies[enemy.kind], &pose, &easel).sunk(depth(footing).max(underground));
        if enemy.wet_for.is_running() {
            quad = quad.tinted(look.effects.wet);
        } else if enemy.burning_for.is_running() {
            quad = quad.tinted(look.effects.charred);
            let flame = flame(
                &easel,
                at + easel.lenses.active.view.up() * 0.05,
                enemy.serial.wrapping_mul(37),
                &wind,
            );
            sprites.standing.push(flame.sized(quad.width() * 0.8).lifted(0.35));
        }
        sprites.standing.push(if is_close { quad } else { quad.scaled(2.0) });
        if is_close && !footing.is_water() {
            sprites.floor.push(easel.shadow(at, quad.width() * 0.8));
        }
    }
}

pub(super) fn paint_hero(
    mut sprites: ResMut<Sprites>,
    hero: Single<(&Hero, &Body)>,
    land: Res<Land>,
    easel: Easel,
) {
    let (hero, body) = *hero;
    if hero.health <= 0.0 {
        return;
    }
    let (look, at) = (&easel.content.look, easel.clock.place(body));
    let pose = Pose {
        at,
        is_moving: body.stride().length() > 0.005,
        faces_left: easel.on_screen(hero.aim).x < 0.0,
        last_action: hero.last_cast,
        last_hit: hero.last_hit,
        phase: 0,
    };
    let lean = if hero.dashing_for.is_running() {
        easel.on_screen(body.stride().normalize_or_zero()).x * 0.4
    } else {
        0.0
    };
    let quad = figure(&look.heroes[hero.kind], &pose, &easel)
        .sunk(depth(land.footing_at(at)))
        .leaning(lean);
    let quad = if easel.is_close() {
        quad
    } else {
        quad.sized(30.0 / easel.lenses.active.pixels_a_tile())
    };

    let ring = easel.quad(look.effects.ring, 0, at).sized(1.7).stretched(1.0, 0.55);
    sprites.floor.extend([easel.shadow(at, 1.5), ring.tinted(look.theme.text).faded(0.8)]);
    sprites.standing.push(quad);
    // Again on top, so that the hero shows through trees, smoke and the crowd. A dark rim parts
    // red from the flames.
    let rim = quad.tinted(Colour([0, 0, 0, 110])).flashing(0.0).scaled(1.1).lifted(-0.07);
    sprites.top.extend([rim, quad.faded(0.88)]);
}

pub(super) fn paint_shots(
    mut sprites: ResMut<Sprites>,
    shots: Query<(&Shot, &Body)>,
    easel: Easel,
) {
    let look = &easel.content.look;
    for (shot, body) in shots.iter().filter(|(_, body)| easel.visible.shows(body.at)) {
        let at = easel.clock.place(body);
        let quad = easel.quad(look.spells[shot.spell].sprite, easel.frame(18.0), at);
        sprites.floor.push(easel.light(at, 3.5, look.fire.glow).faded(0.3));
        sprites
            .air
            .push(quad.turned(easel.on_screen(shot.direction).to_angle()).lifted(SHOT_HEIGHT));
    }
}

pub(super) fn paint_embers(
    mut sprites: ResMut<Sprites>,
    embers: Query<(&Ember, &Body)>,
    easel: Easel,
) {
    let look = &easel.content.look;
    for (ember, body) in embers.iter().filter(|(_, body)| easel.visible.shows(body.at)) {
        let at = easel.clock.place(body);
        let bob = 0.12 + 0.08 * ops::sin(easel.clock.seconds * 3.0 + at.x + at.y);
        let size = 1.0 + 0.12 * ember.value.max(1).ilog2() as f32;
        sprites.floor.push(easel.light(at, 1.2 * size, look.fire.glow).faded(0.35));
        sprites.standing.push(easel.quad(look.effects.ember, 0, at).scaled(size).lifted(bob));
    }
}
