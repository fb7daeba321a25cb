//! The one `App`, and every plugin in it: the table of contents.

mod attention;
mod driver;
mod engine;
mod late;
mod offscreen;
mod pace;
mod surface;
#[cfg(test)]
pub(crate) mod tests;
mod window;

use std::time::Duration;

use bevy::{ecs::schedule::ExecutorKind, prelude::*};

pub(crate) use engine::EngineError;
pub(crate) use offscreen::{Offscreen, offscreen};
pub(crate) use pace::FirstStart;

use self::engine::Display;
use crate::{
    audio::{AudioPlugin, SoundDevice},
    bot::BotPlugin,
    controls::ControlsPlugin,
    scenes::ScenesPlugin,
    settings::Settings,
    sim::{SimPlugin, terrain::TerrainPlugin},
    storage::packs::Loaded,
    ui::{UiPlugins, diagnostics::DiagnosticsOverlayPlugin},
    view::{
        ViewPlugins, camera::CameraPlugin, culling::CullingPlugin, minimap::MinimapPlugin,
        tiles::TilesPlugin,
    },
};

/// After a longer frame the game slows down, instead of making the next frame longer still.
const LONGEST_FRAME: Duration = Duration::from_millis(150);

/// The whole game in a window, of the given size or else as the settings want it.
pub(crate) fn in_window(
    loaded: Loaded,
    settings: Settings,
    size: Option<UVec2>,
) -> Result<App, EngineError> {
    let display = Display::Window(
        size.unwrap_or(UVec2::new(settings.display.width, settings.display.height)),
    );
    engine::start(display, loaded.content.texts.get("game-title"), move |app| {
        app.insert_resource(settings).insert_resource(SoundDevice::of_the_system());
        app.add_plugins((
            window::plugin(size.is_some()),
            attention::plugin,
            pace::plugin,
            surface::plugin,
        ));
        add_game(app, loaded);
    })
}

fn add_game(app: &mut App, Loaded { content, art, sounds }: Loaded) {
    app.insert_resource(content)
        .insert_resource(art)
        .insert_resource(sounds)
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .add_plugins((
            TerrainPlugin,
            SimPlugin,
            BotPlugin,
            ScenesPlugin,
            ViewPlugins,
            CameraPlugin,
            CullingPlugin,
            TilesPlugin,
            MinimapPlugin,
            AudioPlugin,
            ControlsPlugin,
            UiPlugins,
            DiagnosticsOverlayPlugin,
        ));
    if engine::has_few_cores() {
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor_kind(ExecutorKind::SingleThreaded);
        }
    }
}
