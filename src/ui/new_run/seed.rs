//! Typing a seed: on the keyboard, or with the mouse or a gamepad on the letters shown.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::Picks;
use crate::{
    scenes::Page,
    ui::{
        buttons::open,
        menu::{BackButton, DefaultFocus, Focus},
        menu_state::{AddScreen, Change, MenuSet, MenuState, Screen},
        widgets::{Size, Widgets, grid, row, text},
    },
};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789-_.!";
/// As many as the new-run screen has room for. `--seed` takes any number.
const LONGEST_SEED: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Page(Page::Seed), spawn_letters)
        .add_systems(Update, type_seed.in_set(MenuSet::Capture));
}

fn spawn_letters(mut commands: Commands, ui: Widgets, picks: Res<Picks>) {
    let field =
        Node { width: Val::Px(620.0), justify_content: JustifyContent::Center, ..default() };
    let field = (
        ui.panel(field, 12.0),
        children![text(format!("{}|", picks.seed), Size::Large, ui.theme().accent)],
    );
    commands
        .spawn((ui.screen(0.93), children![ui.say("seed-heading", Size::Huge), field]))
        .with_children(|screen| {
            screen.spawn(grid(10, Vec2::splat(8.0))).with_children(|keys| {
                for letter in LETTERS.chars() {
                    keys.spawn(ui.button_saying(letter.into(), 55.0, move |world| {
                        append(&mut world.resource_mut::<Picks>().seed, letter)
                    }));
                }
            });
            screen.spawn((
                row(10.0),
                children![
                    ui.button_saying(ui.texts().get("seed-erase"), 200.0, |world| _ =
                        world.resource_mut::<Picks>().seed.pop()),
                    ui.button_saying(ui.texts().get("seed-clear"), 200.0, |world| world
                        .resource_mut::<Picks>()
                        .seed
                        .clear()),
                    (
                        ui.button_saying(ui.texts().get("seed-done"), 200.0, open(Page::NewRun)),
                        DefaultFocus,
                        BackButton
                    ),
                ],
            ));
        });
}

fn append(seed: &mut String, letter: char) {
    if seed.chars().count() < LONGEST_SEED && !letter.is_control() {
        seed.push(letter);
    }
}

fn type_seed(
    mut keys: EventReader<KeyboardInput>,
    mut picks: ResMut<Picks>,
    mut focus: ResMut<Focus>,
    mut menu_state: ResMut<MenuState>,
    page: Res<State<Page>>,
) {
    for key in keys
        .read()
        .filter(|key| key.state.is_pressed() && *page == Page::Seed && !page.is_changed())
    {
        match &key.logical_key {
            Key::Character(letters) => {
                letters.chars().for_each(|letter| append(&mut picks.seed, letter))
            }
            Key::Space => append(&mut picks.seed, ' '),
            Key::Backspace => _ = picks.seed.pop(),
            _ => continue,
        }
        // W is a letter here, and not "up".
        focus.ignore_frame();
        menu_state.ask(Change::Redraw);
    }
}
