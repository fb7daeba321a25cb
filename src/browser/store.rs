//! The browser's storage, as a [`Disk`]. What the browser will not keep stays in memory until the tab closes.

use std::{
    collections::BTreeMap,
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::tab::Tab;
use crate::{
    content::{Pack, is_litter},
    storage::{Disk, Folders},
};

const MODS: &str = "mods";
const DROPPED: &str = "dropped";

/// `None` is a file that has been removed.
type Contents = Option<Arc<[u8]>>;

pub(super) struct Store {
    tab: Arc<dyn Tab>,
    /// It hides the browser's file of the same name.
    memory: Mutex<BTreeMap<PathBuf, Contents>>,
    has_failed: AtomicBool,
}

enum Place<'a> {
    /// It is read anew each time, so that what another tab has written is seen.
    Item(&'a str),
    Mod(&'a str),
    Memory,
}

impl<'a> Place<'a> {
    fn of(path: &'a Path) -> Self {
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        match path.parent().and_then(Path::to_str) {
            // An item is never half written, and the room is for the run that is played.
            Some("") if !name.ends_with(".previous") && !name.ends_with(".replaced") => {
                Self::Item(name)
            }
            Some(MODS) if !is_litter(name) => Self::Mod(name),
            _ => Self::Memory,
        }
    }
}

impl Store {
    pub(super) fn of(tab: Arc<dyn Tab>) -> Self {
        let mods = tab
            .take_kept_mods()
            .into_iter()
            .map(|(name, bytes)| (Path::new(MODS).join(name), Some(bytes.into())));
        Self { memory: Mutex::new(mods.collect()), tab, has_failed: false.into() }
    }

    pub(super) fn folders(self: &Arc<Self>) -> Folders {
        Folders { disk: self.clone(), config: PathBuf::new(), data: PathBuf::new() }
    }

    /// Lets the browser's file be seen again, if a newer one found no room.
    pub(super) fn forget_unstored(&self, name: &str) {
        self.memory().remove(Path::new(name));
    }

    pub(super) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    /// Holds a file that the player has brought, and returns its path.
    pub(super) fn receive(&self, name: &str, bytes: Vec<u8>) -> PathBuf {
        let path = Path::new(DROPPED).join(name);
        self.put(&path, Some(bytes.into()));
        path
    }

    pub(super) fn forget_received(&self) {
        self.memory().retain(|path, _| !path.starts_with(DROPPED));
    }

    fn memory(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Contents>> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, path: &Path) -> io::Result<Arc<[u8]>> {
        let found = match (self.memory().get(path), Place::of(path)) {
            (Some(contents), _) => contents.clone(),
            (None, Place::Item(name)) => self.tab.item(name).map(Arc::from),
            (None, _) => None,
        };
        Ok(found.ok_or(io::ErrorKind::NotFound)?)
    }

    fn put(&self, path: &Path, contents: Contents) {
        match Place::of(path) {
            Place::Item(name) if self.tab.set_item(name, contents.as_deref()) => {
                self.memory().remove(path);
                return;
            }
            Place::Item(_) => self.has_failed.store(true, Relaxed),
            Place::Mod(name) => self.tab.keep_mod(name, contents.as_deref()),
            Place::Memory => {}
        }
        self.memory().insert(path.into(), contents);
    }
}

impl Disk for Store {
    fn size(&self, path: &Path) -> Option<u64> {
        self.get(path).ok().map(|bytes| bytes.len() as u64)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.get(path).map(|bytes| bytes.to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.put(path, Some(bytes.into()));
        Ok(())
    }

    fn hand_out(&self, path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        let name = path.file_name().unwrap_or_default();
        self.tab.download(&name.to_string_lossy(), bytes);
        // So that the next one gets another name.
        self.write(path, &[]).map(|()| name.into())
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.get(from).map(|bytes| self.put(to, Some(bytes)))
    }

    /// The old name goes first, to make room.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.get(from)?;
        self.put(from, None);
        self.put(to, Some(bytes));
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.put(path, None);
        Ok(())
    }

    /// A tab reads and writes a file within one turn of its thread.
    fn lock(&self, _: &Path) -> Option<File> {
        None
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let memory = self.memory();
        let within =
            memory.iter().filter(|(path, it)| it.is_some() && path.parent() == Some(folder));
        within.map(|(path, _)| path.clone()).collect()
    }

    fn pack(&self, path: &Path) -> Pack {
        Pack::zipped(path, self.get(path).unwrap_or_default())
    }
}
