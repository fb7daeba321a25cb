//! How a run begins: new, handed over from the command line, resumed, or behind the title.

use bevy::prelude::*;
use rand::seq::IndexedRandom;

use super::{
    AppState, CompilingShaders, Nurseries, Play, PlayerSeat, Roster, backdrop::is_backdrop_ready,
    go_to,
};
use crate::{
    content::Content,
    settings::Settings,
    sim::{Locked, Outcome, Run, RunRules, Setup, Snapshot, start_run_on},
    storage::{
        Notice, Notices,
        career::Career,
        installed::ModLibrary,
        records::Records,
        saved_run::{RunMeta, SavedRun},
    },
};

/// The run that [`AppState::Loading`] is to start. With none, it goes on to the title.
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

/// Starts a run, from any scene. On the daily island, nothing is locked.
pub(crate) fn play(world: &mut World, setup: Setup, is_daily: bool) {
    load(world, NextRun::New { setup, is_daily });
}

/// Starts the current run again.
pub(crate) fn replay(world: &mut World) {
    let setup = world.resource::<Run>().setup(world.resource::<RunRules>());
    play(world, setup, world.resource::<RunMeta>().is_daily);
}

/// Ends the current run. It is recorded in this frame, like any other that ends.
pub(crate) fn give_up(world: &mut World) {
    let mut run = world.resource_mut::<Run>();
    if run.outcome == Outcome::Running {
        run.outcome = Outcome::GivenUp;
    }
}

/// Lets the run that has been won go on in the endless mode. It gets a record of its own.
pub(crate) fn go_on_endlessly(world: &mut World) {
    let rules = world.resource::<RunRules>().clone();
    world.resource_mut::<Run>().go_on(&rules);
    let mut meta = world.resource_mut::<RunMeta>();
    (meta.id, meta.is_daily) = (meta.id.wrapping_add(1), false);
    go_to(world, AppState::Playing);
}

/// For a new run. What the suspended one has earned counts, since that is about to be given up.
pub(crate) fn locked_cards(
    records: &Records,
    suspended: Option<&SavedRun>,
    settings: &Settings,
    content: &Content,
) -> Locked {
    let with_suspended = suspended.map(|saved| {
        let mut records = records.clone();
        records.give_up(saved, content);
        records
    });
    let career = Career::of(with_suspended.as_ref().unwrap_or(records), &content.rules);
    career.unlocking_all(settings.unlock_all).locked_cards()
}

pub(crate) fn load(world: &mut World, next: NextRun) {
    world.insert_resource(next);
    go_to(world, AppState::Loading);
}

/// Three syllables: easy to say, and to pass on.
#[expect(clippy::disallowed_methods, reason = "it is meant to differ each time")]
pub(crate) fn random_seed() -> String {
    let letters = [b"bdfgklmnprstvz".as_slice(), b"aeiou"].into_iter().cycle().take(6);
    letters
        .filter_map(|letters| letters.choose(&mut rand::rng()))
        .map(|&letter| char::from(letter))
        .collect()
}

pub(super) fn finish_loading(world: &mut World) {
    let is_ready = match world.get_resource::<NextRun>() {
        Some(NextRun::New { setup, .. }) => {
            let (setup, content) = (setup.clone(), world.resource::<Content>().clone());
            world.resource_mut::<Nurseries>().for_run.is_ready(&setup, &content)
        }
        Some(_) => true,
        None => is_backdrop_ready(world),
    };
    if !is_ready || world.resource::<CompilingShaders>().0 {
        return;
    }
    let scene = match world.remove_resource::<NextRun>().map(|next| begin(world, next)) {
        Some(Ok(meta)) => {
            give_up_suspended(world, &meta);
            world.insert_resource(meta);
            AppState::Playing
        }
        Some(Err(notice)) => {
            world.resource_mut::<Notices>().push(notice);
            AppState::Title
        }
        None => AppState::Title,
    };
    go_to(world, scene);
}

/// A run that has begun takes the suspended one's place, unless it is that one or a sandbox.
fn give_up_suspended(world: &mut World, begun: &RunMeta) {
    let is_replaced = |saved: &SavedRun| saved.summary.meta.id != begun.id;
    if world.resource::<Run>().sandbox.is_some() || !world.get_resource().is_some_and(is_replaced) {
        return;
    }
    let content = world.resource::<Content>().clone();
    let saved = world.remove_resource::<SavedRun>();
    let done = saved.and_then(|saved| world.resource_mut::<Records>().give_up(&saved, &content));
    let Some(done) = done else { return };
    let names = done.iter().map(|&feat| content.texts.describe(&content.rules.feats, feat).0);
    let id = if done.is_empty() { "notice-given-up" } else { "notice-given-up-feats" };
    let notice = Notice::new(id).with("feats", Vec::from_iter(names).join(", "));
    world.resource_mut::<Notices>().push(notice);
}

fn begin(world: &mut World, next: NextRun) -> Result<RunMeta, Notice> {
    let content = world.resource::<Content>().clone();
    let failed =
        |error: &dyn std::error::Error| Notice::new("notice-no-start").with("reason", error);
    #[expect(clippy::disallowed_methods, reason = "the simulation never reads it")]
    let mut meta = RunMeta { id: rand::random(), ..default() };
    let mut seating = None;
    match next {
        NextRun::New { mut setup, is_daily } => {
            if !is_daily && setup.sandbox.is_none() {
                setup.locked = locked_cards(
                    world.resource(),
                    world.get_resource(),
                    world.resource(),
                    &content,
                );
            }
            let island = world.resource_mut::<Nurseries>().for_run.take();
            start_run_on(world, &content, &setup, island).map_err(|error| failed(&error))?;
            meta.is_daily = is_daily;
        }
        NextRun::Begun(snapshot) => {
            snapshot.restore(world, &content).map_err(|error| failed(&error))?
        }
        NextRun::Suspended(SavedRun { summary, snapshot }) => {
            let mods = Vec::from_iter(summary.meta.mods.iter().map(String::as_str)).join(", ");
            let message =
                if mods.is_empty() { "notice-no-resume" } else { "notice-no-resume-mods" };
            snapshot.restore(world, &content).map_err(|error| {
                Notice::new(message).with("reason", error.cause()).with("mods", mods)
            })?;
            meta = summary.meta;
            seating = Some(summary.seating);
            go_to(world, Play::Paused);
        }
    }
    let seats = world.resource::<Run>().party.len();
    if seating.is_some() || seats == 1 || seats != world.resource::<Roster>().taken() {
        world.insert_resource(Roster::awaiting(
            seats,
            &seating.unwrap_or_default(),
            world.get_resource(),
        ));
    }
    world.insert_resource(PlayerSeat::default());
    meta.mods.extend(world.resource::<ModLibrary>().in_play.iter().cloned());
    Ok(meta)
}
