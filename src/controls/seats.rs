//! The actions of each seat, and what becomes of a seat whose gamepad goes.

use bevy::{
    ecs::system::SystemParam,
    input::{InputSystem, gamepad::GamepadConnectionEvent},
    prelude::*,
};
use leafwing_input_manager::prelude::InputMap;

use super::{Actions, Device, Layout, Thumbs};
use crate::{
    bot::Autopilot,
    scenes::{Controller, Roster},
    settings::Action,
    sim::Seat,
    storage::saved_run::Seating,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_controls).add_systems(
        PreUpdate,
        vacate_unplugged.after(InputSystem).before(super::layout::bind_buttons),
    );
}

/// Its entity has that seat's actions while there is a party.
#[derive(Component)]
#[require(Layout, InputMap<Action>)]
pub(super) struct SeatControls(pub(super) Seat);

/// What one person plays with.
pub(crate) struct Grip<'a> {
    pub(crate) actions: &'a Actions,
    pub(super) gamepad: Option<Entity>,
    pub(crate) has_mouse: bool,
    /// While fingers have taken the place of the keyboard and the mouse.
    pub(super) thumbs: Option<&'a Thumbs>,
}

#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's> {
    shared: (Res<'w, Actions>, Res<'w, Layout>),
    seats: Query<'w, 's, (&'static SeatControls, &'static Actions, &'static Layout)>,
    roster: Res<'w, Roster>,
    touch: (Res<'w, Device>, Res<'w, Thumbs>),
    autopilot: Option<Res<'w, Autopilot>>,
}

impl Controls<'_, '_> {
    /// A seat's own actions, in a party. Behind the title, it has them even while a bot plays.
    pub(crate) fn in_party(&self, seat: Seat) -> Option<Grip<'_>> {
        let controller = self.roster.of(seat)?;
        let (_, actions, layout) = self.seats.iter().find(|it| it.0.0 == seat)?;
        Some(Grip {
            actions,
            gamepad: layout.gamepad,
            has_mouse: controller == Controller::Keyboard,
            thumbs: self.thumbs().filter(|_| controller == Controller::Keyboard),
        })
    }

    /// What steers that seat's hero. `None` if a bot does.
    pub(super) fn of(&self, seat: Seat) -> Option<Grip<'_>> {
        let (actions, layout) = &self.shared;
        let is_alone = seat == Seat::First && !self.roster.is_party();
        let any_device = is_alone.then(|| Grip {
            actions,
            gamepad: layout.gamepad,
            has_mouse: true,
            thumbs: self.thumbs(),
        });
        let is_bot = self.autopilot.as_ref().is_some_and(|bots| bots.0[seat].is_some());
        any_device.or_else(|| self.in_party(seat)).filter(|_| !is_bot)
    }

    fn thumbs(&self) -> Option<&Thumbs> {
        let (device, thumbs) = &self.touch;
        device.is_touch.then_some(thumbs)
    }

    fn everyone(&self) -> impl Iterator<Item = &Actions> {
        self.seats.iter().map(|(_, actions, _)| actions).chain([&*self.shared.0])
    }

    /// By anyone.
    pub(crate) fn just_pressed(&self, action: Action) -> bool {
        self.everyone().any(|actions| actions.just_pressed(&action))
    }

    /// By anyone.
    pub(super) fn pressed(&self, action: Action) -> bool {
        self.everyone().any(|actions| actions.pressed(&action))
    }
}

fn spawn_controls(mut commands: Commands) {
    commands.spawn_batch(Vec::from_iter(Seat::all().map(SeatControls)));
}

/// It does not get its seat back by being plugged in: the system may take one of two like gamepads for the other.
fn vacate_unplugged(mut roster: ResMut<Roster>, mut events: EventReader<GamepadConnectionEvent>) {
    for gone in events.read().filter(|event| event.disconnected()) {
        let seat = roster.seats().find(|&(_, it)| it == Controller::Gamepad(gone.gamepad));
        if let Some((seat, _)) = seat {
            roster
                .hand_over(seat, Controller::Vacant { was: Seating::Gamepad, is_unplugged: true });
        }
    }
}
