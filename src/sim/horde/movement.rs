//! Enemies follow the flow field and keep their spacing.
//!
//! Each reads the others' old places from the [`Crowd`] and writes only its own, so the order in
//! which they move, and the number of threads, make no difference.

use bevy::{ecs::batching::BatchingStrategy, prelude::*};

use super::{Crowd, Enemy};
use crate::{
    content::rules::EnemyKind,
    sim::{
        Body, Run, RunRules,
        hero::{self, Hero},
        paths::Paths,
        terrain::Land,
    },
    units::{TICK, Ticks},
};

/// The share of the way to its wished velocity that an enemy goes each tick. It rounds off the
/// field's eight directions, and ends a knockback.
const AGILITY: f32 = 0.12;

/// Enemies farther apart than this never push each other.
const SPACING_REACH: f32 = 1.0;
const NEIGHBOURS_A_ROW: usize = 8;
/// The share of an overlap that is undone each tick.
const STIFFNESS: f32 = 0.4;
/// In tiles a tick.
const HARDEST_PUSH: f32 = 0.12;

/// Those behind ease off rather than squeeze those in front: each stops at an overlap of 1 / this.
const QUEUEING: f32 = 7.0;

/// Fewer enemies than this are not worth another thread.
const BATCH: usize = 1024;

pub(super) fn move_horde(
    mut enemies: Query<(&mut Enemy, &mut Body), Without<Hero>>,
    hero: Single<(&Hero, &Body)>,
    (crowd, paths, land): (Res<Crowd>, Res<Paths>, Res<Land>),
    (run, rules): (Res<Run>, Res<RunRules>),
) {
    let (hero, &Body { at: hero_at, .. }) = *hero;
    let advance = |(mut enemy, mut body): (Mut<Enemy>, Mut<Body>)| {
        let (kind, at) = (&rules.enemies[enemy.kind], body.at);
        let heading = paths.to_hero.heading(at, hero_at);
        let Jostle { mut push, blocked } = jostle(&crowd, (&enemy, kind), at, heading, run.now);
        if !hero.dashing_for.is_running() {
            let overlap = kind.radius + hero::RADIUS - at.distance(hero_at);
            push += (at - hero_at).normalize_or_zero() * overlap.max(0.0);
        }

        let pace = if land.footing_at(at).is_water() { kind.water_pace } else { 1.0 };
        let speed = kind.speed * pace * (1.0 - blocked * QUEUEING).max(0.0);
        enemy.facing = (enemy.facing + heading * 0.2).normalize_or(heading);
        enemy.velocity = enemy.velocity.lerp(heading * speed, AGILITY);
        body.move_to(land.slide(at, enemy.velocity * TICK + push.clamp_length_max(HARDEST_PUSH)));
    };
    if enemies.iter().len() <= BATCH {
        enemies.iter_mut().for_each(advance);
    } else {
        enemies.par_iter_mut().batching_strategy(BatchingStrategy::fixed(BATCH)).for_each(advance);
    }
}

#[derive(Default)]
struct Jostle {
    push: Vec2,
    /// How deeply the enemy presses into those ahead of it, in tiles.
    blocked: f32,
}

#[inline]
fn jostle(
    crowd: &Crowd,
    (enemy, kind): (&Enemy, &EnemyKind),
    at: Vec2,
    heading: Vec2,
    now: Ticks,
) -> Jostle {
    let mut jostle = Jostle::default();
    let turn = enemy.serial.wrapping_add(now.0) as usize;
    crowd.grid.some_around(at, SPACING_REACH, (NEIGHBOURS_A_ROW, turn), |other_at, other| {
        let (apart, room) = (at - other_at, (kind.radius + other.radius).min(SPACING_REACH));
        if apart.length_squared() >= room * room || other.serial == enemy.serial {
            return;
        }
        let distance = apart.length();
        // Two on one spot part along a line that only their serials decide.
        let away =
            if distance > 1e-4 { apart / distance } else { Vec2::from_angle(enemy.serial as f32) };
        let overlap = (room - distance) * 2.0 * other.weight / (other.weight + kind.weight);
        jostle.push += away * overlap * 0.5 * STIFFNESS;
        jostle.blocked += overlap * (-away.dot(heading)).max(0.0);
    });
    jostle
}
