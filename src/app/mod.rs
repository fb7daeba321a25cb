//! The one `App`, and every plugin in it: the table of contents.

mod engine;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;

pub(crate) use engine::{Display, EngineError};

use crate::{
    bot::BotPlugin,
    content::{Content, art::Art},
    controls::ControlsPlugin,
    scenes::ScenesPlugin,
    sim::SimPlugin,
    ui::UiPlugins,
    view::ViewPlugins,
};

/// After a longer frame the game slows down, instead of making the next frame longer still.
const LONGEST_FRAME: Duration = Duration::from_millis(150);

/// The whole game, on a display.
pub(crate) fn build(content: Content, art: Art, display: Display) -> Result<App, EngineError> {
    let mut app = engine::start(display, content.texts.get("game-title"))?;
    add_game(&mut app, content, art);
    Ok(app)
}

fn add_game(app: &mut App, content: Content, art: Art) {
    app.insert_resource(content)
        .insert_resource(art)
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .add_plugins((
            // TerrainPlugin, wind, fire, the hero, paths, waves, the horde, spells and embers.
            SimPlugin,
            BotPlugin,
            ScenesPlugin,
            // CameraPlugin, CullingPlugin, TilesPlugin, the sea, sprites and MinimapPlugin.
            ViewPlugins,
            ControlsPlugin,
            // The HUD, the menus and DiagnosticsOverlayPlugin.
            UiPlugins,
        ));
}
