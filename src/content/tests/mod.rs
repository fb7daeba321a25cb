mod advice;
mod faults;
mod files;
mod formats;
mod languages;
mod limits;
mod mods;
mod ownership;
mod together;
mod vocabulary;

use std::{
    fs,
    io::{Cursor, Write},
    path::Path,
};

use tempfile::TempDir;

use super::{art::Art, *};

/// A folder with a manifest and these files.
pub(crate) fn pack_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in
        [("pack.toml", b"name = 'Test'\nformat = 2".as_slice())].iter().chain(files)
    {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// The bytes of a zip file of just these.
pub(crate) fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub(crate) fn in_checkout(path: &str) -> Pack {
    Pack::folder(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
}

/// Over the test game.
pub(super) fn over_base(packs: &[&TempDir]) -> Result<Content, Problems> {
    let mods = packs.iter().map(|folder| Pack::folder(folder.path()));
    Content::load(&[vec![in_checkout("tests/test-game")], mods.collect()].concat())
}

fn bake(content: &Content) -> Result<Art, Problems> {
    Art::bake(content, &Cache::default())
}

/// As `check` does it.
fn audit(pack: &TempDir) -> Result<Content, Problems> {
    Content::audit(&[Pack::built_in(), Pack::folder(pack.path())])
}

fn crab(content: &Content) -> &rules::EnemyKind {
    &content.rules.enemies[content.rules.enemies.find("crab").unwrap()]
}

#[track_caller]
fn assert_says(problems: Option<Problems>, parts: &[&str]) {
    let report = problems.expect("there should be a problem").to_string();
    for part in parts {
        assert!(report.contains(part), "{part:?} is not in:\n{report}");
    }
}

#[test]
fn every_shipped_picture_draws_something() {
    let art = bake(&Content::shipped()).unwrap();
    for (sprite, frames) in art.frames.iter() {
        for frame in frames {
            let shows = art.sprites[frame.index].0.drawn().pixels.iter().any(|it| it[3] > 100);
            assert!(shows, "{} is blank", art.frames.name(sprite));
        }
    }
}

#[test]
fn loading_draws_a_mod_s_pictures_and_leaves_the_game_s_own_for_later() {
    let svg = include_bytes!("../../../assets/interface/skull.svg");
    let pack = pack_of(&[("interface/heart.svg", &svg[..])]);
    let art =
        bake(&Content::load(&[Pack::built_in(), Pack::folder(pack.path())]).unwrap()).unwrap();
    let is_drawn = |name| art.icons[art.icons.find(name).unwrap()].is_drawn();
    assert!(is_drawn("heart") && !is_drawn("dash"));
}

#[test]
fn a_later_pack_changes_one_field_and_leaves_the_rest() {
    let first = pack_of(&[("data/a.toml", b"[enemy.crab]\nhealth = 77\nspeed = 1")]);
    let second = pack_of(&[("data/a.toml", b"enemy.crab.speed = 2.5")]);
    let content = over_base(&[&first, &second]).unwrap();
    let changed = crab(&content);
    let base = Content::test_game();
    assert_eq!((changed.health, changed.speed, changed.damage), (77.0, 2.5, crab(&base).damage));
}

#[test]
fn a_mistake_is_reported_with_its_file_line_and_field() {
    for (data, parts) in [
        ("\n[enemy.crab]\nhelth = 3", ["test.toml:3", "enemy.crab", "did you mean `health`?"]),
        ("[enemy.crab]\nspeed = -1", ["test.toml:2", "speed = -1", "from 0 to 20"]),
        ("[enemy.crab]\nhealth = nan", ["test.toml:2", "health", "NaN"]),
        ("[enemy.crab]\nembers = 1.5", ["test.toml:2", "embers", "whole number"]),
        ("[enemy.crab]\rspeed =\u{a0}2", ["test.toml:2", "speed", "no-break space"]),
        ("```toml\n[enemy.crab]", ["test.toml:1", "```", "Markdown"]),
        (
            "[enemy.crab.look]\nwalk = 'CRAB_WALK'",
            ["test.toml:2", "CRAB_WALK", "did you mean `crab_walk`?"],
        ),
        ("[enemy.crab]\nspeed = 2,5", ["test.toml:2", "speed = 2,5", "decimal comma"]),
        (
            "[wave.opening.enemies]\ncarb = 3",
            ["test.toml:2", "no enemy `carb`", "did you mean `crab`?"],
        ),
        (
            "[enemy.crab.look]\nwalk = 'none'",
            ["test.toml:2", "enemy.crab.look", "no sprite `none`"],
        ),
        ("[enemy.newt]\nhealth = 3", ["test.toml:1", "enemy.newt", "missing field `speed`"]),
        ("enemy.crabb.speed = 5", ["test.toml:1", "no enemy `crabb`", "did you mean `crab`?"]),
        ("[spell.firebal.stats]\ndamage = 5", ["test.toml:1", "no spell", "mean `fireball`?"]),
        ("enemy.crab.speed.append = [1]", ["test.toml:1", "enemy.crab.speed", "not a list"]),
        ("[enemi.newt]", ["test.toml:1", "no table `enemi`", "did you mean `enemy`?"]),
        ("[[enemy]]\nhealth = 3", ["test.toml:1", "enemy", "[enemy.name]"]),
        ("[sea]\nfoam = '#ffé'", ["test.toml:2", "foam", "expected a colour"]),
        ("[terrain.sand]\nswim = true", ["test.toml:2", "terrain.sand.swim", "only water"]),
        (
            "[enemy.jellylet]\nsplits = { into = 'jelly', count = 1 }",
            ["test.toml:2", "a cycle", "`jelly`, then `jellylet`"],
        ),
        ("[enemy.crab]\ngait = 'wlak'", ["test.toml:2", "enemy.crab.gait", "did you mean `walk`?"]),
        ("[enemy.crab]\n[enemy.crab]", ["test.toml:1", "2 | [enemy.crab]", "duplicate"]),
        ("[tide.second]\nat = 151", ["test.toml:2", "tide.second.at", "before"]),
    ] {
        assert_says(Content::modded(data).err(), &parts);
    }
}

#[test]
fn a_misspelled_id_is_one_problem_and_a_new_record_of_a_like_name_is_told_what_it_lacks() {
    assert_eq!(Content::modded("enemy.crabb.speed = 5").err().unwrap().count(), 1);
    let new =
        "enemy.crab2 = { health = 1, speed = 1, radius = 1, embers = 1, look.walk = 'crab_walk' }";
    assert_says(Content::modded(new).err(), &["missing field `damage`"]);
}

#[test]
fn problems_in_one_record_are_reported_together() {
    let data = "[enemy.crab]\nspeed = 99\nhelth = 1\nradius = nan\nlook.walk = 'none'";
    assert_says(
        Content::modded(data).err(),
        &["test.toml:2", "test.toml:3", "test.toml:4", "test.toml:5"],
    );
}

#[test]
fn problems_in_different_records_are_reported_together() {
    let data = "[enemy.crab]\nspeed = 99\n[camera]\ntile = 0\n[hero.mage]\nspells = ['zap']";
    assert_says(Content::modded(data).err(), &["test.toml:2", "test.toml:4", "test.toml:6"]);
}

#[test]
fn two_records_with_one_id_are_both_named() {
    let pack = pack_of(&[("data/a.toml", b"[enemy.crab]"), ("data/b.toml", b"\n[enemy.crab]")]);
    assert_says(
        over_base(&[&pack]).err(),
        &["`enemy.crab` is defined twice", "a.toml:1", "b.toml:2"],
    );
}

#[test]
fn text_is_read_however_an_editor_saved_it() {
    let text = "\u{feff}[enemy.crab]\r\nhealth = 5 # naïve\r\nembers = 3.0\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let pack = pack_of(&[("data/Crab.TOML", bytes), ("data/._Crab.toml", b"\0\x05\x16")]);
        let content = over_base(&[&pack]).unwrap();
        assert_eq!((crab(&content).health, crab(&content).embers), (5.0, 3));
    }
}

#[test]
fn a_pack_from_a_later_release_is_refused() {
    let pack = pack_of(&[("pack.toml", b"name = 'Future'\nformat = 3")]);
    assert_says(over_base(&[&pack]).err(), &["Future", "newer release"]);
}

#[test]
fn a_picture_that_cannot_be_used_is_reported_where_it_is_named() {
    for (path, reason) in [
        ("sprites/crab-9.svg", "did you mean `sprites/crab-1.svg`?"),
        ("bad.png", "damaged PNG"),
        ("../pack.toml", "its own folder"),
    ] {
        let data = format!("\n[sprite.crab_walk]\nframes = ['{path}']");
        let pack =
            pack_of(&[("data/a.toml", data.as_bytes()), ("bad.png", b"\x89PNG and no more")]);
        assert_says(bake(&over_base(&[&pack]).unwrap()).err(), &["a.toml:3", path, reason]);
    }
}

#[test]
fn a_mod_replaces_some_texts_and_inherits_the_rest() {
    let pack = pack_of(&[("locales/en/mine.ftl", b"menu-play = Burn")]);
    let texts = over_base(&[&pack]).unwrap().texts;
    assert_eq!([texts.get("menu-play"), texts.get("menu-quit")], ["Burn", "Quit"]);
    assert!(texts.with("hud-tide-coming", [("seconds", 1.into())]).contains("in 1 second."));

    let broken = pack_of(&[("locales/en/mine.ftl", b"ok = fine\nmenu-play = { oops")]);
    assert_says(over_base(&[&broken]).err(), &["mine.ftl:2"]);
}
