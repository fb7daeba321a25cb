//! How high the tide rises, and the hill that it leaves.

use std::collections::VecDeque;

use bevy::math::IVec2;

use super::{Island, Miss, Recipe, props, require, take_region};
use crate::spatial::{EDGES, Grid, centre_of, tiles_within};

/// For each share, the lowest water line that leaves no more than that share of the land dry.
pub(super) fn tide_levels(heights: &Grid<u8>, water_line: u8, dry_shares: &[f32]) -> Vec<u8> {
    let mut tiles_at = [0_u32; 256];
    for &height in heights.cells() {
        tiles_at[usize::from(height)] += 1;
    }
    let dry_at = |level: u8| tiles_at[usize::from(level) + 1..].iter().sum::<u32>() as f32;
    let mut level = water_line;
    let rise_to = |share: &f32| {
        while dry_at(level) > share * dry_at(water_line) {
            level += 1;
        }
        level
    };
    dry_shares.iter().map(rise_to).collect()
}

/// Finds the refuge, clears the arena on its top, and returns that tile.
pub(super) fn clear_summit(island: &mut Island, recipe: &Recipe) -> Result<IVec2, Miss> {
    let shape = &recipe.shape;
    let marks = &island.landmarks;
    let last_tide = marks.tide_levels.last().copied().unwrap_or(marks.water_line);
    let mut dry = island.heights.map(|&height| height > last_tide);
    let hills = dry.tiles().map(|tile| take_region(&mut dry, tile));
    let refuge = hills.max_by_key(Vec::len).unwrap_or_default();
    let summit = *refuge.iter().max_by_key(|&&tile| island.heights[tile]).ok_or(Miss::Refuge)?;

    let shrink = island.scale().min(1.0);
    let radius = shape.summit_radius * shrink.sqrt();
    props::clear(&mut island.props, summit, radius);

    let size = refuge.len() as f32;
    let share = |counts: &dyn Fn(IVec2) -> bool| {
        refuge.iter().filter(|&&tile| counts(tile)).count() as f32 / size
    };
    let mut arena = tiles_within(centre_of(summit), radius * 0.6);
    let is_fit = size >= shape.refuge_tiles * shrink * shrink
        && share(&|tile| !island.props[tile]) >= shape.refuge_open
        && share(&|tile| recipe.bands[island.bands[tile]].burns) >= shape.refuge_fuel
        && arena.all(|tile| *island.heights.nearest(tile) > last_tide);
    require(is_fit, Miss::Refuge).map(|()| summit)
}

/// Whether, after every step of the tide, all dry land is within a fair swim of the summit.
pub(super) fn can_be_swum_to(island: &Island, recipe: &Recipe) -> bool {
    let limit = recipe.shape.longest_swim * island.scale().max(1.0);
    let marks = &island.landmarks;
    marks.tide_levels.iter().all(|&level| {
        let band_at = recipe.bands.by_height(level, marks.peak);
        let is_deep = |tile| recipe.bands[band_at[usize::from(island.heights[tile])]].is_deep();
        let mut reached = Grid::filled(island.heights.size(), false);
        // Steps on foot are free and go to the front, so tiles come out in order of swimming.
        let mut queue = VecDeque::from([(marks.summit, 0.0)]);
        while let Some((tile, swum)) = queue.pop_front() {
            for next in EDGES.map(|step| tile + step) {
                if reached.get(next) != Some(&false) {
                    continue;
                }
                reached[next] = true;
                if !is_deep(next) {
                    queue.push_front((next, swum));
                } else if swum + 1.0 <= limit {
                    queue.push_back((next, swum + 1.0));
                }
            }
        }
        reached.tiles().all(|tile| reached[tile] || island.heights[tile] <= level)
    })
}
