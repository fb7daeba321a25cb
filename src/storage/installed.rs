//! The folder of installed mods: what is in it, in what order, and how a mod gets there.

use std::{collections::BTreeSet, io, path::Path};

use bevy::prelude::Resource;

use super::{Disk, Notice};
use crate::{
    content::{
        Manifest, Pack, Problems, is_litter,
        order::{self, Candidate, Obstacle},
    },
    settings::Settings,
};

/// The mods, as they were found at the last loading.
#[derive(Resource, Clone, Default)]
pub(crate) struct ModLibrary {
    pub(crate) installed: Vec<InstalledMod>,
    /// The file names of all that are in play, installed or not.
    pub(crate) in_play: BTreeSet<String>,
}

#[derive(Clone)]
pub(crate) struct InstalledMod {
    pub(crate) file_name: String,
    pub(crate) candidate: Candidate,
    pub(crate) hindrance: Option<Hindrance>,
}

/// Why a mod is left out, although it is turned on.
#[derive(Clone)]
pub(crate) enum Hindrance {
    Faulty(Problems),
    Blocked(Obstacle),
}

/// What the player has chosen on the Mods screen. Both hold file names.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct ModChoices {
    pub(crate) disabled: BTreeSet<String>,
    pub(crate) order: Vec<String>,
}

impl ModChoices {
    pub(crate) fn of(settings: &Settings) -> Self {
        Self { disabled: settings.disabled_mods.clone(), order: settings.mod_order.clone() }
    }
}

impl ModLibrary {
    /// One for each mod that is left out.
    pub(crate) fn notices(&self) -> impl Iterator<Item = Notice> {
        self.installed.iter().filter_map(InstalledMod::notice)
    }
}

impl InstalledMod {
    pub(crate) fn problems(&self) -> Option<&Problems> {
        match &self.hindrance {
            Some(Hindrance::Faulty(problems)) => Some(problems),
            _ => None,
        }
    }

    /// What to tell the player, if it is left out.
    fn notice(&self) -> Option<Notice> {
        let notice = match self.hindrance.as_ref()? {
            Hindrance::Faulty(_) => Notice::new("notice-faulty-mod"),
            Hindrance::Blocked(Obstacle::Copy { used }) => {
                Notice::new("notice-mod-copy").with("used", used)
            }
            Hindrance::Blocked(_) => Notice::new("notice-blocked-mod"),
        };
        Some(notice.with("name", &self.file_name))
    }
}

/// Whatever a player has put there is listed, so that nothing is passed over in silence.
pub(super) fn list(disk: &dyn Disk, folder: &Path) -> Vec<InstalledMod> {
    let mods = disk.list(folder).into_iter().filter_map(|path| {
        let is_paper =
            path.extension().is_some_and(|it| it == "txt" || it == "md") && path.is_file();
        let pack = disk.pack(&path);
        let file_name = Some(pack.file_name()).filter(|name| !is_paper && !is_litter(name))?;
        let manifest = pack.manifest();
        let hindrance = manifest.as_ref().err().cloned().map(Hindrance::Faulty);
        let candidate = Candidate { pack, manifest: manifest.ok(), is_given: false };
        Some(InstalledMod { file_name, candidate, hindrance })
    });
    mods.collect()
}

/// Into the order of loading: the player's, then by name, but each after those that it follows.
pub(crate) fn sort(mods: &mut Vec<InstalledMod>, choices: &ModChoices) {
    mods.sort_by_cached_key(|it| {
        let place = choices.order.iter().position(|name| *name == it.file_name);
        (place.unwrap_or(usize::MAX), it.file_name.to_lowercase(), it.file_name.clone())
    });
    let candidates = Vec::from_iter(mods.iter().map(|it| it.candidate.clone()));
    *mods = order::load_order(&candidates).into_iter().map(|index| mods[index].clone()).collect();
}

/// Copies a zip file into the folder, and returns the name that it has there.
pub(super) fn install(disk: &dyn Disk, zip: &Path, folder: &Path) -> Result<String, Notice> {
    let pack = disk.pack(zip);
    let refusal = |id| Notice::new(id).with("name", pack.file_name());
    if zip.is_dir() {
        return Err(refusal("notice-drop-folder").with("folder", folder.display()));
    }
    let manifest = pack.manifest().map_err(|problems| {
        refusal("notice-not-installed").with("reason", problems.first_cause())
    })?;
    copy_in(disk, &pack, &manifest, zip, folder)
        .map_err(|error| refusal("notice-not-installed").with("reason", error))
}

/// Another mod of that file name stays. An earlier download of this one is kept, hidden.
fn copy_in(
    disk: &dyn Disk,
    pack: &Pack,
    manifest: &Manifest,
    zip: &Path,
    folder: &Path,
) -> io::Result<String> {
    let own = pack.file_name();
    let stem = own.rsplit_once('.').map_or(own.as_str(), |(stem, _)| stem);
    let stem = stem.trim_start_matches(['.', '#', '~']);
    let names =
        (1..).map(|n| if n == 1 { format!("{stem}.zip") } else { format!("{stem}-{n}.zip") });
    let may_take = |name: &String| {
        let there = folder.join(name);
        disk.size(&there).is_none()
            || (!there.is_dir()
                && disk.pack(&there).manifest().is_ok_and(|it| it.id() == manifest.id()))
    };
    let name = names.take(1000).find(may_take).ok_or(io::ErrorKind::AlreadyExists)?;
    let [draft, replaced] = ["writing", "replaced"].map(|it| folder.join(format!(".{name}.{it}")));
    disk.copy(zip, &draft).inspect_err(|_| _ = disk.remove(&draft))?;
    _ = disk.rename(&folder.join(&name), &replaced);
    disk.rename(&draft, &folder.join(&name)).map(|()| name)
}
