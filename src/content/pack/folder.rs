//! A pack that is a folder.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use super::files::{Contents, Entry, MOST_FILES, is_litter};

/// Files and folders. It only ends the search of something that is no pack, such as a whole disk.
const LONGEST_WALK: usize = 5 * MOST_FILES;

pub(super) fn list(folder: &Path) -> io::Result<Vec<Entry>> {
    let walk = walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let walk = walk.filter_entry(|found| !is_litter(&found.file_name().to_string_lossy()));
    let mut entries = Vec::new();
    for (count, found) in walk.enumerate() {
        let found = found?;
        let name = found.path().strip_prefix(folder).unwrap_or(found.path());
        let name = name.to_string_lossy().into_owned();
        if count == LONGEST_WALK {
            return Err(io::Error::other(format!("it has more than {MOST_FILES} folders")));
        }
        if found.path_is_symlink() && found.path().is_dir() {
            return Err(io::Error::other(format!(
                "`{name}` is a link to a folder; a pack may only use files inside its own folder"
            )));
        }
        if !found.file_type().is_dir() {
            entries.push(Entry { name, contents: Contents::OnDisk(found.into_path()) });
        }
        if entries.len() > MOST_FILES {
            break;
        }
    }
    Ok(entries)
}

pub(super) fn open_within(folder: &Path, path: &Path) -> io::Result<File> {
    if !path.canonicalize()?.starts_with(folder.canonicalize()?) {
        return Err(io::Error::other(
            "this is a link; a pack may only use files inside its own folder",
        ));
    }
    open_plain_file(path)
}

/// Opening a pipe would wait for ever.
pub(super) fn open_plain_file(path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("this is not a plain file"))
    }
}
