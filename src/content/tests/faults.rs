//! The mods in `tests/samples/faults`: each is what an ordinary tool or an ordinary slip makes.

use super::{files::png, *};
use crate::content::sounds::Sounds;

fn sample(name: &str) -> [Pack; 2] {
    [Pack::built_in(), in_checkout(&format!("tests/samples/faults/{name}"))]
}

fn load(name: &str) -> Content {
    Content::load(&sample(name)).unwrap()
}

#[test]
fn ordinary_files_pass_with_nothing_to_say() {
    for name in [
        "ftl-number",
        "ftl-terms",
        "locale-name",
        "locale-pt_BR",
        "pack-version-number",
        "toml-escape-path",
        "zip-deflate64/slugs.zip",
        "zip-github-subfolder/slugs.zip",
    ] {
        let content = Content::audit(&sample(name)).unwrap();
        assert!(content.warnings().is_empty(), "{name}: {}", content.warnings());
    }
    assert_eq!(sample("pack-version-number")[1].manifest().unwrap().version.to_string(), "1.0");
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_its_mod_its_cause_and_its_cure() {
    for (name, parts) in [
        ("wav-riff-size", ["heartbeat.wav", "states the wrong length", "save it again as"]),
        ("ogg-opus", ["heartbeat.ogg", "Opus", "save it again as Ogg Vorbis"]),
        ("svg-latin1", ["mage-idle.svg", "not Unicode", "save it as UTF-8"]),
        ("zip-windows-names/slugs.zip", ["слизень.png", "names as Unicode", "zip the mod again"]),
        ("mods-7z/mods/slugs.7z", ["slugs.7z", ".7z archive", "unpack it"]),
    ] {
        let problems = Content::audit(&sample(name)).err();
        assert_says(problems.clone(), &[name.split('/').next().unwrap()]);
        assert_says(problems.clone(), &parts);
        assert!(problems.is_some_and(|it| it.count() == 1 && !it.to_string().contains("built in")));
    }
    let jpeg = pack_of(&[("sprites/crab-1.png", b"\xFF\xD8\xFF\xE0\0\x10JFIF\0")]);
    assert_says(audit(&jpeg).err(), &["crab-1.png", "JPEG", "export it as a PNG"]);
}

#[test]
fn what_would_be_lost_in_silence_is_a_warning() {
    for (name, parts) in [
        ("ftl-cjk", &["a.ftl:1", "风向", "`hud-wind`", "folder `fonts`"][..]),
        ("svg-text", &["mage-idle.svg", "`<text>` is not drawn", "into paths"]),
        ("svg-figma-p3", &["mage-idle.svg", "display-p3", "sRGB"]),
        (
            "unused-files",
            &[
                "b.toml: nothing uses this file; data is read from the folder `data`",
                "take `.txt` off its name",
                "move it to `locales/en/en.ftl`",
                "move it to `sprites/mage-idle.png`",
                "save it as `sounds/heartbeat.ogg`",
            ],
        ),
    ] {
        let warnings = Content::audit(&sample(name)).unwrap().warnings().clone();
        assert_eq!(warnings.count(), if name == "unused-files" { 5 } else { 1 }, "{warnings}");
        assert_says(Some(warnings), parts);
    }
}

#[test]
fn a_sound_may_be_empty_too_loud_or_compressed() {
    for (name, peaks) in
        [("wav-silent", 0.0..=0.0), ("ogg-loud", 0.5..=1.0), ("wav-adpcm", 0.1..=1.0)]
    {
        let content = load(name);
        let take =
            &Sounds::load(&content, &Cache::default()).unwrap()[content.look.audio.heartbeat][0];
        let peak =
            take.sound().unwrap().frames.iter().fold(0.0, |peak, frame| frame.left.abs().max(peak));
        assert!(
            peaks.contains(&peak) && !take.sound().unwrap().frames.is_empty(),
            "{name}: {peak}"
        );
    }
}

#[test]
fn a_language_works_under_its_own_name_however_its_tag_is_spelled() {
    for tag in ["pt_BR", "pt-br", "pt_br", "pt_BR.UTF-8", "pt"] {
        let texts = load("locale-pt_BR").texts.speaking(tag);
        assert_eq!([texts.language_name(), texts.get("menu-play")], ["Português", "Jogar"]);
    }
    assert_eq!(load("locale-name").texts.speaking("pt-BR").language_name(), "Português (Brasil)");
    let regional = load("locale-regional").texts.speaking("de_DE");
    assert_eq!(
        [regional.language_name(), regional.get("menu-play"), regional.get("menu-options")],
        ["Deutsch (de-de)", "Los geht’s", "Optionen"]
    );
    assert_eq!(load("ftl-number").texts.with("hud-level", [("level", 1.into())]), "Level 1");
}

#[test]
fn a_font_of_the_pack_s_has_the_letters_and_a_damaged_one_is_left_out() {
    let font = include_bytes!("../../../tests/samples/two-letters.ttf");
    let with_font = |font: &[u8]| {
        let text = "hud-wind = 风向".as_bytes();
        let content =
            audit(&pack_of(&[("locales/en/a.ftl", text), ("fonts/Han.TTF", font)])).unwrap();
        content.warnings().clone()
    };
    assert!(with_font(font).is_empty(), "{}", with_font(font));
    let at = font.windows(4).position(|tag| tag == b"glyf").unwrap();
    let without_shapes = [&font[..at], b"glyg", &font[at + 4..]].concat();
    for damaged in [&font[..100], &without_shapes] {
        assert_says(Some(with_font(damaged)), &["Han.TTF", "left out", "show as boxes"]);
    }
}

#[test]
fn pixel_art_keeps_hard_edges_by_a_field_of_the_record_or_of_the_pack() {
    let checks =
        png(image::GrayImage::from_fn(4, 4, |x, y| image::Luma([(x + y) as u8 % 2 * 255])).into());
    let shades = |of_icon: bool, of_pack: bool| {
        let data = format!("icon.heart = {{ file = 'a.png', pixel_art = {of_icon} }}");
        let manifest = format!("name = ''\nformat = 2\npixel_art = {of_pack}");
        let files = [
            ("a.png", &checks[..]),
            ("data/a.toml", data.as_bytes()),
            ("pack.toml", manifest.as_bytes()),
        ];
        let pack = pack_of(&files);
        let art = bake(&over_base(&[&pack]).unwrap()).unwrap();
        std::collections::BTreeSet::from_iter(
            &art.icons[art.icons.find("heart").unwrap()].drawn().pixels,
        )
        .len()
    };
    assert_eq!([shades(true, false), shades(false, true)], [2, 2]);
    assert!(shades(false, false) > 20);
}

#[test]
fn a_manifest_that_is_misnamed_or_one_of_several_is_explained() {
    let manifest = b"name = ''\nformat = 2".as_slice();
    for (files, cure) in [
        (&[("mod/pack.toml.txt", manifest)][..], "rename `mod/pack.toml.txt`"),
        (&[("main/slugs.zip", b"")], "take it out"),
        (&[("all/a/pack.toml", manifest), ("all/b/pack.toml", manifest)], "several packs"),
    ] {
        let holder = pack_of(&[("mod.zip", &zipped(files))]);
        assert_says(
            Pack::folder(holder.path().join("mod.zip")).manifest().err(),
            &["mod.zip: ", cure],
        );
    }
}
