//! Parses the data files of all packs, and merges them into one tree that keeps its spans.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

use super::{
    Look, Problems, format_1,
    manifest::{FORMAT, Manifest},
    pack::{Files, MANIFEST},
    plain_text::likely_slip,
    problem::{Sources, Span, unknown},
};

/// Where one pack's files lie in the [`Sources`].
pub(super) struct PackFiles {
    manifest: Span,
    pub(super) data: Vec<Span>,
    is_format_1: bool,
}

impl PackFiles {
    pub(super) fn read(
        files: &Files,
        sources: &mut Sources,
        problems: &mut Problems,
    ) -> Option<Self> {
        let manifest = sources.read(files, MANIFEST, problems)?;
        let data = sources.read_all(files, "data/", ".toml", problems);
        let is_format_1 = format_1::is_declared_by(sources.text(&manifest));
        if is_format_1 {
            for file in data.iter().chain([&manifest]) {
                sources.rewrite(file, format_1::straighten_paths);
            }
        }
        Some(Self { manifest, data, is_format_1 })
    }
}

pub(super) struct Merger<'a> {
    sources: &'a Sources,
    pub(super) problems: Problems,
    /// Where two mods set one field.
    pub(super) conflicts: Problems,
    /// Each path that a `remove` took out, and where that is written.
    pub(super) removed: BTreeMap<String, Span>,
    /// Text from here on is a mod's.
    mods_start: usize,
}

impl<'a> Merger<'a> {
    pub(super) fn new(sources: &'a Sources) -> Self {
        Self {
            sources,
            problems: Problems::default(),
            conflicts: Problems::default(),
            removed: BTreeMap::new(),
            mods_start: usize::MAX,
        }
    }

    /// The first of `packs` is the base, and the others are mods.
    pub(super) fn merge(&mut self, built_in: &PackFiles, packs: &[PackFiles]) -> DeTable<'a> {
        let mut merged = DeTable::new();
        for (index, pack) in packs.iter().enumerate() {
            let manifest = self.manifest(pack);
            let data = self.join(&pack.data);
            if index == 0 {
                merged = data;
                inherit(&mut merged, self.join(&built_in.data));
                continue;
            }
            self.mods_start = self.mods_start.min(pack.manifest.start);
            // From the earlier packs as they stood, so that the order within the list is of no account.
            let mut paths = manifest.map(|manifest| manifest.remove).unwrap_or_default();
            paths.sort_by_key(|path| std::cmp::Reverse(path.get_ref().len()));
            paths.iter().for_each(|path| self.remove(&mut merged, path));
            self.lay_over(&mut merged, data, "");
        }
        merged
    }

    pub(super) fn manifest(&mut self, pack: &PackFiles) -> Option<Manifest> {
        let top = pack.manifest.start..pack.manifest.start;
        let mut keys = self.parse(&pack.manifest)?;
        if pack.is_format_1 {
            format_1::drop_unknown_keys(&mut keys);
        }
        let value = Spanned::new(top.clone(), DeValue::Table(keys));
        match Manifest::deserialize(ValueDeserializer::from(value)) {
            Ok(manifest) if manifest.format <= FORMAT => return Some(manifest),
            Ok(Manifest { name, format, .. }) => self.complain(
                &format!("\"{name}\" has format {format}, and needs a newer release"),
                &[top],
            ),
            Err(error) => self.complain(error.message(), &[error.span().unwrap_or(top)]),
        }
        None
    }

    /// All of one pack's data. Within a pack, nothing may be said twice.
    pub(super) fn join(&mut self, files: &[Span]) -> DeTable<'a> {
        let mut data = DeTable::new();
        for (table, entries) in
            files.iter().filter_map(|file| self.parse(file)).flatten().collect::<Vec<_>>()
        {
            let span = entries.span();
            match (data.get_mut(&table).map(Spanned::get_mut), entries.into_inner()) {
                (Some(DeValue::Table(earlier)), DeValue::Table(entries)) => {
                    for (key, value) in entries {
                        if let Some((first, _)) = earlier.get_key_value(&key) {
                            self.complain(
                                &format!("`{table}.{key}` is defined twice in one pack"),
                                &[first.span(), key.span()],
                            );
                        }
                        earlier.insert(key, value);
                    }
                }
                (Some(_), _) => self
                    .complain(&format!("`{table}` is defined twice in one pack"), &[table.span()]),
                (None, entries) => drop(data.insert(table, Spanned::new(span, entries))),
            }
        }
        data
    }

    fn parse(&mut self, file: &Span) -> Option<DeTable<'a>> {
        let (table, errors) = DeTable::parse_recoverable(self.sources.text(file));
        let mut lines = Vec::new();
        for error in &errors {
            let place = shift(error.span().unwrap_or(0..0), file.start);
            let line = self.sources.line(&place);
            // One slip makes the parser stumble several times on its line.
            if !self.problems.is_full() && !lines.contains(&line.as_ptr()) {
                lines.push(line.as_ptr());
                let first = first_definition(self.sources.text(file), error, line)
                    .map(|first| shift(first, file.start));
                let places: Vec<Span> = first.into_iter().chain([place]).collect();
                self.complain(likely_slip(line).unwrap_or(error.message()), &places);
            }
            if self.problems.is_full() {
                break;
            }
        }
        errors.is_empty().then(|| shift_table(table.into_inner(), file.start))
    }

    fn remove(&mut self, merged: &mut DeTable<'a>, path: &Spanned<String>) {
        let mut table = merged;
        let mut parts = path.get_ref().split('.').peekable();
        while let Some(part) = parts.next() {
            if !table.contains_key(part) {
                let known: Vec<&str> = table.keys().map(|key| key.get_ref().as_ref()).collect();
                // Only a warning: an earlier mod may have removed it.
                let message = format!("nothing to remove: {}", unknown("entry", part, &known));
                return self.conflicts.warn_at(self.sources, &[path.span()], &message);
            }
            if parts.peek().is_none() {
                self.removed.insert(path.get_ref().clone(), path.span());
                return drop(table.remove(part));
            }
            let Some(DeValue::Table(inner)) = table.get_mut(part).map(Spanned::get_mut) else {
                return self.complain(
                    &format!("`{part}` is not a table, and can only be removed whole"),
                    &[path.span()],
                );
            };
            table = inner;
        }
    }

    /// Tables are merged key by key. Anything else, lists too, is replaced whole.
    fn lay_over(&mut self, base: &mut DeTable<'a>, top: DeTable<'a>, path: &str) {
        for (key, value) in top {
            let span = value.span();
            match (base.get_mut(&key).map(Spanned::get_mut), value.into_inner()) {
                (Some(DeValue::Table(base)), DeValue::Table(top)) => {
                    self.lay_over(base, top, &format!("{path}{key}."))
                }
                (_, value) => {
                    // The old key goes too, so that an error is shown where the value now comes from.
                    if let Some(old) =
                        base.remove(&key).filter(|old| old.span().start >= self.mods_start)
                    {
                        let message = format!("two mods set `{path}{key}`; the later one wins");
                        self.conflicts.warn_at(self.sources, &[old.span(), span.clone()], &message);
                    }
                    base.insert(key, Spanned::new(span, value));
                }
            }
        }
    }

    fn complain(&mut self, message: &str, places: &[Span]) {
        self.problems.add_at(self.sources, places, message);
    }
}

