//! Options, bindings and aids. There is no layout here, so the window test covers moving the focus.

use super::*;
use crate::{
    settings::{Action, Button, Percent, Settings, WindowMode},
    sim::{
        Sandbox, Tally,
        growth::{Build, Card},
    },
    storage::records::Records,
    view::{camera::WorldCamera, feel::Impact},
};

impl TestApp {
    /// As the mouse would, on the button that has these words on it.
    #[track_caller]
    pub(crate) fn click(&mut self, words: &str) {
        self.point_at(words, Interaction::Pressed);
    }

    pub(crate) fn hover(&mut self, words: &str) {
        let moved = CursorMoved { window: Entity::PLACEHOLDER, position: Vec2::ZERO, delta: None };
        self.0.world_mut().send_event(moved);
        self.point_at(words, Interaction::Hovered);
    }

    #[track_caller]
    fn point_at(&mut self, words: &str, interaction: Interaction) {
        let world = self.0.world_mut();
        let mut labels = world.query::<(Entity, &Text)>();
        let button = labels.iter(world).filter(|(_, text)| text.starts_with(words)).find_map(
            |(label, _)| {
                let mut holders = std::iter::successors(Some(label), |&it| {
                    Some(world.get::<ChildOf>(it)?.parent())
                });
                holders.find(|&holder| world.get::<Interaction>(holder).is_some())
            },
        );
        let button = button.unwrap_or_else(|| panic!("no button says {words:?}"));
        world.entity_mut(button).insert(interaction);
        self.frames(3);
    }

    pub(crate) fn shows(&mut self, words: &str) -> bool {
        let world = self.0.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(words))
    }

    pub(crate) fn says(&mut self, words: &str) -> bool {
        let world = self.0.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.0 == words)
    }

    pub(super) fn set(&mut self, edit: impl FnOnce(&mut Settings)) {
        edit(&mut self.0.world_mut().resource_mut());
    }
}

#[test]
fn every_page_has_a_way_back_by_mouse_keyboard_and_gamepad() {
    let mut game = TestApp::new(Content::test_game());
    let pad = game.new_gamepad();
    let ways: [&dyn Fn(&mut TestApp); 3] =
        [&|game| game.click("Back"), &|game| game.tap(KeyCode::Escape), &|game| {
            game.push(pad, GamepadButton::East)
        }];
    for (button, page) in [
        ("Play", Page::NewRun),
        ("Records", Page::Records),
        ("Options", Page::Options),
        ("Mods", Page::Mods),
        ("Codex", Page::Codex),
    ] {
        for go_back in ways {
            game.click(button);
            game.wait_for(page);
            go_back(&mut game);
            game.wait_for(Page::Closed);
        }
    }
}

#[test]
fn a_display_change_reverts_unless_it_is_confirmed() {
    let mut game = TestApp::new(Content::test_game());
    game.click("Options");
    for (is_confirmed, mode) in [(false, WindowMode::Windowed), (true, WindowMode::Fullscreen)] {
        game.click("Window mode");
        assert_eq!(game.get::<Settings>().display.mode, WindowMode::Fullscreen);
        if is_confirmed {
            game.click("Keep it");
        }
        game.frames(13 * 60);
        assert_eq!(
            (game.get::<Settings>().display.mode, *game.get::<State<Page>>().get()),
            (mode, Page::Options)
        );
    }
}

#[test]
fn esc_cancels_and_a_key_is_rebound_its_conflict_is_shown_and_a_reset_undoes_it() {
    let mut game = TestApp::new(Content::test_game());
    ["Options", "Controls", "Change keys", "Space"]
        .into_iter()
        .for_each(|button| game.click(button));
    game.tap(KeyCode::Escape);
    assert!(*game.get::<Settings>() == Settings::default() && !game.shows("Press…"));
    game.frames(2);
    game.click("Space");
    game.tap(KeyCode::Tab);
    assert_eq!(
        game.get::<Settings>().bindings.of(Action::Dash, false).next(),
        Some(Button::Key(KeyCode::Tab))
    );
    assert!(game.shows("is both “Dash” and “Map”"));
    game.frames(2);
    game.click("Reset all");
    assert!(*game.get::<Settings>() == Settings::default() && !game.shows("Conflict"));
}

