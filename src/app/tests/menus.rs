//! Options, bindings and aids. There is no layout here, so the window test covers moving the focus.

use super::*;
use crate::{
    settings::{Action, Button, Percent, Settings, WindowMode},
    sim::Tally,
    storage::records::Records,
    view::{camera::WorldCamera, feel::Jolt},
};

impl Desk {
    /// As the mouse would, on the button that has these words on it.
    #[track_caller]
    pub(super) fn click(&mut self, words: &str) {
        let world = self.0.world_mut();
        let mut labels = world.query::<(&Text, &ChildOf)>();
        let button = labels.iter(world).find(|(text, button)| {
            text.starts_with(words) && world.get::<Interaction>(button.parent()).is_some()
        });
        let button = button.unwrap_or_else(|| panic!("no button says {words:?}")).1.parent();
        world.entity_mut(button).insert(Interaction::Pressed);
        self.frames(3);
    }

    pub(super) fn shows(&mut self, words: &str) -> bool {
        let world = self.0.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(words))
    }

    fn set(&mut self, edit: impl FnOnce(&mut Settings)) {
        edit(&mut self.0.world_mut().resource_mut());
    }
}

#[test]
fn every_page_has_a_way_back_by_mouse_keyboard_and_gamepad() {
    let mut desk = Desk::new(Content::shipped());
    let pad = desk.new_gamepad();
    let ways: [&dyn Fn(&mut Desk); 3] =
        [&|desk| desk.click("Back"), &|desk| desk.tap(KeyCode::Escape), &|desk| {
            desk.push(pad, GamepadButton::East)
        }];
    for (button, page) in [
        ("Play", Page::NewRun),
        ("Records", Page::Records),
        ("Options", Page::Options),
        ("Mods", Page::Mods),
    ] {
        for go_back in ways {
            desk.click(button);
            desk.wait_for(page);
            go_back(&mut desk);
            desk.wait_for(Page::Closed);
        }
    }
}

#[test]
fn a_display_change_reverts_unless_it_is_confirmed() {
    let mut desk = Desk::new(Content::shipped());
    desk.click("Options");
    for (is_confirmed, mode) in [(false, WindowMode::Windowed), (true, WindowMode::Fullscreen)] {
        desk.click("Window mode");
        assert_eq!(desk.get::<Settings>().display.mode, WindowMode::Fullscreen);
        if is_confirmed {
            desk.click("Keep it");
        }
        desk.frames(13 * 60);
        assert_eq!(
            (desk.get::<Settings>().display.mode, *desk.get::<State<Page>>().get()),
            (mode, Page::Options)
        );
    }
}

#[test]
fn a_key_is_rebound_its_conflict_is_shown_and_a_reset_undoes_it() {
    let mut desk = Desk::new(Content::shipped());
    ["Options", "Controls", "Change keys", "Space"]
        .into_iter()
        .for_each(|button| desk.click(button));
    desk.tap(KeyCode::Escape);
    assert_eq!(
        desk.get::<Settings>().bindings.of(Action::Dash, false).next(),
        Some(Button::Key(KeyCode::Escape))
    );
    assert!(desk.shows("Conflict: Esc is both “Dash” and “Pause”"), "the key also left the page");
    desk.frames(2);
    desk.click("Reset all");
    assert!(*desk.get::<Settings>() == Settings::default() && !desk.shows("Conflict"));
}

#[test]
fn a_language_applies_at_once() {
    let mut desk = Desk::new(Content::shipped());
    desk.set(|settings| settings.language = "en".into());
    ["Options", "Sound and", "Language"].into_iter().for_each(|button| desk.click(button));
    assert!(desk.shows("Polski") && !desk.shows("Language"));
}

