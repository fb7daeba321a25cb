//! Files as people really save them, and as a stranger might.

use image::{DynamicImage, ImageFormat};

use super::*;
use crate::content::sounds::Sounds;

pub(super) const SQUARE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0H8V8H0z" fill="#808080"/></svg>"##;

pub(super) fn png(picture: DynamicImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub(super) fn wav(channels: u16, rate: u32, frames: u32) -> Vec<u8> {
    let block = 2 * channels;
    let length = frames * 2 * u32::from(channels);
    let format = [
        &1_u16.to_le_bytes()[..],
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(block)).to_le_bytes(),
        &block.to_le_bytes(),
        &16_u16.to_le_bytes(),
    ]
    .concat();
    [
        b"RIFF",
        &(36 + length).to_le_bytes()[..],
        b"WAVEfmt \x10\0\0\0",
        &format,
        b"data",
        &length.to_le_bytes(),
        &vec![7; length as usize],
    ]
    .concat()
}

fn zip_of(files: &[(&str, &[u8])]) -> TempDir {
    pack_of(&[("mod.zip", &zipped(files))])
}

fn load_zip(folder: &TempDir) -> Result<Content, Problems> {
    Content::load(&[Pack::built_in(), Pack::folder(folder.path().join("mod.zip"))])
}

#[test]
fn a_picture_is_the_same_however_it_was_saved_and_named() {
    let grey = DynamicImage::from(image::GrayImage::from_pixel(8, 8, image::Luma([128])));
    let inkscape = r##"<?xml version="1.0" encoding="UTF-8" standalone="no"?><!-- Inkscape -->
        <svg width="8mm" height="8mm" viewBox="0 0 8 8" xmlns="http://www.w3.org/2000/svg" xmlns:i="http://www.inkscape.org/namespaces/inkscape">
        <i:grid/><g i:label="Layer 1"><rect width="8" height="8" style="fill:#808080;stroke:none"/></g></svg>"##;
    let utf16 =
        Vec::from_iter(format!("\u{feff}{SQUARE}").encode_utf16().flat_map(u16::to_le_bytes));
    let cases: [(&str, &str, &[u8]); 8] = [
        ("a.png", "a.PNG", &png(grey.to_rgba8().into())),
        (r"art\new\b.png", "Art/new/b.png", &png(grey.to_rgb16().into())),
        (r"art\\c.png", "art/c.png", &png(grey.clone())),
        (
            "my cr\u{e8}me.png",
            "my cre\u{300}me.png",
            include_bytes!("../../../tests/samples/palette.png"),
        ),
        ("./e.svg", "e.svg", inkscape.as_bytes()),
        ("f.svg", "f.svg", &utf16),
        ("g.svg", "g.png", &png(grey)),
        ("h.svg", "h.svg", SQUARE.as_bytes()),
    ];
    let data = String::from_iter(
        cases
            .iter()
            .enumerate()
            .map(|(n, case)| format!("icon.case{n} = {{ file = \"{}\", pixels = 8 }}\n", case.0)),
    );
    let files = Vec::from_iter(
        cases
            .iter()
            .map(|case| (case.1, case.2))
            .chain([("data/a.toml", data.as_bytes()), ("pack.toml", b"name = ''\nformat = 1")]),
    );
    let art = bake(&over_base(&[&pack_of(&files)]).unwrap()).unwrap();
    for (n, case) in cases.iter().enumerate() {
        assert_eq!(
            art.icons[art.icons.find(&format!("case{n}")).unwrap()].drawn().pixels,
            [[128, 128, 128, 255]; 64],
            "{}",
            case.0
        );
    }
}

#[test]
fn a_sound_is_as_long_at_any_common_rate_in_mono_or_stereo() {
    for (channels, rate) in [(1, 8000), (1, 22_050), (2, 48_000), (2, 96_000)] {
        let pack = pack_of(&[
            ("sounds/DASH.WAV", &wav(channels, rate, rate / 2)),
            ("data/a.toml", b"sound.dash.files = ['sounds/dash.ogg']"),
        ]);
        let content = over_base(&[&pack]).unwrap();
        assert_eq!(
            Sounds::load(&content, &Cache::default()).unwrap()[content.look.audio.dash][0]
                .sound()
                .unwrap()
                .duration()
                .as_millis(),
            500
        );
    }
}

#[test]
fn a_zip_with_a_wrapper_folder_and_litter_is_a_pack() {
    let folder = zip_of(&[
        ("My Mod/pack.toml", b"name = 'Mine'\nformat = 1"),
        (r"My Mod\data\crabs\a.toml", b"enemy.crab.health = 77"),
        ("My Mod/data/a.toml~", b"?"),
        ("My Mod/data/.#a.toml", b"?"),
        ("__MACOSX/pack.toml", b"\0"),
        ("My Mod/.DS_Store", b"\0"),
        ("../data/b.toml", b"?"),
    ]);
    assert_eq!(crab(&load_zip(&folder).unwrap()).health, 77.0);
}

#[test]
fn a_pack_reads_nothing_outside_itself() {
    let outside = pack_of(&[("secret.svg", SQUARE.as_bytes())]);
    let secret = outside.path().join("secret.svg");
    let linking = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><image href="{}" width="8" height="8"/></svg>"#,
        secret.display()
    );
    let climbing = format!("../{}/secret.svg", outside.path().file_name().unwrap().display());
    let data = format!(
        "icon.a.file = '{}'\nicon.b.file = '{climbing}'\nicon.c.file = 'linking.svg'\nicon.d.file = 'link.svg'",
        secret.display()
    );
    let pack = pack_of(&[("data/a.toml", data.as_bytes()), ("linking.svg", linking.as_bytes())]);
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, pack.path().join("link.svg")).unwrap();
    assert_says(
        bake(&over_base(&[&pack]).unwrap()).err(),
        &["a.toml:1", "a.toml:2", "a.toml:3", "a.toml:4", "its own folder", "may not link"],
    );
}

#[test]
#[cfg(unix)]
fn a_link_to_a_folder_is_refused_by_name() {
    let outside = pack_of(&[]);
    let pack = pack_of(&[]);
    std::os::unix::fs::symlink(outside.path(), pack.path().join("data")).unwrap();
    assert_says(over_base(&[&pack]).err(), &["`data` is a link to a folder"]);
}

#[test]
fn a_text_is_shown_as_text() {
    let pack =
        pack_of(&[("locales/en/a.ftl", b"menu-play = <b>%n { \"\\u001B\" }[2J { menu-play }")]);
    let words = over_base(&[&pack]).unwrap().texts.get("menu-play");
    assert!(words.starts_with("<b>%n  [2J") && !words.contains(char::is_control), "{words:?}");
}

#[test]
fn a_model_is_the_same_however_an_editor_saved_it() {
    let text = "\u{feff}v 0 0 0\rv 1 0 0\r\nv 0 1 0\r\nf 1 2 3";
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), &utf16] {
        let art = bake(&over_base(&[&pack_of(&[("models/ember.obj", bytes)])]).unwrap()).unwrap();
        let corners = Vec::from_iter(art.ember.iter().map(|it| it.position.to_array()));
        assert_eq!(corners, [[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]);
    }
}
