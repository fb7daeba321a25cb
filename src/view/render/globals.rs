//! The uniform that every shader reads.

#![allow(dead_code, reason = "`ShaderType` writes a function for each field, and calls none")]

use bevy::{prelude::*, render::render_resource::ShaderType};

/// `common.wgsl` has the same fields, in the same order.
#[derive(Clone, Copy, Default, ShaderType)]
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
    /// Where the map draws the coast.
    pub(crate) map_level: f32,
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

#[derive(Clone, Copy, Default, ShaderType)]
pub(crate) struct Band {
    pub(crate) floor: f32,
    /// Of the terrain atlas.
    pub(crate) cell: u32,
    pub(crate) regrown_cell: u32,
    pub(crate) burns: f32,
}
