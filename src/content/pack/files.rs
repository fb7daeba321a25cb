//! The files of a pack that has been opened. A folder and a zip file meet the same limits here.
//!
//! A mod is data from a stranger. A path is only ever looked up in the list of the pack's own files,
//! so nothing else can be read.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fs,
    io::{self, Read},
    path::PathBuf,
};

use unicode_normalization::UnicodeNormalization;

use super::{Download, Pack, archive::ZippedFile, folder};

pub(in crate::content) const MANIFEST: &str = "pack.toml";
/// In bytes. Only a file that is used is held to it.
const LARGEST_FILE: u64 = 32 << 20;
pub(super) const MOST_FILES: usize = 20_000;

#[derive(Clone)]
pub(in crate::content) struct Files {
    pub(in crate::content) pack: Pack,
    /// By their [`key`].
    entries: BTreeMap<String, Entry>,
    /// The names of those that are not in the folder of the manifest.
    pub(in crate::content) outside: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Entry {
    /// As it is spelled in the pack.
    pub(super) name: String,
    pub(super) contents: Contents,
}

#[derive(Clone)]
pub(super) enum Contents {
    OnDisk(PathBuf),
    Zipped(ZippedFile),
    InMemory(Cow<'static, [u8]>),
    Late(&'static Download),
}

/// A path as it is compared: whatever its slashes, its letter case and the way its accents are stored.
pub(in crate::content) fn key(path: &str) -> String {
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

impl Files {
    pub(super) fn new(pack: Pack, all: Vec<Entry>) -> io::Result<Self> {
        if all.len() > MOST_FILES {
            return Err(io::Error::other(format!("it has more than {MOST_FILES} files")));
        }
        let keys = Vec::from_iter(all.iter().map(|entry| key(&entry.name)));
        let root = find_root(&keys).map_err(io::Error::other)?;
        let mut files = Self { pack, entries: BTreeMap::new(), outside: Vec::new() };
        for (whole, entry) in keys.iter().zip(all) {
            let name = entry.name.clone();
            let Some(key) = whole.strip_prefix(root) else {
                files.outside.push(name);
                continue;
            };
            if let Some(twin) = files.entries.insert(key.to_owned(), entry) {
                return Err(io::Error::other(format!(
                    "`{}` and `{name}` are one file on Windows and macOS; rename one",
                    twin.name
                )));
            }
        }
        Ok(files)
    }

    /// A mod that has one data file, and is nowhere on the disk.
    pub(in crate::content) fn of_data(data: &str) -> Self {
        let files = [(MANIFEST, "name = ''\nformat = 2"), ("data/given.toml", data)];
        let entry = |(name, text): (&str, &str)| {
            let contents = Contents::InMemory(text.as_bytes().to_vec().into());
            (name.to_owned(), Entry { name: name.into(), contents })
        };
        Self { pack: Pack::built_in(), entries: files.map(entry).into(), outside: Vec::new() }
    }

    pub(in crate::content) fn describe(&self, key: &str) -> String {
        self.pack.describe(self.entries.get(key).map_or(key, |entry| &entry.name))
    }

    pub(in crate::content) fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    pub(in crate::content) fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// Whether it is a zip file with names that can only be guessed at.
    pub(in crate::content) fn has_local_names(&self) -> bool {
        let mut all = self.entries.values();
        all.any(|entry| matches!(&entry.contents, Contents::Zipped(file) if file.has_local_name))
    }

    pub(in crate::content) fn download(&self, key: &str) -> Option<&'static Download> {
        match self.entries.get(key)?.contents {
            Contents::Late(download) => Some(download),
            _ => None,
        }
    }

    /// In bytes, without reading it.
    pub(in crate::content) fn size(&self, key: &str) -> u64 {
        match self.entries.get(key).map(|entry| &entry.contents) {
            Some(Contents::InMemory(bytes)) => bytes.len() as u64,
            Some(Contents::Zipped(file)) => file.size,
            Some(Contents::OnDisk(path)) => fs::metadata(path).map_or(0, |file| file.len()),
            Some(Contents::Late(_)) | None => 0,
        }
    }

    pub(in crate::content) fn read(&self, key: &str) -> io::Result<Cow<'_, [u8]>> {
        let size = self.size(key);
        if size > LARGEST_FILE {
            let limit = LARGEST_FILE >> 20;
            return Err(io::Error::other(format!("the file is larger than {limit} MB")));
        }
        let mut bytes = Vec::new();
        match (self.entries.get(key).map(|entry| &entry.contents), self.pack.path()) {
            (Some(Contents::InMemory(bytes)), _) => return Ok(Cow::Borrowed(bytes)),
            (Some(Contents::Late(download)), _) => {
                let bytes = download
                    .get()
                    .ok_or_else(|| io::Error::other("it has not been downloaded yet"))?;
                return Ok(Cow::Borrowed(bytes));
            }
            (Some(Contents::Zipped(file)), _) => file.read_into(&mut bytes)?,
            (Some(Contents::OnDisk(path)), Some(root)) => {
                folder::open_within(root, path)?.take(LARGEST_FILE).read_to_end(&mut bytes)?;
            }
            _ => return Err(io::Error::other("there is no such file")),
        }
        Ok(Cow::Owned(bytes))
    }
}

/// The folder of the topmost manifest. Zipping a mod, or downloading its repository, wraps it in others.
fn find_root(keys: &[String]) -> Result<&str, String> {
    let folders = keys.iter().filter_map(|key| key.strip_suffix(MANIFEST));
    let mut roots = Vec::from_iter(folders.filter(|it| it.is_empty() || it.ends_with('/')));
    let depth = |folder: &&str| folder.matches('/').count();
    roots.sort_by_key(depth);
    match roots[..] {
        [first, second, ..] if depth(&first) == depth(&second) && first != second => Err(format!(
            "it holds several packs, such as `{first}` and `{second}`; give each by itself"
        )),
        [root, ..] => Ok(root),
        [] => Err(format!("there is no {MANIFEST} in it; {}", cure_for_no_manifest(keys))),
    }
}

fn cure_for_no_manifest(keys: &[String]) -> String {
    let misnamed = keys.iter().find(|key| {
        key.rsplit('/').next().is_some_and(|name| name.starts_with("pack.") || name == "mod.toml")
    });
    match (misnamed, keys.iter().find(|key| key.ends_with(".zip"))) {
        (Some(name), _) => format!("rename `{name}` (Windows may hide the end of its name)"),
        (_, Some(inner)) => format!("if `{inner}` is the mod, take it out"),
        _ => "add one that says `name = \"My mod\"` and `format = 2`".into(),
    }
}
