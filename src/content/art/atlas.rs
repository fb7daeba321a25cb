//! Many pictures in one texture.

use bevy::math::{Rect, URect, UVec2};
use etagere::{AllocatorOptions, AtlasAllocator, size2};

use super::Raster;
use crate::content::Problems;

/// Mip levels that an atlas may have before its pictures bleed into each other.
pub(crate) const MIP_LEVELS: u32 = 4;
const GUTTER: u32 = 1 << (MIP_LEVELS - 1);

/// The width and height to try, and the scale of the pictures. Old graphics cards take nothing larger,
/// so past the largest size the pictures shrink.
const SPRITE_ATLASES: [(u32, u32, f32); 8] = [
    (2048, 1024, 1.0),
    (2048, 2048, 1.0),
    (4096, 2048, 1.0),
    (4096, 4096, 1.0),
    (4096, 4096, 0.8),
    (4096, 4096, 0.65),
    (4096, 4096, 0.5),
    (4096, 4096, 0.4),
];

/// The terrain atlas is a grid of cells; `ground.wgsl` has the same three numbers.
pub(super) const TERRAIN_SIDE: u32 = 480;
const TERRAIN_MARGIN: u32 = 16;
const TERRAIN_COLUMNS: u32 = 8;

/// The size of the smallest atlas that takes pictures of these sizes, and where each goes.
pub(super) fn plan_sprites(sizes: &[UVec2]) -> Result<(UVec2, Vec<URect>), Problems> {
    let plan = SPRITE_ATLASES.into_iter().find_map(|(width, height, scale)| {
        let shrunk = sizes.iter().map(|size| (size.as_vec2() * scale).ceil().as_uvec2());
        let size = UVec2::new(width, height);
        Some((size, lay_out(&Vec::from_iter(shrunk), size)?))
    });
    let cure = "they do not fit a 4096 × 4096 atlas; use fewer frames or smaller widths";
    plan.ok_or_else(|| Problems::about("sprites", cure))
}

/// The atlas, and where each picture lies in it, from 0 to 1.
pub(super) fn pack_sprites(pictures: &[&Raster]) -> Result<(Raster, Vec<Rect>), Problems> {
    let (size, places) = plan_sprites(&Vec::from_iter(pictures.iter().map(|it| it.size)))?;
    let mut atlas = Raster::blank(size);
    let places = pictures.iter().zip(places).map(|(picture, place)| {
        if place.size() == picture.size {
            atlas.paste(picture, place.min);
        } else {
            atlas.paste(&picture.resized(place.size()), place.min);
        }
        let [min, max] = [place.min, place.max].map(|corner| corner.as_vec2() / size.as_vec2());
        Rect { min, max }
    });
    let places = places.collect();
    Ok((atlas, places))
}

fn lay_out(sizes: &[UVec2], within: UVec2) -> Option<Vec<URect>> {
    let signed = |size: UVec2| size2(size.x as i32, size.y as i32);
    let options =
        AllocatorOptions { alignment: signed(UVec2::splat(GUTTER)), ..Default::default() };
    let mut shelves = AtlasAllocator::with_options(signed(within), &options);
    let mut tallest_first = Vec::from_iter(sizes.iter().copied().enumerate());
    tallest_first.sort_by_key(|(_, size)| std::cmp::Reverse(size.y));

    let mut places = vec![URect::EMPTY; sizes.len()];
    for (index, size) in tallest_first {
        let corner = shelves.allocate(signed(size + GUTTER))?.rectangle.min;
        let corner = UVec2::new(corner.x as u32, corner.y as u32) + GUTTER / 2;
        places[index] = URect::from_corners(corner, corner + size);
    }
    Some(places)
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

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(count: u8) -> Vec<Raster> {
        let size = UVec2::splat(1000);
        (1..=count).map(|shade| Raster { size, pixels: vec![[shade; 4]; 1_000_000] }).collect()
    }

    #[test]
    fn sprites_shrink_only_when_the_largest_atlas_is_full() {
        for (count, side) in [(16, 1000.0), (17, 800.0)] {
            let (atlas, places) = pack_sprites(&Vec::from_iter(&plain(count))).unwrap();
            for (shade, place) in (1..).zip(places) {
                assert_eq!(place.width() * 4096.0, side);
                let middle = (place.center() * 4096.0).as_uvec2();
                assert_eq!(atlas.pixels[(middle.y * 4096 + middle.x) as usize], [shade; 4]);
            }
        }
    }
}
