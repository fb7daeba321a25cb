//! The game's rules: one input for each seat goes into a tick, and events come out.
//!
//! Nothing here knows of drawing, sound, devices or the wall clock. The same setup, rules and
//! inputs give the same [`Snapshot`], bit for bit.

mod archetype;
mod body;
pub(crate) mod damage;
pub(crate) mod deal;
pub(crate) mod director;
pub(crate) mod embers;
mod events;
mod fallen;
mod feats;
pub(crate) mod fire;
pub(crate) mod front;
mod geometry;
mod ground;
pub(crate) mod growth;
pub(crate) mod hero;
pub(crate) mod horde;
mod input;
mod outcome;
mod party;
pub(crate) mod paths;
pub(crate) mod pickups;
mod rng;
mod run;
mod sandbox;
pub(crate) mod sites;
mod snapshot;
pub(crate) mod spells;
pub(crate) mod staging;
pub(crate) mod status;
mod tally;
pub(crate) mod terrain;
#[cfg(test)]
mod tests;
mod tether;
pub(crate) mod triggers;
mod underfoot;
pub(crate) mod weather;
pub(crate) mod wind;

use bevy::{
    ecs::schedule::{ExecutorKind, LogLevel, ScheduleBuildSettings, ScheduleLabel},
    prelude::*,
};
use enum_map::{Enum, EnumMap};

pub(crate) use body::Body;
pub(crate) use events::{SimEvent, SimEventKind};
pub(crate) use feats::FeatCounts;
pub(crate) use input::{Choice, HeroInput};
pub use outcome::Outcome;
pub(crate) use party::{PerSeat, Seat};
pub(crate) use run::{Locked, Run, RunRules, end_run, start_run, start_run_on};
pub use run::{Setup, StartError};
pub(crate) use sandbox::Sandbox;
pub(crate) use snapshot::{SaveVersion, Snapshot, SnapshotError, StateCopy};
pub(crate) use tally::{SeatTally, Tally};
pub(crate) use terrain::IslandOrder;

use crate::{parallel::hand_to_pool, units::TICKS_PER_SECOND};

/// Runs once, to make the land of a new run. It may fail.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Generate;

/// Runs once, to set a new run up on that land.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Begin;

/// One step of the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// Takes the place of a tick while any seat has cards on offer. The clock stands still.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Choose;

/// The order of things, in [`Begin`] and in each [`Tick`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Terrain,
    Wind,
    Fire,
    Heroes,
    Events,
    Paths,
    Waves,
    Crowd,
    HordeMoves,
    Boosts,
    Spells,
    SpellsMarkGround,
    Statuses,
    Attacks,
    HordeMarksGround,
    Threats,
    GroundChanges,
    Occasions,
    Feats,
    Triggers,
    TriggersMarkGround,
    Tally,
    Tidying,
    Deaths,
    Embers,
    Pickups,
    Sites,
    Growth,
    Measures,
    Outcome,
}

/// Where the rest of the app meets the simulation, in `FixedUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SimSet {
    /// Write each hero's [`HeroInput`] here.
    Input,
    /// The tick itself. A run condition on this set pauses the game.
    Tick,
}

/// Ticks the current run, if there is one, at a fixed rate. A run needs the
/// [`TerrainPlugin`](terrain::TerrainPlugin) too.
pub(crate) struct SimPlugin;

impl Plugin for SimPlugin {
    fn build(&self, app: &mut App) {
        #[expect(clippy::disallowed_types, reason = "it sets the rate, and reads no clock")]
        let rate = Time::<Fixed>::from_hz(TICKS_PER_SECOND.into());
        app.insert_resource(rate)
            .add_event::<SimEvent>()
            .edit_schedule(Begin, chain_steps)
            .edit_schedule(Tick, chain_steps)
            .edit_schedule(Choose, chain_steps)
            .configure_sets(
                FixedUpdate,
                (SimSet::Input, SimSet::Tick).chain().run_if(run::is_running),
            )
            .add_systems(FixedUpdate, tick.in_set(SimSet::Tick))
            .add_plugins((weather::plugin, ground::plugin, feats::plugin))
            .add_plugins((
                wind::plugin,
                fire::plugin,
                hero::plugin,
                paths::plugin,
                director::plugin,
                horde::plugin,
                spells::plugin,
                triggers::plugin,
                damage::plugin,
                embers::plugin,
                pickups::plugin,
                sites::plugin,
                growth::plugin,
                outcome::plugin,
            ));
    }
}

fn chain_steps(schedule: &mut Schedule) {
    schedule
        // The steps form one chain, so handing them to other threads would only cost time.
        .set_executor_kind(ExecutorKind::SingleThreaded)
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
    for &[earlier, later] in EnumMap::from_fn(|step: Step| step).as_slice().array_windows() {
        schedule.configure_sets((earlier, later).chain());
    }
}

fn tick(
    world: &mut World,
    builds: &mut QueryState<&growth::Build>,
    enemies: &mut QueryState<&horde::Enemy>,
) {
    if builds.iter(world).any(growth::Build::is_choosing) {
        world.run_schedule(Choose);
    } else {
        world.resource_mut::<Run>().now.0 += 1;
        let is_large = enemies.iter(world).len() >= horde::LARGE_HORDE;
        hand_to_pool(is_large, || world.run_schedule(Tick));
    }
}
