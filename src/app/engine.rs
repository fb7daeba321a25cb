//! Starts Bevy on whatever graphics the machine has, or says plainly what it lacks.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    ecs::schedule::ExecutorKind,
    log::LogPlugin,
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        renderer::RenderAdapterInfo,
        settings::{Backends, WgpuLimits, WgpuSettings, WgpuSettingsPriority},
    },
    window::ExitCondition,
    winit::WinitPlugin,
};

use crate::{headless::task_pools, storage::crash};

/// The drivers' own probing is noisy, and says nothing that a player can act on.
const LOG_FILTER: &str = "warn,wgpu=error,wgpu_hal=off,naga=error,fists_of_fire=info";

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
        "the window or the graphics driver would not start. Check that the display is running and the packages that scripts/packages lists are installed ({0})"
    )]
    WouldNotStart(String),
    #[error("the graphics driver drew nothing; try updating it")]
    NothingDrawn,
    #[error("a picture or a sound cannot be used\n\n{0}")]
    Content(#[from] crate::content::Problems),
}

pub(super) fn start(display: Display, title: String) -> Result<App, EngineError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);
    if matches!(display, Display::Window(_)) && !has_display {
        return Err(EngineError::NoDisplay);
    }

    let driver = find_driver().ok_or(EngineError::NoDriver)?;
    // Threads take turns at OpenGL, and wgpu panics on one that has waited a second for its turn. A
    // slow machine takes longer than that over a shader, so one thread does all the rendering.
    let is_opengl = driver.backends == Some(Backends::GL);
    let plugins = DefaultPlugins.set(task_pools()).set(RenderPlugin {
        render_creation: driver.into(),
        synchronous_pipeline_compilation: is_opengl || matches!(display, Display::Offscreen),
        ..default()
    });
    let plugins = match display {
        Display::Window(size) => {
            plugins.set(LogPlugin { filter: LOG_FILTER.into(), ..default() }).set(WindowPlugin {
                primary_window: Some(Window {
                    title,
                    name: Some(env!("CARGO_PKG_NAME").into()),
                    resolution: size.as_vec2().into(),
                    present_mode: bevy::window::PresentMode::AutoVsync,
                    ..default()
                }),
                ..default()
            })
        }
        Display::Offscreen => plugins
            .set(LogPlugin { filter: "error,wgpu_hal=off".into(), ..default() })
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<PipelinedRenderingPlugin>(),
    };

    let mut app = App::new();
    without_panic(|| _ = app.add_plugins(plugins)).map_err(EngineError::WouldNotStart)?;
    if is_opengl {
        app.sub_app_mut(RenderApp).edit_schedule(Render, |schedule| {
            schedule.set_executor_kind(ExecutorKind::SingleThreaded);
        });
    }
    app.add_systems(Startup, |adapter: Res<RenderAdapterInfo>| {
        crash::note_adapter(format!(
            "{}, {:?}, {}",
            adapter.name, adapter.backend, adapter.driver_info
        ))
    });
    Ok(app)
}

/// Settings for the best kind of driver that has an adapter.
fn find_driver() -> Option<WgpuSettings> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    [Backends::PRIMARY, Backends::GL].into_iter().find_map(|kind| {
        let backends = kind & allowed;
        let probe = || {
            wgpu::Instance::new(&wgpu::InstanceDescriptor { backends, ..default() })
                .enumerate_adapters(backends)
        };
        let adapter = without_panic(probe).ok()?.into_iter().next()?;
        let settings = WgpuSettings { backends: Some(backends), ..default() };
        Some(if kind == Backends::GL {
            // Given more than WebGL2's limits, Bevy builds shaders that OpenGL cannot compile.
            let limits = WgpuLimits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
            WgpuSettings { priority: WgpuSettingsPriority::WebGL2, limits, ..settings }
        } else {
            settings
        })
    })
}

/// Bevy panics when the display is dead or a library is missing, and cannot be asked beforehand:
/// a process gets only one try at making an event loop. wgpu panics on an EGL with no drivers.
fn without_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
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
