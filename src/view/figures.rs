//! The heroes and the enemies, each between its last two places.

use std::f32::consts::PI;

use bevy::{math::FloatPow, prelude::*};

use super::{
    flames::flame,
    horde::{DistantEnemy, Horde},
    sprites::{Painter, Quad, Sprites},
    statuses::{paint_modifiers, paint_statuses, tint_of},
};
use crate::{
    content::{
        look::{Colour, FigureLook},
        rules::Gait,
    },
    sim::{
        Run,
        hero::{HeroRef, HeroRefItem},
        horde::{Action, EnemyRefItem},
        terrain::{Footing, Land},
        wind::Wind,
    },
    spatial::AROUND,
    units::Ticks,
};

/// In tiles.
const FLYING_HEIGHT: f32 = 0.9;
const LEAP_HEIGHT: f32 = 2.6;
/// How far a cast throws the hero back, and a blow carries an enemy forward.
const RECOIL: f32 = 0.2;

/// How long these last, in seconds.
const HIT_FLASH: f32 = 0.14;
const ATTACK_POSE: f32 = 0.22;
const EMERGING: f32 = 0.45;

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

pub(super) fn paint_enemies(
    mut sprites: ResMut<Sprites>,
    horde: Horde,
    land: Res<Land>,
    wind: Res<Wind>,
    run: Res<Run>,
    painter: Painter,
) {
    let look = &painter.content.look;
    let is_close = painter.is_close();
    let rules = &painter.content.rules;
    sprites.standing.extend(horde.index.distant.iter().map(
        |&DistantEnemy { at, size, kind, is_burning }| {
            let quad = painter.quad(look.enemies[kind].walk, 0, at).scaled(2.0 * size);
            if is_burning { quad.tinted(look.fire.glow).shining() } else { quad }
        },
    ));
    for EnemyRefItem { enemy, body, statuses, action, history, .. } in horde.detailed() {
        let at = painter.clock.place(body);
        let kind = &rules.enemies[enemy.kind];
        let (footing, height) = if let Action::Leaping { attack, until, .. } = *action {
            let left = (until - run.now).share_of(rules.attacks[attack].lasts);
            (Footing::Dry, LEAP_HEIGHT * 4.0 * left * (1.0 - left))
        } else if kind.gait == Gait::Fly {
            (Footing::Dry, FLYING_HEIGHT)
        } else {
            (land.footing_at(body.at), 0.0)
        };
        let is_winding_up = matches!(action, Action::WindingUp { .. } | Action::Leaping { .. });
        let is_big = enemy.is_special(rules);
        let is_stunned = enemy.is_stunned(statuses, rules);
        let pose = Pose {
            at: at
                + enemy.facing * RECOIL * painter.clock.afterglow(history.last_action, ATTACK_POSE),
            is_moving: !is_winding_up && !is_stunned,
            faces_left: painter.on_screen(enemy.facing).x < 0.0,
            last_action: if is_winding_up { Some(run.now) } else { history.last_action },
            last_hit: history.last_hit,
            // Struck all the time, it would never be seen but white.
            flash: if is_big { 0.15 } else { 0.4 },
            phase: enemy.serial,
        };
        let underground = painter.clock.afterglow(Some(history.born), EMERGING);
        let own = &look.enemies[enemy.kind];
        let upright = if is_stunned {
            painter.quad(own.walk, 0, at).mirrored(pose.faces_left)
        } else {
            figure(own, &pose, &painter)
        };
        let mut quad =
            upright.sunk(depth(footing).max(underground)).scaled(enemy.size(rules)).lifted(height);
        if statuses.has(rules.roles.wet) {
            quad = quad.tinted(look.effects.wet);
        } else if statuses.has(rules.roles.burning) && !is_big {
            quad = quad.tinted(look.effects.charred);
            let flame = flame(
                &painter,
                at + painter.lenses.active.view.up() * 0.05,
                enemy.serial.wrapping_mul(37),
                &wind,
            );
            sprites.standing.push(flame.sized(quad.width() * 0.8).lifted(0.35));
        }
        if statuses.held().next().is_some() {
            quad = tint_of(statuses, &painter).map_or(quad, |tint| quad.tinted(tint));
            paint_statuses(statuses, quad, at, &mut sprites, &painter);
        }
        if is_big {
            let ring = painter
                .quad(look.effects.ring, 0, at)
                .sized(enemy.radius(rules) * 3.2)
                .stretched(1.0, 0.6);
            sprites.floor.extend([
                painter.light(at, quad.width() * 1.6, look.effects.elite).faded(0.6),
                ring.tinted(look.effects.elite),
            ]);
            // Again over the smoke and the crowd.
            sprites.air.push(quad.faded(0.85).shining());
            paint_modifiers(history.modifiers, quad, at, &mut sprites, &painter);
        } else if statuses.has(rules.roles.rallied) {
            sprites.floor.push(painter.light(at, 1.6, look.effects.rallied));
        }
        sprites.standing.push(if is_close { quad } else { quad.scaled(2.0) });
        if painter.is_lavish() && !footing.is_water() {
            sprites.floor.push(painter.shadow(at, quad.width() * 0.8));
        }
    }
}