#[test]
fn a_language_applies_at_once() {
    let mut game = TestApp::new(Content::test_game());
    game.set(|settings| settings.language = "en".into());
    ["Options", "General", "Language"].into_iter().for_each(|button| game.click(button));
    assert!(game.shows("Polski") && !game.shows("Language"));
}

#[test]
fn a_locked_hero_is_played_only_on_the_daily_island_and_a_typed_seed_is_used() {
    let mut game = TestApp::new(Content::test_game());
    ["Play", "Seed:", "Clear", "o", "k", "Done", "Hero"]
        .into_iter()
        .for_each(|button| game.click(button));
    assert!(
        game.shows("Island: ok") && game.shows("Locked. Reach level 10.") && !game.shows("Start")
    );
    ["Island", "Start"].into_iter().for_each(|button| game.click(button));
    game.wait_for(AppState::Playing);
    let run = game.get::<Run>();
    assert_eq!(game.get::<Content>().rules.heroes.name(run.party[0]), "dancer");
    assert!(run.seed.to_string().parse::<jiff::civil::Date>().is_ok());
    let [late, early] = ["2027-03-01T23:30:00-05:00", "2027-03-02T06:00:00+03:00"].map(|time| {
        scenes::daily_setup(time.parse().unwrap(), &Content::test_game().rules).seed.to_string()
    });
    assert_eq!([late, early], ["2027-03-02"; 2]);
}

#[test]
fn with_auto_aim_and_auto_fire_the_hero_fights_untouched() {
    let [plain, aided] = [false, true].map(|is_on| {
        let mut game = TestApp::playing(Content::test_game());
        game.set(|settings| {
            settings.accessibility.auto_aim = is_on;
            settings.accessibility.auto_fire = is_on;
        });
        game.frames(420);
        game.get::<Tally>().kills
    });
    assert!(plain == 0 && aided >= 8, "{plain} {aided}");
}

#[test]
fn at_half_speed_a_second_has_thirty_ticks() {
    let mut game = TestApp::playing(Content::test_game());
    game.set(|settings| settings.accessibility.game_speed = Percent(50));
    game.frames(2);
    let before = game.get::<Run>().now;
    game.frames(60);
    assert_eq!(game.get::<Run>().now - before, Ticks(30));
}

#[test]
fn a_jolt_shakes_the_screen_within_its_limit_and_rumbles_unless_switched_off() {
    for is_on in [true, false] {
        let mut game = TestApp::playing(Content::test_game());
        let pad = game.new_gamepad();
        game.push(pad, GamepadButton::West);
        game.set(|settings| {
            settings.accessibility.shake = is_on;
            settings.gamepad.rumble = is_on;
        });
        game.0.world_mut().send_event_batch([Impact::for_all(1.0); 50]);
        let shifts = Vec::from_iter((0..45).map(|frame| {
            game.frames(1);
            assert!(
                frame > 0
                    || game.get::<Events<bevy::input::gamepad::GamepadRumbleRequest>>().is_empty()
                        != is_on
            );
            let middle = game.get::<Lenses>().active.view.centre;
            let world = game.0.world_mut();
            world
                .query_filtered::<&Transform, With<WorldCamera>>()
                .single(world)
                .unwrap()
                .translation
                .truncate()
                .distance(middle)
        }));
        let widest = shifts.iter().copied().fold(0.0, f32::max);
        let limit = game.get::<Content>().look.feel.widest_shake;
        assert!(
            widest <= limit + 1e-3 && (widest > limit / 3.0) == is_on && shifts[44] == 0.0,
            "{shifts:?}"
        );
    }
}

