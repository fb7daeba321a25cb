//! The screens that only a party has, and how a seat is shown on any.

mod cards;
mod seats;

use bevy::{
    ecs::spawn::{Spawn, SpawnIter},
    prelude::*,
};

use super::{
    prompts::Prompts,
    widgets::{Size, Widgets, row, square, text},
};
use crate::{
    content::{Id, look::Colour, rules::HeroKind},
    controls::Device,
    scenes::{Controller, Roster},
    sim::Seat,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cards::plugin, seats::plugin));
}

impl Widgets<'_> {
    pub(super) fn seat_colour(&self, seat: Seat) -> Colour {
        self.content.look.seats[seat.index()].colour
    }

    pub(super) fn seat_name(&self, seat: Seat) -> String {
        self.texts().with("seat-name", [("number", (seat.index() + 1).into())])
    }

    pub(super) fn badge(&self, seat: Seat, side: f32) -> impl Bundle + use<> {
        let picture = self.image(self.content.look.seats[seat.index()].icon);
        (
            picture.with_color(self.seat_colour(seat).into()),
            Node { flex_shrink: 0.0, ..square(side) },
        )
    }

    /// Its badge and its name, and perhaps its hero's.
    pub(super) fn seat_heading(
        &self,
        seat: Seat,
        hero: Option<Id<HeroKind>>,
        size: Size,
    ) -> impl Bundle + use<> {
        let line = |words, colour| (text(words, size, colour), TextLayout::new_with_no_wrap());
        let hero = hero.map(|hero| self.texts().describe(&self.content.rules.heroes, hero).0);
        let parts = (
            Spawn(self.badge(seat, f32::from(size as u8) * 1.3)),
            Spawn(line(self.seat_name(seat), self.seat_colour(seat))),
            SpawnIter(hero.map(|name| line(name, self.theme().text)).into_iter()),
        );
        (row(8.0), Children::spawn(parts))
    }

    /// A panel with the seat's colour for its edge.
    pub(super) fn seat_panel(&self, seat: Seat, layout: Node, padding: f32) -> impl Bundle + use<> {
        self.edged_panel(layout, padding, self.seat_colour(seat))
    }

    /// The part of the keyboard that is free to take a seat, and the words of the button for it.
    pub(super) fn keys_offer(
        &self,
        roster: &Roster,
        device: &Device,
    ) -> Option<(Controller, String)> {
        let keys = roster.free_keys()?;
        let id = match (keys, device.is_touch) {
            (Controller::Keyboard, true) => "control-touch-screen",
            (Controller::Keyboard, false) => "party-add-keyboard",
            (_, true) => return None,
            (_, false) => "party-share-keyboard",
        };
        Some((keys, self.texts().get(id)))
    }

    /// What plays a seat, in a few words.
    pub(super) fn controller_name(
        &self,
        controller: Controller,
        roster: &Roster,
        device: &Device,
    ) -> String {
        let texts = self.texts();
        match controller {
            Controller::Keyboard if device.is_touch => texts.get("control-touch-screen"),
            Controller::Keyboard if !roster.has(Controller::SecondKeys) => {
                texts.get("bindings-desk")
            }
            Controller::Keyboard | Controller::SecondKeys => {
                Prompts::of(controller, roster, self, device).walk()
            }
            Controller::Gamepad(_) => texts.get("bindings-gamepad"),
            Controller::Bot(_) => texts.get("seat-bot"),
            Controller::Vacant { is_unplugged: true, .. } => texts.get("seat-unplugged"),
            Controller::Vacant { .. } => texts.get("seat-vacant"),
        }
    }
}
