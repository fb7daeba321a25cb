//! `run.save`: a suspended run.
//!
//! The file is a mark, a hash of all that follows, a version, and a deflated body. The first three
//! keep their places in every version, so that damage is never taken for a newer release.

use std::{
    collections::BTreeSet,
    io::{Read, Write},
};

use bevy::prelude::*;
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Folders, LoadError, Notice, file::StoredFile};
use crate::{
    content::Content,
    headless::Headless,
    save_v1,
    sim::{Run, RunRules, SaveVersion, Seat, Snapshot},
    units::Ticks,
};

pub(super) const NAME: &str = "run.save";
const MARK: &[u8] = b"Fists of Fire run\n";

/// What the records say of a run, and the simulation has no need of.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunMeta {
    /// Random. It tells two runs on one seed apart.
    pub(crate) id: u32,
    pub(crate) is_daily: bool,
    /// Every mod that was on at any time during it.
    pub(crate) mods: BTreeSet<String>,
}

/// What can be said of the run without the content that it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SaveSummary {
    #[serde(rename = "occasion")]
    pub(crate) meta: RunMeta,
    pub(crate) seed: String,
    /// Of the first seat.
    pub(crate) hero: String,
    pub(crate) ticks: Ticks,
    /// What played each seat of a party.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) seating: Vec<Seating>,
}

/// What a seat was played with. It is this machine's affair, and so no part of the snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seating {
    Keyboard,
    SecondKeys,
    Gamepad,
    Bot,
}

impl SaveSummary {
    fn from_v1(old: save_v1::Label) -> Self {
        let save_v1::Occasion { id, is_daily, mods } = old.occasion;
        Self {
            meta: RunMeta { id, is_daily, mods },
            seed: old.seed,
            hero: old.hero,
            ticks: Ticks(old.ticks),
            seating: Vec::new(),
        }
    }

    /// The world must hold a run.
    pub(crate) fn of(world: &World) -> Self {
        let run = world.resource::<Run>();
        let hero = world.resource::<RunRules>().heroes.name(run.hero(Seat::First)).to_owned();
        Self {
            meta: world.get_resource().cloned().unwrap_or_default(),
            seed: run.seed.to_string(),
            hero,
            ticks: run.now,
            seating: Vec::new(),
        }
    }
}

/// As a resource, it is what the title screen's Continue goes on with.
#[derive(Resource, Clone)]
pub(crate) struct SavedRun {
    pub(crate) summary: SaveSummary,
    pub(crate) snapshot: Snapshot,
}

impl SavedRun {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let version = self.snapshot.version as u32;
        let mut body = DeflateEncoder::new(version.to_le_bytes().to_vec(), Compression::fast());
        let summary = rmp_serde::to_vec_named(&self.summary).expect("a summary is plain data");
        let body = body
            .write_all(&summary)
            .and_then(|()| body.write_all(&self.snapshot.bytes))
            .and_then(|()| body.finish())
            .expect("memory takes any write");
        [MARK, &xxh3_64(&body).to_le_bytes(), &body].concat()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let rest = bytes
            .strip_prefix(MARK)
            .ok_or(LoadError::damaged("it does not begin as a saved run does"))?;
        let sound = rest
            .split_first_chunk()
            .filter(|(hash, rest)| u64::from_le_bytes(**hash) == xxh3_64(rest));
        let (version, body) = sound
            .and_then(|(_, rest)| rest.split_first_chunk())
            .ok_or(LoadError::damaged("it was cut short or changed"))?;
        let number = u32::from_le_bytes(*version);
        let version = SaveVersion::from_number(number).ok_or(LoadError::Newer(number.into()))?;
        let mut body = DeflateDecoder::new(body);
        let summary = match version {
            SaveVersion::V1 => rmp_serde::from_read(&mut body).map(SaveSummary::from_v1),
            SaveVersion::V2 => rmp_serde::from_read(&mut body),
        };
        let summary = summary.map_err(LoadError::damaged)?;
        let mut bytes = Vec::new();
        body.read_to_end(&mut bytes).map_err(LoadError::damaged)?;
        Ok(Self { summary, snapshot: Snapshot { version, bytes } })
    }

    pub(crate) fn load(folders: &Folders, notices: &mut Vec<Notice>) -> Option<Self> {
        open(folders, notices).into_found()
    }

    /// Another run's file is moved out of the way, and kept for good if `content` cannot open it: then
    /// the player has had no chance to go on with it.
    pub(crate) fn save(&self, folders: &Folders, content: &Content, notices: &mut Vec<Notice>) {
        let mut file = open(folders, notices);
        match file.found().filter(|other| other.summary.meta.id != self.summary.meta.id) {
            Some(other) if Headless::restore(content, &other.snapshot).is_err() => {
                file.keep_for_good()
            }
            Some(_) => file.keep_as_replaced(),
            None => {}
        }
        file.write(&self.to_bytes());
    }

    /// Deletes the file, if it is of this run.
    pub(crate) fn discard(meta: &RunMeta, folders: &Folders, notices: &mut Vec<Notice>) {
        let file = open(folders, notices);
        if file.found().is_some_and(|saved| saved.summary.meta.id == meta.id) {
            file.delete();
        }
    }
}

fn open<'a>(folders: &'a Folders, notices: &'a mut Vec<Notice>) -> StoredFile<'a, SavedRun> {
    StoredFile::open(&*folders.disk, folders.data.join(NAME), &SavedRun::from_bytes, notices)
}
