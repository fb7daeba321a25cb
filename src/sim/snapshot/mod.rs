//! All that a tick reads, as bytes, and a checksum of them.
//!
//! The bytes are MessagePack with named fields, and content is named by its string ids.

mod from_v1;
mod state;

use std::fmt;

use bevy::prelude::*;

use self::state::State;
pub(super) use self::state::remove_resources;
use super::{
    RunRules, end_run,
    terrain::{Land, SavedLand},
};
use crate::content::{Content, Rules};

/// A run, between two ticks.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub(crate) version: SaveVersion,
    pub(crate) bytes: Vec<u8>,
}

/// How a snapshot is laid out. Its number is the version of a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveVersion {
    /// The types of [`save_v1`](crate::save_v1).
    V1 = 1,
    /// The simulation's own types.
    V2 = 2,
}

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

impl SaveVersion {
    pub(crate) const CURRENT: Self = Self::V2;

    pub(crate) fn from_number(number: u32) -> Option<Self> {
        [Self::V1, Self::V2].into_iter().find(|&version| version as u32 == number)
    }
}

impl StateCopy {
    /// The world must hold a run.
    pub(crate) fn of(world: &World) -> Self {
        Self { state: State::copy(world), rules: world.resource::<RunRules>().clone() }
    }

    pub(crate) fn encode(&self) -> Snapshot {
        let bytes = self.rules.catalogue.in_scope(|| rmp_serde::to_vec_named(&self.state));
        Snapshot {
            version: SaveVersion::CURRENT,
            bytes: bytes.expect("every id in a run is in the catalogue of its rules"),
        }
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
        let state = self.decode(&content.rules).map_err(SnapshotError)?;
        end_run(world);
        world.insert_resource(RunRules(content.rules.clone()));
        state.insert(world, &content.rules);
        Ok(())
    }

    fn decode(&self, rules: &Rules) -> Result<State<SavedLand>, String> {
        let unreadable = |error: rmp_serde::decode::Error| error.to_string();
        match self.version {
            SaveVersion::V1 => {
                from_v1::migrate(rmp_serde::from_slice(&self.bytes).map_err(unreadable)?, rules)
            }
            SaveVersion::V2 => {
                rules.catalogue.in_scope(|| rmp_serde::from_slice(&self.bytes)).map_err(unreadable)
            }
        }
    }

    /// A hash of the whole state.
    pub(crate) fn checksum(&self) -> Checksum {
        Checksum(xxhash_rust::xxh3::xxh3_64(&self.bytes))
    }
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