#[test]
fn a_hint_names_the_buttons_in_use_and_then_stays_away() {
    let mut game = TestApp::playing(Content::modded("wave.opening.start = 99").unwrap());
    assert!(game.shows("W A S D: walk"));
    let pad = game.new_gamepad();
    game.tilt(pad, GamepadAxis::LeftStickX, 1.0);
    game.frames(3);
    assert!(game.shows("Left stick: walk"));
    game.frames(180);
    assert!(
        game.shows("Right trigger: hold to cast")
            && game.get::<Records>().hints.contains("hint-walk")
    );
    scenes::play(game.0.world_mut(), Setup::new("again"), false);
    game.frames(10);
    assert!(game.shows("hold to cast") && !game.shows(": walk"));
}

#[test]
fn typing_replaces_the_selected_seed() {
    let mut game = TestApp::new(Content::test_game());
    let type_in = |game: &mut TestApp, key, letter| {
        game.key_saying(key, letter, ButtonState::Pressed);
        game.key_saying(key, letter, ButtonState::Released);
        game.frames(2);
    };
    ["Play", "Seed:"].into_iter().for_each(|button| game.click(button));
    ["o", "k"].into_iter().for_each(|letter| type_in(&mut game, KeyCode::KeyO, letter));
    assert!(game.says("ok|"));
    game.key_saying(KeyCode::ControlLeft, "", ButtonState::Pressed);
    // On a Russian layout.
    type_in(&mut game, KeyCode::KeyA, "ф");
    game.key(KeyCode::ControlLeft, ButtonState::Released);
    game.frames(2);
    type_in(&mut game, KeyCode::KeyX, "x");
    assert!(game.says("x|"));
}

#[test]
fn the_preview_never_shows_another_island_than_the_chosen_one() {
    let mut game = TestApp::new(Content::test_game());
    let has_island = |game: &mut TestApp| {
        let world = game.0.world_mut();
        let mut pictures = world.query::<(&ImageNode, &Node)>();
        let shown = pictures.iter(world).find(|(_, node)| node.width == Val::Px(340.0));
        world.resource::<Assets<Image>>().get(&shown.unwrap().0.image).unwrap().width() > 1
    };
    game.click("Play");
    game.wait_until(has_island);
    game.click("Mode");
    assert!(!has_island(&mut game));
    game.wait_until(has_island);
}

#[test]
fn a_card_shows_every_stat_and_only_a_new_level_is_announced() {
    let mut game = TestApp::playing(Content::test_game());
    let comet = Card::Spell(game.get::<Content>().rules.spells.find("comet").unwrap());
    game.hero().0.embers = game.get::<Content>().rules.growth.cost_of(1);
    game.wait_for(Play::LevelUp);
    assert!(!game.shows("A prize"));
    game.frames(30);
    game.click("Skip");
    game.wait_for(Play::Running);
    let world = game.0.world_mut();
    world.query::<&mut Build>().single_mut(world).unwrap().offer = vec![comet];
    game.wait_for(Play::LevelUp);
    for words in ["A prize", "Burn damage", "+60%", "Knockback"] {
        assert!(game.shows(words), "{words}");
    }
}

#[test]
fn the_clock_makes_way_for_the_cards_and_comes_back() {
    fn shows_clock(game: &mut TestApp) -> bool {
        let world = game.0.world_mut();
        let mut labels = world.query::<(Entity, &Text)>();
        let (clock, _) = labels.iter(world).find(|(_, text)| text.0 == "0:00").unwrap();
        std::iter::successors(Some(clock), |&it| Some(world.get::<ChildOf>(it)?.parent()))
            .all(|it| world.get::<Visibility>(it) != Some(&Visibility::Hidden))
    }
    let mut game = TestApp::playing(Content::test_game());
    assert!(shows_clock(&mut game));
    game.hero().0.embers = game.get::<Content>().rules.growth.cost_of(1);
    game.wait_for(Play::LevelUp);
    assert!(!shows_clock(&mut game));
    game.frames(30);
    game.click("Skip");
    game.wait_for(Play::Running);
    assert!(shows_clock(&mut game));
}

