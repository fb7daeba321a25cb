//! The island of a version 1 save, its fires, and the ways across it.

use super::{Migrated, SEAT, each};
use crate::{
    content::{Id, Rules, rules::Climate},
    island::Landmarks,
    save_v1 as v1,
    sim::{
        PerSeat,
        damage::{DamageSource, Origin},
        fire::{Ash, Blaze, SavedFire},
        paths::{FlowField, NearField, Paths, Pursuit},
        terrain::{Cover, SavedLand, Tile},
    },
    spatial::Grid,
    units::Ticks,
};

pub(super) fn land(old: v1::Land, climate: Id<Climate>, rules: &Rules) -> Migrated<SavedLand> {
    Ok(SavedLand {
        heights: grid(old.heights),
        palette: each(old.palette, |old| tile(old, rules))?,
        tiles: grid(old.tiles),
        marks: Landmarks {
            water_line: old.marks.water_line,
            peak: old.marks.peak,
            tide_levels: old.marks.tide_levels,
            start: old.marks.start.into(),
            summit: old.marks.summit.into(),
        },
        level: old.level,
        front_level: old.level,
        climate,
    })
}

fn tile(old: v1::Tile, rules: &Rules) -> Migrated<Tile> {
    Ok(Tile {
        terrain: rules.terrains.find(&old.terrain)?,
        prop: old.prop.map(|name| rules.props.find(&name)).transpose()?,
        cover: match old.cover {
            v1::Cover::Whole => Cover::Whole,
            v1::Cover::Burning => Cover::Burning,
            v1::Cover::Ash => Cover::Ash,
        },
        scorched: old.scorched,
        oiled: old.oiled,
    })
}

pub(super) fn fire(blazes: Vec<(v1::Blaze, f32)>) -> SavedFire {
    let blaze = |old: v1::Blaze| Blaze {
        tile: old.tile.into(),
        root: old.tile.into(),
        lit: Ticks(old.lit),
        out: Ticks(old.out),
        // Version 1 did not say which spell lit a fire.
        origin: Origin::new(DamageSource::Ground, Some(SEAT)),
    };
    SavedFire(blazes.into_iter().map(|(old, heat)| (blaze(old), heat)).collect())
}

pub(super) fn ash(old: v1::Ash) -> Ash {
    Ash {
        soonest_first: old.soonest_first.into_iter().map(|(at, tile)| (Ticks(at), tile)).collect(),
        times: old.times.into_iter().map(|(tile, at)| (tile, Ticks(at))).collect(),
    }
}

pub(super) fn paths(old: v1::Paths) -> Paths {
    Paths {
        to_hero: pursuit(old.to_hero),
        by_water: pursuit(old.by_water),
        to_summit: flow_field(old.to_summit),
    }
}

fn pursuit(old: v1::Pursuit) -> Pursuit {
    let mut near = PerSeat::default();
    near[SEAT] = Some(NearField {
        ways: flow_field(old.near),
        sight: grid(old.sight),
        centre: old.centre.into(),
    });
    Pursuit { far: flow_field(old.far), near }
}

/// The high bits of `toward` are zero, and so name the first goal.
fn flow_field(old: v1::FlowField) -> FlowField {
    let bucket = |tiles: Vec<v1::TilePlace>| tiles.into_iter().map(Into::into).collect();
    FlowField {
        origin: old.origin.into(),
        toward: grid(old.toward),
        cost: grid(old.cost),
        frontier: old.frontier.into_iter().map(bucket).collect(),
        waiting: old.waiting,
        front: old.front,
    }
}

fn grid<T>(old: v1::Grid<T>) -> Grid<T> {
    Grid::from_cells(old.size, old.cells)
}
