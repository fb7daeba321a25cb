//! Shots fly to the place aimed at, and burst there or on what they meet first.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, rules::Spell},
    sim::{
        Body, Cause, Happening, SimEvent,
        fire::Ground,
        horde::{Crowd, Enemy},
        terrain::Footing,
    },
    spatial::tiles_within,
    units::TICK,
};

const RADIUS: f32 = 0.3;

/// A shot aimed at the hero's own feet still flies this far.
const SHORTEST_FLIGHT: f32 = 1.5;

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Shot {
    pub(crate) spell: Id<Spell>,
    pub(crate) direction: Vec2,
    tiles_left: f32,
}

impl Shot {
    pub(super) fn new(id: Id<Spell>, spell: &Spell, aim: Vec2) -> Self {
        let tiles_left = aim.length().max(SHORTEST_FLIGHT).min(spell.reach);
        Self { spell: id, direction: aim.normalize(), tiles_left }
    }
}

pub(super) fn fly_shots(
    mut commands: Commands,
    mut shots: Query<(Entity, &mut Shot, &mut Body)>,
    mut enemies: Query<&mut Enemy>,
    crowd: Res<Crowd>,
    mut ground: Ground,
    mut events: EventWriter<SimEvent>,
) {
    let rules = ground.rules.clone();
    for (entity, mut shot, mut body) in &mut shots {
        let spell = &rules.spells[shot.spell];
        let stride = (spell.speed * TICK).min(shot.tiles_left);
        shot.tiles_left -= stride;
        let at = body.at + shot.direction * stride;
        body.move_to(at);
        let footing = ground.land.footing_at(at);
        if shot.tiles_left > 0.0
            && footing != Footing::Blocked
            && crowd.touching(at, RADIUS).next().is_none()
        {
            continue;
        }

        commands.entity(entity).despawn();
        events.write(Happening::Burst(shot.spell).at(at));
        if footing.is_water() {
            events.write(Happening::Steam.at(at));
        }
        for (enemy_at, struck) in crowd.touching(at, spell.radius.max(RADIUS)) {
            let Ok(mut enemy) = enemies.get_mut(struck.entity) else { continue };
            let lost = enemy.scorch(spell.damage, &rules.fire);
            ground.tally.count_damage(Cause::Spell(shot.spell), lost);
            enemy.catch_fire(spell.heat, &rules.fire);
            let away = ((enemy_at - at).normalize_or_zero() + shot.direction).normalize_or_zero();
            let weight = rules.enemies[enemy.kind].weight;
            enemy.velocity += away * spell.knockback / weight.max(0.5);
            enemy.last_hit = Some(ground.run.now);
            events.write(Happening::EnemyHit(enemy.kind).at(enemy_at));
        }
        for tile in tiles_within(at, spell.radius) {
            ground.ignite(tile, spell.heat);
        }
    }
}
