//! The packs that are played with: the base, the installed mods, then those of `--mod`.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::Resource;

use super::{
    Disk,
    installed::{self, Hindrance, InstalledMod, ModChoices, ModLibrary},
};
use crate::content::{
    Cache, Content, Manifest, Pack, Problems,
    art::{Art, Drawing},
    order::{self, Candidate},
    sounds::Sounds,
};

#[derive(Resource, Clone)]
pub(crate) struct PackSources {
    pub(crate) base: Pack,
    /// Whether the base came from `--assets`, and so counts as a mod in the records.
    pub(crate) is_conversion: bool,
    pub(crate) disk: Arc<dyn Disk>,
    /// Where on that mods are installed.
    pub(crate) folder: Option<PathBuf>,
    /// Whether those are only listed, so that the player can turn one off.
    pub(crate) skips_installed: bool,
    pub(crate) given: Vec<Pack>,
}

/// All that the game needs of some packs.
pub(crate) struct Loaded {
    pub(crate) content: Content,
    pub(crate) art: Art,
    pub(crate) sounds: Sounds,
}

impl Loaded {
    pub(crate) fn new(content: Content) -> Result<Self, Problems> {
        Self::with_cache(content, &Cache::default())
    }

    fn with_cache(content: Content, cache: &Cache) -> Result<Self, Problems> {
        let art = Art::bake(&content, cache)?;
        Ok(Self { art, sounds: Sounds::load(&content, cache)?, content })
    }
}

impl PackSources {
    /// Of a base alone.
    pub(crate) fn new(base: Pack, disk: Arc<dyn Disk>) -> Self {
        Self {
            base,
            is_conversion: false,
            disk,
            folder: None,
            skips_installed: false,
            given: Vec::new(),
        }
    }

    /// With no installed mods.
    pub(crate) fn packs(&self) -> Vec<Pack> {
        [std::slice::from_ref(&self.base), &self.given].concat()
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.given.iter().chain([&self.base]).filter_map(Pack::path).chain(self.folder.as_deref())
    }

    /// An installed mod that is faulty is left out, so that the player gets to the menu. Only a fault in
    /// the other packs is an error.
    pub(crate) fn load(&self, choices: &ModChoices) -> Result<(Loaded, ModLibrary), Problems> {
        let mut installed =
            self.folder.as_deref().map(|it| installed::list(&*self.disk, it)).unwrap_or_default();
        installed::sort(&mut installed, choices);
        let is_on =
            |it: &InstalledMod| !self.skips_installed && !choices.disabled.contains(&it.file_name);
        let (mut on, mut off): (Vec<_>, Vec<_>) = installed.into_iter().partition(is_on);
        off.iter_mut().for_each(|it| it.hindrance = None);

        let trials = Trials { sources: self, cache: Cache::default() };
        let (content, chosen) = self.sift(&mut on, &trials)?;
        let conversion = self.is_conversion.then_some(&self.base);
        let in_play = chosen.iter().chain(&self.given).chain(conversion).map(Pack::file_name);
        let in_play = BTreeSet::from_iter(in_play);
        on.append(&mut off);
        Ok((Loaded::with_cache(content, &trials.cache)?, ModLibrary { installed: on, in_play }))
    }

    /// Leaves mods out until the rest load, and returns the content and the packs of those.
    fn sift(
        &self,
        mods: &mut [InstalledMod],
        trials: &Trials,
    ) -> Result<(Content, Vec<Pack>), Problems> {
        let attempt = |mods: &mut [InstalledMod]| {
            let chosen = self.choose(mods);
            let packs =
                Vec::from_iter(chosen.iter().map(|&index| mods[index].candidate.pack.clone()));
            (trials.load(&packs, &self.given), packs, chosen)
        };
        let mut blamed = Vec::new();
        let mut loaded = loop {
            match attempt(mods) {
                (Ok(content), packs, _) => break (content, packs),
                (Err(problems), packs, chosen) => {
                    let (culprit, problems) = trials.find_culprit(&packs, problems)?;
                    mods[chosen[culprit]].hindrance = Some(Hindrance::Faulty(problems));
                    blamed.push(chosen[culprit]);
                }
            }
        };
        // One that uses a record of a later mod fails every trial that stops short of that one.
        blamed.pop();
        for index in blamed {
            let mut pardoned = mods.to_vec();
            pardoned[index].hindrance = None;
            if let (Ok(content), packs, _) = attempt(&mut pardoned) {
                loaded = (content, packs);
                mods.clone_from_slice(&pardoned);
            }
        }
        Ok(loaded)
    }

