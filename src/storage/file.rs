//! One stored file, and the care that all of them get: locked while in use, replaced whole, with the
//! previous good copy beside it.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use super::{Disk, Notice};

/// Why a file's bytes cannot be used.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum LoadError {
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it has format {0}, and needs a newer release")]
    Newer(u64),
}

impl LoadError {
    pub(super) fn damaged(reason: impl ToString) -> Self {
        Self::Damaged(reason.to_string())
    }
}

type Parse<'a, T> = &'a dyn Fn(&[u8]) -> Result<T, LoadError>;

/// While this lives, no other copy of the game touches the file.
pub(super) struct StoredFile<'a, T> {
    disk: &'a dyn Disk,
    path: PathBuf,
    notices: &'a mut Vec<Notice>,
    /// What the file holds, or else its previous copy, as bytes and parsed.
    found: Option<(Vec<u8>, T)>,
    /// False if writing would destroy something that could not be read or moved away.
    may_write: bool,
    /// False if what the file holds is not fit to take the place of the previous copy.
    is_good: bool,
    _lock: Option<File>,
}

impl<'a, T> StoredFile<'a, T> {
    pub(super) fn open(
        disk: &'a dyn Disk,
        path: PathBuf,
        parse: Parse<T>,
        notices: &'a mut Vec<Notice>,
    ) -> Self {
        let mut file = Self {
            path: path.clone(),
            notices,
            found: None,
            may_write: true,
            is_good: true,
            disk,
            _lock: disk.lock(&path),
        };
        if let Err(LoadError::Damaged(_)) = file.read(&path, parse)
            && file.read(&beside(&path, "previous"), parse).is_ok()
            && let Some((bytes, _)) = &file.found
        {
            file.notices.push(Notice::new("notice-previous").with("file", path.display()));
            // By renaming first, which a full disk allows.
            if file.may_write && disk.rename(&beside(&path, "previous"), &path).is_ok() {
                _ = disk.write(&beside(&path, "previous"), bytes);
            }
        }
        file
    }

    fn read(&mut self, path: &Path, parse: Parse<T>) -> Result<(), LoadError> {
        let about = |id| Notice::new(id).with("file", path.display());
        let bytes = match self.disk.read(path) {
            Ok(bytes) => bytes,
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                return Ok(());
            }
            Err(error) => {
                self.may_write = false;
                self.notices.push(about("notice-unreadable").with("reason", error));
                return Ok(());
            }
        };
        let parsed = parse(&bytes).inspect_err(|error| match error {
            LoadError::Newer(_) => {
                self.may_write = false;
                self.notices.push(about("notice-newer"));
            }
            LoadError::Damaged(_) => self.set_aside(path, "damaged", "notice-damaged"),
        })?;
        self.found = Some((bytes, parsed));
        Ok(())
    }

    pub(super) fn found(&self) -> Option<&T> {
        self.found.as_ref().map(|(_, parsed)| parsed)
    }

    pub(super) fn into_found(self) -> Option<T> {
        self.found.map(|(_, parsed)| parsed)
    }

    /// Moves the file to a name that nothing has, and tells the player.
    fn set_aside(&mut self, path: &Path, label: &str, message: &'static str) {
        let mut names =
            (1..u32::MAX).map(|number| beside(&self.path, &format!("{label}-{number}")));
        let Some(kept) = names.find(|name| self.disk.size(name).is_none()) else { return };
        let notice = match self.disk.rename(path, &kept) {
            Ok(()) => Notice::new(message).with("kept", kept.display()),
            Err(error) => {
                self.may_write = false;
                Notice::new("notice-unreadable").with("reason", error)
            }
        };
        self.notices.push(notice.with("file", path.display()));
    }

    /// Keeps what is there for good, and makes way for something new.
    pub(super) fn keep_for_good(&mut self) {
        self.set_aside(&self.path.clone(), "kept", "notice-kept");
        self.forget();
    }

    /// What the file holds will not become the previous copy.
    pub(super) fn distrust(&mut self) {
        self.is_good = false;
    }

    /// Keeps the previous copy for good.
    pub(super) fn keep_previous(&mut self, message: &'static str) {
        self.set_aside(&beside(&self.path, "previous"), "kept", message);
    }

    /// Keeps what is there until the next time, and makes way for something new.
    pub(super) fn keep_as_replaced(&mut self) {
        _ = self.disk.rename(&self.path, &beside(&self.path, "replaced"));
        self.forget();
    }

    fn forget(&mut self) {
        self.found = None;
        _ = self.disk.remove(&beside(&self.path, "previous"));
    }

    pub(super) fn delete(mut self) {
        self.forget();
        let deleted = self.disk.remove(&self.path);
        self.report(deleted);
    }

    pub(super) fn write(mut self, bytes: &[u8]) {
        let old = self.found.as_ref().map(|(old, _)| old.as_slice());
        if self.may_write && old != Some(bytes) {
            let previous = beside(&self.path, "previous");
            let worth_keeping = old.filter(|_| self.is_good || self.disk.size(&previous).is_none());
            let kept = worth_keeping.map_or(Ok(()), |old| self.disk.write(&previous, old));
            self.report(kept.and_then(|()| self.disk.write(&self.path, bytes)));
        }
    }

    fn report(&mut self, result: io::Result<()>) {
        if let Err(error) = result {
            self.notices.push(
                Notice::new("notice-unwritable")
                    .with("file", self.path.display())
                    .with("reason", error),
            );
        }
    }
}

/// `path` with one more extension.
pub(super) fn beside(path: &Path, extension: &str) -> PathBuf {
    path.with_added_extension(extension)
}
