//! One enemy. Its data is split by who reads it, so that a pass over a million loads no more than it
//! needs.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Id, Rules,
        rules::{Attack, EnemyKind, Modifier},
    },
    sim::{Body, Run, Seat, archetype::archetype, damage::Health, status::Statuses},
    units::{Ticks, one},
};

archetype!(
    EnemyBundle,
    EnemyRef,
    EnemyMut {
        enemy: Enemy,
        body: Body,
        health: Health,
        statuses: Statuses,
        action: Action,
        history: History,
    }
);

/// What spacing and movement read of every enemy in every tick.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Enemy {
    /// Unique within the run, and the same in every replay of it, which an `Entity` is not.
    pub(crate) serial: u32,
    pub(crate) kind: Id<EnemyKind>,
    pub(crate) rank: Rank,
    /// The hero whom it went for when it last steered.
    pub(crate) target: Seat,
    /// In tiles a second.
    pub(crate) velocity: Vec2,
    /// A unit vector. Knockback does not turn it.
    pub(crate) facing: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Rank {
    Common,
    Elite,
}

impl Rank {
    /// A factor on the kind's.
    #[inline]
    pub(super) fn size(self, rules: &Rules) -> f32 {
        if self == Self::Elite { rules.combat.elite_size } else { 1.0 }
    }

    #[inline]
    pub(super) fn weight(self, rules: &Rules) -> f32 {
        if self == Self::Elite { rules.combat.elite_weight } else { 1.0 }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Chasing {
        rests_until: Ticks,
    },
    /// `aim` is a unit vector, fixed from the start so that the attack can be dodged. For a leap, it is
    /// the whole way.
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
    /// In the air, over any ground.
    Leaping {
        attack: Id<Attack>,
        velocity: Vec2,
        until: Ticks,
    },
}

/// Of an elite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Modifiers(pub(crate) [Option<Id<Modifier>>; 2]);

impl Modifiers {
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Id<Modifier>> + Clone {
        self.0.into_iter().flatten()
    }

    /// As a multiple of a common enemy's.
    pub(in crate::sim) fn elite_health(self, rules: &Rules) -> f32 {
        self.iter().map(|it| rules.modifiers[it].health).product::<f32>() * rules.horde.elite_health
    }

    fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }
}

/// What is read only of the few that attack, are hit, or are on the screen.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct History {
    pub(crate) born: Ticks,
    /// It says which attack is next.
    pub(in crate::sim) attacks_made: u16,
    pub(crate) last_action: Option<Ticks>,
    pub(crate) last_hit: Option<Ticks>,
    #[serde(default, skip_serializing_if = "Modifiers::is_empty")]
    pub(crate) modifiers: Modifiers,
    /// A factor on the embers that it drops.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub(in crate::sim) might: f32,
}

fn is_one(factor: &f32) -> bool {
    *factor == 1.0
}

impl EnemyBundle {
    pub(in crate::sim) fn new(
        serial: u32,
        kind: Id<EnemyKind>,
        at: Vec2,
        run: &Run,
        rules: &Rules,
    ) -> Self {
        let record = &rules.enemies[kind];
        // A boss is written for the time at which it first comes.
        let age = if record.boss.is_some() {
            run.now - rules.modes[run.mode].round_at(run.now).1
        } else {
            run.now
        };
        let health = record.health
            * rules.horde.toughness(age)
            * rules.difficulties[run.difficulty].health
            * rules.climates[run.climate].health
            * run.for_party(if record.boss.is_some() {
                rules.party.boss_health
            } else {
                rules.party.health
            });
        let stagger = Ticks(serial.wrapping_mul(37) % rules.combat.first_attack_spread.0);
        Self {
            enemy: Enemy {
                serial,
                kind,
                rank: Rank::Common,
                target: Seat::First,
                velocity: Vec2::ZERO,
                facing: Vec2::X,
            },
            body: Body::new(at),
            health: Health::full(health),
            statuses: Statuses::default(),
            action: Action::Chasing { rests_until: run.now + rules.combat.first_attack + stagger },
            history: History {
                born: run.now,
                attacks_made: 0,
                last_action: None,
                last_hit: None,
                modifiers: Modifiers::default(),
                might: 1.0,
            },
        }
    }

    pub(in crate::sim) fn promote(&mut self, modifiers: Modifiers, rules: &Rules) {
        self.enemy.rank = Rank::Elite;
        self.history.modifiers = modifiers;
        self.health = Health::full(self.health.max() * modifiers.elite_health(rules));
    }

    /// For a boss that stands in for one this many times as strong.
    pub(in crate::sim) fn scale(&mut self, might: f32) {
        self.health = Health::full(self.health.max() * might);
        self.history.might = might;
    }
}

impl Enemy {
    /// It reads the history only of an elite.
    #[inline]
    pub(in crate::sim) fn modifiers<'a>(
        &self,
        history: &History,
        rules: &'a Rules,
    ) -> impl Iterator<Item = &'a Modifier> + Clone + use<'a> {
        let own = if self.rank == Rank::Elite { history.modifiers } else { Modifiers::default() };
        own.iter().map(|it| &rules.modifiers[it])
    }

    /// In their turns, when it has this health.
    #[inline]
    pub(super) fn attacks<'a>(
        &self,
        health: Health,
        history: &History,
        rules: &'a Rules,
    ) -> impl Iterator<Item = Id<Attack>> + Clone + use<'a> {
        let own = rules.enemies[self.kind].phase(health.share()).0.iter().copied();
        own.chain(self.modifiers(history, rules).filter_map(|it| it.attack))
    }

    /// As a multiple of its kind's.
    #[inline]
    pub(crate) fn size(&self, rules: &Rules) -> f32 {
        self.rank.size(rules)
    }

    #[inline]
    pub(crate) fn radius(&self, rules: &Rules) -> f32 {
        rules.enemies[self.kind].radius * self.size(rules)
    }

    #[inline]
    pub(in crate::sim) fn weight(&self, rules: &Rules) -> f32 {
        rules.enemies[self.kind].weight * self.rank.weight(rules)
    }

    #[inline]
    pub(crate) fn is_boss(&self, rules: &Rules) -> bool {
        rules.enemies[self.kind].boss.is_some()
    }

    /// An elite or a boss.
    #[inline]
    pub(crate) fn is_special(&self, rules: &Rules) -> bool {
        self.rank == Rank::Elite || self.is_boss(rules)
    }

    #[inline]
    pub(crate) fn is_stunned(&self, statuses: &Statuses, rules: &Rules) -> bool {
        statuses.any(rules, |status| status.stuns) && !self.is_special(rules)
    }

    /// A factor on its speed, its damage and how often it attacks: 1, until a boss is enraged.
    #[inline]
    pub(crate) fn rage(&self, history: &History, now: Ticks, rules: &Rules) -> f32 {
        let boss = rules.enemies[self.kind].boss.as_ref();
        if boss.is_some_and(|boss| now - history.born >= boss.enrages_after) {
            rules.horde.rage
        } else {
            1.0
        }
    }

    /// True on one tick in `every`, and on different ticks for different enemies.
    #[inline]
    pub(in crate::sim) fn takes_turn(&self, now: Ticks, every: Ticks) -> bool {
        now.0.wrapping_add(self.serial).is_multiple_of(every.0)
    }
}
