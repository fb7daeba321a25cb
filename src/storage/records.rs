//! `records.json`: every finished run, the feats done and the hints seen.
//!
//! All three only grow. So saving is a union with what is on the disk, and two copies of the game
//! lose nothing of each other's.

use std::collections::BTreeSet;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{Folders, LoadError, Notice, file::StoredFile, saved_run::RunMeta};
use crate::{
    content::{
        Id, Rules,
        rules::{Feat, HeroKind, Measure},
    },
    sim::Outcome,
    units::Ticks,
};

const VERSION: u64 = 1;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    /// Oldest first.
    pub(crate) runs: Vec<FinishedRun>,
    pub(crate) feats: BTreeSet<String>,
    pub(crate) hints: BTreeSet<String>,
}

/// Content is named by id, and need not exist any more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FinishedRun {
    #[serde(rename = "occasion")]
    pub(crate) meta: RunMeta,
    /// In seconds since 1970, UTC.
    pub(crate) ended: i64,
    pub(crate) seed: String,
    pub(crate) hero: String,
    pub(crate) mode: String,
    pub(crate) difficulty: String,
    pub(crate) outcome: Outcome,
    pub(crate) ticks: Ticks,
    pub(crate) level: u32,
    pub(crate) kills: u64,
    pub(crate) tiles_burned: u64,
}

impl FinishedRun {
    pub(crate) fn measure(&self, measure: Measure) -> u64 {
        match measure {
            Measure::Seconds => self.ticks.seconds() as u64,
            Measure::Kills => self.kills,
            Measure::Level => self.level.into(),
            Measure::TilesBurned => self.tiles_burned,
            Measure::Wins => (self.outcome == Outcome::Won).into(),
        }
    }
}

#[derive(Serialize, Deserialize)]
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
        let known: BTreeSet<_> = all.runs.iter().map(|run| (run.ended, run.meta.id)).collect();
        all.runs.extend(
            self.runs.iter().filter(|run| !known.contains(&(run.ended, run.meta.id))).cloned(),
        );
        all.runs.sort_by_key(|run| run.ended);
        all.feats.extend(self.feats.iter().cloned());
        all.hints.extend(self.hints.iter().cloned());
        file.write(
            &serde_json::to_vec_pretty(&Versioned { version: VERSION, rest: all })
                .expect("records are made of what JSON can hold"),
        );
    }

    pub(crate) fn progress(&self, feat: &Feat) -> u64 {
        let each = self.runs.iter().map(|run| run.measure(feat.measure));
        each.fold(0, if feat.adds_up { u64::saturating_add } else { u64::max })
    }

    pub(crate) fn has_done(&self, feat: Id<Feat>, rules: &Rules) -> bool {
        self.feats.contains(rules.feats.name(feat))
            || self.progress(&rules.feats[feat]) >= rules.feats[feat].at_least
    }

    /// Adds a run, and returns the feats that it completed.
    pub(crate) fn add(&mut self, run: FinishedRun, rules: &Rules) -> Vec<Id<Feat>> {
        let mut open: Vec<_> =
            rules.feats.ids().filter(|&feat| !self.has_done(feat, rules)).collect();
        self.runs.push(run);
        open.retain(|&feat| self.has_done(feat, rules));
        // By name too, so that a feat stays done if a later release asks more for it.
        self.feats.extend(open.iter().map(|&feat| rules.feats.name(feat).to_owned()));
        open
    }

    /// The feat that stands between the player and this hero.
    pub(crate) fn lock_on(&self, hero: Id<HeroKind>, rules: &Rules) -> Option<Id<Feat>> {
        let is_lock = |&feat: &Id<Feat>| {
            rules.feats[feat].unlocks_hero == Some(hero) && !self.has_done(feat, rules)
        };
        rules.feats.ids().find(is_lock).filter(|_| hero != rules.defaults.hero)
    }

    pub(crate) fn locked_spells(&self, rules: &Rules) -> Vec<String> {
        let open = rules.feats.iter().filter(|&(feat, _)| !self.has_done(feat, rules));
        open.filter_map(|(_, feat)| Some(rules.spells.name(feat.unlocks_spell?).to_owned()))
            .collect()
    }
}

fn open<'a>(folders: &Folders, notices: &'a mut Vec<Notice>) -> StoredFile<'a, Records> {
    StoredFile::open(folders.data.join("records.json"), parse, notices)
}

fn parse(bytes: &[u8]) -> Result<Records, LoadError> {
    match serde_json::from_slice::<Versioned<serde_json::Value>>(bytes)
        .map_err(LoadError::damaged)?
    {
        Versioned { version, .. } if version > VERSION => Err(LoadError::Newer(version)),
        Versioned { rest, .. } => Records::deserialize(rest).map_err(LoadError::damaged),
    }
}
