//! The horde, with its elites and bosses.

use bevy::prelude::*;

use super::{ATTACK_POSE, Pose, RECOIL, depth, figure};
use crate::{
    content::{look::MomentKind, rules::Gait},
    scenes::moments::Moments,
    settings::Quality,
    sim::{
        Run,
        horde::{Action, EnemyRefItem},
        terrain::{Footing, Land},
        wind::Wind,
    },
    view::{
        flames::flame,
        horde::Horde,
        light::Sky,
        sprites::{Importance, Painter, Sprites},
        statuses::{paint_modifiers, paint_statuses, tint_of},
    },
};

/// In tiles.
const FLYING_HEIGHT: f32 = 0.9;
const LEAP_HEIGHT: f32 = 2.6;
/// In seconds.
const EMERGING: f32 = 0.45;

/// The light that an enemy deep in a crowd loses.
const CROWD_SHADE: f32 = 0.4;
/// How high the swell that runs through a crowd lifts it, in tiles.
const SWELL: f32 = 0.3;
/// With more than so many in view, only elites and bosses wear their badges.
const FEW: usize = 45;

/// Within so many tiles of the middle of the view, none may be left out.
const AT_HAND: f32 = 5.0;

pub(in crate::view) fn paint_enemies(
    mut sprites: ResMut<Sprites>,
    horde: Horde,
    land: Res<Land>,
    wind: Res<Wind>,
    (run, sky, moments): (Res<Run>, Res<Sky>, Res<Moments>),
    painter: Painter,
) {
    // The dawn puts the horde under the ground.
    let banished = 1.0 - sky.night_left();
    if banished == 1.0 {
        return;
    }
    let is_frugal = painter.settings.display.effects == Quality::Low;
    let middle = painter.lenses.follow.view.centre;
    let look = &painter.content.look;
    let is_close = painter.is_close();
    let rules = &painter.content.rules;
    for it in horde.detailed() {
        let EnemyRefItem { enemy, body, statuses, action, history, .. } = it;
        let at = painter.clock.place(body);
        let is_big = enemy.is_special(rules);
        let crowded = if is_big { 0.0 } else { horde.depth_of(&it) };
        // On low effects, every other one is left out where the rest would mostly hide it, and it is out of reach.
        if is_frugal
            && crowded == 1.0
            && enemy.serial % 2 == 1
            && at.distance(middle) > AT_HAND
            && horde.index.crowd.is_packed(at)
        {
            continue;
        }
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
        let is_boss = enemy.is_boss(rules);
        let underground = match moments.of_kind(MomentKind::BossCame) {
            // The clock stands still then.
            Some(moment) if is_boss && moment.at.distance(at) < 1.0 => 1.0 - moment.rise(look),
            _ if is_boss && moments.has_named(history.born) => 0.0,
            _ => painter.clock.afterglow(Some(history.born), EMERGING),
        };
        let own = &look.enemies[enemy.kind];
        let upright = if is_stunned {
            painter.quad(own.walk, 0, at).mirrored(pose.faces_left)
        } else {
            figure(own, &pose, &painter)
        };
        let swell = swell(at, middle, painter.clock.seconds) * crowded;
        let stature = if is_big { 1.0 } else { 0.92 + (enemy.serial % 7) as f32 * 0.027 };
        let mut quad = upright
            .sunk(depth(footing).max(underground).max(banished))
            .scaled(enemy.size(rules) * stature)
            .lifted(height + SWELL * swell);
        if statuses.has(rules.roles.wet) {
            quad = quad.tinted(look.effects.wet);
        } else if statuses.has(rules.roles.burning) && !is_big {
            quad = quad.tinted(look.effects.charred);
            if crowded < 0.5 || enemy.serial.is_multiple_of(4) {
                let behind = at + painter.lenses.active.view.up() * 0.05;
                let flame = flame(&painter, behind, enemy.serial.wrapping_mul(37), &wind);
                sprites.standing.push(flame.sized(quad.width() * 0.8).lifted(0.35));
            }
        }
        let importance = match crowded {
            _ if is_big => Importance::Elite,
            ..0.5 => Importance::Vanguard,
            _ => Importance::Horde,
        };
        if statuses.held().next().is_some() {
            quad = tint_of(statuses, &painter)
                .filter(|_| !is_boss)
                .map_or(quad, |tint| quad.tinted(tint));
            let badges = (is_big || horde.index.in_view() < FEW).then_some(importance);
            paint_statuses(statuses, quad, at, badges, &mut sprites, &painter);
        }
        if painter.is_lavish() && !footing.is_water() && crowded < 0.8 {
            sprites.floor.push(painter.shadow(at, quad.width() * 0.8));
        }
        if is_big {
            let ring = painter
                .quad(look.effects.ring, 0, at)
                .sized(enemy.radius(rules) * 3.2)
                .stretched(1.0, 0.6);
            sprites.floor.push(ring.tinted(look.effects.elite).shining());
            let quad = if is_close { quad } else { quad.scaled(2.0) };
            let width = if is_boss { 0.11 } else { 0.06 };
            sprites.over[importance].extend(painter.outline(quad, look.effects.elite, width));
            sprites.show(quad, importance);
            sprites.bosses.extend(is_boss.then_some(quad));
            paint_modifiers(history.modifiers, quad, at, &mut sprites, &painter);
            continue;
        }
        if statuses.has(rules.roles.rallied) && crowded < 0.5 {
            sprites.floor.push(painter.light(at, 1.6, look.effects.rallied));
        }
        sprites.standing.push(quad.shaded(1.0 - CROWD_SHADE * (crowded - swell * 0.8)));
        sprites.keep_clear(quad, importance);
    }
}

/// From 0 to 1: crests that roll through a crowd towards `goal`.
fn swell(at: Vec2, goal: Vec2, seconds: f32) -> f32 {
    let bent = at.distance(goal) * 0.13 + 0.2 * ops::sin(at.x * 0.3 + at.y * 0.2);
    let crest = ((bent + seconds * 0.55).fract() - 0.5).abs() * 2.0;
    crest * crest
}
