//! Files as people really save them, and as a stranger might.

use std::io::{Cursor, Write};

use image::{DynamicImage, ImageFormat};

use super::*;
use crate::content::sounds::Sounds;

pub(super) const SQUARE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0H8V8H0z" fill="#808080"/></svg>"##;

fn png(picture: DynamicImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn wav(channels: u16, rate: u32, frames: u32) -> Vec<u8> {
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
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    pack_of(&[("mod.zip", archive.finish().unwrap().get_ref())])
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
    let art = Art::bake(&over_base(&[&pack_of(&files)]).unwrap()).unwrap();
    for (n, case) in cases.iter().enumerate() {
        assert_eq!(
            art.icons[art.icons.find(&format!("case{n}")).unwrap()].pixels,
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
            Sounds::load(&content).unwrap()[content.look.audio.dash][0].duration().as_millis(),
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
        Art::bake(&over_base(&[&pack]).unwrap()).err(),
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
fn past_each_limit_a_pack_is_refused_with_the_limit_named() {
    let records = String::from_iter((0..10_001).map(|n| format!("difficulty.d{n} = {{}}\n")));
    let cases: [(&str, &[u8], &str); 8] = [
        ("data/a.toml", &vec![b' '; 5 << 20], "at most 4 MB"),
        ("data/a.toml", records.as_bytes(), "more than 10000 records"),
        ("data/a.toml", &[b"a = ".as_slice(), &[b'['; 100_000]].concat(), "recurs"),
        (
            "locales/en/a.ftl",
            &[b"a = ".as_slice(), &[b'{'; 100_000]].concat(),
            "more than 32 braces",
        ),
        (
            "locales/en/a.ftl",
            &[b"a = { $n ->".as_slice(), &b"\n *[\na] = { $n ->".repeat(50_000)].concat(),
            "more than 32 braces",
        ),
        ("sprites/crab-1.svg", &png(image::GrayImage::new(4097, 1).into()), "at most 4096"),
        ("sounds/sea.ogg", &wav(1, 4000, 4000 * 601), "more than 600 s"),
        ("sounds/sea.ogg", &wav(1, 0, 10), "damaged"),
    ];
    for (path, bytes, limit) in cases {
        let loaded =
            over_base(&[&pack_of(&[(path, bytes)])]).and_then(crate::storage::packs::Loaded::new);
        assert_says(loaded.err(), &[limit]);
    }
    assert_says(
        load_zip(&zip_of(&[("pack.toml", &vec![0; 33 << 20])])).err(),
        &["larger than 32 MB"],
    );
}

#[test]
fn a_short_svg_that_would_take_minutes_or_gigabytes_is_refused_and_a_drop_shadow_is_not() {
    let filtered = |primitives: &str| {
        format!("<filter id='f'>{primitives}</filter><rect width='8' height='8' filter='url(#f)'/>")
    };
    let nested = String::from_iter((0..9).map(|depth| {
        let inner = format!("<rect width='8' height='8' fill='url(#p{})'/>", depth + 1).repeat(9);
        format!(
            "<pattern id='p{depth}' width='8' height='8' patternUnits='userSpaceOnUse'>{inner}</pattern>"
        )
    }));
    let bodies = [
        filtered("<feDropShadow stdDeviation='1'/><feTurbulence numOctaves='5'/>"),
        filtered(&"<feGaussianBlur stdDeviation='1'/>".repeat(20_000)),
        filtered("<feTurbulence baseFrequency='1' numOctaves='2000000000'/>"),
        nested + "<rect width='8' height='8' fill='url(#p0)'/>",
        "<pattern id='p' width='999' height='999'><path d='M0 0H8V8z'/></pattern>
         <rect width='8' height='8' fill='url(#p)'/>"
            .into(),
        "<path d='M0 0L8 8' stroke='red' stroke-dasharray='0.00001'/>".repeat(1000),
    ];
    for (number, body) in bodies.iter().enumerate() {
        let svg = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'>{body}</svg>");
        let pack = pack_of(&[("sprites/crab-1.svg", svg.as_bytes())]);
        let art = Art::bake(&over_base(&[&pack]).unwrap());
        match number {
            0 => assert!(art.is_ok()),
            _ => assert_says(art.err(), &["crab-1.svg", "to draw quickly"]),
        }
    }
}

#[test]
fn a_text_is_shown_as_text() {
    let pack =
        pack_of(&[("locales/en/a.ftl", b"menu-play = <b>%n { \"\\u001B\" }[2J { menu-play }")]);
    let words = over_base(&[&pack]).unwrap().texts.get("menu-play");
    assert!(words.starts_with("<b>%n  [2J") && !words.contains(char::is_control), "{words:?}");
}
