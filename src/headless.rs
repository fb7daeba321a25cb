//! A run with no window, GPU or sound: the simulation under `MinimalPlugins`.

use std::collections::BTreeMap;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use serde::Serialize;

use crate::{
    bot::{Autopilot, Bot, BotPlugin},
    content::Content,
    sim::{
        FeatCounts, HeroInput, Outcome, PerSeat, Run, RunRules, Seat, Setup, SimPlugin, Snapshot,
        SnapshotError, StartError, Tally, damage::DamageSource, growth::Build, hero::Hero,
        start_run, terrain::TerrainPlugin,
    },
    units::Ticks,
};

/// A run that ticks when it is told to, as fast as the machine allows.
pub struct Headless {
    pub(crate) app: App,
}

/// How a run stands. `simulate --json` prints this.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Whether the run has ended, and how.
    pub outcome: Outcome,
    /// The id of its climate.
    pub climate: String,
    /// Its depth.
    pub depth: u32,
    /// How many seats it has.
    pub players: usize,
    /// The run's clock.
    pub ticks: Ticks,
    /// The heroes' level.
    pub level: u32,
    /// Enemies killed, by any cause.
    pub kills: u64,
    /// The most enemies that were alive at once.
    pub peak_enemies: usize,
    /// The largest horde that was outlived, in a mode where it doubles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outlived: Option<u32>,
    /// Tiles set alight. One that grows back and burns again counts again.
    pub tiles_burned: u64,
    /// The share of all damage that burning ground and burning enemies dealt, from 0 to 1.
    pub ground_fire_share: f64,
    /// The ids of the spells, the passives and the charms that the first seat holds.
    pub build: Vec<String>,
    /// What all seats have dealt, by the id of its source: a spell, a charm, a status, or `ground`.
    pub damage: BTreeMap<String, f64>,
    /// What all seats have taken, by the id of its source: an enemy, a terrain, a charm, or `sea`.
    pub hurt_by: BTreeMap<String, f64>,
    /// How far the run has come with each feat that is counted in play, by the feat's id.
    pub feats: BTreeMap<String, u64>,
    /// Of the run's snapshot.
    pub checksum: String,
}

impl Headless {
    /// Starts a run.
    pub fn start(content: &Content, setup: &Setup) -> Result<Self, StartError> {
        let mut game = Self::empty();
        start_run(game.app.world_mut(), content, setup)?;
        Ok(game)
    }

    /// Goes on from a snapshot.
    pub(crate) fn restore(content: &Content, snapshot: &Snapshot) -> Result<Self, SnapshotError> {
        let mut game = Self::empty();
        snapshot.restore(game.app.world_mut(), content)?;
        Ok(game)
    }

    pub(crate) fn empty() -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins.set(task_pools()), TerrainPlugin, SimPlugin, BotPlugin));
        step_by_hand(&mut app, Ticks(1));
        // A frame here is one tick and nothing else, so threads would only add their overhead.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor_kind(bevy::ecs::schedule::ExecutorKind::SingleThreaded);
        }
        Self { app }
    }

    /// Plays one tick, unless the run has ended.
    pub(crate) fn tick(&mut self, inputs: PerSeat<HeroInput>) {
        let world = self.app.world_mut();
        for (&seat, mut input) in world.query::<(&Seat, &mut HeroInput)>().iter_mut(world) {
            *input = inputs[seat];
        }
        self.app.update();
    }

    /// Lets a bot play every seat until the run ends, or its clock reads `until`.
    pub fn play(&mut self, bot: Bot, until: Ticks) {
        self.app.insert_resource(Autopilot::all(bot));
        while self.run().outcome == Outcome::Running && self.run().now < until {
            self.app.update();
        }
        self.app.world_mut().remove_resource::<Autopilot>();
    }

    /// The whole state of the run.
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot::take(self.app.world())
    }

    /// How the run stands.
    pub fn report(&self) -> Report {
        let world = self.app.world();
        let run = self.run();
        let tally = world.resource::<Tally>();
        let rules = world.resource::<RunRules>();
        let first = world.try_query::<&Build>().and_then(|mut builds| builds.iter(world).next());
        let held = first.into_iter().flat_map(Build::holdings).filter_map(|(card, _)| card.owner());
        let by_id = |amounts: &mut dyn Iterator<Item = (&DamageSource, &f64)>| {
            let mut sums = BTreeMap::new();
            for (source, amount) in amounts {
                *sums.entry(source.id(rules).to_owned()).or_default() += amount;
            }
            sums
        };
        let feats = world.resource::<FeatCounts>().bests();
        Report {
            outcome: run.outcome,
            climate: rules.climates.name(run.climate).to_owned(),
            depth: run.depth,
            players: run.party.len(),
            feats: feats.map(|(name, best)| (name.to_owned(), best)).collect(),
            ticks: run.now,
            level: self.level(),
            kills: tally.kills,
            peak_enemies: tally.peak_enemies,
            outlived: run.horde_size.map(|size| size.outlived),
            tiles_burned: tally.tiles_burned,
            ground_fire_share: tally.ground_fire_share(rules),
            build: held.map(|owner| owner.path(rules).1.to_owned()).collect(),
            damage: by_id(&mut tally.damage().iter()),
            hurt_by: by_id(&mut tally.seats.values().flat_map(|seat| &seat.hurt_by)),
            checksum: self.snapshot().checksum().to_string(),
        }
    }

    /// Whether cards are on offer. Until a tick's input has a choice, the clock stands still.
    #[cfg(test)]
    pub(crate) fn is_choosing(&self) -> bool {
        let world = self.app.world();
        world.try_query::<&Build>().is_some_and(|mut all| all.iter(world).any(Build::is_choosing))
    }

    /// Of the first seat.
    pub(crate) fn level(&self) -> u32 {
        let world = self.app.world();
        let first = world.try_query::<&Hero>().and_then(|mut heroes| heroes.iter(world).next());
        first.map_or(0, |hero| hero.level)
    }

    pub(crate) fn run(&self) -> &Run {
        self.app.world().resource()
    }
}

/// Gives every core to the compute pool. By default, on two cores, it would get one thread.
pub(crate) fn task_pools() -> TaskPoolPlugin {
    let mut plugin = TaskPoolPlugin::default();
    plugin.task_pool_options.compute.min_threads = bevy::tasks::available_parallelism().min(8);
    // For a run's island, the title's and a sound device, none of which may wait for another.
    plugin.task_pool_options.io.min_threads = 3;
    plugin
}

/// Finishes building the app, so that from now on each `update` is a frame of this many ticks.
pub(crate) fn step_by_hand(app: &mut App, frame: Ticks) {
    let tick = app.world().resource::<Time<Fixed>>().timestep();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(tick * frame.0));

    app.finish();
    app.cleanup();
    // The first update only starts the clock.
    app.update();
}
