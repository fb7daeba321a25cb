//! The island as it is now: burned here, flooded there.

use std::{ops::Index, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cover, Footing, Tile};
use crate::{
    content::{
        Id, Rules,
        rules::{Climate, Fuel, MOST_TERRAINS, Prop, Terrain},
    },
    island::{FrontOrigin, Island, Landmarks},
    spatial::{AROUND, Grid, tile_at},
};

/// Tiles along the side of a chunk: the unit in which changes are reported.
pub(crate) const CHUNK: u32 = 16;

/// What a terrain is to whatever moves on it.
#[derive(Clone, Copy)]
struct Going {
    terrain: Id<Terrain>,
    floats: bool,
    is_shunned: bool,
    /// `None` where nothing slides.
    grip: Option<f32>,
}

/// A tile's footing, and above it the index of its surface. One byte, because every body asks every tick.
#[derive(Clone, Copy)]
struct Top(u8);

const _: () = assert!(MOST_TERRAINS <= 64);

impl Top {
    fn new(surface: Id<Terrain>, footing: Footing) -> Self {
        Self((surface.index() as u8) << 2 | footing as u8)
    }

    #[inline]
    fn footing(self) -> Footing {
        match self.0 & 3 {
            0 => Footing::Dry,
            1 => Footing::Shallow,
            2 => Footing::Deep,
            _ => Footing::Blocked,
        }
    }
}

#[derive(Resource, Clone)]
pub(crate) struct Land {
    climate: Id<Climate>,
    /// They never change, so a copy for a save shares them.
    heights: Arc<Grid<u8>>,
    tiles: Grid<Tile>,
    marks: Landmarks,
    /// Tiles this high or lower are under water.
    level: u8,
    /// The height at which the front stands.
    front_level: u8,
    // The rest follows from the fields above.
    /// The terrain that each height had at the start.
    original: [Id<Terrain>; 256],
    /// By the index of each terrain.
    goings: Vec<Going>,
    /// For each height under water, the terrain that the water is and how it is crossed.
    water: [Option<(Id<Terrain>, Footing)>; 256],
    tops: Grid<Top>,
    /// How many of each tile's eight neighbours are blocked. Most bodies need ask no more.
    obstacles: Grid<u8>,
    /// Counts the edits in each chunk, so that a reader can tell what changed.
    revisions: Grid<u32>,
    /// Counts the props put up since the land was made or restored, for the same reason.
    plantings: u32,
}

impl Land {
    pub(crate) fn new(island: &Island, climate: Id<Climate>, rules: &Rules) -> Self {
        let geography = &rules.geographies[climate];
        let tiles = Grid::from_fn(island.bands.size(), |tile| {
            let terrain = geography.terrain_of(island, tile);
            let prop = rules.terrains[terrain].prop.filter(|_| island.props[tile]);
            Tile { terrain, prop, cover: Cover::Whole, scorched: false, oiled: false }
        });
        let marks = island.landmarks.clone();
        let front_level =
            if geography.recipe.front == FrontOrigin::Sea { marks.water_line } else { marks.peak };
        Self::assemble(
            climate,
            island.heights.clone(),
            tiles,
            [marks.water_line, front_level],
            marks,
            rules,
        )
    }

    fn assemble(
        climate: Id<Climate>,
        heights: Grid<u8>,
        tiles: Grid<Tile>,
        [level, front_level]: [u8; 2],
        marks: Landmarks,
        rules: &Rules,
    ) -> Self {
        let size = heights.size();
        let goings = Vec::from_iter(rules.terrains.iter().map(|(terrain, it)| Going {
            terrain,
            floats: it.floats,
            is_shunned: it.shunned,
            grip: Some(((it.grip * 255.0).floor() / 255.0).max(0.0)).filter(|&grip| grip < 1.0),
        }));
        let mut land = Self {
            climate,
            heights: Arc::new(heights),
            tiles,
            level,
            front_level,
            original: rules.geographies[climate].terrain_by_height(marks.water_line, marks.peak),
            goings,
            water: water_by_height(climate, level, &marks, rules),
            marks,
            tops: Grid::filled(size, Top(0)),
            obstacles: Grid::filled(size, 0),
            revisions: Grid::filled(size.div_ceil(CHUNK), 0),
            plantings: 0,
        };
        land.tiles.tiles().for_each(|tile| land.refresh(tile));
        land
    }

    /// Works out what follows from a tile and the water.
    fn refresh(&mut self, at: IVec2) {
        let tile = self.tiles[at];
        let water = self.water[usize::from(self.heights[at])];
        let (surface, footing) = match water.filter(|_| !self.goings[tile.terrain.index()].floats) {
            Some(water) => water,
            None if tile.standing_prop().is_some() => (tile.terrain, Footing::Blocked),
            None => (tile.terrain, Footing::Dry),
        };
        let was_blocked = self.tops[at].footing() == Footing::Blocked;
        self.tops[at] = Top::new(surface, footing);
        if was_blocked != (footing == Footing::Blocked) {
            for step in AROUND {
                if let Some(count) = self.obstacles.get_mut(at + step) {
                    *count = if was_blocked { *count - 1 } else { *count + 1 };
                }
            }
        }
    }

    /// Whether a blocked tile may be next to this one.
    #[inline]
    pub(super) fn is_by_obstacle(&self, tile: IVec2) -> bool {
        self.obstacles.get(tile) != Some(&0)
    }

