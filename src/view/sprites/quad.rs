//! One sprite in one frame: 52 bytes for the GPU, and a way to say how it looks.

use bevy::{prelude::*, render::render_resource::VertexFormat};
use bytemuck::{Pod, Zeroable};

use crate::content::{art::Frame, look::Colour};

/// `sprites.wgsl` has the same layout. Apart from `at`, directions are those of the screen.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Quad {
    /// Where its feet are, in the world.
    pub(super) at: Vec2,
    /// Its lower left and upper right corners, from the feet.
    min: Vec2,
    max: Vec2,
    /// Left, top, right and bottom in the atlas.
    place: [u16; 4],
    angle: f32,
    lift: f32,
    lean: f32,
    tint: [u8; 4],
    flash: u8,
    glow: u8,
    waver: u8,
    phase: u8,
}

fn byte(share: f32) -> u8 {
    (share * 255.0) as u8
}

impl Quad {
    pub(in crate::view) const FORMAT: [VertexFormat; 6] = {
        use VertexFormat::*;
        [Float32x2, Float32x4, Unorm16x4, Float32x3, Unorm8x4, Unorm8x4]
    };

    #[inline]
    pub(in crate::view) fn new(frame: &Frame, at: Vec2) -> Self {
        let Rect { min, max } = frame.extent;
        Self { at, min, max, place: frame.place, tint: Colour::WHITE.0, ..Self::zeroed() }
    }

    #[inline]
    pub(in crate::view) fn width(self) -> f32 {
        (self.max.x - self.min.x).abs()
    }

    /// How far above the ground its upper edge is.
    #[inline]
    pub(in crate::view) fn top(self) -> f32 {
        self.max.y + self.lift
    }

    #[inline]
    pub(in crate::view) fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    /// Scaled to this width, in tiles.
    #[inline]
    pub(in crate::view) fn sized(self, width: f32) -> Self {
        self.scaled(width / self.width())
    }

    #[inline]
    pub(in crate::view) fn stretched(self, x: f32, y: f32) -> Self {
        Self { min: self.min * Vec2::new(x, y), max: self.max * Vec2::new(x, y), ..self }
    }

    /// Centred in a square with this side.
    pub(in crate::view) fn fitted(self, side: f32) -> Self {
        let size = self.max - self.min;
        self.resized(size * side / size.max_element())
    }

    /// To this width and height, around its middle.
    pub(in crate::view) fn resized(self, size: Vec2) -> Self {
        Self { min: -size / 2.0, max: size / 2.0, ..self }
    }

    #[inline]
    pub(in crate::view) fn mirrored(self, is_mirrored: bool) -> Self {
        self.stretched(if is_mirrored { -1.0 } else { 1.0 }, 1.0)
    }

    /// Anticlockwise, in radians.
    #[inline]
    pub(in crate::view) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Off the ground, in tiles. It is still sorted by where it would stand.
    #[inline]
    pub(in crate::view) fn lifted(self, height: f32) -> Self {
        Self { lift: self.lift + height, ..self }
    }

    /// To the right, by this much for each tile of height.
    #[inline]
    pub(in crate::view) fn leaning(self, lean: f32) -> Self {
        Self { lean, ..self }
    }

    /// Lowered into the water or the ground, which hides this share of it.
    #[inline]
    pub(in crate::view) fn sunk(mut self, share: f32) -> Self {
        let hidden = (self.max.y - self.min.y) * share;
        self.max.y -= hidden;
        self.place[3] = f32::from(self.place[3]).lerp(self.place[1].into(), share) as u16;
        self
    }

    /// Only the texel in its middle, spread over all of it: a plain rectangle.
    pub(in crate::view) fn solid(self) -> Self {
        let [left, top, right, bottom] = self.place;
        let (x, y) = (left.midpoint(right), top.midpoint(bottom));
        Self { place: [x, y, x, y], ..self }
    }

    #[inline]
    pub(in crate::view) fn tinted(self, colour: Colour) -> Self {
        Self { tint: colour.0, ..self }
    }

    /// Multiplies its opacity.
    #[inline]
    pub(in crate::view) fn faded(mut self, opacity: f32) -> Self {
        self.tint[3] = (f32::from(self.tint[3]) * opacity) as u8;
        self
    }

    /// Towards plain white.
    #[inline]
    pub(in crate::view) fn flashing(self, share: f32) -> Self {
        Self { flash: byte(share), ..self }
    }

    /// At 1 it only adds light, and hides nothing. Above 0, the night does not darken it.
    #[inline]
    pub(in crate::view) fn glowing(self, share: f32) -> Self {
        Self { glow: byte(share), ..self }
    }

    /// As bright by night as by day.
    #[inline]
    pub(in crate::view) fn shining(self) -> Self {
        Self { glow: self.glow.max(1), ..self }
    }

    #[inline]
    pub(in crate::view) fn moved_to(self, at: Vec2) -> Self {
        Self { at, ..self }
    }

    /// Rippling like a flame. Neighbours should differ in `phase`.
    #[inline]
    pub(in crate::view) fn wavering(self, phase: u32) -> Self {
        Self { waver: u8::MAX, phase: phase as u8, ..self }
    }
}
