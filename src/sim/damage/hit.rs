//! One piece of harm: where it comes from, and what it is like.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Id,
        rules::{Attack, EnemyKind, Spell},
    },
    sim::{Seat, status::Status},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DamageSource {
    Spell(Id<Spell>),
    /// Burning ground.
    Ground,
    Status(Status),
    Touch(Id<EnemyKind>),
    Attack(Id<EnemyKind>, Id<Attack>),
    Sea,
}

impl DamageSource {
    pub(crate) fn enemy(self) -> Option<Id<EnemyKind>> {
        match self {
            Self::Touch(kind) | Self::Attack(kind, _) => Some(kind),
            Self::Spell(_) | Self::Ground | Self::Status(_) | Self::Sea => None,
        }
    }
}

/// What made a hit or a fire, and whose doing that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub(crate) source: DamageSource,
    /// `None` for the horde and the sea.
    pub(crate) seat: Option<Seat>,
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
            origin: Origin { source, seat: None },
            element: Element::Physical,
            delivery: Delivery::Blow { way: Vec2::ZERO, knockback: 0.0 },
            amount,
            heat: 0.0,
        }
    }

    #[inline]
    pub(in crate::sim) fn steady(origin: Origin, element: Element, amount: f32) -> Self {
        Self { origin, element, delivery: Delivery::Steady, amount, heat: 0.0 }
    }
}
