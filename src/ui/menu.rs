//! Buttons, and one focus among them that the mouse, the keyboard and the gamepad all move.

use std::{fmt::Debug, sync::Arc};

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{
    stage::{Change, Menu, MenuSet, Stage},
    widgets::{Kit, Size, column, row, text},
};
use crate::{
    audio::Chime,
    controls::Actions,
    scenes::{self, Page},
    settings::Action,
};

/// A menu that opens in a fight ignores presses for this long, so that a held button picks nothing.
const DEAF_SECONDS: f32 = 0.4;
/// How quickly a button swells and shrinks, each second.
const EASING: f32 = 18.0;
/// The pixels by which the focused button grows.
const SWELL: f32 = 13.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .init_resource::<Leaf>()
        .add_systems(OnEnter(Page::Closed), |mut leaf: ResMut<Leaf>| leaf.0 = 0)
        .add_systems(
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
pub(super) struct OnPress(Arc<dyn Fn(&mut World, Turn) + Send + Sync>);

impl OnPress {
    pub(super) fn new(on_press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |world, _| on_press(world)))
    }
}

/// How a [`Kit::dial`] is worked. On its arrows, it is the way that each turns it.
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

/// Which leaf of a long list is shown.
#[derive(Resource, Default)]
pub(super) struct Leaf(usize);

/// Left and right turn it, instead of moving the focus.
#[derive(Component)]
struct Dial;

/// The choice that has the focus when its menu opens.
#[derive(Component)]
pub(super) struct First;

/// On a [`First`] choice: its menu can open in the middle of a fight.
#[derive(Component)]
pub(super) struct Sudden;

/// The choice that [`Action::Back`] presses.
#[derive(Component)]
pub(super) struct WayBack;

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

    fn on(&self) -> Option<Entity> {
        self.choices.get(self.index).copied()
    }

    /// This frame's presses were meant for something else.
    pub(super) fn ignore_frame(&mut self) {
        self.deaf_for = self.deaf_for.max(f32::EPSILON);
    }

    fn move_to(&mut self, choice: Entity) -> bool {
        let index = self.choices.iter().position(|&other| other == choice).unwrap_or(self.index);
        std::mem::replace(&mut self.index, index) != index
    }
}

impl Kit<'_> {
    /// With the message of this id on it.
    pub(super) fn button<F: Fn(&mut World) + Send + Sync + 'static>(
        &self,
        id: &str,
        on_press: F,
    ) -> impl Bundle + use<F> {
        self.button_saying(self.texts().get(id), 268.0, on_press)
    }

    pub(super) fn button_saying<F: Fn(&mut World) + Send + Sync + 'static>(
        &self,
        words: String,
        least_width: f32,
        on_press: F,
    ) -> impl Bundle + use<F> {
        let layout = Node {
            min_width: Val::Px(least_width),
            justify_content: JustifyContent::Center,
            ..default()
        };
        (
            self.panel(layout, 8.0),
            OnPress::new(on_press),
            children![text(words, Size::Body, self.theme().text)],
        )
    }

    pub(super) fn back_to(&self, page: Page) -> impl Bundle + use<> {
        (self.button("menu-back", open(page)), WayBack)
    }

    /// A row of buttons that set the resource `T`. Each has the message `PREFIX-name` on it.
    pub(super) fn tabs<T: Resource + Copy + PartialEq + Debug, const N: usize>(
        &self,
        prefix: &str,
        tabs: [T; N],
        open: T,
    ) -> impl Bundle + use<T, N> {
        let tabs = tabs.map(|tab| {
            let words = self.texts().get(&format!("{prefix}-{tab:?}").to_lowercase());
            let line =
                BackgroundColor(if tab == open { self.theme().accent.into() } else { Color::NONE });
            let underline = (
                Node { width: Val::Percent(80.0), height: Val::Px(4.0), ..default() },
                line,
                BorderRadius::MAX,
            );
            (
                column(5.0),
                children![
                    self.button_saying(words, 170.0, move |world| world.insert_resource(tab)),
                    underline
                ],
            )
        });
        (row(10.0), Children::spawn(SpawnIter(tabs.into_iter())))
    }

    /// The part of a list that is shown, and a dial that leafs through it if there is more.
    pub(super) fn leaf<'a, T>(
        &self,
        list: &'a [T],
        per_leaf: usize,
        leaf: &Leaf,
    ) -> (&'a [T], Option<impl Bundle + use<T>>) {
        let count = list.len().div_ceil(per_leaf).max(1);
        let shown = leaf.0.min(count - 1);
        let words = (self.texts().get("menu-page"), format!("{} / {count}", shown + 1));
        let dial = self.dial(words, 420.0, move |world, turn| {
            world.insert_resource(Leaf(turn.among(0..count, shown)))
        });
        (list.chunks(per_leaf).nth(shown).unwrap_or_default(), (count > 1).then_some(dial))
    }

    /// A label, and a value between two arrows.
    pub(super) fn dial<F: Fn(&mut World, Turn) + Send + Sync + 'static>(
        &self,
        (label, value): (String, String),
        width: f32,
        on_turn: F,
    ) -> impl Bundle + use<F> {
        let theme = self.theme();
        let centred = |width| Node {
            width: Val::Px(width),
            justify_content: JustifyContent::Center,
            flex_shrink: 0.0,
            ..row(0.0)
        };
        let arrow = |turn: Turn, sign: &str| {
            (
                turn,
                Button,
                Node { height: Val::Px(25.0), ..centred(34.0) },
                children![text(sign.into(), Size::Large, theme.accent)],
            )
        };
        let parts = children![
            (text(label, Size::Body, theme.text), Node { flex_grow: 1.0, ..default() }),
            arrow(Turn::Back, "‹"),
            (centred(190.0), children![text(value, Size::Body, theme.accent)]),
            arrow(Turn::On, "›"),
        ];
        (
            self.panel(Node { width: Val::Px(width), ..row(0.0) }, 5.0),
            OnPress(Arc::new(on_turn)),
            Dial,
            parts,
        )
    }
}

