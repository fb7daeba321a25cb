//! A folder to store things in, and the rules that hold for every stored file.

mod career;
mod records;
mod release_1;
mod runs;
mod settings;

use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::prelude::KeyCode;
use tempfile::TempDir;

use super::{
    career::Career,
    finished_run::{Ending, FinishedRun},
    records::Records,
    saved_run::{RunMeta, SaveSummary, SavedRun},
    *,
};
use crate::{
    bot::Bot,
    content::Content,
    headless::Headless,
    settings::{Action, Button, Percent, Settings},
    sim::{Sandbox, SaveVersion, Setup, Snapshot, fire::Fire, horde::EnemyRef, terrain::Land},
    units::Ticks,
};

/// Tells a test that it is the child process of another, and where to work.
const CHILD: &str = "FISTS_OF_FIRE_TEST_FOLDER";

struct Disk {
    folder: TempDir,
    notices: Vec<Notice>,
}

impl Disk {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), notices: Vec::new() }
    }

    fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let disk = Self::new();
        fs::write(disk.path(name), bytes).unwrap();
        disk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn ask<T>(&mut self, job: impl FnOnce(&Folders, &mut Vec<Notice>) -> T) -> T {
        job(&Folders::all_in(self.folder.path()), &mut self.notices)
    }

    fn save(&mut self, run: &SavedRun) {
        self.ask(|folders, notices| run.save(folders, &Content::test_game(), notices));
    }

    /// What the player has been told since the last time.
    fn told(&mut self) -> String {
        let texts = Content::test_game().texts;
        Vec::from_iter(self.notices.drain(..).map(|notice| notice.words(&texts))).join("\n")
    }
}

/// The file does not look inside the snapshot, so a small one will do.
fn token(ticks: u32, bytes: usize) -> SavedRun {
    let summary = SaveSummary {
        meta: RunMeta::default(),
        seed: "token".into(),
        hero: "mage".into(),
        ticks: Ticks(ticks),
        seating: Vec::new(),
    };
    SavedRun {
        summary,
        snapshot: Snapshot {
            version: SaveVersion::CURRENT,
            bytes: (0..bytes).map(|n| (n * n / 7) as u8).collect(),
        },
    }
}

fn finished(id: u32, kills: u64) -> FinishedRun {
    let [seed, hero, mode, difficulty] = ["a", "mage", "standard", "normal"].map(String::from);
    FinishedRun {
        meta: RunMeta { id, ..Default::default() },
        seed,
        hero,
        mode,
        difficulty,
        ticks: Ticks(60),
        level: 1,
        kills,
        ..Default::default()
    }
}

fn child(test: &str, folder: &Path) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["--exact", "--nocapture", &format!("storage::tests::{test}")])
        .env(CHILD, folder)
        .stdout(Stdio::null());
    command
}

#[test]
fn a_file_from_a_newer_release_is_left_untouched() {
    let body = [&(SaveVersion::CURRENT as u32 + 1).to_le_bytes()[..], b"who knows"].concat();
    let run = [b"Fists of Fire run\n", &xxhash_rust::xxh3::xxh3_64(&body).to_le_bytes()[..], &body]
        .concat();
    for (name, bytes) in [
        ("run.save", run.as_slice()),
        ("records.json", br#"{"version": 3}"#),
        ("settings.toml", b"version = 3"),
    ] {
        let mut disk = Disk::with(name, bytes);
        disk.save(&token(1, 1));
        disk.ask(|folders, notices| {
            Records::default().save(folders, notices);
            settings_file::save(folders, &Settings::default(), &Settings::default(), notices);
            SavedRun::discard(&RunMeta::default(), folders, notices);
        });
        assert_eq!(disk.read(name), bytes);
        assert!(disk.told().contains(&format!("{name} is from a newer release")));
    }
}

#[test]
fn a_disk_that_takes_nothing_gives_a_warning_and_keeps_what_it_had() {
    let mut disk = Disk::new();
    disk.save(&token(1, 1));
    // Permissions would not stop root.
    fs::create_dir(disk.path("run.save.writing")).unwrap();
    disk.save(&token(2, 1));
    assert!(disk.told().contains("cannot be saved, but the game goes on"));
    assert_eq!(disk.ask(SavedRun::load).unwrap().summary.ticks, Ticks(1));
}

#[test]
fn damaged_settings_and_records_are_set_aside() {
    for (name, bytes) in [
        ("settings.toml", "\0\0\0\0"),
        ("settings.toml", "version = 1\n[disp"),
        ("records.json", "{\"version\": 1, \"ru"),
    ] {
        let mut disk = Disk::with(name, bytes);
        assert_eq!((disk.ask(settings_file::load), disk.ask(Records::load)), Default::default());
        assert_eq!(disk.read(&format!("{name}.damaged-1")), bytes.as_bytes());
        assert!(disk.told().contains("set aside"));
    }
}

#[test]
fn a_crash_writes_a_report_and_says_where_it_is() {
    if let Some(folder) = env::var_os(CHILD) {
        crash::report_panics(Folders::all_in(folder.as_ref()));
        crash::note_seed("ember".into());
        crash::note_adapter("Voodoo".into());
        panic!("on purpose");
    }
    let mut disk = Disk::new();
    let output =
        child("a_crash_writes_a_report_and_says_where_it_is", disk.folder.path()).output().unwrap();
    let path = String::from_utf8(disk.read("crashes/unread")).unwrap();
    let report = fs::read_to_string(&path).unwrap();
    assert!(
        [env!("CARGO_PKG_VERSION"), "seed: ember", "adapter: Voodoo", "on purpose"]
            .iter()
            .all(|part| report.contains(part)),
        "{report}"
    );
    assert!(String::from_utf8_lossy(&output.stderr).contains(&path));
    assert!(
        disk.ask(|folders, _| crash::take_unread(folders).is_some()
            && crash::take_unread(folders).is_none())
    );
}
