//! The one `App`, and every plugin in it: the table of contents.

mod pace;
mod platform;
#[cfg(test)]
pub(crate) mod tests;

use std::time::Duration;

use bevy::{ecs::schedule::ExecutorKind, prelude::*};
pub(crate) use platform::{Launch, Platform};

use crate::{
    audio::AudioPlugin,
    bot::BotPlugin,
    controls::ControlsPlugin,
    scenes::{AppState, ScenesPlugin},
    sim::{SimPlugin, terrain::TerrainPlugin},
    storage::packs::Loaded,
    ui::{UiPlugins, diagnostics::DiagnosticsOverlayPlugin},
    view::{
        ViewPlugins, camera::CameraPlugin, culling::CullingPlugin, minimap::MinimapPlugin,
        pictures::draw_ahead, tiles::TilesPlugin,
    },
};

/// After a longer frame the game slows down, instead of making the next frame longer still.
const LONGEST_FRAME: Duration = Duration::from_millis(150);

/// The drivers' own probing is noisy, and says nothing that a player can act on.
pub(crate) const LOG_FILTER: &str = "warn,sctk_adwaita=off,wgpu=error,wgpu_hal=off,naga=error,\
    bevy_ecs::world::command_queue=error,fists_of_fire=info";

/// What only a game that somebody watches needs.
pub(crate) fn real_time_plugin(app: &mut App) {
    app.add_plugins(pace::plugin)
        .add_systems(Update, draw_ahead.run_if(not(in_state(AppState::Loading))));
}

/// With few, handing hundreds of small systems between threads takes longer than running them in turn.
pub(crate) fn has_few_cores() -> bool {
    bevy::tasks::available_parallelism() <= 2
}

pub(crate) fn add_game(app: &mut App, Loaded { content, art, sounds }: Loaded) {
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
    if has_few_cores() {
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor_kind(ExecutorKind::SingleThreaded);
        }
    }
}
