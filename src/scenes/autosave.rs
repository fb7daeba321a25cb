//! When things are stored: settings and records as they change, and the run every half minute and
//! whenever the player pauses or leaves it.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};

use super::{AppState, AwaitsPlayer, Page, Play, Roster};
use crate::{
    content::Content,
    settings::Settings,
    sim::{Outcome, Run, RunRules, StateCopy},
    storage::{
        Job, Notices, SaveWriter, crash,
        finished_run::FinishedRun,
        records::Records,
        saved_run::{RunMeta, SaveSummary, SavedRun},
        settings_file,
    },
};

const SAVE_EVERY: Duration = Duration::from_secs(30);
/// A copy of the run is kept at hand, in case the app ends with no warning. It is renewed this often, or
/// less if it takes more than a 600th of the time.
const COPY_EVERY: Duration = Duration::from_millis(500);
const TIME_BETWEEN_COPIES: u32 = 600;

pub(super) fn plugin(app: &mut App) {
    let is_leaving = on_event::<AppExit>;
    app.init_resource::<NewFeats>()
        .add_systems(OnEnter(AppState::Playing), (note_run, save_run.run_if(is_worth_saving)))
        .add_systems(OnEnter(Play::Paused), save_run.run_if(is_worth_saving))
        .add_systems(
            OnExit(AppState::Playing),
            (save_run, offer_to_continue).run_if(is_worth_saving),
        )
        .add_systems(
            Last,
            (
                finished_run.pipe(record_run).run_if(in_state(AppState::Playing)),
                (
                    (keep_up.run_if(not(in_state(Play::Paused))), save_run.run_if(is_leaving))
                        .chain()
                        .run_if(in_state(AppState::Playing).and(is_worth_saving)),
                    // A display that is on trial may be one that the player cannot see.
                    save_settings.run_if(not(in_state(Page::KeepDisplay))),
                    save_records.run_if(resource_changed::<Records>),
                    (|save_writer: Res<SaveWriter>| save_writer.wait()).run_if(is_leaving),
                    pass_notices_on,
                )
                    .chain()
                    .run_if(resource_exists::<SaveWriter>),
            )
                .chain(),
        );
}

/// The names of those that the last run completed.
#[derive(Resource, Default, Deref)]
pub(crate) struct NewFeats(Vec<String>);

fn note_run(run: Res<Run>, mut feats: ResMut<NewFeats>) {
    crash::note_seed(run.seed.to_string());
    feats.0.clear();
}

fn is_worth_saving(run: Option<Res<Run>>, unbegun: Option<Res<AwaitsPlayer>>) -> bool {
    unbegun.is_none()
        && run.is_some_and(|run| run.outcome == Outcome::Running && run.sandbox.is_none())
}

fn summary_of(world: &World) -> SaveSummary {
    let seating = world.resource::<Roster>().seats().map(|(_, controller)| controller.seating());
    SaveSummary { seating: seating.collect(), ..SaveSummary::of(world) }
}

/// Only the copy is made here. The writer encodes and writes it.
fn saving(world: &World) -> Job {
    let summary = summary_of(world);
    let copy = StateCopy::of(world);
    let content = world.resource::<Content>().clone();
    Box::new(move |folders, notices| {
        SavedRun { summary, snapshot: copy.encode() }.save(folders, &content, notices)
    })
}

fn save_run(world: &World) {
    if let Some(save_writer) = world.get_resource::<SaveWriter>() {
        save_writer.bequeath(None);
        save_writer.queue(saving(world));
    }
}

/// When the run was last saved and copied, in time of play.
#[derive(Default)]
pub(crate) struct Autosave {
    saved: Duration,
    copied: Duration,
    /// How long the last copy took.
    copying: Duration,
    /// The writer holds it until it has done that save. Were there more waiting, each would hold a whole run.
    writing: Weak<()>,
}

