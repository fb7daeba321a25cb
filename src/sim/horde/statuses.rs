//! What the ground and their statuses do to enemies, and how the burning carry the fire on.
//!
//! Each time fire passes from an enemy it loses heat, so it dies out in any crowd.

use bevy::{ecs::entity::Entities, prelude::*, utils::Parallel};

use super::{
    Action, Crowd,
    attacks::{DueAttackers, Lookout},
    footing::{self, FELT_EVERY, Tread, Treads},
    meetings,
};
use crate::{
    content::{
        Id, Rules,
        rules::{Gait, Ground, Stat, Status},
    },
    parallel::{CHUNK, for_each_chunk, read_ahead},
    sim::{
        PerSeat, Run, RunRules, Seat,
        damage::{
            DamageLog, DamageLogs, DamageSource, Element, EnemyVictim, EnemyVictimQuery, Hit,
            Origin, deal_damage,
        },
        fire::{Fire, GroundEffect, GroundEffects, Spark},
        growth::Build,
        hero::Hero,
        party::Party,
        status::{ActiveStatus, Statuses},
        terrain::Land,
        triggers::is_on,
        weather::Showers,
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
    showers: &'a Showers,
    run: &'a Run,
    rules: &'a Rules,
    /// What a tick of each seat's fire does, for each point of damage a second.
    fire_damage: PerSeat<f32>,
    /// What each seat's level multiplies the damage of other statuses by.
    growth: PerSeat<f32>,
    /// The statuses that some ground gives, or with `false` only keeps up.
    of_ground: Vec<(Id<Status>, Ground, bool)>,
    /// By the index of each kind.
    is_afoot: Vec<bool>,
    /// Round all tiles that burn.
    fires: Rect,
    wet: ActiveStatus,
}

/// It also finds those whose attack is due, which spares the tick a pass over the horde.
pub(super) fn update_statuses(
    mut enemies: Query<(Entity, (EnemyVictimQuery, &Action))>,
    entities: &Entities,
    heroes: Query<(&Seat, &Hero, &Build)>,
    land: Res<Land>,
    fire: Res<Fire>,
    run: Res<Run>,
    rules: Res<RunRules>,
    logs: Res<DamageLogs>,
    (sparks, treads, due): (ResMut<Sparks>, ResMut<Treads>, ResMut<DueAttackers>),
    party: Res<Party>,
    showers: Res<Showers>,
) {
    let mut fire_damage = PerSeat::from_fn(|_| TICK);
    let mut growth = PerSeat::from_fn(|_| 1.0);
    for (&seat, hero, build) in &heroes {
        growth[seat] = hero.trigger_growth(&rules);
        let of_spells = build
            .spells
            .iter()
            .map(|known| rules.spells[known.spell].stats(known.level, &hero.boosts)[Stat::Burn]);
        fire_damage[seat] = TICK
            * (hero.boosts.factor(Stat::Burn) + of_spells.sum::<f32>())
            * (1.0 + rules.fire.gain_a_level * (hero.level - 1) as f32);
    }
    let of_ground = Vec::from_iter(rules.statuses.iter().flat_map(|(id, status)| {
        let given = status.from_ground.map(|ground| (id, ground, true));
        given.into_iter().chain(status.kept_by.map(|ground| (id, ground, false)))
    }));
    let exposure = Exposure {
        land: &land,
        fire: &fire,
        showers: &showers,
        run: &run,
        rules: &rules,
        fire_damage,
        growth,
        of_ground,
        is_afoot: rules.enemies.values().iter().map(|kind| kind.gait != Gait::Fly).collect(),
        fires: fire.bounds(),
        wet: ActiveStatus::plain(rules.roles.wet, rules.fire.wet_for),
    };
    let lookout = Lookout::new(&party, run.now, &rules);
    let (sparks, treads, due) = (&sparks.0, &treads.0, &due.0);
    for_each_chunk(
        &mut enemies,
        entities,
        |entity, (enemy, action)| (enemy.into_victim(), action, entity),
        |_| {
            (
                logs.borrow_local_mut(),
                sparks.borrow_local_mut(),
                treads.borrow_local_mut(),
                due.borrow_local_mut(),
            )
        },
        |(log, sparks, treads, due), _, rows| {
            for (index, is_counted) in sift(rows, &exposure, &land, &fire, &lookout) {
                let (victim, action, entity) = &mut rows[usize::from(index)];
                if !is_counted {
                    victim.statuses.count_down();
                    exposure
                        .soaking(victim, &land)
                        .into_iter()
                        .for_each(|wet| victim.statuses.set(wet));
                }
                exposure.affect(victim, action, log, sparks, treads);
                if lookout.is_due(victim, action) {
                    due.push((victim.enemy.serial, *entity));
                }
            }
        },
    );
}

/// Does the little that happens to most. Returns the indices of the rest, each with whether its statuses have
/// been counted down. It takes each thing that it reads apart, so that their fields can stay in registers.
#[inline(never)]
fn sift(
    rows: &mut [(EnemyVictim, &Action, Entity)],
    exposure: &Exposure,
    land: &Land,
    fire: &Fire,
    lookout: &Lookout,
) -> impl Iterator<Item = (u16, bool)> + use<> {
    let (now, burning) = (exposure.run.now, exposure.rules.roles.burning);
    // They are listed with no branch, which could not be foreseen.
    let (mut busy, mut count) = ([(0, false); CHUNK], 0);
    for (index, (victim, action, _)) in (0..).zip(&mut *rows) {
        read_ahead(victim.enemy);
        read_ahead(victim.body);
        read_ahead(victim.statuses);
        read_ahead(*action);
        let is_due = victim.enemy.takes_turn(now, FELT_EVERY)
            | lookout.may_be_due(victim, action)
            | (exposure.is_by_fire(victim.body.at) && fire.heat(tile_at(victim.body.at)) > 0.0);
        let is_counted = victim.statuses.count_down_simply(exposure.soaking(victim, land), burning);
        busy[count % CHUNK] = (index, is_counted);
        count += usize::from(is_due | !is_counted);
    }
    for &(index, _) in &busy[..count] {
        land.tiles().read_ahead(tile_at(rows[usize::from(index)].0.body.at));
    }
    busy.into_iter().take(count)
}

impl Exposure<'_> {
    /// What the water gives one who is in it.
    #[inline(always)]
    fn soaking(&self, victim: &EnemyVictim, land: &Land) -> Option<ActiveStatus> {
        let is_in_water = land.footing_at(victim.body.at).is_water();
        (is_in_water && self.is_afoot[victim.enemy.kind.index()]).then_some(self.wet)
    }

    #[inline(always)]
    fn is_by_fire(&self, at: Vec2) -> bool {
        at.y >= self.fires.min.y && at.y <= self.fires.max.y && self.fires.contains(at)
    }

    #[inline(never)]
    fn affect(
        &self,
        victim: &mut EnemyVictim,
        action: &Action,
        log: &mut DamageLog,
        sparks: &mut Vec<ShedSpark>,
        treads: &mut Vec<Tread>,
    ) {
        let (tile, roles) = (tile_at(victim.body.at), self.rules.roles);
        let is_afoot = self.is_afoot[victim.enemy.kind.index()];
        if victim.enemy.takes_turn(self.run.now, FELT_EVERY) {
            self.feel(victim, is_afoot && !matches!(action, Action::Leaping { .. }), log, treads);
        }
        if victim.statuses.held().nth(1).is_some() {
            meetings::meet(victim, self.rules, log);
        }
        if is_afoot && self.is_by_fire(victim.body.at) && self.fire.heat(tile) > 0.0 {
            self.scorch(victim, tile, log);
        }
        if let Some(burning) = victim.statuses.get(roles.burning) {
            self.burn(victim, burning, log, sparks);
        }
    }

    #[inline(never)]
    fn feel(
        &self,
        victim: &mut EnemyVictim,
        is_afoot: bool,
        log: &mut DamageLog,
        treads: &mut Vec<Tread>,
    ) {
        let &Self { land, run, rules, .. } = self;
        if victim.statuses.any(rules, |status| status.damage > 0.0) {
            for (status, stacks) in victim.statuses.stacks(rules) {
                let seat = victim.statuses.get(status).and_then(|active| active.seat);
                let damage = rules.statuses[status].damage
                    * stacks
                    * seat.map_or(1.0, |seat| self.growth[seat]);
                if damage > 0.0 {
                    let origin = Origin::new(DamageSource::Status(status), seat);
                    deal_damage(
                        &Hit::steady(origin, Element::Physical, damage * FELT_EVERY.seconds()),
                        victim,
                        run,
                        rules,
                        log,
                    );
                }
            }
        }
        for modifier in victim.enemy.modifiers(victim.history, rules) {
            if !victim.statuses.has(rules.roles.burning) {
                victim.health.heal_share(modifier.heals * FELT_EVERY.seconds());
            }
            modifier
                .status
                .into_iter()
                .for_each(|status| victim.statuses.give(status, None, rules));
        }
        let at = victim.body.at;
        if self.showers.soak(at) {
            victim.statuses.give(rules.roles.wet, None, rules);
        }
        if !is_afoot {
            return;
        }
        for &(status, ground, gives) in &self.of_ground {
            if (gives || victim.statuses.has(status)) && is_on(ground, at, land, rules) {
                victim.statuses.give(status, None, rules);
            }
        }
        footing::feel_terrain(victim, land, run, rules, log);
        footing::tread(victim, land, rules, treads);
    }

    /// Of an enemy that stands on a burning tile.
    #[inline(never)]
    fn scorch(&self, victim: &mut EnemyVictim, tile: IVec2, log: &mut DamageLog) {
        let Some(fuel) = self.land[tile].fuel(self.rules) else { return };
        let origin = Origin::new(DamageSource::Ground, self.fire.seat(tile));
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
        let origin = Origin::new(DamageSource::Status(burning.status), burning.seat);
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
    crowd: Crowd,
    rules: Res<RunRules>,
) {
    let mut shed = Vec::new();
    sparks.0.drain_into(&mut shed);
    shed.sort_unstable_by_key(|shed| shed.serial);
    for ShedSpark { at, reach, spark, .. } in shed {
        ground.push(GroundEffect::Light { at, radius: 0.0, spark });
        for other in crowd.some_touching(at, reach, rules.burning.spark_reach, NEIGHBOURS_A_TILE) {
            if let Ok(mut statuses) = enemies.get_mut(crowd.entity(other)) {
                statuses.catch_fire(spark.heat, spark.origin.seat, &rules);
            }
        }
    }
}
