//! A party in the whole game, from joining to the results.

use bevy::input::gamepad::{GamepadButton::*, GamepadRumbleRequest};

use super::*;
use crate::{
    scenes::{Controller, PlayerSeat, Roster},
    sim::{
        Seat::{self, First, Fourth, Second, Third},
        Tally,
        hero::{HeroRef, HeroRefItem},
        pickups::Dropped,
    },
    storage::{records::Records, saved_run::SavedRun},
    view::feel::Impact,
};

fn calm() -> TestApp {
    let mut game =
        TestApp::new(Content::modded("wave.opening.start = 999\nparty.prizes = 0").unwrap());
    game.set(|settings| (settings.unlock_all, settings.accessibility.moments) = (true, false));
    game
}

impl TestApp {
    /// In a run, with a gamepad in each seat. All are of one make.
    fn of_pads<const N: usize>() -> (Self, [Entity; N]) {
        let mut game = calm();
        let pads = [(); N].map(|()| game.new_gamepad());
        pads.into_iter().for_each(|pad| game.push(pad, South));
        game.push(pads[0], South);
        game.wait_for(AppState::Playing);
        (game, pads)
    }

    fn of_seat<T>(&mut self, seat: Seat, read: impl FnOnce(HeroRefItem) -> T) -> T {
        let world = self.0.world_mut();
        read(world.query::<HeroRef>().iter(world).nth(seat.index()).unwrap())
    }

    fn edit_seat(&mut self, seat: Seat, edit: impl FnOnce(&mut Hero, &mut Health, &mut Body)) {
        let world = self.0.world_mut();
        let mut heroes = world.query::<(&mut Hero, &mut Health, &mut Body)>();
        let (mut hero, mut health, mut body) = heroes.iter_mut(world).nth(seat.index()).unwrap();
        edit(&mut hero, &mut health, &mut body);
    }

    fn way_of(&mut self, seat: Seat) -> Vec2 {
        let stride = self.of_seat(seat, |own| own.body.stride());
        self.get::<Lenses>().active.view.to_local(stride).normalize_or_zero().round()
    }

    fn controllers(&self) -> Vec<Controller> {
        self.get::<Roster>().seats().map(|(_, controller)| controller).collect()
    }

    fn gain_level(&mut self) {
        let level = self.of_seat(First, |own| own.hero.level);
        let cost = self.get::<Run>().level_cost(level, &self.get::<Content>().rules);
        self.edit_seat(First, |hero, _, _| hero.embers = cost);
        self.wait_for(Play::LevelUp);
    }

    fn choosers(&mut self) -> Vec<Seat> {
        let seats = Seat::all().take(self.get::<Run>().party.len());
        seats.filter(|&seat| self.of_seat(seat, |own| own.build.is_choosing())).collect()
    }
}

#[test]
fn three_gamepads_and_a_bot_join_pick_heroes_play_choose_fall_and_see_the_results() {
    let mut game = calm();
    let [host, second, third] = [(); 3].map(|()| game.new_gamepad());
    game.push(host, South);
    game.push(second, South);
    game.wait_for(Page::Party);
    game.push(third, Start);
    game.push(second, South);
    game.push(second, DPadRight);
    game.click("Add a bot");
    let pads = [host, second, third].map(Controller::Gamepad);
    assert_eq!(game.controllers(), [pads[0], pads[1], pads[2], Controller::PARTNER]);
    assert_eq!(*game.get::<State<AppState>>(), AppState::Title, "a guest cannot start it");
    game.click("Start");
    game.wait_for(AppState::Playing);
    let setup = game.get::<Run>().setup(&game.get::<Content>().rules);
    assert_eq!(setup.partners, ["dancer", "mage", "mage"]);
    assert!(game.shows("75 / 75") && game.shows("Right trigger: cast"));

    game.tilt(host, GamepadAxis::LeftStickX, -1.0);
    game.tilt(second, GamepadAxis::LeftStickY, 1.0);
    game.frames(3);
    assert_eq!(
        [First, Second, Third].map(|it| game.way_of(it)),
        [Vec2::NEG_X, Vec2::Y, Vec2::ZERO]
    );
    game.set_axis(host, GamepadAxis::LeftStickX, 0.0);
    game.set_axis(second, GamepadAxis::LeftStickY, 0.0);
    game.push(third, South);
    let dashes =
        [First, Second, Third].map(|it| game.of_seat(it, |own| own.hero.dashing_for.is_running()));
    assert_eq!(dashes, [false, false, true]);

    game.gain_level();
    game.push(host, South);
    game.frames(30);
    assert_eq!(
        game.choosers(),
        [First, Second, Third],
        "a late dash takes nothing, and the bot has chosen"
    );
    let wanted = game
        .of_seat(Second, |own| (own.build.offer[1], own.build.level_of(own.build.offer[1]) + 1));
    game.push(second, DPadDown);
    game.push(second, South);
    assert_eq!(game.of_seat(Second, |own| own.build.level_of(wanted.0)), wanted.1);
    assert!(game.choosers() == [First, Third] && game.shows("Waiting for the others"));
    [third, host].into_iter().for_each(|pad| game.push(pad, South));
    game.wait_for(Play::Running);

    game.edit_seat(Third, |_, health, _| *health = Health::new(0.0, health.max()));
    game.frames(3);
    assert!(game.shows("Down!"));
    game.frames(500);
    assert!(
        !game.of_seat(Third, |own| own.hero.is_down)
            && game.get::<Tally>().seats[Fourth].rekindled == 1
    );

    game.kill_heroes();
    game.wait_for(AppState::Results);
    assert!(
        game.shows("Player 4") && game.shows("Partners rekindled: 1") && game.shows("Falls: 2")
    );
    assert_eq!(game.get::<Records>().runs[0].partners, setup.partners);
    game.frames(30);
    game.push(third, South);
    game.wait_for(AppState::Playing);
    assert!(game.get::<Run>().party.len() == 4 && *game.get::<State<Play>>() == Play::Running);
}