    /// Notes what keeps each mod out that is not faulty, and returns the places of those that remain.
    fn choose(&self, mods: &mut [InstalledMod]) -> Vec<usize> {
        let is_sound =
            |&index: &usize| !matches!(mods[index].hindrance, Some(Hindrance::Faulty(_)));
        let mut sound = Vec::from_iter((0..mods.len()).filter(is_sound));
        if sound.is_empty() {
            return sound;
        }
        let given = self.given.iter().map(|pack| Candidate {
            pack: pack.clone(),
            manifest: pack.manifest().ok(),
            is_given: true,
        });
        let candidates = sound.iter().map(|&index| mods[index].candidate.clone()).chain(given);
        let games = [&Pack::built_in(), &self.base].map(Pack::manifest);
        let games: Vec<Manifest> = games.into_iter().flatten().collect();
        for (&index, obstacle) in
            sound.iter().zip(order::obstacles(&games, &Vec::from_iter(candidates)))
        {
            mods[index].hindrance = obstacle.map(Hindrance::Blocked);
        }
        sound.retain(|&index| mods[index].hindrance.is_none());
        sound
    }
}

/// Tries sets of mods. What two sets share is drawn and decoded once.
struct Trials<'a> {
    sources: &'a PackSources,
    cache: Cache,
}

impl Trials<'_> {
    fn load(&self, installed: &[Pack], given: &[Pack]) -> Result<Content, Problems> {
        let base = std::slice::from_ref(&self.sources.base);
        let content = Content::load(&[base, installed, given].concat())?;
        if !installed.is_empty() {
            content.try_an_island(&self.cache)?;
            self.try_art_and_sounds(&content)?;
        }
        Ok(content)
    }

    fn try_art_and_sounds(&self, content: &Content) -> Result<(), Problems> {
        Drawing::of(content, &self.cache)?;
        Sounds::load(content, &self.cache).map(drop)
    }

    /// The first of `installed` with which loading fails, found by halving, and what it then says.
    /// `problems` is what all of them gave. It is an error if none is to blame.
    fn find_culprit(
        &self,
        installed: &[Pack],
        mut problems: Problems,
    ) -> Result<(usize, Problems), Problems> {
        let try_alone = |given| self.try_art_and_sounds(&self.load(&[], given)?);
        let mut given = self.sources.given.as_slice();
        // Those of `--mod` may be faulty, or may only need an installed one.
        if installed.is_empty() || try_alone(given).is_err() {
            given = &[];
            match self.load(installed, given) {
                Err(found) if !installed.is_empty() && try_alone(given).is_ok() => problems = found,
                Ok(_) => return self.find_clash(installed, problems),
                Err(_) => return Err(problems),
            }
        }
        let (mut sound, mut faulty) = (0, installed.len());
        while faulty - sound > 1 {
            let middle = sound.midpoint(faulty);
            match self.load(&installed[..middle], given) {
                Ok(_) => sound = middle,
                Err(found) => (faulty, problems) = (middle, found),
            }
        }
        Ok((sound, problems))
    }

    /// Of mods that are sound together, one without which those of `--mod` load too.
    fn find_clash(
        &self,
        installed: &[Pack],
        problems: Problems,
    ) -> Result<(usize, Problems), Problems> {
        let clashes = |&index: &usize| {
            let others = [&installed[..index], &installed[index + 1..]].concat();
            !others.is_empty() && self.load(&others, &self.sources.given).is_ok()
        };
        match (0..installed.len()).rfind(clashes) {
            Some(index) => Ok((index, problems)),
            None => Err(problems),
        }
    }
}
