//! Moves the settings, the records and the run to another machine, or between a desktop and a browser.

use std::{
    io::{self, Cursor, Read, Write},
    path::Path,
};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{
    Disk, Folders, LoadError, Notice,
    records::{self, Records},
    saved_run::{self, SavedRun},
    settings_file,
};
use crate::{content::is_litter, settings::Settings};

/// In bytes: of a file that is imported, and of each file in it. A run with a million enemies takes over half of it.
const LARGEST_FILE: u64 = 128 << 20;

/// What an imported file held. A part that cannot be used is left out, and has a notice.
#[derive(Default)]
pub(crate) struct Import {
    pub(crate) settings: Option<Settings>,
    pub(crate) records: Option<Records>,
    pub(crate) run: Option<SavedRun>,
    pub(crate) notices: Vec<Notice>,
}

#[derive(Clone, Copy)]
enum Kind {
    Settings,
    Records,
    Run,
}

impl Kind {
    /// A second download or a copy has a name such as `records (1).json`.
    fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        match name.rsplit_once('.').filter(|_| !is_litter(&name))? {
            (stem, "toml") if stem.contains("settings") => Some(Self::Settings),
            (stem, "json") if stem.contains("records") => Some(Self::Records),
            (_, "save") => Some(Self::Run),
            _ => None,
        }
    }
}

/// Hands out one zip file of all three. Returns what to tell the player.
pub(crate) fn export(folders: &Folders) -> Notice {
    folders.hand_out("exports", ["fists-of-fire", "zip"], zip_up(folders), "notice-exported")
}

fn zip_up(folders: &Folders) -> io::Result<Vec<u8>> {
    let Folders { disk, config, data } = folders;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (folder, name) in
        [(config, settings_file::NAME), (data, records::NAME), (data, saved_run::NAME)]
    {
        let is_there = |name: &String| disk.size(&folder.join(name)).is_some();
        // In a browser, there is no other way to what has been set aside.
        let set_aside = ["kept", "damaged"].into_iter().flat_map(|label| {
            (1..).map(move |number| format!("{name}.{label}-{number}")).take_while(is_there)
        });
        for name in [name.to_owned()].into_iter().filter(is_there).chain(set_aside) {
            zip.start_file(&name, SimpleFileOptions::default())?;
            zip.write_all(&disk.read(&folder.join(name))?)?;
        }
    }
    Ok(zip.finish()?.into_inner())
}

impl Import {
    /// Of one stored file, or a zip file of some. `None` for anything else, which may be a mod.
    pub(super) fn read(disk: &dyn Disk, path: &Path) -> Option<Self> {
        let pack = disk.pack(path);
        let read =
            || within_limit(disk.size(path).unwrap_or_default()).and_then(|()| disk.read(path));
        let mut import = Self::default();
        if let Some(kind) = Kind::of(path) {
            import.add(kind, &pack.file_name(), read());
        } else if pack.manifest().is_err() {
            import.add_zipped(read().ok()?)?;
        }
        (!import.notices.is_empty()).then_some(import)
    }

    fn add_zipped(&mut self, bytes: Vec<u8>) -> Option<()> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
        let names = (0..zip.len()).filter_map(|index| {
            Some((index, zip.by_index_data(index).ok()?.name().ok()?.into_owned()))
        });
        let known = names.filter_map(|(index, name)| Some((index, Kind::of(name.as_ref())?, name)));
        for (index, kind, name) in Vec::from_iter(known.take(3)) {
            let unpacked = zip.by_index(index).map_err(io::Error::from).and_then(|file| {
                let mut bytes = Vec::new();
                let length = file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
                within_limit(length as u64).map(|()| bytes)
            });
            self.add(kind, &name, unpacked);
        }
        Some(())
    }

    fn add(&mut self, kind: Kind, name: &str, bytes: io::Result<Vec<u8>>) {
        let parsed = bytes.map_err(|error| error.to_string());
        let notice = match parsed
            .and_then(|bytes| self.parse(kind, &bytes).map_err(|error| error.to_string()))
        {
            Ok(()) => Notice::new("notice-imported"),
            Err(reason) => Notice::new("notice-not-imported").with("reason", reason),
        };
        self.notices.push(notice.with("name", name));
    }

    fn parse(&mut self, kind: Kind, bytes: &[u8]) -> Result<(), LoadError> {
        match kind {
            Kind::Settings => {
                self.settings = Some(settings_file::from_bytes(bytes, &mut self.notices)?)
            }
            Kind::Records => self.records = Some(records::parse(bytes)?),
            Kind::Run => self.run = Some(SavedRun::from_bytes(bytes)?),
        }
        Ok(())
    }
}

fn within_limit(size: u64) -> io::Result<()> {
    let refusal = || io::Error::other(format!("it is larger than {} MB", LARGEST_FILE >> 20));
    (size <= LARGEST_FILE).then_some(()).ok_or_else(refusal)
}
