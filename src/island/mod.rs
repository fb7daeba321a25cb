//! The island generator, in plain Rust: a seed, a size and a [`Recipe`] give one [`Island`].

mod heights;
mod patches;
mod props;
mod recipe;
mod refuge;
mod seed;
mod start;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use bevy::math::IVec2;
use rand::Rng;

pub(crate) use recipe::{Band, BandRole, Bands, Floor, FrontOrigin, Patch, Recipe, Shape};
pub(crate) use seed::Seed;

use crate::{parallel::first_success, spatial::Grid};

/// Tiles along one side of the map.
pub(crate) const SIZES: RangeInclusive<u32> = 64..=2048;

/// The size at which a [`Shape`]'s lengths and areas are given.
const REFERENCE_SIZE: f32 = 256.0;

pub(crate) struct Island {
    pub(crate) heights: Grid<u8>,
    /// Indices into the recipe's bands.
    pub(crate) bands: Grid<u8>,
    /// Indices into the recipe's patches.
    pub(crate) patches: Grid<Option<u8>>,
    /// Where the band's tree or boulder stands.
    pub(crate) props: Grid<bool>,
    pub(crate) landmarks: Landmarks,
}

/// What stays true of an island, however it burns and floods.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Landmarks {
    /// Tiles this high or lower are water before the first tide.
    pub(crate) water_line: u8,
    /// The greatest height.
    pub(crate) peak: u8,
    /// The height at which the front stands after each step, before any ebb.
    pub(crate) tide_levels: Vec<u8>,
    pub(crate) start: IVec2,
    /// The middle of the last arena. Under a front from the summit, that is on the shore.
    pub(crate) summit: IVec2,
}

/// The guarantee that an attempt missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub(crate) enum Miss {
    #[error("the share of land was outside `min_land` to `max_land`")]
    LandShare,
    #[error("the border was not all deep water")]
    Border,
    #[error("a terrain had no tiles")]
    MissingTerrain,
    #[error("the refuge was too small, too overgrown or too bare")]
    Refuge,
    #[error("too little of the land could be reached on foot")]
    Reach,
    #[error("there was no open ground to start on")]
    Start,
    #[error("a hill was farther from the refuge than `longest_swim`")]
    Swim,
}

/// No attempt met every guarantee.
#[derive(Debug, thiserror::Error)]
#[error(
    "seed \"{seed}\" gave no playable island in {attempts} attempts: most often {miss}. \
     Try another seed, or change the `island` and `terrain` settings"
)]
pub struct NoIsland {
    seed: Seed,
    attempts: u32,
    miss: Miss,
}

impl Island {
    /// The first of the seed's attempts that keeps every guarantee. Several are tried at once.
    pub(crate) fn generate(recipe: &Recipe, seed: &Seed, size: u32) -> Result<Self, NoIsland> {
        let attempts = recipe.shape.attempts;
        let attempt =
            |number| Self::attempt(recipe, size, &mut seed.stream(&format!("island {number}")));
        let mut misses = match first_success(attempts, attempt) {
            Ok(island) => return Ok(island),
            Err(misses) => misses,
        };
        misses.sort_unstable();
        let commonest = misses.chunk_by(Miss::eq).max_by_key(|same| same.len());
        let miss = commonest.map_or(Miss::LandShare, |same| same[0]);
        Err(NoIsland { seed: seed.clone(), attempts, miss })
    }

    fn attempt(recipe: &Recipe, size: u32, rng: &mut impl Rng) -> Result<Self, Miss> {
        let shape = &recipe.shape;
        let mut heights = heights::raise(shape, size, rng);
        let peak = heights.cells().iter().copied().max().unwrap_or(0);
        let water_line = shape.water_line_under(peak);
        heights::cut_channels(&mut heights, shape, water_line, peak, rng);
        require(
            (shape.min_land..=shape.max_land).contains(&dry_share(&heights, water_line)),
            Miss::LandShare,
        )?;

        let band_at = recipe.bands.by_height(water_line, peak);
        let bands = heights.map(|&height| band_at[usize::from(height)]);
        let last = size as i32 - 1;
        let mut border = (0..=last).flat_map(|i| [(i, 0), (i, last), (0, i), (last, i)]);
        require(border.all(|tile| recipe.bands[bands[tile.into()]].is_deep()), Miss::Border)?;
        let all_present = recipe.bands.indices().all(|band| bands.cells().contains(&band));
        require(all_present, Miss::MissingTerrain)?;

        let tide_levels = refuge::tide_levels(&heights, water_line, peak, recipe);
        let start = IVec2::ZERO;
        let summit = IVec2::ZERO;
        let mut island = Self {
            props: props::scatter(recipe, &bands, rng),
            patches: Grid::filled(size, None),
            landmarks: Landmarks { water_line, peak, tide_levels, start, summit },
            heights,
            bands,
        };
        patches::lay(&mut island, recipe, rng);
        island.landmarks.summit = refuge::clear_summit(&mut island, recipe)?;
        island.landmarks.start = start::clear_start(&mut island, recipe)?;
        require(refuge::can_be_swum_to(&island, recipe), Miss::Swim)?;
        Ok(island)
    }

    /// Whether a walker goes round it: deep water with nothing on it, or ground that is shunned.
    fn is_barrier(&self, tile: IVec2, recipe: &Recipe) -> bool {
        let band = &recipe.bands[self.bands[tile]];
        match self.patches[tile].map(|patch| &recipe.patches[usize::from(patch)]) {
            Some(patch) => patch.is_shunned || (band.is_deep() && !patch.floats),
            None => band.is_shunned || band.is_deep(),
        }
    }

    /// This map's side as a multiple of the reference size.
    fn scale(&self) -> f32 {
        self.heights.size() as f32 / REFERENCE_SIZE
    }
}

/// The share of all tiles that is above `level`.
pub(crate) fn dry_share(heights: &Grid<u8>, level: u8) -> f32 {
    let dry = heights.cells().iter().filter(|&&height| height > level).count();
    dry as f32 / heights.cells().len() as f32
}

fn require(guarantee: bool, miss: Miss) -> Result<(), Miss> {
    guarantee.then_some(()).ok_or(miss)
}

/// Takes `from`, and all tiles joined to it by their edges, out of `open`, and returns them.
fn take_region(open: &mut Grid<bool>, from: IVec2) -> Vec<IVec2> {
    let mut take = |tile| open.get_mut(tile).is_some_and(std::mem::take);
    let mut region = Vec::from_iter(take(from).then_some(from));
    let mut visited = 0;
    while let Some(&tile) = region.get(visited) {
        region
            .extend(crate::spatial::EDGES.map(|step| tile + step).into_iter().filter(|&t| take(t)));
        visited += 1;
    }
    region
}
