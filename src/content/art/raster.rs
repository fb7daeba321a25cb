//! A rectangle of pixels.

use bevy::math::{URect, UVec2};
use image::{
    RgbaImage,
    imageops::{self, FilterType},
};

/// sRGB pixels, premultiplied by their opacity so that they can be averaged.
#[derive(Clone)]
pub(crate) struct Raster {
    pub(crate) size: UVec2,
    pub(crate) pixels: Vec<[u8; 4]>,
}

impl Raster {
    pub(crate) fn blank(size: UVec2) -> Self {
        Self { size, pixels: vec![[0; 4]; size.element_product() as usize] }
    }

    /// From pixels that are not premultiplied, and of any size.
    pub(super) fn from_straight(mut picture: RgbaImage, size: UVec2, has_hard_edges: bool) -> Self {
        for image::Rgba([red, green, blue, alpha]) in picture.pixels_mut() {
            for part in [red, green, blue] {
                *part = (u16::from(*part) * u16::from(*alpha) / 255) as u8;
            }
        }
        // Shrinking without a blend would drop whole rows.
        let is_blocky = has_hard_edges && size.cmpge(picture.dimensions().into()).all();
        Self::stretched(
            &picture,
            size,
            if is_blocky { FilterType::Nearest } else { FilterType::Triangle },
        )
    }

    fn stretched(picture: &RgbaImage, size: UVec2, filter: FilterType) -> Self {
        let resized = imageops::resize(picture, size.x, size.y, filter);
        Self { size, pixels: bytemuck::cast_slice(&resized).to_vec() }
    }

    /// Itself, and then each half the size of the last.
    pub(crate) fn mip_levels(self, count: u32) -> Vec<Self> {
        let mut levels = vec![self];
        for last in 0..count as usize - 1 {
            levels.push(levels[last].halved());
        }
        levels
    }

    pub(crate) fn paste(&mut self, picture: &Self, corner: UVec2) {
        for (y, row) in picture.pixels.chunks(picture.size.x as usize).enumerate() {
            let start = (corner.y as usize + y) * self.size.x as usize + corner.x as usize;
            self.pixels[start..start + row.len()].copy_from_slice(row);
        }
    }

    /// A tiling picture with a margin on each side that carries on from the opposite one.
    pub(super) fn wrapped(&self, margin: u32) -> Self {
        let size = self.size + 2 * margin;
        let (width, margin) = (self.size.x as usize, margin as usize);
        let rows = self.pixels.chunks(width).cycle().skip(self.size.y as usize - margin);
        let parts = rows.flat_map(|row| [&row[width - margin..], row, &row[..margin]]);
        Self { size, pixels: Vec::from_iter(parts.take(3 * size.y as usize)).concat() }
    }

    /// The next smaller mip level.
    pub(crate) fn halved(&self) -> Self {
        let mut half = Self::blank((self.size / 2).max(UVec2::ONE));
        let (width, height) = (self.size.x as usize, self.size.y as usize);
        for (y, row) in half.pixels.chunks_mut(half.size.x as usize).enumerate() {
            let [upper, lower] =
                [2 * y, (2 * y + 1).min(height - 1)].map(|y| &self.pixels[y * width..][..width]);
            for (x, pixel) in row.iter_mut().enumerate() {
                let left = 2 * x;
                let right = (2 * x + 1).min(width - 1);
                *pixel = mean([upper[left], upper[right], lower[left], lower[right]]);
            }
        }
        half
    }

    /// The pixels with their opacity divided out again, as Bevy's interface wants them.
    pub(crate) fn straight(&self) -> Self {
        let straighten = |&[red, green, blue, alpha]: &[u8; 4]| {
            let [red, green, blue] = [red, green, blue]
                .map(|part| (u16::from(part) * 255 / u16::from(alpha.max(1))).min(255) as u8);
            [red, green, blue, alpha]
        };
        Self { size: self.size, pixels: self.pixels.iter().map(straighten).collect() }
    }

    /// A part of it, in the middle of a blank square.
    pub(crate) fn cut_square(&self, part: URect) -> Self {
        let min = part.min.min(self.size - 1);
        let part = URect { min, max: part.max.clamp(min + 1, self.size) };
        let rows = (part.min.y..part.max.y).map(|y| (y * self.size.x + part.min.x) as usize);
        let pixels = rows.flat_map(|start| &self.pixels[start..][..part.width() as usize]);
        let cut = Self { size: part.size(), pixels: pixels.copied().collect() };
        let mut square = Self::blank(UVec2::splat(part.size().max_element()));
        square.paste(&cut, (square.size - cut.size) / 2);
        square
    }
}

/// Two channels at a time, in the halves of one integer.
#[inline]
fn mean(pixels: [[u8; 4]; 4]) -> [u8; 4] {
    const EVEN: u32 = 0x00FF_00FF;
    let [a, b, c, d] = pixels.map(u32::from_le_bytes);
    let channels = |shift: u32| {
        let sum =
            (a >> shift & EVEN) + (b >> shift & EVEN) + (c >> shift & EVEN) + (d >> shift & EVEN);
        ((sum + 0x0002_0002) >> 2 & EVEN) << shift
    };
    (channels(0) | channels(8)).to_le_bytes()
}
