//! The options. Each takes effect at once; a new window mode or size is on trial until it is confirmed.

mod rows;

use bevy::{prelude::*, window::Monitor};

use self::rows::Tab;
use super::{
    buttons::open,
    menu::{BackButton, DefaultFocus},
    menu_state::{AddScreen, Change, MenuSet, MenuState, Screen},
    sharing::export_files,
    widgets::{Size, Widgets, centred, column, row, text},
};
use crate::{
    scenes::{self, Host, Page},
    settings::{Display, Settings},
};

const WIDTH: f32 = 640.0;
const TRIAL_SECONDS: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>()
        .add_screen(Screen::Page(Page::Options), spawn_options)
        .add_screen(Screen::Page(Page::KeepDisplay), spawn_trial.run_if(resource_exists::<Trial>))
        .add_systems(Update, count_down.run_if(resource_exists::<Trial>).in_set(MenuSet::Capture));
}

#[derive(Resource)]
struct Trial {
    before: Display,
    seconds_left: f32,
}

fn spawn_options(
    mut commands: Commands,
    ui: Widgets,
    tab: Res<Tab>,
    monitors: Query<&Monitor>,
    windows: Query<&Window>,
) {
    // The window's scale, because Wayland rounds a monitor's up: 125% would count as 200%.
    let scale = windows.iter().next().map_or(1.0, Window::scale_factor);
    let sizes = monitors.iter().map(|monitor| monitor.physical_size().as_vec2() / scale);
    let room = sizes.reduce(Vec2::max).unwrap_or(Vec2::MAX);
    commands.spawn((ui.screen(0.9), children![ui.say("menu-options", Size::Large)])).with_children(
        |screen| {
            screen.spawn(ui.tabs("tab", *tab));
            screen.spawn(Node { height: Val::Px(352.0), ..column(5.0) }).with_children(|list| {
                let mut options = rows::of(*tab, &ui.settings, ui.texts(), room);
                options.retain(|it| !(ui.host.is_page() && rows::OF_OWN_WINDOW.contains(&it.id)));
                for option in options {
                    let label = ui.texts().get(&format!("option-{}", option.id));
                    list.spawn(ui.dial(label, option.value, WIDTH, move |world, turn| {
                        change(world, |settings| (option.turn)(settings, turn))
                    }));
                }
                if *tab == Tab::Data {
                    spawn_data(list, &ui);
                }
                if *tab == Tab::Controls {
                    list.spawn(ui.button_saying(
                        ui.texts().get("menu-bindings"),
                        WIDTH,
                        open(Page::Bindings),
                    ));
                }
            });
            screen.spawn(ui.back_to(Page::Closed));
        },
    );
}

fn spawn_data(list: &mut ChildSpawnerCommands, ui: &Widgets) {
    let about = |id| {
        (
            centred(ui.texts().get(id), Size::Body, ui.theme().text),
            Node {
                max_width: Val::Px(WIDTH),
                margin: UiRect::vertical(Val::Px(10.0)),
                ..default()
            },
        )
    };
    list.spawn(about("data-export-about"));
    list.spawn(ui.button("data-export", export_files));
    list.spawn(about("data-import-about"));
    if ui.host.is_page() {
        list.spawn(ui.button("data-import", Host::pick_files));
    }
}

fn change(world: &mut World, edit: impl Fn(&mut Settings)) {
    // A browser has its own way back from full screen.
    let is_page = world.resource::<Host>().is_page();
    let mut settings = world.resource_mut::<Settings>();
    let before = settings.display;
    edit(&mut settings);
    if !is_page && !before.has_same_window(&settings.display) {
        world.insert_resource(Trial { before, seconds_left: TRIAL_SECONDS });
        scenes::go_to(world, Page::KeepDisplay);
    }
}

fn spawn_trial(mut commands: Commands, ui: Widgets, trial: Res<Trial>) {
    let warning = ui.texts().with("trial-reverts", [("seconds", trial.seconds_left.ceil().into())]);
    // A player who cannot see the screen and presses anything gets the old display back.
    let buttons = children![
        ui.button("trial-keep", end_trial),
        (ui.button("trial-revert", revert), DefaultFocus, BackButton)
    ];
    commands.spawn((
        ui.screen(0.93),
        children![
            ui.say("trial-heading", Size::Large),
            text(warning, Size::Body, ui.theme().accent),
            (row(16.0), buttons)
        ],
    ));
}

fn count_down(
    mut commands: Commands,
    mut trial: ResMut<Trial>,
    mut menu_state: ResMut<MenuState>,
    time: Res<Time<Real>>,
) {
    let shown = trial.seconds_left.ceil();
    trial.seconds_left -= time.delta_secs();
    if trial.seconds_left <= 0.0 {
        commands.queue(revert);
    } else if trial.seconds_left.ceil() != shown {
        menu_state.ask(Change::Redraw);
    }
}

fn revert(world: &mut World) {
    if let Some(before) = world.get_resource::<Trial>().map(|trial| trial.before) {
        world.resource_mut::<Settings>().display = before;
    }
    end_trial(world);
}

fn end_trial(world: &mut World) {
    world.remove_resource::<Trial>();
    scenes::go_to(world, Page::Options);
}
