//! What the ground and their statuses do to enemies, and how the burning carry the fire on.
//!
//! Each time fire passes from an enemy it loses heat, so it dies out in any crowd.

use bevy::{prelude::*, utils::Parallel};

use super::{Crowd, for_each_enemy};
use crate::{
    content::{
        Rules,
        rules::{Gait, Stat},
    },
    sim::{
        PerSeat, Run, RunRules, Seat, SimEventKind,
        damage::{
            DamageLog, DamageLogs, DamageSource, Element, EnemyVictim, EnemyVictimQuery, Hit,
            Origin, deal_damage,
        },
        fire::{Fire, GroundEffect, GroundEffects, Spark},
        growth::Build,
        hero::Hero,
        status::{ActiveStatus, Status, Statuses},
        terrain::Land,
    },
    spatial::tile_at,
    units::TICK,
};

/// The most on one tile that a spark can reach.
const NEIGHBOURS_A_TILE: usize = 2;

/// Shed in this tick, on any thread. Empty between two ticks, so it is not state.
#[derive(Resource, Default)]
pub(super) struct Sparks(Parallel<Vec<ShedSpark>>);

struct ShedSpark {
    /// Of the enemy that shed it.
    serial: u32,
    at: Vec2,
    reach: f32,
    spark: Spark,
}

/// What each enemy is exposed to.
struct Exposure<'a> {
    land: &'a Land,
    fire: &'a Fire,
    run: &'a Run,
    rules: &'a Rules,
    /// What a tick of each seat's fire does, for each point of damage a second.
    fire_damage: PerSeat<f32>,
}

pub(super) fn update_statuses(
    mut enemies: Query<EnemyVictimQuery>,
    heroes: Query<(&Seat, &Hero, &Build)>,
    land: Res<Land>,
    fire: Res<Fire>,
    run: Res<Run>,
    rules: Res<RunRules>,
    logs: Res<DamageLogs>,
    sparks: ResMut<Sparks>,
) {
    let mut fire_damage = PerSeat::from_fn(|_| TICK);
    for (&seat, hero, build) in &heroes {
        let of_spells = build
            .spells
            .iter()
            .map(|known| rules.spells[known.spell].stats(known.level, &hero.boosts)[Stat::Burn]);
        fire_damage[seat] = TICK
            * (hero.boosts.factor(Stat::Burn) + of_spells.sum::<f32>())
            * (1.0 + rules.fire.gain_a_level * (hero.level - 1) as f32);
    }
    let exposure = Exposure { land: &land, fire: &fire, run: &run, rules: &rules, fire_damage };
    for_each_enemy(
        &mut enemies,
        || (logs.borrow_local_mut(), sparks.0.borrow_local_mut()),
        |(log, sparks), mut enemy| exposure.affect(enemy.victim(), log, sparks),
    );
}

// Most enemies neither burn nor stand in fire, so that work is kept out of the common path.
impl Exposure<'_> {
    fn affect(&self, mut victim: EnemyVictim, log: &mut DamageLog, sparks: &mut Vec<ShedSpark>) {
        let tile = tile_at(victim.body.at);
        victim.statuses.count_down();
        let is_afoot = self.rules.enemies[victim.enemy.kind].gait != Gait::Fly;
        if is_afoot && self.land.footing(tile).is_water() {
            victim.statuses.set(ActiveStatus::plain(Status::Wet, self.rules.fire.wet_for));
        }
        if victim.statuses.has(Status::Burning) && victim.statuses.has(Status::Wet) {
            victim.statuses.remove(Status::Burning);
            log.events.push(SimEventKind::Steam.at(victim.body.at));
        }
        if is_afoot && self.fire.heat(tile) > 0.0 {
            self.scorch(&mut victim, tile, log);
        }
        if let Some(burning) = victim.statuses.get(Status::Burning) {
            self.burn(&mut victim, burning, log, sparks);
        }
    }

    /// Of an enemy that stands on a burning tile.
    #[inline(never)]
    fn scorch(&self, victim: &mut EnemyVictim, tile: IVec2, log: &mut DamageLog) {
        let Some(fuel) = self.land[tile].fuel(self.rules) else { return };
        let origin = Origin { source: DamageSource::Ground, seat: self.fire.seat(tile) };
        let hit = Hit { heat: self.fire.heat(tile), ..self.tick_of_fire(origin, fuel.damage) };
        deal_damage(&hit, victim, self.run, self.rules, log);
    }

    #[inline(never)]
    fn burn(
        &self,
        victim: &mut EnemyVictim,
        burning: ActiveStatus,
        log: &mut DamageLog,
        sparks: &mut Vec<ShedSpark>,
    ) {
        let rules = self.rules;
        let origin = Origin { source: DamageSource::Status(Status::Burning), seat: burning.seat };
        deal_damage(
            &self.tick_of_fire(origin, rules.fire.burning_damage),
            victim,
            self.run,
            rules,
            log,
        );
        let heat = burning.power * rules.fire.carried_share - rules.fire.carry_loss;
        if heat > 0.0 && victim.enemy.takes_turn(self.run.now, rules.burning.sparks_every) {
            sparks.push(ShedSpark {
                serial: victim.enemy.serial,
                at: victim.body.at,
                reach: rules.enemies[victim.enemy.kind].radius + rules.burning.spark_reach,
                spark: Spark { heat, origin },
            });
        }
    }

    #[inline]
    fn tick_of_fire(&self, origin: Origin, damage_a_second: f32) -> Hit {
        let factor = origin.seat.map_or(TICK, |seat| self.fire_damage[seat]);
        Hit::steady(origin, Element::Fire, damage_a_second * factor)
    }
}

pub(super) fn pass_fire_on(
    mut sparks: ResMut<Sparks>,
    mut enemies: Query<&mut Statuses>,
    mut ground: ResMut<GroundEffects>,
    crowd: Res<Crowd>,
    rules: Res<RunRules>,
) {
    let mut shed = Vec::new();
    sparks.0.drain_into(&mut shed);
    shed.sort_unstable_by_key(|shed| shed.serial);
    for ShedSpark { at, reach, spark, .. } in shed {
        ground.push(GroundEffect::Light { at, radius: 0.0, spark });
        for other in crowd.some_touching(at, reach, rules.burning.spark_reach, NEIGHBOURS_A_TILE) {
            if let Ok(mut statuses) = enemies.get_mut(other.entity) {
                statuses.catch_fire(spark.heat, spark.origin.seat, &rules.fire);
            }
        }
    }
}
