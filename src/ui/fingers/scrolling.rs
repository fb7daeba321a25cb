//! A menu that is too high for a phone is dragged up and down.

use bevy::prelude::*;

use crate::ui::{
    menu_state::{Change, Menu, MenuSet, MenuState},
    widgets::{Widgets, column},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (drag, place_bar).chain().in_set(MenuSet::Show).after(make_scrollable));
}

/// A child of a [`Menu`] that stays in view below the rest.
#[derive(Component)]
pub(in crate::ui) struct Footer;

#[derive(Component)]
struct Sheet;

/// Shows that there is more, and where.
#[derive(Component)]
struct ScrollBar;

pub(super) fn make_scrollable(
    mut commands: Commands,
    menu: Single<(Entity, &Children, &mut Node), Added<Menu>>,
    mut parts: Query<&mut Node, (Without<Footer>, Without<Menu>)>,
    ui: Widgets,
) {
    let (menu, children, mut layout) = menu.into_inner();
    let scrolled = Vec::from_iter(
        children
            .iter()
            .filter(|&part| parts.get_mut(part).map(|mut it| it.flex_shrink = 0.0).is_ok()),
    );
    (layout.row_gap, layout.padding) = (Val::Px(8.0), UiRect::vertical(Val::Px(6.0)));
    let sheet = Node {
        width: Val::Percent(100.0),
        min_height: Val::ZERO,
        padding: UiRect::vertical(Val::Px(4.0)),
        overflow: Overflow::scroll_y(),
        ..column(10.0)
    };
    let sheet = commands.spawn((Sheet, sheet)).add_children(&scrolled).id();
    let bar = Node {
        position_type: PositionType::Absolute,
        right: Val::Px(3.0),
        width: Val::Px(8.0),
        ..default()
    };
    commands.entity(menu).insert_children(0, &[sheet]).with_child((
        ScrollBar,
        bar,
        BackgroundColor(ui.theme().accent.into()),
        BorderRadius::MAX,
    ));
}

/// A menu that is only drawn again stays where it was.
fn drag(
    sheet: Single<(&mut ScrollPosition, Ref<Sheet>)>,
    mut offset: Local<f32>,
    mut last: Local<Option<(u64, f32)>>,
    touches: Res<Touches>,
    menu_state: Res<MenuState>,
    scale: Res<UiScale>,
) {
    let (mut position, sheet) = sheet.into_inner();
    if menu_state.change == Change::Renew {
        (*offset, *last) = (0.0, None);
    } else if !sheet.is_added() {
        // The layout keeps it within the menu.
        *offset = position.offset_y;
    }
    // A thumb that was on the stick when the menu opened drags nothing.
    let landed = touches.iter_just_pressed().next().map(|it| (it.id(), it.start_position().y));
    *last = landed.or(*last).and_then(|(finger, before)| {
        let touch = touches.get_pressed(finger).or(touches.get_released(finger))?;
        *offset += (before - touch.position().y) / scale.0;
        Some((finger, touch.position().y))
    });
    position.offset_y = *offset;
}

fn place_bar(
    bar: Single<&mut Node, With<ScrollBar>>,
    sheet: Single<(&ComputedNode, &ScrollPosition), With<Sheet>>,
) {
    let (node, position) = *sheet;
    let [shown, whole] =
        [node.size().y, node.content_size().y].map(|it| it * node.inverse_scale_factor());
    let share = if whole > shown + 8.0 { shown / whole } else { 0.0 };
    let top = position.offset_y.clamp(0.0, (whole - shown).max(0.0)) * share;
    let mut bar = bar.into_inner();
    let placed = Node { top: Val::Px(top + 6.0), height: Val::Px(shown * share), ..bar.clone() };
    bar.set_if_neq(placed);
}
