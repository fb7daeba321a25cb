//! What keys and buttons are called.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
};

use crate::{content::Texts, settings::Button};

/// What the player's layout has on each key, learned as keys are pressed. Nothing tells us sooner.
#[derive(Default)]
pub(super) struct KeyNames(HashMap<KeyCode, char>);

/// Whether either key of a pair is down, or was within this frame.
pub(crate) fn is_held(keys: &ButtonInput<KeyCode>, pair: [KeyCode; 2]) -> bool {
    keys.any_pressed(pair) || keys.any_just_released(pair)
}

impl KeyNames {
    /// With a modifier a key gives another letter, which is not its name.
    pub(super) fn learn(&mut self, key: &KeyboardInput, held: &ButtonInput<KeyCode>) {
        use KeyCode::*;
        let modifiers = [[ShiftLeft, ShiftRight], [ControlLeft, ControlRight], [AltLeft, AltRight]];
        let letter = match &key.logical_key {
            _ if modifiers.into_iter().any(|pair| is_held(held, pair)) => None,
            Key::Character(letters) => letters.chars().next(),
            Key::Dead(accent) => *accent,
            _ => None,
        };
        if let Some(letter) = letter.filter(|letter| !letter.is_control()) {
            // The capital of "ß" is two letters.
            let mut capitals = letter.to_uppercase();
            let capital = capitals.next().filter(|_| capitals.len() == 0);
            self.0.entry(key.key_code).or_insert(capital.unwrap_or(letter));
        }
    }

    pub(super) fn name(&self, button: Button, texts: &Texts) -> String {
        let written = button.to_string();
        let id = format!("button-{button}").replace('.', "-").to_lowercase();
        let letter = match button {
            Button::Key(key) => self.0.get(&key).copied().or(usual_mark(key)),
            _ => None,
        };
        match (written.strip_prefix("Numpad"), letter) {
            _ if texts.has(&id) => texts.get(&id),
            (Some(key), _) => texts.with("button-numpad", [("key", key.into())]),
            (_, Some(letter)) => letter.into(),
            _ => written.trim_start_matches("Key").trim_start_matches("Digit").replace('.', " "),
        }
    }
}

/// What most keyboards have there.
fn usual_mark(key: KeyCode) -> Option<char> {
    use KeyCode::*;
    let marks = [
        (Backquote, '`'),
        (Minus, '-'),
        (Equal, '='),
        (BracketLeft, '['),
        (BracketRight, ']'),
        (Backslash, '\\'),
        (Semicolon, ';'),
        (Quote, '\''),
        (IntlBackslash, '<'),
        (Comma, ','),
        (Period, '.'),
        (Slash, '/'),
    ];
    marks.into_iter().find(|(place, _)| *place == key).map(|(_, mark)| mark)
}
