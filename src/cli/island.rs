//! `island`: generate one, and describe or draw it.

use std::path::PathBuf;

use bevy::math::IVec2;
use image::{Rgb, RgbImage};
use serde::Serialize;

use super::{Failure, output};
use crate::{
    content::Content,
    island::{self, SIZES, Seed},
    sim::{StartError, front::Front},
    units::Ticks,
};

/// Generate an island
#[derive(clap::Args)]
pub(super) struct Island {
    /// Any text
    #[arg(long, value_name = "TEXT")]
    seed: String,
    /// Tiles along a side, from 64 to 2048 [default: that of the default mode]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(i64::from(*SIZES.start())..=i64::from(*SIZES.end())))]
    size: Option<u32>,
    /// The climate's id [default: from the assets]
    #[arg(long, value_name = "ID")]
    climate: Option<String>,
    /// Show what the front has taken at this time of a run
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = crate::units::parse_seconds)]
    at: Ticks,
    /// Draw it, with one pixel for each tile
    #[arg(long, value_name = "PNG")]
    out: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    seed: Seed,
    size: u32,
    water_line: u8,
    land_share: f32,
    start: [i32; 2],
    summit: [i32; 2],
}

impl Island {
    pub(super) fn run(self, content: &Content) -> Result<(), Failure> {
        self.out.as_deref().map(output::check_writable).transpose()?;
        let rules = &content.rules;
        let seed = Seed::new(&self.seed);
        let size = self.size.unwrap_or(rules.modes[rules.defaults.mode].map_size);
        let climate = rules
            .climates
            .choose(self.climate.as_deref(), rules.default_climate)
            .map_err(StartError::UnknownName)?;
        let geography = &rules.geographies[climate];
        let island = island::Island::generate(&geography.recipe, &seed, size)?;
        let marks = &island.landmarks;
        let front = Front::at(self.at, &rules.modes[rules.defaults.mode], geography, marks);
        let level = front.water as u8;
        // In the world y is up, and in a picture it is down. This goes either way.
        let flip = |tile: IVec2| IVec2::new(tile.x, size as i32 - 1 - tile.y);

        if let Some(path) = &self.out {
            let water = geography.terrain_by_height(level, marks.peak);
            let picture = RgbImage::from_fn(size, size, |column, row| {
                let tile = flip(IVec2::new(column as i32, row as i32));
                let height = island.heights[tile];
                let left = rules.climates[climate]
                    .front
                    .leaves
                    .filter(|_| height > marks.water_line && front.has_taken(height));
                let ground = left.unwrap_or(geography.terrain_of(&island, tile));
                let terrain = if height <= level && !rules.terrains[ground].floats {
                    water[usize::from(height)]
                } else {
                    ground
                };
                let [red, green, blue, _] = content.look.terrains[terrain].map_colour.0;
                Rgb([red, green, blue])
            });
            output::write_png(path, &picture)?;
        }

        let start = flip(marks.start).into();
        let summit = flip(marks.summit).into();
        let is_left = |&&height: &&u8| height > level && !front.has_taken(height);
        let land_share =
            island.heights.cells().iter().filter(is_left).count() as f32 / (size * size) as f32;
        output::print(
            &Report { seed, size, water_line: level, land_share, start, summit },
            self.json,
        )
    }
}
