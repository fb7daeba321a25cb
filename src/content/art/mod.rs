//! Draws every picture that the [`Look`](super::Look) names, and packs them into atlases.
//!
//! It is apart from [`Content::load`] because a headless run needs none of it.

mod atlas;
mod effort;
mod model;
mod raster;

use std::sync::{
    OnceLock,
    atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use bevy::math::{Rect, UVec2, Vec2};

pub(crate) use atlas::{MIP_LEVELS, terrain_cell};
pub(crate) use model::Vertex;
pub(crate) use raster::Raster;

use self::{effort::Effort, raster::Fit};
use super::{
    Content, Look, Origin, Problems,
    guard::guarded,
    look::{Icon, PackPath, Sprite},
    table::Table,
};

/// A little more than a tile takes at 2560 × 1440.
const PIXELS_A_TILE: f32 = 72.0;

/// Particles are small sprites that are often drawn large.
const NARROWEST_SPRITE: f32 = 56.0;
/// Of all pictures together, as they are drawn.
const MOST_PIXELS: usize = 100_000_000;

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
        Self::bake_look(&content.look, &content.origin)
    }

    pub(super) fn bake_look(look: &Look, origin: &Origin) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let model = &look.effects.ember_model;
        let ember = origin.read(model).and_then(|bytes| guarded(|| model::decode(&bytes)));
        let ember =
            ember.map_err(|reason| origin.blame(model, &reason, &mut problems)).unwrap_or_default();

        let of_sprites = look.sprites.values().iter().flat_map(|sprite| {
            let fit = Fit::Width((sprite.width * PIXELS_A_TILE).max(NARROWEST_SPRITE));
            sprite.frames.iter().map(move |picture| (picture, fit))
        });
        let of_grounds =
            look.terrains.values().iter().map(|terrain| &terrain.texture).chain([&look.fire.ash]);
        let of_icons = look.icons.values().iter().map(|icon| (&icon.file, Fit::Width(icon.pixels)));
        let orders: Vec<_> =
            [(&look.sea.texture, Fit::Square(512)), (&look.map.parchment, Fit::Square(768))]
                .into_iter()
                .chain(of_grounds.map(|picture| (picture, Fit::Square(atlas::TERRAIN_SIDE))))
                .chain(of_icons)
                .chain(of_sprites)
                .collect();
        let mut drawn = draw_all(&orders, origin, &mut problems).into_iter();
        let mut next = || drawn.next().unwrap_or_else(|| Raster::blank(UVec2::ONE));

        let water = next();
        let parchment = next();
        let grounds: Vec<Raster> = (0..=look.terrains.values().len()).map(|_| next()).collect();
        let icons = look.icons.map(|_| next());
        let pictures: Vec<Raster> = drawn.collect();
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

/// One picture for each order, drawn on all cores. One that fails is noted, and is blank.
fn draw_all(orders: &[(&PackPath, Fit)], origin: &Origin, problems: &mut Problems) -> Vec<Raster> {
    let next = AtomicUsize::new(0);
    let pixels = AtomicUsize::new(0);
    let effort = AtomicU64::new(0);
    let drawn: Vec<OnceLock<Result<Raster, String>>> =
        orders.iter().map(|_| OnceLock::new()).collect();
    let work = || {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(&(path, fit)) = orders.get(index)
            && pixels.load(Relaxed) <= MOST_PIXELS
            && effort.load(Relaxed) <= Effort::MOST_FOR_ALL.0
        {
            let raster =
                origin.read(path).and_then(|bytes| guarded(|| Raster::decode(&bytes, fit)));
            if let Ok((raster, spent)) = &raster {
                pixels.fetch_add(raster.pixels.len(), Relaxed);
                effort.fetch_add(spent.0, Relaxed);
            }
            _ = drawn[index].set(raster.map(|(raster, _)| raster));
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..bevy::tasks::available_parallelism().min(8) {
            // An SVG may nest its groups a thousand deep, and each is a call.
            let spawned =
                std::thread::Builder::new().stack_size(256 << 20).spawn_scoped(scope, work);
            if spawned.is_err() {
                work();
            }
        }
    });
    if pixels.into_inner() > MOST_PIXELS {
        problems
            .add_about("pictures", format!("once drawn, they have more than {MOST_PIXELS} pixels"));
    }
    if effort.into_inner() > Effort::MOST_FOR_ALL.0 {
        problems.add_about("pictures", "together they take too long to draw; use fewer or simpler");
    }
    let checked = drawn.into_iter().zip(orders).map(|(raster, (path, _))| {
        let raster = raster
            .into_inner()
            .and_then(|raster| raster.map_err(|reason| origin.blame(path, &reason, problems)).ok());
        raster.unwrap_or_else(|| Raster::blank(UVec2::ONE))
    });
    checked.collect()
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
