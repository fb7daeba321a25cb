//! The whole game in a made-up tab. `tests/browser` has what takes a real one.

mod fake_tab;

use self::fake_tab::FakeTab;
use super::{tab::News, *};
use crate::{
    app::tests::TestApp,
    content::tests::{in_checkout, pack_of, zipped},
    scenes::{self, AppState, Page, Play},
    settings::{Action, Button, Percent, Settings, WindowMode},
    sim::{Run, Setup},
    storage::{
        installed::ModLibrary,
        records::{self, Records},
        saved_run::SavedRun,
    },
    units::Ticks,
};

impl TestApp {
    fn play_on(&mut self, seed: &str) {
        scenes::play(self.0.world_mut(), Setup::new(seed), false);
        self.wait_for(Play::Running);
        self.frames(70);
    }

    fn lose_on(&mut self, seed: &str) {
        self.play_on(seed);
        self.kill_heroes();
        self.wait_for(AppState::Results);
        self.frames(30);
    }

    fn suspend_on(&mut self, seed: &str) {
        self.play_on(seed);
        scenes::go_to(self.0.world_mut(), AppState::Title);
        self.wait_for(AppState::Title);
    }

    fn export(&mut self) {
        ["Options", "Your data", "Export"].into_iter().for_each(|button| self.click(button));
    }
}

fn seeds(records: &Records) -> Vec<&str> {
    let mut seeds = Vec::from_iter(records.runs.iter().map(|run| run.seed.as_str()));
    seeds.sort_unstable();
    seeds
}

#[test]
fn a_link_s_run_waits_unsaved_for_a_press_and_its_results_copy_the_link() {
    let tab = FakeTab::at("seed=Ember&from=mail");
    let mut game = tab.open();
    game.frames(60);
    assert!(
        game.get::<Run>().now == Ticks::ZERO
            && game.shows("Press any key")
            && tab.saved().is_none()
    );
    game.tap(KeyCode::KeyZ);
    game.frames(10);
    assert!(game.get::<Run>().now > Ticks::ZERO && !game.shows("Press any key"));
    game.kill_heroes();
    game.wait_for(AppState::Results);
    game.frames(30);
    game.click("Copy link");
    assert_eq!(
        tab.browser().clipboard,
        "https://example.org/game/?seed=ember&hero=mage&climate=meadow&depth=0"
    );
}

#[test]
fn a_link_asks_before_it_replaces_a_suspended_run() {
    let first = FakeTab::at("");
    first.open().suspend_on("own");
    for (answer, seed) in [("Back", "own"), ("Continue", "own"), ("Play this", "theirs")] {
        let mut game = first.beside("seed=theirs").open();
        game.wait_for(Page::Invitation);
        game.frames(30);
        game.click(answer);
        game.frames(10);
        assert_eq!(first.saved().unwrap().summary.seed, seed);
        assert_eq!(*game.get::<State<Page>>(), Page::Closed);
    }
}

#[test]
fn a_bad_link_opens_the_title_and_says_why() {
    let mut game = FakeTab::at("seed=a&hero=<b>").open();
    assert!(*game.get::<State<AppState>>() == AppState::Title && game.shows("no hero \"<b>\""));
}

#[test]
fn a_link_with_a_bot_reports_what_the_library_does() {
    let mut game =
        Headless::start(&Content::shipped(), &Setup { depth: 2, ..Setup::new("ember") }).unwrap();
    game.play(Bot::Expert, Ticks::from_seconds(5.0));
    for (query, shown) in [
        ("seed=ember&depth=2&bot=expert&seconds=5", serde_json::to_string(&game.report()).unwrap()),
        ("bot=wizard", "there is no bot `wizard`".into()),
    ] {
        let tab = FakeTab::at(query);
        start(tab.clone());
        assert_eq!(*tab.shown.lock().unwrap(), [shown]);
    }
}

