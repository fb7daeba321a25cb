//! Starts Bevy on whatever graphics the machine has, or says plainly what it lacks.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    a11y::AccessibilityPlugin,
    ecs::schedule::ExecutorKind,
    input::InputPlugin,
    log::LogPlugin,
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        renderer::RenderAdapterInfo,
        settings::{Backends, WgpuSettings},
    },
    window::ExitCondition,
    winit::{WakeUp, WinitPlugin},
};

use super::{driver::find_driver, late::OnceWindowIsOpen};
use crate::{
    app::{LOG_FILTER, has_few_cores},
    headless::task_pools,
    storage::crash,
};

#[derive(Clone, Copy)]
pub(super) enum Display {
    /// Of this size.
    Window(UVec2),

    Offscreen,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum EngineError {
    #[error(
        "there is no display to open a window on. Start the game from a desktop, where DISPLAY or \
         WAYLAND_DISPLAY is set; `screenshot`, `simulate` and `island` need none"
    )]
    NoDisplay,
    #[error(
        "no graphics driver was found. Install one for Vulkan, Metal, DirectX 12 or OpenGL; on \
         Debian and Ubuntu, the packages are `mesa-vulkan-drivers` and `libvulkan1`"
    )]
    NoDriver,
    #[error(
        "the window or the graphics driver would not start. Check that the display is running, and \
         update the driver. On Debian and Ubuntu the game needs the packages `libxkbcommon-x11-0`, \
         `libx11-xcb1`, `libxcursor1`, `libxi6` and `libxrandr2` ({0})"
    )]
    WouldNotStart(String),
    #[error(
        "the display or the graphics driver was lost, and the game has had to close. A run in play \
         was saved: start the game again, and choose Continue"
    )]
    Lost,
    #[error("the graphics driver drew nothing; try updating it")]
    NothingDrawn,
    #[error("a picture or a sound cannot be used\n\n{0}")]
    Content(#[from] crate::content::Problems),
}

/// `add_game` is called once the engine is there, which may be only after the app has begun to run.
pub(super) fn start(
    display: Display,
    title: String,
    add_game: impl FnOnce(&mut App) + Send + 'static,
) -> Result<App, EngineError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    let has_window = matches!(display, Display::Window(_));
    if has_window && cfg!(target_os = "linux") && !is_wayland && !is_set("DISPLAY") {
        return Err(EngineError::NoDisplay);
    }
    let driver = find_driver().ok_or(EngineError::NoDriver)?;
    let waits_for_window = has_window && is_wayland && driver.backends == Some(Backends::GL);

    let mut app = App::new();
    without_panic(|| add_shell(&mut app, display, title)).map_err(EngineError::WouldNotStart)?;
    if waits_for_window {
        app.add_plugins(OnceWindowIsOpen::new(move |app| {
            add_renderer(app, display, driver);
            add_game(app);
        }));
    } else {
        without_panic(|| add_renderer(&mut app, display, driver))
            .map_err(EngineError::WouldNotStart)?;
        add_game(&mut app);
    }
    Ok(app)
}

/// As much of Bevy as it takes to open the window.
fn add_shell(app: &mut App, display: Display, title: String) {
    app.add_plugins((task_pools(), InputPlugin, AccessibilityPlugin));
    match display {
        Display::Window(size) => {
            let window = Window {
                title,
                name: Some(env!("CARGO_PKG_NAME").into()),
                resolution: size.as_vec2().into(),
                present_mode: bevy::window::PresentMode::AutoVsync,
                ..default()
            };
            app.add_plugins((
                LogPlugin { filter: LOG_FILTER.into(), ..default() },
                WindowPlugin { primary_window: Some(window), ..default() },
                WinitPlugin::<WakeUp>::default(),
            ))
        }
        Display::Offscreen => {
            // A benchmark may start two apps, and a process has one log.
            if !bevy::log::tracing::dispatcher::has_been_set() {
                app.add_plugins(LogPlugin { filter: "error,wgpu_hal=off".into(), ..default() });
            }
            app.add_plugins(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            })
        }
    };
}

/// The rest of Bevy.
fn add_renderer(app: &mut App, display: Display, driver: WgpuSettings) {
    // Threads take turns at OpenGL, and wgpu panics on one that has waited a second for its turn. A
    // slow machine takes longer than that over a shader, so one thread does all the rendering.
    let is_opengl = driver.backends == Some(Backends::GL);
    let plugins = DefaultPlugins
        .set(RenderPlugin {
            render_creation: driver.into(),
            synchronous_pipeline_compilation: is_opengl || matches!(display, Display::Offscreen),
            ..default()
        })
        .disable::<TaskPoolPlugin>()
        .disable::<InputPlugin>()
        .disable::<AccessibilityPlugin>()
        .disable::<LogPlugin>()
        .disable::<WindowPlugin>()
        .disable::<WinitPlugin>();
    app.add_plugins(match display {
        Display::Window(_) => plugins,
        Display::Offscreen => {
            plugins.disable::<GilrsPlugin>().disable::<PipelinedRenderingPlugin>()
        }
    });
    if is_opengl || has_few_cores() {
        app.sub_app_mut(RenderApp).edit_schedule(Render, |schedule| {
            schedule.set_executor_kind(ExecutorKind::SingleThreaded);
        });
    }
    app.add_systems(Startup, |adapter: Res<RenderAdapterInfo>| {
        let adapter = format!("{}, {:?}, {}", adapter.name, adapter.backend, adapter.driver_info);
        info!("drawing with {adapter}");
        crash::note_adapter(adapter);
    });
}

/// Bevy panics when the display is dead or a library is missing, and cannot be asked beforehand:
/// a process gets only one try at making an event loop. wgpu panics on an EGL with no drivers.
pub(super) fn without_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(hook);
    result.map_err(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        // The last part is the cause; the rest is a place in somebody's source.
        let cause = message.and_then(|message| message.rsplit("error: ").next());
        cause.unwrap_or("no reason was given").trim_end_matches([')', '}', ' ']).to_owned()
    })
}
