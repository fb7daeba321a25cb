//! Buttons, and one focus among them that the mouse, the keyboard and the gamepad all move.

use std::sync::Arc;

use bevy::prelude::*;

use super::widgets::{Kit, Size, text};
use crate::{controls::Actions, settings::Action};

/// A new menu ignores presses for this long, so that a button held in the fight picks nothing.
const DEAF_SECONDS: f32 = 0.4;

/// How quickly a button swells and shrinks, each second.
const EASING: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .add_systems(Update, (focus_new_menu, move_focus, press, show_focus).chain());
}

/// Something that can be focused and pressed.
#[derive(Component, Clone)]
#[require(Button)]
pub(super) struct OnPress(Arc<dyn Fn(&mut World) + Send + Sync>);

impl OnPress {
    pub(super) fn new(on_press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(on_press))
    }
}

/// The choice that has the focus when its menu opens.
#[derive(Component)]
pub(super) struct First;

/// On a [`First`] choice: its menu can open in the middle of a fight.
#[derive(Component)]
pub(super) struct Sudden;

#[derive(Resource, Default)]
pub(super) struct Focus {
    on: Option<Entity>,
    deaf_for: f32,
}

impl Focus {
    pub(super) fn is_listening(&self) -> bool {
        self.deaf_for <= 0.0
    }
}

impl Kit<'_> {
    /// With the message of this id on it.
    pub(super) fn button<F: Fn(&mut World) + Send + Sync + 'static>(
        &self,
        id: &str,
        on_press: F,
    ) -> impl Bundle + use<F> {
        self.button_saying(self.texts().get(id), on_press)
    }

    pub(super) fn button_saying<F: Fn(&mut World) + Send + Sync + 'static>(
        &self,
        words: String,
        on_press: F,
    ) -> impl Bundle + use<F> {
        let layout = Node {
            min_width: Val::Px(268.0),
            justify_content: JustifyContent::Center,
            ..default()
        };
        (
            self.panel(layout, 8.0),
            OnPress::new(on_press),
            children![text(words, Size::Body, self.theme().text)],
        )
    }
}

pub(super) fn focus_new_menu(
    mut focus: ResMut<Focus>,
    first: Query<(Entity, Has<Sudden>), Added<First>>,
    time: Res<Time<Real>>,
) {
    focus.deaf_for -= time.delta_secs();
    for (choice, is_sudden) in &first {
        *focus = Focus {
            on: Some(choice),
            deaf_for: if is_sudden { DEAF_SECONDS } else { f32::EPSILON },
        };
    }
}

fn move_focus(
    mut focus: ResMut<Focus>,
    choices: Query<(Entity, &GlobalTransform, &Interaction), With<OnPress>>,
    actions: Res<Actions>,
    mut cursor_moves: EventReader<CursorMoved>,
) {
    // A cursor that merely lies where a menu opens does not take the focus.
    if cursor_moves.read().count() > 0
        && let Some((hovered, ..)) = choices.iter().find(|choice| *choice.2 != Interaction::None)
    {
        focus.on = Some(hovered);
    }

    let ways = [
        (Action::MenuUp, Vec2::NEG_Y),
        (Action::MenuDown, Vec2::Y),
        (Action::MenuLeft, Vec2::NEG_X),
        (Action::MenuRight, Vec2::X),
    ];
    let Some((_, way)) =
        ways.into_iter().find(|(action, _)| focus.is_listening() && actions.just_pressed(action))
    else {
        return;
    };
    let Some((_, from, _)) = focus.on.and_then(|on| choices.get(on).ok()) else { return };
    let others = choices.iter().filter_map(|(other, place, _)| {
        let offset = (place.translation() - from.translation()).truncate();
        let (ahead, aside) = (offset.dot(way), offset.perp_dot(way).abs());
        // With nothing ahead, it wraps round to the farthest behind.
        (ahead.abs() > 8.0).then_some(((ahead < 0.0, (ahead + 2.0 * aside) as i32), other))
    });
    focus.on = others.min().map(|(_, other)| other).or(focus.on);
}

fn press(
    mut commands: Commands,
    focus: Res<Focus>,
    choices: Query<(Entity, &OnPress, Ref<Interaction>)>,
    actions: Res<Actions>,
) {
    let is_pressed = |(entity, _, pointer): &(Entity, &OnPress, Ref<Interaction>)| {
        (pointer.is_changed() && **pointer == Interaction::Pressed)
            || (focus.on == Some(*entity) && actions.just_pressed(&Action::Confirm))
    };
    if let Some((_, OnPress(on_press), _)) =
        choices.iter().find(is_pressed).filter(|_| focus.is_listening())
    {
        let on_press = on_press.clone();
        commands.queue(move |world: &mut World| on_press(world));
    }
}

fn show_focus(
    mut choices: Query<
        (Entity, &mut BackgroundColor, &mut BorderColor, &mut Transform),
        With<OnPress>,
    >,
    (focus, time): (Res<Focus>, Res<Time<Real>>),
    kit: Kit,
) {
    let theme = kit.theme();
    for (choice, mut fill, mut edge, mut transform) in &mut choices {
        let (wanted_fill, wanted_edge, scale) = if focus.on == Some(choice) {
            (theme.focus, theme.accent, 1.05)
        } else {
            (theme.button, theme.edge, 1.0)
        };
        (fill.0, edge.0) = (wanted_fill.into(), wanted_edge.into());
        transform.scale.smooth_nudge(&Vec3::splat(scale), EASING, time.delta_secs());
    }
}