#[test]
fn hiding_the_tab_saves_with_no_frame_and_the_next_frame_pauses() {
    let tab = FakeTab::at("");
    let mut game = tab.open();
    game.play_on("desk");
    assert_eq!(tab.saved().unwrap().summary.ticks, Ticks::ZERO);
    tab.save.lock().unwrap().as_ref().unwrap()();
    assert!(tab.saved().unwrap().summary.ticks > Ticks::ZERO);
    let hidden_at = game.get::<Run>().now;
    tab.tell(News::Hidden, &mut game);
    assert!(*game.get::<State<Play>>() == Play::Paused && game.get::<Run>().now == hidden_at);
}

#[test]
fn two_tabs_keep_each_other_s_records() {
    let tab = FakeTab::at("");
    let [mut one, mut other] = [tab.open(), tab.beside("").open()];
    one.lose_on("a");
    other.lose_on("b");
    one.lose_on("c");
    assert_eq!(
        seeds(&records::parse(&tab.item("records.json").unwrap()).unwrap()),
        ["a", "b", "c"]
    );
}

#[test]
fn a_tab_at_the_title_goes_on_from_where_another_has_left_the_run() {
    let tab = FakeTab::at("");
    let mut idle = tab.open();
    let mut playing = tab.beside("").open();
    playing.lose_on("lost");
    playing.suspend_on("left");
    tab.tell(News::StoredElsewhere, &mut idle);
    assert_eq!(seeds(idle.get()), ["lost"]);
    idle.click("Continue");
    idle.wait_for(Play::Paused);
    assert_eq!(idle.get::<Run>().now, playing.get::<SavedRun>().summary.ticks);
}

#[test]
fn the_title_s_focus_stays_on_its_button_when_another_tab_brings_or_ends_a_run() {
    let tab = FakeTab::at("");
    let mut other = tab.beside("").open();
    for play in [TestApp::suspend_on, TestApp::lose_on] {
        let mut idle = tab.open();
        let had_run = idle.shows("Continue");
        idle.hover("Options");
        play(&mut other, "elsewhere");
        tab.tell(News::StoredElsewhere, &mut idle);
        assert_ne!(idle.shows("Continue"), had_run);
        idle.tap(KeyCode::Enter);
        idle.wait_for(Page::Options);
    }
}

#[test]
fn what_has_been_set_aside_is_exported_too() {
    let tab = FakeTab::at("");
    tab.set_item("records.json", Some(b"{ cut"));
    tab.open().export();
    let mut zip =
        zip::ZipArchive::new(std::io::Cursor::new(tab.browser().downloads.remove(0))).unwrap();
    assert_eq!(
        std::io::read_to_string(zip.by_name("records.json.damaged-1").unwrap()).unwrap(),
        "{ cut"
    );
}

#[test]
fn full_storage_warns_once_and_keeps_what_it_had_and_the_rest_can_be_exported() {
    let tab = FakeTab::at("");
    let mut game = tab.open();
    game.play_on("desk");
    tab.browser().is_full = true;
    game.frames(60);
    scenes::go_to(game.0.world_mut(), AppState::Title);
    game.wait_for(AppState::Title);
    assert!(game.shows("cannot keep") && tab.saved().unwrap().summary.ticks == Ticks::ZERO);
    game.wait_until(|game| {
        game.frames(100);
        !game.shows("cannot keep")
    });
    game.0.world_mut().resource_mut::<Settings>().unlock_all = true;
    tab.tell(News::NoStorage, &mut game);
    assert!(!game.shows("cannot keep"));

    game.export();
    let elsewhere = FakeTab::at("");
    let mut moved = elsewhere.open();
    elsewhere.drop_file("export.zip", &tab.browser().downloads[0], &mut moved);
    assert!(
        elsewhere.saved().unwrap().summary.ticks > Ticks(100) && moved.get::<Settings>().unlock_all
    );
}

