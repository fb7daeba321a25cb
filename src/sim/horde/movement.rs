//! Enemies follow the flow field and keep their spacing.
//!
//! Each reads the others' old places from the [`CrowdIndex`] and writes only its own, so the order in
//! which they move, and the number of threads, make no difference.

use bevy::{
    ecs::{entity::Entities, query::QueryData},
    prelude::*,
};

use super::{
    Action, CrowdIndex, Enemy, History,
    giants::{BatchPresses, Presses},
    pace::{Pace, STEERS_EVERY},
    spacing::{Jostle, Steerer, jostle_all},
};
use crate::{
    content::{Rules, rules::Gait},
    parallel::{CHUNK, for_each_chunk, read_ahead},
    sim::{
        Body, Run, RunRules,
        damage::Health,
        party::{Party, PartyMember},
        paths::Paths,
        status::Statuses,
        terrain::Land,
    },
    spatial::tile_at,
    units::{TICK, Ticks},
};

/// A push that is repeated for several ticks is weakened, or it would overshoot.
const RARE_PUSH: f32 = 0.3;

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct MoverQuery {
    enemy: &'static mut Enemy,
    body: &'static mut Body,
    action: &'static Action,
    condition: Condition,
}

/// What bears on an enemy's speed.
#[derive(QueryData)]
struct Condition {
    health: &'static Health,
    statuses: &'static Statuses,
    history: &'static History,
}

struct Mover<'a> {
    enemy: &'a mut Enemy,
    body: &'a mut Body,
    action: &'a Action,
    condition: ConditionItem<'a>,
}

/// What every enemy steers by.
struct Surroundings<'a> {
    crowd: &'a CrowdIndex,
    party: &'a Party,
    paths: &'a Paths,
    land: &'a Land,
    rules: &'a Rules,
    now: Ticks,
    /// By the index of each kind.
    flies: Vec<bool>,
    /// By that of each status.
    bears_on_speed: Vec<bool>,
    fury: f32,
}

pub(super) fn move_horde(
    mut enemies: Query<(Entity, MoverQuery)>,
    entities: &Entities,
    party: Res<Party>,
    crowd: Res<CrowdIndex>,
    presses: Res<Presses>,
    paths: Res<Paths>,
    land: Res<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let flies = rules.enemies.values().iter().map(|kind| kind.gait == Gait::Fly).collect();
    let around = Surroundings {
        crowd: &crowd,
        party: &party,
        paths: &paths,
        land: &land,
        rules: &rules,
        now: run.now,
        flies,
        bears_on_speed: rules
            .statuses
            .iter()
            .map(|(id, it)| it.stuns || it.pace != 1.0 || id == rules.roles.rallied)
            .collect(),
        fury: run.horde_fury(&rules),
    };
    for_each_chunk(
        &mut enemies,
        entities,
        |_, MoverQueryItem { enemy, body, action, condition }| Mover {
            enemy: enemy.into_inner(),
            body: body.into_inner(),
            action,
            condition,
        },
        |batch| presses.on_batch(batch),
        |presses, first, movers| around.advance(movers, first, presses),
    );
}

/// The hero whom an enemy goes for.
struct Quarry<'a> {
    hero: &'a PartyMember,
    distance: f32,
}

/// What an enemy tries in this tick.
struct Effort {
    facing: Vec2,
    push: Vec2,
}

/// [`Vec2::normalize_or_zero`], in a form that the compiler does to several at once.
fn normalise_all(vectors: &mut [Vec2]) {
    for vector in vectors {
        let factor = vector.length_recip();
        let is_sound = (factor > 0.0) & (factor < f32::INFINITY);
        *vector = if is_sound { *vector * factor } else { Vec2::ZERO };
    }
}

/// Moves those who do not steer in this tick, and returns the others.
#[inline(never)]
fn coast(
    movers: &mut [Mover],
    first_row: usize,
    crowd: &CrowdIndex,
    land: &Land,
    flies: &[bool],
) -> Vec<Steerer> {
    let mut steerers = Vec::with_capacity(CHUNK);
    for (row, Mover { enemy, body, action, condition }) in (first_row..).zip(movers) {
        read_ahead(*body);
        read_ahead(*enemy);
        let pace = crowd.paces.of(body.at, row, &crowd.grid);
        if pace == Pace::Coasting {
            // It is far off, and so in no leap.
            body.move_to(land.travel(body.at, body.stride(), || flies[enemy.kind.index()]));
        } else {
            read_ahead(*action);
            read_ahead(condition.statuses);
            steerers.push(Steerer {
                row,
                pace,
                at: body.at,
                facing: enemy.facing,
                jostle: default(),
            });
        }
    }
    steerers
}

