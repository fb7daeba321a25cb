//! Where pictures go in the two atlases.

use bevy::math::{URect, UVec2};
use etagere::{AllocatorOptions, AtlasAllocator, size2};

use super::Raster;
use crate::content::Problems;

/// Mip levels that an atlas may have before its pictures bleed into each other.
pub(crate) const MIP_LEVELS: u32 = 4;
const GUTTER: u32 = 1 << (MIP_LEVELS - 1);

/// Room for the largest picture. It is not square, because OpenGL would take six square pages for a cube.
pub(crate) const PAGE: UVec2 = UVec2::new(2048 + GUTTER, 2048 + 2 * GUTTER);
const MOST_PAGES: usize = 48;

/// The terrain atlas is a grid of cells; `bake.wgsl` has the same three numbers.
pub(super) const TERRAIN_SIDE: u32 = 480;
const TERRAIN_MARGIN: u32 = 16;
const TERRAIN_COLUMNS: u32 = 8;

/// A picture's place in the sprite atlas, without its gutter.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spot {
    pub(crate) page: u8,
    pub(crate) area: URect,
}

/// A picture with its margin, ready to be copied to `corner` of an atlas at every mip level.
pub(crate) struct Cell {
    pub(crate) corner: UVec2,
    pub(crate) raster: Raster,
}

impl Cell {
    pub(crate) fn of_sprite(picture: &Raster, spot: Spot) -> Self {
        let size = (picture.size + GUTTER).map(|side| side.next_multiple_of(GUTTER));
        let mut raster = Raster::blank(size);
        raster.paste(picture, UVec2::splat(GUTTER / 2));
        Self { corner: spot.area.min - GUTTER / 2, raster }
    }

    /// It is wrapped, so that filtering finds no seam.
    pub(crate) fn of_terrain(texture: &Raster, index: u32) -> Self {
        let corner = terrain_cell(index).min - TERRAIN_MARGIN;
        Self { corner, raster: texture.wrapped(TERRAIN_MARGIN) }
    }
}

/// Where pictures of these sizes go. A page is added when one finds no room.
pub(super) fn plan_sprites(sizes: &[UVec2]) -> Result<Vec<Spot>, Problems> {
    let signed = |size: UVec2| size2(size.x as i32, size.y as i32);
    let options =
        AllocatorOptions { alignment: signed(UVec2::splat(GUTTER)), ..Default::default() };
    let mut tallest_first = Vec::from_iter(sizes.iter().copied().enumerate());
    tallest_first.sort_by_key(|(_, size)| std::cmp::Reverse(size.y));

    let mut pages = Vec::new();
    let mut spots = vec![Spot::default(); sizes.len()];
    for (index, size) in tallest_first {
        let found = (0..MOST_PAGES).find_map(|page| {
            if page == pages.len() {
                pages.push(AtlasAllocator::with_options(signed(PAGE), &options));
            }
            Some((page as u8, pages[page].allocate(signed(size + GUTTER))?.rectangle.min))
        });
        let (page, corner) = found.ok_or_else(|| {
            let cure = "use fewer frames or smaller widths";
            Problems::about("sprites", format!("they do not fit {MOST_PAGES} atlas pages; {cure}"))
        })?;
        let corner = UVec2::new(corner.x as u32, corner.y as u32) + GUTTER / 2;
        spots[index] = Spot { page, area: URect::from_corners(corner, corner + size) };
    }
    Ok(spots)
}

pub(crate) fn terrain_atlas_size(cells: u32) -> UVec2 {
    UVec2::new(TERRAIN_COLUMNS, cells.div_ceil(TERRAIN_COLUMNS))
        * (TERRAIN_SIDE + 2 * TERRAIN_MARGIN)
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

    #[test]
    fn sprites_take_more_pages_and_keep_their_size() {
        let odd = (1..200).map(|n| UVec2::new(n * 37 % 300 + 1, n * 91 % 300 + 1));
        let sizes = Vec::from_iter(odd.chain([UVec2::splat(2048); 17]));
        let spots = plan_sprites(&sizes).unwrap();
        assert_eq!(Vec::from_iter(spots.iter().map(|spot| spot.area.size())), sizes);

        let cells = Vec::from_iter(spots.iter().map(|&spot| {
            let Cell { corner, raster } = Cell::of_sprite(&Raster::blank(spot.area.size()), spot);
            assert_eq!(corner % GUTTER, UVec2::ZERO, "it halves exactly at every level");
            (spot.page, URect::from_corners(corner, corner + raster.size))
        }));
        for (index, &(page, area)) in cells.iter().enumerate() {
            assert!(area.max.cmple(PAGE).all());
            let is_apart =
                |other: &(u8, URect)| other.0 != page || other.1.intersect(area).is_empty();
            assert!(cells[..index].iter().all(is_apart));
        }
        assert!(plan_sprites(&[UVec2::splat(2048); MOST_PAGES + 1]).is_err());
    }
}
