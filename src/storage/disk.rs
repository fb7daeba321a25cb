//! Where files are kept: the system's file system, or what a browser has in its place.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::file::beside;
use crate::content::Pack;

pub(crate) trait Disk: Send + Sync {
    /// In bytes. `None` if nothing has this name.
    fn size(&self, path: &Path) -> Option<u64>;
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    /// Whenever this is cut short, `path` holds either what it held or all of `bytes`.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Gives the player a file of their own, and returns the name to find it by.
    fn hand_out(&self, path: &Path, bytes: &[u8]) -> io::Result<PathBuf>;
    fn copy(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// While the result lives, another copy of the game waits at this call.
    fn lock(&self, path: &Path) -> Option<File>;
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    fn pack(&self, path: &Path) -> Pack;
}

pub(crate) struct FileSystem;

impl Disk for FileSystem {
    fn size(&self, path: &Path) -> Option<u64> {
        path.metadata().or_else(|_| path.symlink_metadata()).ok().map(|file| file.len())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write_whole(path, bytes)
    }

    fn hand_out(&self, path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        make_folder_for(path)?;
        write_whole(path, bytes).map(|()| path.into())
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        make_folder_for(to)?;
        fs::copy(from, to).map(drop)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path) -> Option<File> {
        // If these fail the folder is read-only, and writing will say so.
        _ = make_folder_for(path);
        File::create(beside(path, "lock")).ok().filter(|lock| lock.lock().is_ok())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn pack(&self, path: &Path) -> Pack {
        Pack::folder(path)
    }
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// [`Disk::write`], on the file system.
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
