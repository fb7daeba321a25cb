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
        menu::{First, Focus, WayBack},
        stage::{AddScreen, Change, MenuSet, Screen, Stage},
        widgets::{Kit, Size, grid, row, text},
    },
};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789-_.!";
/// As many as the new-run screen has room for. `--seed` takes any number.
const LONGEST_SEED: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Page(Page::Seed), spawn_letters)
        .add_systems(Update, type_seed.in_set(MenuSet::Capture));
}

fn spawn_letters(mut commands: Commands, kit: Kit, picks: Res<Picks>) {
    let field =
        Node { width: Val::Px(620.0), justify_content: JustifyContent::Center, ..default() };
    let field = (
        kit.panel(field, 12.0),
        children![text(format!("{}|", picks.seed), Size::Large, kit.theme().accent)],
    );
    commands
        .spawn((kit.screen(0.93), children![kit.say("seed-heading", Size::Huge), field]))
        .with_children(|screen| {
            screen.spawn(grid(10, Vec2::splat(8.0))).with_children(|keys| {
                for letter in LETTERS.chars() {
                    keys.spawn(kit.button_saying(letter.into(), 55.0, move |world| {
                        append(&mut world.resource_mut::<Picks>().seed, letter)
                    }));
                }
            });
            screen.spawn((
                row(10.0),
                children![
                    kit.button_saying(kit.texts().get("seed-erase"), 200.0, |world| _ =
                        world.resource_mut::<Picks>().seed.pop()),
                    kit.button_saying(kit.texts().get("seed-clear"), 200.0, |world| world
                        .resource_mut::<Picks>()
                        .seed
                        .clear()),
                    (
                        kit.button_saying(kit.texts().get("seed-done"), 200.0, open(Page::NewRun)),
                        First,
                        WayBack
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
    (mut focus, mut stage): (ResMut<Focus>, ResMut<Stage>),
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
        stage.ask(Change::Redraw);
    }
}
