//! How far the front comes, and the refuge that it leaves.

use std::collections::VecDeque;

use bevy::math::IVec2;

use super::{FrontOrigin, Island, Miss, Recipe, patches, props, require, take_region};
use crate::spatial::{AROUND, EDGES, Grid, centre_of, tiles_within};

/// What a tile that a front from the summit has taken counts for, against one of deep water.
const TAKEN_TILE: f32 = 3.0;

/// For each share, the first level at which the front leaves no more than that share of the land.
pub(super) fn tide_levels(
    heights: &Grid<u8>,
    water_line: u8,
    peak: u8,
    recipe: &Recipe,
) -> Vec<u8> {
    let mut tiles_at = [0_u32; 256];
    for &height in heights.cells() {
        tiles_at[usize::from(height)] += 1;
    }
    let dry_at = |level: u8| tiles_at[usize::from(level) + 1..].iter().sum::<u32>() as f32;
    let land = dry_at(water_line);
    let mut level = if recipe.front == FrontOrigin::Sea { water_line } else { peak };
    let move_to = |share: &f32| {
        match recipe.front {
            FrontOrigin::Sea => {
                while dry_at(level) > share * land {
                    level += 1;
                }
            }
            FrontOrigin::Summit => {
                while land - dry_at(level) > share * land {
                    level -= 1;
                }
            }
        }
        level
    };
    recipe.dry_shares.iter().map(move_to).collect()
}

/// The tile of `open` that is farthest from any that is not.
fn innermost(open: &Grid<bool>) -> Option<IVec2> {
    let mut inside = open.clone();
    let mut queue = VecDeque::from_iter(open.tiles().filter(|&tile| !open[tile]));
    let mut last = None;
    while let Some(tile) = queue.pop_front() {
        for next in AROUND.map(|step| tile + step) {
            if inside.get_mut(next).is_some_and(std::mem::take) {
                queue.push_back(next);
                last = Some(next);
            }
        }
    }
    last
}

/// Finds the refuge, clears the last arena in it, and returns the middle of that.
pub(super) fn clear_summit(island: &mut Island, recipe: &Recipe) -> Result<IVec2, Miss> {
    let shape = &recipe.shape;
    let water_line = island.landmarks.water_line;
    let last_step = island.landmarks.tide_levels.last().copied();
    let is_left = |height: u8| {
        height > water_line && last_step.is_none_or(|level| !recipe.front.takes(level, height))
    };
    let mut left = island.heights.map(|&height| is_left(height));
    let (refuge, summit) = match recipe.front {
        FrontOrigin::Sea => {
            let hills = left.tiles().map(|tile| take_region(&mut left, tile));
            let refuge = hills.max_by_key(Vec::len).unwrap_or_default();
            let top = refuge.iter().copied().max_by_key(|&tile| island.heights[tile]);
            (refuge, top.ok_or(Miss::Refuge)?)
        }
        FrontOrigin::Summit => {
            let open =
                Grid::from_fn(left.size(), |tile| left[tile] && !island.is_barrier(tile, recipe));
            let middle = innermost(&open).ok_or(Miss::Refuge)?;
            (take_region(&mut left, middle), middle)
        }
    };

    let shrink = island.scale().min(1.0);
    let radius = shape.summit_radius * shrink.sqrt();
    props::clear(&mut island.props, summit, radius);
    patches::clear(island, summit, radius);

    let size = refuge.len() as f32;
    let share = |counts: &dyn Fn(IVec2) -> bool| {
        refuge.iter().filter(|&&tile| counts(tile)).count() as f32 / size
    };
    let mut arena = tiles_within(centre_of(summit), radius * 0.6);
    let is_fit = size >= shape.refuge_tiles * shrink * shrink
        && share(&|tile| !island.props[tile]) >= shape.refuge_open
        && share(&|tile| recipe.bands[island.bands[tile]].burns) >= shape.refuge_fuel
        && arena.all(|tile| is_left(*island.heights.nearest(tile)));
    require(is_fit, Miss::Refuge).map(|()| summit)
}

/// Whether, after every step of the front, all land that it leaves is within a fair swim of the last arena.
pub(super) fn can_be_swum_to(island: &Island, recipe: &Recipe) -> bool {
    let limit = recipe.shape.longest_swim * island.scale().max(1.0);
    let marks = &island.landmarks;
    marks.tide_levels.iter().all(|&level| {
        let water = if recipe.front == FrontOrigin::Sea { level } else { marks.water_line };
        let band_at = recipe.bands.by_height(water, marks.peak);
        let is_taken = |tile| recipe.front.takes(level, island.heights[tile]);
        let toll = |tile| match recipe.front {
            FrontOrigin::Summit if is_taken(tile) => TAKEN_TILE,
            _ => f32::from(recipe.bands[band_at[usize::from(island.heights[tile])]].is_deep()),
        };
        let mut reached = Grid::filled(island.heights.size(), false);
        // Steps on foot are free and go to the front, so tiles come out in order of swimming.
        let mut queue = VecDeque::from([(marks.summit, 0.0)]);
        while let Some((tile, swum)) = queue.pop_front() {
            for next in EDGES.map(|step| tile + step) {
                if reached.get(next) != Some(&false) {
                    continue;
                }
                reached[next] = true;
                if toll(next) == 0.0 {
                    queue.push_front((next, swum));
                } else if swum + toll(next) <= limit {
                    queue.push_back((next, swum + toll(next)));
                }
            }
        }
        let left = reached.tiles().filter(|&tile| island.heights[tile] > water && !is_taken(tile));
        let (all, cut_off) = left.fold((0.0, 0.0), |(all, cut_off), tile| {
            (all + 1.0, cut_off + f32::from(!reached[tile]))
        });
        // A front that comes down closes round every hollow in a large hill, and warns of that.
        cut_off
            <= if recipe.front == FrontOrigin::Sea {
                0.0
            } else {
                all * (1.0 - recipe.shape.min_reach)
            }
    })
}
