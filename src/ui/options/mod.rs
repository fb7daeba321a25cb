//! The options. Each takes effect at once; a new window mode or size is on trial until it is confirmed.

mod rows;

use bevy::{prelude::*, window::Monitor};

use self::rows::Tab;
use super::{
    buttons::open,
    menu::{First, WayBack},
    stage::{AddScreen, Change, MenuSet, Screen, Stage},
    widgets::{Kit, Size, column, row, text},
};
use crate::{
    scenes::{self, Page},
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

fn spawn_options(mut commands: Commands, kit: Kit, tab: Res<Tab>, monitors: Query<&Monitor>) {
    commands
        .spawn((kit.screen(0.9), children![kit.say("menu-options", Size::Large)]))
        .with_children(|screen| {
            screen.spawn(kit.tabs("tab", *tab));
            screen.spawn(Node { height: Val::Px(308.0), ..column(5.0) }).with_children(|list| {
                for option in rows::of(*tab, (&kit.settings, kit.texts()), monitors.iter()) {
                    let words = (kit.texts().get(&format!("option-{}", option.id)), option.value);
                    list.spawn(kit.dial(words, WIDTH, move |world, turn| {
                        change(world, |settings| (option.turn)(settings, turn))
                    }));
                }
                if *tab == Tab::Controls {
                    list.spawn(kit.button_saying(
                        kit.texts().get("menu-bindings"),
                        WIDTH,
                        open(Page::Bindings),
                    ));
                }
            });
            screen.spawn(kit.back_to(Page::Closed));
        });
}

fn change(world: &mut World, edit: impl Fn(&mut Settings)) {
    let mut settings = world.resource_mut::<Settings>();
    let before = settings.display;
    edit(&mut settings);
    if !before.has_same_window(&settings.display) {
        world.insert_resource(Trial { before, seconds_left: TRIAL_SECONDS });
        scenes::go_to(world, Page::KeepDisplay);
    }
}

fn spawn_trial(mut commands: Commands, kit: Kit, trial: Res<Trial>) {
    let warning =
        kit.texts().with("trial-reverts", [("seconds", trial.seconds_left.ceil().into())]);
    // A player who cannot see the screen and presses anything gets the old display back.
    let buttons = children![
        kit.button("trial-keep", end_trial),
        (kit.button("trial-revert", revert), First, WayBack)
    ];
    commands.spawn((
        kit.screen(0.93),
        children![
            kit.say("trial-heading", Size::Large),
            text(warning, Size::Body, kit.theme().accent),
            (row(16.0), buttons)
        ],
    ));
}

fn count_down(
    mut commands: Commands,
    mut trial: ResMut<Trial>,
    mut stage: ResMut<Stage>,
    time: Res<Time<Real>>,
) {
    let shown = trial.seconds_left.ceil();
    trial.seconds_left -= time.delta_secs();
    if trial.seconds_left <= 0.0 {
        commands.queue(revert);
    } else if trial.seconds_left.ceil() != shown {
        stage.ask(Change::Redraw);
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
