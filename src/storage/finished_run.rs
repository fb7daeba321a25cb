//! What the records keep of one run.

use std::collections::BTreeMap;

use bevy::prelude::World;
use serde::{Deserialize, Serialize};

use super::{saved_run::RunMeta, score::Score};
use crate::{
    content::{
        Id, Rules,
        rules::{Climate, Feat, Measure},
    },
    sim::{FeatCounts, Outcome, Run, RunRules, Setup, Tally, growth::Build, hero::Hero},
    units::{Ticks, is_default},
};

/// Content is named by id, and need not exist any more.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FinishedRun {
    #[serde(rename = "occasion")]
    pub(crate) meta: RunMeta,
    /// In seconds since 1970, UTC.
    pub(crate) ended: i64,
    pub(crate) seed: String,
    /// Of the first seat.
    pub(crate) hero: String,
    /// The heroes of the other seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) partners: Vec<String>,
    pub(crate) mode: String,
    pub(crate) difficulty: String,
    /// `None` from before there were climates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) climate: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) depth: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) rules_of_the_day: Vec<String>,
    /// It went on from a win, which has a record of its own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) after_win: bool,
    pub(crate) outcome: Ending,
    pub(crate) ticks: Ticks,
    pub(crate) level: u32,
    pub(crate) kills: u64,
    pub(crate) tiles_burned: u64,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) bosses_slain: BTreeMap<String, u64>,
    /// The largest horde, if it was one that doubles.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) outlived: Option<u32>,
    /// `None` from before there were scores.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) score: Option<u64>,
    /// The spells, passives and charms that it ended with, each as `TABLE.id`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) build: Vec<String>,
    /// For each feat that is counted in play. The records keep here only those that add up.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) counts: BTreeMap<String, u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Won,
    #[default]
    Died,
    /// By choice, or by beginning another run while it was suspended.
    GivenUp,
}

impl FinishedRun {
    /// The run in this world, with its first seat's build. One that goes on counts as given up.
    pub(crate) fn of(world: &World, meta: &RunMeta) -> Option<Self> {
        let run = world.get_resource::<Run>()?;
        let rules = world.resource::<RunRules>();
        let tally = world.resource::<Tally>();
        let (hero, build) = world.try_query::<(&Hero, &Build)>()?.iter(world).next()?;
        let Setup { partners, rules_of_the_day, .. } = run.setup(rules);
        let held = build.holdings().filter_map(|(card, _)| Some(card.owner()?.path(rules)));
        let counts = world.resource::<FeatCounts>().bests();
        let unscored = Self {
            depth: run.depth,
            partners,
            rules_of_the_day,
            after_win: run.won_in.is_some(),
            score: None,
            build: held.map(|(table, id)| format!("{table}.{id}")).collect(),
            counts: counts.map(|(feat, best)| (feat.to_owned(), best)).collect(),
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
                Outcome::Running | Outcome::GivenUp => Ending::GivenUp,
            },
            ticks: run.now,
            level: hero.level,
            kills: tally.kills,
            tiles_burned: tally.tiles_burned,
            outlived: run.horde_size.map(|size| size.outlived),
            bosses_slain: tally.bosses_slain.clone(),
        };
        Some(Self { score: Some(unscored.score(rules)), ..unscored })
    }

    /// One that has none stored gets it by today's rules.
    pub(crate) fn score(&self, rules: &Rules) -> u64 {
        self.score.unwrap_or_else(|| Score::of(self, rules).total())
    }

    /// As it is called today.
    pub(crate) fn climate_name<'a>(&'a self, rules: &'a Rules) -> &'a str {
        let plainest = || rules.climates.name(rules.plainest_climate);
        self.climate.as_deref().map_or_else(plainest, |name| rules.climates.current_name(name))
    }

    pub(crate) fn climate(&self, rules: &Rules) -> Option<Id<Climate>> {
        rules.climates.get(self.climate_name(rules))
    }

    /// What this record alone shows of a feat's measure.
    pub(super) fn proves(&self, feat: &Feat, rules: &Rules) -> u64 {
        let Some(measure) =
            feat.measure.filter(|_| feat.unless.is_none() && self.ticks <= feat.before)
        else {
            return 0;
        };
        match measure {
            Measure::Seconds => self.ticks.seconds() as u64,
            Measure::Kills => self.kills,
            Measure::Level => self.level.into(),
            Measure::TilesBurned => self.tiles_burned,
            Measure::Wins => (self.outcome == Ending::Won).into(),
            Measure::Slain => {
                let slain = self
                    .bosses_slain
                    .iter()
                    .filter(|(boss, _)| rules.enemies.get(boss) == feat.enemy);
                slain.map(|(_, &count)| count).fold(0, u64::saturating_add)
            }
            Measure::Runs => 1,
            Measure::Score if self.outlived.is_none() => self.score(rules),
            // A horde that was outlived is no score in points.
            Measure::Score
            | Measure::FireRun
            | Measure::Charms
            | Measure::Evolutions
            | Measure::Sets
            | Measure::Sites => 0,
        }
    }
}
