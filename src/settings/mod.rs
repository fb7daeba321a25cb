//! What the player can ask for, and which buttons ask for it, as plain types.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    Cast,
    Dash,
    Map,
    Overview,
    ZoomIn,
    ZoomOut,
    Pause,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
    Diagnostics,
    Xray,
    Vsync,
    Fullscreen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Button {
    /// A place on the keyboard, whatever letter the layout puts there.
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
    /// The left stick, pushed well over to one side.
    Stick(bevy::math::CompassQuadrant),
}

#[derive(Resource)]
pub(crate) struct Bindings {
    pub(crate) buttons: Vec<(Action, Button)>,
    /// The share of a stick's travel that counts as rest.
    pub(crate) dead_zone: f32,
}

impl Default for Bindings {
    fn default() -> Self {
        use bevy::math::CompassQuadrant as Side;
        use {
            self::{Action::*, Button::*},
            GamepadButton as P, KeyCode as K,
        };
        let table: [(Action, &[Button]); _] = [
            (Up, &[Key(K::KeyW), Key(K::ArrowUp)]),
            (Down, &[Key(K::KeyS), Key(K::ArrowDown)]),
            (Left, &[Key(K::KeyA), Key(K::ArrowLeft)]),
            (Right, &[Key(K::KeyD), Key(K::ArrowRight)]),
            (Cast, &[Mouse(MouseButton::Left), Pad(P::RightTrigger2)]),
            (
                Dash,
                &[Key(K::Space), Mouse(MouseButton::Right), Pad(P::South), Pad(P::LeftTrigger2)],
            ),
            (Map, &[Key(K::KeyM), Key(K::Tab), Pad(P::Select)]),
            (Overview, &[Key(K::KeyC), Pad(P::North)]),
            (ZoomIn, &[Key(K::Equal), Key(K::NumpadAdd), Pad(P::DPadUp)]),
            (ZoomOut, &[Key(K::Minus), Key(K::NumpadSubtract), Pad(P::DPadDown)]),
            (Pause, &[Key(K::Escape), Key(K::KeyP), Pad(P::Start)]),
            (MenuUp, &[Key(K::KeyW), Key(K::ArrowUp), Pad(P::DPadUp), Stick(Side::North)]),
            (MenuDown, &[Key(K::KeyS), Key(K::ArrowDown), Pad(P::DPadDown), Stick(Side::South)]),
            (MenuLeft, &[Key(K::KeyA), Key(K::ArrowLeft), Pad(P::DPadLeft), Stick(Side::West)]),
            (MenuRight, &[Key(K::KeyD), Key(K::ArrowRight), Pad(P::DPadRight), Stick(Side::East)]),
            (Confirm, &[Key(K::Enter), Key(K::NumpadEnter), Key(K::Space), Pad(P::South)]),
            (Back, &[Key(K::Escape), Pad(P::East)]),
            (Diagnostics, &[Key(K::F3)]),
            (Xray, &[Key(K::F4)]),
            (Vsync, &[Key(K::F5)]),
            (Fullscreen, &[Key(K::F11)]),
        ];
        let buttons = table
            .into_iter()
            .flat_map(|(action, buttons)| buttons.iter().map(move |&button| (action, button)));
        Self { buttons: buttons.collect(), dead_zone: 0.2 }
    }
}
