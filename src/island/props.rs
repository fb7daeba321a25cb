//! Where trees and boulders stand.

use bevy::math::IVec2;
use rand::Rng;

use super::{Recipe, heights::Octave};
use crate::spatial::{Grid, centre_of, tiles_within};

pub(super) fn scatter(recipe: &Recipe, bands: &Grid<u8>, rng: &mut impl Rng) -> Grid<bool> {
    let broad = Octave::new(0.5 / recipe.shape.stand_size, rng);
    let fine = Octave::new(1.3 / recipe.shape.stand_size, rng);
    Grid::from_fn(bands.size(), |tile| {
        let band = &recipe.bands[bands[tile]];
        // The sum is spread about evenly from 0 to 1.
        let density = |at| 0.5 + (broad.at(at) + 0.4 * fine.at(at)) * 0.75;
        let in_stand = band.stands > 0.0 && density(centre_of(tile)) < band.stands;
        in_stand || (band.scatter > 0.0 && rng.random::<f32>() < band.scatter)
    })
}

pub(super) fn clear(props: &mut Grid<bool>, centre: IVec2, radius: f32) {
    for tile in tiles_within(centre_of(centre), radius) {
        if let Some(prop) = props.get_mut(tile) {
            *prop = false;
        }
    }
}
