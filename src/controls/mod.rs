//! From keyboard, mouse, gamepad and fingers to actions, and from actions to one input a tick.

mod clipboard;
mod device;
mod hero;
mod key_names;
mod layout;
mod rumble;
mod seats;
mod shortcuts;
mod touch;

use bevy::{input::InputSystem, prelude::*};
use leafwing_input_manager::{
    InputControlKind,
    buttonlike::ButtonValue,
    plugin::InputManagerSystem,
    prelude::{updating::CentralInputStore, *},
};

pub(crate) use self::{
    clipboard::{Clipboard, SystemClipboard},
    device::{Buttons, Device, NewPress},
    hero::{PendingChoice, is_human},
    key_names::is_held,
    layout::Layout,
    seats::Controls,
    touch::{STICK_REACH, Thumbs, TouchButton, area_of},
};
use crate::{scenes::Page, settings::Action};

/// How far the left stick must go to count as a press in a menu.
const STICK_PRESS: f32 = 0.6;

/// What is held and what was just pressed. As a resource it hears any device, and as a component one seat.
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
            .add_plugins((
                InputManagerPlugin::<Action>::default(),
                device::plugin,
                hero::plugin,
                layout::plugin,
                rumble::plugin,
                seats::plugin,
                shortcuts::plugin,
                touch::plugin,
            ))
            .add_systems(
                PreUpdate,
                keep_quick_taps
                    .after(InputSystem)
                    .after(InputManagerSystem::Unify)
                    .before(InputManagerSystem::Update),
            );
    }
}

/// A run condition: anyone has just pressed it.
pub(crate) fn on_press(action: Action) -> impl Fn(Controls) -> bool + Clone {
    move |controls: Controls| controls.just_pressed(action)
}

/// A run condition: a key is now pressed to bind it or to type it, and is no shortcut.
pub(crate) fn keys_are_captured(page: Res<State<Page>>) -> bool {
    matches!(page.get(), Page::Bindings | Page::Seed)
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
