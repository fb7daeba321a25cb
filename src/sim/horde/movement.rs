//! Enemies follow the flow field and keep their spacing.
//!
//! Each reads the others' old places from the [`Crowd`] and writes only its own, so the order in
//! which they move, and the number of threads, make no difference.

use bevy::{ecs::batching::BatchingStrategy, prelude::*};

use super::{
    Action, BATCH, Crowd, Enemy,
    spacing::{Jostle, STEERS_EVERY, Steering},
};
use crate::{
    content::{Rules, rules::Gait},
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

/// A push that is repeated for several ticks is weakened, or it would overshoot.
const RARE_PUSH: f32 = 0.4;
/// In tiles a tick.
const HARDEST_PUSH: f32 = 0.12;

/// Those behind ease off rather than squeeze those in front. They never quite stop: a little
/// pressure is what makes a crowd flow round the hero and through a gap.
const QUEUEING: f32 = 60.0;

/// From this near, a swimmer leaves the water straight for the hero.
const LUNGE: f32 = 6.0;

pub(super) fn move_horde(
    mut enemies: Query<(Entity, &mut Enemy, &mut Body), Without<Hero>>,
    hero: Single<(&Hero, &Body)>,
    crowd: Res<Crowd>,
    paths: Res<Paths>,
    land: Res<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let (hero, &Body { at: hero_at, .. }) = *hero;
    let crowd = &*crowd;
    let paths = &*paths;
    let land = &*land;
    let run = &*run;
    let rules = &***rules;
    let advance = |(entity, mut enemy, mut body): (Entity, Mut<Enemy>, Mut<Body>)| {
        // Nothing asks what has changed, and noting it would be two more arrays to write.
        let enemy = enemy.bypass_change_detection();
        let body = body.bypass_change_detection();
        let kind = &rules.enemies[enemy.kind];
        let at = body.at;
        let go = |stride| {
            if kind.gait == Gait::Fly {
                land.keep_inside(at + stride)
            } else {
                land.slide(at, stride)
            }
        };
        let (Jostle { mut push, blocked }, agility) = match crowd.steering(entity) {
            Steering::Always(jostle) => (jostle, AGILITY),
            Steering::Rarely(jostle) => {
                (Jostle { push: jostle.push * RARE_PUSH, ..jostle }, AGILITY * STEERS_EVERY as f32)
            }
            Steering::Coasting => return body.move_to(go(body.stride())),
        };
        let distance = at.distance(hero_at);
        let is_wet = land.footing_at(at).is_water();
        let heading = match kind.gait {
            Gait::Walk => paths.to_hero.heading(at, hero_at, true),
            Gait::Swim => paths.by_water.heading(at, hero_at, distance < LUNGE),
            Gait::Fly => (hero_at - at).normalize_or_zero(),
        };

        let overlap = enemy.radius(kind) + hero::RADIUS - distance;
        if overlap > 0.0 && !hero.dashing_for.is_running() && kind.boss.is_none() {
            push += (at - hero_at).normalize_or_zero() * overlap;
        }

        let facing = match enemy.action {
            Action::Chasing { .. } => {
                let has_arrived = distance < kind.keeps_away
                    && (kind.gait == Gait::Fly
                        || paths.to_hero.is_in_sight(crate::spatial::tile_at(at)));
                let unhindered = if has_arrived {
                    0.0
                } else {
                    chasing_speed(enemy, (distance, is_wet), run.now, rules)
                };
                let speed = unhindered / (1.0 + blocked * blocked * QUEUEING);
                enemy.velocity = enemy.velocity.lerp(heading * speed, agility);
                heading
            }
            Action::WindingUp { aim, .. } => {
                // It holds its ground, so that the blow comes from where it was shown.
                enemy.velocity = Vec2::ZERO;
                push = Vec2::ZERO;
                aim
            }
            Action::Rushing { velocity, .. } => {
                enemy.velocity = velocity;
                push = Vec2::ZERO;
                velocity.normalize_or_zero()
            }
        };
        enemy.facing = (enemy.facing + facing * 0.2).normalize_or(facing);
        body.move_to(go(enemy.velocity * TICK + push.clamp_length_max(HARDEST_PUSH)));
    };
    if enemies.iter().len() <= BATCH {
        enemies.iter_mut().for_each(advance);
    } else {
        enemies.par_iter_mut().batching_strategy(BatchingStrategy::fixed(BATCH)).for_each(advance);
    }
}

#[inline]
fn chasing_speed(
    enemy: &Enemy,
    (distance, is_in_water): (f32, bool),
    now: Ticks,
    rules: &Rules,
) -> f32 {
    let kind = &rules.enemies[enemy.kind];
    if let Some(boss) = &kind.boss
        && distance > rules.horde.boss_hunts_beyond
    {
        return if now - enemy.born < boss.waits { 0.0 } else { rules.horde.hunting_speed };
    }

    let water = if is_in_water { kind.water_pace } else { 1.0 };
    let rally = if now < enemy.rallied_until { rules.horde.rally_pace } else { 1.0 };
    kind.speed
        * water
        * rally
        * kind.phase(enemy.health / enemy.max_health).1
        * enemy.rage(now, rules)
}
