//! Records of one kind, and typed ids that point at them.
//!
//! In memory an [`Id`] is an index. In data files and snapshots it is the record's name, looked up
//! in the [`Catalogue`] that is in scope. So a wrong name is an error at its own line, and an id
//! that points at nothing cannot exist.

use std::{
    borrow::Cow,
    cell::RefCell,
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
    fmt,
    marker::PhantomData,
    num::NonZeroU16,
    ops::{Index, IndexMut},
    sync::Arc,
};

use bevy::prelude::{Component, Deref};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{ownership::Renaming, problem::unknown};

/// A kind of record, written `[TABLE.name]`.
pub(crate) trait Record: Send + Sync + 'static {
    const TABLE: &'static str;
}

/// It counts from 1, so that an `Option` of it is no larger.
#[derive(Component)]
pub(crate) struct Id<T: Record>(NonZeroU16, PhantomData<T>);

impl<T: Record> Id<T> {
    fn at(index: usize) -> Self {
        Self(NonZeroU16::MIN.saturating_add(index as u16), PhantomData)
    }

    /// Its place in the order of names.
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

/// A value for each record of kind `T`: the record itself, unless `V` says otherwise.
pub(crate) struct Table<T: Record, V = T> {
    names: Arc<Names>,
    values: Vec<V>,
    kind: PhantomData<T>,
}

impl<T: Record, V> Table<T, V> {
    pub(super) fn new(names: Arc<Names>, values: Vec<V>) -> Self {
        Self { names, values, kind: PhantomData }
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = Id<T>> + Clone + use<T, V> {
        (0..self.values.len()).map(Id::at)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Id<T>, &V)> + Clone {
        self.ids().zip(&self.values)
    }

    pub(crate) fn values(&self) -> &[V] {
        &self.values
    }

    pub(crate) fn name(&self, id: Id<T>) -> &str {
        &self.names[id.index()]
    }

    /// The id of this name, or a message that says what to write instead.
    pub(crate) fn find(&self, name: &str) -> Result<Id<T>, String> {
        find(&self.names, name)
    }

    /// The same with no message, which is slow to make.
    pub(crate) fn get(&self, name: &str) -> Option<Id<T>> {
        self.names.position(name).map(Id::at)
    }

    /// What a record that was stored under `name` is called today. One that is gone keeps its name.
    pub(crate) fn current_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.names.position(name).map_or(name, |index| &self.names[index])
    }

    /// The id of `name`, or `default` if there is no name.
    pub(crate) fn choose(&self, name: Option<&str>, default: Id<T>) -> Result<Id<T>, String> {
        name.map_or(Ok(default), |name| self.find(name))
    }

    pub(crate) fn map<U>(&self, convert: impl FnMut(&V) -> U) -> Table<T, U> {
        Table::new(self.names.clone(), self.values.iter().map(convert).collect())
    }

    /// Stops at the first `None`.
    pub(super) fn try_map<U>(
        &self,
        mut convert: impl FnMut(Id<T>, &V) -> Option<U>,
    ) -> Option<Table<T, U>> {
        let values = self.iter().map(|(id, value)| convert(id, value)).collect::<Option<_>>()?;
        Some(Table::new(self.names.clone(), values))
    }
}

impl<T: Record, V> Index<Id<T>> for Table<T, V> {
    type Output = V;

    #[inline]
    fn index(&self, id: Id<T>) -> &V {
        &self.values[id.index()]
    }
}

impl<T: Record, V> IndexMut<Id<T>> for Table<T, V> {
    fn index_mut(&mut self, id: Id<T>) -> &mut V {
        &mut self.values[id.index()]
    }
}

/// Of the records in one table.
#[derive(Default, Deref)]
pub(crate) struct Names {
    /// Sorted.
    #[deref]
    pub(super) all: Vec<String>,
    /// In the order of their packs.
    pub(super) renamings: Vec<Renaming>,
}

impl Names {
    /// What a name that is written at this place in the packs stands for, if not itself.
    fn displaced(&self, name: &str, place: usize) -> Option<&str> {
        let is_it =
            |it: &&Renaming| it.from == name && it.before.is_some_and(|pack| place < pack.start);
        self.renamings.iter().find(is_it).map(|it| it.to.as_str())
    }

