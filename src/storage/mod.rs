//! What is kept on the player's disk. `docs/formats.md` describes the files.
//!
//! Nothing here stops the game. Whatever goes wrong becomes a [`Notice`] for the player.

pub(crate) mod career;
pub(crate) mod crash;
mod file;
pub(crate) mod finished_run;
pub(crate) mod installed;
pub(crate) mod loader;
pub(crate) mod packs;
pub(crate) mod pictures;
pub(crate) mod records;
mod save_writer;
pub(crate) mod saved_run;
pub(crate) mod score;
pub(crate) mod settings_file;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use etcetera::{AppStrategy, AppStrategyArgs};
pub(crate) use file::{LoadError, write_whole};
pub(crate) use save_writer::{Job, SaveWriter};

use crate::content::Texts;

/// Where the files go.
#[derive(Clone)]
pub(crate) struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    pub(crate) fn all_in(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or(folder.to_owned());
        Self { config: folder.clone(), data: folder }
    }

    /// The platform's usual ones. `None` for a user with no home folder.
    pub(crate) fn usual() -> Option<Self> {
        let names = AppStrategyArgs {
            top_level_domain: "games".into(),
            author: "fists-of-fire".into(),
            app_name: "fists-of-fire".into(),
        };
        let platform = etcetera::app_strategy::choose_native_strategy(names).ok()?;
        Some(Self { config: platform.config_dir(), data: platform.data_dir() })
    }

    pub(crate) fn mods(&self) -> PathBuf {
        self.data.join("mods")
    }
}

/// Something that the player is told: a message's id, and its variables.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) id: &'static str,
    variables: Vec<(&'static str, String)>,
}

impl Notice {
    pub(crate) fn new(id: &'static str) -> Self {
        Self { id, variables: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl std::fmt::Display) -> Self {
        self.variables.push((name, value.to_string()));
        self
    }

    pub(crate) fn words(&self, texts: &Texts) -> String {
        texts.with(
            self.id,
            self.variables.iter().map(|(name, value)| (*name, value.as_str().into())),
        )
    }
}

/// Those that have not been shown yet.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Notices(pub(crate) Vec<Notice>);
