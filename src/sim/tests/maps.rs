//! Starts a game on a map that the test lays out itself.

use bevy::prelude::*;

use super::harness::Game;
use crate::{
    content::Content,
    headless::Headless,
    island::{Island, Landmarks},
    sim::{Begin, Body, Run, Seat, Setup, run, terrain::Land, wind::Wind},
    spatial::{Grid, centre_of, tile_at},
};

/// Of a map made by [`Game::on`]. The hero starts in its middle.
const SIZE: u32 = 96;
pub(super) const MIDDLE: Vec2 = Vec2::splat(48.5);
const WATER_LINE: u8 = 100;
const PEAK: u8 = 255;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Patch {
    Deep,
    Shallow,
    Sand,
    Grass,
    Wood,
    Rock,
    Boulder,
}

fn landmarks() -> Landmarks {
    let start = tile_at(MIDDLE);
    Landmarks { water_line: WATER_LINE, peak: PEAK, tide_levels: Vec::new(), start, summit: start }
}

impl Game {
    /// On level ground in still air. `patch` is given each tile's offset from the hero.
    pub(super) fn on(content: &Content, patch: impl Fn(IVec2) -> Patch) -> Self {
        Self::on_slope(content, patch, 0)
    }

    /// The same, on land that rises to the right by `rise` a tile, for 15 tiles each way.
    pub(super) fn on_slope(content: &Content, patch: impl Fn(IVec2) -> Patch, rise: i32) -> Self {
        Self::lay_out(content, &Setup::new("test"), patch, rise)
    }

    /// On level ground, at a depth.
    pub(super) fn at_depth(content: &Content, depth: u32, patch: Patch) -> Self {
        Self::lay_out(content, &Setup { depth, ..Setup::new("test") }, |_| patch, 0)
    }

    /// On level ground, with a mage in a seat at each of these offsets from the middle.
    pub(super) fn with_party(
        content: &Content,
        offsets: &[Vec2],
        patch: impl Fn(IVec2) -> Patch,
    ) -> Self {
        let setup =
            Setup { partners: vec!["mage".into(); offsets.len() - 1], ..Setup::new("test") };
        let mut game = Self::lay_out(content, &setup, patch, 0);
        for (seat, &offset) in Seat::all().zip(offsets) {
            game.edit_seat(seat, |body| *body = Body::new(MIDDLE + offset));
        }
        game.find_paths();
        game
    }

    fn lay_out(
        content: &Content,
        setup: &Setup,
        patch: impl Fn(IVec2) -> Patch,
        rise: i32,
    ) -> Self {
        let rules = &content.rules;
        let start = tile_at(MIDDLE);
        let patches = Grid::from_fn(SIZE, |tile| patch(tile - start));
        let terrain = |patch: &Patch| match patch {
            Patch::Deep => "deep_water",
            Patch::Shallow => "shallow_water",
            Patch::Sand => "sand",
            Patch::Grass => "grass",
            Patch::Wood => "forest",
            Patch::Rock | Patch::Boulder => "rock",
        };
        let band = |patch: &Patch| {
            let mut bands = rules.geography().bands.iter();
            bands.position(|&it| rules.terrains.name(it) == terrain(patch)).unwrap() as u8
        };
        let island = Island {
            heights: Grid::from_fn(SIZE, |tile| match patches[tile] {
                Patch::Deep => 0,
                Patch::Shallow => 95,
                _ => (160 + rise * (tile - start).x.clamp(-15, 15)) as u8,
            }),
            bands: patches.map(band),
            patches: Grid::filled(SIZE, None),
            props: patches.map(|patch| matches!(patch, Patch::Wood | Patch::Boulder)),
            landmarks: landmarks(),
        };
        Self::begin(content, setup, &island)
    }

    /// In still air, on land of the given heights, with the water at 100. `patch` names the terrain that lies on a tile.
    pub(super) fn in_climate(
        content: &Content,
        climate: &str,
        height: impl Fn(IVec2) -> u8,
        patch: impl Fn(IVec2) -> Option<&'static str>,
    ) -> Self {
        let rules = &content.rules;
        let start = tile_at(MIDDLE);
        let heights = Grid::from_fn(SIZE, |tile| height(tile - start));
        let bands = rules.geographies[rules.climates.find(climate).unwrap()]
            .recipe
            .bands
            .by_height(WATER_LINE, PEAK);
        let island = Island {
            bands: heights.map(|&height| bands[usize::from(height)]),
            heights,
            patches: Grid::filled(SIZE, None),
            props: Grid::filled(SIZE, false),
            landmarks: landmarks(),
        };
        let mut game = Self::begin(
            content,
            &Setup { climate: Some(climate.into()), ..Setup::new("test") },
            &island,
        );
        for tile in island.heights.tiles() {
            if let Some(name) = patch(tile - start) {
                game.edit_tile(centre_of(tile), |tile| {
                    tile.terrain = rules.terrains.find(name).unwrap()
                });
            }
        }
        game.find_paths();
        game
    }

    fn begin(content: &Content, setup: &Setup, island: &Island) -> Self {
        let rules = &content.rules;
        let mut game =
            Self { headless: Headless::empty(), content: content.clone(), events: Vec::new() };
        run::prepare_run(game.world(), rules, setup).unwrap();
        let land = Land::new(island, game.get::<Run>().climate, rules);
        game.world().insert_resource(land);
        game.world().run_schedule(Begin);
        game.world().insert_resource(Wind::steady(0.0, 0.0));
        game
    }
}
