//! A new player's first minute: one short hint at a time, each shown once and then never again.

use bevy::prelude::*;

use super::show;
use crate::{
    content::rules::Aim,
    controls::{Device, is_human},
    scenes::{AppState, Play, Player},
    settings::{Action, Quality},
    sim::{
        Run, Tally,
        hero::{HeroRef, HeroRefItem},
    },
    storage::records::Records,
    ui::{
        fingers::ForFingers,
        prompts::Prompts,
        widgets::{Size, Widgets, rewrite, text},
    },
    units::Ticks,
};

/// Seconds that a hint stays at least, so that it can be read.
const SHORTEST_STAY: f32 = 2.5;
/// And at most, if it is not acted on.
const LONGEST_STAY: f32 = 7.0;

const WIDEST: Val = Val::Px(900.0);
/// It fits between the stick and the dash button.
const WIDEST_FOR_FINGERS: Val = Val::Px(660.0);

/// A machine is slow when its frames have been longer than this, in seconds.
const SLOW_FRAME: f32 = 1.0 / 24.0;
/// For this many seconds.
const SLOW_FOR: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_hint.run_if(in_state(Play::Running).and(is_human)))
        .add_systems(OnExit(Play::Running), hide_hint.run_if(in_state(AppState::Playing)));
}

/// The hint that is up, and since when.
#[derive(Component, Default)]
struct Hint(Option<(String, Ticks)>);

#[derive(Component)]
struct Words;

pub(super) fn hint(ui: &Widgets) -> impl Bundle {
    let words = (
        Words,
        text(String::new(), Size::Body, ui.theme().text),
        TextLayout::new_with_justify(JustifyText::Center),
    );
    (Hint::default(), Visibility::Hidden, ui.panel(default(), 9.0), children![words])
}

fn hide_hint(mut hint: Single<&mut Visibility, With<Hint>>) {
    show(&mut hint, false);
}

fn show_hint(
    hint: Single<(&mut Hint, &mut Visibility, &mut Node)>,
    mut words: Single<&mut Text, With<Words>>,
    mut records: ResMut<Records>,
    (player, heroes): (Player, Query<HeroRef>),
    run: Res<Run>,
    tally: Res<Tally>,
    (device, for_fingers): (Res<Device>, Res<ForFingers>),
    time: Res<Time<Real>>,
    mut slow_for: Local<f32>,
    ui: Widgets,
) {
    let (mut hint, mut visibility, node) = hint.into_inner();
    let widest = if for_fingers.0 { WIDEST_FOR_FINGERS } else { WIDEST };
    node.map_unchanged(|it| &mut it.max_width).set_if_neq(widest);
    let Some(HeroRefItem { hero, build, body, .. }) = player.get() else { return };
    let rules = &ui.content.rules;
    let seconds = run.now.seconds();
    let casts_by_hand = !device.is_touch
        && !ui.settings.accessibility.auto_fire
        && build.spells.iter().any(|known| rules.spells[known.spell].aim == Aim::Hand);
    let frame = time.delta_secs().min(1.0);
    *slow_for =
        (*slow_for + if frame > SLOW_FRAME { frame } else { -frame }).clamp(0.0, 2.0 * SLOW_FOR);
    let is_slow = *slow_for > SLOW_FOR && ui.settings.display.effects > Quality::Low;

    // A party's panels name each one's buttons.
    let is_alone = !run.is_party();
    let is_one_down = !is_alone && heroes.iter().any(|own| own.hero.is_down);
    let is_taut = heroes
        .iter_combinations()
        .any(|[one, other]| one.body.at.distance(other.body.at) > rules.party.spread - 1.0);
    // Each with whether it is due, and whether the player has just done what it says.
    let lessons = [
        ("hint-rekindle", is_one_down, false),
        ("hint-apart", is_taut && !is_one_down, false),
        ("hint-walk", is_alone, body.stride() != Vec2::ZERO),
        ("hint-cast", is_alone && casts_by_hand, hero.last_cast.is_some()),
        ("hint-slow", is_slow, false),
        ("hint-fire", tally.tiles_burned > 0, false),
        ("hint-land", seconds > 8.0, false),
        ("hint-dash", is_alone && seconds > 20.0, hero.dashing_for.is_running()),
        ("hint-tide", seconds > 40.0 && !rules.geographies[run.climate].tides.is_empty(), false),
        ("hint-relic", seconds > 55.0 && !rules.sites.values().is_empty(), false),
    ];
    // A climate's own wording is a lesson of its own.
    let lessons =
        lessons.map(|(id, is_due, is_done)| (ui.in_climate(run.climate, id), is_due, is_done));
    let mut unseen = lessons.iter().filter(|(id, is_due, _)| {
        *is_due && ui.texts().has(id) && !records.hints.contains(id) && run.sandbox.is_none()
    });
    let lesson = unseen
        .clone()
        .find(|(id, ..)| hint.0.as_ref().is_some_and(|(up, _)| up == id))
        .or(unseen.next());
    show(&mut visibility, lesson.is_some());
    let Some((id, _, is_done)) = lesson else { return };
    let since = hint.0.take().filter(|(up, _)| up == id).map_or(run.now, |(_, since)| since);
    hint.0 = Some((id.clone(), since));
    if (run.now - since).seconds() > if *is_done { SHORTEST_STAY } else { LONGEST_STAY } {
        records.hints.insert(id.to_owned());
    }
    let prompts = Prompts::in_use(&ui, &device);
    let [walk, aim] = [prompts.walk(), prompts.aim()];
    let [cast, dash, map] =
        [Action::Cast, Action::Dash, Action::Map].map(|action| prompts.button(action));
    let buttons = [("walk", walk), ("aim", aim), ("cast", cast), ("dash", dash), ("map", map)];
    let say =
        |id: &str| ui.texts().with(id, buttons.clone().map(|(name, button)| (name, button.into())));
    // The first wave comes within seconds, too soon to wait for one hint after the other.
    let of_casting =
        if device.is_touch { Some("hint-touch") } else { casts_by_hand.then_some("hint-cast") };
    let both = of_casting.filter(|_| id == "hint-walk").map(|it| [id, it].map(say).join("\n"));
    rewrite(&mut words, both.unwrap_or_else(|| say(id)));
}
