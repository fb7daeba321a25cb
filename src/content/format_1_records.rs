//! A mod of `format = 1` knew only the records of its time. Where it meets a later one, that one gives way.

use toml::de::{DeTable, DeValue};

use super::{document::PackFiles, merge::Merged, reader::Orphan};

/// The tables that have grown, each with fields that only a whole record gives together.
const GROWN: [(&str, &[&str]); 6] = [
    ("spell", &["form", "stats", "look"]),
    ("hero", &["health", "spells", "dash", "look"]),
    ("pickup", &["look"]),
    ("sprite", &["frames", "width"]),
    ("emitter", &["sprite", "count", "life"]),
    ("sound", &["files"]),
];
/// The tables that have been added, and that can name an old record.
const ADDED: [&str; 3] = ["charm", "tag", "status"];

/// Whether the game has had this record only since that format.
fn is_later(table: &str, id: &str) -> bool {
    let path = format!("{table}.{id}");
    let was_there = include_str!("format_1_ids.txt").split_whitespace().any(|known| known == path);
    ADDED.contains(&table) || (GROWN.iter().any(|grown| grown.0 == table) && !was_there)
}

fn get<'t, 'a>(table: &'t DeTable<'a>, path: &[&str]) -> Option<&'t toml::Spanned<DeValue<'a>>> {
    let (first, rest) = path.split_first()?;
    rest.iter().try_fold(table.get(*first)?, |value, key| value.get_ref().get(*key))
}

fn ids(table: &DeTable, name: &str) -> Vec<String> {
    let records = table.get(name).and_then(|it| it.get_ref().as_table());
    records.into_iter().flat_map(DeTable::keys).map(ToString::to_string).collect()
}

/// Takes out what `path` leads to, unless a mod wrote it. Returns whether it did.
fn take_from_base(table: &mut DeTable, path: &[&str], mods_start: usize) -> bool {
    match path {
        [] => false,
        [last] => {
            table.get(*last).is_some_and(|it| it.span().start < mods_start)
                && table.remove(*last).is_some()
        }
        [first, rest @ ..] => match table.get_mut(*first).map(|it| it.get_mut()) {
            Some(DeValue::Table(inner)) => take_from_base(inner, rest, mods_start),
            _ => false,
        },
    }
}

/// Before the mod's `data` is laid over the document. A whole record under a name that the base has taken since
/// is the mod's own. So is what it says of prizes: bosses had none apart, and a pickup gave no charm.
pub(super) fn make_way(data: &DeTable, document: &mut DeTable, mods_start: usize) {
    for (table, fields) in GROWN {
        for id in ids(data, table) {
            if is_later(table, &id)
                && fields.iter().all(|field| get(data, &[table, &id, field]).is_some())
            {
                take_from_base(document, &[table, &id], mods_start);
            }
        }
    }

    let prize = get(document, &["horde", "prize"]).and_then(|it| it.get_ref().as_str());
    let changes_prize = prize.is_some_and(|prize| get(data, &["pickup", prize]).is_some());
    if changes_prize || get(data, &["horde", "prize"]).is_some() {
        take_from_base(document, &["horde", "boss_prize"], mods_start);
    }
    for id in
        ids(data, "pickup").iter().filter(|id| get(data, &["pickup", id, "upgrades"]).is_some())
    {
        take_from_base(document, &["pickup", id, "charm"], mods_start);
    }
}

/// After it has been laid. A later evolution goes if its spell is now the mod's own, or an evolution itself.
pub(super) fn drop_stray_evolutions(pack: &PackFiles, merged: &mut Merged, mods_start: usize) {
    for id in ids(&merged.document, "spell").iter().filter(|id| is_later("spell", id)) {
        let base = get(&merged.document, &["spell", id, "evolves_from"])
            .and_then(|it| it.get_ref().as_str());
        let base = base.and_then(|base| get(&merged.document, &["spell", base]));
        let is_stray = base.is_some_and(|it| {
            it.span().start >= mods_start || it.get_ref().get("evolves_from").is_some()
        });
        if is_stray && take_from_base(&mut merged.document, &["spell", id], mods_start) {
            merged.removed.insert(format!("spell.{id}"), pack.manifest.clone());
        }
    }
}

/// The mod took out a record, and all that named it then. What the base has since built on that record goes too: a
/// later record, or a later field of an old one. The first of `packs` is the base. Returns whether any went.
pub(super) fn drop_orphans(orphans: Vec<Orphan>, packs: &[PackFiles], merged: &mut Merged) -> bool {
    let mods_start = packs.get(1).map_or(0, |first| first.manifest.start);
    let mut has_dropped = false;
    for Orphan { path, place, removal } in orphans {
        let is_old = packs.iter().any(|it| it.is_format_1 && it.manifest.contains(&removal.start));
        let parts = Vec::from_iter(path.split('.'));
        let going = match parts[..] {
            [.., "fired" | "fired_sound" | "stream" | "met" | "met_sound" | "boss_prize"] => {
                &parts[..]
            }
            [table, id, ..] if is_later(table, id) => &parts[..2],
            _ => continue,
        };
        if is_old
            && place.start < mods_start
            && take_from_base(&mut merged.document, going, mods_start)
        {
            merged.removed.insert(going.join("."), removal);
            has_dropped = true;
        }
    }
    has_dropped
}