/// For a `[table]` line that repeats one in the same file, where that one is.
fn first_definition(text: &str, error: &toml::de::Error, line: &str) -> Option<Span> {
    let header =
        line.trim().split_inclusive(']').next().filter(|header| header.starts_with('['))?;
    let start = text.find(header).filter(|_| error.message().contains("duplicate"))?;
    Some(start..start + header.len())
        .filter(|first| error.span().is_some_and(|place| first.end <= place.start))
}

/// Adds the built-in pack's entries that the base lacks.
fn inherit<'a>(base: &mut DeTable<'a>, built_in: DeTable<'a>) {
    for (table, entries) in built_in
        .into_iter()
        .filter(|(table, _)| Look::INHERITED.contains(&table.get_ref().as_ref()))
    {
        let own = base
            .entry(table)
            .or_insert(Spanned::new(entries.span(), DeValue::Table(DeTable::new())));
        if let (DeValue::Table(own), DeValue::Table(entries)) =
            (own.get_mut(), entries.into_inner())
        {
            entries.into_iter().for_each(|(key, value)| _ = own.entry(key).or_insert(value));
        }
    }
}

pub(super) fn shift(span: Span, by: usize) -> Span {
    span.start + by..span.end + by
}

fn shift_table(table: DeTable, by: usize) -> DeTable {
    let entries = table.into_iter().map(|(key, value)| {
        (Spanned::new(shift(key.span(), by), key.into_inner()), shift_value(value, by))
    });
    entries.collect()
}

fn shift_value(value: Spanned<DeValue>, by: usize) -> Spanned<DeValue> {
    let span = shift(value.span(), by);
    let value = match value.into_inner() {
        DeValue::Table(table) => DeValue::Table(shift_table(table, by)),
        DeValue::Array(items) => {
            DeValue::Array(items.into_iter().map(|item| shift_value(item, by)).collect())
        }
        other => other,
    };
    Spanned::new(span, value)
}
