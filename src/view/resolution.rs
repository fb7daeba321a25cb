//! Below full resolution, a second camera draws the world with fewer pixels, and the first draws only the
//! interface.

use bevy::{
    core_pipeline::fxaa::Fxaa,
    prelude::*,
    render::{camera::CameraOutputMode, view::RenderLayers},
};

use super::{
    ViewSet,
    camera::{WorldCamera, plain_camera},
    pictures::render_target,
    render::{Shows, Textures},
};
use crate::settings::{Quality, Settings};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Resolution { relief: 1.0, pixels: UVec2::new(1280, 720) }).add_systems(
        Update,
        (fit_camera.in_set(ViewSet::Camera), (follow_camera, smooth_edges).in_set(ViewSet::Finish)),
    );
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

/// With the size of its image.
#[derive(Component)]
struct SmallCamera(UVec2);

fn fit_camera(
    mut commands: Commands,
    camera: Single<(&mut Camera, &mut Shows), With<WorldCamera>>,
    old: Query<(Entity, &SmallCamera)>,
    mut images: ResMut<Assets<Image>>,
    mut resolution: ResMut<Resolution>,
    mut textures: ResMut<Textures>,
    settings: Res<Settings>,
) {
    let is_low = settings.display.effects == Quality::Low;
    textures.reborrow().map_unchanged(|it| &mut it.is_filtered).set_if_neq(!is_low);
    let (mut camera, mut shows) = camera.into_inner();
    let Some(screen) = camera.physical_target_size() else { return };
    let share = if is_low { 0.5 } else { 1.0 };
    let usual = screen.as_vec2() * share;
    let relief = resolution.relief.max(FEWEST_ROWS / usual.y).min(1.0);
    resolution.pixels = (usual * relief).as_uvec2().max(UVec2::ONE);
    let wanted = Some(resolution.pixels).filter(|&pixels| pixels != screen);
    if wanted == old.iter().next().map(|(_, small)| small.0) {
        return;
    }
    old.iter().for_each(|(old, _)| commands.entity(old).despawn());
    // `render/enlarge.rs` reads both cameras' pictures, so neither is copied to its target.
    (*shows, camera.output_mode, camera.clear_color) = match wanted {
        Some(_) => (Shows::Interface, CameraOutputMode::Skip, Color::NONE.into()),
        None => (Shows::World, default(), default()),
    };
    if let Some(size) = wanted {
        let target = images.add(render_target(size)).into();
        let small = Camera { order: -2, target, output_mode: CameraOutputMode::Skip, ..default() };
        commands.spawn((
            plain_camera(Shows::World),
            SmallCamera(size),
            small,
            RenderLayers::none(),
        ));
    }
}

fn follow_camera(
    small: Single<(&mut Transform, &mut Projection), With<SmallCamera>>,
    camera: Single<(&Transform, &Projection), (With<WorldCamera>, Without<SmallCamera>)>,
) {
    let (mut transform, mut projection) = small.into_inner();
    *transform = *camera.0;
    *projection = camera.1.clone();
}

/// On whichever camera shows the world, and before the interface is drawn, so that text stays sharp.
fn smooth_edges(
    mut commands: Commands,
    cameras: Query<(Entity, Ref<Shows>)>,
    settings: Res<Settings>,
) {
    for (camera, shows) in
        cameras.iter().filter(|(_, shows)| shows.is_changed() || settings.is_changed())
    {
        let enabled = settings.display.anti_aliasing && *shows == Shows::World;
        commands.entity(camera).try_insert(Fxaa { enabled, ..default() });
    }
}
