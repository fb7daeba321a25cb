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
    records::{FinishedRun, Records},
    saved_run::{Label, Occasion, SavedRun},
    *,
};
use crate::{
    bot::Bot,
    content::{Content, Pack},
    headless::Headless,
    settings::{Action, Button, Percent, Quality, Settings, WindowMode},
    sim::{Outcome, Sandbox, Setup, Snapshot, fire::Fire, horde::Enemy, terrain::Land},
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
        self.ask(|folders, notices| run.save(folders, &Content::shipped(), notices));
    }

    /// What the player has been told since the last time.
    fn told(&mut self) -> String {
        let texts = Content::shipped().texts;
        Vec::from_iter(self.notices.drain(..).map(|notice| notice.words(&texts))).join("\n")
    }
}

/// The file does not look inside the snapshot, so a small one will do.
fn token(ticks: u32, bytes: usize) -> SavedRun {
    let label = Label {
        occasion: Occasion::default(),
        seed: "token".into(),
        hero: "mage".into(),
        ticks: Ticks(ticks),
    };
    SavedRun { label, snapshot: Snapshot((0..bytes).map(|n| (n * n / 7) as u8).collect()) }
}

fn finished(id: u32, kills: u64) -> FinishedRun {
    let [seed, hero, mode, difficulty] = ["a", "mage", "standard", "normal"].map(String::from);
    FinishedRun {
        occasion: Occasion { id, ..Default::default() },
        ended: 0,
        seed,
        hero,
        mode,
        difficulty,
        outcome: Outcome::Died,
        ticks: Ticks(60),
        level: 1,
        kills,
        tiles_burned: 0,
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
fn a_run_saved_at_any_moment_goes_on_as_the_one_that_never_stopped() {
    let content = Content::shipped();
    let has_boss = |game: &mut Headless| {
        let world = game.app.world_mut();
        world.query::<&Enemy>().iter(world).any(|enemy| {
            Content::shipped().rules.enemies[enemy.kind].boss.is_some()
                && enemy.health < enemy.max_health
        })
    };
    let is_rising = |game: &mut Headless| {
        let land = game.app.world().resource::<Land>();
        land.level() > land.marks().water_line
    };
    let moments: [(&str, f32, fn(&mut Headless) -> bool); 4] = [
        ("mid-fire", 0.0, |game| game.app.world().resource::<Fire>().blazes().len() > 20),
        ("a level-up", 0.0, |game| game.is_choosing()),
        ("mid-tide", 150.0, is_rising),
        ("mid-boss", 299.0, has_boss),
    ];
    for (moment, start, has_come) in moments {
        let sandbox = Some(Sandbox { at: Ticks::from_seconds(start), ..Default::default() });
        let mut game =
            Headless::start(&content, &Setup { sandbox, ..Setup::new("saved") }).unwrap();
        assert!(
            (0..3600).any(|_| {
                game.play(Bot::Expert, game.run().now + Ticks(1));
                has_come(&mut game)
            }),
            "{moment} never came"
        );
        let mut disk = Disk::new();
        disk.save(&SavedRun { label: Label::of(game.app.world()), snapshot: game.snapshot() });
        let mut resumed =
            Headless::restore(&content, &disk.ask(SavedRun::load).unwrap().snapshot).unwrap();
        let end = game.run().now + Ticks(600);
        [&mut game, &mut resumed].into_iter().for_each(|game| game.play(Bot::Expert, end));
        assert_eq!((resumed.report(), resumed.run().now), (game.report(), end), "{moment}");
    }
}

#[test]
fn a_save_cut_short_or_with_any_byte_changed_is_set_aside_and_the_previous_one_opens() {
    let whole = token(2, 40).to_bytes();
    let cut = (0..whole.len()).map(|length| whole[..length].to_vec());
    let changed = (0..whole.len()).map(|index| {
        let mut bytes = whole.clone();
        bytes[index] ^= 1 << (index % 8);
        bytes
    });
    let mut disk = Disk::new();
    [1, 2].into_iter().for_each(|ticks| disk.save(&token(ticks, 40)));
    for (number, damaged) in (1..).zip(cut.chain(changed)) {
        fs::write(disk.path("run.save"), &damaged).unwrap();
        assert_eq!(disk.ask(SavedRun::load).unwrap().label.ticks, Ticks(1));
        assert_eq!(disk.read(&format!("run.save.damaged-{number}")), damaged);
        let told = disk.told();
        assert!(told.contains("is damaged") && told.contains("previous copy"), "{told}");
    }
}

#[test]
fn a_process_killed_while_saving_loses_nothing_but_that_save() {
    if let Some(folder) = env::var_os(CHILD) {
        let (folders, content, mut run) =
            (Folders::all_in(folder.as_ref()), Content::shipped(), token(0, 300_000));
        let first = SavedRun::load(&folders, &mut Vec::new()).unwrap().label.ticks.0;
        return (first..first + 10_000).for_each(|ticks| {
            run.label.ticks.0 = ticks + 1;
            run.save(&folders, &content, &mut Vec::new());
        });
    }
    let mut disk = Disk::new();
    disk.save(&token(0, 10));
    for round in 0..8 {
        let before = disk.read("run.save");
        let mut saver =
            child("a_process_killed_while_saving_loses_nothing_but_that_save", disk.folder.path())
                .spawn()
                .unwrap();
        while disk.read("run.save") == before && saver.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_micros(round * 1700));
        saver.kill().unwrap();
        saver.wait().unwrap();
        assert!(
            disk.ask(SavedRun::load).unwrap().label.ticks
                > SavedRun::from_bytes(&before).unwrap().label.ticks
        );
        assert_eq!(disk.told(), "");
    }
}

#[test]
fn a_file_from_a_newer_release_is_left_untouched() {
    let body = [&2_u32.to_le_bytes()[..], b"who knows"].concat();
    let run = [b"Fists of Fire run\n", &xxhash_rust::xxh3::xxh3_64(&body).to_le_bytes()[..], &body]
        .concat();
    for (name, bytes) in [
        ("run.save", run.as_slice()),
        ("records.json", br#"{"version": 2}"#),
        ("settings.toml", b"version = 2"),
    ] {
        let mut disk = Disk::with(name, bytes);
        disk.save(&token(1, 1));
        disk.ask(|folders, notices| {
            Records::default().save(folders, notices);
            settings_file::save(folders, (&Settings::default(), &Settings::default()), notices);
            SavedRun::discard(&Occasion::default(), folders, notices);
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
    assert_eq!(disk.ask(SavedRun::load).unwrap().label.ticks, Ticks(1));
}

#[test]
fn a_run_that_cannot_be_opened_is_kept_when_another_begins() {
    let (mut disk, mut other) = (Disk::new(), token(2, 1));
    disk.save(&token(1, 1));
    other.label.occasion.id = 7;
    disk.save(&other);
    assert_eq!(disk.read("run.save.kept-1"), token(1, 1).to_bytes());
    disk.ask(|folders, notices| SavedRun::discard(&Occasion::default(), folders, notices));
    assert_eq!(
        disk.ask(SavedRun::load).unwrap().label,
        other.label,
        "the end of one run took another's file"
    );
}

#[test]
fn two_copies_of_the_game_lose_no_records() {
    let mut disk = Disk::new();
    let folders = Folders::all_in(disk.folder.path());
    let play = |first: u32| {
        let mut records = Records::load(&folders, &mut Vec::new());
        for id in first..first + 15 {
            records.runs.push(finished(id, 0));
            records.save(&folders, &mut Vec::new());
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| play(0));
        scope.spawn(|| play(100));
    });
    assert_eq!((disk.ask(Records::load).runs.len(), disk.told()), (30, String::new()));
}

#[test]
fn feats_unlock_what_they_say_once_they_are_done() {
    let (rules, mut records) = (Content::shipped().rules, Records::default());
    let dancer = rules.heroes.find("dancer").unwrap();
    assert!(records.add(finished(1, 2000), &rules).is_empty());
    assert!(
        records.lock_on(dancer, &rules).is_some()
            && records.locked_spells(&rules).contains(&"imp".into())
    );
    let done = records.add(FinishedRun { level: 10, ..finished(2, 1000) }, &rules);
    assert_eq!(
        Vec::from_iter(done.into_iter().map(|feat| rules.feats.name(feat))),
        ["crab_boil", "quick_study"]
    );
    assert!(
        records.lock_on(dancer, &rules).is_none()
            && !records.locked_spells(&rules).contains(&"imp".into())
    );
}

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
        let (settings, told) = (disk.ask(settings_file::load), disk.told());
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
    (now.volume.music, now.display.vsync) = (Percent(20), false);
    disk.ask(|folders, notices| settings_file::save(folders, (&before, &now), notices));
    let text = String::from_utf8(disk.read("settings.toml")).unwrap();
    assert!(
        ["# Mine.", "music = 20 # for the night", "effects = 999", "version = 1"]
            .iter()
            .all(|part| text.contains(part)),
        "{text}"
    );
    assert_eq!(disk.ask(settings_file::load), now);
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

/// These samples stay as they are for good.
#[test]
fn the_samples_of_version_1_open_whole() {
    let (mut disk, samples) =
        (Disk::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/stored-1"));
    for name in ["settings.toml", "records.json", "run.save"] {
        fs::copy(samples.join(name), disk.path(name)).unwrap();
    }
    let (settings, records, saved) =
        (disk.ask(settings_file::load), disk.ask(Records::load), disk.ask(SavedRun::load).unwrap());
    assert_eq!(disk.told(), "");

    // Every value of the sample is in what was read.
    let (sample, read) = (
        toml::from_slice::<toml::Table>(&disk.read("settings.toml")).unwrap(),
        toml::Table::try_from(&settings).unwrap(),
    );
    for (name, value) in sample.iter().filter(|(name, _)| *name != "version") {
        let holds = value.as_table().map_or(read[name] == *value, |table| {
            table.iter().all(|(key, value)| read[name][key] == *value)
        });
        assert!(holds, "{name}");
    }
    assert_eq!(
        (settings.language.as_str(), settings.display.mode, settings.display.effects),
        ("pl", WindowMode::Fullscreen, Quality::Low)
    );
    let mut sample: serde_json::Value = serde_json::from_slice(&disk.read("records.json")).unwrap();
    sample.as_object_mut().unwrap().remove("version");
    assert!(!records.runs.is_empty() && serde_json::to_value(&records).unwrap() == sample);

    let mut game =
        Headless::restore(&Content::load(&[Pack::built_in()]).unwrap(), &saved.snapshot).unwrap();
    let report = game.report();
    assert_eq!(
        (report.ticks.0, report.level, report.kills, report.tiles_burned),
        (36720, 34, 33, 2455)
    );
    assert_eq!((saved.label.seed.as_str(), saved.label.ticks), ("sample", report.ticks));
    game.play(Bot::Expert, report.ticks + Ticks(300));
    assert!(game.report().kills > report.kills);
}
