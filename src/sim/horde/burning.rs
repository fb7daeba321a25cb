//! Enemies get wet and catch fire, and carry the fire on.
//!
//! Each time fire passes from an enemy it loses heat, so it dies out in any crowd.

use bevy::prelude::*;

use super::{Crowd, Enemy};
use crate::{
    content::rules::{Gait, Stat},
    sim::{Body, Cause, Happening, SimEvent, fire::Ground, growth::Build, hero::Hero},
    spatial::tile_at,
    units::{TICK, Ticks},
};

/// A burning enemy sheds sparks, and a wet one in a fire steams, on one tick in this many.
const SPARKS_EVERY: u32 = 20;

/// How much faster than usual an enemy dries in a fire.
const FIRE_DRIES: Ticks = Ticks(1);

/// How far beyond its body an enemy's flames reach.
const FLAME_REACH: f32 = 0.5;
const NEIGHBOURS_A_ROW: usize = 4;

pub(super) fn soak_and_scorch(
    mut enemies: Query<(&mut Enemy, &Body)>,
    hero: Single<(&Hero, &Build)>,
    mut ground: Ground,
    mut events: EventWriter<SimEvent>,
) {
    let (rules, now) = (&ground.rules, ground.run.now);
    let (hero, build) = *hero;
    let of_spells = build
        .spells
        .iter()
        .map(|known| rules.spells[known.spell].stats(known.level, &hero.boosts)[Stat::Burn]);
    let a_tick = TICK
        * (hero.boosts.factor(Stat::Burn) + of_spells.sum::<f32>())
        * (1.0 + rules.fire.gain_a_level * (hero.level - 1) as f32);
    let (mut by_ground, mut by_burning) = (0.0, 0.0);
    for (mut enemy, body) in &mut enemies {
        let (tile, is_afoot) = (tile_at(body.at), rules.enemies[enemy.kind].gait != Gait::Fly);
        enemy.wet_for.count_down();
        enemy.burning_for.count_down();
        if is_afoot && ground.land.footing(tile).is_water() {
            enemy.wet_for = rules.fire.wet_for;
        }
        if enemy.wet_for.is_running() && enemy.burning_for.is_running() {
            enemy.burning_for = Ticks::ZERO;
            events.write(Happening::Steam.at(body.at));
        }

        let heat = ground.fire.heat(tile);
        if is_afoot
            && heat > 0.0
            && let Some(fuel) = ground.land[tile].fuel(rules)
        {
            by_ground += enemy.scorch(fuel.damage * a_tick, &rules.fire);
            enemy.catch_fire(heat, &rules.fire);
            if enemy.wet_for.is_running() && enemy.takes_turn(now, SPARKS_EVERY) {
                events.write(Happening::Steam.at(body.at));
            }
            enemy.wet_for = enemy.wet_for - FIRE_DRIES;
        }
        if enemy.burning_for.is_running() {
            by_burning += enemy.scorch(rules.fire.burning_damage * a_tick, &rules.fire);
        }
    }
    ground.tally.count_damage(Cause::BurningGround, by_ground);
    ground.tally.count_damage(Cause::BurningEnemy, by_burning);
}

pub(super) fn pass_fire_on(
    mut enemies: Query<(&mut Enemy, &Body)>,
    crowd: Res<Crowd>,
    mut ground: Ground,
) {
    let (rules, now) = (ground.rules.clone(), ground.run.now);
    let mut sparks = Vec::new();
    for (enemy, body) in &enemies {
        if !enemy.burning_for.is_running() || !enemy.takes_turn(now, SPARKS_EVERY) {
            continue;
        }
        let heat = enemy.heat * rules.fire.carried_share - rules.fire.carry_loss;
        if heat > 0.0 {
            ground.ignite(tile_at(body.at), heat);
            let reach = rules.enemies[enemy.kind].radius + FLAME_REACH;
            let limit = (NEIGHBOURS_A_ROW, (now.0 / SPARKS_EVERY) as usize);
            crowd.grid.some_around(body.at, reach + FLAME_REACH, limit, |at, other| {
                if at.distance(body.at) <= reach + other.radius {
                    sparks.push((other.entity, heat));
                }
            });
        }
    }
    for (entity, heat) in sparks {
        if let Ok((mut enemy, _)) = enemies.get_mut(entity) {
            enemy.catch_fire(heat, &rules.fire);
        }
    }
}
