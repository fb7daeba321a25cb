//! The pause menu, between the build and the controls.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{
    bindings::action_name,
    buttons::open,
    menu_state::{AddScreen, Screen},
    title::quit,
    widgets::{Size, Widgets, column, grid, text},
};
use crate::{
    controls::Device,
    scenes::{self, AppState, Page, Play, Player},
    settings::Action,
    sim::{Run, hero::HeroRefItem},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Pause, spawn_pause);
}

fn spawn_pause(
    mut commands: Commands,
    ui: Widgets,
    run: Res<Run>,
    device: Res<Device>,
    player: Player,
) {
    let Some(HeroRefItem { build, .. }) = player.get() else { return };
    let seed = ui.texts().with("seed", [("seed", run.seed.to_string().into())]);
    let menu = (
        Node { align_items: AlignItems::Stretch, ..column(10.0) },
        children![
            ui.button("menu-resume", |world| scenes::go_to(world, Play::Running)),
            ui.button("menu-options", open(Page::Options)),
            ui.button("menu-title", |world| scenes::go_to(world, AppState::Title)),
            ui.button("menu-quit", quit),
        ],
    );
    // The side panels are equally wide, which keeps the menu under the heading.
    let columns = Node {
        grid_template_columns: vec![GridTrack::fr(1.0), GridTrack::auto(), GridTrack::fr(1.0)],
        ..grid(3, Vec2::new(26.0, 0.0))
    };
    commands.spawn((
        ui.screen(0.8),
        children![
            ui.say("paused", Size::Huge),
            (
                columns,
                children![super::build::build_list(&ui, build), menu, controls(&ui, &device)]
            ),
            ui.note(
                ui.texts().get(if run.sandbox.is_some() {
                    "paused-sandbox"
                } else {
                    "paused-saved"
                }),
                900.0
            ),
            ui.note(seed, 900.0),
        ],
    ));
}

/// The first button for an action, on the device in use.
pub(super) fn button_for(action: Action, ui: &Widgets, device: &Device) -> String {
    let button = ui.settings.bindings.of(action, device.is_gamepad).next();
    button.map_or("–".into(), |button| device.name(button, ui.texts()))
}

/// What walks and what aims, on the device in use.
pub(super) fn walk_and_aim(ui: &Widgets, device: &Device) -> [String; 2] {
    if device.is_gamepad {
        let mut sticks = ["control-left-stick", "control-right-stick"].map(|id| ui.texts().get(id));
        sticks.rotate_left(ui.settings.gamepad.swap_sticks.into());
        return sticks;
    }
    [
        [Action::Up, Action::Left, Action::Down, Action::Right]
            .map(|action| button_for(action, ui, device))
            .join(" "),
        ui.texts().get("control-mouse"),
    ]
}

fn controls(ui: &Widgets, device: &Device) -> impl Bundle {
    let moving = ["control-walk", "control-aim"]
        .map(|id| ui.texts().get(id))
        .into_iter()
        .zip(walk_and_aim(ui, device));
    let actions = [
        Action::Cast,
        Action::Dash,
        Action::Map,
        Action::Overview,
        Action::ZoomIn,
        Action::ZoomOut,
    ];
    let lines = moving
        .chain(actions.map(|action| (action_name(ui, action), button_for(action, ui, device))));
    let cells = Vec::from_iter(lines.flat_map(|(what, how)| {
        [text(what, Size::Small, ui.theme().accent), text(how, Size::Small, ui.theme().text)]
    }));
    (ui.panel(grid(2, Vec2::new(22.0, 8.0)), 16.0), Children::spawn(SpawnIter(cells.into_iter())))
}