    fn position(&self, name: &str) -> Option<usize> {
        let successors = std::iter::successors(Some(name), |&name| {
            let is_it = |it: &&Renaming| it.from == name && it.before.is_none();
            self.renamings.iter().find(is_it).map(|it| it.to.as_str())
        });
        let mut names = successors.take(self.renamings.len() + 1);
        names.find_map(|name| self.all.binary_search_by(|other| other.as_str().cmp(name)).ok())
    }
}

fn find<T: Record>(names: &Names, name: &str) -> Result<Id<T>, String> {
    names.position(name).map(Id::at).ok_or_else(|| unknown(T::TABLE, name, &names.all))
}

/// The names of the records in each table.
#[derive(Clone, Default)]
pub(crate) struct Catalogue(pub(super) Arc<BTreeMap<String, Arc<Names>>>);

thread_local! {
    /// Serde's derives cannot pass context down, so it is passed around them.
    static IN_SCOPE: RefCell<Catalogue> = RefCell::default();
    /// The table and the name of each id that has been read, while somebody wants to know.
    static NAMED: RefCell<Option<BTreeSet<(&'static str, String)>>> = RefCell::default();
/// The path of the last id that named no record.
static MISSING: RefCell<Option<String>> = RefCell::default();
}

impl Catalogue {
    /// Runs `work`, in which ids can be serialised and deserialised.
    pub(crate) fn in_scope<R>(&self, work: impl FnOnce() -> R) -> R {
        let outer = IN_SCOPE.replace(self.clone());
        let result = work();
        IN_SCOPE.set(outer);
        result
    }

    /// The same, and also returns the table and the name of each id that was read.
    pub(super) fn noting_ids<R>(
        &self,
        work: impl FnOnce() -> R,
    ) -> (R, BTreeSet<(&'static str, String)>) {
        NAMED.set(Some(BTreeSet::new()));
        (self.in_scope(work), NAMED.take().unwrap_or_default())
    }

    /// What the record that was stored as `TABLE.id` is called today: its table, and its id there.
    pub(crate) fn current_path<'a>(&'a self, stored: &'a str) -> Option<(&'a str, &'a str)> {
        let (table, id) = stored.split_once('.')?;
        let known = self.0.get(table).and_then(|names| Some(&names[names.position(id)?]));
        Some((table, known.map_or(id, String::as_str)))
    }

    pub(crate) fn names(&self, table: &str) -> Arc<Names> {
        self.0.get(table).cloned().unwrap_or_default()
    }
}

/// `TABLE.name` of the id that has failed to be read since this was last asked, if any.
pub(super) fn take_missing_id() -> Option<String> {
    MISSING.take()
}

impl<'de, T: Record> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let names = IN_SCOPE.with_borrow(|all| all.names(T::TABLE));
        // Ids are noted only while packs are read, and only there does a name have a place.
        let name = if names.renamings.is_empty() || NAMED.with_borrow(Option::is_none) {
            String::deserialize(input)?
        } else {
            let name = toml::Spanned::<String>::deserialize(input)?;
            names.displaced(name.get_ref(), name.span().start).unwrap_or(name.get_ref()).to_owned()
        };
        let found = find(&names, &name);
        let own = found.as_ref().map_or(&name, |id: &Self| &names[id.index()]);
        NAMED.with_borrow_mut(|named| named.as_mut().map(|it| it.insert((T::TABLE, own.clone()))));
        found.map_err(|message| {
            MISSING.set(Some(format!("{}.{name}", T::TABLE)));
            de::Error::custom(message)
        })
    }
}

impl<T: Record> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let names = IN_SCOPE.with_borrow(|all| all.names(T::TABLE));
        let name =
            names.get(self.index()).ok_or_else(|| ser::Error::custom("no catalogue in scope"));
        out.serialize_str(name?)
    }
}

impl<T: Record> JsonSchema for Id<T> {
    fn schema_name() -> Cow<'static, str> {
        T::TABLE.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": format!("{} id", T::TABLE) })
    }
}

// By hand, because the derives would ask the same of `T`.

impl<T: Record> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Record> Copy for Id<T> {}

impl<T: Record> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T: Record> Eq for Id<T> {}

impl<T: Record> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Record> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T: Record> fmt::Debug for Id<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}#{}", T::TABLE, self.index())
    }
}