#[test]
fn a_locked_hero_is_played_only_on_the_daily_island_and_a_typed_seed_is_used() {
    let mut desk = Desk::new(Content::shipped());
    ["Play", "Seed:", "Clear", "o", "k", "Done", "Hero"]
        .into_iter()
        .for_each(|button| desk.click(button));
    assert!(
        desk.shows("Island: ok") && desk.shows("Locked. Reach level 10.") && !desk.shows("Start")
    );
    ["Island", "Start"].into_iter().for_each(|button| desk.click(button));
    desk.wait_for(Scene::Playing);
    let run = desk.get::<Run>();
    assert_eq!(desk.get::<Content>().rules.heroes.name(run.hero), "dancer");
    assert!(run.seed.to_string().parse::<jiff::civil::Date>().is_ok());
    let [late, early] = ["2027-03-01T23:30:00-05:00", "2027-03-02T06:00:00+03:00"]
        .map(|time| scenes::daily_seed(time.parse().unwrap()));
    assert_eq!([late, early], ["2027-03-02"; 2]);
}

#[test]
fn with_auto_aim_and_auto_fire_the_hero_fights_untouched() {
    let [plain, aided] = [false, true].map(|is_on| {
        let mut desk = Desk::playing(Content::shipped());
        desk.set(|settings| {
            (settings.accessibility.auto_aim, settings.accessibility.auto_fire) = (is_on, is_on)
        });
        desk.frames(420);
        desk.get::<Tally>().kills
    });
    assert!(plain == 0 && aided >= 8, "{plain} {aided}");
}

#[test]
fn at_half_speed_a_second_has_thirty_ticks() {
    let mut desk = Desk::playing(Content::shipped());
    desk.set(|settings| settings.accessibility.game_speed = Percent(50));
    desk.frames(2);
    let before = desk.get::<Run>().now;
    desk.frames(60);
    assert_eq!(desk.get::<Run>().now - before, Ticks(30));
}

#[test]
fn a_jolt_shakes_the_screen_within_its_limit_and_rumbles_unless_switched_off() {
    for is_on in [true, false] {
        let mut desk = Desk::playing(Content::shipped());
        let pad = desk.new_gamepad();
        desk.push(pad, GamepadButton::West);
        desk.set(|settings| {
            (settings.accessibility.shake, settings.gamepad.rumble) = (is_on, is_on)
        });
        desk.0.world_mut().send_event_batch([Jolt(1.0); 50]);
        let shifts = Vec::from_iter((0..45).map(|frame| {
            desk.frames(1);
            assert!(
                frame > 0
                    || desk.get::<Events<bevy::input::gamepad::GamepadRumbleRequest>>().is_empty()
                        != is_on
            );
            let (middle, world) = (desk.get::<Lenses>().active.view.centre, desk.0.world_mut());
            world
                .query_filtered::<&Transform, With<WorldCamera>>()
                .single(world)
                .unwrap()
                .translation
                .truncate()
                .distance(middle)
        }));
        let (widest, limit) = (
            shifts.iter().copied().fold(0.0, f32::max),
            desk.get::<Content>().look.feel.widest_shake,
        );
        assert!(
            widest <= limit + 1e-3 && (widest > limit / 3.0) == is_on && shifts[44] == 0.0,
            "{shifts:?}"
        );
    }
}

#[test]
fn a_hint_names_the_buttons_in_use_and_then_stays_away() {
    let mut desk = Desk::playing(Content::modded("wave.opening.start = 99").unwrap());
    assert!(desk.shows("W A S D: walk"));
    let pad = desk.new_gamepad();
    desk.tilt(pad, GamepadAxis::LeftStickX, 1.0);
    desk.frames(3);
    assert!(desk.shows("Left stick: walk"));
    desk.frames(180);
    assert!(
        desk.shows("Right trigger: hold to cast")
            && desk.get::<Records>().hints.contains("hint-walk")
    );
    scenes::play(desk.0.world_mut(), Setup::new("again"), false);
    desk.frames(10);
    assert!(desk.shows("hold to cast") && !desk.shows(": walk"));
}
