//! `records`: what a long history costs. No screen does more with the runs than these.

use std::{hint::black_box, time::Duration};

use super::{Error, Request, SEED, Workload, timed};
use crate::{
    content::Content,
    storage::{
        career::Career,
        finished_run::FinishedRun,
        records::{self, Records},
        saved_run::RunMeta,
    },
    units::Ticks,
};

/// In the build of each run.
const PARTS: usize = 24;

pub(super) struct History {
    content: Content,
    records: Records,
    file: Vec<u8>,
    variant: &'static str,
}

impl History {
    /// Short lost runs, so that no feat is done early and left out of the sums.
    pub(super) fn new(request: &Request) -> Self {
        let rules = &request.content.rules;
        let heroes = rules.heroes.ids().cycle().map(|id| rules.heroes.name(id));
        let spells =
            rules.spells.ids().cycle().map(|id| format!("spell.{}", rules.spells.name(id)));
        let runs = (0..request.count).zip(heroes).map(|(id, hero)| FinishedRun {
            meta: RunMeta { id, ..RunMeta::default() },
            seed: format!("{SEED}-{id}"),
            hero: hero.into(),
            mode: rules.modes.name(rules.defaults.mode).into(),
            difficulty: rules.difficulties.name(rules.defaults.difficulty).into(),
            ticks: Ticks(600),
            build: spells.clone().take(PARTS).collect(),
            ..FinishedRun::default()
        });
        let records = Records { runs: runs.collect(), ..Records::default() };
        Self { content: request.content.clone(), file: records.to_json(), records, variant: "" }
    }
}

impl Workload for History {
    fn begin(&mut self, variant: &'static str) -> Result<(), Error> {
        self.variant = variant;
        Ok(())
    }

    fn step(&mut self) -> Duration {
        timed(|| match self.variant {
            "read" => _ = black_box(records::parse(&self.file)),
            "copy" => _ = black_box(self.records.clone()),
            _ => _ = black_box(Career::of(&self.records, &self.content.rules).nearest_first()),
        })
    }
}
