//! Lays each pack's data over that of the packs before it.

use std::collections::BTreeMap;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    Look, Manifest, Record,
    document::{PATCH, PackFiles, Parser, as_list, table_at, text_at, value_at},
    format_1_records,
    ownership::{self, Claimant, RENAMED, Renaming},
    problem::{Span, close_to, unknown},
    rules::{Climate, Status},
};

/// `spells.append = ["oil"]` adds to a list.
const APPEND: &str = "append";

/// The data of all packs, as one tree that keeps its spans.
#[derive(Default)]
pub(super) struct Merged<'a> {
    pub(super) document: DeTable<'a>,
    /// Each path that a `remove` took out, and where that is written.
    pub(super) removed: BTreeMap<String, Span>,
    /// Of the base, and then of each mod.
    pub(super) manifests: Vec<Option<Manifest>>,
    pub(super) renamings: Vec<Renaming>,
    /// The base's default, whatever mods make it.
    pub(super) first_climate: Option<String>,
}

impl<'a> Merged<'a> {
    /// The first of `packs` is the base, and the others are mods.
    pub(super) fn new(built_in: &PackFiles, packs: &[PackFiles], parser: &mut Parser<'a>) -> Self {
        let mut merged = Self::default();
        let mods_start = packs.get(1).map_or(usize::MAX, |first| first.manifest.start);
        for (index, pack) in packs.iter().enumerate() {
            let manifest = Manifest::parse(pack, parser);
            let mut data = parser.join(&pack.data);
            let mut patches = data.remove(PATCH);
            let renamed = data.remove(RENAMED);
            let is_older = pack.is_format_1 && !packs[0].is_format_1;
            let removals = manifest.as_ref().map_or(&[][..], |manifest| &manifest.remove);
            let mut paths = Vec::from_iter(removals.iter().map(|path| merged.with_new_id(path)));
            if is_older {
                paths = format_1_records::known_removals(paths, &merged.document, mods_start);
            }
            // From the earlier packs as they stood, so that the order within the list is of no account.
            paths.sort_by_key(|path| std::cmp::Reverse(path.get_ref().len()));
            paths.iter().for_each(|path| merged.remove(path, parser));

            let own = manifest.as_ref().map_or(&[][..], |manifest| &manifest.own);
            let claimant = Claimant { layer: index + 1, start: pack.manifest.start };
            merged.follow_renamings(&mut data, |table, id| {
                own.iter().any(|it| ownership::covers(it.get_ref(), table, id))
            });
            if let Some(DeValue::Table(patches)) = patches.as_mut().map(Spanned::get_mut) {
                merged.follow_renamings(patches, |_, _| false);
            }
            merged.claim(own, &data, claimant, parser);
            if is_older {
                format_1_records::make_way(&data, &paths, &mut merged, claimant, mods_start);
            }
            let mut overlay = Overlay { parser, mods_start };
            overlay.lay_over(&mut merged.document, data, "");
            if is_older {
                format_1_records::drop_stray_evolutions(pack, &mut merged, mods_start);
            }
            if index == 0 {
                inherit(&mut merged.document, overlay.parser.join(&built_in.data));
                merged.first_climate = text_at(&merged.document, &["defaults", Climate::TABLE]);
            }
            if let Some(patches) = patches {
                let fitting = merged.keep_fitting(patches, overlay.parser);
                overlay.lay_over(&mut merged.document, fitting, "");
            }
            if let Some(renamed) = renamed {
                merged.rename(renamed, parser);
            }
            merged.manifests.push(manifest);
        }
        merged
    }

    fn with_new_id(&self, path: &Spanned<String>) -> Spanned<String> {
        let mut parts = Vec::from_iter(path.get_ref().split('.'));
        if let [table, id, ..] = &mut parts[..] {
            *id = self.successor(table, id).unwrap_or(id);
        }
        Spanned::new(path.span(), parts.join("."))
    }

    fn remove(&mut self, path: &Spanned<String>, parser: &mut Parser) {
        let mut table = &mut self.document;
        let mut parts = path.get_ref().split('.').peekable();
        while let Some(part) = parts.next() {
            if !table.contains_key(part) {
                // Only a warning: an earlier mod may have removed it.
                let hint = unknown("entry", part, &Vec::from_iter(names(table)));
                return parser.warn(&format!("nothing to remove: {hint}"), &[path.span()]);
            }
            if parts.peek().is_none() {
                self.removed.insert(path.get_ref().clone(), path.span());
                return drop(table.remove(part));
            }
            let Some(DeValue::Table(inner)) = table.get_mut(part).map(Spanned::get_mut) else {
                return parser.complain(
                    &format!("`{part}` is not a table, and can only be removed whole"),
                    &[path.span()],
                );
            };
            table = inner;
        }
    }

