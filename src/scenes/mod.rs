//! The scenes plugin: the state machine that says what is on screen, and when a run starts and ends.
//!
//! ```text
//! Loading ──▶ Title ──▶ Loading ──▶ Playing (Running ⇄ Paused) ──▶ Results
//!               ▲          ▲                          │               │
//!               └──────────┴──────────────────────────┴───────────────┘
//! ```

use std::time::Duration;

use bevy::prelude::*;
use rand::seq::IndexedRandom;

use crate::{
    bot::{Autopilot, Bot},
    content::Content,
    sim::{Outcome, Run, Setup, SimSet, Snapshot, end_run, growth::Build, start_run},
};

/// How long the end of a run is left on screen.
const AFTERMATH: Duration = Duration::from_millis(1400);

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[states(scoped_entities)]
pub(crate) enum Scene {
    #[default]
    Loading,
    /// A bot plays behind it.
    Title,
    Playing,
    /// The finished run stays behind it.
    Results,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Scene = Scene::Playing)]
#[states(scoped_entities)]
pub(crate) enum Play {
    #[default]
    Running,
    Paused,
    /// The simulation is waiting for a card to be chosen.
    LevelUp,
}

/// While true, [`Scene::Loading`] waits. The renderer sets it until its shaders are compiled.
#[derive(Resource, Default)]
pub(crate) struct Preparing(pub(crate) bool);

/// The run that [`Scene::Loading`] is to start. With none, it goes on to the title.
#[derive(Resource)]
pub(crate) enum NextRun {
    New(Setup),
    Resume(Snapshot),
}

/// Why the last run could not start, for the title to show.
#[derive(Resource)]
pub(crate) struct StartFailure(pub(crate) String);

pub(crate) struct ScenesPlugin;

impl Plugin for ScenesPlugin {
    fn build(&self, app: &mut App) {
        app.init_state::<Scene>()
            .add_sub_state::<Play>()
            .init_resource::<Preparing>()
            .configure_sets(
                FixedUpdate,
                (SimSet::Input, SimSet::Tick).run_if(
                    in_state(Play::Running).or(in_state(Play::LevelUp)).or(in_state(Scene::Title)),
                ),
            )
            .add_systems(OnEnter(Scene::Loading), end_run)
            .add_systems(OnEnter(Scene::Title), start_backdrop)
            .add_systems(OnExit(Scene::Title), |mut commands: Commands| {
                commands.remove_resource::<Autopilot>();
                commands.remove_resource::<StartFailure>();
            })
            // Before the view's `Update`, which must not see a run change under it.
            .add_systems(
                PreUpdate,
                (
                    follow_offers.run_if(in_state(Scene::Playing)),
                    finish_loading.run_if(in_state(Scene::Loading)),
                    start_backdrop.run_if(in_state(Scene::Title).and(aftermath_is_over)),
                    show_results.run_if(in_state(Scene::Playing).and(aftermath_is_over)),
                ),
            )
            .add_systems(Last, (log_change::<Scene>, log_change::<Play>).chain());
    }
}

/// Starts a run, from any scene.
pub(crate) fn play(world: &mut World, setup: Setup) {
    world.insert_resource(NextRun::New(setup));
    go_to(world, Scene::Loading);
}

pub(crate) fn go_to<S: bevy::state::state::FreelyMutableState>(world: &mut World, state: S) {
    world.resource_mut::<NextState<S>>().set(state);
}

/// Three syllables: easy to say, and to pass on.
pub(crate) fn random_seed() -> String {
    let letters = [b"bdfgklmnprstvz".as_slice(), b"aeiou"].into_iter().cycle().take(6);
    letters
        .filter_map(|letters| letters.choose(&mut rand::rng()))
        .map(|&letter| char::from(letter))
        .collect()
}

fn finish_loading(world: &mut World) {
    if world.resource::<Preparing>().0 {
        return;
    }
    let content = world.resource::<Content>().clone();
    let started = world.remove_resource::<NextRun>().map(|next| match next {
        NextRun::New(setup) => {
            start_run(world, &content, &setup).map_err(|error| error.to_string())
        }
        NextRun::Resume(snapshot) => {
            snapshot.restore(world, &content).map_err(|error| error.to_string())
        }
    });
    let scene = match started {
        Some(Ok(())) => Scene::Playing,
        Some(Err(error)) => {
            warn!("{error}");
            world.insert_resource(StartFailure(error));
            Scene::Title
        }
        None => Scene::Title,
    };
    go_to(world, scene);
}

fn start_backdrop(world: &mut World) {
    let content = world.resource::<Content>().clone();
    let seed = content.look.theme.title_seeds.choose(&mut rand::rng()).map_or("", String::as_str);
    world.insert_resource(Autopilot(Bot::Novice));
    if let Err(error) = start_run(world, &content, &Setup::new(seed)) {
        warn!("the title has no island: {error}");
        end_run(world);
    }
}

/// The simulation decides when there are cards. The state only follows it.
fn follow_offers(
    build: Single<&Build>,
    run: Res<Run>,
    play: Res<State<Play>>,
    mut next: ResMut<NextState<Play>>,
) {
    let wanted = if build.is_choosing() && run.outcome == Outcome::Running {
        Play::LevelUp
    } else {
        Play::Running
    };
    if ![wanted, Play::Paused].contains(play.get()) && matches!(*next, NextState::Unchanged) {
        next.set(wanted);
    }
}

fn show_results(mut scene: ResMut<NextState<Scene>>) {
    scene.set(Scene::Results);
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
