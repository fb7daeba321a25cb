//! On low effects, a second camera draws the world with a quarter of the pixels, and the first only
//! enlarges that under the interface.

use bevy::{prelude::*, render::view::RenderLayers};

use super::{
    ViewSet,
    camera::{Lenses, WorldCamera, plain_camera},
    pictures::render_target,
    render::Shows,
};
use crate::settings::{Quality, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fit_camera, follow_camera).chain().in_set(ViewSet::Finish));
}

/// The small camera, with the size of its image.
#[derive(Component)]
struct HalfResolutionCamera(UVec2);

#[derive(Component)]
struct Enlargement;

fn fit_camera(
    mut commands: Commands,
    camera: Single<(Entity, &Camera, &mut Shows), With<WorldCamera>>,
    old: Query<
        (Entity, Option<&HalfResolutionCamera>),
        Or<(With<HalfResolutionCamera>, With<Enlargement>)>,
    >,
    mut images: ResMut<Assets<Image>>,
    settings: Res<Settings>,
) {
    let (entity, camera, mut shows) = camera.into_inner();
    let wanted = camera
        .physical_target_size()
        .filter(|_| settings.display.effects == Quality::Low)
        .map(|size| (size / 2).max(UVec2::ONE));
    if wanted == old.iter().find_map(|(_, half_resolution)| Some(half_resolution?.0)) {
        return;
    }
    old.iter().for_each(|(old, _)| commands.entity(old).despawn());
    *shows = if wanted.is_some() { Shows::Nothing } else { Shows::World };
    if let Some(size) = wanted {
        let image = images.add(render_target(size));
        let small = Camera { order: -2, target: image.clone().into(), ..default() };
        commands.spawn((
            plain_camera(Shows::World),
            HalfResolutionCamera(size),
            small,
            RenderLayers::none(),
        ));
        commands.spawn((Enlargement, Sprite::from_image(image), ChildOf(entity)));
    }
}

fn follow_camera(
    half_resolution: Single<(&mut Transform, &mut Projection), With<HalfResolutionCamera>>,
    mut enlargement: Single<&mut Sprite, With<Enlargement>>,
    camera: Single<(&Transform, &Projection), (With<WorldCamera>, Without<HalfResolutionCamera>)>,
    lenses: Res<Lenses>,
) {
    let (mut transform, mut projection) = half_resolution.into_inner();
    *transform = *camera.0;
    *projection = camera.1.clone();
    enlargement.custom_size = Some(lenses.active.view.half_size * 2.0);
}
