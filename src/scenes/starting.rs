//! How a run begins: new, handed over from the command line, resumed, or behind the title.

use bevy::prelude::*;
use rand::seq::IndexedRandom;

use super::{AppState, CompilingShaders, Play, go_to};
use crate::{
    bot::{Autopilot, Bot},
    content::{Content, Rules},
    sim::{Run, Setup, Snapshot, end_run, start_run},
    storage::{
        Notice, Notices,
        installed::ModLibrary,
        records::Records,
        saved_run::{RunMeta, SavedRun},
    },
    units::Ticks,
};

/// When the first fire is burning.
const TITLE_OPENS_AT: Ticks = Ticks(200);
const SECONDS_A_DAY: i64 = 86_400;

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
pub(crate) fn play(world: &mut World, mut setup: Setup, is_daily: bool) {
    if !is_daily && setup.sandbox.is_none() {
        setup.locked = locked_spells(world.resource(), world.get_resource(), world.resource());
    }
    load(world, NextRun::New { setup, is_daily });
}

/// For a new run. What the suspended one has earned counts, since that is about to be given up.
pub(crate) fn locked_spells(
    records: &Records,
    suspended: Option<&SavedRun>,
    content: &Content,
) -> Vec<String> {
    let mut records = records.clone();
    suspended.and_then(|saved| records.give_up(saved, content));
    records.locked_spells(&content.rules)
}

pub(crate) fn load(world: &mut World, next: NextRun) {
    world.insert_resource(next);
    go_to(world, AppState::Loading);
}

/// The same all over the world for a day: the date in UTC.
fn daily_seed(now: jiff::Timestamp) -> String {
    now.strftime("%Y-%m-%d").to_string()
}

/// The daily island goes round the climates, in their order.
pub(crate) fn daily_setup(now: jiff::Timestamp, rules: &Rules) -> Setup {
    let climates = rules.climates_in_order();
    let day = now.as_second().div_euclid(SECONDS_A_DAY).rem_euclid(climates.len() as i64);
    Setup {
        climate: Some(rules.climates.name(climates[day as usize]).to_owned()),
        ..Setup::new(&daily_seed(now))
    }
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
    if world.resource::<CompilingShaders>().0 {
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
    match next {
        NextRun::New { setup, is_daily } => {
            start_run(world, &content, &setup).map_err(|error| failed(&error))?;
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
            go_to(world, Play::Paused);
        }
    }
    meta.mods.extend(world.resource::<ModLibrary>().in_play.iter().cloned());
    Ok(meta)
}

pub(super) fn start_backdrop(world: &mut World) {
    let content = world.resource::<Content>().clone();
    #[expect(clippy::disallowed_methods, reason = "it is meant to differ each time")]
    let seed = content.look.theme.title_seeds.choose(&mut rand::rng()).map_or("", String::as_str);
    world.insert_resource(Autopilot::all(Bot::Novice));
    if let Err(error) = start_run(world, &content, &Setup::new(seed)) {
        warn!("the title has no island: {error}");
        return end_run(world);
    }
    for _ in 0..TITLE_OPENS_AT.0 {
        world.run_schedule(FixedUpdate);
    }
}
