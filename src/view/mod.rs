//! Draws the run. It reads the simulation, and never writes to it or adds components to it.
//!
//! Nothing in the world is an entity here: each frame, systems fill a [`render::Canvas`] with
//! what the camera can see.

pub(crate) mod camera;
mod clock;
pub(crate) mod culling;
mod effects;
mod figures;
mod flames;
pub(crate) mod guides;
pub(crate) mod minimap;
mod particles;
pub(crate) mod pictures;
mod render;
mod scenery;
mod sea;
pub(crate) mod sprites;
mod tiles;
mod variety;
pub(crate) mod xray;

use bevy::{app::PluginGroupBuilder, prelude::*};

use crate::sim::{Run, terrain::Land};

/// The order of a frame, in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ViewSet {
    Clock,
    Camera,
    Culling,
    /// Systems that only work out what this frame shows, such as new particles.
    Animate,
    Paint,
    /// Sorts the sprites.
    Finish,
}

pub(crate) struct ViewPlugins;

impl PluginGroup for ViewPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(order_frame)
            .add(render::CanvasPlugin)
            .add(pictures::plugin)
            .add(clock::plugin)
            .add(camera::CameraPlugin)
            .add(culling::CullingPlugin)
            .add(tiles::TilesPlugin)
            .add(sea::plugin)
            .add(sprites::plugin)
            .add(particles::plugin)
            .add(effects::plugin)
            .add(minimap::MinimapPlugin)
            .add(xray::plugin)
    }
}

fn order_frame(app: &mut App) {
    use ViewSet::*;
    app.init_resource::<guides::Reticle>()
        .configure_sets(
            Update,
            (Clock, Camera, Culling, Animate, Paint, Finish).chain().run_if(resource_exists::<Run>),
        )
        // Within a layer, what is painted later goes on top.
        .add_systems(
            Update,
            (
                scenery::paint_details,
                scenery::paint_props,
                particles::paint_particles,
                flames::paint_flames,
                guides::paint_springs,
                guides::paint_way_out,
                figures::paint_embers,
                figures::paint_enemies,
                figures::paint_shots,
                figures::paint_hero,
                guides::paint_pointers,
                xray::paint_xray,
            )
                .chain()
                .in_set(Paint),
        );
}

/// A run condition: a run has begun, or been restored, since the system last asked.
fn run_is_new(land: Option<Res<Land>>) -> bool {
    land.is_some_and(|land| land.is_added())
}
