//! `settings.toml`, which a person may edit. A bad value falls back alone, and the game's own changes
//! leave the comments and the other values as they are.

use serde::Deserialize;
use toml::{Table, Value};
use toml_edit::DocumentMut;

use super::{Folders, LoadError, Notice, file::StoredFile};
use crate::{content::plain_text, settings::Settings};

const VERSION: i64 = 1;
const HEADING: &str = "# The settings of Fists of Fire. Delete a line to get its default back.\n";
/// With more lines than this that are not TOML, the file is damaged rather than mistyped.
const MOST_BAD_LINES: usize = 10;

struct Parsed {
    /// Lines that are not TOML have become comments.
    text: String,
    values: Table,
    bad_lines: Vec<(String, String)>,
}

fn open<'a>(folders: &Folders, notices: &'a mut Vec<Notice>) -> StoredFile<'a, Parsed> {
    StoredFile::open(folders.config.join("settings.toml"), parse, notices)
}

fn parse(bytes: &[u8]) -> Result<Parsed, LoadError> {
    let mut text = plain_text::decode(bytes).map_err(LoadError::damaged)?;
    let mut bad_lines = Vec::new();
    let mut values: Table = loop {
        let error = match text.parse() {
            Ok(values) => break values,
            Err(error) => error,
        };
        let at = text.floor_char_boundary(toml::de::Error::span(&error).unwrap_or_default().start);
        // After a missing bracket, the parser stumbles some lines too late.
        let mut starts =
            text[..at].rmatch_indices('\n').map(|(end, _)| end + 1).take(MOST_BAD_LINES);
        let start = starts.find(|&start| text[..start].parse::<Table>().is_ok()).unwrap_or(0);
        let line = text[start..].lines().next().unwrap_or_default().to_owned();
        // Without its heading, a table's values would land in the table above.
        if bad_lines.len() == MOST_BAD_LINES || line.trim_start().starts_with('[') {
            return Err(LoadError::damaged(error.message()));
        }
        let reason = plain_text::likely_slip(&line).unwrap_or(error.message()).to_owned();
        bad_lines.push((line, reason));
        text.insert_str(start, "# ");
    };
    match values.remove("version") {
        Some(Value::Integer(version)) if version > VERSION => {
            Err(LoadError::Newer(version.unsigned_abs()))
        }
        None if values.is_empty() => Err(LoadError::damaged("it holds no settings")),
        _ => Ok(Parsed { text, values, bad_lines }),
    }
}

fn table_of(settings: &Settings) -> Table {
    Table::try_from(settings).expect("settings are made of what TOML can hold")
}

/// Each value, with its table if it is in one.
fn leaves(values: &Table) -> Vec<(Option<&str>, &str, &Value)> {
    let mut leaves = Vec::new();
    for (key, value) in values {
        match value {
            Value::Table(inner) => leaves.extend(
                inner.iter().map(|(name, value)| (Some(key.as_str()), name.as_str(), value)),
            ),
            value => leaves.push((None, key.as_str(), value)),
        }
    }
    leaves
}

pub(crate) fn load(folders: &Folders, notices: &mut Vec<Notice>) -> Settings {
    let mut settings = Settings::default();
    let Some(Parsed { values, bad_lines: mut faults, .. }) = open(folders, notices).into_found()
    else {
        return settings;
    };
    for (table, key, value) in leaves(&values) {
        let mut trial = table_of(&settings);
        let home = match table {
            Some(table) => trial.entry(table).or_insert(Table::new().into()).as_table_mut(),
            None => Some(&mut trial),
        };
        home.map(|home| home.insert(key.into(), value.clone()));
        match Settings::deserialize(trial) {
            Ok(changed) => settings = changed,
            Err(error) => faults.push((
                Vec::from_iter(table.into_iter().chain([key])).join("."),
                error.message().to_owned(),
            )),
        }
    }
    notices.extend(faults.into_iter().map(|(setting, reason)| {
        Notice::new("notice-bad-setting").with("setting", setting).with("reason", reason)
    }));
    settings
}

/// Writes what differs between `before` and `now`, and whatever the file lacks.
pub(crate) fn save(
    folders: &Folders,
    before: &Settings,
    now: &Settings,
    notices: &mut Vec<Notice>,
) {
    let file = open(folders, notices);
    let fresh = format!("{HEADING}version = {VERSION}\n");
    let text = file.found().map_or(&fresh, |parsed| &parsed.text);
    let Ok(mut document) = text.parse::<DocumentMut>() else { return };
    document["version"].or_insert(toml_edit::value(VERSION));
    let before = table_of(before);
    let now = table_of(now);
    for (old, (table, key, value)) in leaves(&before).into_iter().zip(leaves(&now)) {
        let home = match table {
            Some(table) => &mut document[table],
            None => document.as_item_mut(),
        };
        if !home.is_table_like() {
            *home = toml_edit::table();
        }
        if (old.2 != value || home.get(key).is_none())
            && let Ok(mut value) = value.to_string().parse::<toml_edit::Value>()
        {
            if let Some(written) = home.get(key).and_then(toml_edit::Item::as_value) {
                *value.decor_mut() = written.decor().clone();
            }
            home[key] = value.into();
        }
    }
    file.write(document.to_string().as_bytes());
}
