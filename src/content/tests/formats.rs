//! Where the formats of a pack differ.

use super::{files::SQUARE, *};

fn with_icon(format: u32, path: &str) -> Result<Art, Problems> {
    let pack = pack_of(&[
        ("pack.toml", format!("name = ''\nformat = {format}").as_bytes()),
        ("data/a.toml", format!("icon.mine.file = {path}").as_bytes()),
        ("art/newt.svg", SQUARE.as_bytes()),
        ("art/slug.svg", SQUARE.as_bytes()),
        ("art/uface.svg", SQUARE.as_bytes()),
        ("kröte.svg", SQUARE.as_bytes()),
    ]);
    bake(&over_base(&[&pack])?)
}

#[test]
fn format_1_takes_a_backslash_in_a_path_for_a_slash_and_format_2_is_plain_toml() {
    for path in [r#""art\newt.svg""#, r#""art\slug.svg""#] {
        with_icon(1, path).unwrap();
        assert_says(with_icon(2, path).err(), &["a.toml:1", "a backslash starts an escape"]);
    }
    with_icon(1, r#""kr\u00f6te.svg""#).unwrap();
    with_icon(1, r#""art\uface.svg""#).unwrap();
    for path in [r#""kr\u00f6te.svg""#, r"'art\newt.svg'", r#""art\\newt.svg""#] {
        with_icon(2, path).unwrap();
    }
}

#[test]
fn format_1_ignores_the_keys_of_later_formats() {
    let manifest = |format| format!("name = ''\nformat = {format}\nkind = 'cosmetic'");
    for format in ["1", "1.0"] {
        let manifest = manifest(format) + "\npreview = \"art\\shot.png\"";
        over_base(&[&pack_of(&[("pack.toml", manifest.as_bytes())])]).unwrap();
    }
    let newer = pack_of(&[("pack.toml", manifest("2").as_bytes())]);
    assert_says(over_base(&[&newer]).err(), &["pack.toml:3", "the choices are: mod, game"]);
}

#[test]
fn a_pack_is_a_game_when_it_says_so_and_not_for_the_files_that_it_copies() {
    let kind = |manifest: &str| {
        let shipped = Pack::built_in_files();
        let copied = shipped.iter().map(|(path, bytes)| (path.to_str().unwrap(), *bytes));
        let copied = copied.filter(|(path, _)| {
            ["island.toml", "elements.toml", "game.toml"].iter().any(|name| path.ends_with(name))
        });
        let folder = pack_of(&Vec::from_iter(copied.chain([("pack.toml", manifest.as_bytes())])));
        Pack::folder(folder.path()).kind()
    };
    assert_eq!(kind("name = ''\nformat = 1"), PackKind::Mod);
    assert_eq!(kind("name = ''\nformat = 2"), PackKind::Mod);
    assert_eq!(kind("name = ''\nformat = 2\nkind = 'game'"), PackKind::Game);
    assert_eq!(Pack::built_in().kind(), PackKind::Game);
}
