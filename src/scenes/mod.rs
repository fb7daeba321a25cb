//! The scenes plugin: the state machine that says what is on screen, and when a run starts and ends.
//!
//! A [`Page`] of menus can lie over the title or the pause menu.
//!
//! ```text
//! Loading ──▶ Title ──▶ Loading ──▶ Playing (Running ⇄ Paused) ──▶ Results
//!               ▲          ▲                          │               │
//!               └──────────┴──────────────────────────┴───────────────┘
//! ```

pub(crate) mod keeping;
pub(crate) mod reload;

use std::time::Duration;

use bevy::prelude::*;
use rand::seq::IndexedRandom;

use crate::{
    bot::{Autopilot, Bot},
    content::Content,
    settings::Settings,
    sim::{Outcome, Run, Setup, SimSet, Snapshot, end_run, growth::Build, start_run},
    storage::{
        Notice, Notices,
        library::Shelf,
        records::Records,
        saved_run::{Occasion, SavedRun},
    },
    units::Ticks,
};

/// When the first fire is burning.
const TITLE_OPENS_AT: Ticks = Ticks(200);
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

/// While true, [`Scene::Loading`] waits. The renderer sets it until its shaders are compiled.
#[derive(Resource, Default)]
pub(crate) struct Preparing(pub(crate) bool);

/// The run that [`Scene::Loading`] is to start. With none, it goes on to the title.
#[derive(Resource)]
pub(crate) enum NextRun {
    New {
        setup: Setup,
        is_daily: bool,
    },
    /// One that was begun with no window.
    Begun(Snapshot),
    /// It opens paused.
    Suspended(SavedRun),
}

pub(crate) struct ScenesPlugin;

impl Plugin for ScenesPlugin {
    fn build(&self, app: &mut App) {
        app.init_state::<Scene>()
            .add_sub_state::<Play>()
            .init_state::<Page>()
            .init_resource::<Preparing>()
            .init_resource::<Settings>()
            .init_resource::<Records>()
            .init_resource::<Notices>()
            .init_resource::<Shelf>()
            .add_plugins((keeping::plugin, reload::plugin))
            .configure_sets(
                FixedUpdate,
                (SimSet::Input, SimSet::Tick).run_if(
                    in_state(Play::Running).or(in_state(Play::LevelUp)).or(in_state(Scene::Title)),
                ),
            )
            .add_systems(OnEnter(Scene::Loading), end_run)
            .add_systems(OnEnter(Scene::Title), start_backdrop)
            .add_systems(
                OnExit(Scene::Title),
                (close_page, |mut commands: Commands| commands.remove_resource::<Autopilot>()),
            )
            // Before the view's `Update`, which must not see a run change under it.
            .add_systems(
                PreUpdate,
                (
                    follow_offers.run_if(in_state(Scene::Playing)),
                    set_speed,
                    finish_loading.run_if(in_state(Scene::Loading)),
                    start_backdrop.run_if(in_state(Scene::Title).and(aftermath_is_over)),
                    show_results.run_if(in_state(Scene::Playing).and(aftermath_is_over)),
                ),
            )
            .add_systems(
                Last,
                (log_change::<Scene>, log_change::<Play>, log_change::<Page>).chain(),
            );
    }
}

/// Starts a run, from any scene. On the daily island, nothing is locked.
pub(crate) fn play(world: &mut World, mut setup: Setup, is_daily: bool) {
    if !is_daily && setup.sandbox.is_none() {
        setup.locked =
            world.resource::<Records>().locked_spells(&world.resource::<Content>().rules);
    }
    load(world, NextRun::New { setup, is_daily });
}

pub(crate) fn load(world: &mut World, next: NextRun) {
    world.insert_resource(next);
    go_to(world, Scene::Loading);
}

/// The same all over the world for a day: the date in UTC.
pub(crate) fn daily_seed(now: jiff::Timestamp) -> String {
    now.strftime("%Y-%m-%d").to_string()
}

fn close_page(world: &mut World) {
    go_to(world, Page::Closed);
}

fn set_speed(mut time: ResMut<Time<Virtual>>, scene: Res<State<Scene>>, settings: Res<Settings>) {
    time.set_relative_speed(if *scene == Scene::Playing {
        settings.accessibility.game_speed.factor()
    } else {
        1.0
    });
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
    let scene = match world.remove_resource::<NextRun>().map(|next| begin(world, next)) {
        Some(Ok(occasion)) => {
            world.insert_resource(occasion);
            Scene::Playing
        }
        Some(Err(notice)) => {
            world.resource_mut::<Notices>().push(notice);
            Scene::Title
        }
        None => Scene::Title,
    };
    go_to(world, scene);
}

fn begin(world: &mut World, next: NextRun) -> Result<Occasion, Notice> {
    let content = world.resource::<Content>().clone();
    let failed =
        |error: &dyn std::error::Error| Notice::new("notice-no-start").with("reason", error);
    let mut occasion = Occasion { id: rand::random(), ..default() };
    match next {
        NextRun::New { setup, is_daily } => {
            start_run(world, &content, &setup).map_err(|error| failed(&error))?;
            occasion.is_daily = is_daily;
        }
        NextRun::Begun(snapshot) => {
            snapshot.restore(world, &content).map_err(|error| failed(&error))?
        }
        NextRun::Suspended(SavedRun { label, snapshot }) => {
            let mods = Vec::from_iter(label.occasion.mods.iter().map(String::as_str)).join(", ");
            let message =
                if mods.is_empty() { "notice-no-resume" } else { "notice-no-resume-mods" };
            snapshot.restore(world, &content).map_err(|error| {
                Notice::new(message).with("reason", error.cause()).with("mods", mods)
            })?;
            occasion = label.occasion;
            go_to(world, Play::Paused);
        }
    }
    occasion.mods.extend(world.resource::<Shelf>().in_play.iter().cloned());
    Ok(occasion)
}

fn start_backdrop(world: &mut World) {
    let content = world.resource::<Content>().clone();
    let seed = content.look.theme.title_seeds.choose(&mut rand::rng()).map_or("", String::as_str);
    world.insert_resource(Autopilot(Bot::Novice));
    if let Err(error) = start_run(world, &content, &Setup::new(seed)) {
        warn!("the title has no island: {error}");
        return end_run(world);
    }
    for _ in 0..TITLE_OPENS_AT.0 {
        world.run_schedule(FixedUpdate);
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
