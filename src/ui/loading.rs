//! The loading screen.

use bevy::prelude::*;

use super::{
    menu_state::{AddScreen, Screen},
    widgets::{Size, Widgets},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Loading, spawn_loading);
}

fn spawn_loading(mut commands: Commands, ui: Widgets) {
    commands.spawn((
        ui.screen(1.0),
        children![ui.icon(ui.theme().flame, 64.0), ui.say("loading", Size::Body)],
    ));
}
