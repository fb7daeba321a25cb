//! Pixels, from SVG or PNG.

use std::{
    io::Cursor,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::math::{UVec2, Vec2};
use image::{RgbaImage, imageops};
use resvg::{tiny_skia, usvg};

use super::effort::Effort;
use crate::content::plain_text;

/// Along each side, in pixels.
const LARGEST_PNG: u32 = 4096;
/// In bytes.
const LARGEST_SVG: usize = 2 << 20;

/// The longest side of any picture once it is drawn, in pixels.
const LONGEST_SIDE: f32 = 2048.0;

/// sRGB pixels, premultiplied by their opacity so that they can be averaged.
#[derive(Clone)]
pub(crate) struct Raster {
    pub(crate) size: UVec2,
    pub(crate) pixels: Vec<[u8; 4]>,
}

/// How large to draw a picture.
#[derive(Clone, Copy)]
pub(super) enum Fit {
    /// This many pixels wide, in its own proportions.
    Width(f32),
    /// Stretched to a square with this side.
    Square(u32),
}

impl Fit {
    fn size_for(self, own: Vec2) -> UVec2 {
        match self {
            Self::Square(side) => UVec2::splat(side),
            Self::Width(width) => {
                let scale = (width / own.x).min(LONGEST_SIDE / own.max_element());
                (own * scale).round().as_uvec2().max(UVec2::ONE)
            }
        }
    }
}

impl Raster {
    pub(crate) fn blank(size: UVec2) -> Self {
        Self { size, pixels: vec![[0; 4]; size.element_product() as usize] }
    }

    /// The contents decide the format, not the file's name.
    pub(super) fn decode(bytes: &[u8], fit: Fit) -> Result<(Self, Effort), String> {
        if bytes.starts_with(b"\x89PNG") {
            Self::from_png(bytes, fit)
        } else {
            Self::from_svg(bytes, fit)
        }
    }

    fn from_png(bytes: &[u8], fit: Fit) -> Result<(Self, Effort), String> {
        let mut limits = image::Limits::default();
        limits.max_image_width = Some(LARGEST_PNG);
        limits.max_image_height = Some(LARGEST_PNG);
        let mut reader =
            image::ImageReader::with_format(Cursor::new(bytes), image::ImageFormat::Png);
        reader.limits(limits);
        let decoded = reader.decode().map_err(|error| match error {
            image::ImageError::Limits(_) => {
                format!("a PNG may be at most {LARGEST_PNG} × {LARGEST_PNG} pixels")
            }
            error => format!("a damaged PNG: {error}"),
        })?;
        let mut picture: RgbaImage = decoded.into_rgba8();
        for image::Rgba([red, green, blue, alpha]) in picture.pixels_mut() {
            for part in [red, green, blue] {
                *part = (u16::from(*part) * u16::from(*alpha) / 255) as u8;
            }
        }
        let own = UVec2::from(picture.dimensions()).as_vec2();
        Ok((Self::stretched(&picture, fit.size_for(own)), Effort::of_png(own)))
    }

    fn stretched(picture: &RgbaImage, size: UVec2) -> Self {
        let resized = imageops::resize(picture, size.x, size.y, imageops::FilterType::Triangle);
        Self { size, pixels: bytemuck::cast_slice(&resized).to_vec() }
    }

    pub(super) fn resized(&self, size: UVec2) -> Self {
        let pixel = |x, y| image::Rgba(self.pixels[(y * self.size.x + x) as usize]);
        Self::stretched(&RgbaImage::from_fn(self.size.x, self.size.y, pixel), size)
    }

    fn from_svg(bytes: &[u8], fit: Fit) -> Result<(Self, Effort), String> {
        if bytes.len() > LARGEST_SVG {
            return Err(format!("an SVG may have at most {} MB", LARGEST_SVG >> 20));
        }
        let text = plain_text::decode(bytes).map_err(|_| "it is neither a PNG nor an SVG")?;
        let has_image = AtomicBool::new(false);
        let refuse = || {
            has_image.store(true, Relaxed);
            None
        };
        let mut resolvers = usvg::Resolvers::default();
        // By default an SVG may name any file on the player's disk.
        resolvers.image_href.resolve_string = Box::new(|_, _, _| refuse());
        resolvers.image_href.resolve_data = Box::new(|_, _, _, _| refuse());
        let tree = usvg::Tree::from_data(text.as_bytes(), &usvg::Options::default(), &resolvers)
            .map_err(|error| format!("neither a PNG nor a sound SVG: {error}"))?;
        if has_image.load(Relaxed) {
            return Err(
                "an SVG may not link to another picture, or embed one; export it as a PNG".into()
            );
        }
        let own = Vec2::new(tree.size().width(), tree.size().height());
        let mut raster = Self::blank(fit.size_for(own));
        let size = raster.size;
        let scale = raster.size.as_vec2() / own;
        let transform = tiny_skia::Transform::from_scale(scale.x, scale.y);
        let effort = Effort::of_svg(&tree, transform, size.as_vec2()).ok_or(
            "it has too many shapes, filters or patterns to draw quickly; export it as a PNG",
        )?;
        let bytes = bytemuck::cast_slice_mut(&mut raster.pixels);
        let mut canvas =
            tiny_skia::PixmapMut::from_bytes(bytes, size.x, size.y).ok_or("an empty picture")?;
        resvg::render(&tree, transform, &mut canvas);
        Ok((raster, effort))
    }

    pub(super) fn paste(&mut self, picture: &Self, corner: UVec2) {
        for (y, row) in picture.pixels.chunks(picture.size.x as usize).enumerate() {
            let start = (corner.y as usize + y) * self.size.x as usize + corner.x as usize;
            self.pixels[start..start + row.len()].copy_from_slice(row);
        }
    }

    /// A tiling picture with a margin on each side that carries on from the opposite one.
    pub(super) fn wrapped(&self, margin: u32) -> Self {
        let size = self.size + 2 * margin;
        let source = |along: u32, side: u32| ((along + side - margin) % side) as usize;
        let row = |y| {
            (0..size.x).map(move |x| {
                self.pixels[source(y, self.size.y) * self.size.x as usize + source(x, self.size.x)]
            })
        };
        Self { size, pixels: (0..size.y).flat_map(row).collect() }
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
