//! Devices as they really are.

use bevy::input::gamepad::GamepadRumbleRequest;

use super::*;
use crate::{controls::Device, settings::Button, view::feel::Impact};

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
