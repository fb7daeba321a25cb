//! Where a pack is, and the files in it: a folder, a zip file, or the copy built into the program.
//!
//! A mod is data from a stranger. A path is only ever looked up in the list of the pack's own files,
//! so nothing else can be read.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use include_dir::{Dir, DirEntry, include_dir};
use unicode_normalization::UnicodeNormalization;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(super) const MANIFEST: &str = "pack.toml";
const MEGABYTE: u64 = 1 << 20;
const LARGEST_FILE: u64 = 32 * MEGABYTE;
const LARGEST_UNPACKED: u64 = 256 * MEGABYTE;
const MOST_FILES: usize = 20_000;
const DEEPEST_FOLDER: usize = 16;

/// The game's assets, or a mod.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    path: Option<PathBuf>,
}

/// The files of a pack that has been opened, by their [`key`].
#[derive(Clone)]
pub(super) struct Files {
    pack: Pack,
    entries: BTreeMap<String, Entry>,
}

#[derive(Clone)]
struct Entry {
    /// As it is spelled in the pack.
    name: String,
    contents: Contents,
}

#[derive(Clone)]
enum Contents {
    OnDisk(PathBuf),
    InMemory(Cow<'static, [u8]>),
}

impl Pack {
    /// The copy of the assets that is inside the program.
    pub fn built_in() -> Self {
        Self { path: None }
    }

    /// A folder or a zip file with a `pack.toml` in it. Nothing is read yet.
    pub fn folder(path: impl Into<PathBuf>) -> Self {
        Self { path: Some(path.into()) }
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

    /// What to call one of this pack's files in a message.
    pub(super) fn describe(&self, name: &str) -> String {
        self.path().unwrap_or(Path::new("(built in)")).join(name).display().to_string()
    }

    pub(super) fn open(&self) -> io::Result<Files> {
        let all = match self.path() {
            None => {
                let files = Self::built_in_files().into_iter();
                files
                    .map(|(path, bytes)| Entry {
                        name: path.to_string_lossy().into(),
                        contents: Contents::InMemory(bytes.into()),
                    })
                    .collect()
            }
            Some(path) if fs::metadata(path)?.is_dir() => list_folder(path)?,
            Some(path) => unpack_zip(path)?,
        };
        // Zipping a mod's folder, or unzipping it, often leaves one more folder around it.
        let keys = all.iter().map(|entry| key(&entry.name));
        let wrappers: Vec<String> = keys
            .filter_map(|key| key.strip_suffix(MANIFEST).map(str::to_owned))
            .filter(|folder| folder.is_empty() || folder.find('/') == Some(folder.len() - 1))
            .collect();
        let wrapper = match wrappers.as_slice() {
            [only] => only,
            _ if wrappers.contains(&String::new()) => "",
            [] => return Err(io::Error::other(format!("there is no {MANIFEST} in it"))),
            _ => return Err(io::Error::other("it holds several packs; give each by itself")),
        };
        let mut entries = BTreeMap::<String, Entry>::new();
        for entry in all {
            let name = entry.name.clone();
            let whole = key(&entry.name);
            if let Some(key) = whole.strip_prefix(wrapper)
                && let Some(twin) = entries.insert(key.to_owned(), entry)
            {
                return Err(io::Error::other(format!(
                    "`{}` and `{name}` are one file on Windows and macOS; rename one",
                    twin.name
                )));
            }
        }
        Ok(Files { pack: self.clone(), entries })
    }
}

/// A path as it is compared: whatever its slashes, its letter case and the way its accents are stored.
pub(super) fn key(path: &str) -> String {
    let parts: Vec<&str> =
        path.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    parts.join("/").nfc().collect::<String>().to_lowercase()
}

/// What editors and file managers leave behind.
pub(crate) fn is_litter(name: &str) -> bool {
    (name.starts_with(['.', '#']) && name != ".")
        || name.starts_with("~$")
        || name.ends_with('~')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

fn too_many_files() -> io::Error {
    io::Error::other(format!("it has more than {MOST_FILES} files"))
}

fn list_folder(folder: &Path) -> io::Result<Vec<Entry>> {
    let walk = walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut entries = Vec::new();
    for (count, found) in
        walk.filter_entry(|found| !is_litter(&found.file_name().to_string_lossy())).enumerate()
    {
        let found = found?;
        if count == MOST_FILES {
            return Err(too_many_files());
        }
        if found.depth() > DEEPEST_FOLDER {
            return Err(io::Error::other(format!(
                "its folders are more than {DEEPEST_FOLDER} deep"
            )));
        }
        let name = found
            .path()
            .strip_prefix(folder)
            .unwrap_or(found.path())
            .to_string_lossy()
            .into_owned();
        if found.path_is_symlink() && found.path().is_dir() {
            return Err(io::Error::other(format!(
                "`{name}` is a link to a folder; a pack may only use files inside its own folder"
            )));
        }
        if !found.file_type().is_dir() {
            entries.push(Entry { name, contents: Contents::OnDisk(found.into_path()) });
        }
    }
    Ok(entries)
}

fn unpack_zip(path: &Path) -> io::Result<Vec<Entry>> {
    let damaged =
        |error| io::Error::other(format!("neither a folder nor a sound zip file: {error}"));
    let mut archive =
        zip::ZipArchive::new(io::BufReader::new(open_plain_file(path)?)).map_err(damaged)?;
    if archive.len() > MOST_FILES {
        return Err(too_many_files());
    }
    let mut entries = Vec::new();
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let Some(name) =
            archive.name_for_index(index).transpose().map_err(damaged)?.map(Cow::into_owned)
        else {
            continue;
        };
        if name.ends_with(['/', '\\']) || name.split(['/', '\\']).any(is_litter) {
            continue;
        }
        // The sizes that a zip file states may be lies, so the bytes are counted as they come.
        let bytes = read_limited(archive.by_index(index).map_err(damaged)?)
            .map_err(|error| io::Error::other(format!("{name}: {error}")))?;
        unpacked += bytes.len() as u64;
        if unpacked > LARGEST_UNPACKED {
            return Err(io::Error::other(format!(
                "it unpacks to more than {} MB",
                LARGEST_UNPACKED / MEGABYTE
            )));
        }
        entries.push(Entry { name, contents: Contents::InMemory(bytes.into()) });
    }
    Ok(entries)
}

/// Opening a pipe would wait for ever.
fn open_plain_file(path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("this is not a plain file"))
    }
}

