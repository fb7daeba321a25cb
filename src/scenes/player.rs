//! Whose heroes the screen is about.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Roster;
use crate::sim::{
    Seat,
    hero::{HeroRef, HeroRefItem},
};

/// The seat whose build the pause menu shows. In a run of one seat, the HUD and the cards are its too.
#[derive(Resource, Clone, Copy, Default, Deref)]
pub(crate) struct PlayerSeat(pub(crate) Seat);

#[derive(SystemParam)]
pub(crate) struct Player<'w, 's> {
    seat: Res<'w, PlayerSeat>,
    heroes: Query<'w, 's, HeroRef>,
}

impl Player<'_, '_> {
    /// `None` while there is no run.
    pub(crate) fn get(&self) -> Option<HeroRefItem<'_>> {
        self.heroes.iter().find(|hero| *hero.seat == **self.seat)
    }
}

/// The heroes that people play: all but those of a party's bots.
#[derive(SystemParam)]
pub(crate) struct People<'w, 's> {
    pub(crate) roster: Res<'w, Roster>,
    heroes: Query<'w, 's, HeroRef>,
}

impl People<'_, '_> {
    pub(crate) fn iter(&self) -> impl Iterator<Item = HeroRefItem<'_>> {
        self.heroes.iter().filter(|own| !self.roster.is_bot(*own.seat))
    }

    pub(crate) fn standing(&self) -> impl Iterator<Item = HeroRefItem<'_>> {
        self.iter().filter(|own| !own.hero.is_down)
    }

    /// A bot answers within a tick, and needs no screen for that.
    pub(crate) fn are_choosing(&self) -> bool {
        self.iter().any(|own| own.build.is_choosing())
    }
}
