//! Shows the stick and the buttons of a touch screen.

use bevy::prelude::*;

use super::{MARGIN, show};
use crate::{
    controls::{STICK_REACH, Thumbs, TouchButton},
    scenes::{AppState, Play, Player},
    settings::Action,
    ui::{
        fingers::ForFingers,
        widgets::{Widgets, row, square, whole},
    },
};

/// Where the stick is shown while no thumb is on it, from the lower left corner, in logical pixels.
const AT_REST: Vec2 = Vec2::new(100.0, 90.0);
const KNOB: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_controls, move_stick, dim_dash).run_if(in_state(AppState::Playing)),
    );
}

#[derive(Component)]
struct TouchControls;

#[derive(Component, Clone, Copy, PartialEq)]
enum StickPart {
    Ring,
    Knob,
}

#[derive(Component)]
struct DashIcon;

pub(super) fn controls(ui: &Widgets) -> impl Bundle + use<> {
    let theme = ui.theme();
    let disc = |layout: Node, fill: Color| {
        let layout = Node {
            position_type: PositionType::Absolute,
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            border: UiRect::all(Val::Px(3.0)),
            ..layout
        };
        (
            layout,
            BackgroundColor(fill),
            BorderColor(Color::from(theme.text).with_alpha(0.6)),
            BorderRadius::MAX,
        )
    };
    let dark = |alpha| Color::from(theme.panel).with_alpha(alpha);
    let bar = || {
        (
            Node { width: Val::Px(8.0), height: Val::Px(28.0), ..default() },
            BackgroundColor(theme.text.into()),
        )
    };
    (
        TouchControls,
        whole(default()),
        Visibility::Hidden,
        children![
            (StickPart::Ring, disc(default(), dark(0.25))),
            (StickPart::Knob, disc(default(), Color::from(theme.text).with_alpha(0.45))),
            (
                TouchButton(Action::Dash),
                disc(
                    Node { right: Val::Px(56.0), bottom: Val::Px(56.0), ..square(130.0) },
                    dark(0.55)
                ),
                children![(DashIcon, ui.icon(theme.dash, 76.0))]
            ),
            (
                TouchButton(Action::Pause),
                disc(Node { right: Val::Px(222.0), top: MARGIN, ..square(66.0) }, dark(0.7)),
                children![(row(7.0), children![bar(), bar()])]
            ),
        ],
    )
}

fn show_controls(
    mut controls: Single<&mut Visibility, With<TouchControls>>,
    layout: Res<ForFingers>,
    play: Res<State<Play>>,
) {
    show(&mut controls, layout.0 && *play == Play::Running);
}

fn move_stick(
    mut parts: Query<(&StickPart, &mut Node)>,
    thumbs: Res<Thumbs>,
    window: Single<&Window>,
    scale: Res<UiScale>,
) {
    let at_rest = Vec2::new(AT_REST.x, window.height() - AT_REST.y);
    for (&part, mut node) in &mut parts {
        let (middle, radius) = match part {
            StickPart::Ring => (thumbs.stick.map(|it| it.centre), STICK_REACH + KNOB / 2.0),
            StickPart::Knob => (thumbs.stick.map(|it| it.knob), KNOB),
        };
        let corner = (middle.unwrap_or(at_rest) - radius) / scale.0;
        let side = Val::Px(2.0 * radius / scale.0);
        let moved = Node {
            left: Val::Px(corner.x),
            top: Val::Px(corner.y),
            width: side,
            height: side,
            ..node.clone()
        };
        node.set_if_neq(moved);
    }
}

fn dim_dash(mut icon: Single<&mut ImageNode, With<DashIcon>>, player: Player) {
    let is_ready = player.get().is_some_and(|own| !own.hero.dash_ready_in.is_running());
    let alpha = if is_ready { 1.0 } else { 0.3 };
    if icon.color.alpha() != alpha {
        icon.color.set_alpha(alpha);
    }
}