fn read_limited(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(io::Error::other(format!(
            "the file is larger than {} MB",
            LARGEST_FILE / MEGABYTE
        )));
    }
    Ok(bytes)
}

impl Files {
    /// A mod that has one data file, and is nowhere on the disk.
    pub(super) fn of_data(data: &str) -> Self {
        let files = [(MANIFEST, "name = ''\nformat = 2"), ("data/given.toml", data)];
        let entry = |(name, text): (&str, &str)| {
            (
                name.to_owned(),
                Entry {
                    name: name.into(),
                    contents: Contents::InMemory(text.as_bytes().to_vec().into()),
                },
            )
        };
        Self { pack: Pack::built_in(), entries: files.map(entry).into() }
    }

    pub(super) fn describe(&self, key: &str) -> String {
        self.pack.describe(self.entries.get(key).map_or(key, |entry| &entry.name))
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    pub(super) fn read(&self, key: &str) -> io::Result<Cow<'_, [u8]>> {
        match (self.entries.get(key).map(|entry| &entry.contents), self.pack.path()) {
            (Some(Contents::InMemory(bytes)), _) => Ok(Cow::Borrowed(bytes)),
            (Some(Contents::OnDisk(path)), Some(folder))
                if path.canonicalize()?.starts_with(folder.canonicalize()?) =>
            {
                read_limited(open_plain_file(path)?).map(Cow::Owned)
            }
            (Some(_), _) => Err(io::Error::other(
                "this is a link; a pack may only use files inside its own folder",
            )),
            (None, _) => Err(io::Error::other("there is no such file")),
        }
    }
}
