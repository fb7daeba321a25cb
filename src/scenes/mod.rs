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
mod backdrop;
mod capacity;
mod daily;
mod host;
mod importing;
mod invitation;
pub(crate) mod link;
mod meeting;
pub(crate) mod moments;
mod nursery;
mod player;
pub(crate) mod reload;
mod roster;
pub(crate) mod share_code;
mod starting;

use std::time::Duration;

use bevy::prelude::*;

pub(crate) use self::capacity::Capacity;
pub(crate) use self::daily::{DailyRecord, daily_setup};
pub(crate) use self::host::{Host, WebPage};
pub(crate) use self::invitation::{AwaitsPlayer, Invitation};
pub(crate) use self::nursery::Nurseries;
pub(crate) use self::player::{People, Player, PlayerSeat};
pub(crate) use self::roster::{Controller, Roster, is_party};
pub(crate) use self::starting::{
    NextRun, give_up, go_on_endlessly, load, locked_cards, play, random_seed, replay,
};
use self::{
    backdrop::{Backdrop, start_backdrop},
    moments::Moments,
    starting::finish_loading,
};
use crate::{
    bot::Autopilot,
    content::Content,
    settings::Settings,
    sim::{Outcome, Run, SimSet, end_run},
    storage::{Notices, installed::ModLibrary, records::Records},
};

/// The least time that the end of a run is left on screen. After a death it is short, so that the next run is near.
const AFTER_WIN: Duration = Duration::from_millis(1400);
const AFTER_DEATH: Duration = Duration::from_millis(700);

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
    /// Who is in the next run.
    Party,
    /// Who plays each seat of this one.
    Seats,
    Options,
    Bindings,
    KeepDisplay,
    Records,
    Mods,
    Codex,
    /// Whether a run from outside may replace the suspended one.
    Invitation,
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
            .init_resource::<Backdrop>()
            .init_resource::<Nurseries>()
            .init_resource::<Host>()
            .init_resource::<Moments>()
            .init_resource::<PlayerSeat>()
            .init_resource::<Settings>()
            .init_resource::<Records>()
            .init_resource::<Notices>()
            .init_resource::<ModLibrary>()
            .add_plugins((
                autosave::plugin,
                capacity::plugin,
                invitation::plugin,
                meeting::plugin,
                reload::plugin,
                roster::plugin,
            ))
            .configure_sets(
                FixedUpdate,
                (SimSet::Input, SimSet::Tick).run_if(
                    in_state(Play::Running)
                        .or(in_state(Play::LevelUp))
                        .or(in_state(AppState::Title))
                        .and(not(resource_exists::<AwaitsPlayer>))
                        .and(|moments: Res<Moments>, roster: Res<Roster>| {
                            !moments.holds() && roster.first_vacant().is_none()
                        }),
                ),
            )
            .add_systems(OnEnter(AppState::Loading), end_run)
            .add_systems(OnExit(AppState::Playing), moments::forget)
            .add_systems(OnEnter(AppState::Title), start_backdrop)
            .add_systems(
                OnExit(AppState::Title),
                (close_page, |mut commands: Commands| commands.remove_resource::<Autopilot>()),
            )
            // Before the view's `Update`, which must not see a run change under it.
            .add_systems(
                PreUpdate,
                (
                    (moments::follow_moments, follow_offers)
                        .chain()
                        .run_if(in_state(AppState::Playing))
                        .before(set_speed)
                        .before(show_results),
                    set_speed,
                    finish_loading.run_if(in_state(AppState::Loading)),
                    start_backdrop.run_if(
                        in_state(AppState::Title)
                            .and(aftermath_is_over.or(|it: Res<Backdrop>| it.is_wanted)),
                    ),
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
    moments: Res<Moments>,
    content: Res<Content>,
) {
    time.set_relative_speed(if *scene == AppState::Playing {
        settings.accessibility.game_speed.factor() * moments.pace(&content.look)
    } else {
        1.0
    });
}

pub(crate) fn go_to<S: bevy::state::state::FreelyMutableState>(world: &mut World, state: S) {
    world.resource_mut::<NextState<S>>().set(state);
}

/// The simulation decides when there are cards. The state only follows it, once a big moment is over.
fn follow_offers(
    people: People,
    run: Res<Run>,
    play: Res<State<Play>>,
    moments: Res<Moments>,
    mut next: ResMut<NextState<Play>>,
) {
    let has_cards = people.are_choosing() && run.outcome == Outcome::Running;
    let wanted = if has_cards && !moments.holds() { Play::LevelUp } else { Play::Running };
    if ![wanted, Play::Paused].contains(play.get()) && matches!(*next, NextState::Unchanged) {
        next.set(wanted);
    }
}

fn show_results(mut scene: ResMut<NextState<AppState>>, moments: Res<Moments>) {
    if moments.current().is_none() {
        scene.set(AppState::Results);
    }
}

fn aftermath_is_over(
    run: Option<Res<Run>>,
    time: Res<Time<Real>>,
    mut waited: Local<Duration>,
) -> bool {
    let outcome = run.map_or(Outcome::Running, |run| run.outcome);
    *waited = if outcome == Outcome::Running { Duration::ZERO } else { *waited + time.delta() };
    match outcome {
        Outcome::Running | Outcome::GivenUp => false,
        Outcome::Won => *waited >= AFTER_WIN,
        Outcome::Died => *waited >= AFTER_DEATH,
    }
}

fn log_change<S: States>(mut changes: EventReader<StateTransitionEvent<S>>) {
    for state in changes.read().filter_map(|change| change.entered.as_ref()) {
        info!("scene: {state:?}");
    }
}
