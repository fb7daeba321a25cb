//! The title screen, over an island that a bot is playing.

use bevy::prelude::*;

use super::{
    buttons::open,
    fingers::ForFingers,
    menu::Focus,
    menu_state::{AddScreen, Change, Menu, MenuSet, MenuState, Screen},
    widgets::{Size, Widgets, clock_face, column, grid},
};
use crate::{
    content::rules::HeroKind,
    scenes::{self, AppState, NextRun, Page},
    storage::saved_run::SavedRun,
    view::camera::Rig,
};

/// The bot plays to the right of the menu.
const HERO_OFFSET: Vec2 = Vec2::new(0.45, -0.1);

pub(super) fn plugin(app: &mut App) {
    let redraw = |mut menu_state: ResMut<MenuState>| menu_state.ask(Change::Redraw);
    app.add_screen(Screen::Title, spawn_title)
        .add_systems(
            Update,
            redraw.run_if(resource_changed_or_removed::<SavedRun>).in_set(MenuSet::Capture),
        )
        .add_systems(OnEnter(AppState::Title), |mut rig: ResMut<Rig>| rig.offset = HERO_OFFSET)
        .add_systems(OnExit(AppState::Title), |mut rig: ResMut<Rig>| rig.offset = Vec2::ZERO);
}

fn spawn_title(
    mut commands: Commands,
    ui: Widgets,
    suspended: Option<Res<SavedRun>>,
    for_fingers: Res<ForFingers>,
    (mut focus, mut had_run): (ResMut<Focus>, Local<bool>),
) {
    let theme = ui.theme();
    // An import or another tab can bring Continue while the title is up.
    focus.shift(isize::from(suspended.is_some()) - isize::from(*had_run));
    *had_run = suspended.is_some();

    let side = Node {
        width: Val::Px(580.0),
        height: Val::Percent(100.0),
        justify_content: JustifyContent::Center,
        ..column(8.0)
    };
    let motto = (
        ui.say("title-motto", Size::Body),
        Node { margin: UiRect::bottom(Val::Px(14.0)), ..default() },
    );
    let mut title = commands.spawn((
        Menu,
        side,
        BackgroundColor(Color::from(theme.panel).with_alpha(0.72)),
        children![ui.icon(theme.logo, if for_fingers.0 { 460.0 } else { 520.0 }), motto],
    ));
    title.with_children(|menu| {
        if let Some(saved) = suspended {
            menu.spawn(ui.button_saying(continue_words(&ui, &saved), 268.0, go_on));
        }
        menu.spawn(ui.button("menu-play", open(Page::NewRun)));
        menu.spawn(grid(if for_fingers.0 { 2 } else { 1 }, Vec2::splat(8.0))).with_children(
            |pages| {
                for (id, page) in [
                    ("menu-records", Page::Records),
                    ("menu-options", Page::Options),
                    ("menu-mods", Page::Mods),
                    ("menu-codex", Page::Codex),
                ] {
                    pages.spawn(ui.button(id, open(page)));
                }
            },
        );
        if !ui.host.is_page() {
            menu.spawn(ui.button("menu-quit", quit));
        }
    });
}

pub(super) fn continue_words(ui: &Widgets, SavedRun { summary, .. }: &SavedRun) -> String {
    ui.texts().with(
        "menu-continue",
        [("hero", hero_name(ui, &summary.hero).into()), ("time", clock_face(summary.ticks).into())],
    )
}

pub(super) fn hero_name(ui: &Widgets, id: &str) -> String {
    ui.texts().name::<HeroKind>(ui.content.rules.heroes.current_name(id))
}

pub(super) fn go_on(world: &mut World) {
    if let Some(saved) = world.get_resource::<SavedRun>().cloned() {
        scenes::load(world, NextRun::Suspended(saved));
    }
}

pub(super) fn quit(world: &mut World) {
    world.send_event(AppExit::Success);
}
