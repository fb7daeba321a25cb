//! What is done for packs of `format = 1` alone. They load as they did when that format was current.

use toml::de::DeTable;

use super::{Content, Pack};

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

/// It had no `kind`. A pack that loads with nothing under it is a game all the same.
pub(super) fn is_game(pack: &Pack) -> bool {
    Content::load(std::slice::from_ref(pack)).is_ok()
}
