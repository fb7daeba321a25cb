//! Turns the merged document into typed values, a record at a time, so that one mistake does not
//! hide the next.

use std::{collections::BTreeMap, sync::Arc};

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

use super::{
    Problems,
    document::value_at,
    merge::Merged,
    problem::{Sources, Span, nearest, unknown, with_suggestion},
    table::{Catalogue, Names, Record, Table, take_missing_id},
};

/// The key under which a record keeps what only the view needs.
const LOOK: &str = "look";

/// Well within what an [`Id`](super::Id) can count.
const MAX_RECORDS: usize = 10_000;

type Value<'a> = Spanned<DeValue<'a>>;

/// Each method that returns `None` has noted a problem.
pub(super) struct Reader<'a> {
    document: DeTable<'a>,
    /// Each path that a pack's `remove` took out, and where that is written.
    removed: BTreeMap<String, Span>,
    catalogue: Catalogue,
    sources: &'a Sources,
    tables_read: Vec<&'static str>,
    problems: Problems,
    /// Warnings are only about what is written from here on.
    advised_from: usize,
    warnings: Problems,
    orphans: Vec<Orphan>,
}

/// A field that names a record which a mod has removed.
pub(super) struct Orphan {
    pub(super) path: String,
    pub(super) place: Span,
    pub(super) removal: Span,
}

impl<'a> Reader<'a> {
    pub(super) fn new(merged: &Merged<'a>, sources: &'a Sources, advised_from: usize) -> Self {
        let Merged { document, removed, renamings, .. } = merged;
        let names = document.iter().filter_map(|(table, entries)| {
            let mut all =
                Vec::from_iter(entries.get_ref().as_table()?.keys().map(ToString::to_string));
            all.sort();
            let renamings =
                renamings.iter().filter(|it| it.table == *table.get_ref()).cloned().collect();
            Some((table.to_string(), Arc::new(Names { all, renamings })))
        });
        let catalogue = Catalogue(Arc::new(names.collect()));
        Self {
            document: document.clone(),
            removed: removed.clone(),
            catalogue,
            sources,
            tables_read: Vec::new(),
            problems: Problems::default(),
            advised_from,
            warnings: Problems::default(),
            orphans: Vec::new(),
        }
    }

    pub(super) fn catalogue(&self) -> Catalogue {
        self.catalogue.clone()
    }

    /// A table of which there is only one, such as `[camera]`.
    pub(super) fn single<T: DeserializeOwned>(&mut self, table: &'static str) -> Option<T> {
        self.tables_read.push(table);
        let Some(value) = self.document.get(table).cloned() else {
            self.problems.add_about("data", format!("no pack has the table `[{table}]`"));
            return None;
        };
        self.typed(table, value)
    }

    /// The same, of a table that may be left out.
    pub(super) fn optional<T: DeserializeOwned + Default>(
        &mut self,
        table: &'static str,
    ) -> Option<T> {
        if self.document.contains_key(table) {
            return self.single(table);
        }
        self.tables_read.push(table);
        Some(T::default())
    }

    /// All records of one kind, without their looks.
    pub(super) fn records<T: Record + DeserializeOwned>(&mut self) -> Option<Table<T>> {
        self.tables_read.push(T::TABLE);
        let is_table = self.document.get(T::TABLE).is_none_or(|all| all.get_ref().is_table());
        self.require(is_table, &[T::TABLE], &format!("write each one as `[{}.name]`", T::TABLE))?;
        let is_small = self.catalogue.names(T::TABLE).len() <= MAX_RECORDS;
        self.require(is_small, &[T::TABLE], &format!("more than {MAX_RECORDS} records"))?;
        self.each_record(|reader, path, mut value| {
            if let DeValue::Table(fields) = value.get_mut() {
                fields.remove(LOOK);
            }
            reader.typed(path, value)
        })
    }

    /// The `look` of each record of one kind.
    pub(super) fn looks<T: Record, L: DeserializeOwned>(&mut self) -> Option<Table<T, L>> {
        self.each_record(|reader, path, value| {
            let nothing = Spanned::new(value.span(), DeValue::Table(DeTable::new()));
            let look = value.get_ref().get(LOOK).cloned().unwrap_or(nothing);
            reader.typed(&format!("{path}.{LOOK}"), look)
        })
    }

    /// Notes a problem at the value that `path` leads to, unless `rule` holds.
    pub(super) fn require(&mut self, rule: bool, path: &[&str], message: &str) -> Option<()> {
        if !rule {
            // The deepest part of the path that was written down.
            let place = (1..=path.len()).rev().find_map(|depth| self.value(&path[..depth]));
            let places = Vec::from_iter(place.map(Spanned::span));
            let message = format!("{}: {message}", path.join("."));
            self.problems.add_at(self.sources, &places, &message);
        }
        rule.then_some(())
    }

    /// Warns of the value that `path` leads to, if a pack under review has it. Returns whether it did.
    pub(super) fn advise(&mut self, path: &[&str], message: &str) -> bool {
        let place = self.value(path).map(Spanned::span).filter(|it| it.start >= self.advised_from);
        let Some(place) = place else { return false };
        self.warnings.warn_at(self.sources, &[place], &format!("{}: {message}", path.join(".")));
        true
    }

