//! How many pixels the world is drawn with. Below full resolution, the camera draws only the interface.

use bevy::{
    core_pipeline::{core_2d::graph::Core2d, fxaa::Fxaa},
    diagnostic::FrameCount,
    prelude::*,
    render::camera::CameraRenderGraph,
};

use super::{
    ViewSet,
    camera::WorldCamera,
    render::{Canvas, InterfaceGraph, Shading, Shows, SmallPicture, Textures},
};
use crate::{
    scenes::{Play, moments::Moments},
    settings::{Quality, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Resolution { relief: 1.0, pixels: UVec2::new(1280, 720) })
        .add_systems(Update, (fit_picture, smooth_edges).chain().before(ViewSet::Culling))
        .add_systems(Update, rest_hud.run_if(in_state(Play::Running)));
}

/// However slow the machine, the world keeps this many rows of pixels, or as many as it had.
const FEWEST_ROWS: f32 = 270.0;

#[derive(Resource)]
pub(crate) struct Resolution {
    /// A factor on the width and the height, for a machine that cannot keep up.
    pub(crate) relief: f32,
    /// Of the world's picture.
    pub(crate) pixels: UVec2,
}

fn fit_picture(
    camera: Single<(&mut Camera, &mut CameraRenderGraph, &mut Shows), With<WorldCamera>>,
    mut resolution: ResMut<Resolution>,
    mut small: ResMut<SmallPicture>,
    settings: Res<Settings>,
) {
    let (mut camera, mut graph, mut shows) = camera.into_inner();
    let is_low = settings.display.effects == Quality::Low;
    // A minimised window has no size.
    let screen = camera.physical_target_size().filter(|size| size.min_element() > 0);
    if let Some(screen) = screen {
        let usual = screen.as_vec2() * if is_low { 0.5 } else { 1.0 };
        let relief = resolution.relief.max(FEWEST_ROWS / usual.y).min(1.0);
        resolution.pixels = (usual * relief).as_uvec2().max(UVec2::ONE);
    }
    let is_small = is_low || screen.is_some_and(|screen| screen != resolution.pixels);
    small.set_if_neq(SmallPicture {
        size: is_small.then_some(resolution.pixels),
        shading: if is_low { Shading::Frugal } else { Shading::Fine },
    });
    if shows.set_if_neq(if is_small { Shows::Interface } else { Shows::World }) {
        (*graph, camera.clear_color) = if is_small {
            (CameraRenderGraph::new(InterfaceGraph), Color::NONE.into())
        } else {
            (CameraRenderGraph::new(Core2d), default())
        };
    }
}

/// FXAA comes before the interface is drawn, so that text stays sharp. A small picture has none, and is smoothed
/// as it is enlarged: always on the higher qualities, and on low effects only with this option.
fn smooth_edges(
    mut commands: Commands,
    camera: Single<(Entity, Ref<Shows>), With<WorldCamera>>,
    mut textures: ResMut<Textures>,
    settings: Res<Settings>,
) {
    let (camera, shows) = camera.into_inner();
    let display = settings.display;
    let is_filtered = display.anti_aliasing || display.effects > Quality::Low;
    textures.reborrow().map_unchanged(|it| &mut it.is_filtered).set_if_neq(is_filtered);
    if shows.is_changed() || settings.is_changed() {
        let enabled = display.anti_aliasing && *shows == Shows::World;
        commands.entity(camera).insert(Fxaa { enabled, ..default() });
    }
}

/// On low effects the HUD rests in every other frame, among them all that draw the map. Menus and big moments
/// move, and never rest.
fn rest_hud(
    mut canvas: ResMut<Canvas>,
    small: Res<SmallPicture>,
    moments: Res<Moments>,
    frames: Res<FrameCount>,
) {
    canvas.keeps_interface =
        small.shading == Shading::Frugal && !moments.holds() && frames.0.is_multiple_of(2);
}
