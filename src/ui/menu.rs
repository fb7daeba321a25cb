//! One focus among a menu's choices, which the mouse, the keyboard and the gamepad all move and press.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    menu_state::{Change, Menu, MenuSet, MenuState},
    widgets::Widgets,
};
use crate::{audio::UiSound, controls::Actions, settings::Action};

/// A menu that opens in a fight ignores presses for this long, so that a held button picks nothing.
const DEAF_SECONDS: f32 = 0.4;
/// How quickly a button swells and shrinks, each second.
const EASING: f32 = 18.0;
/// The pixels by which the focused button grows.
const SWELL: f32 = 13.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(
        Update,
        (
            (move_focus.run_if(|focus: Res<Focus>| focus.is_listening()), press)
                .chain()
                .in_set(MenuSet::Listen),
            (list_choices, show_focus).chain().in_set(MenuSet::Show),
        ),
    );
}

/// Something that can be focused and pressed.
#[derive(Component, Clone)]
#[require(Button)]
pub(super) struct OnPress(pub(super) Arc<dyn Fn(&mut World, Turn) + Send + Sync>);

impl OnPress {
    pub(super) fn new(on_press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |world, _| on_press(world)))
    }
}

/// How a [`Widgets::dial`] is worked. On its arrows, it is the way that each turns it.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Turn {
    Back,
    On,
    /// On, and from the last value to the first.
    Round,
}

impl Turn {
    /// The value next to `current`, or the first if `current` is not among them.
    pub(super) fn among<T: PartialEq + Clone>(
        self,
        values: impl IntoIterator<Item = T>,
        current: T,
    ) -> T {
        let values = Vec::from_iter(values);
        let next =
            values.iter().position(|value| *value == current).map_or(0, |index| match self {
                Self::Back => index.saturating_sub(1),
                Self::On => index + 1,
                Self::Round => (index + 1) % values.len(),
            });
        values.get(next).cloned().unwrap_or(current)
    }
}

/// Left and right turn it, instead of moving the focus.
#[derive(Component)]
pub(super) struct Dial;

/// The choice that has the focus when its menu opens.
#[derive(Component)]
pub(super) struct DefaultFocus;

/// The choice that has the focus once its menu has been spawned again, wherever it now lies.
#[derive(Component)]
pub(super) struct TakesFocus;

/// On a [`DefaultFocus`] choice: its menu can open in the middle of a fight.
#[derive(Component)]
pub(super) struct IgnoresEarlyPress;

/// A choice with small text on it, which needs a dark ground even when it has the focus.
#[derive(Component)]
pub(super) struct KeepsDarkBackground;

/// This action presses the choice, wherever the focus is.
#[derive(Component)]
pub(super) struct Shortcut(pub(super) Action);

/// The choice that [`Action::Back`] presses.
#[derive(Component)]
pub(super) struct BackButton;

#[derive(Resource, Default)]
pub(super) struct Focus {
    /// In the order of the menu's tree, which a redraw keeps.
    choices: Vec<Entity>,
    index: usize,
    deaf_for: f32,
}

impl Focus {
    fn is_listening(&self) -> bool {
        self.deaf_for <= 0.0
    }

    pub(super) fn on(&self) -> Option<Entity> {
        self.choices.get(self.index).copied()
    }

    /// This frame's presses were meant for something else.
    pub(super) fn ignore_frame(&mut self) {
        self.deaf_for = self.deaf_for.max(f32::EPSILON);
    }

    /// Choices have come or gone at the menu's head. The focus stays with its own, or else on the first.
    pub(super) fn shift(&mut self, added: isize) {
        if self.index > 0 {
            self.index = self.index.saturating_add_signed(added);
        }
    }

    fn move_to(&mut self, choice: Entity) -> bool {
        let index = self.choices.iter().position(|&other| other == choice).unwrap_or(self.index);
        std::mem::replace(&mut self.index, index) != index
    }
}

fn list_choices(
    mut focus: ResMut<Focus>,
    menus: Query<Entity, With<Menu>>,
    tree: Query<&Children>,
    choices: Query<(Has<DefaultFocus>, Has<IgnoresEarlyPress>), With<OnPress>>,
    takers: Query<Entity, With<TakesFocus>>,
    menu_state: Res<MenuState>,
    time: Res<Time<Real>>,
) {
    focus.deaf_for -= time.delta_secs().max(f32::EPSILON);
    if menu_state.change == Change::None {
        return;
    }
    let all = menus.iter().flat_map(|menu| tree.iter_descendants_depth_first(menu));
    focus.choices = all.filter(|&entity| choices.contains(entity)).collect();
    focus.index = focus.index.min(focus.choices.len().saturating_sub(1));
    takers.iter().for_each(|taker| _ = focus.move_to(taker));
    if menu_state.change == Change::Renew {
        let first =
            choices.iter_many(&focus.choices).enumerate().find(|(_, (is_first, _))| *is_first);
        (focus.index, focus.deaf_for) = first.map_or((0, 0.0), |(index, (_, is_sudden))| {
            (index, DEAF_SECONDS * f32::from(is_sudden))
        });
    }
}

