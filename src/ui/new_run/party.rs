//! The four seats of the next run, side by side.

use bevy::prelude::*;

use super::{
    joining::{leave, turn_hero},
    own_rules,
    picks::Picks,
    start, warning,
};
use crate::{
    content::rules::Owner,
    controls::Device,
    scenes::{Controller, Page, Roster},
    settings::Action,
    sim::Seat,
    storage::{career::Career, records::Records, saved_run::SavedRun},
    ui::{
        fingers::ForFingers,
        menu::DefaultFocus,
        menu_state::{AddScreen, Change, MenuState, Screen},
        prompts::Prompts,
        widgets::{Size, Widgets, centred, column, each, row, square, stack, text},
    },
};

const WIDTH: f32 = 300.0;
const HEIGHT: f32 = 540.0;
/// With no heading, that leaves Start in view on a phone.
const HEIGHT_FOR_FINGERS: f32 = 474.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Page(Page::Party), spawn_party);
}

fn spawn_party(
    mut commands: Commands,
    (picks, roster): (Res<Picks>, Res<Roster>),
    (records, suspended): (Res<Records>, Option<Res<SavedRun>>),
    (device, for_fingers): (Res<Device>, Res<ForFingers>),
    ui: Widgets,
) {
    let career = ui.career(&records);
    let lock = picks.lock(&career, &ui.content.rules);
    let (height, gap) = if for_fingers.0 { (HEIGHT_FOR_FINGERS, 4.0) } else { (HEIGHT, 14.0) };
    let layout = || Node { width: Val::Px(WIDTH), height: Val::Px(height), ..column(6.0) };
    let heading = (!for_fingers.0).then(|| ui.say("menu-together", Size::Large));
    commands.spawn((ui.screen(0.93), each(Vec::from_iter(heading)))).with_children(|screen| {
        // From the bottom up, so that a seat that is taken does not move the focus off Start.
        screen
            .spawn(Node { flex_direction: FlexDirection::ColumnReverse, ..column(gap) })
            .with_children(|rows| {
                rows.spawn(row(16.0)).with_children(|buttons| {
                    if lock.is_none() {
                        buttons.spawn((ui.button("menu-start", start), DefaultFocus));
                    }
                    buttons.spawn(ui.back_to(Page::NewRun));
                });
                let words = warning(&ui, lock, suspended.is_some());
                rows.spawn((
                    text(words, Size::Body, ui.theme().accent),
                    Node { height: Val::Px(26.0), ..default() },
                ));
                rows.spawn(Node { align_items: AlignItems::Stretch, ..row(12.0) }).with_children(
                    |cards| {
                        for (seat, controller) in roster.seats() {
                            cards.spawn(ui.seat_panel(seat, layout(), 8.0)).with_children(|card| {
                                let name = ui.controller_name(controller, &roster, &device);
                                spawn_head(card, seat, name, &ui);
                                spawn_hero(
                                    card,
                                    seat,
                                    controller,
                                    (&picks, &roster, &career, &device),
                                    &for_fingers,
                                    &ui,
                                );
                            });
                        }
                        for seat in Seat::all().skip(roster.taken()) {
                            cards.spawn(ui.panel(layout(), 8.0)).with_children(|card| {
                                spawn_free(card, seat, &roster, &device, &ui)
                            });
                        }
                    },
                );
            });
    });
}

fn spawn_head(card: &mut ChildSpawnerCommands, seat: Seat, controller: String, ui: &Widgets) {
    let names = children![
        ui.seat_heading(seat, None, Size::Body),
        text(controller, Size::Small, ui.theme().dim_text)
    ];
    let leaves = ui.small_button(ui.texts().get("party-leave"), move |world| leave(world, seat));
    let layout = Node {
        width: Val::Percent(100.0),
        height: Val::Px(48.0),
        justify_content: JustifyContent::SpaceBetween,
        flex_shrink: 0.0,
        ..row(4.0)
    };
    card.spawn((layout, children![(stack(0.0), names), leaves]));
}

