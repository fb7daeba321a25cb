//! A party's level-up screen. Each has a column and a cursor of their own, so nobody waits for a turn.

use bevy::prelude::*;

use crate::{
    audio::UiSound,
    controls::{Controls, Device, PendingChoice},
    scenes::{People, Play, Roster, is_party},
    settings::Action,
    sim::{
        Choice, PerSeat, Seat,
        growth::Build,
        hero::{HeroRef, HeroRefItem},
    },
    ui::{
        build::{build_list, charm_strip, colour_of, icon_of, name_of},
        card_face::{caption, spawn_details, spawn_tags},
        cards::{Announced, Deal, SHORTCUTS},
        menu_state::{AddScreen, Change, MenuSet, MenuState, Screen},
        prompts::Prompts,
        widgets::{Size, Widgets, centred, column, each, row, stack, text},
    },
};

/// New cards ignore presses for this long: the button that takes one also dashes.
const DEAF_SECONDS: f32 = 0.5;
const HEIGHT: f32 = 650.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hands>()
        .add_systems(OnEnter(Play::LevelUp), |mut hands: ResMut<Hands>| *hands = default())
        .add_screen(Screen::Cards, spawn_columns.run_if(is_party))
        .add_systems(
            Update,
            choose.run_if(in_state(Play::LevelUp).and(is_party)).in_set(MenuSet::Capture),
        );
}

#[derive(Resource, Default)]
struct Hands(PerSeat<Hand>);

#[derive(Default)]
struct Hand {
    deal: Deal,
    /// Among the seat's [`entries`].
    cursor: usize,
    is_banishing: bool,
    has_had_cards: bool,
    deaf_for: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Card(usize),
    Reroll,
    Skip,
    Banish,
}

/// For the mouse: an entry's seat, and its place there.
#[derive(Component)]
#[require(Button)]
struct Place(Seat, usize);

/// From the top.
fn entries(build: &Build) -> Vec<Entry> {
    let others = [
        (build.rerolls > 0).then_some(Entry::Reroll),
        Some(Entry::Skip),
        (build.banishes > 0).then_some(Entry::Banish),
    ];
    (0..build.offer.len()).map(Entry::Card).chain(others.into_iter().flatten()).collect()
}

impl Hand {
    fn press(&mut self, entry: Entry) -> Option<Choice> {
        match entry {
            Entry::Card(index) if self.is_banishing => Some(Choice::Banish(index)),
            Entry::Card(index) => Some(Choice::Take(index)),
            Entry::Reroll => Some(Choice::Reroll),
            Entry::Skip => Some(Choice::Skip),
            Entry::Banish => {
                (self.is_banishing, self.cursor) = (!self.is_banishing, 0);
                None
            }
        }
    }
}

fn choose(
    (mut hands, mut answers): (ResMut<Hands>, ResMut<PendingChoice>),
    mut menu_state: ResMut<MenuState>,
    mut ui_sounds: EventWriter<UiSound>,
    mut cursor_moves: EventReader<CursorMoved>,
    places: Query<(&Place, Ref<Interaction>)>,
    people: People,
    controls: Controls,
    time: Res<Time<Real>>,
) {
    let has_mouse_moved = cursor_moves.read().count() > 0;
    for HeroRefItem { seat: &seat, build, .. } in people.iter() {
        let hand = &mut hands.0[seat];
        hand.deaf_for -= time.delta_secs();
        if hand.deal != Deal::of(build) {
            *hand = Hand {
                deal: Deal::of(build),
                has_had_cards: hand.has_had_cards || build.is_choosing(),
                deaf_for: DEAF_SECONDS,
                ..default()
            };
            menu_state.ask(Change::Redraw);
        }
        let is_listening = build.is_choosing() && hand.deaf_for <= 0.0;
        let Some(grip) = controls.in_party(seat).filter(|_| is_listening) else { continue };
        let entries = entries(build);
        let any =
            |actions: &[Action]| actions.iter().any(|action| grip.actions.just_pressed(action));

        let pointed_at = places.iter().find(|(place, pointer)| {
            grip.has_mouse && place.0 == seat && **pointer != Interaction::None
        });
        let hovered = pointed_at.as_ref().filter(|_| has_mouse_moved).map(|(place, _)| place.1);
        let clicked = pointed_at
            .filter(|(_, it)| it.is_changed() && **it == Interaction::Pressed)
            .map(|(place, _)| place.1);
        let numbered = SHORTCUTS.iter().take(build.offer.len()).position(|&action| any(&[action]));
        let pressed = clicked.or(numbered).or(any(&[Action::Confirm]).then_some(hand.cursor));

        let on = usize::from(any(&[Action::MenuDown, Action::MenuRight]));
        let back = usize::from(any(&[Action::MenuUp, Action::MenuLeft]));
        let cursor = hovered.unwrap_or(hand.cursor + entries.len() + on - back) % entries.len();
        if let Some(&entry) = pressed.and_then(|place| entries.get(place)) {
            answers.0[seat] = hand.press(entry);
            ui_sounds.write(UiSound(|audio| audio.menu_press));
            menu_state.ask(Change::Redraw);
        } else if std::mem::replace(&mut hand.cursor, cursor) != cursor {
            ui_sounds.write(UiSound(|audio| audio.menu_move));
            menu_state.ask(Change::Redraw);
        }
    }
}

