//! Reads, merges and checks packs, and gives typed [`Rules`] and [`Look`].
//!
//! The game is its own first mod: the game, the subcommands and the tests all come through
//! [`Content::load`].

pub(crate) mod art;
mod audit;
mod document;
mod format_1;
mod guard;
pub(crate) mod look;
mod manifest;
mod pack;
pub(crate) mod plain_text;
mod problem;
mod reader;
pub(crate) mod rules;
#[cfg(test)]
mod schema;
pub(crate) mod sounds;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod texts;

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use bevy::prelude::Resource;
pub(crate) use guard::is_guarded;
pub(crate) use look::Look;
pub(crate) use manifest::{Manifest, PackKind};
pub use pack::Pack;
pub(crate) use pack::is_litter;
pub use problem::Problems;
pub(crate) use rules::Rules;
pub(crate) use table::{Id, Record, Table};
pub(crate) use texts::Texts;

use self::{
    document::{Merger, PackFiles},
    look::PackPath,
    pack::Files,
    problem::{Sources, Span},
    reader::Reader,
};

/// Everything that a list of packs says, checked. Cheap to clone.
#[derive(Clone, Resource)]
pub struct Content {
    pub(crate) rules: Arc<Rules>,
    pub(crate) look: Arc<Look>,
    pub(crate) texts: Texts,
    origin: Arc<Origin>,
}

/// What is needed to find a file, and to say where something was written.
struct Origin {
    /// The built-in pack, the base, and then the mods.
    packs: Vec<Files>,
    sources: Sources,
    /// Of each `table` and `table.record`.
    places: BTreeMap<String, Span>,
    conflicts: Problems,
}

impl Content {
    /// Lays each pack over the ones before it, field by field.
    pub fn load(packs: &[Pack]) -> Result<Self, Problems> {
        Self::load_in_part(packs).1
    }

    /// Even if the rules are faulty, the look may be sound, and then its files can be checked too.
    fn load_in_part(packs: &[Pack]) -> (Option<(Arc<Look>, Arc<Origin>)>, Result<Self, Problems>) {
        let mut problems = Problems::default();
        let packs = [Pack::built_in()]
            .iter()
            .chain(packs)
            .filter_map(|pack| open(pack, &mut problems))
            .collect();
        Self::read(packs, problems)
    }

    /// The same packs under one more data file.
    pub(crate) fn with_data(&self, data: &str) -> Result<Self, Problems> {
        Self::read(
            [self.origin.packs.clone(), vec![Files::of_data(data)]].concat(),
            Problems::default(),
        )
        .1
    }

    fn read(
        packs: Vec<Files>,
        mut problems: Problems,
    ) -> (Option<(Arc<Look>, Arc<Origin>)>, Result<Self, Problems>) {
        let mut sources = Sources::default();
        let spans: Vec<_> = packs
            .iter()
            .filter_map(|files| PackFiles::read(files, &mut sources, &mut problems))
            .collect();
        let Some((built_in, spans)) = spans.split_first().filter(|_| problems.is_empty()) else {
            return (None, Err(problems));
        };
        let texts = Texts::load(&Vec::from_iter(&packs), &mut problems);
        let mut merger = Merger::new(&sources);
        let document = merger.merge(built_in, spans);
        let Merger { problems: syntax, conflicts, removed, .. } = merger;
        // With a file missing, every id that it defines would be one more error.
        if !syntax.is_empty() {
            problems.append(syntax);
            return (None, Err(problems));
        }
        let mut reader = Reader::new(document, removed, &sources);
        let (rules, look) = reader
            .catalogue()
            .in_scope(|| (Rules::read(&mut reader), Look::read(&mut reader).map(Arc::new)));
        let places = reader.places();
        problems.append(reader.finish());
        let origin = Arc::new(Origin { packs, sources, places, conflicts });
        let whole = match (rules, look.clone()) {
            (Some(rules), Some(look)) if problems.is_empty() => {
                Ok(Self { rules: Arc::new(rules), look, texts, origin: origin.clone() })
            }
            _ => Err(problems),
        };
        (look.zip(Some(origin)), whole)
    }
}

fn open(pack: &Pack, problems: &mut Problems) -> Option<Files> {
    pack.open().map_err(|error| problems.add_about(&pack.describe(""), error)).ok()
}

impl Origin {
    /// The file from the last pack that has it. A PNG may stand in for an SVG, a WAV for an OGG, and
    /// the other way round.
    fn read(&self, path: &PackPath) -> Result<Cow<'_, [u8]>, String> {
        let written = path.0.get_ref();
        if written.starts_with(['/', '\\'])
            || written.contains(':')
            || written.split(['/', '\\']).any(|part| part == "..")
        {
            return Err("a pack may only use files inside its own folder".into());
        }
        if written.contains(char::is_control) {
            return Err("between double quotes, a backslash starts an escape; write `/`".into());
        }
        let key = pack::key(written);
        let swaps = [(".svg", ".png"), (".png", ".svg"), (".ogg", ".wav"), (".wav", ".ogg")];
        let twin =
            swaps.iter().find_map(|(from, to)| Some(key.strip_suffix(from)?.to_owned() + to));
        // The twin first: a PNG that is put beside an exported SVG is meant to replace it.
        let keys = if key.ends_with(".svg") {
            [twin.as_ref(), Some(&key)]
        } else {
            [Some(&key), twin.as_ref()]
        };
        let found = self.packs.iter().rev().find_map(|files| {
            Some((files, keys.into_iter().flatten().find(|key| files.has(key))?))
        });
        let (files, key) = found.ok_or_else(|| {
            problem::unknown("file", &key, &Vec::from_iter(self.packs.iter().flat_map(Files::keys)))
        })?;
        files.read(key).map_err(|error| error.to_string())
    }

    /// Notes a file's fault where the file is named.
    fn blame(&self, path: &PackPath, reason: &str, problems: &mut Problems) {
        problems.add_at(
            &self.sources,
            &[path.0.span()],
            &format!("cannot use \"{}\": {reason}", path.0),
        );
    }
}

#[cfg(test)]
impl Content {
    /// The game as it ships. A test of it holds for any amount of content, and for any balance.
    pub(crate) fn shipped() -> Self {
        static SHIPPED: std::sync::OnceLock<Content> = std::sync::OnceLock::new();
        SHIPPED.get_or_init(|| Self::load(&[Pack::built_in()]).unwrap()).clone()
    }

    /// The small game in `tests/test-game`, for tests of the rules.
    pub(crate) fn test_game() -> Self {
        static TEST_GAME: std::sync::OnceLock<Content> = std::sync::OnceLock::new();
        TEST_GAME.get_or_init(|| Self::modded("").unwrap()).clone()
    }

    /// The test game under a mod that has one data file.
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