impl Autosave {
    /// Saves the run or renews its copy, if that is due.
    pub(crate) fn keep_up(&mut self, world: &World, now: Duration) {
        if self.writing.strong_count() > 0 {
            return;
        }
        let writer = world.resource::<SaveWriter>();
        if now >= self.saved + SAVE_EVERY {
            let token = Arc::new(());
            (self.saved, self.copied, self.writing) = (now, now, Arc::downgrade(&token));
            save_run(world);
            writer.queue(move |_, _| drop(token));
        } else if now >= self.copied + COPY_EVERY.max(self.copying * TIME_BETWEEN_COPIES) {
            let began = Instant::now();
            writer.bequeath(Some(saving(world)));
            (self.copied, self.copying) = (now, began.elapsed());
        }
    }
}

fn keep_up(
    world: &World,
    mut autosave: Local<Autosave>,
    mut played: Local<Duration>,
    mut run: Local<Option<u32>>,
) {
    // The last run may have been far slower to copy.
    let id = world.get_resource::<RunMeta>().map(|meta| meta.id);
    if std::mem::replace(&mut *run, id) != id {
        autosave.copying = Duration::ZERO;
    }
    *played += world.resource::<Time<Real>>().delta();
    autosave.keep_up(world, *played);
}

/// From memory, so that it works on a disk that takes nothing.
fn offer_to_continue(world: &mut World) {
    world.insert_resource(SavedRun {
        summary: summary_of(world),
        snapshot: StateCopy::of(world).encode(),
    });
}

fn finished_run(world: &World) -> Option<FinishedRun> {
    let run = world.get_resource::<Run>()?;
    let has_ended = run.outcome != Outcome::Running && run.sandbox.is_none();
    has_ended.then(|| FinishedRun::of(world, world.resource()))?
}

fn record_run(
    In(finished): In<Option<FinishedRun>>,
    mut commands: Commands,
    mut records: ResMut<Records>,
    mut feats: ResMut<NewFeats>,
    rules: Res<RunRules>,
    save_writer: Option<Res<SaveWriter>>,
    mut recorded: Local<Option<u32>>,
) {
    let is_news = |run: &FinishedRun| recorded.replace(run.meta.id) != Some(run.meta.id);
    let Some(finished) = finished.filter(is_news) else { return };
    let meta = finished.meta.clone();
    feats.0 = records
        .add(finished, &rules)
        .into_iter()
        .map(|feat| rules.feats.name(feat).to_owned())
        .collect();
    commands.remove_resource::<SavedRun>();
    if let Some(save_writer) = save_writer {
        // The record first, so that a power cut between the two loses nothing.
        let records = records.clone();
        save_writer.bequeath(None);
        save_writer.queue(move |folders, notices| {
            records.save(folders, notices);
            SavedRun::discard(&meta, folders, notices);
        });
    }
}

fn save_settings(
    settings: Res<Settings>,
    save_writer: Res<SaveWriter>,
    next: Res<NextState<Page>>,
    mut saved: Local<Option<Settings>>,
) {
    if !matches!(*next, NextState::Pending(Page::KeepDisplay)) && saved.as_ref() != Some(&settings)
    {
        let now = settings.clone();
        let before = saved.replace(now.clone()).unwrap_or_else(|| now.clone());
        save_writer
            .queue(move |folders, notices| settings_file::save(folders, &before, &now, notices));
    }
}

fn save_records(
    records: Res<Records>,
    save_writer: Res<SaveWriter>,
    mut saved: Local<Option<FinishedRun>>,
) {
    let latest = std::mem::replace(&mut *saved, records.runs.last().cloned());
    if !records.is_added() {
        // Copying a long history at each new meeting would stall the fight.
        let records = if latest == *saved { records.without_runs() } else { records.clone() };
        save_writer.queue(move |folders, notices| records.save(folders, notices));
    }
}

fn pass_notices_on(
    save_writer: Res<SaveWriter>,
    mut notices: ResMut<Notices>,
    content: Res<Content>,
    mut exits: EventReader<AppExit>,
) {
    notices.extend(save_writer.take_notices());
    // There will be no screen to show them on.
    if exits.read().count() > 0 {
        notices.iter().for_each(|notice| warn!("{}", notice.words(&content.texts)));
    }
}
