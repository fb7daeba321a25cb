//! Draws every picture that the [`Look`](super::Look) names, and packs them into atlases.
//!
//! It is apart from [`Content::load`] because a headless run needs none of it.

mod atlas;
mod drawing;
mod effort;
mod model;
mod picture;
mod raster;
mod svg;
mod weight;

use bevy::math::{Rect, UVec2, Vec2};

pub(crate) use atlas::{MIP_LEVELS, terrain_cell};
pub(crate) use drawing::Drawing;
pub(crate) use model::Vertex;
pub(super) use picture::Picture;
pub(crate) use raster::Raster;

use super::{
    Cache, Content, Problems,
    fonts::Fonts,
    look::{Icon, Sprite},
    table::Table,
};

#[derive(bevy::prelude::Resource)]
pub(crate) struct Art {
    pub(crate) sprite_atlas: Raster,
    /// At least one for each sprite.
    pub(crate) frames: Table<Sprite, Vec<Frame>>,
    /// A cell for each terrain, in the order of their ids, and then one for ash.
    pub(crate) terrain_atlas: Raster,
    pub(crate) water: Raster,
    pub(crate) parchment: Raster,
    pub(crate) icons: Table<Icon, Raster>,
    pub(crate) ember: Vec<Vertex>,
    pub(crate) fonts: Fonts,
}

/// One picture of a sprite.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// Around the sprite's anchor, in tiles: x is right and y is up on the screen.
    pub(crate) extent: Rect,
    /// Left, top, right and bottom in the atlas, out of `u16::MAX`.
    pub(crate) place: [u16; 4],
}

impl Drawing {
    pub(crate) fn of(content: &Content, cache: &Cache) -> Result<Self, Problems> {
        Self::new(&content.look, &content.origin, cache)
    }
}

impl Art {
    pub(crate) fn bake(content: &Content, cache: &Cache) -> Result<Self, Problems> {
        let look = &content.look;
        let Drawing { pictures, ember, fonts, .. } = Drawing::of(content, cache)?;
        let mut drawn = pictures.iter().filter_map(|picture| picture.raster().ok());
        let mut next = || drawn.next().cloned().unwrap_or_else(|| Raster::blank(UVec2::ONE));

        let water = next();
        let parchment = next();
        let grounds: Vec<Raster> = (0..=look.terrains.values().len()).map(|_| next()).collect();
        let icons = look.icons.map(|_| next());
        let pictures: Vec<&Raster> = drawn.collect();
        let (sprite_atlas, places) = atlas::pack_sprites(&pictures)?;
        let mut placed = pictures.iter().zip(places);
        let frames = look.sprites.map(|sprite| {
            let own = placed.by_ref().take(sprite.frames.len());
            own.map(|(picture, place)| Frame::new(sprite, picture, place)).collect()
        });
        Ok(Self {
            sprite_atlas,
            frames,
            terrain_atlas: atlas::pack_terrains(&grounds),
            water,
            parchment,
            icons,
            ember,
            fonts,
        })
    }
}

impl Frame {
    fn new(sprite: &Sprite, picture: &Raster, place: Rect) -> Self {
        let size = picture.size.as_vec2() * sprite.width / picture.size.x as f32;
        let above_anchor = if sprite.centred { 0.5 } else { sprite.feet };
        Self {
            extent: Rect::from_center_size(Vec2::Y * size.y * (above_anchor - 0.5), size),
            place: [place.min.x, place.min.y, place.max.x, place.max.y]
                .map(|edge| (edge * 65_535.0) as u16),
        }
    }
}