fn move_focus(
    mut focus: ResMut<Focus>,
    choices: Query<(Entity, &GlobalTransform, &Interaction, Has<Dial>), With<OnPress>>,
    actions: Res<Actions>,
    mut cursor_moves: EventReader<CursorMoved>,
    mut ui_sounds: EventWriter<UiSound>,
) {
    // A cursor that merely lies where a menu opens does not take the focus.
    let has_cursor_moved = cursor_moves.read().count() > 0;
    let hovered = choices
        .iter()
        .find(|choice| has_cursor_moved && *choice.2 != Interaction::None)
        .map(|choice| choice.0);
    let ways = [
        (Action::MenuUp, Vec2::NEG_Y),
        (Action::MenuDown, Vec2::Y),
        (Action::MenuLeft, Vec2::NEG_X),
        (Action::MenuRight, Vec2::X),
    ];
    let stepped =
        ways.into_iter().find(|(action, _)| actions.just_pressed(action)).and_then(|(_, way)| {
            let (_, from, ..) =
                choices.get(focus.on()?).ok().filter(|&(.., is_dial)| !is_dial || way.x == 0.0)?;
            let places = choices.iter().map(|(other, place, ..)| {
                (other, (place.translation() - from.translation()).truncate())
            });
            next_along(way, places)
        });
    if stepped.or(hovered).is_some_and(|choice| focus.move_to(choice)) {
        ui_sounds.write(UiSound(|audio| audio.menu_move));
    }
}

/// Up and down go to the next row, whatever its layout, so that every choice can be reached. Left and
/// right stay in the row. With nothing ahead, it wraps round to the farthest behind.
fn next_along(way: Vec2, offsets: impl Iterator<Item = (Entity, Vec2)>) -> Option<Entity> {
    const SAME_LINE: f32 = 6.0;
    let ranked = offsets.filter_map(|(other, offset)| {
        let ahead = offset.dot(way);
        let aside = offset.perp_dot(way).abs();
        let is_open = ahead.abs() > SAME_LINE && (way.x == 0.0 || aside <= SAME_LINE);
        is_open.then_some(((ahead < 0.0, (ahead * 100.0 + aside) as i32), other))
    });
    ranked.min().map(|(_, other)| other)
}

fn press(
    mut commands: Commands,
    mut focus: ResMut<Focus>,
    choices: Query<(Entity, &OnPress, Has<Dial>, Has<BackButton>)>,
    shortcuts: Query<(Entity, &Shortcut)>,
    pointed_at: Query<(Entity, &Interaction, Option<(&Turn, &ChildOf)>), Changed<Interaction>>,
    actions: Res<Actions>,
    mut ui_sounds: EventWriter<UiSound>,
) {
    let clicked = pointed_at.iter().find(|(_, pointer, _)| **pointer == Interaction::Pressed).map(
        |(entity, _, arrow)| {
            arrow.map_or((entity, Turn::Round), |(&turn, dial)| (dial.parent(), turn))
        },
    );
    let keyed = choices.iter().find_map(|(entity, _, is_dial, is_way_back)| {
        let has_focus = focus.on() == Some(entity);
        let presses = [
            (has_focus, Action::Confirm, Turn::Round),
            (is_way_back, Action::Back, Turn::Round),
            (has_focus && is_dial, Action::MenuLeft, Turn::Back),
            (has_focus && is_dial, Action::MenuRight, Turn::On),
        ];
        presses
            .into_iter()
            .find(|(is_heard, action, _)| *is_heard && actions.just_pressed(action))
            .map(|(.., turn)| (entity, turn))
    });
    let keyed = keyed.or_else(|| {
        let pressed = shortcuts.iter().find(|(_, Shortcut(action))| actions.just_pressed(action));
        pressed.map(|(entity, _)| (entity, Turn::Round))
    });
    // Not by a run condition: a click that went unseen would still be news when the menu woke.
    let Some((entity, turn)) = clicked.or(keyed).filter(|_| focus.is_listening()) else { return };
    let Ok((_, OnPress(on_press), _, is_way_back)) = choices.get(entity) else { return };
    focus.move_to(entity);
    ui_sounds.write(if is_way_back {
        UiSound(|audio| audio.menu_back)
    } else {
        UiSound(|audio| audio.menu_press)
    });
    let on_press = on_press.clone();
    commands.queue(move |world: &mut World| {
        on_press(world, turn);
        // Whatever it changed may be shown.
        world.resource_mut::<MenuState>().ask(Change::Redraw);
    });
}

fn show_focus(
    mut choices: Query<
        (
            Entity,
            Has<KeepsDarkBackground>,
            &ComputedNode,
            &mut BackgroundColor,
            &mut BorderColor,
            &mut Transform,
        ),
        With<OnPress>,
    >,
    focus: Res<Focus>,
    time: Res<Time<Real>>,
    ui: Widgets,
) {
    let theme = ui.theme();
    for (choice, is_wordy, node, mut fill, mut edge, mut transform) in &mut choices {
        let width = node.size().x * node.inverse_scale_factor();
        let swollen = if width > 0.0 { 1.0 + SWELL / width.max(200.0) } else { 1.0 };
        let (wanted_fill, wanted_edge, scale) = if focus.on() == Some(choice) {
            (theme.focus.mix(theme.button, if is_wordy { 0.6 } else { 0.0 }), theme.accent, swollen)
        } else {
            (theme.button, theme.edge, 1.0)
        };
        fill.0 = wanted_fill.into();
        edge.0 = wanted_edge.into();
        transform.scale.smooth_nudge(&Vec3::splat(scale), EASING, time.delta_secs());
    }
}
