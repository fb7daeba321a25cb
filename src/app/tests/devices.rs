//! Devices as they really are.

use bevy::input::{gamepad::GamepadRumbleRequest, touch::TouchPhase};

use super::*;
use crate::{
    controls::{Device, TouchButton},
    settings::{Action, Button},
    view::feel::Impact,
};

#[test]
fn a_pedal_that_rests_at_one_end_takes_nothing_over() {
    let mut game = TestApp::playing(Content::test_game());
    let wheel = game.new_gamepad();
    for value in [-1.0, -0.97, -1.0] {
        game.set_axis(wheel, GamepadAxis::LeftStickY, value);
        game.frames(3);
    }
    assert!(game.stride_on_screen() == Vec2::ZERO && !game.get::<Device>().is_gamepad);
    let pad = game.new_gamepad();
    game.tilt(pad, GamepadAxis::LeftStickX, 1.0);
    game.frames(3);
    assert!(game.stride_on_screen().abs_diff_eq(Vec2::X, 1e-2));
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let mut game = TestApp::new(Content::test_game());
    let pad = game.new_gamepad();
    game.push(pad, GamepadButton::West);
    for (focused, page) in [(true, None), (false, Some(Page::Closed)), (true, Some(Page::NewRun))] {
        game.0.world_mut().send_event(WindowFocused { window: Entity::PLACEHOLDER, focused });
        game.frames(2);
        if let Some(page) = page {
            game.push(pad, GamepadButton::South);
            assert_eq!(*game.get::<State<Page>>(), page);
        }
    }
}

#[test]
fn a_third_of_a_trigger_s_travel_casts() {
    let mut game = TestApp::playing(Content::test_game());
    let pad = game.new_gamepad();
    let pull = RawGamepadButtonChangedEvent::new(pad, GamepadButton::RightTrigger2, 0.33);
    game.0.world_mut().send_event(RawGamepadEvent::Button(pull));
    game.frames(3);
    assert!(game.hero().0.last_cast.is_some());
}

#[test]
fn a_rumble_takes_the_place_of_a_shorter_one_and_never_adds_to_it() {
    let mut game = TestApp::playing(Content::test_game());
    let pad = game.new_gamepad();
    game.push(pad, GamepadButton::West);
    let requests = [0.5, 0.2, 1.0].map(|strength| {
        game.0.world_mut().send_event(Impact::for_all(strength));
        game.frames(1);
        let mut all = game.0.world_mut().resource_mut::<Events<GamepadRumbleRequest>>();
        Vec::from_iter(
            all.drain().map(|request| matches!(request, GamepadRumbleRequest::Stop { .. })),
        )
    });
    assert_eq!(requests, [&[true, false][..], &[], &[true, false]]);
}

#[test]
fn a_key_is_named_by_what_it_types_with_no_modifier() {
    use KeyCode::*;
    let mut game = TestApp::new(Content::test_game());
    game.key(ShiftLeft, ButtonState::Pressed);
    game.key_saying(Digit1, "!", ButtonState::Pressed);
    game.frames(2);
    game.key(ShiftLeft, ButtonState::Released);
    game.frames(2);
    game.key_saying(Minus, "ß", ButtonState::Pressed);
    game.frames(2);
    let name = |key| game.get::<Device>().name(Button::Key(key), &game.get::<Content>().texts);
    assert_eq!(
        [Digit1, Minus, ShiftLeft, AltRight, BracketLeft, Numpad7].map(name),
        ["1", "ß", "Left Shift", "Right Alt", "[", "Keypad 7"]
    );
}

impl TestApp {
    fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.0.world_mut().send_event(TouchInput {
            phase,
            position,
            window: Entity::PLACEHOLDER,
            force: None,
            id,
        });
        self.frames(2);
    }

    /// These tests have no layout, so the node is put there.
    fn place(&mut self, node: Entity, middle: Vec2) {
        let layout = ComputedNode { size: Vec2::splat(80.0), ..default() };
        self.0.world_mut().entity_mut(node).insert((
            layout,
            GlobalTransform::from_translation(middle.extend(0.0)),
            InheritedVisibility::VISIBLE,
        ));
    }
}

#[test]
fn one_thumb_walks_while_the_other_aims_or_dashes() {
    let mut game = TestApp::playing(Content::modded("wave.opening.start = 99").unwrap());
    game.touch(1, TouchPhase::Started, Vec2::new(200.0, 500.0));
    assert_eq!(game.stride_on_screen(), Vec2::ZERO);
    // The stick follows a thumb that overshoots, so turning back takes no long way.
    for (y, way) in [(100.0, Vec2::Y), (190.0, Vec2::NEG_Y)] {
        game.touch(1, TouchPhase::Moved, Vec2::new(200.0, y));
        game.frames(10);
        assert!(game.stride_on_screen().abs_diff_eq(way, 1e-2));
    }
    assert!(game.hero().0.last_cast.is_none());
    game.touch(2, TouchPhase::Started, Vec2::new(1000.0, 200.0));
    assert!(game.hero().0.last_cast.is_some() && !game.hero().0.dashing_for.is_running());

    let world = game.0.world_mut();
    let (dash, _) = world
        .query::<(Entity, &TouchButton)>()
        .iter(world)
        .find(|it| it.1.0 == Action::Dash)
        .unwrap();
    game.place(dash, Vec2::new(1150.0, 600.0));
    game.touch(3, TouchPhase::Started, Vec2::new(1150.0, 600.0));
    assert!(game.hero().0.dashing_for.is_running());
    game.touch(1, TouchPhase::Canceled, Vec2::ZERO);
    game.frames(40);
    assert_eq!(game.stride_on_screen(), Vec2::ZERO);
}

#[test]
fn a_tap_near_a_choice_presses_it_and_a_drag_does_not() {
    let mut game = TestApp::new(Content::test_game());
    let near = Vec2::new(350.0, 300.0);
    for (slide, page) in [(60.0, Page::Closed), (3.0, Page::NewRun)] {
        let world = game.0.world_mut();
        let (_, play) =
            world.query::<(&Text, &ChildOf)>().iter(world).find(|it| it.0.0 == "Play").unwrap();
        let play = play.parent();
        game.place(play, Vec2::splat(300.0));
        game.touch(1, TouchPhase::Started, near + Vec2::Y * slide);
        game.touch(1, TouchPhase::Moved, near);
        assert_eq!(*game.get::<State<Page>>(), Page::Closed);
        game.touch(1, TouchPhase::Ended, near);
        assert_eq!(*game.get::<State<Page>>(), page);
    }
}

#[test]
fn fingers_keep_their_seat_when_a_gamepad_joins_until_a_key_takes_it() {
    let mut game = TestApp::new(Content::test_game());
    let pad = game.new_gamepad();
    game.click("Play");
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        game.touch(1, phase, Vec2::splat(300.0));
    }
    game.push(pad, GamepadButton::Start);
    game.wait_for(Page::Party);
    game.frames(2);
    assert!(game.says("Touch screen") && !game.says("Keyboard and mouse"));
    assert!(!game.says("Share the keyboard"));
    game.tap(KeyCode::KeyZ);
    assert!(game.says("Keyboard and mouse") && !game.says("Touch screen"));
    assert!(game.says("Share the keyboard"));
}
