//! What release 1 stored opens whole. The samples stay as they are for good.

use super::*;
use crate::{
    settings::{Quality, WindowMode},
    sim::horde::Threat,
};

pub(super) fn disk_with(folder: &str, names: &[&str]) -> Disk {
    let disk = Disk::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(folder);
    for name in names {
        fs::copy(samples.join(name), disk.path(name)).unwrap();
    }
    disk
}

#[test]
fn every_value_of_its_settings_is_read() {
    let [first, second] = ["stored-1", "release-1/stored"].map(|folder| {
        let mut disk = disk_with(folder, &["settings.toml"]);
        let settings = disk.ask(settings_file::load);
        assert_eq!(disk.told(), "");
        let sample = toml::from_slice::<toml::Table>(&disk.read("settings.toml")).unwrap();
        let read = toml::Table::try_from(&settings).unwrap();
        for (name, value) in sample.iter().filter(|(name, _)| *name != "version") {
            let holds = value.as_table().map_or(read[name] == *value, |table| {
                table.iter().all(|(key, value)| read[name][key] == *value)
            });
            assert!(holds, "{folder}: {name}");
        }
        settings
    });
    assert_eq!(
        (first.language.as_str(), first.display.mode, first.display.effects),
        ("pl", WindowMode::Fullscreen, Quality::Low)
    );
    let shift = Button::Key(KeyCode::ShiftLeft);
    assert!(second.bindings.of(Action::Dash, false).any(|button| button == shift));
}

#[test]
fn its_records_are_read_and_written_again_with_nothing_lost() {
    for folder in ["stored-1", "release-1/stored"] {
        let mut disk = disk_with(folder, &["records.json"]);
        let as_json = |disk: &Disk| {
            serde_json::from_slice::<serde_json::Value>(&disk.read("records.json")).unwrap()
        };
        let mut sample = as_json(&disk);
        sample["version"] = 2.into();
        let records = disk.ask(Records::load);
        fs::remove_file(disk.path("records.json")).unwrap();
        disk.ask(|folders, notices| records.save(folders, notices));
        assert!(!records.runs.is_empty() && disk.told().is_empty());
        assert_eq!(as_json(&disk), sample, "{folder}");
    }
}

#[test]
fn its_suspended_run_opens_plays_on_and_is_saved_again_in_the_current_version() {
    let mut disk = disk_with("stored-1", &["run.save"]);
    let saved = disk.ask(SavedRun::load).unwrap();
    let mut game = Headless::restore(&Content::shipped(), &saved.snapshot).unwrap();
    let report = game.report();
    assert_eq!(
        (report.ticks.0, report.level, report.kills, report.tiles_burned),
        (36720, 34, 33, 2455)
    );
    assert_eq!((saved.summary.seed.as_str(), saved.summary.ticks), ("sample", report.ticks));

    disk.save(&SavedRun { summary: saved.summary.clone(), snapshot: game.snapshot() });
    let again = disk.ask(SavedRun::load).unwrap();
    assert_eq!(
        [saved.snapshot.version, again.snapshot.version],
        [SaveVersion::V1, SaveVersion::CURRENT]
    );
    assert_eq!((again.summary, disk.told()), (saved.summary, String::new()));
    assert_eq!(Headless::restore(&Content::shipped(), &again.snapshot).unwrap().report(), report);

    game.play(Bot::Expert, report.ticks + Ticks(300));
    assert!(game.report().kills > report.kills);
}

#[test]
fn its_save_with_missiles_and_blasts_on_their_way_keeps_them() {
    let saved =
        SavedRun::from_bytes(include_bytes!("../../../tests/samples/stored-1/mid-boss.save"));
    let mut game = Headless::restore(&Content::shipped(), &saved.unwrap().snapshot).unwrap();
    let world = game.app.world_mut();
    assert_eq!(world.query::<&Threat>().iter(world).count(), 23);
}

#[test]
fn its_save_names_the_record_that_a_missing_mod_had() {
    let bytes = include_bytes!("../../../tests/samples/release-1/saves/knight-and-wolves.save");
    let saved = SavedRun::from_bytes(bytes).unwrap();
    let error = Headless::restore(&Content::test_game(), &saved.snapshot).err().unwrap();
    assert!(error.to_string().contains("there is no hero `knight`"), "{error}");
}
