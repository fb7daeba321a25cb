//! Draws every picture that the [`Look`](super::Look) names, and packs them into atlases.
//!
//! It is apart from [`Content::load`] because a headless run needs none of it.

mod atlas;
mod model;
mod raster;

use bevy::math::{Rect, Vec2};

pub(crate) use atlas::MIP_LEVELS;
pub(crate) use model::Vertex;
pub(crate) use raster::Raster;

use self::raster::Fit;
use super::{
    Content, Problems,
    look::{Icon, Picture, Sprite},
    table::Table,
};

/// A little more than a tile takes at 2560 × 1440.
const PIXELS_A_TILE: f32 = 72.0;

/// Particles are small sprites that are often drawn large.
const NARROWEST_SPRITE: f32 = 56.0;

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
}

/// One picture of a sprite.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// Around the sprite's anchor, in tiles: x is right and y is up on the screen.
    pub(crate) extent: Rect,
    /// Left, top, right and bottom in the atlas, out of `u16::MAX`.
    pub(crate) place: [u16; 4],
}

impl Art {
    pub(crate) fn bake(content: &Content) -> Result<Self, Problems> {
        let look = &content.look;
        let mut problems = Problems::default();
        let ember = content
            .decode(&look.effects.ember_model, &mut problems, model::decode)
            .unwrap_or_default();
        let mut draw = |picture: &Picture, fit| {
            let drawn = content.decode(picture, &mut problems, |bytes| Raster::decode(bytes, fit));
            drawn.unwrap_or_else(|| Raster::blank(bevy::math::UVec2::ONE))
        };

        let sprites = look.sprites.map(|sprite| {
            let fit = Fit::Width((sprite.width * PIXELS_A_TILE).max(NARROWEST_SPRITE));
            sprite.frames.iter().map(|picture| draw(picture, fit)).collect::<Vec<_>>()
        });
        let grounds =
            look.terrains.values().iter().map(|terrain| &terrain.texture).chain([&look.fire.ash]);
        let grounds: Vec<_> =
            grounds.map(|picture| draw(picture, Fit::Square(atlas::TERRAIN_SIDE))).collect();
        let water = draw(&look.sea.texture, Fit::Square(512));
        let parchment = draw(&look.map.parchment, Fit::Square(768));
        let icons = look.icons.map(|icon| draw(&icon.file, Fit::Width(icon.pixels)));

        let pictures: Vec<&Raster> = sprites.values().iter().flatten().collect();
        let packed = atlas::pack_sprites(&pictures);
        if packed.is_none() {
            problems.add_about(
                "sprites",
                "they do not fit a 4096 × 4096 atlas; use fewer frames or smaller widths",
            );
        }
        let Some((sprite_atlas, places)) = packed.filter(|_| problems.is_empty()) else {
            return Err(problems);
        };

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
        })
    }
}

impl Content {
    /// The file from the last pack that has it, decoded. A failure is noted where the file is named.
    fn decode<T>(
        &self,
        file: &Picture,
        problems: &mut Problems,
        decode: impl Fn(&[u8]) -> Result<T, String>,
    ) -> Option<T> {
        let found =
            self.packs.iter().rev().find_map(|pack| pack.read(file.0.get_ref()).transpose());
        let bytes = found
            .ok_or("no pack has this file".to_owned())
            .and_then(|read| read.map_err(|error| error.to_string()));
        let complain = |reason| {
            problems.add(
                self.sources
                    .report(&format!("cannot use \"{}\": {reason}", file.0), &[file.0.span()]),
            )
        };
        bytes.and_then(|bytes| decode(&bytes)).map_err(complain).ok()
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
