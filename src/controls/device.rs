//! The devices themselves: which one is in use, and what was just pressed on it.

use bevy::{
    ecs::system::SystemParam,
    input::{
        InputSystem,
        gamepad::{ButtonSettings, GamepadAxisChangedEvent, GamepadSettings},
        keyboard::KeyboardInput,
    },
    math::CompassQuadrant,
    platform::collections::HashSet,
    prelude::*,
    window::WindowFocused,
};

use super::{STICK_PRESS, key_names::KeyNames};
use crate::{
    content::Texts,
    scenes::{Controller, Roster},
    settings::Button,
};

/// The shares of its travel at which a trigger goes down, and comes up again.
const TRIGGER: (f32, f32) = (0.25, 0.15);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Device>().add_event::<NewPress>().add_systems(
        PreUpdate,
        (lighten_triggers, choose_gamepad, watch_presses)
            .chain()
            .after(InputSystem)
            .before(super::layout::bind_buttons),
    );
}

/// Any button went down, bound or not.
#[derive(Event, Clone, Copy)]
pub(crate) struct NewPress(pub(crate) Button);

#[derive(Resource, Default)]
pub(crate) struct Device {
    /// Whether the last press was a gamepad's.
    pub(crate) is_gamepad: bool,
    /// Whether fingers are in use, in the place of the keyboard and the mouse.
    pub(crate) is_touch: bool,
    /// Whether the screen was touched later than any key or mouse button.
    pub(crate) prefers_touch: bool,
    keys: KeyNames,
    stick: Option<CompassQuadrant>,
    /// Of several gamepads, the one that was last touched.
    gamepad: Option<Entity>,
    /// The axes that have been seen near their middle. A wheel's pedal rests at one end.
    centred: HashSet<(Entity, GamepadAxis)>,
    /// With no window manager, no window gets the focus. So only one that has had it can lose it.
    focus: Option<bool>,
}

impl Device {
    pub(crate) fn name(&self, button: Button, texts: &Texts) -> String {
        self.keys.name(button, texts)
    }

    pub(crate) fn has_focus(&self) -> bool {
        self.focus != Some(false)
    }

    /// The one gamepad that works the menus, and plays a run of one seat. The system sends a gamepad's input to every window.
    pub(super) fn gamepad(&self) -> Option<Entity> {
        self.gamepad.filter(|_| self.has_focus())
    }
}

/// Every button of every device, bound or not.
#[derive(SystemParam)]
pub(crate) struct Buttons<'w, 's> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
    gamepads: Query<'w, 's, (Entity, &'static Gamepad)>,
    device: Res<'w, Device>,
}

impl Buttons<'_, '_> {
    /// Those that have just gone down, each with its device.
    pub(crate) fn presses(&self) -> Vec<(Controller, Button)> {
        let keys = self.keys.get_just_pressed().copied().map(Button::Key);
        let desk = keys.chain(self.mouse.get_just_pressed().copied().map(Button::Mouse));
        let pads =
            self.gamepads.iter().filter(|_| self.device.has_focus()).flat_map(|(entity, pad)| {
                pad.get_just_pressed()
                    .map(move |&button| (Controller::Gamepad(entity), Button::Pad(button)))
            });
        desk.map(|button| (Controller::Keyboard, button)).chain(pads).collect()
    }

    pub(crate) fn is_plugged_in(&self, gamepad: Entity) -> bool {
        self.gamepads.contains(gamepad)
    }

    pub(super) fn just_pressed(&self, button: Button, gamepad: Option<Entity>) -> bool {
        let device = gamepad
            .filter(|_| button.is_on_gamepad())
            .map_or(Controller::Keyboard, Controller::Gamepad);
        self.presses().contains(&(device, button))
    }
}

fn lighten_triggers(mut gamepads: Query<&mut GamepadSettings, Added<GamepadSettings>>) {
    for mut settings in &mut gamepads {
        settings.default_button_settings =
            ButtonSettings::new(TRIGGER.0, TRIGGER.1).expect("both are shares, and in order");
    }
}

fn choose_gamepad(
    mut device: ResMut<Device>,
    mut focus: EventReader<WindowFocused>,
    mut axes: EventReader<GamepadAxisChangedEvent>,
    gamepads: Query<(Entity, &Gamepad)>,
) {
    for event in focus.read() {
        device.focus = device.focus.or(event.focused.then_some(true)).map(|_| event.focused);
    }
    let mut touched =
        gamepads.iter().find(|(_, pad)| pad.get_just_pressed().next().is_some()).map(|it| it.0);
    for event in axes.read() {
        use GamepadAxis::*;
        let axis = (event.entity, event.axis);
        if event.value.abs() <= STICK_PRESS {
            device.centred.insert(axis);
        } else if matches!(event.axis, LeftStickX | LeftStickY | RightStickX | RightStickY)
            && device.centred.contains(&axis)
        {
            touched = touched.or(Some(event.entity));
        }
    }
    device.gamepad = touched.filter(|_| device.has_focus()).or(device.gamepad);
}

fn watch_presses(
    mut device: ResMut<Device>,
    mut presses: EventWriter<NewPress>,
    mut keys: EventReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    gamepads: Query<&Gamepad>,
    (touches, roster): (Res<Touches>, Res<Roster>),
) {
    let mut pressed: Vec<Button> = mouse.get_just_pressed().copied().map(Button::Mouse).collect();
    for key in keys.read().filter(|key| {
        key.state.is_pressed() && !key.repeat && !matches!(key.key_code, KeyCode::Unidentified(_))
    }) {
        device.keys.learn(key, &held);
        pressed.push(Button::Key(key.key_code));
    }
    let gamepad = device.gamepad().and_then(|entity| gamepads.get(entity).ok());
    pressed
        .extend(gamepad.into_iter().flat_map(Gamepad::get_just_pressed).copied().map(Button::Pad));
    let tilt = gamepad.map(Gamepad::left_stick).filter(|tilt| tilt.length() > STICK_PRESS);
    let stick = tilt.and_then(|tilt| Dir2::new(tilt).ok()).map(CompassQuadrant::from);
    if std::mem::replace(&mut device.stick, stick).is_none() {
        pressed.extend(stick.map(Button::Stick));
    }
    for button in pressed {
        device.is_gamepad = button.is_on_gamepad();
        device.prefers_touch &= device.is_gamepad;
        presses.write(NewPress(button));
    }
    if touches.any_just_pressed() {
        (device.is_gamepad, device.prefers_touch) = (false, true);
    }
    // A partner's gamepad does not take the screen from the fingers, also by the press that joins.
    let is_shared = roster.is_party() && roster.has(Controller::Keyboard);
    device.is_touch = device.prefers_touch && (is_shared || !device.is_gamepad);
}
