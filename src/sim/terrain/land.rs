//! The island as it is now: burned here, flooded there.

use std::{ops::Index, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Id, Rules,
        rules::{Fuel, Prop, Terrain},
    },
    island::{Island, Landmarks},
    spatial::{Grid, tile_at},
};

/// Tiles along the side of a chunk: the unit in which changes are reported.
pub(crate) const CHUNK: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tile {
    /// The ground, whether or not the tide has covered it.
    pub(crate) terrain: Id<Terrain>,
    /// Once the tile is scorched, only its remains.
    pub(crate) prop: Option<Id<Prop>>,
    pub(crate) cover: Cover,
    /// Whether it has ever burned out.
    pub(crate) scorched: bool,
    /// Oil burns on any dry ground, ash included.
    pub(crate) oiled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cover {
    Whole,
    Burning,
    Ash,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Footing {
    Dry,
    Shallow,
    Deep,
    Blocked,
}

impl Tile {
    pub(crate) fn standing_prop(self) -> Option<Id<Prop>> {
        self.prop.filter(|_| !self.scorched)
    }

    /// What it is once its ash, if it has any, has grown back.
    pub(in crate::sim) fn regrown(self, rules: &Rules) -> Self {
        let terrain = rules.terrains[self.terrain].regrows_as.unwrap_or(self.terrain);
        if self.cover == Cover::Ash { Self { terrain, cover: Cover::Whole, ..self } } else { self }
    }

    /// What burns here, or would if the tile were dry and whole.
    pub(crate) fn fuel(self, rules: &Rules) -> Option<Fuel> {
        match self.standing_prop() {
            Some(prop) => rules.props[prop].fuel,
            None if self.oiled => Some(rules.fire.oil),
            None => rules.terrains[self.terrain].fuel,
        }
    }
}

impl Footing {
    #[inline]
    pub(crate) fn is_water(self) -> bool {
        matches!(self, Self::Shallow | Self::Deep)
    }
}

#[derive(Resource, Clone)]
pub(crate) struct Land {
    /// They never change, so a copy for a save shares them.
    heights: Arc<Grid<u8>>,
    tiles: Grid<Tile>,
    marks: Landmarks,
    /// Tiles this high or lower are under water.
    level: u8,

    // The rest follows from the fields above.
    /// For each height under water, the terrain that the water is and how it is crossed.
    water: [Option<(Id<Terrain>, Footing)>; 256],
    /// One byte a tile, because every body asks every tick.
    footing: Grid<Footing>,
    /// Counts the edits in each chunk, so that a reader can tell what changed.
    revisions: Grid<u32>,
    /// Counts the props put up since the land was made or restored, for the same reason.
    plantings: u32,
}

impl Land {
    pub(crate) fn new(island: &Island, rules: &Rules) -> Self {
        let terrains: Vec<_> = rules.terrains.ids().collect();
        let tiles = Grid::from_fn(island.bands.size(), |tile| {
            let terrain = terrains[usize::from(island.bands[tile])];
            let prop = rules.terrains[terrain].prop.filter(|_| island.props[tile]);
            Tile { terrain, prop, cover: Cover::Whole, scorched: false, oiled: false }
        });
        let marks = island.landmarks.clone();
        Self::assemble(island.heights.clone(), tiles, marks.water_line, marks, rules)
    }

    fn assemble(
        heights: Grid<u8>,
        tiles: Grid<Tile>,
        level: u8,
        marks: Landmarks,
        rules: &Rules,
    ) -> Self {
        let water = water_by_height(level, &marks, rules);
        let size = heights.size();
        let footing =
            Grid::from_fn(size, |tile| footing_of(tiles[tile], water[usize::from(heights[tile])]));
        let revisions = Grid::filled(size.div_ceil(CHUNK), 0);
        Self {
            heights: Arc::new(heights),
            tiles,
            marks,
            level,
            water,
            footing,
            revisions,
            plantings: 0,
        }
    }

    pub(crate) fn size(&self) -> u32 {
        self.heights.size()
    }

    pub(crate) fn heights(&self) -> &Grid<u8> {
        &self.heights
    }

    pub(crate) fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub(crate) fn marks(&self) -> &Landmarks {
        &self.marks
    }

    pub(crate) fn level(&self) -> u8 {
        self.level
    }

    pub(crate) fn revisions(&self) -> &Grid<u32> {
        &self.revisions
    }

    pub(crate) fn plantings(&self) -> u32 {
        self.plantings
    }

    /// From 0 at the water to 1 at the peak.
    pub(crate) fn altitude(&self, at: Vec2) -> f32 {
        let above = |height: u8| f32::from(height.saturating_sub(self.level));
        above(*self.heights.nearest(tile_at(at))) / above(self.marks.peak).max(1.0)
    }

    /// Points uphill, and is in heights a tile.
    pub(crate) fn slope(&self, at: Vec2) -> Vec2 {
        let height = |step: IVec2| f32::from(*self.heights.nearest(tile_at(at) + step));
        let rise = |axis: IVec2| (height(2 * axis) - height(-2 * axis)) / 4.0;
        Vec2::new(rise(IVec2::X), rise(IVec2::Y))
    }

    /// Beyond the map is open sea.
    #[inline]
    pub(crate) fn footing(&self, tile: IVec2) -> Footing {
        self.footing.get(tile).copied().unwrap_or(Footing::Deep)
    }

    #[inline]
    pub(crate) fn footing_at(&self, point: Vec2) -> Footing {
        self.footing(tile_at(point))
    }

    /// The water that covers a tile, or else its ground.
    pub(crate) fn surface(&self, tile: IVec2) -> Id<Terrain> {
        let water = self.water[usize::from(*self.heights.nearest(tile))];
        water.map_or(self.tiles.nearest(tile).terrain, |(terrain, _)| terrain)
    }

    /// What would burn if a spark fell here now.
    pub(crate) fn fuel(&self, at: IVec2, rules: &Rules) -> Option<Fuel> {
        let tile = self.tiles.get(at)?;
        let is_fresh = tile.cover == Cover::Whole || (tile.cover == Cover::Ash && tile.oiled);
        if is_fresh && self.heights[at] > self.level { tile.fuel(rules) } else { None }
    }

    pub(in crate::sim) fn edit(&mut self, at: IVec2, change: impl FnOnce(&mut Tile)) {
        change(&mut self.tiles[at]);
        self.footing[at] = footing_of(self.tiles[at], self.water[usize::from(self.heights[at])]);
        let revision = &mut self.revisions[at / CHUNK as i32];
        *revision = revision.wrapping_add(1);
    }

    pub(in crate::sim) fn plant(&mut self, at: IVec2, prop: Id<Prop>) {
        self.plantings = self.plantings.wrapping_add(self[at].prop.is_none().into());
        self.edit(at, |tile| {
            *tile = Tile {
                prop: Some(prop),
                cover: Cover::Whole,
                scorched: false,
                oiled: false,
                ..*tile
            }
        });
    }

    /// Moves the water line, and returns the tiles that went under.
    pub(super) fn set_level(&mut self, level: u8, rules: &Rules) -> Vec<IVec2> {
        let before = std::mem::replace(&mut self.water, water_by_height(level, &self.marks, rules));
        let changed: [bool; 256] = std::array::from_fn(|h| before[h] != self.water[h]);
        let mut flooded = Vec::new();
        for (y, row) in self.heights.cells().chunks(self.size() as usize).enumerate() {
            for (x, &height) in row.iter().enumerate().filter(|(_, h)| changed[usize::from(**h)]) {
                let tile = IVec2::new(x as i32, y as i32);
                self.footing[tile] = footing_of(self.tiles[tile], self.water[usize::from(height)]);
                flooded.extend((height > self.level).then_some(tile));
            }
        }
        self.level = level;
        flooded
    }
}

impl Index<IVec2> for Land {
    type Output = Tile;

    fn index(&self, tile: IVec2) -> &Tile {
        &self.tiles[tile]
    }
}

fn water_by_height(
    level: u8,
    marks: &Landmarks,
    rules: &Rules,
) -> [Option<(Id<Terrain>, Footing)>; 256] {
    let terrains = rules.terrain_by_height(level, marks.peak);
    std::array::from_fn(|height| {
        let terrain = terrains[height];
        let footing = if rules.terrains[terrain].swim { Footing::Deep } else { Footing::Shallow };
        (height <= usize::from(level)).then_some((terrain, footing))
    })
}

fn footing_of(tile: Tile, water: Option<(Id<Terrain>, Footing)>) -> Footing {
    match water {
        Some((_, footing)) => footing,
        None if tile.standing_prop().is_some() => Footing::Blocked,
        None => Footing::Dry,
    }
}

/// [`Land`] in a snapshot. Each distinct tile is written once, with its names.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedLand {
    pub(in crate::sim) heights: Grid<u8>,
    pub(in crate::sim) palette: Vec<Tile>,
    pub(in crate::sim) tiles: Grid<u16>,
    pub(in crate::sim) marks: Landmarks,
    pub(in crate::sim) level: u8,
}

impl Serialize for Land {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        SavedLand::of(self).serialize(out)
    }
}

impl SavedLand {
    fn of(land: &Land) -> Self {
        let mut palette = Vec::new();
        let tiles = land.tiles.map(|tile| {
            palette.iter().position(|known| known == tile).unwrap_or_else(|| {
                palette.push(*tile);
                palette.len() - 1
            }) as u16
        });
        Self {
            heights: land.heights().clone(),
            palette,
            tiles,
            marks: land.marks.clone(),
            level: land.level,
        }
    }

    pub(in crate::sim) fn restore(self, rules: &Rules) -> Land {
        let tiles = self.tiles.map(|&index| self.palette[usize::from(index)]);
        Land::assemble(self.heights, tiles, self.level, self.marks, rules)
    }
}
