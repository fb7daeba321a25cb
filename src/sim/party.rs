//! Seats, and where the heroes in them stand.

use bevy::{math::FloatOrd, prelude::*};
use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::{Body, hero::Hero};

/// One player's place in a run. It has a hero, a build and an input for each tick.
#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seat {
    #[default]
    First,
    Second,
    Third,
    Fourth,
}

pub(crate) type PerSeat<T> = EnumMap<Seat, T>;

impl Seat {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        PerSeat::from_fn(|seat| seat).into_values()
    }

    /// From 0.
    pub(crate) fn index(self) -> usize {
        self.into_usize()
    }
}

/// The heroes who are not down, in the order of their seats. A run ends when there are none, so no
/// tick finds it empty. It is made afresh each tick, once they have moved, and so is not state.
#[derive(Resource, Default, Deref)]
pub(super) struct Party {
    #[deref]
    members: Vec<PartyMember>,
    /// Round their places.
    pub(super) bounds: Rect,
}

#[derive(Clone, Copy)]
pub(super) struct PartyMember {
    pub(super) seat: Seat,
    pub(super) entity: Entity,
    pub(super) at: Vec2,
    /// A unit vector.
    pub(super) aim: Vec2,
    pub(super) is_dashing: bool,
}

impl Party {
    #[inline]
    pub(super) fn in_seat(&self, seat: Seat) -> Option<&PartyMember> {
        self.iter().find(|member| member.seat == seat)
    }

    /// As the crow flies. Of two that are as near, the earlier seat.
    #[inline]
    pub(super) fn nearest(&self, to: Vec2) -> &PartyMember {
        self[1..].iter().fold(&self[0], |nearest, other| {
            let is_nearer = other.at.distance_squared(to) < nearest.at.distance_squared(to);
            if is_nearer { other } else { nearest }
        })
    }

    /// The nearest to this place, but for the hero in that seat.
    pub(super) fn nearest_partner(&self, of: Seat, to: Vec2) -> Option<&PartyMember> {
        let partners = self.iter().filter(|member| member.seat != of);
        partners.min_by_key(|member| FloatOrd(member.at.distance_squared(to)))
    }

    /// Everyone once, beginning with the one whose turn this is.
    pub(super) fn in_turn_from(&self, turn: usize) -> impl Iterator<Item = &PartyMember> {
        self.iter().cycle().skip(turn % self.len()).take(self.len())
    }

    /// The hero in this seat, or if they are down the nearest.
    #[inline]
    pub(super) fn in_seat_or_nearest(&self, seat: Seat, to: Vec2) -> &PartyMember {
        self.in_seat(seat).unwrap_or_else(|| self.nearest(to))
    }
}

pub(super) fn locate_party(mut party: ResMut<Party>, heroes: Query<(Entity, &Seat, &Hero, &Body)>) {
    party.members.clear();
    for (entity, &seat, hero, body) in heroes.iter().filter(|(_, _, hero, _)| !hero.is_down) {
        let is_dashing = hero.dashing_for.is_running();
        party.members.push(PartyMember {
            seat,
            entity,
            at: body.at,
            aim: hero.aim.normalize(),
            is_dashing,
        });
    }
    party.bounds = party.iter().fold(Rect::EMPTY, |bounds, member| bounds.union_point(member.at));
}
