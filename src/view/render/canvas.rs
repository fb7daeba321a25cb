//! Everything that one frame draws. The view's systems fill it, and the render world takes it.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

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
    pub(crate) repaints: Vec<Repaint>,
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
        self.repaints.clear();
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
    /// In pixels.
    pub(crate) sprite_atlas_size: Vec2,
}

/// The shaders' uniform. `common.wgsl` has the same layout.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Globals {
    /// The screen's right, in the world.
    pub(crate) right: Vec2,
    pub(crate) wind: Vec2,
    /// How far the air has moved, in tiles.
    pub(crate) wind_travel: Vec2,
    pub(crate) time: f32,
    pub(crate) land_size: f32,
    pub(crate) sea_level: f32,
    /// How far below the sea's level wading ends, in heights.
    pub(crate) swimming_depth: f32,
    /// Where the next step of the tide will stand, and how strongly to show that, from 0 to 1.
    pub(crate) flood_level: f32,
    pub(crate) flood_warning: f32,
    pub(crate) wave_time: f32,
    pub(crate) wave_height: f32,
    pub(crate) wireframe: f32,
    pub(crate) terrain_count: u32,
    /// Where the map draws the coast. The other three are padding.
    pub(crate) map_level: Vec4,
    /// Shallow, deep, abyss, foam and warning.
    pub(crate) sea_colours: [Vec4; 5],
    pub(crate) glow: Vec4,
    /// The sky's tint, and the darkness from 0 to 1.
    pub(crate) daylight: Vec4,
    /// The colours of the light texture's channels: fire, and the hero.
    pub(crate) lamps: [Vec4; 2],
    /// The corner and the side of the square that the light texture covers.
    pub(crate) light_area: Vec4,
    /// Ink, fuel, ash, fire and flood.
    pub(crate) map_colours: [Vec4; 5],
    /// The terrains, lowest first.
    pub(crate) bands: [Band; 16],
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Band {
    pub(crate) floor: f32,
    /// Of the terrain atlas.
    pub(crate) cell: u32,
    pub(crate) regrown_cell: u32,
    pub(crate) burns: f32,
}
