//! Typing a seed: on the keyboard, or with the mouse or a gamepad on the letters shown.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Picks, picks::refusal};
use crate::{
    content::Content,
    controls::{Clipboard, is_held},
    scenes::{Page, share_code::CodeError},
    storage::{Notice, Notices},
    ui::{
        buttons::open,
        fingers::Footer,
        menu::{BackButton, DefaultFocus, Focus},
        menu_state::{AddScreen, Change, MenuSet, MenuState, Screen},
        sharing::no_clipboard,
        widgets::{Size, Widgets, grid, row, text},
    },
};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789-_.!";
/// As many as the box has room for. `--seed` takes any number.
const LONGEST_SEED: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsSelected>()
        .add_screen(Screen::Page(Page::Seed), spawn_letters)
        .add_systems(OnEnter(Page::Seed), |world: &mut World| Edit::SelectAll.apply(world))
        .add_systems(Update, type_seed.in_set(MenuSet::Capture));
}

/// Whether the whole seed is selected, so that typing replaces it.
#[derive(Resource, Default)]
struct IsSelected(bool);

#[derive(Clone)]
enum Edit {
    Type(String),
    Erase,
    Clear,
    SelectAll,
    Deselect,
    Copy,
    Cut,
    Paste,
}

impl Command for Edit {
    fn apply(self, world: &mut World) {
        if let Err(notice) = self.try_on(world) {
            world.resource_mut::<Notices>().push(notice);
        }
        world.resource_mut::<MenuState>().ask(Change::Redraw);
    }
}

impl Edit {
    fn try_on(&self, world: &mut World) -> Result<(), Notice> {
        let seed = world.resource::<Picks>().seed.clone();
        let is_selected = world.resource::<IsSelected>().0;
        let kept = if is_selected { "" } else { &seed };
        let mut clipboard = world.resource_mut::<Clipboard>();
        let mut edited = match self {
            Self::Type(letters) => kept.to_owned() + letters,
            Self::Erase => kept.char_indices().last().map_or("", |(end, _)| &kept[..end]).into(),
            Self::Clear => String::new(),
            Self::SelectAll | Self::Deselect => seed.clone(),
            Self::Copy => clipboard.copy(&seed).map(|()| seed.clone()).map_err(no_clipboard)?,
            Self::Cut => clipboard.copy(&seed).map(|()| String::new()).map_err(no_clipboard)?,
            Self::Paste => {
                let pasted = clipboard.paste().map_err(no_clipboard)?;
                let rules = world.resource::<Content>().rules.clone();
                match world.resource_mut::<Picks>().take_code(&pasted, &rules) {
                    Err(CodeError::Missing) => kept.to_owned() + pasted.trim(),
                    taken => return taken.map(|()| open(Page::NewRun)(world)).map_err(refusal),
                }
            }
        };
        edited.retain(|letter| !letter.is_control());
        // Cutting it short would give another island than the one that was passed on.
        if edited.chars().count() > LONGEST_SEED {
            return Err(Notice::new("notice-long-seed").with("most", LONGEST_SEED));
        }
        world.resource_mut::<Picks>().seed = edited;
        world.insert_resource(IsSelected(matches!(self, Self::SelectAll | Self::Copy)));
        Ok(())
    }

    /// With Ctrl, or Cmd on a Mac. A layout with no Latin letters goes by the key's place.
    fn of_shortcut(key: &KeyboardInput) -> Option<Self> {
        let letter = match &key.logical_key {
            Key::Character(letter) if letter.is_ascii() => letter.to_uppercase(),
            _ => format!("{:?}", key.key_code).replace("Key", ""),
        };
        match letter.as_str() {
            "A" => Some(Self::SelectAll),
            "C" | "Insert" => Some(Self::Copy),
            "X" => Some(Self::Cut),
            "V" => Some(Self::Paste),
            "Backspace" => Some(Self::Clear),
            _ => None,
        }
    }

    fn of_key(key: &KeyboardInput) -> Option<Self> {
        match &key.logical_key {
            // After a dead key, only the text has the accent.
            Key::Character(letters) => {
                Some(Self::Type(key.text.as_ref().unwrap_or(letters).to_string()))
            }
            Key::Space => Some(Self::Type(" ".into())),
            Key::Backspace | Key::Delete => Some(Self::Erase),
            Key::End => Some(Self::Deselect),
            Key::Insert | Key::Paste => Some(Self::Paste),
            _ => None,
        }
    }
}

fn spawn_letters(
    mut commands: Commands,
    ui: Widgets,
    picks: Res<Picks>,
    selected: Res<IsSelected>,
) {
    let theme = ui.theme();
    let (words, colour, ground) = if selected.0 && !picks.seed.is_empty() {
        (picks.seed.clone(), theme.text, Color::from(theme.focus))
    } else {
        (format!("{}|", picks.seed), theme.accent, Color::NONE)
    };
    let layout =
        Node { min_width: Val::Px(620.0), justify_content: JustifyContent::Center, ..default() };
    let seed = (text(words, Size::Large, colour), BackgroundColor(ground));
    let field = (ui.panel(layout, 12.0), children![seed]);
    let button = |words: String, width, edit: Edit| {
        ui.button_saying(words, width, move |world| edit.clone().apply(world))
    };
    let mut screen =
        commands.spawn((ui.screen(0.93), children![ui.say("seed-heading", Size::Huge), field]));
    screen.with_children(|screen| {
        screen.spawn(grid(10, Vec2::splat(8.0))).with_children(|keys| {
            for letter in LETTERS.chars() {
                keys.spawn(button(letter.into(), 55.0, Edit::Type(letter.into())));
            }
        });
        screen.spawn(row(8.0)).with_children(|edits| {
            for (id, edit) in [
                ("seed-erase", Edit::Erase),
                ("seed-clear", Edit::Clear),
                ("seed-copy", Edit::Copy),
                ("seed-paste", Edit::Paste),
            ] {
                edits.spawn(button(ui.texts().get(id), 149.5, edit));
            }
        });
        screen.spawn((
            ui.button("seed-done", open(Page::NewRun)),
            DefaultFocus,
            BackButton,
            Footer,
        ));
    });
}

fn type_seed(
    mut commands: Commands,
    mut keys: EventReader<KeyboardInput>,
    mut focus: ResMut<Focus>,
    held: Res<ButtonInput<KeyCode>>,
    page: Res<State<Page>>,
) {
    use KeyCode::*;
    // Windows reports AltGr, which types letters, as Ctrl and Alt.
    let is_shortcut = (is_held(&held, [ControlLeft, ControlRight])
        && !is_held(&held, [AltLeft, AltRight]))
        || is_held(&held, [SuperLeft, SuperRight]);
    let presses = keys
        .read()
        .filter(|key| key.state.is_pressed() && *page == Page::Seed && !page.is_changed());
    for edit in presses.filter_map(if is_shortcut { Edit::of_shortcut } else { Edit::of_key }) {
        commands.queue(edit);
        // W is a letter here, and not "up".
        focus.ignore_frame();
    }
}