#[test]
fn one_who_opens_the_screen_with_the_mouse_and_starts_with_a_gamepad_plays_alone() {
    for (button, page) in [(South, Page::Closed), (Start, Page::Party)] {
        let mut game = calm();
        let pad = game.new_gamepad();
        game.click("Play");
        game.push(pad, button);
        game.frames(5);
        assert_eq!(
            (*game.get::<State<Page>>().get(), game.get::<Roster>().is_party()),
            (page, page == Page::Party)
        );
    }
}

#[test]
fn a_guest_who_leaves_or_is_unplugged_before_the_run_takes_nobody_s_hero_along() {
    let mut game = calm();
    let [host, second, third, fourth] = [(); 4].map(|()| game.new_gamepad());
    [host, second, third, fourth].into_iter().for_each(|pad| game.push(pad, South));
    game.push(fourth, DPadLeft);
    game.push(second, East);
    game.plug(third, GamepadConnection::Disconnected);
    game.push(host, South);
    game.wait_for(AppState::Playing);
    assert_eq!(game.controllers(), [host, fourth].map(Controller::Gamepad));
    assert_eq!(game.get::<Run>().setup(&game.get::<Content>().rules).partners, ["dancer"]);
}

#[test]
fn two_share_the_keyboard_and_the_game_aims_for_both() {
    let mut game = TestApp::new(Content::modded("wave.opening.start = 1").unwrap());
    ["Play", "Play together", "Share the keyboard", "Start"]
        .into_iter()
        .for_each(|it| game.click(it));
    game.wait_for(AppState::Playing);
    assert!(
        game.shows("Arrow keys: walk") && game.shows("Enter: dash") && game.shows("Space: dash")
    );
    let keys = [KeyCode::KeyA, KeyCode::ArrowUp];
    keys.into_iter().for_each(|key| game.key(key, ButtonState::Pressed));
    game.frames(3);
    assert_eq!([First, Second].map(|it| game.way_of(it)), [Vec2::NEG_X, Vec2::Y]);
    keys.into_iter().for_each(|key| game.key(key, ButtonState::Released));

    game.gain_level();
    game.frames(35);
    game.tap(KeyCode::Enter);
    assert_eq!(game.choosers(), [First]);
    game.tap(KeyCode::Space);
    game.wait_for(Play::Running);
    let have_cast = (0..900).any(|_| {
        game.frames(1);
        [First, Second].into_iter().all(|it| game.of_seat(it, |own| own.hero.last_cast.is_some()))
    });
    assert!(have_cast);
}

#[test]
fn anyone_pauses_and_a_held_button_does_not_undo_it_while_others_move_their_sticks() {
    let (mut game, [first, second]) = TestApp::of_pads();
    let start = RawGamepadButtonChangedEvent::new(second, Start, 1.0);
    game.0.world_mut().send_event(RawGamepadEvent::Button(start));
    game.wait_for(Play::Paused);
    for pad in [first, second, first, second] {
        game.tilt(pad, GamepadAxis::RightStickX, 1.0);
        game.frames(2);
        assert_eq!(*game.get::<State<Play>>(), Play::Paused);
    }
    game.push(first, South);
    assert_eq!(*game.get::<State<Play>>(), Play::Paused, "a late dash resumed it");
    assert_eq!(game.get::<PlayerSeat>().0, Second);
    game.push(first, Start);
    game.wait_for(Play::Running);
}

