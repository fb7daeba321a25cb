//! Turns the merged document into typed values, a record at a time, so that one mistake does not
//! hide the next.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, ValueDeserializer},
};

use super::{
    Problems,
    problem::{Sources, unknown},
    table::{Catalogue, Record, Table},
};

/// The key under which a record keeps what only the view needs.
const LOOK: &str = "look";

/// Well within what an [`Id`](super::Id) can count.
const MAX_RECORDS: usize = 10_000;

type Value<'a> = Spanned<DeValue<'a>>;

/// Each method that returns `None` has noted a problem.
pub(super) struct Reader<'a> {
    document: DeTable<'a>,
    catalogue: Catalogue,
    sources: &'a Sources,
    tables_read: Vec<&'static str>,
    problems: Problems,
}

impl<'a> Reader<'a> {
    pub(super) fn new(document: DeTable<'a>, sources: &'a Sources) -> Self {
        let names = document.iter().filter_map(|(table, entries)| {
            let mut names: Vec<_> =
                entries.get_ref().as_table()?.keys().map(ToString::to_string).collect();
            names.sort();
            Some((table.to_string(), names.into()))
        });
        let catalogue = Catalogue(Arc::new(names.collect()));
        Self {
            document,
            catalogue,
            sources,
            tables_read: Vec::new(),
            problems: Problems::default(),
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
            self.problems.add(self.sources.report(&message, &places));
        }
        rule.then_some(())
    }

    /// Every problem found, and one for each table that nothing asked for.
    pub(super) fn finish(mut self) -> Problems {
        for table in self.document.keys() {
            if !self.tables_read.contains(&table.get_ref().as_ref()) {
                let message = unknown("table", table.get_ref(), &self.tables_read);
                self.problems.add(self.sources.report(&message, &[table.span()]));
            }
        }
        self.problems
    }

    fn value(&self, path: &[&str]) -> Option<&Value<'a>> {
        let (table, keys) = path.split_first()?;
        keys.iter().try_fold(self.document.get(*table)?, |value, key| value.get_ref().get(*key))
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

    fn typed<T: DeserializeOwned>(&mut self, path: &str, value: Value) -> Option<T> {
        let whole = value.span();
        let complain = |error: toml::de::Error| {
            let message = format!("{path}: {}", error.message());
            self.problems.add(self.sources.report(&message, &[error.span().unwrap_or(whole)]));
        };
        T::deserialize(ValueDeserializer::from(value)).map_err(complain).ok()
    }
}
