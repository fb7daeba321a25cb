//! What stands between a hit and the health of an enemy or a hero, and what else the hit does.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{Delivery, Element, Health, Hit};
use crate::{
    content::{Rules, rules::Stat},
    sim::{
        Body, Run, Seat, SimEvent, SimEventKind,
        hero::Hero,
        horde::{Enemy, History},
        status::{Status, Statuses},
    },
    units::Ticks,
};

/// Only [`deal_damage`](super::deal_damage) calls these.
pub(in crate::sim) trait Victim {
    /// `None` for an enemy.
    fn seat(&self) -> Option<Seat>;

    fn health(&mut self) -> &mut Health;

    /// The damage that gets through, or `None` if the hit does nothing at all.
    fn resist(&self, hit: &Hit, run: &Run, rules: &Rules) -> Option<f32>;

    fn react(&mut self, hit: &Hit, lost: f32, run: &Run, rules: &Rules, events: &mut Vec<SimEvent>);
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

impl EnemyVictimQueryItem<'_> {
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
    /// The share of the hit that its shield stops, if that is in the way.
    #[inline]
    fn shield_against(&self, hit: &Hit, rules: &Rules) -> Option<f32> {
        let Delivery::Blow { way, .. } = hit.delivery else { return None };
        let shield = rules.enemies[self.enemy.kind].shield;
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
    fn resist(&self, hit: &Hit, _: &Run, rules: &Rules) -> Option<f32> {
        let unshielded = 1.0 - self.shield_against(hit, rules).unwrap_or(0.0);
        let when_wet = match hit.element {
            Element::Fire => 1.0 - rules.fire.wet_resistance,
            Element::Steam { scalds } => scalds,
            Element::Physical | Element::Water => 1.0,
        };
        Some(hit.amount * unshielded * if self.statuses.has(Status::Wet) { when_wet } else { 1.0 })
    }

    #[inline(always)]
    fn react(
        &mut self,
        hit: &Hit,
        lost: f32,
        run: &Run,
        rules: &Rules,
        events: &mut Vec<SimEvent>,
    ) {
        let at = self.body.at;
        if self.shield_against(hit, rules).is_some() {
            return events.push(SimEventKind::Blocked.at(at));
        }
        let Self { enemy, statuses, history, .. } = self;
        match hit.delivery {
            Delivery::Blow { way, knockback } => {
                if hit.heat > 0.0 {
                    statuses.shorten(Status::Wet, rules.fire.blow_dries);
                    statuses.catch_fire(hit.heat, hit.origin.seat, &rules.fire);
                }
                let knock = way * knockback / enemy.weight(rules).max(rules.combat.lightest_weight);
                enemy.velocity =
                    (enemy.velocity + knock).clamp_length_max(rules.combat.hardest_knock);
                history.last_hit = Some(run.now);
                events.push(SimEventKind::EnemyHit(enemy.kind, lost).at(at));
            }
            Delivery::Steady if hit.heat > 0.0 && statuses.has(Status::Wet) => {
                statuses.shorten(Status::Wet, Ticks(rules.burning.extra_drying));
                if enemy.takes_turn(run.now, rules.burning.sparks_every) {
                    events.push(SimEventKind::Steam.at(at));
                }
            }
            Delivery::Steady => statuses.catch_fire(hit.heat, hit.origin.seat, &rules.fire),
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

    fn resist(&self, hit: &Hit, run: &Run, rules: &Rules) -> Option<f32> {
        match hit.delivery {
            Delivery::Blow { .. } => self.hero.can_be_hit().then(|| {
                hit.amount
                    * rules.difficulties[run.difficulty].damage
                    * (1.0 - self.hero.boosts[Stat::Armour])
            }),
            Delivery::Steady => Some(hit.amount),
        }
    }

    fn react(
        &mut self,
        hit: &Hit,
        lost: f32,
        run: &Run,
        rules: &Rules,
        events: &mut Vec<SimEvent>,
    ) {
        if lost > 0.0 && self.health.is_empty() {
            self.hero.slain_by = Some(hit.origin.source);
        }
        if matches!(hit.delivery, Delivery::Blow { .. }) {
            self.hero.immune_for = rules.heroes[self.hero.kind].immunity;
        }
        self.hero.last_hit = Some(run.now);
        events.push(SimEventKind::HeroHit(*self.seat).at(self.body.at));
    }
}
