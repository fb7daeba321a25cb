//! Kinds of ground, and the trees and boulders that stand on them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Cause, Climate, Status, Turns};
use crate::{
    content::{Id, Record, reader::Reader, table::Table},
    island::{Band, BandRole, Floor},
    units::{Period, Positive, Share, Ticks, Whole, Within, one},
};

/// The length of the list that the ground's shader holds.
const MOST_BANDS: usize = 15;
/// With ash, they fill the terrain atlas.
pub(crate) const MOST_TERRAINS: usize = 63;

/// A kind of ground. Heights run from 0 to 255, and a tile has the terrain with the highest `from`
/// at or below it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Terrain {
    /// The climate whose islands have it.
    pub(crate) climate: Option<Id<Climate>>,
    /// It has no heights of its own. Only a patch, a change, a front, an enemy or a trigger makes it, in any climate.
    #[serde(default)]
    pub(crate) made: bool,
    /// Its lowest height, counted from the water line. 0 or less makes it water.
    #[serde(default, with = "Whole::<-255, 255>")]
    from: i32,
    /// Counts `from` from the island's greatest height instead.
    #[serde(default)]
    from_peak: bool,
    /// Water too deep to wade.
    #[serde(default)]
    pub(crate) swim: bool,
    /// A factor on the hero's speed here.
    #[serde(default = "one", with = "Positive::<3>")]
    pub(crate) pace: f32,
    /// The hero may start here.
    #[serde(default)]
    start: bool,
    /// What stands here and blocks the way.
    pub(crate) prop: Option<Id<Prop>>,
    /// About this share of it lies under dense stands of the prop.
    #[serde(default, with = "Share")]
    stands: f32,
    /// The share of its other tiles that have a prop.
    #[serde(default, with = "Share")]
    scatter: f32,
    /// How it burns. Without this it does not.
    pub(crate) fuel: Option<Fuel>,
    /// What its ash turns into; itself by default.
    pub(crate) regrows_as: Option<Id<Terrain>>,
    /// What it does to those who stand on it. Fliers are spared.
    pub(crate) underfoot: Option<Underfoot>,
    /// It lies on water and is walked on, as ice is.
    #[serde(default)]
    pub(crate) floats: bool,
    /// Walkers and the marked way go round it if they can. No spring, site or start is on it.
    #[serde(default)]
    pub(crate) shunned: bool,
    /// Below 1, heroes and enemies slide: it is the share of the way to their wished speed that they go each tick.
    #[serde(default = "one", with = "Positive::<1>")]
    pub(crate) grip: f32,
    /// The greatest weight of an enemy that is no `weight` to it.
    #[serde(default, with = "Within::<0, 100_000>")]
    pub(crate) bears: f32,
    /// What changes it.
    #[serde(default)]
    pub(crate) turns: Turns,
}

impl Record for Terrain {
    const TABLE: &str = "terrain";
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Underfoot {
    /// Each second.
    #[serde(default, with = "Within::<0, 100_000>")]
    pub(crate) damage: f32,
    /// Each second.
    #[serde(default, with = "Within::<0, 100_000>")]
    pub(crate) heal: f32,
    /// The share of a common enemy's full health that it takes each second. An elite loses no more than a common one
    /// would, and a boss nothing.
    #[serde(default, with = "Within::<0, 10>")]
    pub(crate) saps: f32,
    /// What it gives them.
    pub(crate) status: Option<Id<Status>>,
    /// The side that it leaves alone.
    pub(crate) spares: Option<Side>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    /// The players.
    Heroes,
    /// The horde.
    Enemies,
}

/// A tree or a boulder. When it has burned, the way is open.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prop {
    /// Replaces the ground's fuel while the prop stands. With none, the tile does not burn.
    pub(crate) fuel: Option<Fuel>,
}

