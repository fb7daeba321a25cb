//! The guarantees, checked from the outside with the design's own numbers.

use bevy::math::IVec2;

use super::*;
use crate::{
    content::Content,
    spatial::{EDGES, centre_of, tiles_within},
};

fn generate(seed: &str, size: u32) -> Island {
    Island::generate(&Content::shipped().rules.geography().recipe, &Seed::new(seed), size).unwrap()
}

fn terrain_names() -> Vec<String> {
    let rules = Content::shipped().rules;
    rules.geography().bands.iter().map(|&id| rules.terrains.name(id).to_owned()).collect()
}

/// Not `take_region`, so that a fault there cannot hide itself.
fn joined_to(from: IVec2, size: u32, is_open: impl Fn(IVec2) -> bool) -> Grid<bool> {
    let mut joined = Grid::filled(size, false);
    let mut stack = vec![from];
    while let Some(tile) = stack.pop() {
        if joined.get(tile) == Some(&false) && is_open(tile) {
            joined[tile] = true;
            stack.extend(EDGES.map(|step| tile + step));
        }
    }
    joined
}

fn check_guarantees(seed: &str, size: u32) {
    let island = generate(seed, size);
    let names = terrain_names();
    let Landmarks { water_line, start, summit, ref tide_levels, .. } = island.landmarks;
    let terrain = |tile| names[usize::from(island.bands[tile])].as_str();
    let count = |counts: &dyn Fn(IVec2) -> bool| {
        island.heights.tiles().filter(|&tile| counts(tile)).count() as f32
    };
    let is_land = |tile| island.heights[tile] > water_line;
    let is_open = |tile| is_land(tile) && !island.props[tile];
    let check =
        |holds: bool, guarantee: &str| assert!(holds, "seed {seed} at size {size}: {guarantee}");

    let on_border = |tile: IVec2| tile.min_element() == 0 || tile.max_element() == size as i32 - 1;
    check(count(&|tile| on_border(tile) && terrain(tile) != "deep_water") == 0.0, "a deep border");
    let land = count(&is_land);
    check((0.25..=0.6).contains(&(land / (size * size) as f32)), "25 to 60% land");
    check((0..6).all(|band| island.bands.cells().contains(&band)), "all six terrains");

    check(terrain(start) == "grass" && is_open(start), "a start on open grass");
    let walked =
        joined_to(start, size, |tile| !island.props[tile] && terrain(tile) != "deep_water");
    check(
        count(&|tile| walked[tile] && is_land(tile)) >= 0.85 * count(&is_open),
        "85% within reach",
    );
    check(walked[summit], "the summit within reach");

    let last_tide = *tide_levels.last().unwrap();
    let is_dry = |tile| island.heights[tile] > last_tide;
    check(tide_levels.is_sorted() && tide_levels[0] > water_line, "a tide that rises");
    check(count(&is_dry) <= land / 4.0, "at most a quarter dry at the last tide");
    check(is_dry(summit), "a summit that never floods");
    check(tiles_within(centre_of(summit), 4.0).all(|tile| !island.props[tile]), "a clear summit");

    let refuge = joined_to(summit, size, is_dry);
    let refuge_size = count(&|tile| refuge[tile]);
    check(size < 256 || refuge_size >= 1500.0, "a refuge of 1,500 tiles");
    check(count(&|tile| refuge[tile] && is_open(tile)) >= refuge_size / 2.0, "a refuge half open");
    let burns = |tile| matches!(terrain(tile), "grass" | "forest");
    check(count(&|tile| refuge[tile] && burns(tile)) > refuge_size / 2.0, "a refuge that can burn");
    check(
        count(&|tile| refuge[tile] && island.heights[tile] > island.heights[summit]) == 0.0,
        "a summit on top",
    );
}

#[test]
fn the_guarantees_hold_on_200_seeds() {
    (0..200).for_each(|seed| check_guarantees(&seed.to_string(), 256));
}

#[test]
fn the_guarantees_hold_on_small_and_large_maps() {
    (0..200).for_each(|seed| check_guarantees(&seed.to_string(), 64));
    (0..3).for_each(|seed| check_guarantees(&seed.to_string(), 1024));
    check_guarantees("odd", 101);
}

