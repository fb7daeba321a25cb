//! Everything that the generator is told.

use std::ops::Index;

use serde::Deserialize;

use crate::units::{positive, share, whole, within};

#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub(crate) shape: Shape,
    pub(crate) bands: Bands,
    /// For each step of the tide, the greatest share of the land that it leaves dry.
    pub(crate) dry_shares: Vec<f32>,
}

/// The `[island]` table. Its fields are explained in `assets/data/island.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shape {
    #[serde(deserialize_with = "positive::<64, _>")]
    pub(crate) hills: f32,
    #[serde(deserialize_with = "whole::<1, 8, _, _>")]
    pub(crate) octaves: u32,
    #[serde(deserialize_with = "share")]
    pub(crate) roughness: f32,
    #[serde(deserialize_with = "whole::<1, 20_000, _, _>")]
    pub(crate) particles: u32,
    #[serde(deserialize_with = "whole::<1, 200, _, _>")]
    pub(crate) particle_steps: u32,
    #[serde(deserialize_with = "share")]
    pub(crate) wander: f32,
    #[serde(deserialize_with = "positive::<100, _>")]
    pub(crate) saturation: f32,
    #[serde(deserialize_with = "positive::<1, _>")]
    pub(crate) border_fade: f32,
    #[serde(deserialize_with = "share")]
    pub(crate) water_line: f32,
    #[serde(deserialize_with = "within::<2, 100, _>")]
    pub(crate) stand_size: f32,
    #[serde(deserialize_with = "whole::<1, 200, _, _>")]
    pub(crate) attempts: u32,
    #[serde(deserialize_with = "share")]
    pub(crate) min_land: f32,
    #[serde(deserialize_with = "share")]
    pub(crate) max_land: f32,
    #[serde(deserialize_with = "share")]
    pub(crate) min_reach: f32,
    #[serde(deserialize_with = "within::<1, 65_536, _>")]
    pub(crate) refuge_tiles: f32,
    #[serde(deserialize_with = "share")]
    pub(crate) refuge_open: f32,
    #[serde(deserialize_with = "share")]
    pub(crate) refuge_fuel: f32,
    #[serde(deserialize_with = "within::<1, 32, _>")]
    pub(crate) summit_radius: f32,
    #[serde(deserialize_with = "within::<1, 32, _>")]
    pub(crate) start_radius: f32,
    #[serde(deserialize_with = "within::<0, 512, _>")]
    pub(crate) longest_swim: f32,
}

impl Shape {
    pub(super) fn water_line_under(&self, peak: u8) -> u8 {
        // 0.4 is not exact in binary; without the nudge a whole product could round down by one.
        (self.water_line * f32::from(peak) + 1e-3) as u8
    }
}

/// The lowest height of a terrain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Floor {
    /// Counted from the water line. Zero or less makes the terrain water.
    Water(i32),
    /// Counted from the greatest height.
    Peak(i32),
}

impl Floor {
    pub(crate) fn height(self, water_line: u8, peak: u8) -> i32 {
        match self {
            Self::Water(offset) => i32::from(water_line) + offset,
            Self::Peak(offset) => (i32::from(peak) + offset).max(i32::from(water_line) + 1),
        }
    }
}

/// What the generator needs to know of one terrain.
#[derive(Clone, Debug)]
pub(crate) struct Band {
    pub(crate) floor: Floor,
    pub(crate) swim: bool,
    pub(crate) burns: bool,
    /// Whether the hero may start here.
    pub(crate) start: bool,
    /// Roughly the share that lies under dense stands of props.
    pub(crate) stands: f32,
    /// The share of the other tiles that have a prop of their own.
    pub(crate) scatter: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Bands(pub(crate) Vec<Band>);

impl Bands {
    /// The band of each height: the one with the highest floor that is not above it.
    pub(crate) fn by_height(&self, water_line: u8, peak: u8) -> [u8; 256] {
        let floor_of = |&band: &u8| self[band].floor.height(water_line, peak);
        std::array::from_fn(|height| {
            let under = self.indices().filter(|band| floor_of(band) <= height as i32);
            under.max_by_key(floor_of).or(self.indices().min_by_key(floor_of)).unwrap_or(0)
        })
    }

    pub(super) fn indices(&self) -> impl Iterator<Item = u8> {
        0..self.0.len() as u8
    }
}

impl Index<u8> for Bands {
    type Output = Band;

    fn index(&self, band: u8) -> &Band {
        &self.0[usize::from(band)]
    }
}
