//! Taking a seat with a press, and what each guest can do with their own device before the run.

use bevy::prelude::*;

use super::picks::Picks;
use crate::{
    audio::UiSound,
    content::Content,
    controls::{Buttons, Controls, Layout},
    scenes::{self, AppState, Controller, Page, Roster},
    settings::{Action, Button, Settings},
    sim::Seat,
    storage::{career::Career, records::Records},
    ui::{
        menu::{Focus, Turn},
        menu_state::{Change, MenuSet, MenuState},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastUsed>().add_systems(
        Update,
        (
            (drop_vacant, take_seats).chain().run_if(in_state(AppState::Title)),
            hear_guests.run_if(in_state(Page::Party)),
        )
            .chain()
            .in_set(MenuSet::Capture),
    );
}

/// The device that has been working the menus. It gets the first seat.
#[derive(Resource)]
struct LastUsed(Controller);

impl Default for LastUsed {
    fn default() -> Self {
        Self(Controller::Keyboard)
    }
}

pub(super) fn open_party(world: &mut World) {
    let host = world.resource::<LastUsed>().0;
    let mut roster = world.resource_mut::<Roster>();
    if !roster.is_party() {
        *roster = default();
        roster.join(host);
    }
    scenes::go_to(world, Page::Party);
}

/// The heroes that were picked move up with their seats.
pub(super) fn leave(world: &mut World, seat: Seat) {
    world.resource_mut::<Roster>().leave(seat);
    world.resource_mut::<MenuState>().ask(Change::Renew);
    if world.resource::<Roster>().host().is_some() {
        world.resource_mut::<Picks>().drop_seat(seat);
    } else if *world.resource::<State<Page>>() == Page::Party {
        scenes::go_to(world, Page::NewRun);
    }
}

fn drop_vacant(mut commands: Commands, roster: Res<Roster>) {
    if let Some(seat) = roster.first_vacant() {
        commands.queue(move |world: &mut World| leave(world, seat));
    }
}

/// On the new-run screen, someone who is alone may still change from the mouse to a gamepad. So there a gamepad joins
/// only with a button that means nothing to the menu, unless another gamepad has been working it.
fn take_seats(
    mut commands: Commands,
    (mut roster, mut last_used): (ResMut<Roster>, ResMut<LastUsed>),
    mut focus: ResMut<Focus>,
    mut ui_sounds: EventWriter<UiSound>,
    buttons: Buttons,
    (settings, page): (Res<Settings>, Res<State<Page>>),
) {
    if matches!(last_used.0, Controller::Gamepad(pad) if !buttons.is_plugged_in(pad)) {
        *last_used = default();
    }
    for (device, button) in buttons.presses() {
        let layout = Layout::of(device, &roster, &settings.bindings);
        let is_for = |action| layout.buttons(action).any(|it| it == button);
        let is_of_menus = settings.bindings.works_menus(button);
        let is_another_pad = matches!(last_used.0, Controller::Gamepad(_)) && last_used.0 != device;
        let joins = match (*page.get(), button) {
            _ if is_for(Action::Back)
                || (roster.has(device) && (roster.is_party() || *page == Page::Party)) =>
            {
                false
            }
            (Page::Party, _) => button.is_on_gamepad() || is_for(Action::Confirm),
            (Page::NewRun, Button::Pad(_)) => !is_of_menus || is_another_pad || roster.is_party(),
            _ => false,
        };
        if !joins {
            last_used.0 = device;
            continue;
        }
        if *page == Page::NewRun && !roster.is_party() {
            *roster = default();
            roster.join(last_used.0);
        }
        if roster.join(device) {
            ui_sounds.write(UiSound(|audio| audio.found));
        }
        focus.ignore_frame();
        commands.queue(|world: &mut World| scenes::go_to(world, Page::Party));
    }
}

/// To the next hero that can be played, and round at either end.
pub(super) fn turn_hero(world: &mut World, seat: Seat, turn: Turn) {
    let rules = world.resource::<Content>().rules.clone();
    let career = Career::of(world.resource::<Records>(), &rules)
        .unlocking_all(world.resource::<Settings>().unlock_all);
    let mut picks = world.resource_mut::<Picks>();
    let mut open = Vec::from_iter(rules.heroes.ids().filter(|&hero| picks.may_play(hero, &career)));
    open.sort_by_key(|&hero| hero != rules.defaults.hero);
    if turn == Turn::Back {
        open.reverse();
    }
    let next = Turn::Round.among(open, picks.hero_of(seat, &career, &rules));
    picks.set_hero(seat, rules.heroes.name(next));
    world.resource_mut::<MenuState>().ask(Change::Redraw);
}

fn hear_guests(
    mut commands: Commands,
    mut ui_sounds: EventWriter<UiSound>,
    roster: Res<Roster>,
    controls: Controls,
) {
    let host = roster.host().map(|(seat, _)| seat);
    // From the last, so that one who leaves moves nobody who is still to be heard.
    for seat in Vec::from_iter(Seat::all().filter(|&seat| Some(seat) != host)).into_iter().rev() {
        let Some(grip) = controls.in_party(seat) else { continue };
        for (action, turn) in [(Action::MenuLeft, Turn::Back), (Action::MenuRight, Turn::On)] {
            if grip.actions.just_pressed(&action) {
                commands.queue(move |world: &mut World| turn_hero(world, seat, turn));
                ui_sounds.write(UiSound(|audio| audio.menu_move));
            }
        }
        if grip.actions.just_pressed(&Action::Back) {
            commands.queue(move |world: &mut World| leave(world, seat));
            ui_sounds.write(UiSound(|audio| audio.menu_back));
        }
    }
}
