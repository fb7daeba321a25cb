//! The pause menu, between the build and the controls.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{
    bindings::action_name,
    buttons::open,
    stage::{AddScreen, Screen},
    title::quit,
    widgets::{Kit, Size, column, grid, row, text},
};
use crate::{
    controls::Device,
    scenes::{self, Page, Play, Scene},
    settings::Action,
    sim::{Run, growth::Build},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Pause, spawn_pause);
}

fn spawn_pause(
    mut commands: Commands,
    kit: Kit,
    (run, device): (Res<Run>, Res<Device>),
    build: Single<&Build>,
) {
    let seed = kit.texts().with("seed", [("seed", run.seed.to_string().into())]);
    let menu = (
        Node { align_items: AlignItems::Stretch, ..column(10.0) },
        children![
            kit.button("menu-resume", |world| scenes::go_to(world, Play::Running)),
            kit.button("menu-options", open(Page::Options)),
            kit.button("menu-title", |world| scenes::go_to(world, Scene::Title)),
            kit.button("menu-quit", quit),
        ],
    );
    commands.spawn((
        kit.screen(0.8),
        children![
            kit.say("paused", Size::Huge),
            (
                row(26.0),
                children![super::build::build_list(&kit, &build), menu, controls(&kit, &device)]
            ),
            kit.note(
                kit.texts().get(if run.sandbox.is_some() {
                    "paused-sandbox"
                } else {
                    "paused-saved"
                }),
                900.0
            ),
            kit.note(seed, 900.0),
        ],
    ));
}

/// The first button for an action, on the device in use.
pub(super) fn button_for(action: Action, kit: &Kit, device: &Device) -> String {
    let button = kit.settings.bindings.of(action, device.is_gamepad).next();
    button.map_or("–".into(), |button| device.name(button, kit.texts()))
}

/// What walks and what aims, on the device in use.
pub(super) fn walk_and_aim(kit: &Kit, device: &Device) -> [String; 2] {
    if device.is_gamepad {
        let mut sticks =
            ["control-left-stick", "control-right-stick"].map(|id| kit.texts().get(id));
        sticks.rotate_left(kit.settings.gamepad.swap_sticks.into());
        return sticks;
    }
    [
        [Action::Up, Action::Left, Action::Down, Action::Right]
            .map(|action| button_for(action, kit, device))
            .join(" "),
        kit.texts().get("control-mouse"),
    ]
}

fn controls(kit: &Kit, device: &Device) -> impl Bundle {
    let moving = ["control-walk", "control-aim"]
        .map(|id| kit.texts().get(id))
        .into_iter()
        .zip(walk_and_aim(kit, device));
    let actions = [
        Action::Cast,
        Action::Dash,
        Action::Map,
        Action::Overview,
        Action::ZoomIn,
        Action::ZoomOut,
    ];
    let lines = moving
        .chain(actions.map(|action| (action_name(kit, action), button_for(action, kit, device))));
    let cells = Vec::from_iter(lines.flat_map(|(what, how)| {
        [text(what, Size::Small, kit.theme().accent), text(how, Size::Small, kit.theme().text)]
    }));
    (kit.panel(grid(2, Vec2::new(22.0, 8.0)), 16.0), Children::spawn(SpawnIter(cells.into_iter())))
}
