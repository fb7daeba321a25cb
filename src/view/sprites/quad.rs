//! One sprite in one frame: 60 bytes for the GPU, and a way to say how it looks.

use bevy::{prelude::*, render::render_resource::VertexFormat};
use bytemuck::{Pod, Zeroable};

use crate::content::{
    art::{Frame, Trim},
    look::Colour,
};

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
    /// Its [`Trim`].
    corners: [u8; 4],
    bottom: u8,
    top: u8,
    page: u8,
    /// The share of the night that it is spared.
    spared: u8,
}

/// Out of 255. Figures stand out from the scenery, and that from the ground.
const FIGURE_LIGHT: u8 = 165;
const SCENERY_LIGHT: u8 = 40;

fn byte(share: f32) -> u8 {
    (share * 255.0) as u8
}

impl Quad {
    pub(in crate::view) const FORMAT: [VertexFormat; 8] = {
        use VertexFormat::*;
        [Float32x2, Float32x4, Unorm16x4, Float32x3, Unorm8x4, Unorm8x4, Unorm8x4, Unorm8x4]
    };

    #[inline]
    pub(in crate::view) fn new(frame: &Frame, at: Vec2) -> Self {
        let Rect { min, max } = frame.extent;
        let Frame { place, page, trim, .. } = *frame;
        Self {
            at,
            min,
            max,
            place,
            page,
            tint: Colour::WHITE.0,
            spared: FIGURE_LIGHT,
            ..Self::zeroed()
        }
        .trimmed(trim.unwrap_or(Trim::NONE))
    }

    #[inline]
    fn trimmed(self, Trim { corners, bottom, top }: Trim) -> Self {
        Self { corners, bottom, top, ..self }
    }

    /// Its middle, and the ways from there to its right and its upper edge: all on the screen, from its feet.
    pub(super) fn axes(self) -> [Vec2; 3] {
        let turn = if self.angle == 0.0 { Vec2::X } else { Vec2::from_angle(self.angle) };
        let half = (self.max - self.min) / 2.0;
        [turn.rotate(self.min + half) + Vec2::Y * self.lift, turn * half.x, turn.perp() * half.y]
    }

    #[inline]
    pub(super) fn opacity(self) -> f32 {
        f32::from(self.tint[3]) / 255.0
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
        if share == 0.0 {
            return self;
        }
        let hidden = (self.max.y - self.min.y) * share;
        self.max.y -= hidden;
        self.place[3] = f32::from(self.place[3]).lerp(self.place[1].into(), share) as u16;
        self.trimmed(
            Trim { corners: self.corners, bottom: self.bottom, top: self.top }.above(share),
        )
    }

    /// Only the texel in its middle, spread over all of it: a plain rectangle.
    pub(in crate::view) fn solid(self) -> Self {
        let [left, top, right, bottom] = self.place;
        let (x, y) = (left.midpoint(right), top.midpoint(bottom));
        Self { place: [x, y, x, y], ..self }.trimmed(Trim::NONE)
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

    /// Multiplies its colour.
    #[inline]
    pub(in crate::view) fn shaded(mut self, light: f32) -> Self {
        self.tint[..3].iter_mut().for_each(|part| *part = (f32::from(*part) * light) as u8);
        self
    }

    /// Its shape alone, in one colour.
    #[inline]
    pub(in crate::view) fn silhouette(self, colour: Colour) -> Self {
        self.tinted(colour).flashing(1.0)
    }

    /// Towards its plain tint.
    #[inline]
    pub(in crate::view) fn flashing(self, share: f32) -> Self {
        Self { flash: byte(share), ..self }
    }

    /// At 1 it only adds light, and hides nothing. Above 0, the night does not darken it.
    #[inline]
    pub(in crate::view) fn glowing(self, share: f32) -> Self {
        Self { glow: byte(share), ..self }
    }

    /// It sinks into the night.
    #[inline]
    pub(in crate::view) fn receding(self) -> Self {
        Self { spared: SCENERY_LIGHT, ..self }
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

#[cfg(test)]
impl Quad {
    pub(super) fn square(at: Vec2, side: f32) -> Self {
        Self { at, tint: Colour::WHITE.0, ..Self::zeroed() }.resized(Vec2::splat(side))
    }
}
