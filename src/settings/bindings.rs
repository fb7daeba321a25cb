//! What the player can ask for, and which buttons ask for it.

use std::{collections::BTreeMap, fmt};

use bevy::{math::CompassQuadrant, prelude::*};
use serde::{
    Deserialize, Serialize,
    de::{
        DeserializeOwned,
        value::{Error, StrDeserializer},
    },
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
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
    FirstCard,
    SecondCard,
    ThirdCard,
    FourthCard,
    Back,
    PartnerUp,
    PartnerDown,
    PartnerLeft,
    PartnerRight,
    PartnerDash,
    Diagnostics,
    Xray,
    Vsync,
    Fullscreen,
}

/// When an action is listened for. One button can serve one action in play and another in menus.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, enum_map::Enum)]
pub(crate) enum Context {
    #[default]
    Play,
    Menus,
    /// Of the second of two who share the keyboard. These keys are then not the first one's.
    Partner,
    Always,
}

impl Action {
    pub(crate) fn context(self) -> Context {
        match self {
            _ if self <= Self::Pause => Context::Play,
            _ if self <= Self::Back => Context::Menus,
            _ if self <= Self::PartnerDash => Context::Partner,
            _ => Context::Always,
        }
    }

    fn is_needed_in_menus(self) -> bool {
        self.context() == Context::Menus && !(Self::FirstCard..=Self::FourthCard).contains(&self)
    }

    fn clashes_with(self, other: Self) -> bool {
        let contexts = [self.context(), other.context()];
        // Pause is heard on the cards and in the pause menu too, where going back means the same.
        let pauses_a_menu =
            [self, other].contains(&Self::Pause) && ![self, other].contains(&Self::Back);
        // The map and the camera are everyone's, so their keys are heard even if they are a partner's.
        let is_for_all = |action| (Self::Map..=Self::Pause).contains(&action);
        let steers_the_view =
            contexts.contains(&Context::Partner) && (is_for_all(self) || is_for_all(other));
        self != other
            && (steers_the_view
                || contexts[0] == contexts[1]
                || contexts.contains(&Context::Always)
                || pauses_a_menu)
    }
}

/// Written as `KeyW`, `Mouse.Left`, `Pad.South` or `Stick.North`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Button {
    /// A place on the keyboard, whatever letter the layout puts there.
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
    /// The left stick, pushed well over to one side.
    Stick(CompassQuadrant),
}

impl Button {
    pub(crate) fn is_on_gamepad(self) -> bool {
        matches!(self, Self::Pad(_) | Self::Stick(_))
    }
}

impl fmt::Display for Button {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(key) => write!(out, "{key:?}"),
            Self::Mouse(MouseButton::Other(number)) => write!(out, "Mouse.{number}"),
            Self::Mouse(button) => write!(out, "Mouse.{button:?}"),
            Self::Pad(GamepadButton::Other(number)) => write!(out, "Pad.{number}"),
            Self::Pad(button) => write!(out, "Pad.{button:?}"),
            Self::Stick(side) => write!(out, "Stick.{side:?}"),
        }
    }
}

impl From<Button> for String {
    fn from(button: Button) -> Self {
        button.to_string()
    }
}

impl TryFrom<String> for Button {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
            T::deserialize(StrDeserializer::<Error>::new(name)).ok()
        }
        let button = match text.split_once('.') {
            None => named(&text).map(Self::Key),
            Some(("Mouse", name)) => {
                name.parse().ok().map(MouseButton::Other).or(named(name)).map(Self::Mouse)
            }
            Some(("Pad", name)) => {
                name.parse().ok().map(GamepadButton::Other).or(named(name)).map(Self::Pad)
            }
            Some(("Stick", name)) => named(name).map(Self::Stick),
            Some(_) => None,
        };
        button.ok_or_else(|| {
            format!("expected a button such as KeyW, Mouse.Left or Pad.South, found \"{text}\"")
        })
    }
}

/// Every action has an entry, which may be empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<Action, Vec<Button>>);

