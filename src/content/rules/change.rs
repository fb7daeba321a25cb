//! Ground that changes: what a terrain turns into, and what an enemy or an attack does to it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Terrain;
use crate::{
    content::Id,
    units::{Seconds, Ticks, Within},
};

/// What can happen to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    /// Heat, which also lights what can burn.
    Fire,
    /// Water, which also puts fire out.
    Water,
    /// Frost.
    Cold,
    /// A heavy tread, or a blow from above.
    Weight,
    /// Nothing but waiting.
    #[schemars(skip)]
    Time,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Turns {
    /// When heat falls on it: from a spell or a burning enemy; or, if it has fuel, when fire spreads to it.
    fire: Option<Change>,
    /// When it is rained on or doused, or is made in or beside water.
    water: Option<Change>,
    /// When a spell that `freezes`, an enemy or the front chills it.
    cold: Option<Change>,
    /// When an enemy of more weight than it `bears` steps on it, or a blow brings weight.
    weight: Option<Change>,
    /// Once it has been made.
    time: Option<Change>,
}

impl Turns {
    #[inline]
    pub(crate) fn by(&self, cause: Cause) -> Option<&Change> {
        match cause {
            Cause::Fire => &self.fire,
            Cause::Water => &self.water,
            Cause::Cold => &self.cold,
            Cause::Weight => &self.weight,
            Cause::Time => &self.time,
        }
        .as_ref()
    }
}

/// What becomes of a tile. With a `radius` or `light` it goes off as it changes, unless it is under water.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("format" = "change"))]
pub(crate) struct Change {
    /// Without this, it goes back to what its height makes it: open water, if it is below the sea.
    pub(crate) into: Option<Id<Terrain>>,
    /// It goes back to the terrain that it was laid on instead.
    pub(crate) back: bool,
    /// The wait. It varies by a tenth from tile to tile.
    #[serde(with = "Seconds")]
    pub(crate) after: Ticks,
    /// Of the blast.
    #[serde(with = "Within::<0, 8>")]
    pub(crate) radius: f32,
    /// The share of a common enemy's full health that the blast takes. An elite loses no more than a common one
    /// would, and a boss nothing.
    #[serde(with = "Within::<0, 10>")]
    pub(crate) saps: f32,
    /// A blow on each hero in the blast.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) hurts: f32,
    /// The heat that it throws on the ground there.
    #[serde(with = "Within::<0, 20>")]
    pub(crate) light: f32,
}

/// What an enemy or an attack does to the ground.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("format" = "mark"))]
pub(crate) struct Mark {
    /// What the ground then does is in its `turns`.
    pub(crate) brings: Option<Cause>,
    /// What it turns open ground into. Water is turned only by one that `floats`.
    pub(crate) terrain: Option<Id<Terrain>>,
    /// At 0, only the one tile.
    #[serde(with = "Within::<0, 8>")]
    pub(crate) radius: f32,
}