fn spawn_hero(
    card: &mut ChildSpawnerCommands,
    seat: Seat,
    controller: Controller,
    (picks, roster, career, device): (&Picks, &Roster, &Career, &Device),
    for_fingers: &ForFingers,
    ui: &Widgets,
) {
    let (texts, rules) = (ui.texts(), &ui.content.rules);
    let hero = picks.hero_of(seat, career, rules);
    let (name, about) = texts.describe(&rules.heroes, hero);
    // For fingers, a card grows with its words.
    let (scale, flex_basis) = if for_fingers.0 { (0.65, Val::Auto) } else { (1.0, Val::ZERO) };
    let spells = rules.heroes[hero]
        .spells
        .iter()
        .take(3)
        .map(|&it| ui.icon(ui.content.look.spells[it].icon, 40.0 * scale));
    card.spawn((
        row(10.0),
        children![
            (ui.picture_of(Owner::Hero(hero)), square(128.0 * scale)),
            (column(2.0), each(spells.collect()))
        ],
    ));
    let room = Node { flex_grow: 1.0, flex_basis, overflow: Overflow::clip(), ..column(6.0) };
    card.spawn((room, children![ui.note(about, WIDTH - 28.0), own_rules(ui, hero)]));

    let prompts = Prompts::of(controller, roster, ui, device);
    let is_guest =
        controller.bot().is_none() && roster.host().is_some_and(|(host, _)| host != seat);
    let is_host = roster.host().is_some_and(|(host, _)| host == seat);
    let of_menu =
        [("walk", prompts.walk().into()), ("button", prompts.button(Action::Confirm).into())];
    let help = [
        (is_host && !prompts.is_touch).then(|| texts.with("party-menu", of_menu)),
        is_guest.then(|| texts.with("party-pick", [("walk", prompts.walk().into())])),
        (is_guest && prompts.has(Action::Back))
            .then(|| texts.with("party-back", [("button", prompts.button(Action::Back).into())])),
    ];
    card.spawn(centred(
        Vec::from_iter(help.into_iter().flatten()).join("\n"),
        Size::Small,
        ui.seat_colour(seat),
    ));
    card.spawn(ui.bare_dial(name, WIDTH - 28.0, move |world, turn| turn_hero(world, seat, turn)));
}

/// Only the next seat can be taken, so only it has buttons.
fn spawn_free(
    card: &mut ChildSpawnerCommands,
    seat: Seat,
    roster: &Roster,
    device: &Device,
    ui: &Widgets,
) {
    let joining = |controller| {
        move |world: &mut World| {
            world.resource_mut::<Roster>().join(controller);
            // Or the focus would come to lie on that seat's way out.
            world.resource_mut::<MenuState>().ask(Change::Renew);
        }
    };
    let is_next = seat.index() == roster.taken();
    card.spawn(Node { height: Val::Px(48.0), ..row(6.0) }).with_children(|buttons| {
        if let Some((keys, words)) = ui.keys_offer(roster, device).filter(|_| is_next) {
            buttons.spawn(ui.small_button(words, joining(keys)));
        }
        if is_next {
            buttons.spawn(
                ui.small_button(ui.texts().get("party-add-bot"), joining(Controller::PARTNER)),
            );
        }
    });
    let middle = Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..column(14.0) };
    let colour = if is_next { ui.theme().text } else { ui.theme().dim_text };
    card.spawn((
        middle,
        children![ui.badge(seat, 56.0), centred(ui.texts().get("party-join"), Size::Body, colour)],
    ));
}

/// Who is in the party, for the new-run screen.
pub(super) fn summary(
    picks: &Picks,
    roster: &Roster,
    career: &Career,
    device: &Device,
    ui: &Widgets,
) -> impl Bundle + use<> {
    let lines = roster.seats().map(|(seat, controller)| {
        let hero = picks.hero_of(seat, career, &ui.content.rules);
        let words = children![
            ui.seat_heading(seat, None, Size::Body),
            text(ui.name_of(Owner::Hero(hero)), Size::Body, ui.theme().text),
            text(ui.controller_name(controller, roster, device), Size::Small, ui.theme().dim_text),
        ];
        let layout = Node { width: Val::Px(250.0), ..row(8.0) };
        (
            ui.seat_panel(seat, layout, 6.0),
            children![
                (ui.picture_of(Owner::Hero(hero)), Node { flex_shrink: 0.0, ..square(72.0) }),
                (stack(0.0), words)
            ],
        )
    });
    (column(8.0), each(lines.collect()))
}
