//! Where a pack is: a folder, a zip file on the disk or in memory, or the copy built into the program.

mod archive;
mod files;
mod folder;

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock, OnceLock},
};

use include_dir::{Dir, DirEntry, include_dir};

pub(crate) use self::files::is_litter;
use self::files::{Contents, Entry};
pub(super) use self::files::{Files, MANIFEST, key};
use super::Problems;

static BUILT_IN: Dir = include_dir!("$BUILT_IN_PACK");

/// A file that was built in empty, to keep the program small. Its bytes come later.
pub(super) type Download = OnceLock<Vec<u8>>;

static DOWNLOADS: LazyLock<BTreeMap<&Path, Download>> = LazyLock::new(|| {
    let empty = Pack::built_in_files().into_iter().filter(|(_, bytes)| bytes.is_empty());
    empty.map(|(path, _)| (path, Download::new())).collect()
});

/// The game's assets, or a mod.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    path: Option<PathBuf>,
    /// With these, `path` is only a name.
    zipped: Option<Arc<[u8]>>,
}

impl Pack {
    /// The copy of the assets that is inside the program.
    pub fn built_in() -> Self {
        Self { path: None, zipped: None }
    }

    /// A folder or a zip file with a `pack.toml` in it. Nothing is read yet.
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self { path: Some(path.into()), zipped: None }
    }

    /// A zip file that is on no disk.
    pub(crate) fn zipped(name: &Path, bytes: Arc<[u8]>) -> Self {
        Self { path: Some(name.into()), zipped: Some(bytes) }
    }

    /// Gives the built-in pack the bytes of a [`Download`].
    pub(crate) fn deliver(path: &Path, bytes: Vec<u8>) {
        _ = DOWNLOADS.get(path).map(|download| download.set(bytes));
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The name of its folder or zip file.
    pub(crate) fn file_name(&self) -> String {
        let whole = self.path().map(|path| std::path::absolute(path).unwrap_or(path.to_owned()));
        whole
            .as_deref()
            .and_then(Path::file_name)
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    /// Every file of the built-in pack, with its path.
    pub(crate) fn built_in_files() -> Vec<(&'static Path, &'static [u8])> {
        let mut folders = vec![&BUILT_IN];
        let mut files = Vec::new();
        while let Some(folder) = folders.pop() {
            for entry in folder.entries() {
                match entry {
                    DirEntry::Dir(inner) => folders.push(inner),
                    DirEntry::File(file) => files.push((file.path(), file.contents())),
                }
            }
        }
        files
    }

    /// What to call one of this pack's files in a message, or with no name, the pack.
    pub(super) fn describe(&self, name: &str) -> String {
        let whole = self.path().unwrap_or(Path::new("(built in)")).join(name);
        PathBuf::from_iter(whole.components()).display().to_string()
    }

    pub(super) fn open(&self) -> Result<Files, Problems> {
        let files = self.list().and_then(|all| Files::new(self.clone(), all));
        files.map_err(|error| Problems::about(&self.describe(""), error))
    }

    fn list(&self) -> io::Result<Vec<Entry>> {
        let built_in = |(path, bytes): (&Path, &'static [u8])| Entry {
            name: path.to_string_lossy().into(),
            contents: DOWNLOADS.get(path).map_or(Contents::InMemory(bytes.into()), Contents::Late),
        };
        match (self.path(), &self.zipped) {
            (None, _) => Ok(Self::built_in_files().into_iter().map(built_in).collect()),
            (Some(path), None) if fs::metadata(path)?.is_dir() => folder::list(path),
            (Some(path), bytes) => archive::list(path, bytes.clone()),
        }
    }
}