fn spawn_columns(
    mut commands: Commands,
    heroes: Query<HeroRef>,
    (hands, announced): (Res<Hands>, Res<Announced>),
    (roster, device): (Res<Roster>, Res<Device>),
    ui: Widgets,
) {
    let level = heroes.iter().next().map_or(1, |own| own.hero.level);
    let heading = text(announced.heading(level, &ui), Size::Large, ui.theme().accent);
    let width = (1264.0 / roster.taken() as f32 - 8.0).min(440.0);
    commands.spawn((ui.screen(0.85), children![heading])).with_children(|screen| {
        screen.spawn(row(8.0)).with_children(|columns| {
            for own in &heroes {
                let layout = Node {
                    width: Val::Px(width),
                    height: Val::Px(HEIGHT),
                    overflow: Overflow::clip(),
                    ..column(4.0)
                };
                let is_choosing = own.build.is_choosing() && !roster.is_bot(*own.seat);
                let edge = if is_choosing { ui.seat_colour(*own.seat) } else { ui.theme().edge };
                let is_passed_over = !announced.is_news
                    && !hands.0[*own.seat].has_had_cards
                    && !roster.is_bot(*own.seat);
                let waiting = if is_passed_over { "cards-not-yours" } else { "cards-waiting" };
                let heading = ui.seat_heading(*own.seat, Some(own.hero.kind), Size::Body);
                columns
                    .spawn((ui.edged_panel(layout, 4.0, edge), children![heading]))
                    .with_children(|column| {
                        if is_choosing {
                            let prompts = Prompts::of_seat(*own.seat, &roster, &ui, &device);
                            spawn_hand(column, own, &hands.0[*own.seat], &prompts, width, &ui);
                        } else {
                            column.spawn(ui.note(ui.texts().get(waiting), width));
                            column.spawn(build_list(&ui, own.build));
                            column.spawn(charm_strip(&ui, own.build));
                        }
                    });
            }
        });
    });
}

/// The cards in short, all about the one that the cursor is on, and what the hero holds.
fn spawn_hand(
    parent: &mut ChildSpawnerCommands,
    own: HeroRefItem,
    hand: &Hand,
    prompts: &Prompts,
    width: f32,
    ui: &Widgets,
) {
    let (texts, theme, build) = (ui.texts(), ui.theme(), own.build);
    let buttons =
        [("walk", prompts.walk().into()), ("button", prompts.button(Action::Confirm).into())];
    let help =
        texts.with(if hand.is_banishing { "cards-banish-prompt" } else { "cards-prompt" }, buttons);
    parent.spawn(centred(
        help,
        Size::Small,
        if hand.is_banishing { theme.price } else { theme.dim_text },
    ));

    let entries = entries(build);
    let choice = |place: usize, layout: Node| {
        let (fill, edge) = if place == hand.cursor {
            (theme.button.mix(ui.seat_colour(*own.seat), 0.22), ui.seat_colour(*own.seat))
        } else {
            (theme.button, theme.edge)
        };
        let layout = Node {
            padding: UiRect::axes(Val::Px(6.0), Val::Px(2.0)),
            border: UiRect::all(Val::Px(2.0)),
            flex_shrink: 0.0,
            ..layout
        };
        (
            Place(*own.seat, place),
            layout,
            BackgroundColor(fill.into()),
            BorderColor(edge.into()),
            BorderRadius::all(Val::Px(9.0)),
        )
    };
    let wide = |layout| Node { width: Val::Percent(100.0), ..layout };
    for (place, &card) in build.offer.iter().enumerate() {
        let words = children![
            text(name_of(ui, card).0, Size::Body, colour_of(ui, card, theme.text)),
            text(caption(ui, card, own), Size::Small, colour_of(ui, card, theme.accent)),
        ];
        parent.spawn((
            choice(place, wide(row(8.0))),
            children![ui.icon(icon_of(ui, card), 40.0), (stack(0.0), words)],
        ));
    }
    let layout = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        row_gap: Val::Px(3.0),
        ..row(3.0)
    };
    parent.spawn(wide(layout)).with_children(|line| {
        for (place, entry) in entries.iter().enumerate().skip(build.offer.len()) {
            let words = match entry {
                Entry::Reroll => texts.with("cards-reroll", [("left", build.rerolls.into())]),
                Entry::Banish if hand.is_banishing => texts.get("cards-cancel"),
                Entry::Banish => texts.with("cards-banish", [("left", build.banishes.into())]),
                _ => texts.get("cards-skip-short"),
            };
            line.spawn((choice(place, default()), children![text(words, Size::Small, theme.text)]));
        }
    });

    if let Some(&card) = build.offer.get(hand.cursor) {
        parent
            .spawn(wide(Node {
                margin: UiRect::top(Val::Px(6.0)),
                flex_shrink: 0.0,
                ..column(4.0)
            }))
            .with_children(|details| {
                details
                    .spawn((row(12.0), children![ui.icon(icon_of(ui, card), 60.0)]))
                    .with_children(|head| {
                        head.spawn(stack(0.0))
                            .with_children(|tags| spawn_tags(tags, ui, card, own));
                    });
                spawn_details(details, ui, card, own, width);
            });
    } else if entries.get(hand.cursor) == Some(&Entry::Skip) {
        parent.spawn(ui.say("cards-skip", Size::Small));
    }
    let held = build.holdings().map(|(card, _)| ui.icon(icon_of(ui, card), 26.0));
    let layout = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        margin: UiRect::top(Val::Auto),
        flex_shrink: 0.0,
        ..row(1.0)
    };
    parent.spawn((wide(layout), each(held.collect())));
}
