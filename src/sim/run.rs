//! Starting and ending a run.

use std::sync::Arc;

use bevy::prelude::*;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Body, Sandbox, SimEvent, Tally, growth::Build, sandbox, snapshot, terrain::NewIsland,
    tide::Sea,
};
use crate::{
    content::{
        Content, Id, Rules,
        rules::{Difficulty, HeroKind, Mode},
    },
    island::{Island, Landmarks, NoIsland, Seed},
    units::Ticks,
};

/// All that is chosen before a run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// Decides the island, the waves and every other chance.
    pub(crate) seed: Seed,
    /// The name of a `[hero]` record, or `None` for the packs' default.
    pub hero: Option<String>,
    /// The name of a `[mode]` record, or `None` for the packs' default.
    pub mode: Option<String>,
    /// The name of a `[difficulty]` record, or `None` for the packs' default.
    pub difficulty: Option<String>,
    pub(crate) sandbox: Option<Sandbox>,
    /// The names of spells that are not to be offered.
    pub(crate) locked: Vec<String>,
}

impl Setup {
    /// A run on this seed, with the defaults for the rest.
    pub fn new(seed: &str) -> Self {
        Self {
            seed: Seed::new(seed),
            hero: None,
            mode: None,
            difficulty: None,
            sandbox: None,
            locked: Vec::new(),
        }
    }
}

/// Why a run could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The setup names a record that the packs do not have.
    #[error("{0}")]
    UnknownName(String),
    /// The seed gives no island under these rules.
    #[error(transparent)]
    NoIsland(#[from] NoIsland),
}

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It goes on.
    Running,
    /// The hero is dead.
    Died,
    /// The last boss is dead.
    Won,
}

/// Present while there is a run, finished or not.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) seed: Seed,
    pub(crate) hero: Id<HeroKind>,
    pub(crate) mode: Id<Mode>,
    pub(crate) difficulty: Id<Difficulty>,
    pub(crate) sandbox: Option<Sandbox>,
    pub(crate) now: Ticks,
    pub(crate) outcome: Outcome,
}

impl Run {
    /// What would start this run again, with nothing locked.
    pub(crate) fn setup(&self, rules: &Rules) -> Setup {
        Setup {
            seed: self.seed.clone(),
            hero: Some(rules.heroes.name(self.hero).to_owned()),
            mode: Some(rules.modes.name(self.mode).to_owned()),
            difficulty: Some(rules.difficulties.name(self.difficulty).to_owned()),
            sandbox: self.sandbox.clone(),
            locked: Vec::new(),
        }
    }

    pub(super) fn new(setup: &Setup, rules: &Rules) -> Result<Self, String> {
        let defaults = &rules.defaults;
        setup.sandbox.iter().try_for_each(|sandbox| sandbox.check(rules))?;
        Ok(Self {
            seed: setup.seed.clone(),
            hero: rules.heroes.choose(setup.hero.as_deref(), defaults.hero)?,
            mode: rules.modes.choose(setup.mode.as_deref(), defaults.mode)?,
            difficulty: rules
                .difficulties
                .choose(setup.difficulty.as_deref(), defaults.difficulty)?,
            sandbox: setup.sandbox.clone(),
            now: Ticks::ZERO,
            outcome: Outcome::Running,
        })
    }

    pub(crate) fn sea(&self, rules: &Rules, marks: &Landmarks) -> Sea {
        Sea::at(self.now, &rules.modes[self.mode], &rules.tides, marks)
    }
}

/// The rules that the run started with.
#[derive(Resource, Clone, Deref)]
pub(crate) struct RunRules(pub(super) Arc<Rules>);

/// Separate streams, so that what the player does in a fight cannot change the weather.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct Dice {
    pub(super) wind: Pcg32,
    pub(super) fire: Pcg32,
    pub(super) waves: Pcg32,
    pub(super) combat: Pcg32,
    pub(super) offers: Pcg32,
}

/// Replaces the current run, if any. On an error the world is left as it was.
pub(crate) fn start_run(
    world: &mut World,
    content: &Content,
    setup: &Setup,
) -> Result<(), StartError> {
    let rules = &content.rules;
    let run = Run::new(setup, rules).map_err(StartError::UnknownName)?;
    let island = Island::generate(&rules.recipe, &run.seed, rules.modes[run.mode].map_size)?;
    begin(world, rules, run, island);
    for mut build in world.query::<&mut Build>().iter_mut(world) {
        build.lock(setup.locked.iter().filter_map(|name| rules.spells.find(name).ok()));
    }
    if let Some(sandbox) = &setup.sandbox {
        sandbox::jump(world, sandbox);
    }
    Ok(())
}

pub(super) fn begin(world: &mut World, rules: &Arc<Rules>, run: Run, island: Island) {
    end_run(world);
    let seed = run.seed.clone();
    world.insert_resource(run);
    world.insert_resource(RunRules(rules.clone()));
    world.insert_resource(Dice {
        wind: seed.stream("wind"),
        fire: seed.stream("fire"),
        waves: seed.stream("waves"),
        combat: seed.stream("combat"),
        offers: seed.stream("offers"),
    });
    world.insert_resource(Tally::default());
    world.insert_resource(NewIsland(island));
    world.run_schedule(Begin);
}

/// Removes every trace of the current run.
pub(crate) fn end_run(world: &mut World) {
    let bodies: Vec<Entity> = world.query_filtered::<Entity, With<Body>>().iter(world).collect();
    for body in bodies {
        world.despawn(body);
    }
    snapshot::remove_resources(world);
    world.resource_mut::<Events<SimEvent>>().clear();
}

pub(super) fn is_running(run: Option<Res<Run>>) -> bool {
    run.is_some_and(|run| run.outcome == Outcome::Running)
}
