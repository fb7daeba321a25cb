//! All that the simulation reads from the packs. A run holds its [`Rules`] unchanged.
//!
//! The fields are explained beside their values, in `assets/data`.

mod elements;
mod enemy;
mod hero;
mod spell;
mod terrain;
mod wave;

use serde::Deserialize;

pub(crate) use elements::{FireRules, Tide, WindRules};
pub(crate) use enemy::{EnemyKind, HordeRules};
pub(crate) use hero::{GrowthRules, HeroKind};
pub(crate) use spell::Spell;
pub(crate) use terrain::{Fuel, Prop, Terrain};
pub(crate) use wave::{Source, Wave};

use super::{
    Id, Record,
    reader::Reader,
    table::{Catalogue, Table},
};
use crate::{
    island::{Bands, Recipe, Shape},
    units::whole,
};

pub(crate) struct Rules {
    pub(crate) catalogue: Catalogue,
    pub(crate) defaults: Defaults,
    pub(crate) modes: Table<Mode>,
    /// Its bands are the terrains, in the same order.
    pub(crate) recipe: Recipe,
    pub(crate) terrains: Table<Terrain>,
    pub(crate) props: Table<Prop>,
    pub(crate) fire: FireRules,
    pub(crate) wind: WindRules,
    /// Earliest first.
    pub(crate) tides: Vec<Tide>,
    pub(crate) heroes: Table<HeroKind>,
    pub(crate) growth: GrowthRules,
    pub(crate) spells: Table<Spell>,
    pub(crate) horde: HordeRules,
    pub(crate) enemies: Table<EnemyKind>,
    pub(crate) waves: Table<Wave>,
}

/// What a run is played with when the player does not choose.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Defaults {
    pub(crate) hero: Id<HeroKind>,
    pub(crate) mode: Id<Mode>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mode {
    #[serde(deserialize_with = "whole::<64, 2048, _, _>")]
    pub(crate) map_size: u32,
}

impl Record for Mode {
    const TABLE: &str = "mode";
}

impl Rules {
    pub(super) fn read(reader: &mut Reader) -> Option<Self> {
        // Everything is read before the first `?`, so that all problems are reported at once.
        let defaults = reader.single("defaults");
        let modes = reader.records();
        let shape = reader.single::<Shape>("island");
        let terrains = terrain::read(reader);
        let props = reader.records();
        let fire = reader.single("fire");
        let wind = reader.single("wind");
        let tides = elements::read_tides(reader);
        let heroes = reader.records();
        let growth = reader.single("growth");
        let spells = reader.records();
        let horde = reader.single("horde");
        let enemies = reader.records();
        let waves = reader.records();

        let (terrains, tides) = (terrains?, tides?);
        let recipe = Recipe {
            shape: shape?,
            bands: Bands(terrains.values().iter().map(Terrain::band).collect()),
            dry_shares: tides.iter().map(|tide| tide.dry_share).collect(),
        };
        Some(Self {
            catalogue: reader.catalogue(),
            defaults: defaults?,
            modes: modes?,
            recipe,
            terrains,
            props: props?,
            fire: fire?,
            wind: wind?,
            tides,
            heroes: heroes?,
            growth: growth?,
            spells: spells?,
            horde: horde?,
            enemies: enemies?,
            waves: waves?,
        })
    }

    /// The terrain of each height, when the water stands at `level`.
    pub(crate) fn terrain_by_height(&self, level: u8, peak: u8) -> [Id<Terrain>; 256] {
        let ids: Vec<_> = self.terrains.ids().collect();
        self.recipe.bands.by_height(level, peak).map(|band| ids[usize::from(band)])
    }
}