    /// The patches whose records are there. One that only just misses is likely a slip.
    fn keep_fitting(&self, patches: Spanned<DeValue<'a>>, parser: &mut Parser<'a>) -> DeTable<'a> {
        let mut fitting = DeTable::new();
        for (table, records) in parser.expect_table(patches, "`[patch.TABLE.ID]`") {
            let span = records.span();
            let Some(there) = self.document.get(&table).and_then(|it| it.get_ref().as_table())
            else {
                if !self.removed.contains_key(table.get_ref().as_ref()) {
                    let hint =
                        unknown("table", table.get_ref(), &Vec::from_iter(names(&self.document)));
                    parser.warn(&format!("nothing to patch: {hint}"), &[table.span()]);
                }
                continue;
            };
            let mut kept = DeTable::new();
            for (id, patch) in parser.expect_table(records, "`[patch.TABLE.ID]`") {
                let path = format!("{table}.{id}");
                let was_removed =
                    [&path, &table.to_string()].iter().any(|&it| self.removed.contains_key(it));
                if there.contains_key(&id) {
                    kept.insert(id, patch);
                } else if let Some(meant) =
                    close_to(id.get_ref(), names(there)).filter(|_| !was_removed)
                {
                    let message = format!("there is no `{path}` to patch; did you mean `{meant}`?");
                    parser.warn(&message, &[id.span()]);
                }
            }
            if !kept.is_empty() {
                fitting.insert(table, Spanned::new(span, DeValue::Table(kept)));
            }
        }
        fitting
    }
}

fn names<'t>(table: &'t DeTable) -> impl Iterator<Item = &'t str> {
    table.keys().map(|key| key.get_ref().as_ref())
}

struct Overlay<'p, 'a> {
    parser: &'p mut Parser<'a>,
    /// Text from here on is a mod's.
    mods_start: usize,
}

impl<'a> Overlay<'_, 'a> {
    /// Tables are merged key by key. Anything else is replaced whole, and so is a list unless it is
    /// added to.
    fn lay_over(&mut self, base: &mut DeTable<'a>, top: DeTable<'a>, path: &str) {
        for (key, value) in top {
            let span = value.span();
            let value = match (base.get_mut(&key).map(Spanned::get_mut), value.into_inner()) {
                (old, DeValue::Table(ref top)) if let Some(more) = appended(top) => {
                    let items = match old {
                        Some(DeValue::Array(items)) => items.to_vec(),
                        None => Vec::new(),
                        Some(_) => {
                            let message = format!("`{path}{key}` is not a list, to append to");
                            self.parser.complain(&message, &[span]);
                            continue;
                        }
                    };
                    let span = more.span();
                    let more = more.get_ref().as_array().into_iter().flatten().cloned();
                    base.remove(&key);
                    Spanned::new(span, DeValue::Array(items.into_iter().chain(more).collect()))
                }
                (Some(DeValue::Table(base)), DeValue::Table(top)) => {
                    self.lay_over(base, top, &format!("{path}{key}."));
                    continue;
                }
                (_, DeValue::Table(top)) => {
                    let mut new = DeTable::new();
                    self.lay_over(&mut new, top, &format!("{path}{key}."));
                    Spanned::new(span, DeValue::Table(new))
                }
                (_, value) => Spanned::new(span, value),
            };
            // The old key goes too, so that an error is shown where the value now comes from.
            if let Some(old) = base.remove(&key).filter(|old| old.span().start >= self.mods_start) {
                let message = format!("two mods set `{path}{key}`; the later one wins");
                self.parser.warn(&message, &[old.span(), value.span()]);
            }
            base.insert(key, value);
        }
    }
}

/// The list in `{ append = [...] }`.
fn appended<'a>(table: &DeTable<'a>) -> Option<Spanned<DeValue<'a>>> {
    let list = as_list(table.get(APPEND).filter(|_| table.len() == 1)?.clone());
    list.get_ref().is_array().then_some(list)
}

/// Adds the built-in pack's entries that the base lacks: its looks, the statuses that have a role, and a
/// climate that is nothing but the base's own tables.
fn inherit<'a>(base: &mut DeTable<'a>, built_in: DeTable<'a>) {
    let role = |status: &Spanned<DeValue>| {
        Some(status.get_ref().get("role")?.get_ref().as_str()?.to_owned())
    };
    if let Some(default) = value_at(&built_in, &["defaults", Climate::TABLE])
        && let Some(name) = default.get_ref().as_str()
    {
        let empty = || Spanned::new(default.span(), DeValue::Table(DeTable::new()));
        base.entry(Spanned::new(default.span(), Climate::TABLE.into())).or_insert_with(empty);
        if let Some(climates) = table_at(base, Climate::TABLE).filter(|it| it.is_empty()) {
            climates.insert(Spanned::new(default.span(), name.to_owned().into()), empty());
        }
    }
    for (table, entries) in built_in {
        let is_statuses = table.get_ref() == Status::TABLE;
        if !is_statuses && !Look::INHERITED.contains(&table.get_ref().as_ref()) {
            continue;
        }
        let own = base
            .entry(table)
            .or_insert(Spanned::new(entries.span(), DeValue::Table(DeTable::new())));
        let (DeValue::Table(own), DeValue::Table(entries)) = (own.get_mut(), entries.into_inner())
        else {
            continue;
        };
        for (key, value) in entries {
            let is_lacking =
                |wanted| !own.values().any(|other| role(other).as_ref() == Some(&wanted));
            if !is_statuses || role(&value).is_some_and(is_lacking) {
                own.entry(key).or_insert(value);
            }
        }
    }
}
