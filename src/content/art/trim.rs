//! The part of a picture that is worth drawing. A weak GPU pays for a clear pixel as for any other.

use super::Raster;

/// In pixels. Filtering spreads a picture's edge about this far.
const MARGIN: f32 = 2.0;
/// An opacity that nobody sees, out of 255.
const CLEAR: u8 = 2;
/// Slants that are tried for each side.
const SLANTS: u8 = 15;

/// A trapezoid round all that shows, in 255ths of the picture from its lower left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trim {
    /// Along x: the lower left, lower right, upper left and upper right corners.
    pub(crate) corners: [u8; 4],
    pub(crate) bottom: u8,
    pub(crate) top: u8,
}

impl Trim {
    pub(crate) const NONE: Self = Self { corners: [0, 255, 0, 255], bottom: 0, top: 255 };

    pub(crate) fn of(picture: &Raster) -> Self {
        let size = picture.size.as_vec2();
        let rows = picture.pixels.chunks(picture.size.x as usize).rev().enumerate();
        // The height of each row that shows, and the clear share to its left and its right.
        let rows = Vec::from_iter(rows.filter_map(|(y, row)| {
            let shows = |pixel: &[u8; 4]| pixel[3] > CLEAR;
            let clear = [row.iter().position(shows)?, row.iter().rev().position(shows)?];
            Some((y as f32 + 0.5, clear.map(|pixels| (pixels as f32 - MARGIN).max(0.0) / size.x)))
        }));
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Self::NONE };
        let bottom = ((first.0 - 0.5 - MARGIN) / size.y * 255.0) as u8;
        let top = ((last.0 + 0.5 + MARGIN) / size.y * 255.0).ceil() as u8;
        let [low, high] = [bottom, top].map(|edge| f32::from(edge) / 255.0 * size.y);

        let [left, right] = [0, 1].map(|side| {
            let lines = (0..SLANTS).filter_map(|step| {
                let upper = step * (255 / 2 / SLANTS);
                let room = rows.iter().map(|(y, clear)| {
                    let rise = (y - low) / (high - low);
                    (clear[side] * 255.0 - f32::from(upper) * rise) / (1.0 - rise)
                });
                let lower = room.fold(127.0, f32::min);
                (lower >= 0.0).then_some([lower as u8, upper])
            });
            lines.max_by_key(|[lower, upper]| lower + upper).unwrap_or_default()
        });
        Self { corners: [left[0], 255 - right[0], left[1], 255 - right[1]], bottom, top }
    }

    /// Of what is left of the picture once this share of it is cut off below.
    pub(crate) fn above(self, share: f32) -> Self {
        let [lower_left, lower_right, upper_left, upper_right] = self.corners;
        let (left, right) = (lower_left.min(upper_left), lower_right.max(upper_right));
        Self {
            corners: [left, right, left, right],
            bottom: 0,
            top: ((f32::from(self.top) - share * 255.0) / (1.0 - share).max(0.01)).ceil() as u8,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Cache, Content, art::Art};

    #[test]
    fn trimming_cuts_nothing_that_shows_and_saves_pixels() {
        let art = Art::bake(&Content::shipped(), &Cache::default()).unwrap();
        let (mut kept, mut whole) = (0.0, 0.0);
        for (picture, _) in &art.sprites {
            let raster = picture.drawn();
            let (size, trim) = (raster.size.as_vec2(), Trim::of(&raster));
            let [a, b, c, d] = trim.corners.map(|it| f32::from(it) / 255.0 * size.x);
            let [low, high] = [trim.bottom, trim.top].map(|it| f32::from(it) / 255.0 * size.y);
            for (index, _) in (0..).zip(&raster.pixels).filter(|(_, it)| it[3] > CLEAR) {
                let x = (index % raster.size.x) as f32 + 0.5;
                let rise = (size.y - (index / raster.size.x) as f32 - 0.5 - low) / (high - low);
                let within = a + (c - a) * rise..=b + (d - b) * rise;
                assert!((0.0..=1.0).contains(&rise) && within.contains(&x), "{trim:?}");
            }
            kept += (b - a + d - c) / 2.0 * (high - low);
            whole += size.element_product();
        }
        assert!(kept < 0.9 * whole, "{}", kept / whole);
    }
}
