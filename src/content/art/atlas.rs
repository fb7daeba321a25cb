//! Many pictures in one texture.

use bevy::math::{Rect, URect, UVec2};
use etagere::{AllocatorOptions, AtlasAllocator, size2};

use super::Raster;

/// Mip levels that an atlas may have before its pictures bleed into each other.
pub(crate) const MIP_LEVELS: u32 = 4;
const GUTTER: u32 = 1 << (MIP_LEVELS - 1);

const SPRITE_ATLAS_SIZES: [(i32, i32); 4] =
    [(2048, 1024), (2048, 2048), (4096, 2048), (4096, 4096)];

/// The terrain atlas is a grid of cells; `ground.wgsl` has the same three numbers.
pub(super) const TERRAIN_SIDE: u32 = 480;
const TERRAIN_MARGIN: u32 = 16;
const TERRAIN_COLUMNS: u32 = 4;

/// The atlas, and where each picture lies in it, from 0 to 1. `None` if they do not fit.
pub(super) fn pack_sprites(pictures: &[&Raster]) -> Option<(Raster, Vec<Rect>)> {
    let mut tallest_first: Vec<usize> = (0..pictures.len()).collect();
    tallest_first.sort_by_key(|&index| std::cmp::Reverse(pictures[index].size.y));
    let options =
        AllocatorOptions { alignment: size2(GUTTER as i32, GUTTER as i32), ..Default::default() };

    let (size, corners) = SPRITE_ATLAS_SIZES.into_iter().find_map(|(width, height)| {
        let mut shelves = AtlasAllocator::with_options(size2(width, height), &options);
        let mut corners = vec![UVec2::ZERO; pictures.len()];
        for &index in &tallest_first {
            let room = (pictures[index].size + GUTTER).as_ivec2();
            let corner = shelves.allocate(size2(room.x, room.y))?.rectangle.min;
            corners[index] = UVec2::new(corner.x as u32, corner.y as u32) + GUTTER / 2;
        }
        Some((UVec2::new(width as u32, height as u32), corners))
    })?;

    let mut atlas = Raster::blank(size);
    let places = pictures.iter().zip(corners).map(|(picture, corner)| {
        atlas.paste(picture, corner);
        Rect::from_corners(
            corner.as_vec2() / size.as_vec2(),
            (corner + picture.size).as_vec2() / size.as_vec2(),
        )
    });
    let places = places.collect();
    Some((atlas, places))
}

/// Each texture in a cell of its own, in order, wrapped so that filtering finds no seam.
pub(super) fn pack_terrains(textures: &[Raster]) -> Raster {
    let cell = TERRAIN_SIDE + 2 * TERRAIN_MARGIN;
    let rows = (textures.len() as u32).div_ceil(TERRAIN_COLUMNS);
    let mut atlas = Raster::blank(UVec2::new(TERRAIN_COLUMNS, rows) * cell);
    for (index, texture) in (0..).zip(textures) {
        atlas.paste(&texture.wrapped(TERRAIN_MARGIN), terrain_cell(index).min - TERRAIN_MARGIN);
    }
    atlas
}

/// Where a terrain's texture lies in the atlas, without its margin.
pub(crate) fn terrain_cell(index: u32) -> URect {
    let corner = UVec2::new(index % TERRAIN_COLUMNS, index / TERRAIN_COLUMNS)
        * (TERRAIN_SIDE + 2 * TERRAIN_MARGIN)
        + TERRAIN_MARGIN;
    URect::from_corners(corner, corner + TERRAIN_SIDE)
}
