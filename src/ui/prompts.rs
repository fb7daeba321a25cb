//! Names the buttons that someone has in their hands.

use bevy::prelude::*;

use super::widgets::Widgets;
use crate::{
    content::Texts,
    controls::{Device, Layout},
    scenes::{Controller, Roster},
    settings::{Action, Button},
    sim::Seat,
};

pub(super) struct Prompts<'a> {
    texts: &'a Texts,
    device: &'a Device,
    layout: Layout,
    /// The messages for what walks and what aims, where that is no button.
    walks: Option<&'static str>,
    aims: &'static str,
    pub(super) is_touch: bool,
}

impl<'a> Prompts<'a> {
    /// Of the device that was last used.
    pub(super) fn in_use(ui: &'a Widgets, device: &'a Device) -> Self {
        let controller = if device.is_gamepad {
            Controller::Gamepad(Entity::PLACEHOLDER)
        } else {
            Controller::Keyboard
        };
        Self::of(controller, &Roster::default(), ui, device)
    }

    /// Of a seat's own device. With no party, that is the one in use.
    pub(super) fn of_seat(
        seat: Seat,
        roster: &Roster,
        ui: &'a Widgets,
        device: &'a Device,
    ) -> Self {
        let Some(controller) = roster.of(seat) else { return Self::in_use(ui, device) };
        let own = Self::of(controller, roster, ui, device);
        if roster.is_aided(seat) { Self { aims: "control-automatic", ..own } } else { own }
    }

    pub(super) fn of(
        controller: Controller,
        roster: &Roster,
        ui: &'a Widgets,
        device: &'a Device,
    ) -> Self {
        let mut sticks = ["control-left-stick", "control-right-stick"];
        sticks.rotate_left(ui.settings.gamepad.swap_sticks.into());
        let is_touch = device.is_touch && controller == Controller::Keyboard;
        let (walks, aims) = match controller {
            Controller::Gamepad(_) => (Some(sticks[0]), sticks[1]),
            _ if is_touch => (Some("control-left-side"), "control-automatic"),
            _ => (None, "control-mouse"),
        };
        let layout = Layout::of(controller, roster, &ui.settings.bindings);
        Self { texts: ui.texts(), device, layout, walks, aims, is_touch }
    }

    pub(super) fn has(&self, action: Action) -> bool {
        self.layout.buttons(action).next().is_some()
    }

    /// The first for this action.
    pub(super) fn button(&self, action: Action) -> String {
        if self.is_touch {
            return self.texts.get(match action {
                Action::Cast => "control-right-side",
                Action::Dash => "control-round-button",
                Action::Map => "control-small-map",
                Action::Confirm | Action::Back => "control-tap",
                _ => return "–".into(),
            });
        }
        let button = self.layout.buttons(action).next();
        button.map_or("–".into(), |button| self.device.name(button, self.texts))
    }

    pub(super) fn walk(&self) -> String {
        let keys =
            [Action::Up, Action::Left, Action::Down, Action::Right].map(|it| self.button(it));
        let arrows =
            [KeyCode::ArrowUp, KeyCode::ArrowLeft, KeyCode::ArrowDown, KeyCode::ArrowRight];
        let are_arrows = keys == arrows.map(|key| self.device.name(Button::Key(key), self.texts));
        self.walks
            .or(are_arrows.then_some("control-arrows"))
            .map_or_else(|| keys.join(" "), |id| self.texts.get(id))
    }

    pub(super) fn aim(&self) -> String {
        self.texts.get(self.aims)
    }
}
