//! What the simulation tells the rest of the app. It never reads these itself.

use bevy::prelude::*;

use super::{Seat, growth::Card};
use crate::content::{
    Id,
    rules::{Attack, EnemyKind, Owner, Pickup, Prop, Site, Spell, Terrain},
};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct SimEvent {
    pub(crate) kind: SimEventKind,
    pub(crate) at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SimEventKind {
    Cast(Id<Spell>),
    /// With its radius.
    Burst(Id<Spell>, f32),
    /// A beam, a gust or the leap of a chain, from the event's place.
    Ray {
        spell: Id<Spell>,
        to: Vec2,
        width: f32,
    },
    /// An enemy began to wind this attack up.
    Warned(Id<Attack>),
    /// An enemy's attack took effect here.
    Struck(Id<Attack>),
    /// A trigger of this record took effect here, over this radius.
    Fired(Owner, f32),
    Blocked,
    Found(Id<Pickup>),
    /// A seat took this card.
    Took(Seat, Card),
    SiteClaimed(Id<Site>),
    /// A tile of this terrain changed, with a blast of this radius.
    Turned(Id<Terrain>, f32),
    BossCame(Id<EnemyKind>),
    /// A horde of this size, which doubles.
    Outlived(u32),
    /// With the damage of the blow.
    EnemyHit(Id<EnemyKind>, f32),
    EnemyDied(Id<EnemyKind>),
    Dashed,
    /// A hero stepped into water.
    Waded,
    HeroHit(Seat),
    HeroDied(Seat),
    Rekindled(Seat),
    EmberTaken,
    LevelGained(Seat),
    /// Fire met water.
    Steam,
    PropBurnedDown(Id<Prop>),
    PropFlooded(Id<Prop>),
}

impl SimEventKind {
    pub(super) fn at(self, at: Vec2) -> SimEvent {
        SimEvent { kind: self, at }
    }
}
