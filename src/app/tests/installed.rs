//! The Mods screen, and mods that come and go while the game runs.

use std::{fs, path::Path, sync::Arc};

use tempfile::TempDir;

use super::*;
use crate::{
    content::{
        Pack,
        tests::{in_checkout, pack_of, zipped},
    },
    desktop::watching_loader,
    storage::{
        FileSystem,
        installed::{ModChoices, ModLibrary},
        loader::{Answer, Server},
        packs::PackSources,
    },
};

/// A mod that names itself on the button that quits.
fn files(name: &str, manifest: &str) -> [(&'static str, Vec<u8>); 2] {
    [
        ("pack.toml", format!("name = '{name}'\nformat = 2\n{manifest}").into()),
        ("locales/en/a.ftl", format!("menu-quit = {name}").into()),
    ]
}

fn write_folder(path: &Path, name: &str, manifest: &str) {
    fs::create_dir_all(path.join("locales/en")).unwrap();
    files(name, manifest)
        .iter()
        .for_each(|(file, bytes)| fs::write(path.join(file), bytes).unwrap());
}

fn write_zip(path: &Path, name: &str) {
    let files = files(name, "");
    fs::write(path, zipped(&files.each_ref().map(|(file, bytes)| (*file, &bytes[..])))).unwrap();
}

fn installing(mods: &[(&str, &str)]) -> TempDir {
    let folder = pack_of(&[]);
    for (name, manifest) in mods {
        write_folder(&folder.path().join("mods").join(name), name, manifest);
    }
    folder
}

fn sources(folder: Option<&Path>, given: Vec<Pack>) -> PackSources {
    let base = in_checkout("tests/test-game");
    let folder = folder.map(|folder| folder.join("mods"));
    PackSources { folder, given, ..PackSources::new(base, Arc::new(FileSystem)) }
}

impl TestApp {
    fn last_mod(&self) -> String {
        self.get::<Content>().texts.get("menu-quit")
    }
}

#[test]
fn the_player_orders_the_mods_as_far_as_they_allow_it_and_the_order_is_kept() {
    let folder = installing(&[("a", ""), ("b", "")]);
    let mut game = TestApp::in_folder(&folder);
    assert_eq!(game.last_mod(), "b");
    game.click("Mods");
    // The focus goes with the mod, to where it can go no farther.
    game.click("Move down");
    game.tap(KeyCode::Enter);
    game.wait_until(|game| game.last_mod() == "a");
    game.quit();
    assert_eq!(TestApp::in_folder(&folder).last_mod(), "a");

    write_folder(&folder.path().join("mods/b"), "b", "after = ['a']");
    let mut game = TestApp::in_folder(&folder);
    ["Mods", "Move down"].into_iter().for_each(|button| game.click(button));
    assert!(game.last_mod() == "b" && game.shows("b has to load after a."));
}

#[test]
fn the_mods_screen_explains_a_cycle_and_what_is_required_and_the_rest_load() {
    let folder = installing(&[
        ("a", "after = ['b']"),
        ("b", "requires.a = '*'"),
        ("c", "requires.e = '2'"),
        ("d", "requires.c = '*'"),
        ("e", "version = 1.5"),
    ]);
    let mut game = TestApp::in_folder(&folder);
    game.click("Mods");
    for reason in ["a › b › a", "needs e ^2, but the version here is 1.5", "needs the mod c,"] {
        assert!(game.shows(reason), "{reason}");
    }
    assert_eq!(Vec::from_iter(&game.get::<ModLibrary>().in_play), ["e"]);
}

#[test]
fn of_two_copies_the_newer_is_used_and_an_archive_that_is_no_zip_is_listed() {
    let load = |name| {
        let folder = in_checkout(&format!("tests/samples/faults/{name}"));
        sources(folder.path(), Vec::new()).load(&default()).unwrap()
    };
    let (loaded, library) = load("two-versions");
    let texts = &loaded.content.texts;
    assert_eq!(texts.get("menu-mods"), "Mods, version 1.10 in play");
    assert_eq!(
        Vec::from_iter(library.notices().map(|notice| notice.words(texts))),
        ["greet-1.9.zip is left out, because greet-1.10.zip is another copy of that mod."]
    );
    let problems = load("mods-7z").1.installed[0].problems().unwrap().to_string();
    assert!(problems.contains("slugs.7z") && problems.contains("unpack it"), "{problems}");
}

#[test]
fn each_faulty_mod_among_twenty_is_found_and_takes_out_what_requires_it() {
    let names = Vec::from_iter((0..20).map(|number| format!("m{number:02}")));
    let manifest = |name: &str| if name == "m19" { "requires.m03 = '*'" } else { "" };
    let folder =
        installing(&Vec::from_iter(names.iter().map(|name| (name.as_str(), manifest(name)))));
    for (file, bytes) in [
        ("m03/sprites/crab-1.png", "\u{89}PNG"),
        ("m11/data/a.toml", "enemy.crab.speed = 99"),
        ("m12/sounds/heartbeat.wav", "RIFF"),
    ] {
        let path = folder.path().join("mods").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let needs_one = pack_of(&[("pack.toml", b"name = ''\nformat = 2\nrequires.m15 = '*'")]);
    for given in [vec![], vec![Pack::folder(needs_one.path())]] {
        let (_, library) = sources(Some(folder.path()), given).load(&default()).unwrap();
        let left_out = names.iter().filter(|&name| !library.in_play.contains(name));
        assert_eq!(Vec::from_iter(left_out), ["m03", "m11", "m12", "m19"]);
    }
    let faulty = pack_of(&[("data/a.toml", b"enemy.crab.helth = 1")]);
    let refusal = sources(Some(folder.path()), vec![Pack::folder(faulty.path())]).load(&default());
    assert!(refusal.is_err_and(|problems| problems.to_string().contains("helth")));
}

#[test]
fn no_mod_is_left_out_for_the_fault_of_another() {
    let folder = installing(&[
        ("a", ""),
        ("b", ""),
        ("c", "remove = ['wave.crabs']"),
        ("x1", "id = 'x'\nversion = 1"),
        ("x2", "id = 'x'\nversion = 2\nrequires = 'absent'"),
        ("z", ""),
    ]);
    let write = |name: &str, data: &str| {
        let place = folder.path().join(name).join("data");
        fs::create_dir_all(&place).unwrap();
        fs::write(place.join("a.toml"), data).unwrap();
    };
    let in_play = |given| {
        let (_, library) = sources(Some(folder.path()), given).load(&default()).unwrap();
        Vec::from_iter(library.in_play).join(" ")
    };
    write("mods/a", "enemy.crab.attacks = ['nip']");
    write("mods/b", "attack.nip = { form = 'slam', range = 1, windup = 1, rest = 1, radius = 1 }");
    write_folder(&folder.path().join("given"), "given", "");
    write("given", "enemy.gull.attacks = ['nip']\nwave.crabs.springs = 2");
    assert_eq!(in_play(vec![Pack::folder(folder.path().join("given"))]), "a b given x1 z");
    write("mods/z", "enemy.crab.speed = 99");
    assert_eq!(in_play(Vec::new()), "a b c x1");
}

#[test]
fn a_zip_that_is_dropped_on_the_window_is_installed_beside_another_of_its_name() {
    let folder = installing(&[("a", "")]);
    let mut game = TestApp::in_folder(&folder);
    let download = folder.path().join("main.zip");
    let drop = |game: &mut TestApp| {
        let path_buf = download.clone();
        game.0
            .world_mut()
            .send_event(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    };
    for (name, file) in [("Slugs", "main.zip"), ("Newts", "main-2.zip")] {
        write_zip(&download, name);
        drop(&mut game);
        game.wait_until(|game| game.get::<ModLibrary>().in_play.contains(file));
        assert!(game.shows(&format!("The mod {file} is installed.")));
    }
    fs::write(&download, "a photo").unwrap();
    drop(&mut game);
    game.wait_until(|game| game.shows("main.zip cannot be installed: neither a folder nor"));
    assert_eq!(game.get::<ModLibrary>().installed.len(), 3);
}

#[test]
fn reloading_goes_on_after_a_mod_has_been_replaced_as_a_whole() {
    for is_zip in [true, false] {
        let folder = TempDir::new().unwrap();
        let [path, draft] = ["mod", "draft"].map(|name| folder.path().join(name));
        let write = |path: &Path, name| {
            if is_zip { write_zip(path, name) } else { write_folder(path, name, "") }
        };
        write(&path, "first");
        let loader = watching_loader(Server {
            sources: sources(None, vec![Pack::folder(&path)]),
            choices: ModChoices::default(),
        });
        let wait_for = |name: Option<&str>| {
            let began = Instant::now();
            loop {
                assert!(began.elapsed() < Duration::from_secs(90), "{name:?} never came");
                std::thread::sleep(Duration::from_millis(20));
                if let Some(Answer::Reloaded { result, .. }) = loader.next_answer()
                    && result.ok().map(|it| it.0.content.texts.get("menu-quit")).as_deref() == name
                {
                    break;
                }
            }
        };
        write(&draft, "second");
        fs::rename(&path, folder.path().join("old")).unwrap();
        wait_for(None);
        fs::rename(&draft, &path).unwrap();
        wait_for(Some("second"));
        write(&path, "third");
        wait_for(Some("third"));
    }
}
