//! The pause menu, between the build and the controls.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{
    menu::First,
    title::quit,
    widgets::{Kit, Size, column, row, text},
};
use crate::{
    scenes::{self, Play, Scene},
    sim::{Run, growth::Build},
};

/// Each has three messages: `control-NAME`, `control-NAME-keys` and `control-NAME-pad`.
const CONTROLS: [&str; 7] = ["walk", "aim", "cast", "dash", "map", "overview", "zoom"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Play::Paused), spawn_pause);
}

fn spawn_pause(mut commands: Commands, kit: Kit, run: Res<Run>, build: Single<&Build>) {
    let seed = kit.texts().with("seed", [("seed", run.seed.to_string().into())]);
    let menu = (
        column(10.0),
        children![
            (kit.button("menu-resume", |world| scenes::go_to(world, Play::Running)), First),
            kit.button("menu-same-island", super::results::replay),
            kit.button("menu-title", |world| scenes::go_to(world, Scene::Title)),
            kit.button("menu-quit", quit),
        ],
    );
    commands.spawn((
        StateScoped(Play::Paused),
        kit.screen(0.8),
        children![
            kit.say("paused", Size::Huge),
            (row(26.0), children![super::build::build_list(&kit, &build), menu, controls(&kit)]),
            text(seed, Size::Small, kit.theme().dim_text),
        ],
    ));
}

fn controls(kit: &Kit) -> impl Bundle {
    let theme = kit.theme();
    let columns = [("", theme.accent), ("-keys", theme.text), ("-pad", theme.dim_text)];
    let cells = CONTROLS.map(|name| {
        columns.map(|(suffix, colour)| {
            text(kit.texts().get(&format!("control-{name}{suffix}")), Size::Small, colour)
        })
    });
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(3),
        column_gap: Val::Px(22.0),
        row_gap: Val::Px(8.0),
        ..default()
    };
    (kit.panel(grid, 16.0), Children::spawn(SpawnIter(cells.into_iter().flatten())))
}
