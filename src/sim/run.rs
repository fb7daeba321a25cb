//! Starting and ending a run.

use std::sync::Arc;

use bevy::prelude::*;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Begin, Body, SimEvent, Tally, snapshot, terrain::NewIsland};
use crate::{
    content::{
        Content, Id, Rules,
        rules::{HeroKind, Mode},
    },
    island::{Island, NoIsland, Seed},
    units::Ticks,
};

/// All that is chosen before a run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// Decides the island, the waves and every other chance.
    pub seed: Seed,
    /// The name of a `[hero]` record, or `None` for the packs' default.
    pub hero: Option<String>,
    /// The name of a `[mode]` record, or `None` for the packs' default.
    pub mode: Option<String>,
}

impl Setup {
    /// A run on this seed, with the defaults for the rest.
    pub fn new(seed: &str) -> Self {
        Self { seed: Seed::new(seed), hero: None, mode: None }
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
}

/// Present while there is a run, finished or not.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) seed: Seed,
    pub(crate) hero: Id<HeroKind>,
    pub(crate) mode: Id<Mode>,
    pub(crate) now: Ticks,
    pub(crate) outcome: Outcome,
}

impl Run {
    /// What would start this run again.
    pub(crate) fn setup(&self, rules: &Rules) -> Setup {
        Setup {
            seed: self.seed.clone(),
            hero: Some(rules.heroes.name(self.hero).to_owned()),
            mode: Some(rules.modes.name(self.mode).to_owned()),
        }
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
}

/// Replaces the current run, if any. On an error the world is left as it was.
pub(crate) fn start_run(
    world: &mut World,
    content: &Content,
    setup: &Setup,
) -> Result<(), StartError> {
    let (rules, seed) = (&content.rules, &setup.seed);
    let hero = rules.heroes.choose(setup.hero.as_deref(), rules.defaults.hero);
    let mode = rules.modes.choose(setup.mode.as_deref(), rules.defaults.mode);
    let (hero, mode) =
        (hero.map_err(StartError::UnknownName)?, mode.map_err(StartError::UnknownName)?);
    let island = Island::generate(&rules.recipe, seed, rules.modes[mode].map_size)?;

    let (now, outcome) = (Ticks::ZERO, Outcome::Running);
    begin(world, rules, Run { seed: seed.clone(), hero, mode, now, outcome }, island);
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
