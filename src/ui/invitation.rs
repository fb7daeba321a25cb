//! A run from a link or a file: the question whether it may replace the suspended one, and the wait for a first press.

use bevy::prelude::*;

use super::{
    menu::{BackButton, DefaultFocus, IgnoresEarlyPress},
    menu_state::{AddScreen, Screen},
    title::{continue_words, go_on, hero_name},
    widgets::{Size, Widgets, centred, clock_face, column, row, short_seed, text},
};
use crate::{
    controls::Device,
    scenes::{AwaitsPlayer, Invitation, NextRun, Page, Play},
    sim::Run,
    storage::saved_run::SavedRun,
};

pub(super) fn plugin(app: &mut App) {
    let is_asked = resource_exists::<Invitation>.and(resource_exists::<SavedRun>);
    app.add_screen(Screen::Page(Page::Invitation), spawn_question.run_if(is_asked))
        .add_systems(OnEnter(Play::Running), spawn_banner.run_if(resource_exists::<AwaitsPlayer>))
        .add_systems(Update, remove_banner.run_if(not(resource_exists::<AwaitsPlayer>)));
}

#[derive(Component)]
struct Banner;

fn spawn_question(
    mut commands: Commands,
    ui: Widgets,
    invitation: Res<Invitation>,
    suspended: Res<SavedRun>,
) {
    let (heading, facts) = match &invitation.0 {
        NextRun::New { setup, .. } => (
            "invitation-link",
            Run::new(setup, &ui.content.rules).map(|run| facts_of(&ui, &run)).unwrap_or_default(),
        ),
        NextRun::Suspended(SavedRun { summary, .. }) => (
            "invitation-file",
            [hero_name(&ui, &summary.hero), clock_face(summary.ticks), island(&ui, &summary.seed)]
                .join(BETWEEN),
        ),
        NextRun::Begun(_) => ("invitation-file", String::new()),
    };
    let keep_own = |world: &mut World| {
        Invitation::decline(world);
        go_on(world);
    };
    let buttons = children![
        (
            ui.button_saying(continue_words(&ui, &suspended), 268.0, keep_own),
            DefaultFocus,
            IgnoresEarlyPress
        ),
        ui.button("invitation-accept", Invitation::accept),
        (ui.button("menu-back", Invitation::decline), BackButton),
    ];
    commands.spawn((
        ui.screen(0.93),
        children![
            ui.say(heading, Size::Huge),
            text(facts, Size::Large, ui.theme().text),
            text(ui.texts().get("new-run-replaces"), Size::Body, ui.theme().accent),
            (Node { margin: UiRect::top(Val::Px(16.0)), ..row(16.0) }, buttons),
        ],
    ));
}

const BETWEEN: &str = "   ·   ";

fn facts_of(ui: &Widgets, run: &Run) -> String {
    let (texts, rules) = (ui.texts(), &ui.content.rules);
    let facts = [
        Some(texts.describe(&rules.heroes, run.party[0]).0),
        Some(texts.describe(&rules.climates, run.climate).0),
        (run.depth > 0).then(|| ui.depth_name(run.depth)),
        Some(island(ui, &run.seed.to_string())),
    ];
    Vec::from_iter(facts.into_iter().flatten()).join(BETWEEN)
}

fn island(ui: &Widgets, seed: &str) -> String {
    ui.texts().with("seed", [("seed", short_seed(seed).into())])
}

fn spawn_banner(mut commands: Commands, ui: Widgets, run: Res<Run>, device: Res<Device>) {
    let call =
        ui.texts().get(if device.is_touch { "invitation-touch" } else { "invitation-press" });
    let words = children![
        centred(call, Size::Large, ui.theme().accent),
        text(facts_of(&ui, &run), Size::Body, ui.theme().text)
    ];
    commands.spawn((
        Banner,
        StateScoped(Play::Running),
        Node {
            position_type: PositionType::Absolute,
            top: Val::Percent(22.0),
            width: Val::Percent(100.0),
            ..column(0.0)
        },
        children![(ui.panel(column(4.0), 14.0), words)],
    ));
}

fn remove_banner(mut commands: Commands, banner: Single<Entity, With<Banner>>) {
    commands.entity(*banner).despawn();
}