pub(super) fn open(page: Page) -> impl Fn(&mut World) {
    move |world| scenes::go_to(world, page)
}

fn list_choices(
    mut focus: ResMut<Focus>,
    menus: Query<Entity, With<Menu>>,
    tree: Query<&Children>,
    choices: Query<(Has<First>, Has<Sudden>), With<OnPress>>,
    (stage, time): (Res<Stage>, Res<Time<Real>>),
) {
    focus.deaf_for -= time.delta_secs().max(f32::EPSILON);
    if stage.change == Change::None {
        return;
    }
    let all = menus.iter().flat_map(|menu| tree.iter_descendants_depth_first(menu));
    focus.choices = all.filter(|&entity| choices.contains(entity)).collect();
    focus.index = focus.index.min(focus.choices.len().saturating_sub(1));
    if stage.change == Change::Renew {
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
    mut chimes: EventWriter<Chime>,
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
        chimes.write(Chime(|audio| audio.menu_move));
    }
}

/// Up and down go to the next row, whatever its layout, so that every choice can be reached. Left and
/// right stay in the row. With nothing ahead, it wraps round to the farthest behind.
fn next_along(way: Vec2, offsets: impl Iterator<Item = (Entity, Vec2)>) -> Option<Entity> {
    const SAME_LINE: f32 = 6.0;
    let ranked = offsets.filter_map(|(other, offset)| {
        let (ahead, aside) = (offset.dot(way), offset.perp_dot(way).abs());
        let is_open = ahead.abs() > SAME_LINE && (way.x == 0.0 || aside <= SAME_LINE);
        is_open.then_some(((ahead < 0.0, (ahead * 100.0 + aside) as i32), other))
    });
    ranked.min().map(|(_, other)| other)
}

fn press(
    mut commands: Commands,
    mut focus: ResMut<Focus>,
    choices: Query<(Entity, &OnPress, Has<Dial>, Has<WayBack>)>,
    pointed_at: Query<(Entity, &Interaction, Option<(&Turn, &ChildOf)>), Changed<Interaction>>,
    actions: Res<Actions>,
    mut chimes: EventWriter<Chime>,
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
    // Not by a run condition: a click that went unseen would still be news when the menu woke.
    let Some((entity, turn)) = clicked.or(keyed).filter(|_| focus.is_listening()) else { return };
    let Ok((_, OnPress(on_press), _, is_way_back)) = choices.get(entity) else { return };
    focus.move_to(entity);
    chimes.write(if is_way_back {
        Chime(|audio| audio.menu_back)
    } else {
        Chime(|audio| audio.menu_press)
    });
    let on_press = on_press.clone();
    commands.queue(move |world: &mut World| {
        on_press(world, turn);
        // Whatever it changed may be shown.
        world.resource_mut::<Stage>().ask(Change::Redraw);
    });
}

fn show_focus(
    mut choices: Query<
        (Entity, &ComputedNode, &mut BackgroundColor, &mut BorderColor, &mut Transform),
        With<OnPress>,
    >,
    (focus, time): (Res<Focus>, Res<Time<Real>>),
    kit: Kit,
) {
    let theme = kit.theme();
    for (choice, node, mut fill, mut edge, mut transform) in &mut choices {
        let width = node.size().x * node.inverse_scale_factor();
        let swollen = if width > 0.0 { 1.0 + SWELL / width.max(200.0) } else { 1.0 };
        let (wanted_fill, wanted_edge, scale) = if focus.on() == Some(choice) {
            (theme.focus, theme.accent, swollen)
        } else {
            (theme.button, theme.edge, 1.0)
        };
        (fill.0, edge.0) = (wanted_fill.into(), wanted_edge.into());
        transform.scale.smooth_nudge(&Vec3::splat(scale), EASING, time.delta_secs());
    }
}
