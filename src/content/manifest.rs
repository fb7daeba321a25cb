//! `pack.toml`: what a pack says of itself.

use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::{
    Pack, Problems,
    document::{Merger, PackFiles},
    format_1,
    problem::Sources,
};
use crate::units::Whole;

/// The newest `format` that this release reads.
pub(super) const FORMAT: u32 = 2;

/// Says what the pack is. Other keys are allowed, and ignored.
#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Manifest {
    /// Shown on the Mods screen.
    pub(crate) name: String,
    /// The pack's own version, shown beside its name.
    #[serde(default)]
    pub(crate) version: String,
    /// The version of the assets format that the pack is written in. Every later release reads it.
    #[serde(with = "Whole::<1, 1_000_000>")]
    pub(super) format: u32,
    /// What `check` takes it for. It needs format 2.
    #[serde(default)]
    kind: PackKind,
    /// Records or fields to take out of the earlier packs before this one is laid over them, such as
    /// `wave.crabs` or `wave.gulls.enemies.gull`.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub(super) remove: Vec<Spanned<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PackKind {
    /// It is laid over a game.
    #[default]
    Mod,
    /// It takes the place of the game's assets.
    Game,
}

impl Pack {
    /// `None` if it cannot be read. Loading the pack says why.
    pub(crate) fn manifest(&self) -> Option<Manifest> {
        let mut sources = Sources::default();
        let files = self.read(&mut sources)?;
        Merger::new(&sources).manifest(&files)
    }

    pub(crate) fn kind(&self) -> PackKind {
        let mut sources = Sources::default();
        let Some(files) = self.read(&mut sources) else { return PackKind::Mod };
        let mut merger = Merger::new(&sources);
        match merger.manifest(&files) {
            Some(Manifest { format: 1, .. }) if format_1::is_game(&merger.join(&files.data)) => {
                PackKind::Game
            }
            manifest => manifest.map_or(PackKind::Mod, |manifest| manifest.kind),
        }
    }

    fn read(&self, sources: &mut Sources) -> Option<PackFiles> {
        PackFiles::read(&self.open().ok()?, sources, &mut Problems::default())
    }
}
