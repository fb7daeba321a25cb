//! Everything that one frame draws. The view's systems fill it, and the render world takes it.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use super::Globals;
use crate::view::sprites::Quad;

#[derive(Resource, Default)]
pub(crate) struct Canvas {
    pub(crate) globals: Globals,
    pub(crate) ground: Vec<Square>,
    pub(crate) sea: Vec<Square>,
    /// Sprites that lie flat, under the solids.
    pub(crate) floor: Vec<Quad>,
    pub(crate) solids: Vec<Solid>,
    /// Back to front.
    pub(crate) sprites: Vec<Quad>,
    pub(crate) map: Vec<Square>,
    pub(crate) map_sprites: Vec<Quad>,
    /// Parts of the marks texture that have changed.
    pub(crate) marks: Vec<Repaint>,
    /// The same, of the surface texture.
    pub(crate) surface: Vec<Repaint>,
    /// All of the light texture, or nothing by day.
    pub(crate) light: Vec<[u8; 4]>,
}

impl Canvas {
    pub(super) fn wipe(&mut self) {
        self.ground.clear();
        self.sea.clear();
        self.floor.clear();
        self.solids.clear();
        self.sprites.clear();
        self.map.clear();
        self.map_sprites.clear();
        self.marks.clear();
        self.surface.clear();
        self.light.clear();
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
}

/// The triangles that every [`Solid`] is made of.
#[derive(Resource, Clone, bevy::render::extract_resource::ExtractResource)]
pub(crate) struct Model(pub(crate) Vec<crate::content::art::Vertex>);

pub(crate) struct Repaint {
    pub(crate) area: URect,
    pub(crate) texels: Vec<[u8; 4]>,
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
    /// In pixels.
    pub(crate) sprite_atlas_size: Vec2,
}
