//! What the terrain does to an enemy, and what the enemy does to it.

use bevy::{prelude::*, utils::Parallel};

use crate::{
    content::{
        Id, Rules,
        rules::{Cause, EnemyKind, Mark, Side},
    },
    sim::{
        Run,
        damage::{DamageLog, DamageSource, Element, EnemyVictim, Hit, Origin, deal_damage},
        fire::GroundEffects,
        terrain::Land,
    },
    spatial::tile_at,
    units::Ticks,
};

/// How often an enemy feels its terrain, and the damage of statuses other than burning.
pub(super) const FELT_EVERY: Ticks = Ticks(15);
/// Of more in one tick, those of the newest enemies are left out.
const MOST_TREADS: usize = 128;

/// Made in this tick, on any thread. Empty between two ticks, so it is not state.
#[derive(Resource, Default)]
pub(super) struct Treads(pub(super) Parallel<Vec<Tread>>);

pub(super) struct Tread {
    serial: u32,
    kind: Id<EnemyKind>,
    at: Vec2,
    mark: Mark,
}

/// Of an enemy that is on the ground.
pub(super) fn feel_terrain(
    victim: &mut EnemyVictim,
    land: &Land,
    run: &Run,
    rules: &Rules,
    log: &mut DamageLog,
) {
    let terrain = land.surface(tile_at(victim.body.at));
    let seconds = FELT_EVERY.seconds();
    let underfoot =
        rules.terrains[terrain].underfoot.as_ref().filter(|it| it.spares != Some(Side::Enemies));
    let status = match (rules.enemies[victim.enemy.kind].home_on(|| terrain), underfoot) {
        (Some(home), _) => {
            victim.health.heal_share(home.heals * seconds);
            home.status
        }
        (None, Some(underfoot)) => {
            let each_second = underfoot.damage + underfoot.saps * victim.common_health(rules);
            if each_second > 0.0 {
                let origin = Origin::new(DamageSource::Terrain(terrain), None);
                deal_damage(
                    &Hit::steady(origin, Element::Physical, each_second * seconds),
                    victim,
                    run,
                    rules,
                    log,
                );
            }
            victim.health.heal(underfoot.heal * seconds);
            underfoot.status
        }
        (None, None) => None,
    };
    if let Some(status) = status {
        victim.statuses.give(status, None, rules);
    }
}

/// Its trails, and its weight if the ground does not bear that.
pub(super) fn tread(victim: &EnemyVictim, land: &Land, rules: &Rules, treads: &mut Vec<Tread>) {
    let (enemy, at) = (&*victim.enemy, victim.body.at);
    let terrain = &rules.terrains[land.surface(tile_at(at))];
    let is_heavy = terrain.turns.by(Cause::Weight).is_some() && enemy.weight(rules) > terrain.bears;
    let weight = is_heavy.then(|| Mark {
        brings: Some(Cause::Weight),
        terrain: None,
        radius: enemy.radius(rules),
    });
    let trails = enemy.modifiers(victim.history, rules).filter_map(|it| it.trail);
    let marks = rules.enemies[enemy.kind].trail.into_iter().chain(trails).chain(weight);
    treads.extend(marks.map(|mark| Tread { serial: enemy.serial, kind: enemy.kind, at, mark }));
}

pub(super) fn mark_trails(mut treads: ResMut<Treads>, mut ground: ResMut<GroundEffects>) {
    let mut all = Vec::new();
    treads.0.drain_into(&mut all);
    // It is stable, and one enemy's all come from one thread.
    all.sort_by_key(|tread| tread.serial);
    for Tread { kind, at, mark, .. } in all.into_iter().take(MOST_TREADS) {
        ground.mark(mark, at, Origin::new(DamageSource::Touch(kind), None));
    }
}
