//! Which seat the screen and the devices belong to.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::sim::{
    Seat,
    hero::{HeroRef, HeroRefItem},
};

/// The HUD, the cards and the guides are this seat's, and the devices steer it.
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