impl Record for Prop {
    const TABLE: &str = "prop";
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fuel {
    /// How long a tile burns.
    #[serde(with = "Period")]
    pub(crate) burns_for: Ticks,
    /// How often a second it catches from a burning neighbour, in calm air.
    #[serde(with = "Within::<0, 30>")]
    pub(crate) spread: f32,
    /// Heat used up in catching. A spell's heat over this is the fire's radius.
    #[serde(with = "Positive::<100>")]
    pub(crate) heat_loss: f32,
    /// Each second, to an enemy in the flames.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) damage: f32,
}

impl Terrain {
    /// Whether standing on it takes a hero's health.
    pub(crate) fn hurts_heroes(&self) -> bool {
        self.underfoot.as_ref().is_some_and(|it| it.damage > 0.0 && it.spares != Some(Side::Heroes))
    }

    pub(crate) fn floor(&self) -> Floor {
        if self.from_peak { Floor::Peak(self.from) } else { Floor::Water(self.from) }
    }

    pub(crate) fn is_water(&self) -> bool {
        !self.made && !self.from_peak && self.from <= 0
    }

    /// With time, it goes back to what it was laid on.
    pub(crate) fn is_passing(&self) -> bool {
        self.turns.by(Cause::Time).is_some_and(|change| change.back)
    }

    pub(super) fn band(&self) -> Band {
        let has_prop = f32::from(self.prop.is_some());
        Band {
            floor: self.floor(),
            role: match self {
                Self { swim: true, .. } => BandRole::Deep,
                Self { start: true, .. } => BandRole::Start,
                _ => BandRole::Other,
            },
            burns: self.fuel.is_some(),
            is_shunned: self.shunned,
            stands: self.stands * has_prop,
            scatter: self.scatter * has_prop,
        }
    }
}

pub(super) fn read(reader: &mut Reader) -> Option<Table<Terrain>> {
    let terrains = reader.records::<Terrain>()?;
    let mut is_sound = true;
    let mut require = |rule, path: &[&str], message: &str| {
        is_sound &= reader.require(rule, path, message).is_some();
    };
    let is_few = terrains.values().len() <= MOST_TERRAINS;
    require(is_few, &[Terrain::TABLE], &format!("more than {MOST_TERRAINS} terrains"));
    for (id, terrain) in terrains.iter() {
        let field = |field| [Terrain::TABLE, terrains.name(id), field];
        let is_land = !terrain.is_water();
        let only_land = "only land (`from` above 0) can have this";
        require(!(is_land && terrain.swim), &field("swim"), "only water can be swum in");
        require(is_land || terrain.fuel.is_none(), &field("fuel"), only_land);
        require(is_land || terrain.prop.is_none(), &field("prop"), only_land);
        require(is_land || !terrain.start, &field("start"), only_land);
        require(is_land || !terrain.floats, &field("floats"), only_land);
        let to_water = terrain.regrows_as.is_some_and(|other| terrains[other].is_water());
        require(!to_water, &field("regrows_as"), "ash cannot grow back as water");
    }
    is_sound.then_some(terrains)
}

/// Of the terrains that one climate's heights are shared between. `whole` is where a lack is reported.
pub(super) fn check_bands(
    bands: &[Id<Terrain>],
    terrains: &Table<Terrain>,
    whole: &[&str],
    reader: &mut Reader,
) -> Option<()> {
    let mut is_sound = true;
    let mut require = |rule, path: &[&str], message: &str| {
        is_sound &= reader.require(rule, path, message).is_some();
    };
    let any = |is_so: fn(&Terrain) -> bool| bands.iter().any(|&band| is_so(&terrains[band]));
    require(
        bands.len() <= MOST_BANDS,
        whole,
        &format!("more than {MOST_BANDS} terrains in one climate"),
    );
    require(any(|it| it.swim), whole, "one terrain must have `swim = true`, for the open sea");
    require(any(|it| it.start), whole, "one terrain must have `start = true`");
    let has_shore = any(|it| it.floor() == Floor::Water(1));
    require(has_shore, whole, "one terrain must have `from = 1`, where the land begins");
    for (place, &id) in bands.iter().enumerate() {
        let is_first =
            bands[..place].iter().all(|&it| terrains[it].floor() != terrains[id].floor());
        let path = [Terrain::TABLE, terrains.name(id), "from"];
        require(is_first, &path, "another terrain starts at the same height");
    }
    is_sound.then_some(())
}
