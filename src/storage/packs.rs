//! The packs that are played with: the base, the installed mods by name, then those of `--mod`.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::Resource;

use crate::content::{Content, Manifest, Pack, Problems, art::Art, sounds::Sounds};

#[derive(Resource, Clone)]
pub(crate) struct PackSources {
    pub(crate) base: Pack,
    /// Whether the base came from `--assets`, and so counts as a mod in the records.
    pub(crate) is_conversion: bool,
    /// Where mods are installed.
    pub(crate) folder: Option<PathBuf>,
    /// Whether those are only listed, so that the player can turn one off.
    pub(crate) skips_installed: bool,
    pub(crate) given: Vec<Pack>,
}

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
    pub(crate) manifest: Option<Manifest>,
    /// Why it was left out, although it is turned on.
    pub(crate) problems: Option<Problems>,
}

/// All that the game needs of some packs.
pub(crate) struct Loaded {
    pub(crate) content: Content,
    pub(crate) art: Art,
    pub(crate) sounds: Sounds,
}

impl Loaded {
    pub(crate) fn new(content: Content) -> Result<Self, Problems> {
        Ok(Self { art: Art::bake(&content)?, sounds: Sounds::load(&content)?, content })
    }
}

impl PackSources {
    /// With no installed mods.
    pub(crate) fn packs(&self) -> Vec<Pack> {
        self.with(&[])
    }

    fn with(&self, installed: &[Pack]) -> Vec<Pack> {
        [std::slice::from_ref(&self.base), installed, &self.given].concat()
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.given.iter().chain([&self.base]).filter_map(Pack::path).chain(self.folder.as_deref())
    }

    /// An installed mod that is faulty is left out, so that the player gets to the menu. Only a fault in
    /// the other packs is an error.
    pub(crate) fn load(
        &self,
        disabled: &BTreeSet<String>,
    ) -> Result<(Loaded, ModLibrary), Problems> {
        let load = |installed: &[Pack]| {
            let content = Content::load(&self.with(installed))?;
            if !installed.is_empty() {
                content.try_an_island()?;
            }
            Loaded::new(content)
        };
        let found = self.find_installed();
        let mut installed: Vec<_> = found
            .iter()
            .map(|pack| InstalledMod {
                file_name: pack.file_name(),
                manifest: pack.manifest(),
                problems: None,
            })
            .collect();
        let mut chosen: Vec<Pack> = found
            .iter()
            .filter(|pack| !self.skips_installed && !disabled.contains(&pack.file_name()))
            .cloned()
            .collect();
        let loaded = match load(&chosen) {
            Err(_) if !chosen.is_empty() => {
                let mut last_good = None;
                chosen.clear();
                for (pack, entry) in found
                    .iter()
                    .zip(&mut installed)
                    .filter(|(_, entry)| !disabled.contains(&entry.file_name))
                {
                    chosen.push(pack.clone());
                    match load(&chosen) {
                        Ok(loaded) => last_good = Some(loaded),
                        Err(problems) => {
                            chosen.pop();
                            entry.problems = Some(problems);
                        }
                    }
                }
                last_good.map_or_else(|| load(&[]), Ok)?
            }
            all => all?,
        };
        let in_play = self
            .with(&chosen)
            .iter()
            .skip(usize::from(!self.is_conversion))
            .map(Pack::file_name)
            .collect();
        Ok((loaded, ModLibrary { installed, in_play }))
    }

    fn find_installed(&self) -> Vec<Pack> {
        let entries =
            self.folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let is_mod = |path: &PathBuf| {
            path.is_dir()
                || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        };
        let mut packs: Vec<Pack> =
            entries.map(|entry| entry.path()).filter(is_mod).map(Pack::folder).collect();
        packs.retain(|pack| !crate::content::is_litter(&pack.file_name()));
        packs.sort_by_key(|pack| (pack.file_name().to_lowercase(), pack.file_name()));
        packs
    }
}
