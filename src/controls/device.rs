//! The devices themselves: which one is in use, what its buttons are called, and its rumble.

use std::time::Duration;

use bevy::{
    input::{
        InputSystem,
        gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
        keyboard::{Key, KeyboardInput},
    },
    math::CompassQuadrant,
    platform::collections::HashMap,
    prelude::*,
};

use super::STICK_PRESS;
use crate::{
    content::Texts,
    settings::{Button, Settings},
    view::feel::Impact,
};

/// A jolt of 1 rumbles for this long.
const LONGEST_RUMBLE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Device>()
        .add_event::<NewPress>()
        .add_systems(PreUpdate, watch_devices.after(InputSystem).before(super::bind_buttons))
        .add_systems(PostUpdate, rumble);
}

/// Any button went down, bound or not.
#[derive(Event, Clone, Copy)]
pub(crate) struct NewPress(pub(crate) Button);

#[derive(Resource, Default)]
pub(crate) struct Device {
    /// Whether the last press was a gamepad's.
    pub(crate) is_gamepad: bool,
    /// What the player's layout has on each key, learned as keys are pressed. Nothing tells us sooner.
    letters: HashMap<KeyCode, String>,
    stick: Option<CompassQuadrant>,
    /// Of several gamepads, the one that was last touched.
    pub(super) gamepad: Option<Entity>,
}

impl Device {
    pub(crate) fn name(&self, button: Button, texts: &Texts) -> String {
        let written = button.to_string();
        let id = format!("button-{button}").replace('.', "-").to_lowercase();
        match button {
            _ if texts.has(&id) => texts.get(&id),
            Button::Key(key)
                if let Some(letter) =
                    self.letters.get(&key).filter(|_| !written.starts_with("Numpad")) =>
            {
                letter.clone()
            }
            Button::Key(KeyCode::Equal) => "=".into(),
            Button::Key(KeyCode::Minus) => "-".into(),
            _ => written.trim_start_matches("Key").trim_start_matches("Digit").replace('.', " "),
        }
    }
}

fn watch_devices(
    mut device: ResMut<Device>,
    mut presses: EventWriter<NewPress>,
    mut keys: EventReader<KeyboardInput>,
    mouse: Res<ButtonInput<MouseButton>>,
    gamepads: Query<&Gamepad>,
    named: Query<(Entity, &Gamepad)>,
) {
    let mut pressed: Vec<Button> = mouse.get_just_pressed().copied().map(Button::Mouse).collect();
    for key in keys.read().filter(|key| {
        key.state.is_pressed() && !key.repeat && !matches!(key.key_code, KeyCode::Unidentified(_))
    }) {
        if let Key::Character(letter) = &key.logical_key {
            device.letters.entry(key.key_code).or_insert(letter.to_uppercase());
        }
        pressed.push(Button::Key(key.key_code));
    }
    pressed.extend(gamepads.iter().flat_map(Gamepad::get_just_pressed).copied().map(Button::Pad));
    let tilt = gamepads.iter().map(Gamepad::left_stick).find(|tilt| tilt.length() > STICK_PRESS);
    let stick = tilt.and_then(|tilt| Dir2::new(tilt).ok()).map(CompassQuadrant::from);
    if std::mem::replace(&mut device.stick, stick).is_none() {
        pressed.extend(stick.map(Button::Stick));
    }
    let is_touched = |pad: &Gamepad| {
        pad.get_just_pressed().next().is_some() || pad.left_stick().length() > STICK_PRESS
    };
    device.gamepad =
        named.iter().find(|(_, pad)| is_touched(pad)).map(|(entity, _)| entity).or(device.gamepad);
    for button in pressed {
        device.is_gamepad = button.is_on_gamepad();
        presses.write(NewPress(button));
    }
}

fn rumble(
    mut impacts: EventReader<Impact>,
    mut requests: EventWriter<GamepadRumbleRequest>,
    device: Res<Device>,
    settings: Res<Settings>,
) {
    for &Impact(strength) in impacts.read().filter(|_| device.is_gamepad && settings.gamepad.rumble)
    {
        let intensity =
            GamepadRumbleIntensity { strong_motor: strength * strength, weak_motor: strength };
        requests.write_batch(device.gamepad.map(|gamepad| GamepadRumbleRequest::Add {
            gamepad,
            intensity,
            duration: LONGEST_RUMBLE.mul_f32(strength),
        }));
    }
}
