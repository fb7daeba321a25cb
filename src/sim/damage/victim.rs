//! What stands between a hit and the health of an enemy or a hero, and what else the hit does.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{DamageLog, Delivery, Element, Health, Hit};
use crate::{
    content::{
        Rules,
        rules::{On, Stat},
    },
    sim::{
        Body, Run, Seat, SimEventKind,
        hero::Hero,
        horde::{Enemy, History, Rank},
        status::Statuses,
        triggers::{Occasion, Target},
    },
    units::Ticks,
};

/// Only [`deal_damage`](super::deal_damage) calls these.
pub(in crate::sim) trait Victim {
    /// `None` for an enemy.
    fn seat(&self) -> Option<Seat>;

    fn health(&mut self) -> &mut Health;

    /// The damage that gets through, or `None` if the hit does nothing at all.
    fn resist(&mut self, hit: &Hit, run: &Run, rules: &Rules) -> Option<f32>;

    fn react(&mut self, hit: &Hit, lost: f32, run: &Run, rules: &Rules, log: &mut DamageLog);
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(in crate::sim) struct EnemyVictimQuery {
    enemy: &'static mut Enemy,
    health: &'static mut Health,
    statuses: &'static mut Statuses,
    history: &'static mut History,
    body: &'static Body,
}

pub(in crate::sim) struct EnemyVictim<'a> {
    pub(in crate::sim) enemy: &'a mut Enemy,
    pub(in crate::sim) health: &'a mut Health,
    pub(in crate::sim) statuses: &'a mut Statuses,
    pub(in crate::sim) history: &'a mut History,
    pub(in crate::sim) body: &'a Body,
}

impl<'a> EnemyVictimQueryItem<'a> {
    #[inline(always)]
    pub(in crate::sim) fn into_victim(self) -> EnemyVictim<'a> {
        EnemyVictim {
            enemy: self.enemy.into_inner(),
            health: self.health.into_inner(),
            statuses: self.statuses.into_inner(),
            history: self.history.into_inner(),
            body: self.body,
        }
    }

    /// Nothing asks what has changed, and noting it would be four more arrays to write.
    #[inline(always)]
    pub(in crate::sim) fn victim(&mut self) -> EnemyVictim<'_> {
        EnemyVictim {
            enemy: self.enemy.bypass_change_detection(),
            health: self.health.bypass_change_detection(),
            statuses: self.statuses.bypass_change_detection(),
            history: self.history.bypass_change_detection(),
            body: self.body,
        }
    }
}

impl EnemyVictim<'_> {
    /// `speed` is what an enemy of weight 1 would get.
    #[inline]
    pub(in crate::sim) fn knock(&mut self, speed: Vec2, rules: &Rules) {
        let knock = speed / self.enemy.weight(rules).max(rules.combat.lightest_weight);
        self.enemy.velocity =
            (self.enemy.velocity + knock).clamp_length_max(rules.combat.hardest_knock);
    }

    /// The full health that it would have as a common enemy. A boss has none.
    pub(in crate::sim) fn common_health(&self, rules: &Rules) -> f32 {
        match self.enemy.rank {
            _ if self.enemy.is_boss(rules) => 0.0,
            Rank::Common => self.health.max(),
            Rank::Elite => self.health.max() / self.history.modifiers.elite_health(rules),
        }
    }

    /// What a blow does to its statuses.
    #[inline]
    pub(in crate::sim) fn afflict(&mut self, hit: &Hit, rules: &Rules) {
        if let Some(status) = hit.status {
            self.statuses.give(status, hit.origin.seat, rules);
        }
        if hit.heat > 0.0 {
            self.statuses.shorten(rules.roles.wet, rules.fire.blow_dries);
            self.statuses.catch_fire(hit.heat, hit.origin.seat, rules);
        }
    }

    #[inline(never)]
    fn note(&self, on: On, hit: &Hit, weight: f32, log: &mut DamageLog) {
        let target = Some(Target::of(self.enemy, *self.health, self.statuses));
        log.occasions.push(Occasion {
            target,
            weight,
            ..Occasion::caused(on, hit.origin, self.body.at)
        });
    }

    /// The share of the hit that its shield stops, if that is in the way.
    #[inline]
    fn shield_against(&self, hit: &Hit, rules: &Rules) -> Option<f32> {
        let Delivery::Blow { way, .. } = hit.delivery else { return None };
        let shields = self.enemy.modifiers(self.history, rules).map(|it| it.shield);
        let shield = shields.fold(rules.enemies[self.enemy.kind].shield, f32::max);
        (shield > 0.0 && self.enemy.facing.dot(way) < -rules.combat.shield_cosine).then_some(shield)
    }
}