impl<'a> Surroundings<'a> {
    /// Each stage is a short loop of its own, so that the processor can work on many enemies at once.
    fn advance(&self, movers: &mut [Mover], first_row: usize, presses: &mut BatchPresses) {
        let &Self { crowd, land, rules, now, .. } = self;
        let mut steerers = coast(movers, first_row, crowd, land, &self.flies);
        if steerers.is_empty() {
            return;
        }
        jostle_all(&mut steerers, crowd, rules.steering.stiffness, now);
        presses.add_to(&mut steerers, rules.steering.stiffness);

        let mut quarries = Vec::with_capacity(steerers.len());
        let mut ways = vec![Vec2::ZERO; steerers.len()];
        for (it, way) in steerers.iter().zip(&mut ways) {
            let quarry;
            (quarry, *way) = self.track(movers[it.row - first_row].enemy, it.at);
            quarries.push(quarry);
        }
        normalise_all(&mut ways);
        let mut efforts = Vec::with_capacity(steerers.len());
        for ((it, quarry), way) in steerers.iter().zip(quarries).zip(&mut ways) {
            let effort = self.steer(&mut movers[it.row - first_row], it, quarry, *way);
            *way = it.facing + effort.facing * rules.steering.turning;
            efforts.push(effort);
        }
        normalise_all(&mut ways);
        for ((it, effort), facing) in steerers.iter().zip(efforts).zip(ways) {
            let Mover { enemy, body, action, .. } = &mut movers[it.row - first_row];
            enemy.facing = if facing == Vec2::ZERO { effort.facing } else { facing };
            let stride =
                enemy.velocity * TICK + effort.push.clamp_length_max(rules.steering.hardest_push);
            let is_aloft =
                || self.flies[enemy.kind.index()] || matches!(action, Action::Leaping { .. });
            body.move_to(land.travel(it.at, stride, is_aloft));
        }
    }

    /// Also returns the way to go, of any length.
    #[inline(always)]
    fn track(&self, enemy: &Enemy, at: Vec2) -> (Quarry<'a>, Vec2) {
        let &Self { party, paths, rules, .. } = self;
        let gait = rules.enemies[enemy.kind].gait;
        let pursuit = if gait == Gait::Swim { &paths.by_water } else { &paths.to_hero };
        let hero = if gait == Gait::Fly { party.nearest(at) } else { pursuit.nearest(at, party) };
        let distance = at.distance(hero.at);
        let cuts_across = (gait == Gait::Walk) | (distance < rules.steering.lunge);
        let waypoint =
            if gait == Gait::Fly { hero.at } else { pursuit.waypoint(at, hero, cuts_across) };
        (Quarry { hero, distance }, waypoint - at)
    }

    /// Sets the enemy's target and its velocity.
    #[inline(always)]
    fn steer(
        &self,
        Mover { enemy, action, condition, .. }: &mut Mover,
        &Steerer { at, pace, jostle: Jostle { mut push, blocked }, .. }: &Steerer,
        Quarry { hero, distance }: Quarry,
        heading: Vec2,
    ) -> Effort {
        let &Self { paths, land, rules, .. } = self;
        let kind = &rules.enemies[enemy.kind];
        enemy.target = hero.seat;
        let mut agility =
            land.grip(at).map_or(rules.steering.agility, |grip| rules.steering.agility.min(grip));
        if pace == Pace::Rarely {
            push *= RARE_PUSH;
            agility = (agility * STEERS_EVERY as f32).min(1.0);
        }

        let overlap = enemy.radius(rules) + rules.combat.hero_radius - distance;
        if overlap > 0.0 && !hero.is_dashing && kind.boss.is_none() {
            push += (at - hero.at).normalize_or_zero() * overlap;
        }

        let facing = match **action {
            Action::Chasing { .. } => {
                let has_arrived = distance < kind.keeps_away
                    && (kind.gait == Gait::Fly
                        || paths.to_hero.is_in_sight(hero.seat, tile_at(at)));
                let unhindered = if has_arrived {
                    0.0
                } else {
                    let is_in_water = land.footing_at(at).is_water();
                    let home = kind.home_on(|| land.surface(tile_at(at)));
                    chasing_speed(enemy, condition, distance, is_in_water, self)
                        * home.map_or(1.0, |it| it.pace)
                        * self.fury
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
        Effort { facing, push }
    }
}

#[inline(always)]
fn chasing_speed(
    enemy: &Enemy,
    ConditionItem { health, statuses, history }: &ConditionItem,
    distance: f32,
    is_in_water: bool,
    &Surroundings { rules, now, ref bears_on_speed, .. }: &Surroundings,
) -> f32 {
    let kind = &rules.enemies[enemy.kind];
    if let Some(boss) = &kind.boss
        && distance > rules.horde.boss_hunts_beyond
    {
        return if now - history.born < boss.waits { 0.0 } else { rules.horde.hunting_speed };
    }

    let water = if is_in_water { kind.water_pace } else { 1.0 };
    let (mut rally, mut held) = (1.0, 1.0);
    if statuses.held().any(|status| bears_on_speed[status.index()]) {
        rally = if statuses.has(rules.roles.rallied) { rules.horde.rally_pace } else { 1.0 };
        held = if enemy.is_stunned(statuses, rules) { 0.0 } else { statuses.pace(rules) };
    }
    kind.speed
        * water
        * rally
        * kind.phase(health.share()).1
        * enemy.rage(history, now, rules)
        * held
        * enemy.modifiers(history, rules).map(|it| it.pace).product::<f32>()
}
