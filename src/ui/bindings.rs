//! Rebinding: a row of buttons for each action.

use bevy::prelude::*;

use super::{
    fingers::Footer,
    menu::{Focus, OnPress},
    menu_state::{AddScreen, Change, MenuSet, MenuState, Screen},
    widgets::{Size, Widgets, grid, row, text},
};
use crate::{
    controls::{Device, NewPress},
    scenes::Page,
    settings::{Action, Bindings, Button, Context, Settings},
};

const COLUMNS: [Column; 5] = [
    Column { on_gamepad: false, place: 0 },
    Column { on_gamepad: false, place: 1 },
    Column { on_gamepad: false, place: 2 },
    Column { on_gamepad: true, place: 0 },
    Column { on_gamepad: true, place: 1 },
];
/// No button of a gamepad cancels the wait, because any may be the one to bind.
const WAIT_SECONDS: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Context>()
        .add_screen(Screen::Page(Page::Bindings), spawn_bindings)
        .add_systems(Update, capture_button.in_set(MenuSet::Capture));
}

#[derive(Clone, Copy, PartialEq)]
struct Column {
    on_gamepad: bool,
    /// Among that device's buttons.
    place: usize,
}

/// The cell that waits for a button.
#[derive(Resource, Clone, Copy)]
struct Waiting {
    action: Action,
    column: Column,
    seconds_left: f32,
}

pub(super) fn action_name(ui: &Widgets, action: Action) -> String {
    ui.texts().get(&format!("action-{action:?}").to_lowercase())
}

fn spawn_bindings(
    mut commands: Commands,
    ui: Widgets,
    context: Res<Context>,
    device: Res<Device>,
    waiting: Option<Res<Waiting>>,
) {
    let theme = ui.theme();
    let texts = ui.texts();
    let bindings = &ui.settings.bindings;
    commands.spawn(ui.screen(0.93)).with_children(|screen| {
        screen.spawn(ui.tabs("context", *context));
        screen
            .spawn(Node {
                height: Val::Px(450.0),
                align_content: AlignContent::Start,
                ..grid(6, Vec2::new(6.0, 5.0))
            })
            .with_children(|table| {
                table.spawn(Node { width: Val::Px(210.0), ..default() });
                for (id, span) in [("bindings-desk", 3), ("bindings-gamepad", 2)] {
                    table.spawn((
                        ui.say(id, Size::Body),
                        Node {
                            grid_column: GridPlacement::span(span),
                            justify_self: JustifySelf::Center,
                            ..default()
                        },
                    ));
                }
                for (action, _) in
                    bindings.iter().filter(|(action, _)| action.context() == *context)
                {
                    table.spawn(text(action_name(&ui, action), Size::Body, theme.text));
                    for column in COLUMNS {
                        if column.on_gamepad && *context == Context::Partner {
                            table.spawn(Node { width: Val::Px(194.0), ..default() });
                            continue;
                        }
                        let bound = bindings.of(action, column.on_gamepad).nth(column.place);
                        let (words, colour) = match bound {
                            _ if waiting
                                .as_ref()
                                .is_some_and(|it| (it.action, it.column) == (action, column)) =>
                            {
                                (texts.get("bindings-press"), theme.text)
                            }
                            Some(button) if bindings.conflict(action, button).is_some() => {
                                (format!("! {} !", device.name(button, texts)), theme.accent)
                            }
                            Some(button) => (device.name(button, texts), theme.text),
                            None => ("–".into(), theme.dim_text),
                        };
                        let cell = ui.panel(
                            Node {
                                width: Val::Px(194.0),
                                justify_content: JustifyContent::Center,
                                ..default()
                            },
                            5.0,
                        );
                        let wait = move |world: &mut World| {
                            world.insert_resource(Waiting {
                                action,
                                column,
                                seconds_left: WAIT_SECONDS,
                            })
                        };
                        table.spawn((
                            cell,
                            OnPress::new(wait),
                            children![text(words, Size::Small, colour)],
                        ));
                    }
                }
            });
        let mut all = bindings
            .iter()
            .flat_map(|(action, buttons)| buttons.iter().map(move |&button| (action, button)));
        let line = match all
            .find_map(|(action, button)| Some((action, button, bindings.conflict(action, button)?)))
        {
            Some((action, button, other)) if waiting.is_none() => texts.with(
                "bindings-conflict",
                [
                    ("button", device.name(button, texts).into()),
                    ("first", action_name(&ui, action).into()),
                    ("second", action_name(&ui, other).into()),
                ],
            ),
            _ => texts.get(if waiting.is_some() { "bindings-waiting" } else { "bindings-help" }),
        };
        screen.spawn(text(line, Size::Body, theme.accent));
        let reset =
            |world: &mut World| world.resource_mut::<Settings>().bindings = Bindings::default();
        screen.spawn((
            Footer,
            row(16.0),
            children![ui.button("bindings-reset", reset), ui.back_to(Page::Options)],
        ));
    });
}

fn capture_button(
    mut commands: Commands,
    mut presses: EventReader<NewPress>,
    waiting: Option<ResMut<Waiting>>,
    mut settings: ResMut<Settings>,
    mut focus: ResMut<Focus>,
    mut menu_state: ResMut<MenuState>,
    time: Res<Time<Real>>,
    mut was_waiting: Local<bool>,
) {
    let pressed: Vec<Button> = presses.read().map(|press| press.0).collect();
    // A frame longer, because the button that was just bound now reads as newly pressed.
    if std::mem::replace(&mut *was_waiting, waiting.is_some()) || waiting.is_some() {
        focus.ignore_frame();
    }
    let Some(mut waiting) = waiting else { return };
    waiting.seconds_left -= time.delta_secs();
    let Waiting { action, column: Column { on_gamepad, place }, seconds_left } = *waiting;
    let cancels = |button: Button| {
        button == Button::Key(KeyCode::Escape) || button.is_on_gamepad() != on_gamepad
    };
    if let Some(new) = pressed.first().copied().filter(|&button| !cancels(button)) {
        let old = settings.bindings.of(action, on_gamepad).nth(place);
        settings.bindings.rebind(action, old, new);
    }
    if !pressed.is_empty() || seconds_left <= 0.0 {
        commands.remove_resource::<Waiting>();
        menu_state.ask(Change::Redraw);
    }
}
