//! Lists whose focused entry is shown in full beside them, and the wheel that turns a list's pages.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};

use super::{
    menu::{Focus, OnPress, Turn},
    menu_state::{Change, MenuSet, MenuState},
};
use crate::scenes::Page;

const PIXELS_A_NOTCH: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_systems(OnEnter(Page::Closed), |mut selected: ResMut<Selected>| selected.0 = 0)
        .add_systems(Update, (follow_focus, follow_wheel).in_set(MenuSet::Capture));
}

/// A place on the page of a list that is shown.
#[derive(Resource, Default)]
pub(super) struct Selected(usize);

impl Selected {
    /// On a page that is shorter, the last.
    pub(super) fn among(&self, count: usize) -> usize {
        self.0.min(count.saturating_sub(1))
    }
}

#[derive(Component)]
struct Selects(usize);

/// The dial that the mouse's wheel turns.
#[derive(Component)]
pub(super) struct TurnedByWheel;

/// Makes a choice select this place, by the focus or by a press.
pub(super) fn selects(place: usize) -> impl Bundle {
    (Selects(place), OnPress::new(move |world| world.insert_resource(Selected(place))))
}

fn follow_focus(
    mut selected: ResMut<Selected>,
    mut menu_state: ResMut<MenuState>,
    entries: Query<&Selects>,
    focus: Res<Focus>,
) {
    if let Some(&Selects(place)) = focus.on().and_then(|it| entries.get(it).ok())
        && std::mem::replace(&mut selected.0, place) != place
    {
        menu_state.ask(Change::Redraw);
    }
}

fn follow_wheel(
    mut commands: Commands,
    dial: Single<&OnPress, With<TurnedByWheel>>,
    wheel: Res<AccumulatedMouseScroll>,
    mut notches: Local<f32>,
) {
    *notches +=
        wheel.delta.y / if wheel.unit == MouseScrollUnit::Pixel { PIXELS_A_NOTCH } else { 1.0 };
    if notches.abs() >= 1.0 {
        let turn = if std::mem::take(&mut *notches) > 0.0 { Turn::Back } else { Turn::On };
        let on_turn = dial.0.clone();
        commands.queue(move |world: &mut World| {
            on_turn(world, turn);
            world.resource_mut::<MenuState>().ask(Change::Redraw);
        });
    }
}
