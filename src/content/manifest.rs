//! `pack.toml`: what a pack says of itself.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

use super::{
    Pack, Problems,
    document::{PackFiles, Parser, as_list},
    format_1,
    pack::Files,
    problem::{Sources, Span, nearest, with_suggestion},
    version::{Requirements, Version},
};
use crate::units::Whole;

/// The newest `format` that this release reads.
const FORMAT: u32 = 2;

const KEYS: [&str; 10] =
    ["name", "id", "version", "format", "kind", "requires", "after", "remove", "own", "pixel_art"];
/// They are for people to read.
const NOTES: [&str; 8] =
    ["author", "authors", "description", "homepage", "licence", "license", "repository", "url"];

/// Says what the pack is. `author`, `description`, `homepage` and `license` are allowed too, for people
/// to read. All but `name`, `version`, `format` and `remove` need format 2.
#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Manifest {
    /// Shown on the Mods screen.
    pub(crate) name: String,
    /// What other packs call it. Without one it is the name, in small letters and with `-` between words.
    #[serde(default)]
    #[schemars(with = "String")]
    id: Option<String>,
    /// The pack's own version, such as `1.2.0`.
    #[serde(default)]
    pub(crate) version: Version,
    /// The version of the assets format that the pack is written in. Every later release reads it.
    #[serde(with = "Whole::<1, 1_000_000>")]
    format: u32,
    /// What `check` takes it for.
    #[serde(default)]
    kind: PackKind,
    /// The packs that it cannot do without, and loads after: each id with a range of versions, such as
    /// `>=1.2, <2` or `*`.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, String>")]
    pub(super) requires: Requirements,
    /// The ids of packs that it loads after, if they are there.
    #[serde(default)]
    after: Vec<String>,
    /// Records or fields to take out of the earlier packs before this one is laid over them, such as
    /// `wave.crabs` or `wave.gulls.enemies.gull`.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub(super) remove: Vec<Spanned<String>>,
    /// The records that are this pack's own, and no change to an earlier pack's of the same id: `enemy.wolf`, all that
    /// it has in `enemy`, or `*`. The earlier one is kept apart, for those that named it.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub(super) own: Vec<Spanned<String>>,
    /// Every picture in the pack keeps hard edges.
    #[serde(default)]
    pub(super) pixel_art: bool,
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

/// An id as it is compared: whatever its letter case, and whatever stands between its words.
pub(super) fn plain_id(id: &str) -> String {
    let words = id.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-").to_lowercase()
}

impl Manifest {
    pub(crate) fn id(&self) -> String {
        plain_id(self.id.as_ref().unwrap_or(&self.name))
    }

    pub(super) fn states_its_id(&self) -> bool {
        self.id.is_some()
    }

    /// The ids of those that must load before it.
    pub(crate) fn follows(&self) -> impl Iterator<Item = String> {
        self.requires.0.keys().chain(&self.after).map(|id| plain_id(id))
    }

    pub(super) fn of(files: &Files) -> Result<Self, Problems> {
        let mut sources = Sources::default();
        let mut problems = Problems::default();
        let pack = PackFiles::read_manifest(files, &mut sources, &mut problems).ok_or(problems)?;
        let mut parser = Parser::new(&sources);
        Self::parse(&pack, &mut parser).ok_or(parser.problems)
    }

    pub(super) fn parse(pack: &PackFiles, parser: &mut Parser) -> Option<Self> {
        let top = pack.manifest.start..pack.manifest.start;
        let mut keys = DeTable::new();
        for (key, mut value) in parser.parse(&pack.manifest)? {
            let name: &str = key.get_ref();
            let is_read = if pack.is_format_1 { &format_1::MANIFEST_KEYS[..] } else { &KEYS };
            if !is_read.contains(&name) {
                warn_of_unread(name, key.span(), parser);
                continue;
            }
            if ["name", "id", "version", "requires"].contains(&name) {
                quote_numbers(&mut value, parser.sources);
            }
            if ["requires", "after", "remove", "own"].contains(&name) {
                value = as_list(value);
            }
            keys.insert(key, value);
        }
        let value = Spanned::new(top.clone(), DeValue::Table(keys));
        match Self::deserialize(ValueDeserializer::from(value)) {
            Ok(manifest) if manifest.format <= FORMAT => return Some(manifest),
            Ok(Self { name, format, .. }) => parser.complain(
                &format!("\"{name}\" has format {format}, and needs a newer release"),
                &[top],
            ),
            Err(error) => {
                parser.complain(&with_suggestion(error.message()), &[error.span().unwrap_or(top)])
            }
        }
        None
    }
}

fn warn_of_unread(key: &str, place: Span, parser: &mut Parser) {
    let cure = match nearest(key, KEYS) {
        _ if NOTES.contains(&key) => return,
        _ if KEYS.contains(&key) => "it needs `format = 2`".to_owned(),
        Some(meant) => format!("did you mean `{meant}`?"),
        None => {
            format!("data goes in the folder `data`, and the keys here are {}", KEYS.join(", "))
        }
    };
    parser.warn(&format!("`{key}` is ignored; {cure}"), &[place]);
}

/// `version = 1.10` means the text `1.10`, and not the number 1.1.
fn quote_numbers<'a>(value: &mut Spanned<DeValue<'a>>, sources: &'a Sources) {
    let written = sources.excerpt(&value.span());
    match value.get_mut() {
        DeValue::Table(inner) => inner.iter_mut().for_each(|(_, it)| quote_numbers(it, sources)),
        number @ (DeValue::Integer(_) | DeValue::Float(_) | DeValue::Datetime(_)) => {
            *number = DeValue::String(written.into())
        }
        _ => {}
    }
}

impl Pack {
    pub(crate) fn manifest(&self) -> Result<Manifest, Problems> {
        Manifest::of(&self.open()?)
    }

    pub(crate) fn kind(&self) -> PackKind {
        let mut sources = Sources::default();
        let read = |files| PackFiles::read(&files, &mut sources, &mut Problems::default());
        let Some(pack) = self.open().ok().and_then(read) else { return PackKind::Mod };
        let mut parser = Parser::new(&sources);
        match Manifest::parse(&pack, &mut parser) {
            Some(Manifest { format: 1, .. }) if format_1::is_game(&parser.join(&pack.data)) => {
                PackKind::Game
            }
            manifest => manifest.map_or(PackKind::Mod, |manifest| manifest.kind),
        }
    }
}
