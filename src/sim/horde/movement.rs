//! Enemies follow the flow field and keep their spacing.
//!
//! Each reads the others' old places from the [`CrowdIndex`] and writes only its own, so the order in
//! which they move, and the number of threads, make no difference.

use bevy::{
    ecs::{entity::Entities, query::QueryData},
    prelude::*,
};
use pulp::Arch;

use super::{
    Action, CrowdIndex, Enemy, History,
    giants::{BatchPresses, Presses},
    pace::{Pace, STEERS_EVERY},
    spacing::Jostle,
};
use crate::{
    content::{Rules, rules::Gait},
    parallel::for_each_row,
    sim::{
        Body, Run, RunRules, damage::Health, party::Party, paths::Paths, status::Statuses,
        terrain::Land,
    },
    spatial::tile_at,
    units::{TICK, Ticks},
};

/// A push that is repeated for several ticks is weakened, or it would overshoot.
const RARE_PUSH: f32 = 0.4;

/// What bears on an enemy's speed.
#[derive(QueryData)]
pub(super) struct Condition {
    health: &'static Health,
    statuses: &'static Statuses,
    history: &'static History,
}

/// What every enemy steers by.
struct Surroundings<'a> {
    crowd: &'a CrowdIndex,
    party: &'a Party,
    paths: &'a Paths,
    land: &'a Land,
    rules: &'a Rules,
    now: Ticks,
    arch: Arch,
}

pub(super) fn move_horde(
    mut enemies: Query<(Entity, (&mut Enemy, &mut Body, &Action, Condition))>,
    entities: &Entities,
    party: Res<Party>,
    crowd: Res<CrowdIndex>,
    presses: Res<Presses>,
    paths: Res<Paths>,
    land: Res<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let (crowd, land, rules) = (&*crowd, &*land, &***rules);
    let around = Surroundings {
        crowd,
        party: &party,
        paths: &paths,
        land,
        rules,
        now: run.now,
        arch: Arch::new(),
    };
    for_each_row(
        &mut enemies,
        entities,
        |batch| presses.on_batch(batch),
        |presses, row, (mut enemy, mut body, action, condition)| {
            // Nothing asks what has changed, and noting it would be two more arrays to write.
            let enemy = enemy.bypass_change_detection();
            let body = body.bypass_change_detection();
            let (stride, is_leaping) = match crowd.paces.of(body.at, row, &crowd.grid) {
                // It is far off, and so in no leap.
                Pace::Coasting => (body.stride(), false),
                pace => {
                    let jostle = around.jostle(row, body.at, enemy.facing, presses);
                    let stride = around.steer(enemy, body.at, jostle, pace, action, &condition);
                    (stride, matches!(action, Action::Leaping { .. }))
                }
            };
            let is_aloft = is_leaping || rules.enemies[enemy.kind].gait == Gait::Fly;
            body.move_to(land.travel(body.at, stride, is_aloft));
        },
    );
}

impl Surroundings<'_> {
    #[inline(never)]
    fn jostle(&self, row: usize, at: Vec2, facing: Vec2, presses: &mut BatchPresses) -> Jostle {
        let stiffness = self.rules.steering.stiffness;
        let mut jostle =
            Jostle::of((row, at, facing), self.crowd, (stiffness, self.now), self.arch);
        presses.add_to(&mut jostle, row, facing, stiffness);
        jostle
    }

    /// Turns the enemy, and returns the stride that it tries to make.
    #[inline(never)]
    fn steer(
        &self,
        enemy: &mut Enemy,
        at: Vec2,
        Jostle { mut push, blocked }: Jostle,
        pace: Pace,
        action: &Action,
        condition: &ConditionItem,
    ) -> Vec2 {
        let &Self { party, paths, land, rules, now, .. } = self;
        let mut agility =
            land.grip(at).map_or(rules.steering.agility, |grip| rules.steering.agility.min(grip));
        if pace == Pace::Rarely {
            push *= RARE_PUSH;
            agility = (agility * STEERS_EVERY as f32).min(1.0);
        }
        let kind = &rules.enemies[enemy.kind];
        let hero = match kind.gait {
            Gait::Walk => paths.to_hero.nearest(at, party),
            Gait::Swim => paths.by_water.nearest(at, party),
            Gait::Fly => party.nearest(at),
        };
        enemy.target = hero.seat;
        let distance = at.distance(hero.at);
        let heading = match kind.gait {
            Gait::Walk => paths.to_hero.heading(at, hero, true),
            Gait::Swim => paths.by_water.heading(at, hero, distance < rules.steering.lunge),
            Gait::Fly => (hero.at - at).normalize_or_zero(),
        };

        let overlap = enemy.radius(rules) + rules.combat.hero_radius - distance;
        if overlap > 0.0 && !hero.is_dashing && kind.boss.is_none() {
            push += (at - hero.at).normalize_or_zero() * overlap;
        }

        let facing = match *action {
            Action::Chasing { .. } => {
                let has_arrived = distance < kind.keeps_away
                    && (kind.gait == Gait::Fly
                        || paths.to_hero.is_in_sight(hero.seat, tile_at(at)));
                let unhindered = if has_arrived {
                    0.0
                } else {
                    let is_in_water = land.footing_at(at).is_water();
                    let home = kind.home_on(|| land.surface(tile_at(at)));
                    chasing_speed(enemy, condition, distance, is_in_water, now, rules)
                        * home.map_or(1.0, |it| it.pace)
                };
                // It never quite stops: a little pressure is what makes a crowd flow through a gap.
                let speed = unhindered / (1.0 + blocked * blocked * rules.steering.queueing);
                enemy.velocity = enemy.velocity.lerp(heading * speed, agility);
                heading
            }
            Action::WindingUp { aim, .. } => {
                // It holds its ground, so that the blow comes from where it was shown.
                enemy.velocity = Vec2::ZERO;
                push = Vec2::ZERO;
                aim
            }
            Action::Leaping { velocity, .. } => {
                enemy.velocity = velocity;
                push = Vec2::ZERO;
                velocity.normalize_or_zero()
            }
            Action::Rushing { velocity, .. } => {
                let is_stunned = enemy.is_stunned(condition.statuses, rules);
                enemy.velocity = if is_stunned { Vec2::ZERO } else { velocity };
                push = Vec2::ZERO;
                velocity.normalize_or_zero()
            }
        };
        enemy.facing = (enemy.facing + facing * rules.steering.turning).normalize_or(facing);
        enemy.velocity * TICK + push.clamp_length_max(rules.steering.hardest_push)
    }
}

#[inline]
fn chasing_speed(
    enemy: &Enemy,
    ConditionItem { health, statuses, history }: &ConditionItem,
    distance: f32,
    is_in_water: bool,
    now: Ticks,
    rules: &Rules,
) -> f32 {
    let kind = &rules.enemies[enemy.kind];
    if let Some(boss) = &kind.boss
        && distance > rules.horde.boss_hunts_beyond
    {
        return if now - history.born < boss.waits { 0.0 } else { rules.horde.hunting_speed };
    }

    let water = if is_in_water { kind.water_pace } else { 1.0 };
    let rally = if statuses.has(rules.roles.rallied) { rules.horde.rally_pace } else { 1.0 };
    let held = if enemy.is_stunned(statuses, rules) { 0.0 } else { statuses.pace(rules) };
    kind.speed
        * water
        * rally
        * kind.phase(health.share()).1
        * enemy.rage(history, now, rules)
        * held
        * enemy.modifiers(history, rules).map(|it| it.pace).product::<f32>()
}
