//! The scenes plugin: the state machine that says what is on screen, and when a run starts and ends.
//!
//! A [`Page`] of menus can lie over the title or the pause menu.
//!
//! ```text
//! Loading ──▶ Title ──▶ Loading ──▶ Playing (Running ⇄ Paused) ──▶ Results
//!               ▲          ▲                          │               │
//!               └──────────┴──────────────────────────┴───────────────┘
//! ```

pub(crate) mod autosave;
mod player;
pub(crate) mod reload;
mod starting;

use std::time::Duration;

use bevy::prelude::*;

pub(crate) use self::player::{Player, PlayerSeat};
pub(crate) use self::starting::{NextRun, daily_setup, load, locked_spells, play, random_seed};
use self::starting::{finish_loading, start_backdrop};
use crate::{
    bot::Autopilot,
    settings::Settings,
    sim::{Outcome, Run, SimSet, end_run, growth::Build},
    storage::{Notices, installed::ModLibrary, records::Records},
};

/// How long the end of a run is left on screen.
const AFTERMATH: Duration = Duration::from_millis(1400);

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[states(scoped_entities)]
pub(crate) enum AppState {
    #[default]
    Loading,
    /// A bot plays behind it.
    Title,
    Playing,
    /// The finished run stays behind it.
    Results,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(AppState = AppState::Playing)]
#[states(scoped_entities)]
pub(crate) enum Play {
    #[default]
    Running,
    Paused,
    /// The simulation is waiting for a card to be chosen.
    LevelUp,
}

/// A menu that lies over the title or the pause menu.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    #[default]
    Closed,
    NewRun,
    Seed,
    Options,
    Bindings,
    KeepDisplay,
    Records,
    Mods,
}

/// While true, [`AppState::Loading`] waits. The renderer sets it until its shaders are compiled.
#[derive(Resource, Default)]
pub(crate) struct CompilingShaders(pub(crate) bool);

pub(crate) struct ScenesPlugin;

impl Plugin for ScenesPlugin {
    fn build(&self, app: &mut App) {
        app.init_state::<AppState>()
            .add_sub_state::<Play>()
            .init_state::<Page>()
            .init_resource::<CompilingShaders>()
            .init_resource::<PlayerSeat>()
            .init_resource::<Settings>()
            .init_resource::<Records>()
            .init_resource::<Notices>()
            .init_resource::<ModLibrary>()
            .add_plugins((autosave::plugin, reload::plugin))
            .configure_sets(
                FixedUpdate,
                (SimSet::Input, SimSet::Tick).run_if(
                    in_state(Play::Running)
                        .or(in_state(Play::LevelUp))
                        .or(in_state(AppState::Title)),
                ),
            )
            .add_systems(OnEnter(AppState::Loading), end_run)
            .add_systems(OnEnter(AppState::Title), start_backdrop)
            .add_systems(
                OnExit(AppState::Title),
                (close_page, |mut commands: Commands| commands.remove_resource::<Autopilot>()),
            )
            // Before the view's `Update`, which must not see a run change under it.
            .add_systems(
                PreUpdate,
                (
                    follow_offers.run_if(in_state(AppState::Playing)),
                    set_speed,
                    finish_loading.run_if(in_state(AppState::Loading)),
                    start_backdrop.run_if(in_state(AppState::Title).and(aftermath_is_over)),
                    show_results.run_if(in_state(AppState::Playing).and(aftermath_is_over)),
                ),
            )
            .add_systems(
                Last,
                (log_change::<AppState>, log_change::<Play>, log_change::<Page>).chain(),
            );
    }
}

fn close_page(world: &mut World) {
    go_to(world, Page::Closed);
}

fn set_speed(
    mut time: ResMut<Time<Virtual>>,
    scene: Res<State<AppState>>,
    settings: Res<Settings>,
) {
    time.set_relative_speed(if *scene == AppState::Playing {
        settings.accessibility.game_speed.factor()
    } else {
        1.0
    });
}

pub(crate) fn go_to<S: bevy::state::state::FreelyMutableState>(world: &mut World, state: S) {
    world.resource_mut::<NextState<S>>().set(state);
}

/// The simulation decides when there are cards. The state only follows it.
fn follow_offers(
    builds: Query<&Build>,
    run: Res<Run>,
    play: Res<State<Play>>,
    mut next: ResMut<NextState<Play>>,
) {
    let wanted = if builds.iter().any(Build::is_choosing) && run.outcome == Outcome::Running {
        Play::LevelUp
    } else {
        Play::Running
    };
    if ![wanted, Play::Paused].contains(play.get()) && matches!(*next, NextState::Unchanged) {
        next.set(wanted);
    }
}

fn show_results(mut scene: ResMut<NextState<AppState>>) {
    scene.set(AppState::Results);
}

fn aftermath_is_over(run: Option<Res<Run>>, time: Res<Time>, mut waited: Local<Duration>) -> bool {
    let has_ended = run.is_some_and(|run| run.outcome != Outcome::Running);
    *waited = if has_ended { *waited + time.delta() } else { Duration::ZERO };
    *waited >= AFTERMATH
}

fn log_change<S: States>(mut changes: EventReader<StateTransitionEvent<S>>) {
    for state in changes.read().filter_map(|change| change.entered.as_ref()) {
        info!("scene: {state:?}");
    }
}
