//! Whose record an id names: a pack's own, an earlier pack's that it changes, or one that has been renamed.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    Record,
    document::{Parser, ids_in, table_at, value_at},
    merge::Merged,
    problem::unknown,
    rules::Climate,
};

/// `[renamed.enemy]` has `old = "new"`.
pub(super) const RENAMED: &str = "renamed";
/// In one load. Each id that is read is looked for among those of its table.
const MOST_RENAMED: usize = 1000;

/// Each table of records, with fields that only a whole record gives together.
pub(super) const TABLES: [(&str, &[&str]); 26] = [
    ("attack", &["form", "range", "windup"]),
    ("charm", &["look"]),
    ("climate", &["order"]),
    ("daylight", &["at", "light", "music"]),
    ("depth", &["look"]),
    ("difficulty", &[]),
    ("emitter", &["sprite", "count", "life"]),
    ("enemy", &["health", "speed", "radius", "look"]),
    ("event", &["warning", "lasts", "look"]),
    ("feat", &["measure", "at_least"]),
    ("hero", &["health", "spells", "dash", "look"]),
    ("icon", &["file"]),
    ("mode", &["map_size", "most_enemies"]),
    ("modifier", &["look"]),
    ("passive", &["levels", "boosts", "look"]),
    ("pickup", &["look"]),
    ("prop", &["look"]),
    ("site", &["radius", "claimed_in", "look"]),
    ("sound", &["files"]),
    ("spell", &["form", "stats", "look"]),
    ("sprite", &["frames", "width"]),
    ("status", &["look"]),
    ("terrain", &["look"]),
    ("tide", &["at", "rises_for", "dry_share"]),
    ("wave", &["start", "springs", "enemies"]),
    ("tag", &["needs", "look"]),
];

/// An id that stands for another.
#[derive(Clone)]
pub(super) struct Renaming {
    pub(super) table: String,
    pub(super) from: String,
    pub(super) to: String,
    /// Only in the packs before this one, which has taken the id for a record of its own.
    pub(super) before: Option<Claimant>,
}

impl Renaming {
    /// The new id of a message, if it is one of the record's.
    pub(super) fn of_message(&self, id: &str) -> Option<String> {
        let end = id.strip_prefix(&self.table)?.strip_prefix('-')?.strip_prefix(&self.from)?;
        let is_own =
            matches!(end, "" | "-about") || (self.table == Climate::TABLE && end.starts_with('-'));
        is_own.then(|| format!("{}-{}{end}", self.table, self.to))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Claimant {
    /// Its place among all packs, the built-in one included.
    pub(super) layer: usize,
    /// Where its data begins in the sources.
    pub(super) start: usize,
}

fn rekey(records: &mut DeTable, from: &str, to: &str) {
    if let Some((key, record)) = records.remove_entry(from) {
        records.insert(Spanned::new(key.span(), to.to_owned().into()), record);
    }
}

impl<'a> Merged<'a> {
    /// Moves the record that has this id aside, if there is one.
    pub(super) fn displace(&mut self, table: &str, id: &str, by: Claimant) {
        let Some(records) = table_at(&mut self.document, table).filter(|it| it.contains_key(id))
        else {
            return;
        };
        let to = format!("{id}--{}", by.layer);
        rekey(records, id, &to);
        self.renamings.push(Renaming {
            table: table.into(),
            from: id.into(),
            to,
            before: Some(by),
        });
    }

    /// Makes room for the records that a manifest's `own` names.
    pub(super) fn claim(
        &mut self,
        own: &[Spanned<String>],
        data: &DeTable,
        by: Claimant,
        parser: &mut Parser,
    ) {
        let records = TABLES
            .iter()
            .flat_map(|&(table, _)| ids_in(data, table).into_iter().map(move |id| (table, id)));
        let records = Vec::from_iter(records);
        for entry in own {
            let path = entry.get_ref().as_str();
            let is_named = |(table, id): &&(&str, String)| covers(path, table, id);
            if path != "*" && !records.iter().any(|it| is_named(&it)) {
                let paths =
                    Vec::from_iter(records.iter().map(|(table, id)| format!("{table}.{id}")));
                parser.warn(
                    &format!("nothing to own: {}", unknown("record", path, &paths)),
                    &[entry.span()],
                );
            }
            records.iter().filter(is_named).for_each(|(table, id)| self.displace(table, id, by));
        }
    }

    /// Notes a pack's `[renamed]`, once its records are in the document.
    pub(super) fn rename(&mut self, renamed: Spanned<DeValue<'a>>, parser: &mut Parser<'a>) {
        const FORM: &str = "`[renamed.TABLE]`, and then `old = \"new\"`";
        for (table, ids) in parser.expect_table(renamed, FORM) {
            if TABLES.iter().all(|(known, _)| known != table.get_ref()) {
                let tables = TABLES.map(|(name, _)| name);
                parser.complain(&unknown("table", table.get_ref(), &tables), &[table.span()]);
                continue;
            }
            for (from, to) in parser.expect_table(ids, FORM) {
                let Some(new) = to.get_ref().as_str() else {
                    parser.complain(&format!("write this as {FORM}"), &[to.span()]);
                    continue;
                };
                if self.renamings.len() >= MOST_RENAMED {
                    return parser
                        .complain(&format!("more than {MOST_RENAMED} renamed ids"), &[to.span()]);
                }
                if value_at(&self.document, &[table.get_ref(), new]).is_none() {
                    let hint =
                        unknown(table.get_ref(), new, &ids_in(&self.document, table.get_ref()));
                    parser.warn(&format!("nothing has the new id: {hint}"), &[to.span()]);
                }
                let (table, from) = (table.to_string(), from.to_string());
                self.renamings.push(Renaming { table, from, to: new.into(), before: None });
            }
        }
    }

    /// The id that a record has today, if `id` is one that it used to have and nothing else has now.
    pub(super) fn successor(&self, table: &str, id: &str) -> Option<&str> {
        let mut now = None;
        for it in self.renamings.iter().filter(|it| it.before.is_none() && it.table == table) {
            if it.from == now.unwrap_or(id)
                && value_at(&self.document, &[table, &it.from]).is_none()
            {
                now = Some(it.to.as_str());
            }
        }
        now
    }

    /// Gives a pack's changes to renamed records the new ids. What `is_own` is no change.
    pub(super) fn follow_renamings(&self, data: &mut DeTable, is_own: impl Fn(&str, &str) -> bool) {
        for Renaming { table, from, .. } in
            self.renamings.iter().filter(|it| !is_own(&it.table, &it.from))
        {
            if let Some((to, records)) = self.successor(table, from).zip(table_at(data, table))
                && !records.contains_key(to)
            {
                rekey(records, from, to);
            }
        }
    }
}

/// Whether an entry of `own` covers this record.
pub(super) fn covers(entry: &str, table: &str, id: &str) -> bool {
    entry == "*" || entry == table || entry.split_once('.') == Some((table, id))
}
