//! Starting and ending a run.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Body, Generate, Outcome, Sandbox, Seat, SimEvent, Tally, deal::Deal, front::Front,
    growth::Build, rng, sandbox, snapshot, terrain::GenerationFailure,
};
use crate::{
    content::{
        Content, Id, Rules,
        rules::{Climate, Difficulty, HeroKind, Mode},
    },
    island::{Landmarks, NoIsland, Seed},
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
    /// The name of a `[climate]` record, or `None` for the packs' default.
    pub climate: Option<String>,
    /// The heroes of the second seat and those after it. Any past the last seat are left out.
    pub(crate) partners: Vec<String>,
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
            climate: None,
            partners: Vec::new(),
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

/// Present while there is a run, finished or not.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) seed: Seed,
    /// The hero of each seat that is taken: at least one.
    pub(crate) party: Vec<Id<HeroKind>>,
    pub(crate) mode: Id<Mode>,
    pub(crate) difficulty: Id<Difficulty>,
    pub(crate) climate: Id<Climate>,
    pub(crate) deal: Deal,
    pub(crate) sandbox: Option<Sandbox>,
    pub(crate) now: Ticks,
    pub(crate) outcome: Outcome,
}

impl Run {
    /// The seat must be taken.
    pub(crate) fn hero(&self, seat: Seat) -> Id<HeroKind> {
        self.party[seat.index()]
    }

    /// What would start this run again, with nothing locked.
    pub(crate) fn setup(&self, rules: &Rules) -> Setup {
        let mut heroes = self.party.iter().map(|&hero| rules.heroes.name(hero).to_owned());
        Setup {
            seed: self.seed.clone(),
            hero: heroes.next(),
            partners: heroes.collect(),
            mode: Some(rules.modes.name(self.mode).to_owned()),
            difficulty: Some(rules.difficulties.name(self.difficulty).to_owned()),
            climate: Some(rules.climates.name(self.climate).to_owned()),
            sandbox: self.sandbox.clone(),
            locked: Vec::new(),
        }
    }

    pub(crate) fn new(setup: &Setup, rules: &Rules) -> Result<Self, String> {
        let defaults = &rules.defaults;
        setup.sandbox.iter().try_for_each(|sandbox| sandbox.check(rules))?;
        let first = rules.heroes.choose(setup.hero.as_deref(), defaults.hero);
        let partners = setup.partners.iter().map(|name| rules.heroes.find(name));
        let party = [first].into_iter().chain(partners).take(Seat::all().count());
        let mode = rules.modes.choose(setup.mode.as_deref(), defaults.mode)?;
        let climate = rules.climates.choose(setup.climate.as_deref(), rules.default_climate)?;
        Ok(Self {
            seed: setup.seed.clone(),
            party: party.collect::<Result<_, _>>()?,
            mode,
            climate,
            deal: Deal::new(&setup.seed, climate, mode, rules),
            difficulty: rules
                .difficulties
                .choose(setup.difficulty.as_deref(), defaults.difficulty)?,
            sandbox: setup.sandbox.clone(),
            now: Ticks::ZERO,
            outcome: Outcome::Running,
        })
    }

    pub(crate) fn front(&self, rules: &Rules, marks: &Landmarks) -> Front {
        let front =
            Front::at(self.now, &rules.modes[self.mode], &rules.geographies[self.climate], marks);
        let surges = self.happenings(rules).filter_map(|it| it.surge(rules));
        surges.fold(front, |front, surge| front.with(surge, marks))
    }
}

/// The rules that the run started with.
#[derive(Resource, Clone, Deref)]
pub(crate) struct RunRules(pub(super) Arc<Rules>);

/// Replaces the current run, if any. After an error there is none.
pub(crate) fn start_run(
    world: &mut World,
    content: &Content,
    setup: &Setup,
) -> Result<(), StartError> {
    prepare_run(world, &content.rules, setup)?;
    world.run_schedule(Generate);
    if let Some(GenerationFailure(error)) = world.remove_resource() {
        end_run(world);
        return Err(error.into());
    }
    world.run_schedule(Begin);
    for mut build in world.query::<&mut Build>().iter_mut(world) {
        build.lock(setup.locked.iter().filter_map(|name| content.rules.spells.find(name).ok()));
    }
    if let Some(sandbox) = &setup.sandbox {
        sandbox::jump(world, sandbox);
    }
    Ok(())
}

/// All that a run has before it has land.
pub(super) fn prepare_run(
    world: &mut World,
    rules: &Arc<Rules>,
    setup: &Setup,
) -> Result<(), StartError> {
    end_run(world);
    world.insert_resource(Run::new(setup, rules).map_err(StartError::UnknownName)?);
    world.insert_resource(RunRules(rules.clone()));
    world.insert_resource(Tally::default());
    rng::insert_streams(world, &setup.seed);
    Ok(())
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
