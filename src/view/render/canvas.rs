//! Everything that one frame draws. The view's systems fill it, and the render world takes it.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use super::Globals;
use crate::view::sprites::Quad;

#[derive(Resource, Default)]
pub(crate) struct Canvas {
    pub(crate) globals: Globals,
    /// Patches whose ground is to be baked anew, before anything is drawn.
    pub(crate) bake: Vec<Square>,
    /// Each patch in view is in one of these four, by what it holds.
    pub(crate) ground: Vec<Square>,
    pub(crate) shore: Vec<Square>,
    pub(crate) floes: Vec<Square>,
    pub(crate) sea: Vec<Square>,
    /// Where the front's warning shows.
    pub(crate) front: Vec<Square>,
    /// Sprites that lie flat, under the solids.
    pub(crate) floor: Vec<Quad>,
    pub(crate) solids: Vec<Solid>,
    /// Back to front.
    pub(crate) sprites: Vec<Quad>,
    /// Over those and in the same layer, in parts.
    pub(crate) distant: Vec<Vec<Quad>>,
    /// Over those, and thinned by the veil texture.
    pub(crate) effects: Vec<Quad>,
    /// Over everything.
    pub(crate) signs: Vec<Quad>,
    pub(crate) map: Vec<Square>,
    pub(crate) map_sprites: Vec<Quad>,
    /// Parts of textures that have changed.
    pub(crate) repaints: Vec<Repaint>,
    /// Whether the last frame's picture of the interface will do. Only a small picture of the world keeps one.
    pub(crate) keeps_interface: bool,
}

impl Canvas {
    pub(super) fn wipe(&mut self) {
        let Self { bake, ground, shore, floes, sea, front, map, .. } = self;
        [bake, ground, shore, floes, sea, front, map].into_iter().for_each(Vec::clear);
        let Self { floor, sprites, effects, signs, map_sprites, .. } = self;
        [floor, sprites, effects, signs, map_sprites].into_iter().for_each(Vec::clear);
        self.distant.iter_mut().for_each(Vec::clear);
        self.globals.alarm = Vec4::ZERO;
        self.keeps_interface = false;
        self.solids.clear();
        self.repaints.clear();
    }
}

/// A square of the world, in tiles.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Square {
    pub(crate) corner: Vec2,
    pub(crate) side: f32,
}

/// One copy of the ember's model. `solids.wgsl` has the same layout.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Solid {
    pub(crate) at: Vec2,
    pub(crate) lift: f32,
    pub(crate) size: f32,
    /// A quaternion, in the screen's axes.
    pub(crate) rotation: [f32; 4],
    /// Its texture, in the sprite atlas.
    pub(crate) place: [u16; 4],
    pub(crate) tint: [u8; 4],
    pub(crate) page: u32,
}

/// The triangles that every [`Solid`] is made of.
#[derive(Resource, Clone, bevy::render::extract_resource::ExtractResource)]
pub(crate) struct Model(pub(crate) Vec<crate::content::art::Vertex>);

pub(crate) struct Repaint {
    pub(crate) image: AssetId<Image>,
    pub(crate) page: u8,
    /// The mip level, in whose texels `area` is.
    pub(crate) level: u32,
    pub(crate) area: URect,
    pub(crate) texels: Vec<[u8; 4]>,
}

impl Repaint {
    pub(crate) fn new(image: &Handle<Image>, area: URect, texels: Vec<[u8; 4]>) -> Self {
        Self { image: image.id(), page: 0, level: 0, area, texels }
    }
}

/// The textures that all layers share, in the order of their bindings in `common.wgsl`.
#[derive(Resource, Clone, Default, bevy::render::extract_resource::ExtractResource)]
pub(crate) struct Textures {
    pub(crate) sprite_atlas: Handle<Image>,
    pub(crate) terrain_atlas: Handle<Image>,
    pub(crate) water: Handle<Image>,
    pub(crate) parchment: Handle<Image>,
    pub(crate) noise: Handle<Image>,
    pub(crate) relief: Handle<Image>,
    pub(crate) marks: Handle<Image>,
    pub(crate) light: Handle<Image>,
    pub(crate) surface: Handle<Image>,
    pub(crate) ages: Handle<Image>,
    pub(crate) veil: Handle<Image>,
    pub(crate) baked: Handle<Image>,
    /// If not, sprites, ground, water and the enlarged picture take the nearest texel, for two thirds of the work.
    pub(crate) is_filtered: bool,
}
