//! `records.json`: every finished run, the feats done and the hints seen.
//!
//! All three only grow. So saving is a union with what is on the disk, and two copies of the game
//! lose nothing of each other's.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Resource, World};
use serde::{Deserialize, Serialize};

use super::{
    Folders, LoadError, Notice,
    file::StoredFile,
    saved_run::{RunMeta, SavedRun},
};
use crate::{
    content::{
        Content, Id, Rules,
        rules::{Feat, HeroKind, Measure},
    },
    headless::Headless,
    sim::{Outcome, Run, RunRules, Seat, Tally, hero::Hero},
    units::Ticks,
};

const VERSION: u64 = 2;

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
    /// `None` from before there were climates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) climate: Option<String>,
    pub(crate) outcome: Ending,
    pub(crate) ticks: Ticks,
    pub(crate) level: u32,
    pub(crate) kills: u64,
    pub(crate) tiles_burned: u64,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) bosses_slain: BTreeMap<String, u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Won,
    Died,
    /// It was suspended, and another run was begun.
    GivenUp,
}

impl FinishedRun {
    /// The run in this world, as it went for one seat. One that goes on counts as given up.
    pub(crate) fn of(world: &World, meta: &RunMeta, seat: Seat) -> Option<Self> {
        let run = world.get_resource::<Run>()?;
        let rules = world.resource::<RunRules>();
        let tally = world.resource::<Tally>();
        let (_, hero) =
            world.try_query::<(&Seat, &Hero)>()?.iter(world).find(|it| *it.0 == seat)?;
        Some(Self {
            meta: meta.clone(),
            ended: jiff::Timestamp::now().as_second(),
            seed: run.seed.to_string(),
            hero: rules.heroes.name(hero.kind).to_owned(),
            mode: rules.modes.name(run.mode).to_owned(),
            difficulty: rules.difficulties.name(run.difficulty).to_owned(),
            climate: Some(rules.climates.name(run.climate).to_owned()),
            outcome: match run.outcome {
                Outcome::Won => Ending::Won,
                Outcome::Died => Ending::Died,
                Outcome::Running => Ending::GivenUp,
            },
            ticks: run.now,
            level: hero.level,
            kills: tally.kills,
            tiles_burned: tally.tiles_burned,
            bosses_slain: tally.bosses_slain.clone(),
        })
    }

    /// `is_counted` says whether [`Measure::Slain`] counts the boss of a name.
    pub(crate) fn measure(&self, measure: Measure, is_counted: impl Fn(&str) -> bool) -> u64 {
        match measure {
            Measure::Seconds => self.ticks.seconds() as u64,
            Measure::Kills => self.kills,
            Measure::Level => self.level.into(),
            Measure::TilesBurned => self.tiles_burned,
            Measure::Wins => (self.outcome == Ending::Won).into(),
            Measure::Slain => {
                let slain = self.bosses_slain.iter().filter(|(boss, _)| is_counted(boss));
                slain.map(|(_, &count)| count).fold(0, u64::saturating_add)
            }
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
        all.forget_resumed();
        all.feats.extend(self.feats.iter().cloned());
        all.hints.extend(self.hints.iter().cloned());
        file.write(
            &serde_json::to_vec_pretty(&Versioned { version: VERSION, rest: all })
                .expect("records are made of what JSON can hold"),
        );
    }

    pub(crate) fn progress(&self, feat: &Feat, rules: &Rules) -> u64 {
        let boss = feat.enemy.map(|boss| rules.enemies.name(boss));
        let is_boss = |name: &str| boss == Some(rules.enemies.current_name(name));
        let each = self.runs.iter().map(|run| run.measure(feat.measure, is_boss));
        each.fold(0, if feat.adds_up { u64::saturating_add } else { u64::max })
    }

    pub(crate) fn has_done(&self, feat: Id<Feat>, rules: &Rules) -> bool {
        self.feats.iter().any(|done| rules.feats.current_name(done) == rules.feats.name(feat))
            || self.progress(&rules.feats[feat], rules) >= rules.feats[feat].at_least
    }

    /// Adds a run, and returns the feats that it completed.
    pub(crate) fn add(&mut self, run: FinishedRun, rules: &Rules) -> Vec<Id<Feat>> {
        let mut open: Vec<_> =
            rules.feats.ids().filter(|&feat| !self.has_done(feat, rules)).collect();
        self.runs.push(run);
        self.forget_resumed();
        open.retain(|&feat| self.has_done(feat, rules));
        // By name too, so that a feat stays done if a later release asks more for it.
        self.feats.extend(open.iter().map(|&feat| rules.feats.name(feat).to_owned()));
        open
    }

    /// Adds a suspended run as given up, and returns the feats that it completed. `None` if the content
    /// cannot open it: then its file is kept, to be played on later.
    pub(crate) fn give_up(&mut self, saved: &SavedRun, content: &Content) -> Option<Vec<Id<Feat>>> {
        let game = Headless::restore(content, &saved.snapshot).ok()?;
        let run = FinishedRun::of(game.app.world(), &saved.summary.meta, Seat::First)?;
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
    StoredFile::open(folders.data.join("records.json"), &parse, notices)
}

fn parse(bytes: &[u8]) -> Result<Records, LoadError> {
    match serde_json::from_slice::<Versioned<serde_json::Value>>(bytes)
        .map_err(LoadError::damaged)?
    {
        Versioned { version, .. } if version > VERSION => Err(LoadError::Newer(version)),
        Versioned { rest, .. } => Records::deserialize(rest).map_err(LoadError::damaged),
    }
}
