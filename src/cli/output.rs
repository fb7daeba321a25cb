//! Writing results, to a file or to stdout.

use std::{
    fs::OpenOptions,
    io::{self, Cursor, Write},
    path::Path,
};

use image::{ImageFormat, RgbImage};
use serde::Serialize;

use super::Failure;
use crate::{desktop::terminal, storage::write_whole};

/// Fails now if `path` cannot be written, so that no long work is done for nothing.
pub(super) fn check_writable(path: &Path) -> Result<(), Failure> {
    let existed = path.symlink_metadata().is_ok();
    let opened = OpenOptions::new().append(true).create(true).open(path).map(drop);
    opened
        .and_then(|()| if existed { Ok(()) } else { std::fs::remove_file(path) })
        .map_err(|error| cannot_write(path, error))
}

pub(super) fn write_png(path: &Path, picture: &RgbImage) -> Result<(), Failure> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).map_err(|error| cannot_write(path, error))?;
    // A pipe or a device is written to, and not replaced.
    let is_stream = path.metadata().is_ok_and(|there| !there.is_file());
    let bytes = bytes.get_ref();
    let written = if is_stream { std::fs::write(path, bytes) } else { write_whole(path, bytes) };
    written.map_err(|error| cannot_write(path, error))
}

pub(super) fn cannot_write(path: &Path, reason: impl std::fmt::Display) -> Failure {
    Failure::Other(format!(
        "cannot write {}: {reason}. Give a file in a folder that exists, may be written and has room",
        path.display()
    ))
}

/// One line of JSON, or else a line for each field.
pub(super) fn print(report: &impl Serialize, as_json: bool) -> Result<(), Failure> {
    let failed =
        |error: &dyn std::fmt::Display| Failure::Other(format!("cannot print the result: {error}"));
    let json = serde_json::to_string(report).map_err(|error| failed(&error))?;
    if as_json {
        return print_text(&json);
    }
    let fields: serde_json::Map<String, serde_json::Value> =
        serde_json::from_str(&json).map_err(|error| failed(&error))?;
    let lines = fields.iter().map(|(name, value)| {
        format!("{name:<18} {}", value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    });
    print_text(&lines.collect::<Vec<_>>().join("\n"))
}

/// Unlike `println!`, this does not panic when the reader has gone.
pub(super) fn print_text(text: &str) -> Result<(), Failure> {
    terminal::attach_for_result();
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Other(format!("cannot print the result: {error}")))
        }
        _ => Ok(()),
    }
}

/// A line on stderr. Unlike `eprintln!`, this does not panic when that is closed or full.
pub(super) fn remark(text: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{text}");
}
