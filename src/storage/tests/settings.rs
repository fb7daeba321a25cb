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
        ["# Mine.", "music = 20 # for the night", "effects = 999", "version = 1"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
    assert_eq!(disk.ask(settings_file::load), now);
}
