//! The choices that a menu is made of: buttons, tabs and dials.

use std::{fmt::Debug, sync::Arc};

use bevy::{ecs::spawn::SpawnIter, prelude::*};
use enum_map::{Enum, EnumMap};

use super::{
    fingers::Footer,
    menu::{BackButton, Dial, OnPress, Turn},
    selection::TurnedByWheel,
    widgets::{Size, Widgets, centred, column, row, text},
};
use crate::scenes::{self, AppState, Page};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ListPage>()
        .add_systems(OnEnter(Page::Closed), turn_to_first_page)
        .add_systems(OnExit(AppState::Results), turn_to_first_page);
}

pub(super) fn turn_to_first_page(mut list_page: ResMut<ListPage>) {
    list_page.0 = 0;
}

/// Which page of a long list is shown.
#[derive(Resource, Default)]
pub(super) struct ListPage(pub(super) usize);

impl Widgets<'_> {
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

    /// As wide as its words need, and as high as any other.
    pub(super) fn small_button<F: Fn(&mut World) + Send + Sync + 'static>(
        &self,
        words: String,
        on_press: F,
    ) -> impl Bundle + use<F> {
        let layout =
            Node { min_height: Val::Px(42.0), justify_content: JustifyContent::Center, ..row(0.0) };
        (
            self.panel(layout, 8.0),
            OnPress::new(on_press),
            children![centred(words, Size::Small, self.theme().text)],
        )
    }

    pub(super) fn back_to(&self, page: Page) -> impl Bundle + use<> {
        (self.button("menu-back", open(page)), BackButton, Footer)
    }

    /// A row of buttons that set the resource `T`. Each has the message `PREFIX-name` on it.
    pub(super) fn tabs<T: Resource + Copy + PartialEq + Debug + Enum>(
        &self,
        prefix: &str,
        open: T,
    ) -> impl Bundle + use<T> {
        let tabs = EnumMap::from_fn(|tab: T| {
            let words = self.texts().get(&format!("{prefix}-{tab:?}").to_lowercase());
            let line =
                BackgroundColor(if tab == open { self.theme().accent.into() } else { Color::NONE });
            let underline = (
                Node { width: Val::Percent(80.0), height: Val::Px(4.0), ..default() },
                line,
                BorderRadius::MAX,
            );
            (column(5.0), children![self.button_saying(words, 170.0, open_tab(tab)), underline])
        });
        (row(10.0), Children::spawn(SpawnIter(Vec::from_iter(tabs.into_values()).into_iter())))
    }

    /// The part of a list that is shown, and a dial that turns its pages if there is more.
    pub(super) fn list_page<'a, T>(
        &self,
        list: &'a [T],
        per_page: usize,
        list_page: &ListPage,
    ) -> (&'a [T], Option<impl Bundle + use<T>>) {
        self.list_page_within(420.0, list, per_page, list_page)
    }

    /// The same, with a dial of this width.
    pub(super) fn list_page_within<'a, T>(
        &self,
        width: f32,
        list: &'a [T],
        per_page: usize,
        list_page: &ListPage,
    ) -> (&'a [T], Option<impl Bundle + use<T>>) {
        let count = list.len().div_ceil(per_page).max(1);
        let shown = list_page.0.min(count - 1);
        let value = format!("{} / {count}", shown + 1);
        let dial = self.dial(self.texts().get("menu-page"), value, width, move |world, turn| {
            world.insert_resource(ListPage(turn.among(0..count, shown)))
        });
        (
            list.chunks(per_page).nth(shown).unwrap_or_default(),
            (count > 1).then_some((dial, TurnedByWheel)),
        )
    }

    /// A label, and a value between two arrows.
    pub(super) fn dial<F: Fn(&mut World, Turn) + Send + Sync + 'static>(
        &self,
        label: String,
        value: String,
        width: f32,
        on_turn: F,
    ) -> impl Bundle + use<F> {
        self.dial_with(label, value, [width, (width - 200.0).min(190.0)], on_turn)
    }

    /// The same, where the value needs no label.
    pub(super) fn bare_dial<F: Fn(&mut World, Turn) + Send + Sync + 'static>(
        &self,
        value: String,
        width: f32,
        on_turn: F,
    ) -> impl Bundle + use<F> {
        self.dial_with(String::new(), value, [width, width - 86.0], on_turn)
    }

    fn dial_with<F: Fn(&mut World, Turn) + Send + Sync + 'static>(
        &self,
        label: String,
        value: String,
        [width, value_width]: [f32; 2],
        on_turn: F,
    ) -> impl Bundle + use<F> {
        let theme = self.theme();
        let boxed = |width| Node {
            width: Val::Px(width),
            justify_content: JustifyContent::Center,
            flex_shrink: 0.0,
            ..row(0.0)
        };
        let arrow = |turn: Turn, sign: &str| {
            (
                turn,
                Button,
                Node { height: Val::Px(25.0), ..boxed(34.0) },
                children![text(sign.into(), Size::Large, theme.accent)],
            )
        };
        let parts = children![
            (text(label, Size::Body, theme.text), Node { flex_grow: 1.0, ..default() }),
            arrow(Turn::Back, "‹"),
            (boxed(value_width), children![text(value, Size::Body, theme.accent)]),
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

pub(super) fn open_tab<T: Resource + Copy>(tab: T) -> impl Fn(&mut World) {
    move |world| {
        world.insert_resource(tab);
        world.insert_resource(ListPage(0));
    }
}

pub(super) fn open(page: Page) -> impl Fn(&mut World) {
    move |world| scenes::go_to(world, page)
}
