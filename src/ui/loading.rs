//! The loading screen.

use bevy::prelude::*;

use super::widgets::{Kit, Size};
use crate::scenes::Scene;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Loading), spawn_loading);
}

fn spawn_loading(mut commands: Commands, kit: Kit) {
    commands.spawn((
        StateScoped(Scene::Loading),
        kit.screen(1.0),
        children![kit.icon(kit.theme().flame, 64.0), kit.say("loading", Size::Body)],
    ));
}
