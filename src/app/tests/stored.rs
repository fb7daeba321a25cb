//! The game with a data folder: saves, records, installed mods and reloading.

use std::{fs, sync::Arc};

use tempfile::TempDir;

use super::*;
use crate::{
    content::tests::{in_checkout, pack_of},
    desktop,
    settings::Settings,
    sim::horde::Enemy,
    storage::{
        FileSystem, Folders, SaveWriter, finished_run::Ending, packs::PackSources,
        records::Records, saved_run::SavedRun,
    },
};

const NEWT: &str = "[enemy.newt]\nhealth = 9999\nspeed = 0\nradius = 0.3\ndamage = 1\nembers = 0\nlook.walk = 'crab_walk'\n[wave.opening]\nenemies = { newt = 1, crab = 0 }";

fn with_newts() -> TempDir {
    pack_of(&[
        ("mods/newts/pack.toml", b"name = 'Newts'\nformat = 1"),
        ("mods/newts/data/a.toml", NEWT.as_bytes()),
    ])
}

impl TestApp {
    pub(crate) fn in_folder(folder: &TempDir) -> Self {
        let packs = PackSources::new(in_checkout("tests/test-game"), Arc::new(FileSystem));
        let mut platform = desktop::platform(packs, Folders::all_in(folder.path()));
        (platform.sound, platform.clipboard) = (platform.sound.once(|| false), default());
        let mut game = Self::loading(|app| Launch::on(platform).unwrap().add_to(app));
        game.wait_for(AppState::Title);
        game
    }

    fn start(&mut self) {
        scenes::play(self.0.world_mut(), Setup::new("desk"), false);
        self.wait_for(Play::Running);
        self.frames(150);
    }

    pub(super) fn quit(mut self) -> Snapshot {
        self.0.world_mut().send_event(AppExit::Success);
        self.frames(1);
        Snapshot::take(self.0.world())
    }
}

#[test]
fn a_run_that_was_quit_goes_on_paused_and_is_recorded_when_it_ends() {
    let folder = with_newts();
    let mut game = TestApp::in_folder(&folder);
    game.start();
    let left = game.quit();

    let mut game = TestApp::in_folder(&folder);
    game.click("Continue: Mage, 0:02");
    game.wait_for(Play::Paused);
    assert!(Snapshot::take(game.0.world()) == left);
    game.click("Resume");
    game.kill_heroes();
    game.wait_for(AppState::Results);
    game.quit();

    let mut game = TestApp::in_folder(&folder);
    assert!(!game.shows("Continue") && game.get::<Records>().runs.len() == 1);
    ["Records", "Bests"].into_iter().for_each(|button| game.click(button));
    assert!(game.shows("Standard, with mods"));
}

#[test]
fn a_run_that_a_new_one_replaces_is_recorded_as_given_up_and_keeps_its_feats() {
    let folder = with_newts();
    let mut game = TestApp::in_folder(&folder);
    game.start();
    game.hero().0.level = 10;
    game.quit();

    let mut game = TestApp::in_folder(&folder);
    game.start();
    assert!(game.shows("has earned: Quick Study"));
    game.quit();
    let records = TestApp::in_folder(&folder).get::<Records>().clone();
    assert_eq!(
        Vec::from_iter(records.runs.iter().map(|it| (it.outcome, it.level))),
        [(Ending::GivenUp, 10)]
    );
    assert!(records.feats.contains("quick_study"));

    // Fetched back and played to its end, it counts once.
    fs::rename(folder.path().join("run.save.replaced"), folder.path().join("run.save")).unwrap();
    let mut game = TestApp::in_folder(&folder);
    ["Continue", "Resume"].into_iter().for_each(|button| game.click(button));
    game.kill_heroes();
    game.wait_for(AppState::Results);
    game.quit();
    let records = TestApp::in_folder(&folder).get::<Records>().clone();
    assert_eq!(Vec::from_iter(records.runs.iter().map(|run| run.outcome)), [Ending::Died]);
}

