//! The height map: Perlin noise, multiplied by a mask that wandering particles leave.

use std::f32::consts::TAU;

use bevy::math::{Vec2, ops};
use noise::{NoiseFn, Perlin};
use rand::Rng;

use super::{REFERENCE_SIZE, Shape};
use crate::spatial::{Grid, centre_of, tile_at};

/// The mask is smooth, so it is made at one size and stretched to the map.
const MASK_SIZE: u32 = 64;

/// The share of its height that a cone loses from its top to the map's edge.
const CONE_FALL: f32 = 0.8;
/// Channels narrow with height, and end this far up from the water to the peak.
const CHANNELS_END: f32 = 0.8;

/// One octave of noise, from about -1 to 1.
pub(super) struct Octave {
    perlin: Perlin,
    frequency: f32,
    /// Perlin noise is 0 at whole coordinates. The offset keeps octaves from sharing those.
    offset: Vec2,
}

impl Octave {
    pub(super) fn new(frequency: f32, rng: &mut impl Rng) -> Self {
        let offset = Vec2::new(rng.random(), rng.random()) * 64.0;
        Self { perlin: Perlin::new(rng.random()), frequency, offset }
    }

    pub(super) fn at(&self, point: Vec2) -> f32 {
        self.perlin.get((point * self.frequency + self.offset).as_dvec2().to_array()) as f32
    }
}

pub(super) fn raise(shape: &Shape, size: u32, rng: &mut impl Rng) -> Grid<u8> {
    let noise = normalised_noise(shape, size, rng);
    let mask = trail_mask(shape, rng);
    let side = size as f32;
    Grid::from_fn(size, |tile| {
        let to_border = tile.min(size as i32 - 1 - tile).min_element() as f32 / side;
        let fade = (to_border / shape.border_fade).min(1.0);
        let trails = mask.sample(centre_of(tile) / side * MASK_SIZE as f32);
        let from_middle = (centre_of(tile) / side - 0.5).length() * 2.0;
        let hill =
            noise[tile] + (255.0 * (1.0 - CONE_FALL * from_middle) - noise[tile]) * shape.cone;
        (hill * trails * fade * (2.0 - fade) + 0.5) as u8
    })
}

/// Sinks the land along the lines where two noises are zero. They cross, and so they braid.
pub(super) fn cut_channels(
    heights: &mut Grid<u8>,
    shape: &Shape,
    water_line: u8,
    peak: u8,
    rng: &mut impl Rng,
) {
    if shape.islet_size == 0.0 {
        return;
    }
    let spacing = shape.islet_size * (heights.size() as f32 / REFERENCE_SIZE).min(1.0).sqrt();
    let [first, second, bends] = [0.35, 0.3, 1.5].map(|waves| Octave::new(waves / spacing, rng));
    let bed = f32::from(water_line.saturating_sub(shape.channel_depth));
    for tile in heights.tiles() {
        let height = f32::from(heights[tile]);
        let altitude = (height - f32::from(water_line)) / f32::from(peak - water_line).max(1.0);
        let width = shape.channel_share * (1.0 - altitude / CHANNELS_END).clamp(0.0, 1.0).sqrt();
        if height > bed && width > 0.0 {
            let at = centre_of(tile);
            let bend = 0.1 * bends.at(at);
            let across = (first.at(at) + bend).abs().min((second.at(at) - bend).abs()) / width;
            // A flat bed, and then a bank.
            let bank = ((across - 0.2) / 1.1).clamp(0.0, 1.0);
            heights[tile] = (bed + (height - bed) * bank * (2.0 - bank) + 0.5) as u8;
        }
    }
}

fn normalised_noise(shape: &Shape, size: u32, rng: &mut impl Rng) -> Grid<f32> {
    // A larger map has both more hills and wider ones.
    let lowest = shape.hills / (size as f32 * REFERENCE_SIZE).sqrt();
    let octaves: Vec<_> =
        (0..shape.octaves).map(|n| Octave::new(lowest * (1 << n) as f32, rng)).collect();
    let noise = Grid::from_fn(size, |tile| {
        let finest_first = octaves.iter().rev();
        finest_first.fold(0.0, |finer, octave| octave.at(centre_of(tile)) + finer * shape.roughness)
    });
    let low = noise.cells().iter().copied().fold(f32::MAX, f32::min);
    let high = noise.cells().iter().copied().fold(f32::MIN, f32::max);
    noise.map(|value| (value - low) / (high - low).max(f32::EPSILON) * 255.0)
}

fn trail_mask(shape: &Shape, rng: &mut impl Rng) -> Grid<f32> {
    // Particles that each went their own way would add up to a disc. All feel the same currents,
    // which gather them into capes and leave bays between.
    let currents = Octave::new(3.0 / MASK_SIZE as f32, rng);
    let currents = Grid::from_fn(MASK_SIZE, |tile| currents.at(centre_of(tile)));

    let mut trails = Grid::filled(MASK_SIZE, 0.0);
    let steps = shape.particle_steps as f32;
    for _ in 0..shape.particles {
        let mut at = Vec2::splat(MASK_SIZE as f32 / 2.0);
        let mut heading = Vec2::from_angle(rng.random_range(0.0..TAU));
        for step in 0..shape.particle_steps {
            let Some(trail) = trails.get_mut(tile_at(at)) else { break };
            *trail += 1.0 - step as f32 / steps;
            let turn = (currents[tile_at(at)] * 0.4 + rng.random_range(-1.0..1.0)) * shape.wander;
            heading = (heading + heading.perp() * turn).normalize();
            at += heading;
        }
    }

    // Trails pile up at the centre; divided by their maximum they would leave a pinprick of land.
    let gain = shape.saturation * 100.0 / shape.particles as f32;
    trails.blurred().blurred().map(|trail| 1.0 - ops::exp(-trail * gain))
}
