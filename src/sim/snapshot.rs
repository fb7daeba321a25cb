//! All that a tick reads, as bytes, and a checksum of them.
//!
//! The bytes are MessagePack with named fields, and content is named by its string ids.

use std::fmt;

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Body, Dice, Run, RunRules, Tally,
    director::Springs,
    embers::Ember,
    end_run,
    fire::{Fire, SavedFire},
    growth::Build,
    hero::Hero,
    horde::{Enemy, Threat},
    paths::Paths,
    pickups::{Dropped, Drops},
    sites::Sites,
    spells::Shot,
    terrain::{Land, SavedLand},
    wind::Wind,
};
use crate::content::Content;

/// A run, frozen between two ticks.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Snapshot(pub(crate) Vec<u8>);

/// A plain copy of a run. It is quick to take, and another thread can turn it into a [`Snapshot`].
pub(crate) struct StateCopy {
    state: State<Land>,
    rules: RunRules,
}

/// Equal for equal snapshots. It prints as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Checksum(u64);

/// The snapshot does not fit the content that it was to be restored with.
#[derive(Debug, thiserror::Error)]
#[error("this run cannot go on with these packs: {0}")]
pub(crate) struct SnapshotError(String);

/// Each list is in the order of its archetype's rows, which is state.
#[derive(Serialize, Deserialize)]
struct State<L> {
    run: Run,
    dice: Dice,
    tally: Tally,
    land: L,
    fire: SavedFire,
    wind: Wind,
    paths: Paths,
    springs: Springs,
    sites: Sites,
    drops: Drops,
    heroes: Vec<(Hero, Build, Body)>,
    enemies: Vec<(Enemy, Body)>,
    shots: Vec<(Shot, Body)>,
    embers: Vec<(Ember, Body)>,
    threats: Vec<(Threat, Body)>,
    pickups: Vec<(Dropped, Body)>,
}

impl StateCopy {
    /// The world must hold a run.
    pub(crate) fn of(world: &World) -> Self {
        let state = State {
            run: copy(world),
            dice: copy(world),
            tally: copy(world),
            land: copy(world),
            fire: SavedFire::of(world.resource()),
            wind: copy(world),
            paths: copy(world),
            springs: copy(world),
            sites: copy(world),
            drops: copy(world),
            heroes: rows::<(&Hero, &Build, &Body), _>(world, |(hero, book, body)| {
                (hero.clone(), book.clone(), *body)
            }),
            enemies: bodies(world),
            shots: bodies(world),
            embers: bodies(world),
            threats: bodies(world),
            pickups: bodies(world),
        };
        Self { state, rules: copy(world) }
    }

    pub(crate) fn encode(&self) -> Snapshot {
        let bytes = self.rules.catalogue.in_scope(|| rmp_serde::to_vec_named(&self.state));
        Snapshot(bytes.expect("every id in a run is in the catalogue of its rules"))
    }
}

impl Snapshot {
    /// The world must hold a run.
    pub(crate) fn take(world: &World) -> Self {
        StateCopy::of(world).encode()
    }

    /// Replaces the current run, if any. On an error the world is left as it was.
    pub(crate) fn restore(
        &self,
        world: &mut World,
        content: &Content,
    ) -> Result<(), SnapshotError> {
        let rules = &content.rules;
        let state = rules.catalogue.in_scope(|| rmp_serde::from_slice::<State<SavedLand>>(&self.0));
        // No `..`: a field that is added must be restored too.
        let State {
            run,
            dice,
            tally,
            land,
            fire,
            wind,
            paths,
            springs,
            sites,
            drops,
            heroes,
            enemies,
            shots,
            embers,
            threats,
            pickups,
        } = state.map_err(|error| SnapshotError(error.to_string()))?;

        end_run(world);
        let land = land.restore(rules);
        world.insert_resource(RunRules(rules.clone()));
        world.insert_resource(run);
        world.insert_resource(dice);
        world.insert_resource(tally);
        world.insert_resource(fire.restore(&land));
        world.insert_resource(land);
        world.insert_resource(wind);
        world.insert_resource(paths);
        world.insert_resource(springs);
        world.insert_resource(sites);
        world.insert_resource(drops);
        world.spawn_batch(heroes);
        world.spawn_batch(enemies);
        world.spawn_batch(shots);
        world.spawn_batch(embers);
        world.spawn_batch(threats);
        world.spawn_batch(pickups);
        Ok(())
    }

    /// A hash of the whole state.
    pub(crate) fn checksum(&self) -> Checksum {
        Checksum(xxhash_rust::xxh3::xxh3_64(&self.0))
    }
}

pub(super) fn remove_resources(world: &mut World) {
    world.remove_resource::<RunRules>();
    world.remove_resource::<Run>();
    world.remove_resource::<Dice>();
    world.remove_resource::<Tally>();
    world.remove_resource::<Fire>();
    world.remove_resource::<Land>();
    world.remove_resource::<Wind>();
    world.remove_resource::<Paths>();
    world.remove_resource::<Springs>();
    world.remove_resource::<Sites>();
    world.remove_resource::<Drops>();
}

fn copy<R: Resource + Clone>(world: &World) -> R {
    world.resource::<R>().clone()
}

fn bodies<C: Component + Clone>(world: &World) -> Vec<(C, Body)> {
    rows::<(&C, &Body), _>(world, |(thing, body)| (thing.clone(), *body))
}

fn rows<Q: QueryData<ReadOnly = Q>, T>(world: &World, own: impl Fn(Q::Item<'_>) -> T) -> Vec<T> {
    world.try_query::<Q>().map_or_else(Vec::new, |mut query| query.iter(world).map(own).collect())
}

impl fmt::Display for Checksum {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl SnapshotError {
    pub(crate) fn cause(&self) -> &str {
        &self.0
    }
}
