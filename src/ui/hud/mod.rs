//! What is on screen during a run.

mod fight;
pub(super) mod map;
mod vitals;
mod weather;

use bevy::{prelude::*, window::SystemCursorIcon, winit::cursor::CursorIcon};

use super::widgets::{Kit, Size, column, whole};
use crate::{
    content::rules::Aim,
    scenes::{Play, Scene},
    sim::{Run, growth::Build},
    units::Ticks,
    view::minimap::Minimap,
};

/// From the edges of the screen.
const MARGIN: Val = Val::Px(14.0);

/// How long the controls are spelled out at the start of a run.
const HINT_LASTS: Ticks = Ticks(10 * crate::units::TICKS_PER_SECOND);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fight::plugin, map::plugin, vitals::plugin, weather::plugin))
        .add_systems(OnEnter(Scene::Playing), spawn_hud)
        .add_systems(OnEnter(Play::Running), set_cursor(SystemCursorIcon::Crosshair))
        .add_systems(OnExit(Play::Running), set_cursor(SystemCursorIcon::Default))
        .add_systems(Update, retire_hint.run_if(in_state(Scene::Playing)));
}

#[derive(Component)]
struct Hint;

fn spawn_hud(mut commands: Commands, kit: Kit, minimap: Res<Minimap>, build: Single<&Build>) {
    let aims =
        build.spells.iter().any(|known| kit.content.rules.spells[known.spell].aim == Aim::Hand);
    let hint = if aims { "hint-controls" } else { "hint-controls-no-aim" };
    let pinned = |layout| Node { position_type: PositionType::Absolute, ..layout };
    let across = |layout| pinned(Node { width: Val::Percent(100.0), ..layout });
    commands.spawn((
        StateScoped(Scene::Playing),
        whole(default()),
        children![
            (
                pinned(Node { left: MARGIN, top: MARGIN, ..default() }),
                children![vitals::vitals(&kit)]
            ),
            (
                across(Node { top: MARGIN, ..column(8.0) }),
                children![weather::clock(&kit), weather::tide_banner(&kit)]
            ),
            (
                pinned(Node {
                    right: MARGIN,
                    top: MARGIN,
                    align_items: AlignItems::End,
                    ..column(6.0)
                }),
                children![map::corner_map(&kit, &minimap), weather::vane(&kit)],
            ),
            (
                across(Node { bottom: MARGIN, ..column(10.0) }),
                children![
                    fight::boss_bar(&kit),
                    (Hint, kit.panel(default(), 7.0), children![kit.say(hint, Size::Small)]),
                    fight::BuildStrip::default()
                ],
            ),
            (
                across(Node { top: Val::Percent(58.0), ..column(0.0) }),
                children![vitals::breath(&kit)]
            ),
            map::large_map(&kit, &minimap),
        ],
    ));
}

fn retire_hint(mut commands: Commands, hint: Single<Entity, With<Hint>>, run: Res<Run>) {
    if run.now > HINT_LASTS {
        commands.entity(*hint).despawn();
    }
}

fn set_cursor(icon: SystemCursorIcon) -> impl Fn(Commands, Query<Entity, With<Window>>) {
    move |mut commands, windows| {
        for window in &windows {
            commands.entity(window).insert(CursorIcon::System(icon));
        }
    }
}

/// Hidden things keep their place in the layout.
fn show(visibility: &mut Mut<Visibility>, is_shown: bool) {
    visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
}
