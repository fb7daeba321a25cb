//! Everything that the generator is told.

use std::ops::Index;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::units::{Positive, Share, Whole, Within};

#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub(crate) shape: Shape,
    pub(crate) bands: Bands,
    pub(crate) patches: Vec<Patch>,
    pub(crate) front: FrontOrigin,
    /// For each step of the front, the greatest share of the land that it leaves.
    pub(crate) dry_shares: Vec<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FrontOrigin {
    /// The water climbs, and the last arena is on the largest hill.
    #[default]
    Sea,
    /// It comes down from the heights, and the last arena is on the widest shore.
    Summit,
}

impl FrontOrigin {
    /// Whether a front that stands at `level` has taken this height.
    #[inline]
    pub(crate) fn takes(self, level: u8, height: u8) -> bool {
        (height <= level) == (self == Self::Sea)
    }
}

/// What the generator needs to know of a terrain that lies on others.
#[derive(Clone, Debug)]
pub(crate) struct Patch {
    /// Bands.
    pub(crate) on: Vec<u8>,
    pub(crate) share: f32,
    pub(crate) size: f32,
    pub(crate) rivers: u32,
    pub(crate) fords_every: f32,
    pub(crate) floats: bool,
    pub(crate) is_shunned: bool,
}

/// How an island is made. Lengths and areas are for a map of 256 tiles a side. An island that
/// misses a guarantee is thrown away, and the seed's next attempt is made.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shape {
    /// Waves of the broadest noise across the map.
    #[serde(with = "Positive::<64>")]
    pub(crate) hills: f32,
    /// Layers of noise.
    #[serde(with = "Whole::<1, 8>")]
    pub(crate) octaves: u32,
    /// Each octave's strength, as a share of the one before.
    #[serde(with = "Share")]
    pub(crate) roughness: f32,
    /// They wander out from the centre, and their trails are the mask.
    #[serde(with = "Whole::<1, 20_000>")]
    pub(crate) particles: u32,
    /// The map is 64 steps across.
    #[serde(with = "Whole::<1, 200>")]
    pub(crate) particle_steps: u32,
    /// How much a particle turns; 0 is straight outwards.
    #[serde(with = "Share")]
    pub(crate) wander: f32,
    /// More gives a broader, flatter mask.
    #[serde(with = "Positive::<100>")]
    pub(crate) saturation: f32,
    /// The share of the map's side over which the mask falls to nothing.
    #[serde(with = "Positive::<1>")]
    pub(crate) border_fade: f32,
    /// As a share of the greatest height.
    #[serde(with = "Share")]
    pub(crate) water_line: f32,
    /// How far the hills give way to one cone in the middle.
    #[serde(default, with = "Share")]
    pub(crate) cone: f32,
    /// The typical width of the islets that channels cut the low land into. At 0 there are no channels.
    #[serde(default, with = "Within::<0, 200>")]
    pub(crate) islet_size: f32,
    /// About this share of the lowest land is channel.
    #[serde(default, with = "Share")]
    pub(crate) channel_share: f32,
    /// In heights below the water line.
    #[serde(default, with = "Whole::<0, 100>")]
    pub(crate) channel_depth: u8,
    /// The typical width of a stand of trees, and of a clearing.
    #[serde(with = "Within::<2, 100>")]
    pub(crate) stand_size: f32,
    /// Tries before a seed is given up.
    #[serde(with = "Whole::<1, 200>")]
    pub(crate) attempts: u32,
    /// The least share of the map that is land.
    #[serde(with = "Share")]
    pub(crate) min_land: f32,
    /// The greatest share of the map that is land.
    #[serde(with = "Share")]
    pub(crate) max_land: f32,
    /// The share of the land that can be reached from the start without swimming.
    #[serde(with = "Share")]
    pub(crate) min_reach: f32,
    /// The least area of the refuge: the largest hill, or the widest shore, that the front leaves.
    #[serde(with = "Within::<1, 65_536>")]
    pub(crate) refuge_tiles: f32,
    /// The share of the refuge that has no prop.
    #[serde(with = "Share")]
    pub(crate) refuge_open: f32,
    /// The share of the refuge that can burn.
    #[serde(with = "Share")]
    pub(crate) refuge_fuel: f32,
    /// Cleared of props.
    #[serde(with = "Within::<1, 32>")]
    pub(crate) summit_radius: f32,
    /// Cleared of props.
    #[serde(with = "Within::<1, 32>")]
    pub(crate) start_radius: f32,
    /// Deep tiles between any dry ground and the last arena, after any step of the front. A tile that a front from
    /// the summit has taken counts for three, and then this need only hold for `min_reach` of the ground.
    #[serde(with = "Within::<0, 512>")]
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
    pub(crate) role: BandRole,
    pub(crate) burns: bool,
    pub(crate) is_shunned: bool,
    /// Roughly the share that lies under dense stands of props.
    pub(crate) stands: f32,
    /// The share of the other tiles that have a prop of their own.
    pub(crate) scatter: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BandRole {
    /// Water too deep to wade.
    Deep,
    /// Land on which a run may start.
    Start,
    Other,
}

impl Band {
    pub(super) fn is_deep(&self) -> bool {
        self.role == BandRole::Deep
    }

    pub(super) fn is_start(&self) -> bool {
        self.role == BandRole::Start
    }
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
