//! Keeps the window as the settings want it, and keeps the frames no quicker than they need be.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    window::{PresentMode, PrimaryWindow},
    winit::WinitWindows,
};

use crate::{
    content::art::Raster,
    scenes::Play,
    settings::{Display, Settings, WindowMode},
    view::pictures::Icons,
};

/// In frames a second.
const MENU_CAP: u32 = 60;
const UNFOCUSED_CAP: u32 = 15;
/// A hand-edited cap below this would make the menus unusable.
const LOWEST_CAP: u32 = 10;

/// What a title bar and a task bar take of a monitor, in logical pixels.
const DESKTOP_BARS: Vec2 = Vec2::new(0.0, 72.0);

/// `--window` holds until the player chooses another size or mode.
pub(super) fn plugin(is_size_given: bool) -> impl Plugin {
    move |app: &mut App| {
        let mut shown = app.world().resource::<Settings>().display;
        if !is_size_given {
            shown.mode = WindowMode::Windowed;
        }
        app.insert_resource(Shown { display: shown, is_fitted: is_size_given })
            .add_systems(
                Update,
                (
                    (apply_display.run_if(resource_changed::<Settings>), fit_to_monitor).chain(),
                    set_icon,
                ),
            )
            .add_systems(Last, limit_frames);
    }
}

/// What the window was last given, so that a size that the player has dragged it to is left alone.
#[derive(Resource)]
struct Shown {
    display: Display,
    /// Whether that size has been held against the monitor's.
    is_fitted: bool,
}

fn apply_display(
    mut window: Single<&mut Window>,
    settings: Res<Settings>,
    mut shown: ResMut<Shown>,
) {
    let now = settings.display;
    let before = std::mem::replace(&mut shown.display, settings.display);
    window.present_mode = if now.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    if now.has_same_window(&before) {
        return;
    }
    match now.mode {
        WindowMode::Fullscreen => {
            window.mode = bevy::window::WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        }
        WindowMode::Windowed => {
            window.mode = bevy::window::WindowMode::Windowed;
            window.resolution.set(now.width as f32, now.height as f32);
            shown.is_fitted = false;
        }
    }
}

/// Sizes are in logical pixels, so at a scale of 150% even the usual one may be too large.
fn fit_to_monitor(
    window: Single<(Entity, &mut Window)>,
    windows: NonSend<WinitWindows>,
    mut shown: ResMut<Shown>,
    mut scale: Local<f32>,
) {
    let (entity, mut window) = window.into_inner();
    // Wayland tells the scale only once the window shows. The monitor's own is rounded up there.
    let has_new_scale = std::mem::replace(&mut *scale, window.scale_factor()) != *scale;
    let wanted = UVec2::new(shown.display.width, shown.display.height).as_vec2();
    shown.is_fitted &= !(has_new_scale && *scale != 1.0 && window.size() == wanted);
    if shown.is_fitted || shown.display.mode != WindowMode::Windowed {
        return;
    }
    let Some(monitor) = windows.get_window(entity).and_then(|it| it.current_monitor()) else {
        return;
    };
    shown.is_fitted = true;
    let pixels = UVec2::new(monitor.size().width, monitor.size().height);
    let size = fitted(wanted, pixels.as_vec2() / *scale);
    if size != wanted {
        window.resolution.set(size.x, size.y);
        window.position.center(MonitorSelection::Current);
    }
}

/// `size` in its own proportions, and small enough for a monitor of this logical size.
fn fitted(size: Vec2, monitor: Vec2) -> Vec2 {
    let room = (monitor - DESKTOP_BARS).max(Vec2::new(320.0, 240.0));
    (size * (room / size).min_element().min(1.0)).round()
}

fn set_icon(
    window: Single<Entity, With<PrimaryWindow>>,
    windows: NonSend<WinitWindows>,
    icons: Res<Icons>,
) {
    if let Some(window) = windows.get_window(*window).filter(|_| icons.is_changed()) {
        let Raster { size, pixels } = icons.window.drawn().straight();
        let icon = winit::window::Icon::from_rgba(pixels.into_flattened(), size.x, size.y);
        window.set_window_icon(icon.ok());
    }
}

/// The shortest that a frame may be.
fn frame_time(cap: u32, is_playing: bool, is_focused: bool) -> Duration {
    let caps = [
        (cap > 0, cap.max(LOWEST_CAP)),
        (!is_playing, MENU_CAP),
        (!is_playing && !is_focused, UNFOCUSED_CAP),
    ];
    caps.into_iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, cap)| Duration::from_secs(1) / cap)
        .max()
        .unwrap_or_default()
}

fn limit_frames(
    window: Single<&Window>,
    settings: Res<Settings>,
    play: Option<Res<State<Play>>>,
    mut due: Local<Option<Instant>>,
) {
    let frame = frame_time(
        settings.display.frame_cap,
        play.is_some_and(|play| *play == Play::Running),
        window.focused,
    );
    let now = Instant::now();
    // Counted from when the last frame was due, so that oversleeping does not lower the rate.
    let next = due.map_or(now, |due| due + frame).max(now);
    std::thread::sleep(next - now);
    *due = Some(next);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_shrinks_only_on_a_monitor_that_has_no_room_for_it() {
        let [usual, laptop] = [Vec2::new(1280.0, 720.0), Vec2::new(1920.0, 1080.0)];
        assert_eq!([1.0, 1.25].map(|scale| fitted(usual, laptop / scale)), [usual; 2]);
        assert_eq!(fitted(usual, laptop / 1.5), Vec2::new(1152.0, 648.0));
    }

    #[test]
    fn only_a_run_in_play_may_run_the_machine_flat_out() {
        let milliseconds =
            |cap, is_playing, is_focused| frame_time(cap, is_playing, is_focused).as_millis();
        assert_eq!([milliseconds(0, true, true), milliseconds(100, true, true)], [0, 10]);
        assert_eq!(
            [
                milliseconds(0, false, true),
                milliseconds(30, false, true),
                milliseconds(0, false, false)
            ],
            [16, 33, 66]
        );
    }
}