impl Victim for EnemyVictim<'_> {
    #[inline]
    fn seat(&self) -> Option<Seat> {
        None
    }

    #[inline]
    fn health(&mut self) -> &mut Health {
        self.health
    }

    #[inline(always)]
    fn resist(&mut self, hit: &Hit, _: &Run, rules: &Rules) -> Option<f32> {
        let unshielded = 1.0 - self.shield_against(hit, rules).unwrap_or(0.0);
        let when_wet = match hit.element {
            Element::Fire => 1.0 - rules.fire.wet_resistance,
            Element::Steam { scalds } => scalds,
            Element::Physical | Element::Water => 1.0,
        };
        let wetness = if self.statuses.has(rules.roles.wet) { when_wet } else { 1.0 };
        // Nothing spares an enemy its own last attack.
        let vulnerability =
            if hit.amount.is_finite() { self.statuses.vulnerability(rules) } else { 1.0 };
        Some(hit.amount * unshielded * wetness * vulnerability)
    }

    #[inline(always)]
    fn react(&mut self, hit: &Hit, lost: f32, run: &Run, rules: &Rules, log: &mut DamageLog) {
        let at = self.body.at;
        if lost > 0.0 && self.health.is_empty() {
            self.note(On::Kill, hit, 1.0, log);
        }
        if self.shield_against(hit, rules).is_some() {
            return log.events.push(SimEventKind::Blocked.at(at));
        }
        match hit.delivery {
            Delivery::Blow { way, knockback } => {
                // First, so that a trigger sees the statuses that the blow found.
                if lost > 0.0 && hit.weight > 0.0 {
                    self.note(On::Hit, hit, hit.weight, log);
                }
                self.afflict(hit, rules);
                self.knock(way * knockback, rules);
                self.history.last_hit = Some(run.now);
                log.events.push(SimEventKind::EnemyHit(self.enemy.kind, lost).at(at));
            }
            Delivery::Steady if hit.heat > 0.0 && self.statuses.has(rules.roles.wet) => {
                self.statuses.shorten(rules.roles.wet, Ticks(rules.burning.extra_drying));
                if self.enemy.takes_turn(run.now, rules.burning.sparks_every) {
                    log.events.push(SimEventKind::Steam.at(at));
                }
            }
            Delivery::Steady => self.statuses.catch_fire(hit.heat, hit.origin.seat, rules),
        }
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(in crate::sim) struct HeroVictim {
    pub(in crate::sim) seat: &'static Seat,
    pub(in crate::sim) hero: &'static mut Hero,
    pub(in crate::sim) health: &'static mut Health,
    pub(in crate::sim) body: &'static Body,
}

impl Victim for HeroVictimItem<'_> {
    fn seat(&self) -> Option<Seat> {
        Some(*self.seat)
    }

    fn health(&mut self) -> &mut Health {
        &mut self.health
    }

    fn resist(&mut self, hit: &Hit, run: &Run, rules: &Rules) -> Option<f32> {
        match hit.delivery {
            Delivery::Blow { .. } => self.hero.can_be_hit().then(|| {
                let amount = hit.amount
                    * rules.difficulties[run.difficulty].damage
                    * (1.0 - self.hero.boosts[Stat::Armour]);
                let stopped = amount.min(self.hero.shield);
                self.hero.shield -= stopped;
                amount - stopped
            }),
            Delivery::Steady => Some(hit.amount),
        }
    }

    fn react(&mut self, hit: &Hit, lost: f32, run: &Run, rules: &Rules, log: &mut DamageLog) {
        if lost > 0.0 && self.health.is_empty() {
            self.hero.slain_by = Some(hit.origin.source);
        }
        if matches!(hit.delivery, Delivery::Blow { .. }) {
            self.hero.immune_for = rules.heroes[self.hero.kind].immunity;
        }
        // A price that they pay is no wound.
        if hit.origin.seat.is_none() {
            self.hero.last_hit = Some(run.now);
            let event = if lost > 0.0 || hit.amount == 0.0 {
                SimEventKind::HeroHit(*self.seat)
            } else {
                SimEventKind::Blocked
            };
            log.events.push(event.at(self.body.at));
        }
    }
}
