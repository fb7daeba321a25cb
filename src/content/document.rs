//! Parses the data files of all packs, and merges them into one tree that keeps its spans.

use serde::Deserialize;
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

use super::{
    Pack, Problems,
    problem::{Sources, Span},
};
use crate::units::whole;

/// The newest `format` of `pack.toml` that this release reads.
const FORMAT: u32 = 1;

/// `pack.toml`.
#[derive(Deserialize)]
struct Manifest {
    name: String,
    #[serde(deserialize_with = "whole::<1, 1_000_000, _, _>")]
    format: u32,
}

/// Where one pack's files lie in the [`Sources`].
pub(super) struct PackFiles {
    manifest: Span,
    data: Vec<Span>,
}

pub(super) fn read(packs: &[Pack]) -> Result<(Sources, Vec<PackFiles>), Problems> {
    let (mut sources, mut problems) = (Sources::default(), Problems::default());
    let files = packs.iter().filter_map(|pack| {
        let manifest = sources.read(pack, "pack.toml", &mut problems)?;
        let data = sources.read_all(pack, "data", "toml", &mut problems);
        Some(PackFiles { manifest, data })
    });
    let files = files.collect();
    problems.or((sources, files))
}

pub(super) fn merge<'a>(
    sources: &'a Sources,
    packs: &[PackFiles],
) -> Result<DeTable<'a>, Problems> {
    let mut parser = Parser { sources, problems: Problems::default() };
    let mut merged = DeTable::new();
    for pack in packs {
        parser.check_manifest(&pack.manifest);
        lay_over(&mut merged, parser.join(&pack.data));
    }
    parser.problems.or(merged)
}

struct Parser<'a> {
    sources: &'a Sources,
    problems: Problems,
}

impl<'a> Parser<'a> {
    fn check_manifest(&mut self, file: &Span) {
        let Some(table) = self.parse(file) else { return };
        let top = file.start..file.start;
        let value = Spanned::new(top.clone(), DeValue::Table(table));
        match Manifest::deserialize(ValueDeserializer::from(value)) {
            Ok(manifest) if manifest.format <= FORMAT => {}
            Ok(Manifest { name, format }) => {
                let message = format!("\"{name}\" has format {format}, and needs a newer release");
                self.complain(&message, &[top]);
            }
            Err(error) => self.complain(error.message(), &[error.span().unwrap_or(top)]),
        }
    }

    /// All of one pack's data. Within a pack, nothing may be said twice.
    fn join(&mut self, files: &[Span]) -> DeTable<'a> {
        let mut data = DeTable::new();
        for file in files {
            let Some(file) = self.parse(file) else { continue };
            for (table, entries) in &file {
                let earlier = data.get(table).and_then(|value| value.get_ref().as_table());
                for key in entries.get_ref().as_table().into_iter().flat_map(DeTable::keys) {
                    if let Some((first, _)) = earlier.and_then(|t| t.get_key_value(key)) {
                        let message = format!("`{table}.{key}` is defined twice in one pack");
                        self.complain(&message, &[first.span(), key.span()]);
                    }
                }
            }
            lay_over(&mut data, file);
        }
        data
    }

    fn parse(&mut self, file: &Span) -> Option<DeTable<'a>> {
        match DeTable::parse(self.sources.text(file)) {
            Ok(table) => Some(shift_table(table.into_inner(), file.start)),
            Err(error) => {
                self.complain(error.message(), &[shift(error.span().unwrap_or(0..0), file.start)]);
                None
            }
        }
    }

    fn complain(&mut self, message: &str, places: &[Span]) {
        self.problems.add(self.sources.report(message, places));
    }
}

/// Tables are merged key by key. Anything else, lists too, is replaced whole.
fn lay_over<'a>(base: &mut DeTable<'a>, top: DeTable<'a>) {
    for (key, value) in top {
        let span = value.span();
        match (base.get_mut(&key).map(Spanned::get_mut), value.into_inner()) {
            (Some(DeValue::Table(base)), DeValue::Table(top)) => lay_over(base, top),
            (_, value) => drop(base.insert(key, Spanned::new(span, value))),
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
