//! Every picture that the [`Look`](super::Look) names, and its place in an atlas.
//!
//! It is apart from [`Content::load`] because a headless run needs none of it.

mod atlas;
mod drawing;
mod effort;
mod model;
mod picture;
mod raster;
mod svg;
mod trim;
mod weight;

use std::sync::Arc;

use bevy::math::{Rect, Vec2};

pub(crate) use atlas::{Cell, MIP_LEVELS, PAGE, Spot, terrain_atlas_size, terrain_cell};
pub(crate) use drawing::Drawing;
pub(crate) use model::Vertex;
pub(crate) use picture::Picture;
pub(crate) use raster::Raster;
pub(crate) use trim::Trim;

use super::{
    Cache, Content, Problems, Trust,
    fonts::Fonts,
    look::{Icon, Sprite},
    table::Table,
};

/// The built-in pack's pictures are not drawn yet.
#[derive(bevy::prelude::Resource)]
pub(crate) struct Art {
    /// By the `index` of each frame.
    pub(crate) sprites: Vec<(Arc<Picture>, Spot)>,
    /// At least one for each sprite.
    pub(crate) frames: Table<Sprite, Vec<Frame>>,
    /// One for each terrain, in the order of their ids, and then one for ash.
    pub(crate) terrains: Vec<Arc<Picture>>,
    pub(crate) water: Arc<Picture>,
    pub(crate) parchment: Arc<Picture>,
    pub(crate) icons: Table<Icon, Arc<Picture>>,
    pub(crate) ember: Vec<Vertex>,
    pub(crate) fonts: Fonts,
}

/// One picture of a sprite.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// Around the sprite's anchor, in tiles: x is right and y is up on the screen.
    pub(crate) extent: Rect,
    /// Left, top, right and bottom on its page of the atlas, out of `u16::MAX`.
    pub(crate) place: [u16; 4],
    pub(crate) page: u8,
    /// Among the frames of all sprites.
    pub(crate) index: usize,
    /// `None` until it is in the atlas.
    pub(crate) trim: Option<Trim>,
}

impl Drawing {
    pub(crate) fn of(content: &Content, cache: &Cache) -> Result<Self, Problems> {
        Self::new(&content.look, &content.origin, cache, Trust::BuiltIn)
    }
}

impl Art {
    pub(crate) fn bake(content: &Content, cache: &Cache) -> Result<Self, Problems> {
        let look = &content.look;
        let Drawing { pictures, spots, ember, fonts, .. } = Drawing::of(content, cache)?;
        let mut pictures = pictures.into_iter();
        let mut next = || pictures.next().expect("there is a picture for each order");

        let water = next();
        let parchment = next();
        let terrains = (0..=look.terrains.values().len()).map(|_| next()).collect();
        let icons = look.icons.map(|_| next());
        let mut placed = spots.iter().enumerate();
        let frames = look.sprites.map(|sprite| {
            let own = placed.by_ref().take(sprite.frames.len());
            own.map(|(index, &spot)| Frame::new(sprite, index, spot)).collect()
        });
        let sprites = pictures.zip(spots).collect();
        Ok(Self { sprites, frames, terrains, water, parchment, icons, ember, fonts })
    }

    pub(crate) fn pages(&self) -> u32 {
        self.sprites.iter().map(|(_, spot)| u32::from(spot.page) + 1).max().unwrap_or(0)
    }
}

impl Frame {
    fn new(sprite: &Sprite, index: usize, Spot { page, area }: Spot) -> Self {
        let size = area.size().as_vec2() * sprite.width / area.width() as f32;
        let above_anchor = if sprite.centred { 0.5 } else { sprite.feet };
        let [min, max] = [area.min, area.max].map(|corner| corner.as_vec2() / PAGE.as_vec2());
        Self {
            extent: Rect::from_center_size(Vec2::Y * size.y * (above_anchor - 0.5), size),
            place: [min.x, min.y, max.x, max.y].map(|edge| (edge * 65_535.0) as u16),
            page,
            index,
            trim: None,
        }
    }
}
