//! Which buttons are listened to, and for whom: one layout for the shared screen, and one for each seat of a party.

use bevy::{input::InputSystem, math::CompassQuadrant, prelude::*};
use leafwing_input_manager::{buttonlike::ButtonState, plugin::InputManagerSystem, prelude::*};

use super::{Actions, Device, STICK_PRESS, device::Buttons, seats::SeatControls};
use crate::{
    scenes::{Controller, Page, Roster},
    settings::{Action, Bindings, Button, Context, Settings},
};

/// What each of a partner's keys does in a fight, and in a menu.
const OF_PARTNER: [(Action, [Action; 2]); 5] = [
    (Action::PartnerUp, [Action::Up, Action::MenuUp]),
    (Action::PartnerDown, [Action::Down, Action::MenuDown]),
    (Action::PartnerLeft, [Action::Left, Action::MenuLeft]),
    (Action::PartnerRight, [Action::Right, Action::MenuRight]),
    (Action::PartnerDash, [Action::Dash, Action::Confirm]),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().init_resource::<InputMap<Action>>().add_systems(
        PreUpdate,
        (
            bind_buttons.after(InputSystem).before(InputManagerSystem::Update),
            settle_actions.in_set(InputManagerSystem::ManualControl),
        ),
    );
}

#[derive(Resource, Component, Default, PartialEq)]
pub(crate) struct Layout {
    buttons: Vec<(Action, Button)>,
    pub(super) gamepad: Option<Entity>,
}

fn all_of(bindings: &Bindings) -> impl Iterator<Item = (Action, Button)> {
    let own = bindings.iter().filter(|(action, _)| action.context() != Context::Partner);
    own.flat_map(|(action, buttons)| buttons.iter().map(move |&button| (action, button)))
}

impl Layout {
    /// Of one device, beside those that the others in the `roster` have.
    pub(crate) fn of(controller: Controller, roster: &Roster, bindings: &Bindings) -> Self {
        let of_kind =
            |on_gamepad| all_of(bindings).filter(move |it| it.1.is_on_gamepad() == on_gamepad);
        let second = Vec::from_iter(OF_PARTNER.into_iter().flat_map(|(own, meant)| {
            bindings.of(own, false).flat_map(move |button| meant.map(|action| (action, button)))
        }));
        let is_taken =
            |button| roster.has(Controller::SecondKeys) && second.iter().any(|it| it.1 == button);
        match controller {
            Controller::Keyboard => Self {
                buttons: of_kind(false).filter(|it| !is_taken(it.1)).collect(),
                gamepad: None,
            },
            Controller::SecondKeys => Self { buttons: second, gamepad: None },
            Controller::Gamepad(pad) => {
                Self { buttons: of_kind(true).collect(), gamepad: Some(pad) }
            }
            Controller::Bot(_) | Controller::Vacant { .. } => Self::default(),
        }
    }

    pub(crate) fn buttons(&self, action: Action) -> impl Iterator<Item = Button> {
        self.buttons.iter().filter(move |it| it.0 == action).map(|it| it.1)
    }

    pub(crate) fn uses(&self, button: Button) -> bool {
        self.buttons.iter().any(|it| it.1 == button)
    }

    /// Any device works the screen, but while a party picks its heroes, only the host's does.
    fn shared(device: &Device, roster: &Roster, page: Page, bindings: &Bindings) -> Self {
        let mut layout = Self { buttons: all_of(bindings).collect(), gamepad: device.gamepad() };
        if let Some((_, host)) = roster.host().filter(|_| page == Page::Party) {
            layout.gamepad =
                Self::of(host, roster, bindings).gamepad.filter(|_| device.has_focus());
            for (_, guest) in roster.seats().filter(|&(_, it)| it != host) {
                let theirs = Self::of(guest, roster, bindings);
                layout.buttons.retain(|&(action, button)| {
                    action.context() != Context::Menus
                        || button.is_on_gamepad()
                        || !theirs.uses(button)
                });
            }
        }
        layout
    }

    fn input_map(&self) -> InputMap<Action> {
        let mut map = InputMap::default();
        // With none at all, the map would listen to the first that is plugged in.
        map.set_gamepad(self.gamepad.unwrap_or(Entity::PLACEHOLDER));
        for &(action, button) in &self.buttons {
            match button {
                Button::Key(key) => map.insert(action, key),
                Button::Mouse(button) => map.insert(action, button),
                Button::Pad(button) => map.insert(action, button),
                Button::Stick(side) => {
                    let direction = match side {
                        CompassQuadrant::North => GamepadControlDirection::LEFT_UP,
                        CompassQuadrant::South => GamepadControlDirection::LEFT_DOWN,
                        CompassQuadrant::West => GamepadControlDirection::LEFT_LEFT,
                        CompassQuadrant::East => GamepadControlDirection::LEFT_RIGHT,
                    };
                    map.insert(action, direction.threshold(STICK_PRESS))
                }
            };
        }
        map
    }

    /// After a change of layout, an action that has lost its buttons would stay down, and a button that has long
    /// been held would read as a new press.
    fn settle(&self, actions: &mut Actions, buttons: &Buttons) {
        for action in actions.get_pressed() {
            let is_new = |button| {
                matches!(button, Button::Stick(_)) || buttons.just_pressed(button, self.gamepad)
            };
            if self.buttons(action).next().is_none() {
                actions.release(&action);
            } else if !self.buttons(action).any(is_new) {
                actions.button_data_mut_or_default(&action).state = ButtonState::Pressed;
            }
        }
    }
}

pub(super) fn bind_buttons(
    (mut shared, mut shared_map): (ResMut<Layout>, ResMut<InputMap<Action>>),
    mut seats: Query<(&SeatControls, &mut Layout, &mut InputMap<Action>)>,
    (settings, device): (Res<Settings>, Res<Device>),
    (roster, page): (Res<Roster>, Res<State<Page>>),
) {
    if shared.set_if_neq(Layout::shared(&device, &roster, *page.get(), &settings.bindings)) {
        *shared_map = shared.input_map();
    }
    for (&SeatControls(seat), mut layout, mut map) in &mut seats {
        let controller = roster.of(seat).filter(|_| device.has_focus());
        let wanted = controller.map(|it| Layout::of(it, &roster, &settings.bindings));
        if layout.set_if_neq(wanted.unwrap_or_default()) {
            *map = layout.input_map();
        }
    }
}

fn settle_actions(
    (shared, mut shared_actions): (Res<Layout>, ResMut<Actions>),
    mut seats: Query<(&Layout, &mut Actions), Changed<Layout>>,
    buttons: Buttons,
) {
    if shared.is_changed() {
        shared.settle(&mut shared_actions, &buttons);
    }
    seats.iter_mut().for_each(|(layout, mut actions)| layout.settle(&mut actions, &buttons));
}
