//! Parses the data files of a pack into one tree that keeps its spans.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    Problems, format_1,
    pack::{Files, MANIFEST},
    plain_text::likely_slip,
    problem::{Sources, Span},
};

/// What is under it changes a record only if that record is there.
pub(super) const PATCH: &str = "patch";

pub(super) fn is_data(key: &str) -> bool {
    key.starts_with("data/") && key.ends_with(".toml")
}

/// Where one pack's files lie in the [`Sources`].
pub(super) struct PackFiles {
    pub(super) manifest: Span,
    pub(super) data: Vec<Span>,
    pub(super) is_format_1: bool,
}

impl PackFiles {
    pub(super) fn read(
        files: &Files,
        sources: &mut Sources,
        problems: &mut Problems,
    ) -> Option<Self> {
        let mut pack = Self::read_manifest(files, sources, problems)?;
        let keys = files.keys().filter(|key| is_data(key));
        pack.data = keys.filter_map(|key| sources.read(files, key, problems)).collect();
        for file in pack.data.iter().filter(|_| pack.is_format_1) {
            sources.rewrite(file, |text| format_1::straighten_paths(text, files));
        }
        Some(pack)
    }

    /// Without the data.
    pub(super) fn read_manifest(
        files: &Files,
        sources: &mut Sources,
        problems: &mut Problems,
    ) -> Option<Self> {
        let manifest = sources.read(files, MANIFEST, problems)?;
        let straight = format_1::straighten_paths(sources.text(&manifest), files);
        let is_format_1 = format_1::is_declared_by(&straight);
        if is_format_1 {
            sources.rewrite(&manifest, |_| straight);
        }
        Some(Self { manifest, data: Vec::new(), is_format_1 })
    }
}

pub(super) struct Parser<'a> {
    pub(super) sources: &'a Sources,
    pub(super) problems: Problems,
    pub(super) warnings: Problems,
}

impl<'a> Parser<'a> {
    pub(super) fn new(sources: &'a Sources) -> Self {
        Self { sources, problems: Problems::default(), warnings: Problems::default() }
    }

    /// All of one pack's data.
    pub(super) fn join(&mut self, files: &[Span]) -> DeTable<'a> {
        let mut data = DeTable::new();
        for file in files {
            let more = self.parse(file).unwrap_or_default();
            self.add(&mut data, more, "");
        }
        data
    }

    /// Several files may add records to one table. Nothing else may be said twice.
    fn add(&mut self, data: &mut DeTable<'a>, more: DeTable<'a>, path: &str) {
        let holds_tables = path.strip_suffix('.').is_none_or(|parent| parent == PATCH);
        for (key, value) in more {
            let span = value.span();
            let first = data.get_key_value(&key).map(|(first, _)| first.span());
            match (data.get_mut(&key).map(Spanned::get_mut), value.into_inner()) {
                (Some(DeValue::Table(earlier)), DeValue::Table(more)) if holds_tables => {
                    self.add(earlier, more, &format!("{path}{key}."))
                }
                (Some(_), _) => self.complain(
                    &format!("`{path}{key}` is defined twice in one pack"),
                    &Vec::from_iter(first.into_iter().chain([key.span()])),
                ),
                (None, value) => drop(data.insert(key, Spanned::new(span, value))),
            }
        }
    }

    pub(super) fn parse(&mut self, file: &Span) -> Option<DeTable<'a>> {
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

    pub(super) fn expect_table(&mut self, value: Spanned<DeValue<'a>>, form: &str) -> DeTable<'a> {
        let place = value.span();
        let DeValue::Table(table) = value.into_inner() else {
            self.complain(&format!("write this as {form}"), &[place]);
            return DeTable::new();
        };
        table
    }

    pub(super) fn complain(&mut self, message: &str, places: &[Span]) {
        self.problems.add_at(self.sources, places, message);
    }

    pub(super) fn warn(&mut self, message: &str, places: &[Span]) {
        self.warnings.warn_at(self.sources, places, message);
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

pub(super) fn value_at<'t, 'a>(
    table: &'t DeTable<'a>,
    path: &[&str],
) -> Option<&'t Spanned<DeValue<'a>>> {
    let (first, rest) = path.split_first()?;
    rest.iter().try_fold(table.get(*first)?, |value, key| value.get_ref().get(*key))
}

pub(super) fn text_at(table: &DeTable, path: &[&str]) -> Option<String> {
    value_at(table, path)?.get_ref().as_str().map(str::to_owned)
}

pub(super) fn table_at<'t, 'a>(
    table: &'t mut DeTable<'a>,
    key: &str,
) -> Option<&'t mut DeTable<'a>> {
    match table.get_mut(key)?.get_mut() {
        DeValue::Table(inner) => Some(inner),
        _ => None,
    }
}

/// Of the records in one table.
pub(super) fn ids_in(data: &DeTable, table: &str) -> Vec<String> {
    let records = data.get(table).and_then(|it| it.get_ref().as_table());
    records.into_iter().flat_map(DeTable::keys).map(ToString::to_string).collect()
}

/// One text where a list belongs is a list of one.
pub(super) fn as_list(value: Spanned<DeValue>) -> Spanned<DeValue> {
    if !value.get_ref().is_str() {
        return value;
    }
    Spanned::new(value.span(), DeValue::Array([value].into_iter().collect()))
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
