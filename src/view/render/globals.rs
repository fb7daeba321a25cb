//! The uniforms that every shader reads.

#![allow(dead_code, reason = "`ShaderType` writes a function for each field, and calls none")]

use bevy::{prelude::*, render::render_resource::ShaderType};
use bytemuck::Zeroable;

use crate::content::rules::MOST_TERRAINS;

/// `common.wgsl` has the same fields, in the same order.
#[derive(Clone, Copy, ShaderType, Zeroable)]
pub(crate) struct Globals {
    /// The screen's right, in the world.
    pub(crate) right: Vec2,
    pub(crate) wind: Vec2,
    /// How far the air has moved, in tiles.
    pub(crate) wind_travel: Vec2,
    pub(crate) time: f32,
    pub(crate) land_size: f32,
    pub(crate) sea_level: f32,
    /// The same, but it stays when the sea draws back after a win. The map shows it.
    pub(crate) flood_level: f32,
    /// How far below the sea's level wading ends, in heights.
    pub(crate) swimming_depth: f32,
    /// Where the front stands, and where its next step will.
    pub(crate) front_level: f32,
    pub(crate) doomed_level: f32,
    /// 1 if it climbs, and -1 if it comes down.
    pub(crate) front_way: f32,
    /// How strongly to show its next step, from 0 to 1.
    pub(crate) front_warning: f32,
    /// Tiles across the baked texture, which wraps round, and across one of its texels.
    pub(crate) baked_span: f32,
    pub(crate) baked_texel: f32,
    /// The cell of the terrain atlas.
    pub(crate) ash_cell: u32,
    pub(crate) wave_time: f32,
    pub(crate) wave_height: f32,
    pub(crate) wireframe: f32,
    pub(crate) terrain_count: u32,
    /// Where the map draws the coast.
    pub(crate) map_level: f32,
    /// Shallow, deep, abyss, foam and warning.
    pub(crate) sea_colours: [Vec4; 5],
    pub(crate) glow: Vec4,
    /// Of old ash, and of the shoots that come through it.
    pub(crate) ash_colours: [Vec4; 2],
    /// The sky's tint, and the darkness from 0 to 1.
    pub(crate) daylight: Vec4,
    /// The colour of the rising sun, and in w how far it has come over the screen, from 0 to 1.
    pub(crate) sunrise: Vec4,
    /// A colour for the light at the edges of the screen, and how much of it there is.
    pub(crate) alarm: Vec4,
    /// The colours of the light texture's channels: fire, and the hero.
    pub(crate) lamps: [Vec4; 2],
    /// The corner and the side of the square that the light texture covers.
    pub(crate) light_area: Vec4,
    /// Ink, fuel, ash, fire and flood.
    pub(crate) map_colours: [Vec4; 5],
    /// The way that a band of rain goes, how far along that its middle is, and half its width.
    pub(crate) shower: Vec4,
    /// How dark it is under that band, in x.
    pub(crate) shower_shade: Vec4,
    /// The climate's terrains, lowest first: the floor of each, and its cell of the terrain atlas.
    pub(crate) bands: [Vec4; 16],
    /// For each cell, its colour on the map; or nothing.
    pub(crate) inks: [Vec4; MOST_TERRAINS + 1],
}

impl Default for Globals {
    fn default() -> Self {
        Self::zeroed()
    }
}

/// What a camera sees. `common.wgsl` has the same fields.
#[derive(Clone, Copy, Default, ShaderType)]
pub(super) struct Eye {
    pub(super) clip_from_world: Mat4,
    /// The width of one of its pixels, in tiles.
    pub(super) pixel: f32,
}
