//! Who plays each seat of a run that is under way. It opens by itself while a seat is vacant.

use bevy::prelude::*;

use crate::{
    audio::UiSound,
    content::rules::Owner,
    controls::{Buttons, Device, Layout},
    scenes::{Controller, Page, Roster},
    settings::{Action, Button, Settings},
    sim::{Run, Seat},
    storage::saved_run::Seating,
    ui::{
        menu::{DefaultFocus, Focus, IgnoresEarlyPress},
        menu_state::{AddScreen, Change, MenuSet, MenuState, Screen},
        prompts::Prompts,
        widgets::{Size, Widgets, centred, column, row, square},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Page(Page::Seats), spawn_seats)
        .add_systems(Update, claim_seats.run_if(in_state(Page::Seats)).in_set(MenuSet::Capture));
}

/// A button that seats someone else there.
#[derive(Component)]
struct StandIn;

/// The device that a press offers for a seat. A free one must still be able to reach a [`StandIn`], and press it.
fn offered(
    device: Controller,
    button: Button,
    is_on_stand_in: bool,
    roster: &Roster,
    settings: &Settings,
) -> Option<Controller> {
    let is_for = |device, action| {
        Layout::of(device, roster, &settings.bindings).buttons(action).any(|it| it == button)
    };
    let awaited = Controller::Vacant { was: Seating::SecondKeys, is_unplugged: false };
    if is_for(device, Action::Confirm) && is_on_stand_in {
        None
    } else if roster.has(awaited) && is_for(Controller::SecondKeys, Action::Confirm) {
        Some(Controller::SecondKeys)
    } else {
        let is_spare = button.is_on_gamepad() && !settings.bindings.works_menus(button);
        (is_spare || is_for(device, Action::Confirm)).then_some(device)
    }
}

fn claim_seats(
    mut roster: ResMut<Roster>,
    mut focus: ResMut<Focus>,
    (mut page, mut menu_state): (ResMut<NextState<Page>>, ResMut<MenuState>),
    mut ui_sounds: EventWriter<UiSound>,
    buttons: Buttons,
    stand_ins: Query<(), With<StandIn>>,
    settings: Res<Settings>,
) {
    let is_on_stand_in = focus.on().is_some_and(|it| stand_ins.contains(it));
    for (device, button) in buttons.presses() {
        let Some(device) = offered(device, button, is_on_stand_in, &roster, &settings) else {
            continue;
        };
        let Some(seat) = roster.seat_for(device) else { continue };
        roster.hand_over(seat, device);
        focus.ignore_frame();
        ui_sounds.write(UiSound(|audio| audio.menu_press));
        if roster.first_vacant().is_none() {
            page.set(Page::Closed);
        }
    }
    // Its buttons come and go with the seats, and the focus must not slide onto another.
    if roster.is_changed() {
        menu_state.ask(Change::Renew);
    }
}

fn spawn_seats(
    mut commands: Commands,
    roster: Res<Roster>,
    run: Res<Run>,
    device: Res<Device>,
    ui: Widgets,
) {
    let (texts, theme) = (ui.texts(), ui.theme());
    // It names the one whose seat a gamepad would take.
    let asked = roster.seat_for(Controller::Gamepad(Entity::PLACEHOLDER));
    let heading = asked.map_or(texts.get("menu-seats"), |seat| {
        let is_unplugged =
            matches!(roster.of(seat), Some(Controller::Vacant { is_unplugged: true, .. }));
        texts.with(
            if is_unplugged { "seats-unplugged" } else { "seats-press" },
            [("seat", ui.seat_name(seat).into())],
        )
    });
    let colour = asked.map_or(theme.text, |seat| ui.seat_colour(seat));
    let help =
        ui.note(texts.get(if asked.is_some() { "seats-help" } else { "seats-all-taken" }), 900.0);

    commands
        .spawn((ui.screen(0.9), children![centred(heading, Size::Large, colour), help]))
        .with_children(|screen| {
            screen.spawn(Node { align_items: AlignItems::Stretch, ..row(14.0) }).with_children(
                |cards| {
                    for (seat, controller) in roster.seats() {
                        let layout = Node {
                            width: Val::Px(290.0),
                            min_height: Val::Px(390.0),
                            ..column(8.0)
                        };
                        let mut portrait = ui.picture_of(Owner::Hero(run.hero(seat)));
                        portrait.color.set_alpha(if controller.is_vacant() { 0.35 } else { 1.0 });
                        let name = ui.controller_name(controller, &roster, &device);
                        let invitation = invitation(seat, asked, &roster, &device, &ui);
                        let parts = children![
                            ui.seat_heading(seat, Some(run.hero(seat)), Size::Body),
                            (portrait, square(130.0)),
                            centred(name, Size::Body, theme.text),
                            centred(invitation, Size::Body, theme.accent),
                            Node { flex_grow: 1.0, ..default() },
                        ];
                        cards.spawn((ui.seat_panel(seat, layout, 12.0), parts)).with_children(
                            |card| spawn_buttons(card, seat, controller, &roster, &device, &ui),
                        );
                    }
                },
            );
            screen.spawn((ui.back_to(Page::Closed), DefaultFocus, IgnoresEarlyPress));
        });
}

/// One that frees the seat, or those that fill it.
fn spawn_buttons(
    card: &mut ChildSpawnerCommands,
    seat: Seat,
    controller: Controller,
    roster: &Roster,
    device: &Device,
    ui: &Widgets,
) {
    let button = |words, next| {
        ui.small_button(words, move |world| {
            world.resource_mut::<Roster>().hand_over(seat, next);
            world.resource_mut::<MenuState>().ask(Change::Renew);
        })
    };
    if controller.is_vacant() {
        if let Some((keys, words)) = ui.keys_offer(roster, device) {
            card.spawn((button(words, keys), StandIn));
        }
        card.spawn((button(ui.texts().get("party-add-bot"), Controller::PARTNER), StandIn));
    } else {
        let was = controller.bot().map_or(controller.seating(), |_| Seating::Gamepad);
        card.spawn(button(
            ui.texts().get("seats-give-up"),
            Controller::Vacant { was, is_unplugged: false },
        ));
    }
}

/// What to press for this seat, if it is its turn.
fn invitation(
    seat: Seat,
    asked: Option<Seat>,
    roster: &Roster,
    device: &Device,
    ui: &Widgets,
) -> String {
    let keys = [Controller::Keyboard, Controller::SecondKeys].into_iter().find(|&keys| {
        roster.seat_for(keys) == Some(seat)
            && roster.of(seat).is_some_and(|it| it.seating() == keys.seating())
    });
    match keys {
        Some(keys) => {
            // As the keys will lie once both have their seats.
            let mut sharing = Roster::default();
            sharing.join(Controller::SecondKeys);
            let button = Prompts::of(keys, &sharing, ui, device).button(Action::Confirm);
            ui.texts().with("seats-press-key", [("button", button.into())])
        }
        None if asked == Some(seat) => ui.texts().get("seats-press-pad"),
        None => String::new(),
    }
}
