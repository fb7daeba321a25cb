//! Keeps the game and its page in step.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    store::Store,
    tab::{LARGEST_FILE, News, Tab},
};
use crate::{
    content::Pack,
    controls::Device,
    scenes::{AppState, AwaitsPlayer, Play},
    settings::{Action, Button, Settings, WindowMode},
    storage::{
        Notice, Notices,
        loader::{PackLoader, Request},
        records::{self, Records},
        saved_run::SavedRun,
    },
};

/// For the actions whose usual keys are the browser's: Escape leaves full screen, and F5 reloads.
const SPARE_KEYS: [(Action, KeyCode); 5] = [
    (Action::Back, KeyCode::Backspace),
    (Action::Diagnostics, KeyCode::KeyI),
    (Action::Xray, KeyCode::KeyO),
    (Action::Vsync, KeyCode::KeyV),
    (Action::Fullscreen, KeyCode::KeyF),
];

pub(super) fn plugin(tab: Arc<dyn Tab>, store: Arc<Store>) -> impl Plugin {
    move |app: &mut App| {
        app.world_mut().resource_mut::<Device>().prefers_touch = tab.is_touch_screen();
        // A page may not fill the screen before it is asked to.
        app.world_mut().resource_mut::<Settings>().display.mode = WindowMode::Windowed;
        let page = Surroundings {
            tab: tab.clone(),
            store: store.clone(),
            mode: WindowMode::Windowed,
            has_warned: false,
            is_behind: false,
        };
        app.insert_resource(page)
            .add_systems(
                PreUpdate,
                (
                    follow_settings.run_if(resource_changed::<Settings>),
                    hear_news,
                    catch_up.run_if(in_state(AppState::Title).or(in_state(AppState::Results))),
                )
                    .chain(),
            )
            .add_systems(Last, show_game.run_if(not(in_state(AppState::Loading))));
    }
}

#[derive(Resource)]
struct Surroundings {
    tab: Arc<dyn Tab>,
    store: Arc<Store>,
    /// As the page is, or has been asked to be.
    mode: WindowMode,
    /// Of storage that is full or forbidden.
    has_warned: bool,
    /// Whether another tab has stored what this one has not read.
    is_behind: bool,
}

fn hear_news(
    mut page: ResMut<Surroundings>,
    (mut settings, mut notices): (ResMut<Settings>, ResMut<Notices>),
    (play, mut next): (Option<Res<State<Play>>>, ResMut<NextState<Play>>),
    mut exits: EventWriter<AppExit>,
    loader: Res<PackLoader>,
    unbegun: Option<Res<AwaitsPlayer>>,
) {
    // The loader has had a frame for them.
    page.store.forget_received();
    let mut cannot_store = page.store.has_failed();
    while let Some(news) = page.tab.next_news() {
        match news {
            News::Hidden
                if play.as_ref().is_some_and(|it| **it != Play::Paused) && unbegun.is_none() =>
            {
                next.set(Play::Paused)
            }
            News::Hidden => {}
            // Or the hero would fight on unseen.
            News::ContextLost => _ = exits.write(AppExit::error()),
            News::Fullscreen(is_on) => {
                page.mode = if is_on { WindowMode::Fullscreen } else { WindowMode::Windowed };
                settings.display.mode = page.mode;
            }
            News::File { name, bytes: Some(bytes) } => {
                loader.ask(Request::Open(page.store.receive(&name, bytes)))
            }
            News::File { name, bytes: None } => notices.push(
                Notice::new("notice-too-large").with("name", name).with("most", LARGEST_FILE >> 20),
            ),
            News::Downloaded { path, bytes } => Pack::deliver(path.as_ref(), bytes),
            News::NoStorage => cannot_store = true,
            News::StoredElsewhere => page.is_behind = true,
            News::NewRelease => notices.push(Notice::new("notice-new-release")),
        }
    }
    if cannot_store && !std::mem::replace(&mut page.has_warned, true) {
        notices.push(Notice::new("notice-no-storage"));
    }
}

/// Or Continue would go on from where this tab last saw the run, and write over the rest.
fn catch_up(
    mut commands: Commands,
    mut page: ResMut<Surroundings>,
    mut records: ResMut<Records>,
    mut notices: ResMut<Notices>,
) {
    if !std::mem::take(&mut page.is_behind) {
        return;
    }
    let folders = page.store.folders();
    page.store.forget_unstored(records::NAME);
    records.save(&folders, &mut notices);
    records.absorb(&Records::load(&folders, &mut notices));
    match SavedRun::load(&folders, &mut notices) {
        Some(run) => commands.insert_resource(run),
        None => commands.remove_resource::<SavedRun>(),
    }
}

fn follow_settings(mut page: ResMut<Surroundings>, mut settings: ResMut<Settings>) {
    if std::mem::replace(&mut page.mode, settings.display.mode) != page.mode {
        page.tab.set_fullscreen(page.mode == WindowMode::Fullscreen);
    }
    // Ctrl with W closes the tab, whatever a page does.
    for control in [KeyCode::ControlLeft, KeyCode::ControlRight].map(Button::Key) {
        let users = settings.bindings.iter().filter(|(_, buttons)| buttons.contains(&control));
        for action in Vec::from_iter(users.map(|(action, _)| action)) {
            settings.bindings.rebind(action, Some(control), control);
        }
    }
    for (action, key) in SPARE_KEYS {
        let (bindings, spare) = (&settings.bindings, Button::Key(key));
        if bindings.of(action, false).all(is_the_browser_s)
            && bindings.conflict(action, spare).is_none()
        {
            settings.bindings.rebind(action, None, spare);
        }
    }
}

pub(super) fn is_the_browser_s(button: Button) -> bool {
    matches!(button, Button::Key(key) if key == KeyCode::Escape || (KeyCode::F1..=KeyCode::F12).contains(&key))
}

/// After a frame has been drawn, so that the progress bar gives way to the game, and not to black.
fn show_game(page: Res<Surroundings>, mut frames: Local<u8>) {
    *frames = frames.saturating_add(1);
    if *frames == 2 {
        page.tab.show_game();
    }
}
