//! Climates, and the land that each makes of its own records.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EnemyKind, Event, Terrain, Tide, WindRules, elements, terrain};
use crate::{
    content::{Id, Record, Table, reader::Reader},
    island::{self, Bands, FrontOrigin, Recipe, Shape},
    units::{Period, Positive, Share, Ticks, Whole, Within, one},
};

/// Each is a pass over the map when an island is made.
const MOST_PATCHES: usize = 16;
/// `check` makes islands for each.
const MOST_CLIMATES: usize = 32;

/// A kind of island. Its terrains, the steps of its front and its daylight are those that name it in their
/// `climate`. Where none does, it has those that name no climate.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Climate {
    /// Its place in the menu, and in the round of the daily island.
    #[serde(default = "last_in_order", with = "Whole::<0, 1000>")]
    pub(crate) order: u32,
    /// All the fields of `[island]`, in its place.
    #[schemars(extend("format" = "island"))]
    island: Option<Shape>,
    /// All the fields of `[wind]`, in its place.
    #[schemars(extend("format" = "wind"))]
    pub(crate) wind: Option<WindRules>,
    /// What takes the land. Each `[tide]` of the climate is a step of it.
    #[serde(default)]
    pub(crate) front: FrontRules,
    /// Terrains that lie on others when the island is made, under names of your choice. They are laid in the
    /// order of those names.
    #[serde(default)]
    patches: BTreeMap<String, Patch>,
    /// Its pool: the enemies and bosses that the seed casts in their `role`, each with its odds.
    #[serde(default)]
    pub(crate) enemies: BTreeMap<Id<EnemyKind>, Odds>,
    /// Of the waves that need no event, only those come that name it in their `climates`.
    #[serde(default)]
    pub(super) only_own_waves: bool,
    /// Events that come again and again, each with the time from one to the next.
    #[serde(default)]
    pub(crate) weather: BTreeMap<Id<Event>, Every>,
    /// A factor on the health of the horde and its bosses.
    #[serde(default = "one", with = "Positive::<100>")]
    pub(crate) health: f32,
}

impl Record for Climate {
    const TABLE: &str = "climate";
}

fn last_in_order() -> u32 {
    100
}