    pub(super) fn advise_of_unused(&mut self, table: &str, name: &str) {
        let is_advised =
            self.value(&[table, name]).is_some_and(|it| it.span().start >= self.advised_from);
        if is_advised && !self.warnings.is_full() {
            let cure = match self.earlier_namesake(table, name) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "name it in another record, or take it out".into(),
            };
            self.advise(&[table, name], &format!("nothing uses this {table}; {cure}"));
        }
    }

    /// A record from an earlier file whose name is nearly this one's.
    fn earlier_namesake(&self, table: &str, name: &str) -> Option<&str> {
        let own = self.value(&[table, name])?.span();
        let earlier = self.value(&[table])?.get_ref().as_table()?.iter().filter(|(_, other)| {
            other.span().start < own.start && !self.sources.are_one_file(&other.span(), &own)
        });
        nearest(name, earlier.map(|(key, _)| key.get_ref().as_ref()))
    }

    /// The record that this one was meant to change: one of nearly its name, with far more fields.
    fn misspelled_for(&self, table: &str, name: &str) -> Option<&str> {
        let size = |name| Some(self.value(&[table, name])?.get_ref().as_table()?.len());
        self.earlier_namesake(table, name)
            .filter(|meant| size(name).map(|it| it + it / 2) < size(meant))
    }

    pub(super) fn take_orphans(&mut self) -> Vec<Orphan> {
        std::mem::take(&mut self.orphans)
    }

    /// Where each record, and each table, is first written.
    pub(super) fn places(&self) -> BTreeMap<String, Span> {
        let mut places = BTreeMap::new();
        for (table, entries) in &self.document {
            places.insert(table.to_string(), table.span());
            let keys = entries.get_ref().as_table().into_iter().flat_map(DeTable::keys);
            places.extend(keys.map(|key| (format!("{table}.{key}"), key.span())));
        }
        places
    }

    /// Every problem found, with one for each table that nothing asked for; and the warnings.
    pub(super) fn finish(mut self) -> (Problems, Problems) {
        for table in self.document.keys() {
            if !self.tables_read.contains(&table.get_ref().as_ref()) {
                let message = unknown("table", table.get_ref(), &self.tables_read);
                self.problems.add_at(self.sources, &[table.span()], &message);
            }
        }
        (self.problems, self.warnings)
    }

    /// Where `path`, or a table that holds it, was removed.
    fn removal_of(&self, path: &str) -> Option<Span> {
        let ends = path.match_indices('.').map(|(end, _)| end).chain([path.len()]);
        ends.map(|end| &path[..end]).find_map(|part| self.removed.get(part)).cloned()
    }

    fn value(&self, path: &[&str]) -> Option<&Value<'a>> {
        value_at(&self.document, path)
    }

    fn each_record<T: Record, V>(
        &mut self,
        read: impl Fn(&mut Self, &str, Value<'a>) -> Option<V>,
    ) -> Option<Table<T, V>> {
        let names = self.catalogue.names(T::TABLE);
        let read_one = |name: &String| {
            let value = self.value(&[T::TABLE, name])?.clone();
            read(self, &format!("{}.{name}", T::TABLE), value)
        };
        let values: Vec<Option<V>> = names.iter().map(read_one).collect();
        Some(Table::new(names, values.into_iter().collect::<Option<_>>()?))
    }

    /// Serde stops at the first fault. So the faulty field is taken out, and the rest is read again.
    fn typed<T: DeserializeOwned>(&mut self, path: &str, mut value: Value) -> Option<T> {
        let mut has_failed = false;
        while !self.problems.is_full() {
            take_missing_id();
            let error = match T::deserialize(ValueDeserializer::from(value.clone())) {
                Ok(read) => return (!has_failed).then_some(read),
                Err(error) => error,
            };
            let place = error.span().unwrap_or(value.span());
            let is_missing = error.message().starts_with("missing field");
            // It may be the one that was taken out, or misspelled.
            if is_missing && has_failed {
                break;
            }
            has_failed = true;
            let field = take_field_at(&mut value, &place);
            let path = field.iter().fold(path.to_owned(), |path, field| format!("{path}.{field}"));
            if let Some(removal) = take_missing_id().and_then(|named| self.removal_of(&named)) {
                self.orphans.push(Orphan { path: path.clone(), place: place.clone(), removal });
            }
            let mut message = format!("{path}: {}", with_suggestion(error.message()));
            let removal = self.removal_of(&path).filter(|_| is_missing);
            if let [table, name, ..] = Vec::from_iter(path.split('.'))[..]
                && is_missing
                && removal.is_none()
                && let Some(meant) = self.misspelled_for(table, name)
            {
                let message = format!("there is no {table} `{name}`; did you mean `{meant}`?");
                let place = Vec::from_iter(self.value(&[table, name]).map(Spanned::span));
                self.problems.add_at(self.sources, &place, &message);
                break;
            }
            if removal.is_some() {
                message += "; a mod has removed this, so another cannot change just a part of it";
            }
            let places = Vec::from_iter([place].into_iter().chain(removal));
            self.problems.add_at(self.sources, &places, &message);
            if field.is_none() {
                break;
            }
        }
        None
    }
}

/// Takes out the innermost field that is written at `place`, and returns its path.
fn take_field_at(record: &mut Value, place: &Span) -> Option<String> {
    let DeValue::Table(fields) = record.get_mut() else { return None };
    let inner = fields
        .iter_mut()
        .find_map(|(key, value)| Some(format!("{key}.{}", take_field_at(value, place)?)));
    inner.or_else(|| {
        let covers = |span: Span| span.contains(&place.start);
        let key = fields
            .iter()
            .find(|(key, value)| covers(key.span()) || covers(value.span()))?
            .0
            .clone();
        fields.remove(&key).map(|_| key.to_string())
    })
}
