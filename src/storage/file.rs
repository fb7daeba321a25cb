//! One stored file, and the care that all of them get: locked while in use, replaced whole, with the
//! previous good copy beside it.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::Notice;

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
    pub(super) fn open(path: PathBuf, parse: Parse<T>, notices: &'a mut Vec<Notice>) -> Self {
        // If these fail the folder is read-only, and writing will say so.
        _ = path.parent().map(fs::create_dir_all);
        let lock = File::create(beside(&path, "lock")).ok().filter(|lock| lock.lock().is_ok());
        let mut file = Self {
            path: path.clone(),
            notices,
            found: None,
            may_write: true,
            is_good: true,
            _lock: lock,
        };
        if let Err(LoadError::Damaged(_)) = file.read(&path, parse)
            && file.read(&beside(&path, "previous"), parse).is_ok()
            && let Some((bytes, _)) = &file.found
        {
            file.notices.push(Notice::new("notice-previous").with("file", path.display()));
            // By renaming first, which a full disk allows.
            if file.may_write && fs::rename(beside(&path, "previous"), &path).is_ok() {
                _ = write_whole(&beside(&path, "previous"), bytes);
            }
        }
        file
    }

    fn read(&mut self, path: &Path, parse: Parse<T>) -> Result<(), LoadError> {
        let about = |id| Notice::new(id).with("file", path.display());
        let bytes = match fs::read(path) {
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
        let Some(kept) = names.find(|name| name.symlink_metadata().is_err()) else { return };
        let notice = match fs::rename(path, &kept) {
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
        _ = fs::rename(&self.path, beside(&self.path, "replaced"));
        self.forget();
    }

    fn forget(&mut self) {
        self.found = None;
        _ = fs::remove_file(beside(&self.path, "previous"));
    }

    pub(super) fn delete(mut self) {
        self.forget();
        let deleted = fs::remove_file(&self.path);
        self.report(deleted);
    }

    pub(super) fn write(mut self, bytes: &[u8]) {
        let old = self.found.as_ref().map(|(old, _)| old.as_slice());
        if self.may_write && old != Some(bytes) {
            let previous = beside(&self.path, "previous");
            let worth_keeping = old.filter(|_| self.is_good || !previous.exists());
            let kept = worth_keeping.map_or(Ok(()), |old| write_whole(&previous, old));
            self.report(kept.and_then(|()| write_whole(&self.path, bytes)));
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

/// Whenever this is cut short, `path` holds either what it held or all of `bytes`.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link.
    let path = &path.canonicalize().unwrap_or(path.to_owned());
    if path.metadata().is_ok_and(|there| !there.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    // Always the same name, so that what a killed process left is used up by the next.
    let draft = beside(path, "writing");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))?;
    // The new name is safe only once its folder is synced. Windows cannot open a folder, and need not.
    _ = path.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}