#[test]
fn the_results_show_every_feat_that_the_run_has_done() {
    let feats = (0..13).map(|n| format!("feat.f{n:02} = {{ measure = 'level', at_least = 1 }}\n"));
    let mut game = TestApp::playing(Content::modded(&String::from_iter(feats)).unwrap());
    game.kill_heroes();
    game.wait_for(AppState::Results);
    game.frames(30);
    assert!((0..8).all(|n| game.says(&format!("f{n:02}"))));
    game.click("Page");
    assert!((8..13).all(|n| game.says(&format!("f{n:02}"))));
}

#[test]
fn the_map_is_drawn_in_the_first_frame_that_shows_it_on_any_quality() {
    let mut game = TestApp::playing(Content::test_game());
    game.set(|settings| settings.display.effects = crate::settings::Quality::Low);
    let is_drawn = |game: &mut TestApp| {
        let world = game.0.world_mut();
        world.query::<&Camera>().iter(world).any(|camera| camera.order < 0 && camera.is_active)
    };
    for frames_before in 0..4 {
        game.frames(frames_before);
        let setup = Setup { sandbox: Some(Sandbox::default()), ..Setup::new("other") };
        scenes::play(game.0.world_mut(), setup, false);
        game.frames(1);
        while *game.get::<State<AppState>>() != AppState::Playing {
            game.frames(1);
        }
        assert!(is_drawn(&mut game));
    }
}

#[test]
fn the_daily_island_goes_round_the_climates() {
    let rules = Content::shipped().rules;
    let count = rules.climates.values().len();
    let on_day = |day: usize| {
        let now = jiff::Timestamp::from_second(1_800_000_000 + 86_400 * day as i64).unwrap();
        scenes::daily_setup(now, &rules).climate.unwrap()
    };
    assert_eq!(std::collections::BTreeSet::from_iter((0..count).map(on_day)).len(), count);
    assert_eq!(on_day(0), on_day(count));
}

#[test]
fn the_new_run_screen_names_the_climate_and_what_the_seed_holds_and_the_run_has_that() {
    let mut game = TestApp::new(Content::shipped());
    game.set(|settings| settings.unlock_all = true);
    ["Play", "Seed:", "Clear", "o", "k", "Done", "Climate"]
        .into_iter()
        .for_each(|button| game.click(button));
    let Content { rules, texts, .. } = game.get::<Content>().clone();
    let setup =
        crate::sim::Setup { climate: Some("glacier".into()), ..crate::sim::Setup::new("ok") };
    let deal = Run::new(&setup, &rules).unwrap().deal;
    assert!(game.shows("Glacier") && game.shows("The Frost Wyrm"));
    assert!(
        deal.events.iter().all(|&(event, _)| game.shows(&texts.describe(&rules.events, event).0))
    );
    assert!(deal.sites.iter().all(|&site| game.shows(&texts.describe(&rules.sites, site).0)));
    game.click("Start");
    game.wait_for(AppState::Playing);
    assert_eq!(game.get::<Run>().deal, deal);
}

#[test]
fn frames_go_on_while_an_island_is_generated_and_a_change_of_mind_gets_its_own() {
    let mut game = TestApp::new(Content::modded("mode.endless.map_size = 400").unwrap());
    scenes::play(
        game.0.world_mut(),
        Setup { mode: Some("endless".into()), ..Setup::new("a") },
        false,
    );
    (0..2).for_each(|_| game.0.update());
    assert!(
        game.get::<scenes::Nurseries>().are_at_work() && !game.0.world().contains_resource::<Run>()
    );

    scenes::play(game.0.world_mut(), Setup::new("b"), false);
    game.wait_for(AppState::Playing);
    let direct = crate::Headless::start(game.get(), &Setup::new("b")).unwrap();
    let heights = |world: &World| world.resource::<crate::sim::terrain::Land>().heights().clone();
    assert!(heights(game.0.world()) == heights(direct.app.world()));
}