/// How likely something is to be drawn, against the others. At 0 it never is.
#[derive(Clone, Copy, Deserialize, serde::Serialize, JsonSchema)]
pub(crate) struct Odds(#[serde(with = "Within::<0, 1000>")] pub(crate) f32);

impl Default for Odds {
    fn default() -> Self {
        Self(1.0)
    }
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub(crate) struct Every(#[serde(with = "Period")] pub(crate) Ticks);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct FrontRules {
    /// Where it comes from.
    pub(crate) from: FrontOrigin,
    /// What the land that it takes becomes. A front from the summit needs one.
    pub(crate) leaves: Option<Id<Terrain>>,
    /// As it moves, it brings cold to all that it has taken, and to the sea.
    pub(crate) freezes: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Patch {
    /// What is laid.
    terrain: Id<Terrain>,
    /// The terrains that it may lie on.
    on: Vec<Id<Terrain>>,
    /// How much of them it covers.
    #[serde(default, with = "Share")]
    share: f32,
    /// The typical width of a patch or a river. At 1, patches are single tiles.
    #[serde(with = "Within::<1, 100>")]
    size: f32,
    /// It also runs from the peak to the sea in so many rivers.
    #[serde(default, with = "Whole::<0, 32>")]
    rivers: u32,
    /// The length of river between two fords.
    #[serde(default = "usual_reach", with = "Within::<4, 1000>")]
    fords_every: f32,
}

fn usual_reach() -> f32 {
    24.0
}

/// All that a climate's land is made from.
pub(crate) struct Geography {
    pub(crate) recipe: Recipe,
    /// Of each of the recipe's bands.
    pub(crate) bands: Vec<Id<Terrain>>,
    /// Of each of its patches.
    pub(crate) patches: Vec<Id<Terrain>>,
    /// Earliest first.
    pub(crate) tides: Vec<Tide>,
    /// Whether its terrains are those that name no climate.
    pub(crate) is_plain: bool,
}

impl Geography {
    /// The terrain of each height, when the water stands at `level`.
    pub(crate) fn terrain_by_height(&self, level: u8, peak: u8) -> [Id<Terrain>; 256] {
        self.recipe.bands.by_height(level, peak).map(|band| self.bands[usize::from(band)])
    }

    /// As the island was made.
    pub(crate) fn terrain_of(
        &self,
        island: &island::Island,
        tile: bevy::math::IVec2,
    ) -> Id<Terrain> {
        match island.patches[tile] {
            Some(patch) => self.patches[usize::from(patch)],
            None => self.bands[usize::from(island.bands[tile])],
        }
    }
}

/// Those of `records` that name this climate, or if there are none, those that name none.
pub(crate) fn of_climate<'a, T: Record>(
    records: impl Iterator<Item = (Id<T>, &'a T)> + Clone,
    climate: Id<Climate>,
    named_by: fn(&T) -> Option<Id<Climate>>,
) -> impl Iterator<Item = (Id<T>, &'a T)> + Clone {
    let has_own = records.clone().any(|(_, record)| named_by(record) == Some(climate));
    records.filter(move |(_, record)| named_by(record) == has_own.then_some(climate))
}

/// Of the `weather` of a record, which is given by its table and id.
pub(super) fn check_weather(
    weather: &BTreeMap<Id<Event>, Every>,
    [table, id]: [&str; 2],
    events: &Table<Event>,
    reader: &mut Reader,
) -> Option<()> {
    weather.iter().try_for_each(|(&event, every)| {
        reader.require(
            every.0 >= events[event].warning + events[event].lasts,
            &[table, id, "weather", events.name(event)],
            "this is shorter than the event's `warning` and `lasts` together",
        )
    })
}

pub(super) fn survey(
    climates: &Table<Climate>,
    shape: &Shape,
    terrains: &Table<Terrain>,
    tides: &Table<Tide>,
    events: &Table<Event>,
    reader: &mut Reader,
) -> Option<Table<Climate, Geography>> {
    let is_fair = (1..=MOST_CLIMATES).contains(&climates.values().len());
    let message = format!("there must be from 1 to {MOST_CLIMATES} climates");
    reader.require(is_fair, &[Climate::TABLE], &message)?;
    climates.try_map(|id, climate| {
        let path = |field| [Climate::TABLE, climates.name(id), field];
        let banded = terrains.iter().filter(|(_, terrain)| !terrain.made);
        let bands = Vec::from_iter(of_climate(banded, id, |it| it.climate).map(|(id, _)| id));
        let is_plain = bands.iter().all(|&band| terrains[band].climate.is_none());
        let whole = if is_plain { &[Terrain::TABLE][..] } else { &path("")[..2] };
        terrain::check_bands(&bands, terrains, whole, reader)?;
        let steps =
            elements::in_order(of_climate(tides.iter(), id, |it| it.climate), tides, reader)?;

        let FrontRules { from, leaves, .. } = climate.front;
        let leaves_land = leaves.map_or(from == FrontOrigin::Sea, |it| !terrains[it].is_water());
        reader.require(leaves_land, &path("front"), "`leaves` must name a terrain that is land")?;
        let message = format!("more than {MOST_PATCHES} patches");
        reader.require(climate.patches.len() <= MOST_PATCHES, &path("patches"), &message)?;
        check_weather(&climate.weather, [Climate::TABLE, climates.name(id)], events, reader)?;
        let mut patches = Vec::new();
        for (name, patch) in &climate.patches {
            let field = |field| [Climate::TABLE, climates.name(id), "patches", name, field];
            let terrain = &terrains[patch.terrain];
            reader.require(!terrain.is_water(), &field("terrain"), "a patch cannot be water")?;
            let band_of = |on| bands.iter().position(|band| band == on).map(|band| band as u8);
            let on: Option<Vec<u8>> = patch.on.iter().map(band_of).collect();
            let message = "each must be one of this climate's terrains, and not `made`";
            reader.require(on.is_some(), &field("on"), message)?;
            patches.push(island::Patch {
                on: on?,
                share: patch.share,
                size: patch.size,
                rivers: patch.rivers,
                fords_every: patch.fords_every,
                floats: terrain.floats,
                is_shunned: terrain.shunned,
            });
        }
        let recipe = Recipe {
            shape: climate.island.as_ref().unwrap_or(shape).clone(),
            bands: Bands(bands.iter().map(|&band| terrains[band].band()).collect()),
            patches,
            front: from,
            dry_shares: steps.iter().map(|tide| tide.dry_share).collect(),
        };
        let patches = climate.patches.values().map(|patch| patch.terrain).collect();
        Some(Geography { recipe, bands, patches, tides: steps, is_plain })
    })
}
