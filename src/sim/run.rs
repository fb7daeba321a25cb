//! Starting and ending a run.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Body, Generate, Outcome, Sandbox, Seat, SimEvent, Tally,
    deal::Deal,
    director::HordeSize,
    front::Front,
    growth::{Build, Card},
    rng, sandbox, snapshot,
    terrain::{GenerationFailure, Grown},
};
use crate::{
    content::{
        Content, Id, Rules,
        rules::{Climate, Depth, Difficulty, Event, HeroKind, Mode},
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
    /// The name of a `[climate]` record, or `None` for the packs' default.
    pub climate: Option<String>,
    /// The rule of each `[depth]` record holds from its `number` on. At 0 none does.
    pub depth: u32,
    /// The names of `[depth]` records that hold besides.
    pub(crate) rules_of_the_day: Vec<String>,
    /// The names of the `[hero]` records of the second to the fourth seat. Any more are left out.
    pub partners: Vec<String>,
    pub(crate) sandbox: Option<Sandbox>,
    pub(crate) locked: Locked,
}

/// The names of what is not to be offered.
#[derive(Clone, Debug, Default)]
pub(crate) struct Locked {
    pub(crate) spells: Vec<String>,
    pub(crate) charms: Vec<String>,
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
            depth: 0,
            rules_of_the_day: Vec::new(),
            partners: Vec::new(),
            sandbox: None,
            locked: default(),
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
    pub(crate) depth: u32,
    /// Those of its depth, and then those of the day.
    pub(crate) depth_rules: Vec<Id<Depth>>,
    /// The mode that it was won in, if it has gone on since.
    pub(crate) won_in: Option<Id<Mode>>,
    pub(crate) deal: Deal,
    /// When the goal of each event was last claimed.
    pub(crate) quelled: BTreeMap<Id<Event>, Ticks>,
    /// From the first tick, if its horde doubles.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) horde_size: Option<HordeSize>,
    pub(crate) sandbox: Option<Sandbox>,
    pub(crate) now: Ticks,
    pub(crate) outcome: Outcome,
}

impl Run {
    /// The seat must be taken.
    pub(crate) fn hero(&self, seat: Seat) -> Id<HeroKind> {
        self.party[seat.index()]
    }

    pub(crate) fn is_party(&self) -> bool {
        self.party.len() > 1
    }

    /// 1, and this much more for each seat after the first.
    #[inline]
    pub(super) fn for_party(&self, each: f32) -> f32 {
        1.0 + each * (self.party.len() - 1) as f32
    }

    /// The embers that all seats together must gather, to pass from `level` to the next.
    pub(crate) fn level_cost(&self, level: u32, rules: &Rules) -> u32 {
        let factor = self.for_party(rules.party.level_cost);
        (f64::from(rules.growth.cost_of(level)) * f64::from(factor)) as u32
    }

    /// What would start this run again, with nothing locked.
    pub(crate) fn setup(&self, rules: &Rules) -> Setup {
        let mut heroes = self.party.iter().map(|&hero| rules.heroes.name(hero).to_owned());
        let of_day = self.rules_of_the_day(rules).map(|id| rules.depths.name(id).to_owned());
        Setup {
            seed: self.seed.clone(),
            depth: self.depth,
            rules_of_the_day: of_day.collect(),
            hero: heroes.next(),
            partners: heroes.collect(),
            mode: Some(rules.modes.name(self.won_in.unwrap_or(self.mode)).to_owned()),
            difficulty: Some(rules.difficulties.name(self.difficulty).to_owned()),
            climate: Some(rules.climates.name(self.climate).to_owned()),
            sandbox: self.sandbox.clone(),
            locked: default(),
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
        if setup.depth > rules.deepest() {
            let (depth, deepest) = (setup.depth, rules.deepest());
            return Err(format!("there is no depth {depth}; the deepest is {deepest}"));
        }
        let mut depth_rules = rules.down_to(setup.depth);
        for name in &setup.rules_of_the_day {
            depth_rules
                .extend(Some(rules.depths.find(name)?).filter(|it| !depth_rules.contains(it)));
        }
        Ok(Self {
            depth: setup.depth,
            depth_rules,
            won_in: None,
            horde_size: None,
            quelled: BTreeMap::new(),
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

    /// The records of its `depth_rules`.
    pub(crate) fn depths<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = &'a Depth> {
        self.depth_rules.iter().map(|&id| &rules.depths[id])
    }

    pub(crate) fn rules_of_the_day(&self, rules: &Rules) -> impl Iterator<Item = Id<Depth>> {
        let of_depth = rules.down_to(self.depth);
        self.depth_rules.iter().copied().filter(move |it| !of_depth.contains(it))
    }

    /// The share of its health that each of a pair of bosses has, if they come in pairs.
    pub(super) fn twins(&self, rules: &Rules) -> Option<f32> {
        self.depths(rules).map(|it| it.twins).find(|&share| share > 0.0)
    }

    /// How many are in an offer.
    pub(super) fn cards(&self, rules: &Rules) -> usize {
        rules.growth.cards.saturating_sub(self.depths(rules).map(|it| it.fewer_cards).sum()).max(1)
    }

    /// Lets a run that has been won go on in the endless mode, on the same island.
    pub(crate) fn go_on(&mut self, rules: &Rules) {
        if let Some(endless) = rules.endless_mode().filter(|_| self.outcome == Outcome::Won) {
            self.won_in = Some(std::mem::replace(&mut self.mode, endless));
            self.outcome = Outcome::Running;
        }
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
    start_run_on(world, content, setup, None)
}

/// The same, with what came of the setup's [`IslandOrder`](super::IslandOrder), if that has been generated.
pub(crate) fn start_run_on(
    world: &mut World,
    content: &Content,
    setup: &Setup,
    island: Option<Result<Island, NoIsland>>,
) -> Result<(), StartError> {
    prepare_run(world, &content.rules, setup)?;
    world.insert_resource(Grown(island));
    world.run_schedule(Generate);
    if let Some(GenerationFailure(error)) = world.remove_resource() {
        end_run(world);
        return Err(error.into());
    }
    world.run_schedule(Begin);
    for mut build in world.query::<&mut Build>().iter_mut(world) {
        let Locked { spells, charms } = &setup.locked;
        let spells = spells.iter().filter_map(|name| content.rules.spells.get(name));
        let charms = charms.iter().filter_map(|name| content.rules.charms.get(name));
        build.lock(spells.map(Card::Spell).chain(charms.map(Card::Charm)));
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
