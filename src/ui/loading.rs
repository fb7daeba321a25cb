//! The loading screen.

use bevy::prelude::*;

use super::{
    stage::{AddScreen, Screen},
    widgets::{Kit, Size},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Loading, spawn_loading);
}

fn spawn_loading(mut commands: Commands, kit: Kit) {
    commands.spawn((
        kit.screen(1.0),
        children![kit.icon(kit.theme().flame, 64.0), kit.say("loading", Size::Body)],
    ));
}
