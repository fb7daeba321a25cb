//! What the desktop is asked for while a run is in play: to keep the cursor in, and the screen on.

use std::{sync::mpsc, thread};

use bevy::{prelude::*, window::PrimaryWindow, winit::WinitWindows};
use winit::window::CursorGrabMode;

use crate::{controls::Device, scenes::Play};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ScreenKeeper::start())
        .add_systems(Update, (confine_cursor, keep_screen_on));
}

/// Or a click while aiming could land on another monitor, and pause the game.
fn confine_cursor(
    window: Single<Entity, With<PrimaryWindow>>,
    windows: NonSend<WinitWindows>,
    play: Option<Res<State<Play>>>,
    device: Res<Device>,
    mut is_confined: Local<bool>,
) {
    let should_be = play.is_some_and(|play| *play == Play::Running) && device.has_focus();
    if let Some(window) = windows.get_window(*window).filter(|_| *is_confined != should_be) {
        // Not through Bevy, which pins the cursor to one spot where it cannot be confined, as on macOS.
        let mode = if should_be { CursorGrabMode::Confined } else { CursorGrabMode::None };
        _ = window.set_cursor_grab(mode);
        *is_confined = should_be;
    }
}

/// Asks on a thread of its own, because a desktop may be slow to answer.
#[derive(Resource)]
struct ScreenKeeper {
    wishes: mpsc::Sender<bool>,
    is_kept_on: bool,
}

impl ScreenKeeper {
    fn start() -> Self {
        let (wishes, queue) = mpsc::channel::<bool>();
        thread::spawn(move || {
            let mut request = keepawake::Builder::default();
            request.display(true).reason("A run is in play");
            request.app_name("Fists of Fire").app_reverse_domain("games.fists-of-fire");
            let mut _granted = None;
            for is_wished in queue {
                _granted = is_wished.then(|| request.create().ok());
            }
        });
        Self { wishes, is_kept_on: false }
    }
}

/// A desktop takes no notice of a gamepad, and would blank the screen.
fn keep_screen_on(
    mut keeper: ResMut<ScreenKeeper>,
    play: Option<Res<State<Play>>>,
    device: Res<Device>,
) {
    let is_wished = device.is_gamepad && play.is_some_and(|play| *play != Play::Paused);
    if std::mem::replace(&mut keeper.is_kept_on, is_wished) != is_wished {
        _ = keeper.wishes.send(is_wished);
    }
}