#[test]
fn a_run_is_saved_when_the_world_is_dropped_with_no_last_frame() {
    let folder = with_newts();
    let mut game = TestApp::in_folder(&folder);
    game.start();
    let now = game.get::<Run>().now;
    let saved =
        || SavedRun::from_bytes(&fs::read(folder.path().join("run.save")).unwrap()).unwrap();
    game.get::<SaveWriter>().wait();
    assert!(saved().summary.ticks < Ticks(10));
    game.hero().0.immune_for = Ticks(2000);
    game.frames(1200);
    game.0.world_mut().clear_all();
    assert!(saved().summary.ticks > now);
}

#[test]
fn the_run_is_saved_every_thirty_seconds() {
    let folder = with_newts();
    let mut game = TestApp::in_folder(&folder);
    game.start();
    game.hero().0.immune_for = Ticks(2000);
    game.frames(1750);
    game.get::<SaveWriter>().wait();
    let saved = SavedRun::from_bytes(&fs::read(folder.path().join("run.save")).unwrap()).unwrap();
    assert_eq!(saved.summary.ticks.seconds().round(), 30.0);
}

#[test]
fn a_run_whose_mod_is_turned_off_says_what_it_lacks_and_is_kept() {
    let folder = with_newts();
    let mut game = TestApp::in_folder(&folder);
    game.start();
    game.quit();
    let saved = fs::read(folder.path().join("run.save")).unwrap();

    let mut game = TestApp::in_folder(&folder);
    ["Mods", "Newts", "Back"].into_iter().for_each(|button| game.click(button));
    game.wait_until(|game| game.get::<Content>().rules.enemies.find("newt").is_err());
    game.click("Continue");
    game.wait_until(|game| game.shows("played with newts") && game.shows("no enemy \"newt\""));
    game.quit();
    assert_eq!(fs::read(folder.path().join("run.save")).unwrap(), saved);
    assert!(TestApp::in_folder(&folder).get::<Settings>().disabled_mods.contains("newts"));
}

#[test]
fn a_broken_mod_is_left_out_and_the_mods_screen_says_why() {
    let folder = with_newts();
    fs::write(folder.path().join("mods/a.zip"), "not a zip").unwrap();
    fs::create_dir_all(folder.path().join("mods/dry/data")).unwrap();
    fs::write(folder.path().join("mods/dry/pack.toml"), "name = 'Dry'\nformat = 1").unwrap();
    fs::write(
        folder.path().join("mods/dry/data/a.toml"),
        "island = { min_land = 1, attempts = 2 }",
    )
    .unwrap();
    let mut game = TestApp::in_folder(&folder);
    assert!(game.0.world().contains_resource::<Run>(), "the title has no island");
    game.click("Mods");
    assert!(game.shows("Faulty") && game.shows("neither a folder nor a sound zip"));
    assert!(game.get::<Content>().rules.enemies.find("newt").is_ok());
}

#[test]
fn an_edit_reaches_the_running_game_and_a_bad_one_leaves_it_as_it_was() {
    let folder = with_newts();
    let mut game = TestApp::in_folder(&folder);
    game.start();
    game.tap(KeyCode::Escape);
    let edit = |speed| {
        fs::write(folder.path().join("mods/newts/data/a.toml"), NEWT.replace("speed = 0", speed))
            .unwrap()
    };
    let speed = |game: &mut TestApp| {
        let rules = game.get::<Content>().rules.clone();
        let world = game.0.world_mut();
        rules.enemies[world.query::<&Enemy>().single(world).unwrap().kind].speed
    };
    edit("speed = 2,5");
    game.wait_until(|game| game.shows("decimal comma") && game.shows("a.toml:3"));
    assert_eq!(speed(&mut game), 0.0);
    edit("speed = 2.5");
    game.wait_until(|game| speed(game) == 2.5 && !game.shows("decimal comma"));
}
