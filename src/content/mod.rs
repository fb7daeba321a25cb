//! Reads, merges and checks packs, and gives typed [`Rules`] and [`Look`].
//!
//! The game is its own first mod: the game, the subcommands and the tests all come through
//! [`Content::load`].

mod advice;
pub(crate) mod art;
mod audit;
mod cache;
mod decoding;
mod document;
pub(crate) mod fonts;
mod format_1;
mod format_1_records;
mod guard;
mod locales;
pub(crate) mod look;
mod manifest;
mod merge;
pub(crate) mod order;
mod origin;
mod ownership;
mod pack;
pub(crate) mod plain_text;
mod problem;
mod reader;
pub(crate) mod rule_text;
pub(crate) mod rules;
#[cfg(test)]
mod schema;
pub(crate) mod sounds;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod texts;
mod version;

use std::sync::Arc;

use bevy::prelude::Resource;
pub(crate) use cache::Cache;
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
    document::{PackFiles, Parser},
    locales::Locales,
    merge::Merged,
    order::{Candidate, Obstacle},
    origin::{Layer, Origin, Trust, first_advised},
    pack::Files,
    problem::Sources,
    reader::Reader,
};

/// Everything that a list of packs says, checked. Cheap to clone.
#[derive(Clone, Resource)]
pub struct Content {
    pub(crate) rules: Arc<Rules>,
    pub(crate) look: Arc<Look>,
    pub(crate) texts: Texts,
    origin: Arc<Origin>,
    warnings: Arc<Problems>,
}

/// Even if the rules are faulty, the look may be sound, and then its files can be checked too.
struct Reading {
    look: Option<(Arc<Look>, Arc<Origin>)>,
    whole: Result<Content, Problems>,
}

impl Content {
    /// Lays each pack over the ones before it, field by field. The first is the base. A mod that says
    /// that it loads after another waits for that one.
    pub fn load(packs: &[Pack]) -> Result<Self, Problems> {
        Reading::of(packs).whole
    }

    /// The same packs under one more data file.
    pub(crate) fn with_data(&self, data: &str) -> Result<Self, Problems> {
        let packs = self.origin.layers.iter().map(|layer| layer.files.clone());
        Reading::of_files(packs.chain([Files::of_data(data)]).collect(), Problems::default()).whole
    }

    /// What does not stop the game, but may not be what the modders meant.
    pub(crate) fn warnings(&self) -> &Problems {
        &self.warnings
    }
}

impl Reading {
    fn failed(problems: Problems) -> Self {
        Self { look: None, whole: Err(problems) }
    }

    fn of(packs: &[Pack]) -> Self {
        let mut problems = Problems::default();
        let mut warnings = Problems::default();
        let open = |pack: &Pack| pack.open().map_err(|found| problems.append(found)).ok();
        let mut files = Vec::from_iter([Pack::built_in()].iter().chain(packs).filter_map(open));
        if problems.is_empty() && files.len() > 2 {
            let mods = files.split_off(2);
            let mods = arrange(&files, mods, &mut problems, &mut warnings);
            files.extend(mods);
        }
        if problems.is_empty() { Self::of_files(files, warnings) } else { Self::failed(problems) }
    }

    /// Of the built-in pack, the base and the mods, in that order.
    fn of_files(packs: Vec<Files>, mut warnings: Problems) -> Self {
        let mut problems = Problems::default();
        let mut sources = Sources::default();
        let read = |files| PackFiles::read(files, &mut sources, &mut problems);
        let spans = Vec::from_iter(packs.iter().filter_map(read));
        let Some((built_in, others)) = spans.split_first().filter(|_| problems.is_empty()) else {
            return Self::failed(problems);
        };
        let locales = Locales::read(&packs, &mut problems);
        let mut parser = Parser::new(&sources);
        let mut merged = Merged::new(built_in, others, &mut parser);
        // With a file missing, every id that it defines would be one more error.
        if !parser.problems.is_empty() {
            problems.append(parser.problems);
            return Self::failed(problems);
        }
        warnings.append(parser.warnings);

        let advised_from = spans[first_advised(spans.len())].manifest.start;
        let (mut reader, (rules, look), named) = loop {
            let mut reader = Reader::new(&merged, &sources, advised_from);
            let (read, named) = reader
                .catalogue()
                .noting_ids(|| (Rules::read(&mut reader), Look::read(&mut reader).map(Arc::new)));
            if !format_1_records::drop_orphans(reader.take_orphans(), others, &mut merged) {
                break (reader, read, named);
            }
        };
        if let (Some(rules), Some(look)) = (&rules, &look) {
            advice::fields::review(rules, look, &named, &mut reader);
        }
        let places = reader.places();
        let (faults, advice) = reader.finish();
        problems.append(faults);
        warnings.append(advice);

        let texts = Texts::new(&locales, &merged.renamings);
        let manifests = [None].into_iter().chain(merged.manifests);
        let layers =
            packs.into_iter().zip(spans).zip(manifests).map(|((files, spans), manifest)| {
                let is_pixel_art = manifest.is_some_and(|manifest| manifest.pixel_art);
                Layer { files, start: spans.manifest.start, is_pixel_art }
            });
        let origin = Arc::new(Origin { layers: layers.collect(), sources, locales, places });
        let whole = match (rules, look.clone()) {
            (Some(rules), Some(look)) if problems.is_empty() => Ok(Content {
                rules: Arc::new(rules),
                look,
                texts,
                origin: origin.clone(),
                warnings: Arc::new(warnings),
            }),
            _ => Err(problems),
        };
        Self { look: look.zip(Some(origin)), whole }
    }
}

/// The mods in the order that their manifests ask for. Of two copies of one, the newer is kept.
fn arrange(
    games: &[Files],
    mods: Vec<Files>,
    problems: &mut Problems,
    warnings: &mut Problems,
) -> Vec<Files> {
    let games = Vec::from_iter(games.iter().filter_map(|files| Manifest::of(files).ok()));
    let candidates = Vec::from_iter(mods.iter().map(|files| Candidate {
        pack: files.pack.clone(),
        manifest: Manifest::of(files).map_err(|found| problems.append(found)).ok(),
        is_given: true,
    }));
    let ids = Vec::from_iter(candidates.iter().filter_map(Candidate::id));
    for Candidate { pack, manifest, .. } in &candidates {
        let own = manifest.as_ref().map(Manifest::id);
        for id in manifest.iter().flat_map(Manifest::follows).filter(|id| !ids.contains(id)) {
            let others = ids.iter().filter(|&other| own.as_ref() != Some(other));
            if let Some(meant) = problem::close_to(&id, others.map(String::as_str)) {
                let message = format!("there is no mod `{id}` to follow; did you mean `{meant}`?");
                warnings.warn_about(&pack.describe(pack::MANIFEST), message);
            }
        }
    }
    let mut mods = Vec::from_iter(mods.into_iter().map(Some));
    for (index, obstacle) in order::obstacles(&games, &candidates).into_iter().enumerate() {
        let Some(obstacle) = obstacle else { continue };
        let name = candidates[index].pack.describe(pack::MANIFEST);
        mods[index] = None;
        match obstacle {
            Obstacle::Copy { .. } => warnings.warn_about(&name, obstacle),
            _ => problems.add_about(&name, obstacle),
        }
    }
    order::load_order(&candidates).into_iter().filter_map(|index| mods[index].take()).collect()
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