impl Bindings {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Action, &[Button])> {
        self.0.iter().map(|(&action, buttons)| (action, buttons.as_slice()))
    }

    /// Those of the gamepad, or else those of the keyboard and the mouse.
    pub(crate) fn of(&self, action: Action, on_gamepad: bool) -> impl Iterator<Item = Button> {
        self.0
            .get(&action)
            .into_iter()
            .flatten()
            .copied()
            .filter(move |button| button.is_on_gamepad() == on_gamepad)
    }

    pub(crate) fn works_menus(&self, button: Button) -> bool {
        self.iter().any(|(action, buttons)| {
            action.context() == Context::Menus && buttons.contains(&button)
        })
    }

    /// Puts `new` in the place of `old`. A button that is put in its own place is unbound.
    /// Nothing is done that would leave a device unable to work the menus.
    pub(crate) fn rebind(&mut self, action: Action, old: Option<Button>, new: Button) {
        let is_last = old == Some(new) && self.of(action, new.is_on_gamepad()).count() == 1;
        let takes_the_click =
            new == Button::Mouse(MouseButton::Left) && action.context() != Context::Play;
        if takes_the_click || (is_last && action.is_needed_in_menus()) {
            return;
        }
        let buttons = self.0.entry(action).or_default();
        let place = buttons.iter().position(|&button| Some(button) == old).unwrap_or(buttons.len());
        buttons.retain(|&button| Some(button) != old && button != new);
        if old != Some(new) {
            buttons.insert(place.min(buttons.len()), new);
        }
    }

    /// Another action that this button would set off at the same moment.
    pub(crate) fn conflict(&self, action: Action, button: Button) -> Option<Action> {
        self.iter()
            .find(|(other, buttons)| action.clashes_with(*other) && buttons.contains(&button))
            .map(|(other, _)| other)
    }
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
            (Pause, &[Key(K::Escape), Key(K::KeyP), Mouse(MouseButton::Middle), Pad(P::Start)]),
            (MenuUp, &[Key(K::KeyW), Key(K::ArrowUp), Pad(P::DPadUp), Stick(Side::North)]),
            (MenuDown, &[Key(K::KeyS), Key(K::ArrowDown), Pad(P::DPadDown), Stick(Side::South)]),
            (MenuLeft, &[Key(K::KeyA), Key(K::ArrowLeft), Pad(P::DPadLeft), Stick(Side::West)]),
            (MenuRight, &[Key(K::KeyD), Key(K::ArrowRight), Pad(P::DPadRight), Stick(Side::East)]),
            (Confirm, &[Key(K::Enter), Key(K::NumpadEnter), Key(K::Space), Pad(P::South)]),
            (FirstCard, &[Key(K::Digit1), Key(K::Numpad1)]),
            (SecondCard, &[Key(K::Digit2), Key(K::Numpad2)]),
            (ThirdCard, &[Key(K::Digit3), Key(K::Numpad3)]),
            (FourthCard, &[Key(K::Digit4), Key(K::Numpad4)]),
            (Back, &[Key(K::Escape), Pad(P::East)]),
            (PartnerUp, &[Key(K::ArrowUp)]),
            (PartnerDown, &[Key(K::ArrowDown)]),
            (PartnerLeft, &[Key(K::ArrowLeft)]),
            (PartnerRight, &[Key(K::ArrowRight)]),
            (PartnerDash, &[Key(K::Enter), Key(K::ControlRight), Key(K::NumpadEnter)]),
            (Diagnostics, &[Key(K::F3)]),
            (Xray, &[Key(K::F4)]),
            (Vsync, &[Key(K::F5)]),
            (Fullscreen, &[Key(K::F11)]),
        ];
        Self(table.into_iter().map(|(action, buttons)| (action, buttons.to_vec())).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_have_no_conflict_and_a_key_used_twice_is_one() {
        let mut bindings = Bindings::default();
        for (action, buttons) in bindings.iter() {
            assert!(
                buttons.iter().all(|&button| bindings.conflict(action, button).is_none()),
                "{action:?}"
            );
        }
        let [space, m] = [KeyCode::Space, KeyCode::KeyM].map(Button::Key);
        bindings.rebind(Action::Dash, Some(space), m);
        assert_eq!(bindings.of(Action::Dash, false).next(), Some(m));
        assert_eq!(bindings.conflict(Action::Dash, m), Some(Action::Map));
        bindings.rebind(Action::Map, Some(m), m);
        assert_eq!(bindings.conflict(Action::Dash, m), None);
    }

    #[test]
    fn a_double_press_cannot_lock_a_device_out_of_the_menus() {
        let mut bindings = Bindings::default();
        let south = Button::Pad(GamepadButton::South);
        bindings.rebind(Action::Confirm, Some(south), south);
        bindings.rebind(Action::Fullscreen, None, Button::Mouse(MouseButton::Left));
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn a_button_is_read_back_as_it_was_written() {
        let odd = [Button::Mouse(MouseButton::Other(9)), Button::Pad(GamepadButton::Other(20))];
        for &button in Bindings::default().iter().flat_map(|(_, buttons)| buttons).chain(&odd) {
            assert_eq!(Button::try_from(button.to_string()), Ok(button));
        }
    }
}
