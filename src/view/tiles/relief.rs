//! The relief texture: smooth height, sunlight and slope.

use bevy::{prelude::*, render::render_resource::TextureFormat};
use half::f16;

use crate::{
    sim::terrain::Land,
    spatial::Grid,
    view::{
        camera::Lenses,
        culling::{area_of, tiles_in},
        pictures::image,
        render::Textures,
    },
};

/// The light that a slope of one height a tile gains by facing the sun.
const SHADING: f32 = 0.035;

/// The shaders divide by the slope.
const GENTLEST: f32 = 0.8;

/// Waves and foam reach this far from where the water is.
const CHUNK_MARGIN: i32 = 4;

/// For each chunk and a margin around it. They tell where there is no ground, or no sea, to draw.
#[derive(Resource, Deref)]
pub(in crate::view) struct HeightRanges(Grid<HeightRange>);

pub(in crate::view) struct HeightRange {
    pub(in crate::view) lowest: u8,
    pub(in crate::view) highest: u8,
}

pub(super) fn shade_relief(
    mut commands: Commands,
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

    commands.insert_resource(HeightRanges(Grid::from_fn(land.revisions().size(), |chunk| {
        let heights = tiles_in(area_of(chunk, &land).inflate(CHUNK_MARGIN))
            .map(|tile| *land.heights().nearest(tile));
        let (lowest, highest) =
            heights.fold((u8::MAX, 0), |(low, high), h| (low.min(h), high.max(h)));
        HeightRange { lowest, highest }
    })));
}
