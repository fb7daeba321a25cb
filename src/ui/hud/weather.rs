//! The clock, the front's warning and the wind vane.

use bevy::prelude::*;

use super::{lay_out, show};
use crate::{
    content::{
        Id,
        look::{Icon, MomentKind},
    },
    scenes::{AppState, Play, moments::Moments},
    sim::{Run, RunRules, Tally, terrain::Land, wind::Wind},
    ui::fingers::ForFingers,
    ui::widgets::{Size, Widgets, clock_face, column, rewrite, row, square, text, whole},
    view::{ViewSet, camera::Lenses},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (write_readings, make_way_for_menus, turn_vane)
            .after(ViewSet::Camera)
            .run_if(in_state(AppState::Playing)),
    );
}

#[derive(Component, Clone, Copy)]
enum Reading {
    Clock,
    Kills,
    NextStep,
    Warning,
}

/// Holds the clock and the front's warning.
#[derive(Component)]
pub(super) struct TopPanels;

#[derive(Component)]
struct FrontBanner;

#[derive(Component)]
struct Needle;

pub(super) fn clock(ui: &Widgets, front_icon: Id<Icon>) -> impl Bundle {
    let theme = ui.theme();
    let small = |icon, reading: Reading| {
        let layout =
            Node { width: Val::Px(84.0), justify_content: JustifyContent::Center, ..row(5.0) };
        (
            layout,
            children![ui.icon(icon, 24.0), (reading, text(String::new(), Size::Body, theme.text))],
        )
    };
    (
        ui.panel(row(10.0), 4.0),
        children![
            small(theme.skull, Reading::Kills),
            (
                Node { width: Val::Px(76.0), ..column(0.0) },
                children![(Reading::Clock, text(String::new(), Size::Large, theme.accent))]
            ),
            small(front_icon, Reading::NextStep),
        ],
    )
}

pub(super) fn front_banner(ui: &Widgets, icon: Id<Icon>) -> impl Bundle {
    let warning = (Reading::Warning, text(String::new(), Size::Body, ui.theme().water));
    (
        FrontBanner,
        Node { display: Display::None, ..default() },
        children![(ui.panel(row(8.0), 6.0), children![ui.icon(icon, 30.0), warning])],
    )
}

pub(super) fn vane(ui: &Widgets) -> impl Bundle {
    let needle = (Needle, ui.image(ui.theme().vane_needle), whole(default()));
    let dial = (ui.image(ui.theme().vane_dial), square(62.0), children![needle]);
    (
        row(6.0),
        children![(ui.panel(default(), 3.0), children![ui.say("hud-wind", Size::Small)]), dial],
    )
}

fn write_readings(
    mut readings: Query<(&Reading, &mut Text)>,
    mut banner: Single<&mut Node, With<FrontBanner>>,
    run: Res<Run>,
    rules: Res<RunRules>,
    land: Res<Land>,
    tally: Res<Tally>,
    moments: Res<Moments>,
    ui: Widgets,
) {
    let front = run.front(&rules, land.marks());
    let own = |message| ui.in_climate(run.climate, message);
    lay_out(
        &mut banner,
        front.announced().is_some() && moments.of_kind(MomentKind::Front).is_none(),
    );
    for (reading, mut text) in &mut readings {
        let words = match (reading, front.next) {
            (Reading::Clock, _) => clock_face(run.now),
            (Reading::Kills, _) => tally.kills.to_string(),
            (Reading::NextStep, Some(next)) => clock_face(next.starts_in),
            (Reading::NextStep, None) => ui.texts().get(&own("hud-high-tide")),
            (Reading::Warning, Some(next)) if next.starts_in.is_running() => ui.texts().with(
                &own("hud-tide-coming"),
                [("seconds", next.starts_in.seconds().ceil().into())],
            ),
            (Reading::Warning, _) => ui.texts().get(&own("hud-tide-rising")),
        };
        rewrite(&mut text, words);
    }
}

/// Tall cards push their heading up to where the clock is, and so does the pause menu of a party or a phone.
fn make_way_for_menus(
    mut panels: Single<&mut Visibility, With<TopPanels>>,
    play: Res<State<Play>>,
    run: Res<Run>,
    for_fingers: Res<ForFingers>,
) {
    show(
        &mut panels,
        *play == Play::Running || (*play == Play::Paused && !run.is_party() && !for_fingers.0),
    );
}

fn turn_vane(
    mut needle: Single<&mut Transform, With<Needle>>,
    wind: Res<Wind>,
    lenses: Res<Lenses>,
) {
    // In the interface, y is down.
    needle.rotation = Quat::from_rotation_z(-lenses.active.view.to_local(wind.blowing).to_angle());
    needle.scale = Vec3::splat(0.6 + 0.5 * wind.blowing.length());
}
