//! Which menu is on the screen, and how large.
//!
//! A menu is never edited. When anything that it shows has changed, it is thrown away and spawned
//! again, so a new language, theme or setting needs no code of its own.

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use super::fingers::ForFingers;
use crate::{
    content::Content,
    scenes::{AppState, Page, Play, Roster},
    settings::Settings,
    view::{
        camera::WorldCamera,
        minimap::{MapMode, Minimap},
    },
};

const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// For fingers the interface is larger, and a menu scrolls.
const FOR_FINGERS: Vec2 = Vec2::new(1280.0, 590.0);
/// A menu opens this much too large.
const OPENING_SCALE: f32 = 1.06;
/// It settles at this rate a second.
const SETTLING_RATE: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuState>()
        .init_resource::<UiScale>()
        .configure_sets(
            Update,
            (MenuSet::Capture, MenuSet::Listen, MenuSet::Clear, MenuSet::Draw, MenuSet::Show)
                .chain(),
        )
        .add_systems(
            Update,
            (
                clear_menu.in_set(MenuSet::Clear),
                (scale_to_screen, settle_menu).in_set(MenuSet::Show),
            ),
        );
}

/// The order of a frame of the menus.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum MenuSet {
    /// Screens that take raw input, or that watch for changes of their own.
    Capture,
    Listen,
    Clear,
    Draw,
    Show,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Screen {
    Loading,
    Title,
    Cards,
    Pause,
    Results,
    Page(Page),
}

/// The root of the menu on the screen.
#[derive(Component)]
pub(super) struct Menu;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Change {
    #[default]
    None,
    /// The same menu, with the focus where it was.
    Redraw,
    /// Another menu.
    Renew,
}

#[derive(Resource, Default)]
pub(super) struct MenuState {
    screen: Option<Screen>,
    asked: Change,
    /// What this frame does.
    pub(super) change: Change,
}

impl MenuState {
    pub(super) fn ask(&mut self, change: Change) {
        if change > self.asked {
            self.asked = change;
        }
    }
}

pub(super) trait AddScreen {
    /// `spawn` must spawn one [`Menu`].
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let is_due = move |menu_state: Res<MenuState>| {
            menu_state.screen == Some(screen) && menu_state.change != Change::None
        };
        self.add_systems(Update, spawn.run_if(is_due).in_set(MenuSet::Draw))
    }
}

fn clear_menu(
    mut commands: Commands,
    mut menu_state: ResMut<MenuState>,
    menus: Query<Entity, With<Menu>>,
    scene: Res<State<AppState>>,
    play: Option<Res<State<Play>>>,
    page: Res<State<Page>>,
    content: Res<Content>,
    settings: Res<Settings>,
    roster: Res<Roster>,
) {
    let screen = match (*scene.get(), play.map(|play| *play.get())) {
        _ if *page != Page::Closed => Some(Screen::Page(*page.get())),
        (AppState::Loading, _) => Some(Screen::Loading),
        (AppState::Title, _) => Some(Screen::Title),
        (AppState::Results, _) => Some(Screen::Results),
        (_, Some(Play::Paused)) => Some(Screen::Pause),
        (_, Some(Play::LevelUp)) => Some(Screen::Cards),
        _ => None,
    };
    if content.is_changed() || settings.is_changed() || roster.is_changed() {
        menu_state.ask(Change::Redraw);
    }
    if screen != menu_state.screen {
        menu_state.ask(Change::Renew);
    }
    *menu_state = MenuState { screen, asked: Change::None, change: menu_state.asked };
    if menu_state.change != Change::None {
        menus.iter().for_each(|menu| commands.entity(menu).despawn());
    }
}

fn settle_menu(
    mut menu: Single<&mut Transform, With<Menu>>,
    menu_state: Res<MenuState>,
    time: Res<Time<Real>>,
) {
    if menu_state.change == Change::Renew {
        menu.scale = Vec3::splat(OPENING_SCALE);
    } else {
        menu.scale.smooth_nudge(&Vec3::ONE, SETTLING_RATE, time.delta_secs());
    }
}

fn scale_to_screen(
    mut scale: ResMut<UiScale>,
    camera: Single<&Camera, With<WorldCamera>>,
    menu_state: Res<MenuState>,
    settings: Res<Settings>,
    map: Res<Minimap>,
    for_fingers: Res<ForFingers>,
) {
    let Some(screen) = camera.logical_target_size() else { return };
    // The other screens fill the window as they are, and can only shrink.
    let can_grow = menu_state.screen == Some(Screen::Page(Page::Options))
        || (menu_state.screen.is_none() && map.mode != MapMode::Large);
    let chosen = settings.display.ui_scale.factor().min(if can_grow { f32::MAX } else { 1.0 });
    // In steps, because each font size keeps its own atlas for ever.
    let (design, steps) = if for_fingers.0 && map.mode != MapMode::Large {
        (FOR_FINGERS, 20.0)
    } else {
        (DESIGN_SIZE, 10.0)
    };
    let fit = (((screen / design).min_element() * chosen * steps + 0.01).floor() / steps).max(0.2);
    if scale.0 != fit {
        scale.0 = fit;
    }
}
