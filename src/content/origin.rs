//! The packs behind some content: where each of its files is, and where each thing was written.

use std::{borrow::Cow, collections::BTreeMap};

use super::{
    Problems,
    locales::Locales,
    look::PackPath,
    pack::{self, Download, Files},
    problem::{self, Sources, Span},
};

/// In bytes: of all pictures together, and of all sounds together.
const MOST_TO_READ: u64 = 512 << 20;

pub(super) struct Origin {
    /// The built-in pack, the base, and then the mods.
    pub(super) layers: Vec<Layer>,
    pub(super) sources: Sources,
    pub(super) locales: Locales,
    /// Of each `table` and `table.record`.
    pub(super) places: BTreeMap<String, Span>,
}

pub(super) struct Layer {
    pub(super) files: Files,
    /// Where its data begins in the sources.
    pub(super) start: usize,
    pub(super) is_pixel_art: bool,
}

/// The files that loading need not draw or decode to know that they are sound.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trust {
    /// The tests have checked them, so they wait until they are wanted.
    BuiltIn,
    Nothing,
}

impl Trust {
    pub(super) fn covers(self, path: &PackPath, origin: &Origin) -> bool {
        self == Self::BuiltIn
            && origin.find(path).is_ok_and(|file| file.layer.files.pack.path().is_none())
    }
}

/// A file that a path leads to.
pub(super) struct Found<'a> {
    pub(super) layer: &'a Layer,
    key: String,
}

/// Warnings are about the mods, or about the base if it is alone. This is the first of those layers.
pub(super) fn first_advised(layers: usize) -> usize {
    layers.saturating_sub(1).min(2)
}

/// The keys of the files that would do for a path, the best first. A PNG may stand in for an SVG, a WAV
/// for an OGG, and the other way round.
pub(super) fn keys_for(path: &PackPath) -> Vec<String> {
    let key = pack::key(path.0.get_ref());
    let swaps = [(".svg", ".png"), (".png", ".svg"), (".ogg", ".wav"), (".wav", ".ogg")];
    let twin = swaps.iter().find_map(|(from, to)| Some(key.strip_suffix(from)?.to_owned() + to));
    // A PNG that is put beside an exported SVG is meant to replace it.
    if key.ends_with(".svg") {
        twin.into_iter().chain([key]).collect()
    } else {
        [key].into_iter().chain(twin).collect()
    }
}

impl Found<'_> {
    pub(super) fn read(&self) -> Result<Cow<'_, [u8]>, String> {
        self.layer.files.read(&self.key).map_err(|error| error.to_string())
    }

    pub(super) fn download(&self) -> Option<&'static Download> {
        self.layer.files.download(&self.key)
    }

    pub(super) fn describe(&self) -> String {
        self.layer.files.describe(&self.key)
    }
}

impl Origin {
    pub(super) fn advised(&self) -> &[Layer] {
        &self.layers[first_advised(self.layers.len())..]
    }

    /// The file from the last pack that has it.
    pub(super) fn find(&self, path: &PackPath) -> Result<Found<'_>, String> {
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
        let keys = keys_for(path);
        let found = self.layers.iter().rev().find_map(|layer| {
            Some(Found { layer, key: keys.iter().find(|key| layer.files.has(key))?.clone() })
        });
        found.ok_or_else(|| self.why_missing(path))
    }

    fn why_missing(&self, path: &PackPath) -> String {
        let key = pack::key(path.0.get_ref());
        let all = || self.layers.iter().flat_map(|layer| layer.files.keys());
        let name = |key: &str| key.rsplit('/').next().map(str::to_owned);
        if !key.is_ascii() && self.writer_of(path).is_some_and(|it| it.files.has_local_names()) {
            "the zip file does not store its names as Unicode; zip the mod again with 7-Zip's \
             parameter `cu=on`, or keep to the letters a to z in the names of files"
                .into()
        } else if let Some(elsewhere) = all().find(|other| name(other) == name(&key)) {
            format!("there is no file `{key}`; did you mean `{elsewhere}`?")
        } else {
            problem::unknown("file", &key, &Vec::from_iter(all()))
        }
    }

    fn writer_of(&self, path: &PackPath) -> Option<&Layer> {
        self.layers.iter().rfind(|layer| layer.start <= path.0.span().start)
    }

    /// Refuses, before any is read, files that would take too long to read.
    pub(super) fn weigh<'a>(
        &self,
        what: &str,
        paths: impl Iterator<Item = &'a PackPath>,
    ) -> Result<(), Problems> {
        let mut missing = Problems::default();
        let mut total = 0_u64;
        for path in paths {
            match self.find(path) {
                Ok(file) => total = total.saturating_add(file.layer.files.size(&file.key)),
                Err(_) if missing.is_full() => return Err(missing),
                Err(reason) => self.blame(path, &reason, &mut missing),
            }
        }
        let mut problems = Problems::default();
        if total > MOST_TO_READ {
            let limit = MOST_TO_READ >> 20;
            problems.add_about(what, format!("together their files have more than {limit} MB"));
        }
        problems.or(())
    }

    /// Notes a file's fault, and the line that names it if that is in the same pack.
    pub(super) fn blame(&self, path: &PackPath, reason: &str, problems: &mut Problems) {
        let (name, is_own) = match self.find(path) {
            Ok(file) => {
                let writer = self.writer_of(path).map(|layer| layer.start);
                (file.describe(), writer == Some(file.layer.start))
            }
            Err(_) => (format!("\"{}\"", path.0), true),
        };
        let places = Vec::from_iter(is_own.then(|| path.0.span()));
        problems.add_at(&self.sources, &places, &format!("cannot use {name}: {reason}"));
    }
}
