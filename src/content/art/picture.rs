//! One file, to be drawn at one size. What that will cost is known before it is drawn.

use std::{
    borrow::Cow,
    collections::BTreeSet,
    io::Cursor,
    sync::{Mutex, OnceLock, PoisonError},
};

use bevy::math::{UVec2, Vec2};
use image::{ImageError, ImageFormat, ImageReader};
use resvg::{tiny_skia, usvg};

use super::{
    Raster,
    effort::Effort,
    svg::{Svg, TOO_HEAVY},
    weight::Weight,
};
use crate::content::guard::guarded;

/// Along each side, in pixels.
const LARGEST_PNG: u32 = 4096;
/// The longest side of any picture once it is drawn, in pixels.
const LONGEST_SIDE: f32 = 2048.0;

/// How large to draw a picture, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fit {
    /// This wide, in its own proportions.
    Width(f32),
    /// Stretched to a square with this side.
    Square(u32),
}

pub(crate) struct Picture {
    pub(super) size: UVec2,
    pub(super) weight: Weight,
    pub(super) effort: Effort,
    pub(super) undrawn: BTreeSet<String>,
    source: Source,
    raster: OnceLock<Result<Raster, String>>,
}

enum Source {
    Png {
        bytes: Vec<u8>,
        has_hard_edges: bool,
    },
    Svg(Box<usvg::Tree>, tiny_skia::Transform),
    /// An SVG that is parsed when it is drawn.
    Unread {
        bytes: Vec<u8>,
        fit: Fit,
        has_hard_edges: bool,
    },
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

impl Picture {
    /// The contents decide the format, not the file's name.
    pub(super) fn parse(bytes: &[u8], fit: Fit, has_hard_edges: bool) -> Result<Self, String> {
        guarded(|| match image::guess_format(bytes) {
            _ if bytes.starts_with(b"\x89PNG") => Self::of_png(bytes, fit, has_hard_edges),
            Ok(other) => Err(format!(
                "it is a {} picture, which the game does not read; export it as a PNG",
                format!("{other:?}").to_uppercase()
            )),
            Err(_) if !bytes.contains(&b'<') || bytes.starts_with(b"\x1F\x8B") => {
                Err("it is neither a PNG nor an SVG; export it as one of those".into())
            }
            Err(_) => Self::of_svg(Svg::parse(bytes, has_hard_edges)?, fit),
        })
    }

    /// Of a file that is known to be sound. Of an SVG, only the first tag is parsed now, for the size.
    pub(super) fn skim(bytes: &[u8], fit: Fit, has_hard_edges: bool) -> Result<Self, String> {
        let first_tag =
            bytes.split_inclusive(|&byte| byte == b'>').next().filter(|it| it.starts_with(b"<svg"));
        let Some(first_tag) = first_tag else { return Self::parse(bytes, fit, has_hard_edges) };
        let empty = Self::parse(&[first_tag, b"</svg>"].concat(), fit, has_hard_edges)?;
        Ok(Self { source: Source::Unread { bytes: bytes.to_vec(), fit, has_hard_edges }, ..empty })
    }

    fn of_png(bytes: &[u8], fit: Fit, has_hard_edges: bool) -> Result<Self, String> {
        let own = UVec2::from(png_reader(bytes).into_dimensions().map_err(png_fault)?).as_vec2();
        Ok(Self {
            size: fit.size_for(own),
            weight: Weight(0),
            effort: Effort::of_png(own),
            undrawn: BTreeSet::new(),
            source: Source::Png { bytes: bytes.to_vec(), has_hard_edges },
            raster: OnceLock::new(),
        })
    }

    fn of_svg(Svg { tree, weight, undrawn }: Svg, fit: Fit) -> Result<Self, String> {
        let own = Vec2::new(tree.size().width(), tree.size().height());
        let size = fit.size_for(own);
        let scale = size.as_vec2() / own;
        let transform = tiny_skia::Transform::from_scale(scale.x, scale.y);
        let effort = Effort::of_svg(&tree, transform, size.as_vec2()).ok_or(TOO_HEAVY)?;
        let source = Source::Svg(Box::new(tree), transform);
        Ok(Self { size, weight, effort, undrawn, source, raster: OnceLock::new() })
    }

    /// It is drawn the first time that it is asked for.
    pub(super) fn raster(&self) -> Result<&Raster, String> {
        // Effort bounds a picture's memory too. Taking turns keeps many threads from multiplying that.
        static HEAVY: Mutex<()> = Mutex::new(());
        let draw = || {
            let is_heavy = self.effort.0 > Effort::HEAVY.0;
            let _turn = is_heavy.then(|| HEAVY.lock().unwrap_or_else(PoisonError::into_inner));
            guarded(|| self.draw())
        };
        self.raster.get_or_init(draw).as_ref().map_err(String::clone)
    }

    /// For the view. Loading has refused any that cannot be drawn.
    pub(crate) fn drawn(&self) -> Cow<'_, Raster> {
        self.raster().map_or_else(|_| Cow::Owned(Raster::blank(self.size)), Cow::Borrowed)
    }

    pub(crate) fn is_drawn(&self) -> bool {
        self.raster.get().is_some()
    }

    fn draw(&self) -> Result<Raster, String> {
        match &self.source {
            Source::Png { bytes, has_hard_edges } => {
                let picture = png_reader(bytes).decode().map_err(png_fault)?.into_rgba8();
                Ok(Raster::from_straight(picture, self.size, *has_hard_edges))
            }
            Source::Unread { bytes, fit, has_hard_edges } => {
                Self::parse(bytes, *fit, *has_hard_edges)?.draw()
            }
            Source::Svg(tree, transform) => {
                let mut raster = Raster::blank(self.size);
                let bytes = bytemuck::cast_slice_mut(&mut raster.pixels);
                let mut canvas = tiny_skia::PixmapMut::from_bytes(bytes, self.size.x, self.size.y)
                    .ok_or("an empty picture")?;
                resvg::render(tree, *transform, &mut canvas);
                Ok(raster)
            }
        }
    }

    /// Whether it is an SVG with shapes of which nothing shows. One with none is blank on purpose.
    pub(super) fn has_vanished(&self) -> bool {
        matches!(&self.source, Source::Svg(tree, _) if tree.root().has_children())
            && self.raster().is_ok_and(|raster| raster.pixels.iter().all(|pixel| pixel[3] == 0))
    }
}

fn png_reader(bytes: &[u8]) -> ImageReader<Cursor<&[u8]>> {
    let mut limits = image::Limits::default();
    limits.max_image_width = Some(LARGEST_PNG);
    limits.max_image_height = Some(LARGEST_PNG);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    reader.limits(limits);
    reader
}

fn png_fault(error: ImageError) -> String {
    match error {
        ImageError::Limits(_) => {
            format!("a PNG may be at most {LARGEST_PNG} × {LARGEST_PNG} pixels")
        }
        error => format!("a damaged PNG ({error}); export it again"),
    }
}
