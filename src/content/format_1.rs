//! What is done for packs of `format = 1` alone. They load as they did when that format was current.

use toml::de::DeTable;

/// It allowed any other key, and so one that means something now must still be ignored.
const MANIFEST_KEYS: [&str; 4] = ["name", "version", "format", "remove"];

/// Whether this is the text of a `pack.toml` of that format.
pub(super) fn is_declared_by(manifest: &str) -> bool {
    let manifest = straighten_paths(manifest).parse::<toml::Table>().unwrap_or_default();
    manifest
        .get("format")
        .is_some_and(|format| format.as_integer() == Some(1) || format.as_float() == Some(1.0))
}

pub(super) fn drop_unknown_keys(manifest: &mut DeTable) {
    let entries = std::mem::take(manifest).into_iter();
    *manifest =
        entries.filter(|(key, _)| MANIFEST_KEYS.contains(&key.get_ref().as_ref())).collect();
}

/// A backslash in the path of a picture, a sound or a model is a slash. As TOML, `"sprites\newt.png"`
/// would have a line break in it.
pub(super) fn straighten_paths(toml: &str) -> String {
    let is_path = |piece: &str| {
        let extension = piece.rsplit_once('.').map_or("", |(_, extension)| extension);
        ["png", "svg", "ogg", "wav", "obj"]
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    };
    let pieces = toml.split('"').map(|piece| {
        if is_path(piece) && !piece.contains('\n') {
            piece.replace('\\', "/")
        } else {
            piece.to_owned()
        }
    });
    pieces.collect::<Vec<_>>().join("\"")
}

/// It had no `kind`, and `check` must still find what a whole game of that format lacks. So a pack is one
/// if it has records in the tables that no game can do without, and most of the 64 fields of the rules.
pub(super) fn is_game(data: &DeTable) -> bool {
    let size = |name| data.get(name).and_then(|it| it.get_ref().as_table()).map_or(0, DeTable::len);
    let fields = ["island", "fire", "wind", "horde", "growth", "defaults"].map(size);
    !["terrain", "hero", "spell"].map(size).contains(&0) && fields.iter().sum::<usize>() > 32
}