    #[inline(always)]
    fn going(&self, tile: IVec2) -> &Going {
        let top = self.tops.get(tile).unwrap_or_else(|| self.tops.nearest(tile));
        &self.goings[usize::from(top.0 >> 2)]
    }

    #[inline]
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

    pub(crate) fn climate(&self) -> Id<Climate> {
        self.climate
    }

    pub(super) fn front_level(&self) -> u8 {
        self.front_level
    }

    /// Whether or not something floats there.
    pub(crate) fn is_below_water(&self, tile: IVec2) -> bool {
        *self.heights.nearest(tile) <= self.level
    }

    /// The terrain that its height gave a tile at the start.
    pub(crate) fn original(&self, tile: IVec2) -> Id<Terrain> {
        self.original[usize::from(self.heights[tile])]
    }

    #[inline]
    pub(crate) fn is_shunned(&self, tile: IVec2) -> bool {
        self.going(tile).is_shunned
    }

    /// Dry, open and not shunned.
    pub(crate) fn is_firm(&self, tile: IVec2) -> bool {
        self.footing(tile) == Footing::Dry && !self.is_shunned(tile)
    }

    /// Firm, and harmless to a hero.
    pub(crate) fn is_safe(&self, tile: IVec2, rules: &Rules) -> bool {
        self.is_firm(tile) && !rules.terrains[self.surface(tile)].hurts_heroes()
    }

    /// `None` where nothing slides.
    #[inline]
    pub(crate) fn grip(&self, at: Vec2) -> Option<f32> {
        self.going(tile_at(at)).grip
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
        self.tops.get(tile).map_or(Footing::Deep, |top| top.footing())
    }

    #[inline]
    pub(crate) fn footing_at(&self, point: Vec2) -> Footing {
        self.footing(tile_at(point))
    }

    /// The water that covers a tile, or else its ground.
    #[inline]
    pub(crate) fn surface(&self, tile: IVec2) -> Id<Terrain> {
        self.going(tile).terrain
    }

    /// What would burn if a spark fell here now.
    pub(crate) fn fuel(&self, at: IVec2, rules: &Rules) -> Option<Fuel> {
        let tile = self.tiles.get(at)?;
        let is_fresh = tile.cover == Cover::Whole || (tile.cover == Cover::Ash && tile.oiled);
        if is_fresh && !self.footing(at).is_water() { tile.fuel(rules) } else { None }
    }

    pub(in crate::sim) fn edit(&mut self, at: IVec2, change: impl FnOnce(&mut Tile)) {
        change(&mut self.tiles[at]);
        self.refresh(at);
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

    pub(super) fn set_level(&mut self, level: u8, rules: &Rules) {
        let before = std::mem::replace(
            &mut self.water,
            water_by_height(self.climate, level, &self.marks, rules),
        );
        self.level = level;
        let changed = std::array::from_fn(|height| before[height] != self.water[height]);
        self.tiles_at(changed).into_iter().for_each(|tile| self.refresh(tile));
    }

    /// Returns the tiles that it has crossed, in either direction.
    pub(super) fn move_front(&mut self, to: u8) -> Vec<IVec2> {
        let from = std::mem::replace(&mut self.front_level, to);
        self.tiles_at(std::array::from_fn(|height| (height as u8 <= from) != (height as u8 <= to)))
    }

    /// Row by row, those whose height is marked.
    fn tiles_at(&self, heights: [bool; 256]) -> Vec<IVec2> {
        let mut tiles = Vec::new();
        for (y, row) in (0..).zip(self.heights.cells().chunks(self.size() as usize)) {
            let marked = (0..).zip(row).filter(|&(_, &height)| heights[usize::from(height)]);
            tiles.extend(marked.map(|(x, _)| IVec2::new(x, y)));
        }
        tiles
    }
}

impl Index<IVec2> for Land {
    type Output = Tile;

    fn index(&self, tile: IVec2) -> &Tile {
        &self.tiles[tile]
    }
}

fn water_by_height(
    climate: Id<Climate>,
    level: u8,
    marks: &Landmarks,
    rules: &Rules,
) -> [Option<(Id<Terrain>, Footing)>; 256] {
    let terrains = rules.geographies[climate].terrain_by_height(level, marks.peak);
    std::array::from_fn(|height| {
        let terrain = terrains[height];
        let footing = if rules.terrains[terrain].swim { Footing::Deep } else { Footing::Shallow };
        (height <= usize::from(level)).then_some((terrain, footing))
    })
}

/// [`Land`] in a snapshot. Each distinct tile is written once, with its names.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedLand {
    pub(in crate::sim) heights: Grid<u8>,
    pub(in crate::sim) palette: Vec<Tile>,
    pub(in crate::sim) tiles: Grid<u16>,
    pub(in crate::sim) marks: Landmarks,
    pub(in crate::sim) level: u8,
    pub(in crate::sim) front_level: u8,
    pub(in crate::sim) climate: Id<Climate>,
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
            front_level: land.front_level,
            climate: land.climate,
        }
    }

    pub(in crate::sim) fn restore(self, rules: &Rules) -> Land {
        let tiles = self.tiles.map(|&index| self.palette[usize::from(index)]);
        Land::assemble(
            self.climate,
            self.heights,
            tiles,
            [self.level, self.front_level],
            self.marks,
            rules,
        )
    }
}
