//! What is done for packs of `format = 1` alone. They load as they did when that format was current.

use toml::de::{DeTable, DeValue};

use super::{
    document::PackFiles,
    merge::Merged,
    pack::{self, Files},
    reader::Orphan,
};

/// It allowed any other key, and so one that means something now must still be ignored.
pub(super) const MANIFEST_KEYS: [&str; 4] = ["name", "version", "format", "remove"];

/// Whether this is the text of a `pack.toml` of that format.
pub(super) fn is_declared_by(manifest: &str) -> bool {
    let manifest = manifest.parse::<toml::Table>().unwrap_or_default();
    manifest
        .get("format")
        .is_some_and(|format| format.as_integer() == Some(1) || format.as_float() == Some(1.0))
}

/// A backslash in the path of a picture, a sound or a model is a slash. As TOML, `"sprites\newt.png"`
/// would have a line break in it. Only `\u00f6` and the like stay escapes, unless the pack has a folder
/// there. The text keeps its length.
pub(super) fn straighten_paths(toml: &str, files: &Files) -> String {
    let is_path = |piece: &str| {
        let extension = piece.rsplit_once('.').map_or("", |(_, extension)| extension);
        ["png", "svg", "ogg", "wav", "obj"]
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    };
    let pieces = toml.split('"').map(|piece| match piece {
        _ if !is_path(piece) || piece.contains('\n') => piece.to_owned(),
        _ if files.has(&pack::key(piece)) => piece.replace('\\', "/"),
        _ => {
            let path = piece.replace(r"\\", "//");
            let mut parts = path.split('\\');
            let first = parts.next().unwrap_or_default().to_owned();
            parts.fold(first, |path, part| path + if is_letter(part) { r"\" } else { "/" } + part)
        }
    });
    pieces.collect::<Vec<_>>().join("\"")
}

/// Whether what follows a backslash is the number of a letter.
fn is_letter(escape: &str) -> bool {
    let digits = if escape.starts_with('u') { 4 } else { 8 };
    let number = escape.strip_prefix(['u', 'U']).and_then(|rest| rest.get(..digits));
    number.is_some_and(|number| number.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

/// It had no `kind`, and `check` must still find what a whole game of that format lacks. So a pack is one
/// if it has records in the tables that no game can do without, and most of the 64 fields of the rules.
pub(super) fn is_game(data: &DeTable) -> bool {
    let size = |name| data.get(name).and_then(|it| it.get_ref().as_table()).map_or(0, DeTable::len);
    let fields = ["island", "fire", "wind", "horde", "growth", "defaults"].map(size);
    !["terrain", "hero", "spell"].map(size).contains(&0) && fields.iter().sum::<usize>() > 32
}

/// A mod of that format took out a record, and all that named it then. What the base has since built on that
/// record goes too: an evolution, a hero, a charm. The first of `packs` is the base. Returns whether any went.
pub(super) fn drop_orphans(orphans: Vec<Orphan>, packs: &[PackFiles], merged: &mut Merged) -> bool {
    let mods_start = packs.get(1).map_or(0, |first| first.manifest.start);
    let mut has_dropped = false;
    for Orphan { path, place, removal } in orphans {
        let is_old =
            packs.iter().any(|pack| pack.is_format_1 && pack.manifest.contains(&removal.start));
        let [table, entry, ..] = Vec::from_iter(path.split('.'))[..] else { continue };
        let can_go =
            ["spell", "hero", "charm", "tag", "status"].contains(&table) || entry == "boss_prize";
        if is_old
            && can_go
            && place.start < mods_start
            && let Some(DeValue::Table(entries)) =
                merged.document.get_mut(table).map(|it| it.get_mut())
        {
            has_dropped |= entries.remove(entry).is_some();
            merged.removed.insert(format!("{table}.{entry}"), removal);
        }
    }
    has_dropped
}

/// A mod of that format may define a whole record under a name that the base has taken since. It meant a record
/// of its own, and so the base's makes way.
pub(super) fn clear_namesakes(data: &DeTable, document: &mut DeTable, mods_start: usize) {
    /// What the game had in those tables then.
    const KNOWN: &str = include_str!("format_1_ids.txt");
    /// Each table that has grown, and fields that only a whole record gives together.
    const WHOLE: [(&str, &[&str]); 6] = [
        ("spell", &["form", "stats", "look"]),
        ("hero", &["health", "spells", "dash", "look"]),
        ("pickup", &["look"]),
        ("sprite", &["frames", "width"]),
        ("emitter", &["sprite", "count", "life"]),
        ("sound", &["files"]),
    ];
    for (table, fields) in WHOLE {
        let own = data.get(table).and_then(|records| records.get_ref().as_table());
        let Some(DeValue::Table(base)) = document.get_mut(table).map(|it| it.get_mut()) else {
            continue;
        };
        for (id, record) in own.into_iter().flatten() {
            let path = format!("{table}.{id}");
            let is_whole = fields.iter().all(|&field| record.get_ref().get(field).is_some());
            let is_of_base =
                base.get(id.get_ref().as_ref()).is_some_and(|it| it.span().start < mods_start);
            if is_whole && is_of_base && !KNOWN.split_whitespace().any(|known| known == path) {
                base.remove(id.get_ref().as_ref());
            }
        }
    }
}
