//! Where the hero starts: open ground, far from the last arena, from which most of the island can be walked.

use bevy::math::IVec2;

use super::{FrontOrigin, Island, Miss, Recipe, patches, props, require, take_region};
use crate::spatial::{Grid, centre_of, tiles_within};

/// The most places that are weighed, so that a large map takes no longer.
const CANDIDATES: usize = 600;

/// Chooses the start, clears it of props, and returns it.
pub(super) fn clear_start(island: &mut Island, recipe: &Recipe) -> Result<IVec2, Miss> {
    let marks = &island.landmarks;
    let band = |tile| &recipe.bands[*island.bands.nearest(tile)];
    let is_land = |&tile: &IVec2| island.heights[tile] > marks.water_line;
    let on_foot = |passes: &dyn Fn(IVec2) -> bool| {
        let mut open = Grid::from_fn(island.bands.size(), |tile| {
            !island.is_barrier(tile, recipe) && passes(tile)
        });
        let all = open.tiles().filter(|&tile| open[tile]).filter(is_land).count();
        let region = take_region(&mut open, marks.summit);
        let reached = region.iter().copied().filter(is_land).count();
        require(reached as f32 >= all as f32 * recipe.shape.min_reach, Miss::Reach).map(|()| region)
    };
    // The guarantee holds both for all the land, and for the open land with the props in the way.
    on_foot(&|_| true)?;
    let mut places = on_foot(&|tile| !island.props[tile])?;

    // Of the terrain's tiles, the half that the front comes to first.
    places.retain(|&tile| band(tile).is_start());
    places.sort_by_key(|&tile| island.heights[tile]);
    if recipe.front == FrontOrigin::Summit {
        let first_step = marks.tide_levels.first().copied().unwrap_or(marks.peak);
        places.retain(|&tile| island.heights[tile] <= first_step);
        places.reverse();
    }
    places.truncate(places.len().div_ceil(2));

    let radius = recipe.shape.start_radius;
    let merit = |&place: &IVec2| {
        let meadow = tiles_within(centre_of(place), radius * 2.0)
            .filter(|&tile| band(tile).is_start() && island.patches.nearest(tile).is_none());
        let climb = centre_of(place).distance(centre_of(marks.summit)) / island.scale();
        (meadow.count() as f32 * (1.0 + climb / 150.0)) as u32
    };
    let stride = places.len().div_ceil(CANDIDATES).max(1);
    let start = places.into_iter().step_by(stride).max_by_key(merit).ok_or(Miss::Start)?;
    props::clear(&mut island.props, start, radius);
    patches::clear(island, start, radius);
    Ok(start)
}
