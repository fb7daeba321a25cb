//! The game's rules: one input a tick goes in, and events come out.
//!
//! Nothing here knows of drawing, sound, devices or the wall clock. The same setup, rules and
//! inputs give the same [`Snapshot`], bit for bit.

mod body;
pub(crate) mod director;
pub(crate) mod embers;
mod events;
pub(crate) mod fire;
mod geometry;
pub(crate) mod growth;
pub(crate) mod hero;
pub(crate) mod horde;
mod input;
pub(crate) mod paths;
pub(crate) mod pickups;
mod run;
mod sandbox;
pub(crate) mod sites;
mod snapshot;
pub(crate) mod spells;
pub(crate) mod staging;
mod tally;
pub(crate) mod terrain;
#[cfg(test)]
mod tests;
pub(crate) mod tide;
pub(crate) mod wind;

use bevy::{
    ecs::schedule::{ExecutorKind, LogLevel, ScheduleBuildSettings, ScheduleLabel},
    prelude::*,
};

pub(crate) use body::Body;
pub(crate) use events::{SimEvent, SimEventKind};
pub(crate) use input::{Choice, HeroInput};
pub(crate) use run::{Dice, Run, RunRules, end_run, start_run};
pub use run::{Outcome, Setup, StartError};
pub(crate) use sandbox::Sandbox;

pub(crate) use snapshot::{Snapshot, SnapshotError, StateCopy};
pub(crate) use tally::{Cause, Tally};

use crate::units::TICKS_PER_SECOND;

/// Runs once, to set a new run up.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Begin;

/// One step of the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// Takes the place of a tick while cards are on offer. The clock stands still.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Choose;

/// The order of things, in [`Begin`] and in each [`Tick`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Terrain,
    Wind,
    Fire,
    Hero,
    Paths,
    Waves,
    HordeMoves,
    Spells,
    HordeBurns,
    HordeStrikes,
    HordeDies,
    Embers,
    Pickups,
    Sites,
    Growth,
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

/// Ticks the current run, if there is one, at a fixed rate.
pub(crate) struct SimPlugin;

impl Plugin for SimPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
            .add_event::<SimEvent>()
            .add_schedule(ordered_schedule(Begin))
            .add_schedule(ordered_schedule(Tick))
            .add_schedule(ordered_schedule(Choose))
            .configure_sets(
                FixedUpdate,
                (SimSet::Input, SimSet::Tick).chain().run_if(run::is_running),
            )
            .add_systems(FixedUpdate, tick.in_set(SimSet::Tick))
            .add_plugins((
                terrain::TerrainPlugin,
                wind::plugin,
                fire::plugin,
                hero::plugin,
                paths::plugin,
                director::plugin,
                horde::plugin,
                spells::plugin,
                embers::plugin,
                pickups::plugin,
                sites::plugin,
                growth::plugin,
            ));
    }
}

fn ordered_schedule(label: impl ScheduleLabel) -> Schedule {
    use Step::*;
    let mut schedule = Schedule::new(label);
    schedule
        // The steps form one chain, so handing them to other threads would only cost time.
        .set_executor_kind(ExecutorKind::SingleThreaded)
        .set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        })
        .configure_sets(
            (
                Terrain,
                Wind,
                Fire,
                Hero,
                Paths,
                Waves,
                HordeMoves,
                Spells,
                HordeBurns,
                HordeStrikes,
                HordeDies,
                Embers,
                Pickups,
                Sites,
                Growth,
                Outcome,
            )
                .chain(),
        );
    schedule
}

fn tick(world: &mut World, builds: &mut QueryState<&growth::Build>) {
    if builds.iter(world).any(growth::Build::is_choosing) {
        world.run_schedule(Choose);
    } else {
        world.resource_mut::<Run>().now.0 += 1;
        world.run_schedule(Tick);
    }
}
