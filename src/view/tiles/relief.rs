//! The relief texture: smooth height, sunlight and slope.

use bevy::{prelude::*, render::render_resource::TextureFormat};
use half::f16;

use crate::{
    sim::terrain::Land,
    spatial::Grid,
    view::{camera::Lenses, pictures::image, render::Textures},
};

/// The light that a slope of one height a tile gains by facing the sun.
const SHADING: f32 = 0.035;

/// The shaders divide by the slope.
const GENTLEST: f32 = 0.8;

pub(super) fn shade_relief(
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    land: Res<Land>,
    lenses: Res<Lenses>,
) {
    // Whole-numbered heights would show as terraces.
    let heights = land.heights().map(|&height| f32::from(height)).blurred();
    let smoother = heights.blurred();
    let sun = lenses.follow.view.to_world(Vec2::new(-0.6, 0.8));
    let texels = Grid::from_fn(land.size(), |tile| {
        let rise =
            |step: IVec2| (smoother.nearest(tile + step) - smoother.nearest(tile - step)) / 2.0;
        let uphill = Vec2::new(rise(IVec2::X), rise(IVec2::Y));
        let light = (1.0 - uphill.dot(sun) * SHADING).clamp(0.8, 1.16);
        [heights[tile], light, uphill.length().max(GENTLEST), 0.0]
            .map(|part| f16::from_f32(part).to_bits())
    });
    let bytes = bytemuck::cast_slice(texels.cells()).to_vec();
    textures.relief =
        images.add(image(UVec2::splat(land.size()), bytes, TextureFormat::Rgba16Float));
}
