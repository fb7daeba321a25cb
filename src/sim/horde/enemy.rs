//! One enemy.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Id, Rules,
        rules::{Attack, EnemyKind, FireRules},
    },
    sim::Run,
    units::Ticks,
};

/// How much wider, and how much heavier, an elite is.
const ELITE_SIZE: f32 = 1.5;
const ELITE_WEIGHT: f32 = 8.0;

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Enemy {
    /// Unique within the run, and the same in every replay of it, which an `Entity` is not.
    pub(crate) serial: u32,
    pub(crate) kind: Id<EnemyKind>,
    pub(crate) is_elite: bool,
    pub(crate) health: f32,
    pub(crate) max_health: f32,
    /// In tiles a second.
    pub(crate) velocity: Vec2,
    /// A unit vector. Knockback does not turn it.
    pub(crate) facing: Vec2,
    pub(crate) action: Action,
    /// Attacks made so far, which says whose turn it is.
    pub(super) attacks_made: u16,
    pub(crate) wet_for: Ticks,
    pub(crate) burning_for: Ticks,
    /// What it caught fire with, and so what it can pass on.
    pub(super) heat: f32,
    pub(crate) rallied_until: Ticks,
    pub(crate) born: Ticks,
    pub(crate) last_action: Option<Ticks>,
    pub(crate) last_hit: Option<Ticks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Chasing {
        rests_until: Ticks,
    },
    /// `aim` is a unit vector, fixed from the start so that the attack can be dodged.
    WindingUp {
        attack: Id<Attack>,
        aim: Vec2,
        until: Ticks,
    },
    /// A charge or a stampede, with a `rest` to follow.
    Rushing {
        velocity: Vec2,
        until: Ticks,
        rest: Ticks,
    },
}

impl Enemy {
    pub(in crate::sim) fn new(serial: u32, kind: Id<EnemyKind>, run: &Run, rules: &Rules) -> Self {
        let record = &rules.enemies[kind];
        // A boss is written for the time at which it first comes.
        let age = if record.boss.is_some() {
            run.now - rules.modes[run.mode].round_at(run.now).1
        } else {
            run.now
        };
        let health =
            record.health * rules.horde.toughness(age) * rules.difficulties[run.difficulty].health;
        Self {
            serial,
            kind,
            is_elite: false,
            health,
            max_health: health,
            velocity: Vec2::ZERO,
            facing: Vec2::X,
            // Staggered, so that a group does not attack as one.
            action: Action::Chasing {
                rests_until: run.now + Ticks(30 + serial.wrapping_mul(37) % 90),
            },
            attacks_made: 0,
            wet_for: Ticks::ZERO,
            burning_for: Ticks::ZERO,
            heat: 0.0,
            rallied_until: Ticks::ZERO,
            born: run.now,
            last_action: None,
            last_hit: None,
        }
    }

    pub(in crate::sim) fn promote(&mut self, rules: &Rules) {
        self.is_elite = true;
        self.max_health *= rules.horde.elite_health;
        self.health = self.max_health;
    }

    /// As a multiple of its kind's.
    #[inline]
    pub(crate) fn size(&self) -> f32 {
        if self.is_elite { ELITE_SIZE } else { 1.0 }
    }

    #[inline]
    pub(crate) fn radius(&self, kind: &EnemyKind) -> f32 {
        kind.radius * self.size()
    }

    #[inline]
    pub(in crate::sim) fn weight(&self, kind: &EnemyKind) -> f32 {
        kind.weight * if self.is_elite { ELITE_WEIGHT } else { 1.0 }
    }

    /// A factor on its speed, its damage and how often it attacks: 1, until a boss is enraged.
    #[inline]
    pub(crate) fn rage(&self, now: Ticks, rules: &Rules) -> f32 {
        let boss = rules.enemies[self.kind].boss.as_ref();
        if boss.is_some_and(|boss| now - self.born >= boss.enrages_after) {
            rules.horde.rage
        } else {
            1.0
        }
    }

    /// Returns the health lost.
    #[inline]
    pub(in crate::sim) fn hurt(&mut self, damage: f32) -> f32 {
        let lost = damage.min(self.health);
        self.health -= lost;
        lost
    }

    /// Takes fire damage, less if wet, and returns the health lost.
    #[inline]
    pub(in crate::sim) fn scorch(&mut self, damage: f32, rules: &FireRules) -> f32 {
        self.hurt(damage * if self.wet_for.is_running() { 1.0 - rules.wet_resistance } else { 1.0 })
    }

    /// Sets it alight, unless it is wet or burns already.
    #[inline]
    pub(in crate::sim) fn catch_fire(&mut self, heat: f32, rules: &FireRules) {
        if heat > 0.0 && !self.wet_for.is_running() && !self.burning_for.is_running() {
            self.burning_for = rules.enemies_burn_for;
            self.heat = heat;
        }
    }

    /// False only if the tick's attacks would leave it as it is.
    #[inline]
    pub(super) fn may_act(&self, distance_squared: f32, now: Ticks, rules: &Rules) -> bool {
        match self.action {
            Action::WindingUp { until, .. } | Action::Rushing { until, .. } => until <= now,
            Action::Chasing { .. } if !rules.enemies[self.kind].has_attacks() => false,
            Action::Chasing { rests_until } => {
                match rules.enemies[self.kind].phase(self.health / self.max_health).0 {
                    [] => false,
                    [only] => {
                        distance_squared <= rules.attacks[*only].range * rules.attacks[*only].range
                            && rests_until <= now
                    }
                    _ => rests_until <= now,
                }
            }
        }
    }

    /// True on one tick in `every`, and on different ticks for different enemies.
    #[inline]
    pub(super) fn takes_turn(&self, now: Ticks, every: u32) -> bool {
        now.0.wrapping_add(self.serial).is_multiple_of(every)
    }
}
