//! The pause menu, and the page beside it.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{
    bindings::action_name,
    buttons::{ListPage, open},
    menu::DefaultFocus,
    menu_state::{AddScreen, MenuSet, Screen},
    pause_pages::{spawn_build, spawn_charms, spawn_sets},
    title::quit,
    widgets::{Size, Widgets, column, grid, row, text},
};
use crate::{
    controls::Device,
    scenes::{self, AppState, Page, Play, Player},
    settings::Action,
    sim::{Run, Tally},
};

pub(super) fn plugin(app: &mut App) {
    let turn_to_first_page = |mut page: ResMut<ListPage>| page.0 = 0;
    app.init_resource::<PauseTab>()
        .add_screen(Screen::Pause, spawn_pause)
        .add_systems(OnExit(Play::Paused), turn_to_first_page)
        .add_systems(
            Update,
            turn_to_first_page.run_if(resource_changed::<PauseTab>).in_set(MenuSet::Clear),
        );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, enum_map::Enum)]
enum PauseTab {
    #[default]
    Build,
    Charms,
    Sets,
    Controls,
}

fn spawn_pause(
    mut commands: Commands,
    ui: Widgets,
    run: Res<Run>,
    tally: Res<Tally>,
    device: Res<Device>,
    tab: Res<PauseTab>,
    list_page: Res<ListPage>,
    player: Player,
) {
    let Some(own) = player.get() else { return };
    let seed = ui.texts().with("seed", [("seed", run.seed.to_string().into())]);
    let menu = (
        Node { align_items: AlignItems::Stretch, ..column(10.0) },
        children![
            (ui.button("menu-resume", |world| scenes::go_to(world, Play::Running)), DefaultFocus),
            ui.button("menu-options", open(Page::Options)),
            ui.button("menu-title", |world| scenes::go_to(world, AppState::Title)),
            ui.button("menu-quit", quit),
        ],
    );
    let saved =
        ui.texts().get(if run.sandbox.is_some() { "paused-sandbox" } else { "paused-saved" });
    let side = (column(16.0), children![menu, ui.note(saved, 268.0), ui.note(seed, 268.0)]);

    commands.spawn((ui.screen(0.8), children![ui.say("paused", Size::Huge)])).with_children(
        |screen| {
            // Resume is level with the tabs: right leads to them, and up still wraps round to Quit.
            screen
                .spawn((Node { align_items: AlignItems::Start, ..row(20.0) }, children![side]))
                .with_children(|sides| {
                    sides
                        .spawn((column(4.0), children![ui.tabs("pause-tab", *tab)]))
                        .with_children(|book| {
                            let layout = Node {
                                width: Val::Px(930.0),
                                min_height: Val::Px(480.0),
                                ..column(8.0)
                            };
                            book.spawn(ui.panel(layout, 12.0)).with_children(|page| match *tab {
                                PauseTab::Build => spawn_build(page, &ui, own, &tally, &list_page),
                                PauseTab::Charms => spawn_charms(page, &ui, own, &list_page),
                                PauseTab::Sets => spawn_sets(page, &ui, own, &list_page),
                                PauseTab::Controls => _ = page.spawn(controls(&ui, &device)),
                            });
                        });
                });
        },
    );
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
        [text(what, Size::Body, ui.theme().accent), text(how, Size::Body, ui.theme().text)]
    }));
    (
        Node { margin: UiRect::vertical(Val::Auto), ..grid(2, Vec2::new(40.0, 14.0)) },
        Children::spawn(SpawnIter(cells.into_iter())),
    )
}