#[test]
fn all_that_is_stored_moves_to_a_desktop_and_back() {
    let tab = FakeTab::at("");
    let mut game = tab.open();
    game.0.world_mut().resource_mut::<Settings>().volume.music = Percent(30);
    game.lose_on("lost");
    game.suspend_on("travelling");
    game.export();

    let folder = pack_of(&[("export.zip", &tab.browser().downloads[0])]);
    let mut desktop = TestApp::in_folder(&folder);
    desktop.lose_on("at home");
    scenes::go_to(desktop.0.world_mut(), AppState::Title);
    let path_buf = folder.path().join("export.zip");
    desktop
        .0
        .world_mut()
        .send_event(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    desktop.wait_until(|it| it.shows("Continue"));
    assert_eq!(desktop.get::<Settings>().volume.music, Percent(30));
    drop(desktop);

    let fresh = FakeTab::at("");
    let mut back = fresh.open();
    back.suspend_on("in the way");
    for (name, given_as) in [("records.json", "Records (1).JSON"), ("run.save", "run copy.save")] {
        fresh.drop_file(given_as, &std::fs::read(folder.path().join(name)).unwrap(), &mut back);
    }
    assert_eq!(fresh.saved().unwrap().summary.seed, "in the way");
    back.frames(30);
    back.click("Play this");
    back.wait_for(Play::Paused);
    assert_eq!(
        fresh.saved().unwrap().snapshot.checksum(),
        tab.saved().unwrap().snapshot.checksum()
    );
    assert_eq!(seeds(fresh.beside("").open().get()), ["at home", "in the way", "lost"]);
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_its_cause() {
    for (name, bytes, cause) in [
        ("run.save", Some(b"a photo".to_vec()), "run.save cannot be imported: it is damaged"),
        (
            "a.zip",
            Some(zipped(&[("old/records.json", b"{\"version\": 9}")])),
            "needs a newer release",
        ),
        ("a.zip", Some(b"a photo".to_vec()), "a.zip cannot be installed: neither a folder nor"),
        ("a.zip", Some(zipped(&[("notes.txt", b"")])), "there is no pack.toml in it"),
        ("film.zip", None, "film.zip is larger than 256 MB"),
    ] {
        let tab = FakeTab::at("");
        let mut game = tab.open();
        tab.tell(News::File { name: name.into(), bytes }, &mut game);
        assert!(game.shows(cause), "{cause}");
        assert!(tab.browser().mods.is_empty() && tab.saved().is_none());
    }
}

#[test]
fn a_mod_is_installed_and_kept_and_can_be_left_out_and_removed() {
    let tab = FakeTab::at("");
    let mut game = tab.open();
    let zip = zipped(&[
        ("pack.toml", b"name = 'Slugs'\nformat = 2"),
        ("locales/en/a.ftl", b"menu-play = Slither"),
        ("settings.toml", b""),
    ]);
    tab.drop_file("slugs.zip", &zip, &mut game);
    assert!(game.says("Slither") && tab.beside("").open().says("Slither"));

    let mut game = tab.beside("no-mods").open();
    assert!(!game.says("Slither"));
    ["Mods", "Remove"].into_iter().for_each(|button| game.click(button));
    assert!(game.get::<ModLibrary>().installed.is_empty() && tab.browser().mods.is_empty());
}

#[test]
fn each_action_has_a_key_of_the_page_s_own_and_full_screen_follows_the_browser() {
    let tab = FakeTab::at("");
    let mut game = tab.open();
    let bindings = &game.get::<Settings>().bindings;
    for (action, _) in bindings.iter() {
        let is_free =
            |button| !news::is_the_browser_s(button) && bindings.conflict(action, button).is_none();
        assert!(bindings.of(action, false).any(is_free), "{action:?}");
    }
    assert!(
        bindings.of(Action::PartnerDash, false).all(|it| it != Button::Key(KeyCode::ControlRight))
    );
    game.tap(KeyCode::KeyF);
    tab.tell(News::Fullscreen(false), &mut game);
    assert_eq!(game.get::<Settings>().display.mode, WindowMode::Windowed);
    assert_eq!(*tab.shown.lock().unwrap(), ["game", "fullscreen"]);
}

#[test]
fn a_letter_that_is_typed_into_a_seed_is_no_shortcut() {
    let tab = FakeTab::at("");
    let mut game = tab.open();
    scenes::go_to(game.0.world_mut(), Page::Seed);
    game.wait_for(Page::Seed);
    [KeyCode::KeyF, KeyCode::KeyI].into_iter().for_each(|key| game.tap(key));
    game.frames(70);
    assert!(!game.shows("Chunks culled"));
    assert_eq!(*tab.shown.lock().unwrap(), ["game"]);
}
