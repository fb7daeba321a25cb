//! Rules about the source itself.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            let file = path.with_extension("rs");
            fs::read_to_string(&file).map(|text| (file, text)).into_iter().collect()
        }
    }
}

fn module(name: &str) -> Vec<(PathBuf, String)> {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name));
    let is_test = |path: &Path| {
        path.ends_with("tests.rs") || path.parent().is_some_and(|folder| folder.ends_with("tests"))
    };
    let files: Vec<_> = files.into_iter().filter(|(path, _)| !is_test(path)).collect();
    assert!(!files.is_empty(), "there is no module {name}");
    files
}

/// The first name of each path that starts at `crate::`, with `crate::{a::b, c}` giving a and c.
fn imports(source: &str) -> Vec<String> {
    let name = |text: &str| {
        text.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect()
    };
    let mut names = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let mut depth = 0;
        for (index, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (letter, depth) {
                (_, 0) if index == 0 => names.push(name(rest)),
                ('{' | ',', 1) => names.push(name(&rest[index + 1..])),
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
    }
    names.retain(|name: &String| !name.is_empty());
    names
}

#[test]
fn imports_are_found_in_every_form() {
    let source =
        "use crate::a::{b, c};\nuse crate::{\n d::{e, f},\n g,\n};\nfn x() { crate::h::i(); }";
    assert_eq!(imports(source), ["a", "d", "g", "h"]);
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let lib = &module("lib")[0].1;
    let order: Vec<&str> =
        lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let designed = [
        "spatial", "island", "content", "sim", "bot", "settings", "storage", "scenes", "view",
        "audio", "controls", "ui", "app", "bench", "cli",
    ];
    assert_eq!(
        order.iter().filter(|name| designed.contains(name)).copied().collect::<Vec<_>>(),
        designed
    );

    for (rank, name) in order.iter().enumerate() {
        for (path, source) in module(name) {
            for import in imports(&source) {
                assert!(
                    order[..=rank].contains(&import.as_str()),
                    "{} imports `{import}`",
                    path.display()
                );
            }
            assert!(!source.contains("super::super"), "{} climbs out by `super`", path.display());
        }
    }
}

/// `clippy.toml` lists the types, and `.ci/run` fails on a use of one.
#[test]
fn the_deterministic_modules_are_under_clippy_s_ban_on_impure_types() {
    let lib = &module("lib")[0].1;
    for name in ["island", "sim", "bot"] {
        assert!(lib.contains(&format!("#[warn(clippy::disallowed_types)]\nmod {name};")), "{name}");
    }
}

#[test]
fn only_the_two_platforms_ask_what_the_target_is() {
    let is_platform = |path: &Path| {
        ["browser", "desktop"].iter().any(|name| path.parent().is_some_and(|it| it.ends_with(name)))
    };
    for (path, source) in module("").into_iter().filter(|(path, _)| !is_platform(path)) {
        let asks = |line: &str| {
            line.contains("cfg")
                && ["target_", "windows", "unix"].iter().any(|it| line.contains(it))
        };
        // It chooses between them.
        assert!(path.ends_with("lib.rs") || !source.lines().any(asks), "{}", path.display());
    }
}

/// Saves were written with it. A change to the simulation goes into the migration.
#[test]
fn the_types_of_a_version_1_save_never_change() {
    let hash = xxhash_rust::xxh3::xxh3_64(module("save_v1")[0].1.as_bytes());
    assert_eq!(format!("{hash:016x}"), "daaeace5e46027c2");
}

#[test]
fn only_the_overlay_names_the_crate_that_holds_bevy_back() {
    let users: Vec<_> = module("")
        .into_iter()
        .filter(|(_, source)| source.contains("iyes_perf_ui"))
        .map(|(path, _)| path)
        .collect();
    assert!(users.len() == 1 && users[0].ends_with("ui/diagnostics/mod.rs"), "{users:?}");
}
