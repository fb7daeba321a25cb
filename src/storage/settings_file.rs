//! `settings.toml`, which a person may edit. A bad value falls back alone, and the game's own changes
//! leave the comments and the other values as they are.

use serde::Deserialize;
use toml::{Table, Value};
use toml_edit::DocumentMut;

use super::{
    Folders, LoadError, Notice,
    file::{StoredFile, beside},
};
use crate::{
    content::{Texts, plain_text},
    settings::Settings,
};

pub(super) const NAME: &str = "settings.toml";
const VERSION: i64 = 2;
const HEADING: &str = "# The settings of Fists of Fire. Delete a line to get its default back.\n";
/// With more lines than this that are not TOML, the file is damaged rather than mistyped.
const MOST_BAD_LINES: usize = 10;

struct Parsed {
    /// Lines that are not TOML have become comments.
    text: String,
    values: Table,
    bad_lines: Vec<(String, String)>,
}

fn open<'a>(folders: &'a Folders, notices: &'a mut Vec<Notice>) -> StoredFile<'a, Parsed> {
    let path = folders.config.join(NAME);
    let previous = folders.disk.read(&beside(&path, "previous")).unwrap_or_default();
    let previous = plain_text::decode(&previous).unwrap_or_default();
    let mut file =
        StoredFile::open(&*folders.disk, path, &|bytes| parse(bytes, &previous), notices);
    match file.found() {
        // Its last lines were cut off, or deleted to get their defaults back. Nothing tells which.
        Some(parsed) if stops_short_of(&parsed.text, &previous) => {
            file.keep_previous("notice-shorter")
        }
        Some(parsed) if !parsed.bad_lines.is_empty() => file.distrust(),
        _ => {}
    }
    file
}

/// Whether `text` has the keys and headings that `whole` begins with, but ends too soon.
fn stops_short_of(text: &str, whole: &str) -> bool {
    fn keys(text: &str) -> Vec<&str> {
        let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let keys = lines.filter_map(|line| line.split(['=', '#']).next()).map(str::trim);
        keys.filter(|key| !key.is_empty()).collect()
    }
    let (own, all) = (keys(text), keys(whole));
    // A file that lacks only its last line end is whole, unless its last value has lost its end too.
    let last = |text: &'_ str| text.lines().last().unwrap_or_default().to_owned();
    let lacks = all.len().saturating_sub(own.len());
    let is_last_line_cut =
        text.ends_with('\n') || (last(whole).starts_with(&last(text)) && last(whole) != last(text));
    all.starts_with(&own)
        && text.lines().next() == whole.lines().next()
        && (lacks > 1 || (lacks == 1 && is_last_line_cut))
}

fn parse(bytes: &[u8], previous: &str) -> Result<Parsed, LoadError> {
    let mut text = plain_text::decode(bytes).map_err(LoadError::damaged)?;
    let ends_mid_line =
        !text.ends_with('\n') && !previous.lines().any(|it| text.lines().last() == Some(it));
    if ends_mid_line && stops_short_of(&text, previous) {
        return Err(LoadError::damaged("it was cut short"));
    }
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

pub(crate) fn exists(folders: &Folders) -> bool {
    folders.disk.size(&folders.config.join(NAME)).is_some()
}

pub(crate) fn load(folders: &Folders, notices: &mut Vec<Notice>) -> Settings {
    let parsed = open(folders, notices).into_found();
    parsed.map(|parsed| settings_of(parsed, notices)).unwrap_or_default()
}

/// Of a file from elsewhere.
pub(super) fn from_bytes(bytes: &[u8], notices: &mut Vec<Notice>) -> Result<Settings, LoadError> {
    parse(bytes, "").map(|parsed| settings_of(parsed, notices))
}

fn settings_of(
    Parsed { values, bad_lines: mut faults, .. }: Parsed,
    notices: &mut Vec<Notice>,
) -> Settings {
    let mut settings = Settings::default();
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

/// With no language set, it takes the system's. One that no pack has is kept, since its mod may come back.
pub(crate) fn settle_language(settings: &mut Settings, texts: &Texts) -> Option<Notice> {
    if settings.language.trim().is_empty() {
        let of_system = sys_locale::get_locale().unwrap_or_default();
        settings.language = texts.speaking(&of_system).language().to_owned();
    }
    texts.find_language(&settings.language).is_none().then(|| {
        let choices = Vec::from_iter(texts.languages()).join(", ");
        Notice::new("notice-no-language")
            .with("language", &settings.language)
            .with("choices", choices)
    })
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
    if document.get("version").and_then(toml_edit::Item::as_integer) != Some(VERSION) {
        document["version"] = toml_edit::value(VERSION);
    }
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