/// Those that every climate gives, whatever its land and its front.
fn check_climate(climate: &str, seed: &str, size: u32) {
    let rules = Content::shipped().rules;
    let geography = &rules.geographies[rules.climates.find(climate).unwrap()];
    let island = Island::generate(&geography.recipe, &Seed::new(seed), size)
        .unwrap_or_else(|error| panic!("{climate} at size {size}: {error}"));
    let Landmarks { water_line, start, summit, ref tide_levels, .. } = island.landmarks;
    let check = |holds: bool, guarantee: &str| {
        assert!(holds, "{climate}, seed {seed}, size {size}: {guarantee}")
    };
    let terrain = |tile| &rules.terrains[geography.terrain_of(&island, tile)];
    let is_land = |tile| island.heights[tile] > water_line;
    let is_open = |tile| !island.props[tile] && !terrain(tile).swim && !terrain(tile).shunned;
    let is_plain = |tile| is_open(tile) && (!is_land(tile) || !terrain(tile).made);

    let mut round_start = tiles_within(centre_of(start), 3.0).filter(|&tile| is_land(tile));
    check(terrain(start).fuel.is_some() && round_start.all(is_plain), "a safe start");
    let walked = joined_to(start, size, is_open);
    let open_land =
        Vec::from_iter(island.heights.tiles().filter(|&tile| is_land(tile) && is_open(tile)));
    let reached = open_land.iter().filter(|&&tile| walked[tile]).count();
    check(walked[summit] && reached * 100 >= open_land.len() * 85, "a way on foot");

    let last = *tide_levels.last().unwrap();
    let is_left = |tile| is_land(tile) && !geography.recipe.front.takes(last, island.heights[tile]);
    let count =
        |is_so: &dyn Fn(IVec2) -> bool| island.heights.tiles().filter(|&tile| is_so(tile)).count();
    check(count(&is_left) * 4 <= count(&is_land), "a front that leaves at most a quarter");
    let mut arena = tiles_within(centre_of(summit), if size < 256 { 2.5 } else { 5.0 });
    check(arena.all(|tile| is_left(tile) && is_plain(tile)), "a clear arena that the front leaves");
    let refuge = joined_to(summit, size, is_left);
    check(size < 256 || count(&|tile| refuge[tile]) >= 700, "a refuge of 700 tiles");
}

#[test]
fn each_further_climate_keeps_its_guarantees_on_200_seeds_and_at_the_smallest_and_a_large_size() {
    let rules = Content::shipped().rules;
    for climate in rules.climates.ids().filter(|&id| id != rules.default_climate) {
        for (size, seeds) in [(256, 200), (64, 200), (1024, 2)] {
            (0..seeds).for_each(|seed| {
                check_climate(rules.climates.name(climate), &seed.to_string(), size)
            });
        }
    }
}

#[test]
fn each_boundary_falls_on_the_height_in_the_table() {
    let names = terrain_names();
    for seed in ["one", "two", "three"] {
        let island = generate(seed, 256);
        let peak = i32::from(*island.heights.cells().iter().max().unwrap());
        let w = peak * 4 / 10;
        assert_eq!(i32::from(island.landmarks.water_line), w);
        for tile in island.heights.tiles() {
            let expected = match i32::from(island.heights[tile]) {
                h if h <= w - 20 => "deep_water",
                h if h <= w => "shallow_water",
                h if h < w + 15 => "sand",
                h if h < w + 40 => "grass",
                h if peak - h <= 15 => "rock",
                _ => "forest",
            };
            assert_eq!(
                names[usize::from(island.bands[tile])],
                expected,
                "seed {seed}, tile {tile}"
            );
        }
    }
}

/// Players share seeds. If this fails, every seed that they have passed round has changed.
#[test]
fn shared_seeds_keep_their_islands() {
    let fingerprint = |seed| {
        let island = generate(seed, 256);
        let bytes =
            [island.heights.cells(), island.props.map(|&prop| u8::from(prop)).cells()].concat();
        let Landmarks { start, summit, .. } = island.landmarks;
        format!("{:016x} {start} {summit}", xxhash_rust::xxh3::xxh3_64(&bytes))
    };
    assert_eq!(
        ["ember", "1", "Grüße"].map(fingerprint),
        [
            "692448e5e3dd5b54 [69, 68] [151, 159]",
            "bcb9c71b89e43d2e [125, 197] [105, 89]",
            "3f609f81f7db1137 [216, 107] [126, 151]"
        ]
    );
}

#[test]
fn case_and_outer_spaces_do_not_count_in_a_seed() {
    assert_eq!(Seed::new("  Große Insel\t"), Seed::new("GROSSE INSEL"));
    assert_ne!(Seed::new("a b"), Seed::new("ab"));
}

#[test]
fn an_impossible_recipe_gives_up_and_names_the_guarantee() {
    let content = Content::modded("[island]\nmin_land = 0.99\nmax_land = 1\nattempts = 3").unwrap();
    let error = Island::generate(&content.rules.geography().recipe, &Seed::new("x"), 64)
        .err()
        .unwrap()
        .to_string();
    assert!(error.contains("3 attempts") && error.contains("min_land"), "{error}");
}

#[test]
fn an_accent_is_the_same_however_it_was_typed() {
    assert_eq!(["cafe\u{301}", "CAFE\u{301} ", "CAFÉ"].map(Seed::new), ["café"; 3].map(Seed::new));
}
