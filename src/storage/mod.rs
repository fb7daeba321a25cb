//! What is kept on the player's disk. `docs/formats.md` describes the files.
//!
//! Nothing here stops the game. Whatever goes wrong becomes a [`Notice`] for the player.

pub(crate) mod career;
pub(crate) mod crash;
mod disk;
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
pub(crate) mod transfer;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
pub(crate) use disk::{Disk, FileSystem, write_whole};
pub(crate) use file::LoadError;
pub(crate) use save_writer::{Job, SaveWriter};

use crate::content::Texts;

/// Where the files go.
#[derive(Clone)]
pub(crate) struct Folders {
    pub(crate) disk: Arc<dyn Disk>,
    pub(crate) config: PathBuf,
    pub(crate) data: PathBuf,
}

impl Folders {
    pub(crate) fn all_in(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or(folder.to_owned());
        Self { disk: Arc::new(FileSystem), config: folder.clone(), data: folder }
    }

    /// Gives the player a file in `folder`, named `STEM-DATE-N.EXTENSION` so that it replaces none. Returns
    /// what to tell them: `message`, or why not.
    fn hand_out(
        &self,
        folder: &str,
        [stem, extension]: [&str; 2],
        bytes: std::io::Result<Vec<u8>>,
        message: &'static str,
    ) -> Notice {
        let date = jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date();
        let mut names = (1..u32::MAX).map(|number| {
            self.data.join(folder).join(format!("{stem}-{date}-{number}.{extension}"))
        });
        let path = names.find(|name| self.disk.size(name).is_none()).unwrap_or_default();
        match bytes.and_then(|bytes| self.disk.hand_out(&path, &bytes)) {
            Ok(path) => Notice::new(message).with("file", path.display()),
            Err(error) => {
                Notice::new("notice-unwritable").with("reason", error).with("file", path.display())
            }
        }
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
