//! A small panel for each seat of a party.

use bevy::prelude::*;

use super::{
    show,
    vitals::{BreathBar, Gauge, plain_bar},
};
use crate::{
    content::rules::Owner,
    controls::Device,
    scenes::{AppState, People, Play, Roster, is_party},
    settings::Action,
    sim::{
        Run, Seat, SimEvent, SimEventKind,
        growth::Card,
        hero::{HeroRef, HeroRefItem},
    },
    storage::{Notice, Notices},
    ui::{
        build::{icon_of, name_of},
        prompts::Prompts,
        widgets::{Size, Widgets, each, row, square, stack, text},
    },
    units::Ticks,
};

/// Each panel names its player's buttons for this long, from the start and after any change of seats.
const PROMPTS_FOR: Ticks = Ticks(12 * 60);
const BAR: f32 = 140.0;
/// As many as there is room for.
const MOST_SPELLS: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (write_footers, make_way_for_menus, announce_bots_charms)
            .run_if(in_state(AppState::Playing).and(is_party)),
    );
}

/// A part of a party's HUD. The cards and the pause menu need its place.
#[derive(Component)]
pub(super) struct OnlyInPlay;

/// The last line of a seat's panel, and what it shows.
#[derive(Component)]
struct Footer(Seat, Option<Line>);

#[derive(PartialEq)]
enum Line {
    Spells(Vec<Card>),
    Prompts(String),
    Alarm(&'static str),
}

pub(super) fn panels(ui: &Widgets, run: &Run) -> impl Bundle + use<> {
    let theme = ui.theme();
    let panels = Seat::all().zip(&run.party).map(|(seat, &hero)| {
        let corner = Node {
            position_type: PositionType::Absolute,
            left: Val::Px(-5.0),
            top: Val::Px(-7.0),
            ..default()
        };
        let portrait = (
            ui.picture_of(Owner::Hero(hero)),
            Node { flex_shrink: 0.0, ..square(48.0) },
            children![(corner, children![ui.badge(seat, 22.0)])],
        );
        let thin =
            |gauge, colour| plain_bar(ui, gauge, seat, colour, Vec2::new(BAR / 2.0 - 3.0, 10.0));
        let bars = children![
            plain_bar(ui, Gauge::Health, seat, theme.health, Vec2::new(BAR, 22.0)),
            (
                row(6.0),
                children![
                    thin(Gauge::Dash, theme.text),
                    (BreathBar(seat), Visibility::Hidden, thin(Gauge::Breath, theme.water))
                ]
            ),
            (
                Footer(seat, None),
                Node { width: Val::Px(BAR), min_height: Val::Px(20.0), ..row(0.0) }
            ),
        ];
        (ui.seat_panel(seat, row(6.0), 5.0), children![portrait, (stack(4.0), bars)])
    });
    (OnlyInPlay, stack(5.0), each(panels.collect()))
}

fn write_footers(
    mut commands: Commands,
    mut footers: Query<(Entity, &mut Footer)>,
    heroes: Query<HeroRef>,
    (roster, device, run): (Res<Roster>, Res<Device>, Res<Run>),
    mut seated_at: Local<Ticks>,
    ui: Widgets,
) {
    if roster.is_changed() || run.now < *seated_at {
        *seated_at = run.now;
    }
    for (entity, mut footer) in &mut footers {
        let seat = footer.0;
        let Some(HeroRefItem { hero, build, .. }) = heroes.iter().nth(seat.index()) else {
            continue;
        };
        let line = if hero.is_down {
            Line::Alarm("hud-down")
        } else if hero.is_swimming && !hero.breath.is_running() {
            Line::Alarm("hud-drowning")
        } else if run.now - *seated_at < PROMPTS_FOR && !roster.is_bot(seat) {
            Line::Prompts(prompts_of(seat, &roster, &device, &ui))
        } else {
            Line::Spells(
                build.spells.iter().take(MOST_SPELLS).map(|it| Card::Spell(it.spell)).collect(),
            )
        };
        if footer.1.as_ref() == Some(&line) {
            continue;
        }
        commands.entity(entity).despawn_related::<Children>().with_children(|footer| match &line {
            Line::Spells(cards) => {
                cards.iter().for_each(|&card| _ = footer.spawn(ui.icon(icon_of(&ui, card), 20.0)))
            }
            Line::Prompts(words) => {
                _ = footer.spawn(text(words.clone(), Size::Small, ui.theme().text))
            }
            Line::Alarm(id) => {
                _ = footer.spawn(text(ui.texts().get(id), Size::Small, ui.theme().accent))
            }
        });
        footer.1 = Some(line);
    }
}

fn prompts_of(seat: Seat, roster: &Roster, device: &Device, ui: &Widgets) -> String {
    let prompts = Prompts::of_seat(seat, roster, ui, device);
    let say = |id, button: String| ui.texts().with(id, [("button", button.into())]);
    let lines = [
        Some(ui.texts().with("hint-walk", [("walk", prompts.walk().into())])),
        (!roster.is_aided(seat)).then(|| say("hud-prompt-cast", prompts.button(Action::Cast))),
        Some(say("hud-prompt-dash", prompts.button(Action::Dash))),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

fn make_way_for_menus(mut parts: Query<&mut Visibility, With<OnlyInPlay>>, play: Res<State<Play>>) {
    parts.iter_mut().for_each(|mut part| show(&mut part, *play == Play::Running));
}

/// No cards are shown for a bot, and a chest whose turn was its would seem to be empty.
fn announce_bots_charms(
    mut events: EventReader<SimEvent>,
    mut notices: ResMut<Notices>,
    people: People,
    ui: Widgets,
) {
    for event in events.read() {
        if let SimEventKind::Took(seat, card @ Card::Charm(_)) = event.kind
            && people.roster.is_bot(seat)
            && people.roster.host().is_some()
            && !people.are_choosing()
        {
            notices.push(
                Notice::new("notice-bot-took")
                    .with("seat", ui.seat_name(seat))
                    .with("name", name_of(&ui, card).0),
            );
        }
    }
}
