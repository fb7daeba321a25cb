//! Enemies get wet and catch fire, and carry the fire on.
//!
//! Each time fire passes from an enemy it loses heat, so it dies out in any crowd.

use std::sync::Mutex;

use bevy::{ecs::batching::BatchingStrategy, prelude::*};

use super::{BATCH, Crowd, Enemy};
use crate::{
    content::rules::{Gait, Stat},
    sim::{Body, Cause, SimEvent, SimEventKind, fire::Ground, growth::Build, hero::Hero},
    spatial::tile_at,
    units::{TICK, Ticks},
};

/// A burning enemy sheds sparks, and a wet one in a fire steams, on one tick in this many.
const SPARKS_EVERY: u32 = 20;

/// How much faster than usual an enemy dries in a fire.
const FIRE_DRIES: Ticks = Ticks(1);

/// How far beyond its body an enemy's flames reach.
const FLAME_REACH: f32 = 0.5;
const NEIGHBOURS_A_TILE: usize = 2;
/// Damage is added up in whole numbers of this size, so that the order of adding does not matter.
const DAMAGE_UNIT: f32 = 1.0 / 4096.0;

/// The few enemies that the rest of the tick must look at, in the order of their serials. They are noted
/// here because this is the last pass over all of them. It is not state.
#[derive(Resource, Default)]
pub(super) struct Busy {
    /// Those that are dead, or whose attack may begin or end.
    pub(super) acting: Vec<(u32, Entity)>,
    /// Those that shed sparks: where, with what heat, and how far.
    sparking: Vec<(u32, Vec2, f32, f32)>,
    steam: Vec<Vec2>,
    /// By burning ground, and by burning.
    damage: [u64; 2],
}

/// What one batch notes. It is added to the whole when the batch is done.
struct Notes<'a>(Busy, &'a Mutex<Busy>);

impl Drop for Notes<'_> {
    fn drop(&mut self) {
        let own = &mut self.0;
        let mut all = self.1.lock().expect("no batch panics");
        all.acting.append(&mut own.acting);
        all.sparking.append(&mut own.sparking);
        all.steam.append(&mut own.steam);
        all.damage = [0, 1].map(|cause| all.damage[cause].saturating_add(own.damage[cause]));
    }
}

pub(super) fn soak_and_scorch(
    mut enemies: Query<(Entity, &mut Enemy, &Body)>,
    mut busy: ResMut<Busy>,
    hero: Single<(&Hero, &Build, &Body)>,
    mut ground: Ground,
    mut events: EventWriter<SimEvent>,
) {
    let rules = &ground.rules;
    let now = ground.run.now;
    let (hero, build, &Body { at: hero_at, .. }) = *hero;
    let of_spells = build
        .spells
        .iter()
        .map(|known| rules.spells[known.spell].stats(known.level, &hero.boosts)[Stat::Burn]);
    let a_tick = TICK
        * (hero.boosts.factor(Stat::Burn) + of_spells.sum::<f32>())
        * (1.0 + rules.fire.gain_a_level * (hero.level - 1) as f32);
    let land = &*ground.land;
    let fire = &*ground.fire;
    let rules = &****rules;
    let all = Mutex::default();
    let tend = |Notes(notes, _): &mut Notes,
                (entity, mut enemy, body): (Entity, Mut<Enemy>, &Body)| {
        let enemy = enemy.bypass_change_detection();
        let kind = &rules.enemies[enemy.kind];
        let tile = tile_at(body.at);
        let is_afoot = kind.gait != Gait::Fly;
        enemy.wet_for.count_down();
        enemy.burning_for.count_down();
        if is_afoot && land.footing(tile).is_water() {
            enemy.wet_for = rules.fire.wet_for;
        }
        if enemy.wet_for.is_running() && enemy.burning_for.is_running() {
            enemy.burning_for = Ticks::ZERO;
            notes.steam.push(body.at);
        }
        let heat = fire.heat(tile);
        if heat > 0.0
            && is_afoot
            && let Some(fuel) = land[tile].fuel(rules)
        {
            notes.damage[0] +=
                (enemy.scorch(fuel.damage * a_tick, &rules.fire) / DAMAGE_UNIT) as u64;
            enemy.catch_fire(heat, &rules.fire);
            if enemy.wet_for.is_running() && enemy.takes_turn(now, SPARKS_EVERY) {
                notes.steam.push(body.at);
            }
            enemy.wet_for = enemy.wet_for - FIRE_DRIES;
        }
        if enemy.burning_for.is_running() {
            notes.damage[1] += (enemy.scorch(rules.fire.burning_damage * a_tick, &rules.fire)
                / DAMAGE_UNIT) as u64;
            let heat = enemy.heat * rules.fire.carried_share - rules.fire.carry_loss;
            if heat > 0.0 && enemy.takes_turn(now, SPARKS_EVERY) {
                notes.sparking.push((enemy.serial, body.at, heat, kind.radius + FLAME_REACH));
            }
        }
        if enemy.health <= 0.0 || enemy.may_act(body.at.distance_squared(hero_at), now, rules) {
            notes.acting.push((enemy.serial, entity));
        }
    };
    let begin = || Notes(Busy::default(), &all);
    if enemies.iter().len() <= BATCH {
        let mut notes = begin();
        enemies.iter_mut().for_each(|enemy| tend(&mut notes, enemy));
    } else {
        enemies
            .par_iter_mut()
            .batching_strategy(BatchingStrategy::fixed(BATCH))
            .for_each_init(begin, tend);
    }
    *busy = all.into_inner().expect("no batch panics");
    busy.acting.sort_unstable_by_key(|enemy| enemy.0);
    busy.sparking.sort_unstable_by_key(|enemy| enemy.0);
    events.write_batch(busy.steam.iter().map(|&at| SimEventKind::Steam.at(at)));
    for (cause, damage) in [Cause::BurningGround, Cause::BurningEnemy].into_iter().zip(busy.damage)
    {
        ground.tally.count_damage(cause, damage as f32 * DAMAGE_UNIT);
    }
}

pub(super) fn pass_fire_on(
    mut enemies: Query<&mut Enemy>,
    crowd: Res<Crowd>,
    busy: Res<Busy>,
    mut ground: Ground,
) {
    for &(_, at, heat, reach) in &busy.sparking {
        ground.ignite(tile_at(at), heat);
        for (_, other) in crowd.some_touching(at, reach, (FLAME_REACH, NEIGHBOURS_A_TILE)) {
            if let Ok(mut enemy) = enemies.get_mut(other.entity) {
                enemy.catch_fire(heat, &ground.rules.fire);
            }
        }
    }
}