pub(super) fn paint_heroes(
    mut sprites: ResMut<Sprites>,
    heroes: Query<HeroRef>,
    land: Res<Land>,
    painter: Painter,
) {
    for hero in heroes.iter().filter(|hero| !hero.health.is_empty()) {
        paint_hero(hero, &mut sprites, &land, &painter);
    }
}

fn paint_hero(
    HeroRefItem { hero, body, .. }: HeroRefItem,
    sprites: &mut Sprites,
    land: &Land,
    painter: &Painter,
) {
    let look = &painter.content.look;
    let at = painter.clock.place(body);
    let pose = Pose {
        at: at
            - hero.aim.normalize()
                * RECOIL
                * painter.clock.afterglow(hero.last_cast, ATTACK_POSE).squared(),
        is_moving: body.stride().length() > 0.005,
        faces_left: painter.on_screen(hero.aim).x < 0.0,
        last_action: hero.last_cast,
        last_hit: hero.last_hit,
        flash: 0.9,
        phase: 0,
    };
    let lean = if hero.dashing_for.is_running() {
        painter.on_screen(body.stride().normalize_or_zero()).x * 0.4
    } else {
        0.0
    };
    let quad = figure(&look.heroes[hero.kind], &pose, painter)
        .sunk(depth(land.footing_at(at)))
        .leaning(lean);
    let quad = if painter.is_close() {
        quad
    } else {
        quad.sized(30.0 / painter.lenses.active.pixels_a_tile())
    };

    let ring = painter.quad(look.effects.ring, 0, at).sized(1.7).stretched(1.0, 0.55);
    sprites
        .floor
        .extend([painter.shadow(at, 1.5), ring.tinted(look.theme.text).faded(0.8).shining()]);
    sprites.standing.push(quad);
    // Again on top, so that the hero shows through trees, smoke and the crowd. Nothing else has a
    // white outline, and the dark one round it parts it from the flames.
    for (width, flash) in [(0.15, 0.0), (0.08, 1.0)] {
        let shifts = AROUND.map(|way| way.as_vec2().normalize() * width * quad.width() / 1.9);
        sprites.top.extend(shifts.map(|shift| {
            quad.moved_to(pose.at + shift).tinted(Colour([20, 10, 24, 255])).flashing(flash)
        }));
    }
    sprites.top.push(quad);
    paint_statuses(&hero.statuses, quad.lifted(0.35), at, sprites, painter);
    if hero.shield > 0.0 {
        sprites.top.push(
            painter
                .quad(look.effects.ward, 0, at)
                .fitted(quad.top() * 1.3)
                .lifted(quad.top() * 0.42)
                .shining(),
        );
    }
}
