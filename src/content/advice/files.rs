//! Files that nothing reads.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{
    Look, Problems,
    document::is_data,
    fonts,
    locales::language_of,
    origin::{Origin, keys_for},
    pack::{self, MANIFEST},
    problem::nearest,
};

const OTHER_PICTURES: [&str; 9] =
    ["jpg", "jpeg", "gif", "webp", "bmp", "tga", "tif", "tiff", "svgz"];
const OTHER_SOUNDS: [&str; 8] = ["mp3", "flac", "opus", "m4a", "aac", "aif", "aiff", "wma"];
/// The names of files that are for people, up to their first full stop or dash.
const PAPERS: [&str; 10] = [
    "readme",
    "license",
    "licence",
    "copying",
    "changelog",
    "credits",
    "authors",
    "notice",
    "ofl",
    "todo",
];

pub(in crate::content) fn find_unused(look: &Look, origin: &Origin, warnings: &mut Problems) {
    let named = BTreeSet::from_iter(look.paths().flat_map(keys_for));
    let mut owners = BTreeMap::new();
    for files in origin.advised().iter().map(|layer| &layer.files) {
        let others = files.keys().filter_map(|key| key.strip_suffix(MANIFEST));
        let others = Vec::from_iter(others.filter(|folder| folder.ends_with('/')).take(100));
        let is_of_other = |key: &str| {
            others.iter().any(|&it| key.strip_prefix(it).is_some_and(|rest| rest != MANIFEST))
        };
        for key in files.keys().filter(|key| !is_of_other(key)) {
            if warnings.is_full() {
                return;
            }
            if named.contains(key) {
                if let Some(earlier) = owners.insert(key, files.describe(key)) {
                    let message = format!("two mods have this file; it wins over {earlier}");
                    warnings.warn_about(&files.describe(key), message);
                }
            } else if !is_read_by_place(key) && !is_for_people(key) {
                let message = format!("nothing uses this file; {}", cure(key, &named));
                warnings.warn_about(&files.describe(key), message);
            }
        }
        for name in files.outside.iter().filter(|name| !is_for_people(&pack::key(name))) {
            let message = format!("nothing uses this file; move it into the folder of {MANIFEST}");
            warnings.warn_about(&files.pack.describe(name), message);
        }
    }
}

fn is_read_by_place(key: &str) -> bool {
    key == MANIFEST || is_data(key) || language_of(key).is_some() || fonts::is_font(key)
}

fn is_for_people(key: &str) -> bool {
    let first_word = name_of(key).split(['.', '-', '_']).next().unwrap_or_default();
    let is_for_game =
        [".toml", ".ftl", ".png", ".svg", ".ogg", ".wav"].iter().any(|it| key.contains(it));
    (PAPERS.contains(&first_word) && !is_for_game)
        || key.ends_with(".md")
        || (key.starts_with("schemas/") && key.ends_with(".json"))
}

fn name_of(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}

fn stem_of(key: &str) -> &str {
    name_of(key).split('.').next().unwrap_or_default()
}

/// What the modder most likely meant to do. `named` are the keys that the data would take.
fn cure(key: &str, named: &BTreeSet<String>) -> String {
    let (rest, extension) = key.rsplit_once('.').unwrap_or((key, ""));
    let replaces = |extension: &str| {
        named.iter().find(|other| stem_of(other) == stem_of(key) && other.ends_with(extension))
    };
    let converted = |what: &str, extension: &str| match replaces(extension) {
        Some(path) => format!("the game reads {what}, so convert it and save it as `{path}`"),
        None => format!("the game reads {what}, so convert it and name it in the data"),
    };
    match extension {
        _ if is_read_by_place(rest) || named.contains(rest) => {
            format!("take `.{extension}` off its name (Windows may hide that part)")
        }
        "toml" if name_of(key) == MANIFEST => "this is another pack, to be given by itself".into(),
        "toml" => "data is read from the folder `data`, so move it there".into(),
        "ftl" => format!(
            "texts are read from a folder for each language, so move it to `locales/{}/{}`",
            Some(stem_of(key)).filter(|stem| stem.len() == 2 || stem.contains('-')).unwrap_or("en"),
            name_of(key)
        ),
        _ if fonts::has_extension(key) => "fonts are read from the folder `fonts`".into(),
        "woff" | "woff2" => "the game reads TrueType and OpenType fonts, from `fonts`".into(),
        _ if OTHER_PICTURES.contains(&extension) => converted("PNG and SVG", ".png"),
        _ if OTHER_SOUNDS.contains(&extension) => converted("Ogg Vorbis and WAV", ".ogg"),
        _ if let Some(path) = replaces(&format!(".{extension}")) => {
            format!("to replace the game's, move it to `{path}`")
        }
        _ if let Some(path) = nearest(key, named.iter().map(String::as_str)) => {
            format!("did you mean `{path}`? If not, name it in the data")
        }
        "png" | "svg" | "ogg" | "wav" | "obj" => "name it in the data, or take it out".into(),
        _ if key.starts_with("data/") => "a file of data must end in `.toml`".into(),
        _ if key.starts_with("locales/") => "a file of texts must end in `.ftl`".into(),
        _ => "the game cannot read its kind, so take it out".into(),
    }
}
