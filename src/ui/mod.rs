//! The HUD, the menus and the diagnostics overlay. Sizes are pixels of a 1280 × 720 screen.

mod build;
mod cards;
mod diagnostics;
mod hud;
mod loading;
mod menu;
mod pause;
mod results;
mod title;
mod widgets;

use bevy::{app::PluginGroupBuilder, prelude::*};

use crate::view::camera::WorldCamera;

const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub(crate) struct UiPlugins;

impl PluginGroup for UiPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(fit_screen)
            .add(widgets::plugin)
            .add(menu::plugin)
            .add(loading::plugin)
            .add(title::plugin)
            .add(hud::plugin)
            .add(cards::plugin)
            .add(pause::plugin)
            .add(results::plugin)
            .add(diagnostics::DiagnosticsOverlayPlugin)
    }
}

fn fit_screen(app: &mut App) {
    app.init_resource::<UiScale>().add_systems(Update, scale_to_screen);
}

fn scale_to_screen(mut scale: ResMut<UiScale>, camera: Single<&Camera, With<WorldCamera>>) {
    let Some(screen) = camera.logical_target_size() else { return };
    // In steps, because each font size keeps its own atlas for ever.
    let fit = ((screen / DESIGN_SIZE).min_element() * 10.0).floor().max(2.0) / 10.0;
    if scale.0 != fit {
        scale.0 = fit;
    }
}
