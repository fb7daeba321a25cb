//! `records.json`: every finished run, the feats, the hints seen and what has been met.
//!
//! All of it only grows. So saving is a union with what is on the disk, and two copies of the game
//! lose nothing of each other's.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{
    Folders, LoadError, Notice,
    career::{Career, RunFacts},
    file::StoredFile,
    finished_run::{Ending, FinishedRun},
    saved_run::SavedRun,
};
use crate::{
    content::{Content, Id, Rules, plain_text, rules::Feat},
    headless::Headless,
};

pub(crate) const NAME: &str = "records.json";
const VERSION: u64 = 2;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    /// Oldest first.
    pub(crate) runs: Vec<FinishedRun>,
    pub(crate) feats: BTreeSet<String>,
    /// The most that one run has done for each feat that is counted in play.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) bests: BTreeMap<String, u64>,
    pub(crate) hints: BTreeSet<String>,
    /// What the codex shows, each as `TABLE.id`.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) met: BTreeSet<String>,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    rest: T,
}

impl Records {
    pub(crate) fn load(folders: &Folders, notices: &mut Vec<Notice>) -> Self {
        open(folders, notices).into_found().unwrap_or_default()
    }

    pub(crate) fn save(&self, folders: &Folders, notices: &mut Vec<Notice>) {
        let file = open(folders, notices);
        let mut all = file.found().cloned().unwrap_or_default();
        all.absorb(self);
        file.write(&all.to_json());
    }

    /// Becomes the union of both.
    pub(crate) fn absorb(&mut self, other: &Self) {
        let known: BTreeSet<_> = self.runs.iter().map(|run| (run.ended, run.meta.id)).collect();
        self.runs.extend(
            other.runs.iter().filter(|run| !known.contains(&(run.ended, run.meta.id))).cloned(),
        );
        self.runs.sort_by_key(|run| run.ended);
        self.forget_resumed();
        self.feats.extend(other.feats.iter().cloned());
        self.hints.extend(other.hints.iter().cloned());
        self.met.extend(other.met.iter().cloned());
        for (feat, &best) in &other.bests {
            self.bests.entry(feat.clone()).and_modify(|it| *it = best.max(*it)).or_insert(best);
        }
    }

    pub(crate) fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(&Versioned { version: VERSION, rest: self })
            .expect("records are made of what JSON can hold")
    }

    /// Adds a run, and returns the feats that it completed.
    pub(crate) fn add(&mut self, mut run: FinishedRun, rules: &Rules) -> Vec<Id<Feat>> {
        let before = Career::of(self, rules);
        let facts = RunFacts::of(&run, rules);
        run.counts.retain(|name, &mut count| {
            let feat = rules.feats.get(name).map(|it| &rules.feats[it]).filter(|it| facts.suit(it));
            if feat.is_some_and(|it| !it.adds_up) {
                let best = self.bests.entry(name.clone()).or_default();
                *best = count.max(*best);
            }
            feat.is_some_and(|it| it.adds_up)
        });
        self.runs.push(run);
        self.forget_resumed();

        let after = Career::of(self, rules);
        let done = rules.feats.ids().filter(|&feat| after.has_done(feat));
        // By name too, so that a feat stays done if a later release asks more for it.
        self.feats.extend(done.clone().map(|feat| rules.feats.name(feat).to_owned()));
        done.filter(|&feat| !before.has_done(feat)).collect()
    }

    /// All but the runs, which are slow to copy. Saving it loses none of them.
    pub(crate) fn without_runs(&self) -> Self {
        let Self { runs: _, feats, bests, hints, met } = self;
        let [feats, hints, met] = [feats, hints, met].map(Clone::clone);
        Self { runs: Vec::new(), feats, bests: bests.clone(), hints, met }
    }

    /// Adds a suspended run as given up, and returns the feats that it completed. `None` if the content
    /// cannot open it: then its file is kept, to be played on later.
    pub(crate) fn give_up(&mut self, saved: &SavedRun, content: &Content) -> Option<Vec<Id<Feat>>> {
        let game = Headless::restore(content, &saved.snapshot).ok()?;
        let run = FinishedRun::of(game.app.world(), &saved.summary.meta)?;
        Some(self.add(run, &content.rules))
    }

    /// A run that was given up can be fetched back from its file, and then counts once.
    fn forget_resumed(&mut self) {
        let mut later = BTreeSet::new();
        self.runs.reverse();
        self.runs.retain(|run| {
            later.insert((run.meta.id, run.seed.clone())) || run.outcome != Ending::GivenUp
        });
        self.runs.reverse();
    }
}

fn open<'a>(folders: &'a Folders, notices: &'a mut Vec<Notice>) -> StoredFile<'a, Records> {
    StoredFile::open(&*folders.disk, folders.data.join(NAME), &parse, notices)
}

pub(crate) fn parse(bytes: &[u8]) -> Result<Records, LoadError> {
    #[derive(Deserialize)]
    struct Version {
        version: u64,
    }
    let text = plain_text::decode(bytes).map_err(LoadError::damaged)?;
    match serde_json::from_str(&text).map_err(LoadError::damaged)? {
        Version { version } if version > VERSION => Err(LoadError::Newer(version)),
        _ => serde_json::from_str(&text).map_err(LoadError::damaged),
    }
}
