//! The one `App`, and every plugin in it: the table of contents.

mod engine;
mod offscreen;
#[cfg(test)]
pub(crate) mod tests;
mod window;

use std::time::Duration;

use bevy::prelude::*;

pub(crate) use engine::EngineError;
pub(crate) use offscreen::{Offscreen, offscreen};

use self::engine::Display;
use crate::{
    audio::{AudioPlugin, Mixer},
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
    let mut app = engine::start(display, loaded.content.texts.get("game-title"))?;
    app.insert_resource(settings).add_plugins(window::plugin(size.is_some()));
    if let Some(mixer) = Mixer::open() {
        app.insert_resource(mixer);
    }
    add_game(&mut app, loaded);
    Ok(app)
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
}
