//! One piece of harm: where it comes from, and what it is like.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Id, Rules,
        rules::{Attack, EnemyKind, Owner, Spell, Status, Terrain},
    },
    sim::{Seat, triggers::Chain},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DamageSource {
    Spell(Id<Spell>),
    /// Burning ground.
    Ground,
    Status(Id<Status>),
    Touch(Id<EnemyKind>),
    Attack(Id<EnemyKind>, Id<Attack>),
    Sea,
    Terrain(Id<Terrain>),
    /// A trigger of a record that is no source in its own right.
    Trigger(Owner),
}

impl DamageSource {
    pub(crate) fn enemy(self) -> Option<Id<EnemyKind>> {
        match self {
            Self::Touch(kind) | Self::Attack(kind, _) => Some(kind),
            _ => None,
        }
    }

    /// What the damage of this record's triggers is counted under.
    pub(in crate::sim) fn of(owner: Owner) -> Self {
        match owner {
            Owner::Spell(spell) => Self::Spell(spell),
            Owner::Status(status) | Owner::Meeting(status, _) => Self::Status(status),
            Owner::Enemy(kind) => Self::Touch(kind),
            _ => Self::Trigger(owner),
        }
    }

    pub(crate) fn owner(self) -> Option<Owner> {
        match self {
            Self::Spell(spell) => Some(Owner::Spell(spell)),
            Self::Status(status) => Some(Owner::Status(status)),
            Self::Touch(kind) | Self::Attack(kind, _) => Some(Owner::Enemy(kind)),
            Self::Trigger(owner) => Some(owner),
            Self::Ground | Self::Sea | Self::Terrain(_) => None,
        }
    }

    /// As scripts see it. An attack goes by the enemy that made it.
    pub(crate) fn id(self, rules: &Rules) -> &str {
        match (self, self.owner()) {
            (_, Some(owner)) => owner.path(rules).1,
            (Self::Terrain(terrain), _) => rules.terrains.name(terrain),
            (Self::Sea, _) => "sea",
            _ => "ground",
        }
    }
}

/// What made a hit or a fire, and whose doing that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub(crate) source: DamageSource,
    /// `None` for the horde and the sea.
    pub(crate) seat: Option<Seat>,
    #[serde(default, skip_serializing_if = "Chain::is_empty")]
    pub(crate) chain: Chain,
}

impl Origin {
    /// One that no trigger has led to.
    #[inline]
    pub(crate) fn new(source: DamageSource, seat: Option<Seat>) -> Self {
        Self { source, seat, chain: Chain::default() }
    }
}

#[derive(Clone, Copy)]
pub(in crate::sim) struct Hit {
    pub(in crate::sim) origin: Origin,
    pub(in crate::sim) element: Element,
    pub(in crate::sim) delivery: Delivery,
    /// Before the victim's defences.
    pub(in crate::sim) amount: f32,
    /// Above zero, it dries an enemy and sets it alight.
    pub(in crate::sim) heat: f32,
    /// What a blow counts for, to a trigger.
    pub(in crate::sim) weight: f32,
    /// What a blow gives an enemy.
    pub(in crate::sim) status: Option<Id<Status>>,
}

#[derive(Clone, Copy)]
pub(in crate::sim) enum Element {
    Physical,
    /// The wet resist it.
    Fire,
    /// The wet take this many times the damage.
    Steam {
        scalds: f32,
    },
    Water,
}

#[derive(Clone, Copy)]
pub(in crate::sim) enum Delivery {
    /// It comes along the unit vector `way`, or from above if that is zero. Shields, armour and
    /// immunity count.
    Blow { way: Vec2, knockback: f32 },
    /// Part of something that goes on, such as burning or drowning. None of those count.
    Steady,
}

impl Hit {
    /// An enemy's blow on a hero.
    pub(in crate::sim) fn by_enemy(source: DamageSource, amount: f32) -> Self {
        Self {
            origin: Origin::new(source, None),
            element: Element::Physical,
            delivery: Delivery::Blow { way: Vec2::ZERO, knockback: 0.0 },
            amount,
            heat: 0.0,
            weight: 1.0,
            status: None,
        }
    }

    #[inline]
    pub(in crate::sim) fn steady(origin: Origin, element: Element, amount: f32) -> Self {
        Self {
            origin,
            element,
            delivery: Delivery::Steady,
            amount,
            heat: 0.0,
            weight: 1.0,
            status: None,
        }
    }
}