#[test]
fn an_unplugged_gamepad_pauses_and_is_named_and_only_a_free_one_takes_its_seat() {
    let (mut game, [first, second, third]) = TestApp::of_pads();
    game.tilt(second, GamepadAxis::LeftStickX, 1.0);
    [second, third].into_iter().for_each(|pad| game.plug(pad, GamepadConnection::Disconnected));
    game.wait_for(Page::Seats);
    let paused_at = game.get::<Run>().now;
    assert!(game.shows("Player 2’s gamepad is unplugged"));

    // The system gives the one that comes back the other's place.
    game.plug(
        third,
        GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None },
    );
    game.push(first, West);
    assert_eq!(game.get::<Roster>().first_vacant(), Some(Second));
    game.push(third, South);
    assert!(game.shows("Player 3’s gamepad is unplugged"));

    game.frames(30);
    game.push(first, East);
    game.frames(30);
    game.click("Resume");
    game.wait_for(Page::Seats);
    assert_eq!(game.get::<Run>().now, paused_at, "it went on with a seat vacant");
    for button in ["Add a bot", "Back", "Resume"] {
        game.frames(30);
        game.click(button);
    }
    game.wait_for(Play::Running);
    assert_eq!(
        game.controllers(),
        [Controller::Gamepad(first), Controller::Gamepad(third), Controller::PARTNER]
    );
    assert_eq!(game.way_of(Second), Vec2::ZERO, "the lost stick still steers");
    game.tilt(third, GamepadAxis::LeftStickY, -1.0);
    game.frames(3);
    assert_eq!([First, Second].map(|it| game.way_of(it)), [Vec2::ZERO, Vec2::NEG_Y]);
}

#[test]
fn a_saved_party_resumes_in_another_start_of_the_game_once_each_has_pressed_a_button() {
    let mut game = calm();
    let pad = game.new_gamepad();
    game.click("Play");
    game.push(pad, Start);
    ["Share the keyboard", "Add a bot", "Start"].into_iter().for_each(|it| game.click(it));
    game.wait_for(AppState::Playing);
    game.frames(60);
    game.tap(KeyCode::Escape);
    game.frames(30);
    game.click("Back to the title");
    let saved = SavedRun::from_bytes(&game.get::<SavedRun>().to_bytes()).unwrap();

    let mut game = calm();
    let pad = game.new_gamepad();
    scenes::load(game.0.world_mut(), scenes::NextRun::Suspended(saved.clone()));
    game.wait_for(Page::Seats);
    assert!(
        game.shows("Player 2, press a button")
            && game.shows("Press Space")
            && game.shows("Press Enter")
    );
    game.tap(KeyCode::Enter);
    game.push(pad, South);
    game.tap(KeyCode::Space);
    game.wait_for(Page::Closed);
    assert_eq!(
        game.controllers(),
        [
            Controller::Keyboard,
            Controller::Gamepad(pad),
            Controller::SecondKeys,
            Controller::PARTNER
        ]
    );
    assert!(
        Snapshot::take(game.0.world()) == saved.snapshot,
        "a press that took a seat also resumed"
    );
    game.frames(30);
    game.push(pad, South);
    game.wait_for(Play::Running);
}

#[test]
fn one_who_fetches_a_chest_out_of_turn_is_told_so() {
    let (mut game, [first, _]) = TestApp::of_pads();
    let chest = game.get::<Content>().rules.pickups.find("chest").unwrap();
    for chooser in [First, Second] {
        let at = game.of_seat(First, |own| own.body.at);
        game.0.world_mut().spawn((Dropped(chest), Body::new(at)));
        game.wait_for(Play::LevelUp);
        game.frames(35);
        assert!(game.choosers() == [chooser] && game.shows("Your turn will come"));
        game.push(first, South);
    }
    assert_eq!(game.choosers(), [Second], "one took the other's card");
}

#[test]
fn a_blow_rumbles_only_the_gamepad_of_the_one_who_took_it() {
    let (mut game, [_, second]) = TestApp::of_pads();
    game.0.world_mut().send_event(Impact { strength: 1.0, seat: Some(Second) });
    game.frames(1);
    let mut requests = game.0.world_mut().resource_mut::<Events<GamepadRumbleRequest>>();
    assert_eq!(Vec::from_iter(requests.drain().map(|it| it.gamepad())), [second; 2]);
}

#[test]
fn the_camera_shows_two_at_the_limit_whichever_way_they_stand_and_then_closes_in_again() {
    let (mut game, [_, _]) = TestApp::of_pads();
    let usual = game.get::<Lenses>().follow.view.half_size;
    let (middle, limit) =
        (game.of_seat(First, |own| own.body.at), game.get::<Content>().rules.party.spread);
    for (angle, gap, frames) in
        (0..8).map(|eighth| (eighth as f32 * 0.4, limit, 45)).chain([(0.0, 1.0, 400)])
    {
        let places = [0.5, -0.5].map(|side| middle + Vec2::from_angle(angle) * gap * side);
        for (seat, at) in [First, Second].into_iter().zip(places) {
            game.edit_seat(seat, |_, health, body| {
                (*health, *body) = (Health::full(1e6), Body::new(at))
            });
        }
        game.frames(frames);
        let view = game.get::<Lenses>().follow.view;
        assert!(
            places.iter().all(|&at| view.padded(-4.0).contains(at))
                && view.half_size.x < usual.x * 1.85,
            "{angle}"
        );
    }
    assert_eq!(game.get::<Lenses>().follow.view.half_size, usual);
}
