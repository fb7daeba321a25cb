//! The title screen, over an island that a bot is playing.

use bevy::prelude::*;

use super::{
    buttons::open,
    menu_state::{AddScreen, Menu, Screen},
    widgets::{Size, Widgets, clock_face, column},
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
    app.add_screen(Screen::Title, spawn_title)
        .add_systems(OnEnter(AppState::Title), |mut rig: ResMut<Rig>| rig.offset = HERO_OFFSET)
        .add_systems(OnExit(AppState::Title), |mut rig: ResMut<Rig>| rig.offset = Vec2::ZERO);
}

fn spawn_title(mut commands: Commands, ui: Widgets, suspended: Option<Res<SavedRun>>) {
    let theme = ui.theme();
    let texts = ui.texts();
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
        children![ui.icon(theme.logo, 520.0), motto],
    ));
    title.with_children(|menu| {
        if let Some(SavedRun { summary, .. }) = suspended.as_deref() {
            let hero = ui.content.rules.heroes.current_name(&summary.hero);
            let words = texts.with(
                "menu-continue",
                [
                    ("hero", texts.name::<HeroKind>(hero).into()),
                    ("time", clock_face(summary.ticks).into()),
                ],
            );
            menu.spawn(ui.button_saying(words, 268.0, go_on));
        }
        for (id, page) in [
            ("menu-play", Page::NewRun),
            ("menu-records", Page::Records),
            ("menu-options", Page::Options),
            ("menu-mods", Page::Mods),
            ("menu-codex", Page::Codex),
        ] {
            menu.spawn(ui.button(id, open(page)));
        }
        menu.spawn(ui.button("menu-quit", quit));
    });
}

fn go_on(world: &mut World) {
    if let Some(saved) = world.get_resource::<SavedRun>().cloned() {
        scenes::load(world, NextRun::Suspended(saved));
    }
}

pub(super) fn quit(world: &mut World) {
    world.send_event(AppExit::Success);
}
