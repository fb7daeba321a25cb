//! What is done for packs of `format = 1` alone. They load as they did when that format was current.

use toml::de::DeTable;

use super::pack::{self, Files};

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
