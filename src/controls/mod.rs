//! From keyboard, mouse and gamepad to actions, and from actions to one input a tick.

mod clipboard;
mod device;
mod hero;
mod key_names;
mod rumble;
mod shortcuts;

use bevy::{input::InputSystem, math::CompassQuadrant, prelude::*};
use leafwing_input_manager::{
    InputControlKind,
    buttonlike::ButtonValue,
    plugin::InputManagerSystem,
    prelude::{updating::CentralInputStore, *},
};

pub(crate) use self::{
    clipboard::Clipboard,
    device::{Device, NewPress},
    hero::{PendingChoice, is_human},
    key_names::is_held,
};
use crate::settings::{Action, Button, Settings};

/// How far the left stick must go to count as a press in a menu.
const STICK_PRESS: f32 = 0.6;

/// What is held and what was just pressed, by any device.
pub(crate) type Actions = ActionState<Action>;

impl Actionlike for Action {
    fn input_control_kind(&self) -> InputControlKind {
        InputControlKind::Button
    }
}

pub(crate) struct ControlsPlugin;

impl Plugin for ControlsPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Actions>()
            .init_resource::<Clipboard>()
            .init_resource::<InputMap<Action>>()
            .add_plugins((
                InputManagerPlugin::<Action>::default(),
                device::plugin,
                hero::plugin,
                rumble::plugin,
                shortcuts::plugin,
            ))
            .add_systems(
                PreUpdate,
                (bind_buttons, keep_quick_taps)
                    .after(InputSystem)
                    .after(InputManagerSystem::Unify)
                    .before(InputManagerSystem::Update),
            );
    }
}

/// A run condition.
pub(crate) fn on_press(action: Action) -> impl Fn(Res<Actions>) -> bool + Clone {
    move |actions| actions.just_pressed(&action)
}

fn bind_buttons(mut map: ResMut<InputMap<Action>>, settings: Res<Settings>, device: Res<Device>) {
    // With none at all, the map would listen to the first that is plugged in.
    let gamepad = device.gamepad().unwrap_or(Entity::PLACEHOLDER);
    if !settings.is_changed() && map.gamepad() == Some(gamepad) {
        return;
    }
    *map = InputMap::default();
    map.set_gamepad(gamepad);
    for (action, &button) in settings
        .bindings
        .iter()
        .flat_map(|(action, buttons)| std::iter::repeat(action).zip(buttons))
    {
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
}

/// A button that goes down and up within one slow frame would otherwise never be seen as pressed.
fn keep_quick_taps(
    mut store: ResMut<CentralInputStore>,
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
) {
    for &key in keys.get_just_pressed() {
        store.update_buttonlike(key, ButtonValue::from_pressed(true));
    }
    for &button in mouse.get_just_pressed() {
        store.update_buttonlike(button, ButtonValue::from_pressed(true));
    }
}
