//! Reads, merges and checks packs, and gives typed [`Rules`] and [`Look`].
//!
//! The game is its own first mod: the game, the subcommands and the tests all come through
//! [`Content::load`].

pub(crate) mod art;
mod document;
pub(crate) mod look;
mod pack;
mod problem;
mod reader;
pub(crate) mod rules;
mod table;
#[cfg(test)]
mod tests;
mod texts;

use std::sync::Arc;

use bevy::prelude::Resource;

pub(crate) use look::Look;
pub use pack::Pack;
pub use problem::Problems;
pub(crate) use rules::Rules;
pub(crate) use table::{Id, Record, Table};
pub(crate) use texts::Texts;

use self::{problem::Sources, reader::Reader};

/// Everything that a list of packs says, checked. Cheap to clone.
#[derive(Clone, Resource)]
pub struct Content {
    pub(crate) rules: Arc<Rules>,
    pub(crate) look: Arc<Look>,
    pub(crate) texts: Arc<Texts>,
    /// Where pictures are looked for, last first. The built-in pack is the last resort.
    packs: Arc<[Pack]>,
    sources: Arc<Sources>,
}

impl Content {
    /// Lays each pack over the ones before it, field by field.
    pub fn load(packs: &[Pack]) -> Result<Self, Problems> {
        let (sources, files) = document::read(packs)?;
        let with_fallback: Arc<[Pack]> = [&[Pack::built_in()], packs].concat().into();

        let mut reader = Reader::new(document::merge(&sources, &files)?, &sources);
        let catalogue = reader.catalogue();
        let (rules, look) =
            catalogue.in_scope(|| (Rules::read(&mut reader), Look::read(&mut reader)));
        let mut problems = reader.finish();
        let texts = Texts::load(&with_fallback, &mut problems);
        match (rules, look) {
            (Some(rules), Some(look)) if problems.is_empty() => Ok(Self {
                rules: Arc::new(rules),
                look: Arc::new(look),
                texts: Arc::new(texts),
                packs: with_fallback,
                sources: Arc::new(sources),
            }),
            _ => Err(problems),
        }
    }
}

#[cfg(test)]
impl Content {
    /// The game as it ships.
    pub(crate) fn shipped() -> Self {
        static SHIPPED: std::sync::OnceLock<Content> = std::sync::OnceLock::new();
        SHIPPED.get_or_init(|| Self::modded("").unwrap()).clone()
    }

    /// The shipped game under a mod that has one data file.
    pub(crate) fn modded(data: &str) -> Result<Self, Problems> {
        Self::layered(&[data])
    }

    /// The same, with several mods.
    pub(crate) fn layered(mods: &[&str]) -> Result<Self, Problems> {
        let folders: Vec<_> = mods
            .iter()
            .map(|data| tests::pack_of(&[("data/test.toml", data.as_bytes())]))
            .collect();
        tests::over_base(&folders.iter().collect::<Vec<_>>())
    }
}
