//! The title screen, over an island that a bot is playing.

use bevy::prelude::*;

use super::{
    menu::First,
    widgets::{Kit, Size, column, text},
};
use crate::{
    scenes::{self, Scene, StartFailure},
    sim::Setup,
    view::camera::Rig,
};

/// The bot plays to the right of the menu.
const HERO_OFFSET: Vec2 = Vec2::new(0.42, -0.1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Scene::Title),
        (spawn_title, |mut rig: ResMut<Rig>| rig.offset = HERO_OFFSET),
    )
    .add_systems(OnExit(Scene::Title), |mut rig: ResMut<Rig>| rig.offset = Vec2::ZERO);
}

fn spawn_title(mut commands: Commands, kit: Kit, failure: Option<Res<StartFailure>>) {
    let side = Node {
        width: Val::Px(620.0),
        height: Val::Percent(100.0),
        justify_content: JustifyContent::Center,
        ..column(12.0)
    };
    let mut title = commands.spawn((
        StateScoped(Scene::Title),
        side,
        children![
            kit.icon(kit.theme().logo, 560.0),
            (
                kit.say("title-motto", Size::Body),
                Node { margin: UiRect::bottom(Val::Px(26.0)), ..default() }
            ),
            (
                kit.button("menu-play", |world| scenes::play(
                    world,
                    Setup::new(&scenes::random_seed())
                )),
                First
            ),
            kit.button("menu-quit", quit),
        ],
    ));
    if let Some(failure) = failure {
        let layout = Node { max_width: Val::Px(540.0), ..default() };
        title.with_child((
            kit.panel(layout, 10.0),
            children![text(failure.0.clone(), Size::Small, kit.theme().accent)],
        ));
    }
}

pub(super) fn quit(world: &mut World) {
    world.send_event(AppExit::Success);
}
