//! Settings that a person has edited.

use super::*;

#[test]
fn one_bad_setting_falls_back_alone_and_is_named() {
    for (line, named) in [
        ("music = 300", "volume.music"),
        ("music = 'loud'", "volume.music"),
        ("music = nan", "volume.music"),
        ("musik = 3", "volume.musik"),
        ("music = loud", "music = loud"),
        ("music = 0,5", "decimal comma"),
        ("music = [3", "music = [3"),
        ("music: 3", "music: 3"),
    ] {
        let mut disk = Disk::with(
            "settings.toml",
            format!(
                "\u{feff}[volume]\r\nmaster = 30.0\r\n{line}\r\neffects = 40\r\n[bindings]\r\ndash = ['KeyQ']"
            ),
        );
        let settings = disk.ask(settings_file::load);
        let told = disk.told();
        let volume = settings.volume;
        assert_eq!(
            [volume.master, volume.music, volume.effects],
            [Percent(30), Settings::default().volume.music, Percent(40)],
            "{line}"
        );
        assert_eq!(
            settings.bindings.of(Action::Dash, false).next(),
            Some(Button::Key(KeyCode::KeyQ))
        );
        assert!(told.contains(named) && told.lines().count() == 1, "{told}");
    }
}

#[test]
fn saving_the_settings_keeps_what_a_person_wrote() {
    let mut disk = Disk::with(
        "settings.toml",
        "# Mine.\n[volume]\nmusic = 10 # for the night\neffects = 999\n",
    );
    let before = disk.ask(settings_file::load);
    let mut now = before.clone();
    now.volume.music = Percent(20);
    now.display.vsync = false;
    disk.ask(|folders, notices| settings_file::save(folders, &before, &now, notices));
    let text = String::from_utf8(disk.read("settings.toml")).unwrap();
    assert!(
        ["# Mine.", "music = 20 # for the night", "effects = 999", "version = 2"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
    assert_eq!(disk.ask(settings_file::load), now);
}

#[test]
fn wherever_the_file_is_cut_the_good_copy_survives_and_the_player_is_told() {
    let good = include_str!("../../../tests/samples/faults/cut-settings/settings.toml.previous");
    let whole = Disk::with("settings.toml", good).ask(settings_file::load);
    let line_ends = good.match_indices('\n').map(|(end, _)| end + 1).step_by(5);
    for length in (0..good.len() - 1).step_by(37).chain(line_ends).chain([700, good.len() - 2]) {
        let mut disk = Disk::with("settings.toml", &good[..length]);
        fs::write(disk.path("settings.toml.previous"), good).unwrap();
        let mut settings = disk.ask(settings_file::load);
        let is_ambiguous = good[..length].ends_with('\n') || good[length..].starts_with('\n');
        assert!(
            (settings == whole || is_ambiguous) && !disk.told().is_empty() || length == good.len(),
            "at {length}"
        );
        for _ in 0..3 {
            let before = settings.clone();
            settings.display.vsync ^= true;
            disk.ask(|folders, notices| settings_file::save(folders, &before, &settings, notices));
        }
        settings.display.vsync ^= true;
        let kept = fs::read_to_string(disk.path("settings.toml.kept-1"));
        assert!(settings == whole || kept.is_ok_and(|kept| kept == good), "at {length}");
    }
}

#[test]
fn a_last_line_that_is_deleted_gets_its_default_and_other_edits_hold() {
    let good = "version = 2\n[volume]\nmaster = 30\neffects = 40\nmusic = 10\n";
    for end in ["", "\n"] {
        let edited = format!("version = 2\n[volume]\nmaster = 50\neffects = 40{end}");
        let mut disk = Disk::with("settings.toml", edited);
        fs::write(disk.path("settings.toml.previous"), good).unwrap();
        let volume = disk.ask(settings_file::load).volume;
        assert_eq!([volume.master, volume.music], [Percent(50), Settings::default().volume.music]);
    }
}

#[test]
fn a_language_that_no_pack_has_is_named_and_kept() {
    let texts = Content::shipped().texts;
    for (language, is_told) in [("German", true), ("de_AT", false), ("", false)] {
        let mut settings = Settings { language: language.into(), ..Settings::default() };
        let told = settings_file::settle_language(&mut settings, &texts).map(|it| it.words(&texts));
        assert_eq!(
            told.is_some_and(|it| it.contains("“German”") && it.contains("de, en")),
            is_told
        );
        assert!(settings.language.starts_with(language) && !settings.language.is_empty());
    }
}
