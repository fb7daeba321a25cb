//! A mod of `format = 1` knew only the records of its time. Where it meets a later one, that one gives way.

use std::{collections::BTreeSet, sync::LazyLock};

use toml::{Spanned, de::DeTable};

use super::{
    document::{PackFiles, ids_in, table_at, text_at, value_at},
    merge::Merged,
    ownership::{Claimant, TABLES},
    reader::Orphan,
};

/// The tables whose later records do nothing to what the mod knew: they are another climate's, or wait to be named.
const KEPT_APART: [&str; 9] =
    ["terrain", "tide", "daylight", "prop", "attack", "sprite", "icon", "emitter", "sound"];
/// The fields of a look that a record cannot do without.
const NEEDED_LOOKS: [&str; 4] = ["walk", "icon", "sprite", "standing"];

/// Whether the game has had this record only since that format.
fn is_later(table: &str, id: &str) -> bool {
    static KNOWN: LazyLock<BTreeSet<(&str, &str)>> = LazyLock::new(|| {
        include_str!("format_1_ids.txt")
            .split_whitespace()
            .filter_map(|it| it.split_once('.'))
            .collect()
    });
    TABLES.iter().any(|&(name, _)| name == table) && !KNOWN.contains(&(table, id))
}

fn is_of_base(table: &DeTable, path: &[&str], mods_start: usize) -> bool {
    value_at(table, path).is_some_and(|it| it.span().start < mods_start)
}

/// Takes out what `path` leads to, unless a mod wrote it. Returns whether it did.
fn take_from_base(table: &mut DeTable, path: &[&str], mods_start: usize) -> bool {
    match path {
        [] => false,
        [last] => is_of_base(table, path, mods_start) && table.remove(*last).is_some(),
        [first, rest @ ..] => {
            table_at(table, first).is_some_and(|inner| take_from_base(inner, rest, mods_start))
        }
    }
}

/// To remove one of those tables was to remove the records that there then were.
pub(super) fn known_removals(
    paths: Vec<Spanned<String>>,
    document: &DeTable,
    mods_start: usize,
) -> Vec<Spanned<String>> {
    let (tables, mut paths): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|path| KEPT_APART.contains(&path.get_ref().as_str()));
    for table in tables {
        let name = table.get_ref();
        for id in ids_in(document, name) {
            let path = Spanned::new(table.span(), format!("{name}.{id}"));
            let is_other = (is_later(name, &id) && is_of_base(document, &[name, &id], mods_start))
                || value_at(document, &[name, &id, "climate"]).is_some();
            if !is_other && !paths.contains(&path) {
                paths.push(path);
            }
        }
    }
    paths
}

/// Before the mod's `data` is laid over the document, and after its `removals`. A whole record under a name that the
/// base has taken since is the mod's own.
pub(super) fn make_way(
    data: &DeTable,
    removals: &[Spanned<String>],
    merged: &mut Merged,
    by: Claimant,
    mods_start: usize,
) {
    for (table, fields) in TABLES {
        for id in ids_in(data, table) {
            if is_later(table, &id)
                && is_of_base(&merged.document, &[table, &id], mods_start)
                && fields.iter().all(|field| value_at(data, &[table, &id, field]).is_some())
            {
                merged.displace(table, &id, by);
            }
        }
    }
    keep_prizes(data, &mut merged.document, mods_start);
    keep_waves(data, removals, merged, mods_start);
}

/// What it says of prizes holds: bosses had none apart, and a pickup gave no charm.
fn keep_prizes(data: &DeTable, document: &mut DeTable, mods_start: usize) {
    let prize = text_at(document, &["horde", "prize"]);
    let changes_prize = prize.is_some_and(|prize| value_at(data, &["pickup", &prize]).is_some());
    if changes_prize || value_at(data, &["horde", "prize"]).is_some() {
        take_from_base(document, &["horde", "boss_prize"], mods_start);
    }
    for id in ids_in(data, "pickup") {
        if value_at(data, &["pickup", &id, "upgrades"]).is_some() {
            take_from_base(document, &["pickup", &id, "charm"], mods_start);
        }
    }
}

/// If it changes a wave or an enemy, the waves of the climate that it knew send whom they name. If it has removed
/// every wave that it knew, the later ones go too.
fn keep_waves(
    data: &DeTable,
    removals: &[Spanned<String>],
    merged: &mut Merged,
    mods_start: usize,
) {
    let document = &mut merged.document;
    let changes_horde = ["wave", "enemy"].into_iter().any(|table| {
        ids_in(data, table).iter().any(|id| !is_later(table, id))
            || removals.iter().any(|path| path.get_ref().split('.').next() == Some(table))
    });
    if let Some(climate) = merged.first_climate.as_ref().filter(|_| changes_horde) {
        take_from_base(document, &["climate", climate, "enemies"], mods_start);
    }
    let waves = ids_in(document, "wave");
    if waves.iter().all(|id| is_later("wave", id)) {
        waves.iter().for_each(|id| _ = take_from_base(document, &["wave", id], mods_start));
    }
}

/// After it has been laid. A later evolution goes if its spell is now an evolution itself.
pub(super) fn drop_stray_evolutions(pack: &PackFiles, merged: &mut Merged, mods_start: usize) {
    for id in ids_in(&merged.document, "spell").iter().filter(|id| is_later("spell", id)) {
        let is_stray =
            text_at(&merged.document, &["spell", id, "evolves_from"]).is_some_and(|base| {
                !is_later("spell", &base)
                    && value_at(&merged.document, &["spell", &base, "evolves_from"]).is_some()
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
            [
                ..,
                "fired" | "fired_sound" | "stream" | "met" | "met_sound" | "boss_prize" | "tags"
                | "unlocks_charm" | "unlocks_climate",
            ]
            | ["climate", _, "enemies" | "weather", _] => &parts[..],
            [table, id, "look", field] if is_later(table, id) && !NEEDED_LOOKS.contains(&field) => {
                &parts[..]
            }
            [table, id, ..] if is_later(table, id) => &parts[..2],
            _ => continue,
        };
        if !is_old || place.start >= mods_start {
            continue;
        }
        // A climate cannot do without a part of its land.
        let climate = match *going {
            ["terrain" | "tide", id] => text_at(&merged.document, &[going[0], id, "climate"]),
            _ => None,
        };
        let of_climate = climate.as_deref().map(|climate| ["climate", climate]);
        for going in [going].into_iter().chain(of_climate.as_ref().map(|path| &path[..])) {
            if take_from_base(&mut merged.document, going, mods_start) {
                merged.removed.insert(going.join("."), removal.clone());
                has_dropped = true;
            }
        }
    }
    has_dropped
}
