//! Rules that data can write: triggers, conditional boosts and knacks.

use std::collections::BTreeMap;

use enum_map::Enum;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, Effect, Stats};
use crate::units::{Positive, Seconds, Share, Ticks, one};

/// Each under a name of the pack's choice, so that a mod can change one.
pub(crate) type Triggers = BTreeMap<String, Trigger>;
pub(crate) type Whiles = BTreeMap<String, While>;

/// When something happens to the hero or by their doing, and a condition holds, something is done.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("format" = "trigger"))]
pub(crate) struct Trigger {
    /// What sets it off.
    pub(crate) on: On,
    /// What must hold then.
    #[serde(default, rename = "if")]
    pub(crate) condition: Condition,
    /// It fires once for so many of them. Only those for which the condition holds are counted.
    #[serde(default = "one", with = "Positive::<100_000>")]
    pub(crate) every: f32,
    /// That it fires. For a hit, this and `every` go by the spell's `hit_weight`.
    #[serde(default = "one", with = "Share")]
    pub(crate) chance: f32,
    /// After it has fired.
    #[serde(default, with = "Seconds")]
    pub(crate) cooldown: Ticks,
    /// What is done.
    #[serde(rename = "do")]
    pub(crate) effect: Effect,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum On {
    /// The hero takes a blow, even one that their shield stops.
    Hurt,
    /// The hero dashes.
    Dash,
    /// A pickup, a feast or a trigger heals the hero. Regeneration does not count.
    Heal,
    /// The hero gains a level.
    Level,
    /// The hero takes a pickup.
    Pickup,
    /// The hero claims a relic.
    Relic,
    /// Seconds pass.
    Seconds,
    /// The hero walks tiles.
    Tiles,
    /// The hero steps into water.
    EnterWater,
    /// The hero steps out of it.
    LeaveWater,
    /// A step of the front begins to move.
    Tide,
    /// The wind begins to turn.
    WindTurn,
    /// A boss comes.
    Boss,
    /// A partner falls.
    Fall,
    /// The hero rekindles a partner.
    Rekindle,
    /// The hero casts a spell.
    Cast,
    /// The hero's fire fells a tree.
    TreeFallen,
    /// The hero's fire lights a tile.
    GroundLit,
    /// The hero kills an enemy, by any means.
    Kill,
    /// A blow of the hero's lands.
    Hit,
}

impl On {
    pub(crate) fn has_enemy(self) -> bool {
        matches!(self, Self::Hit | Self::Kill | Self::Hurt)
    }

    /// Whether a spell or a charm is behind it.
    pub(crate) fn has_source(self) -> bool {
        matches!(self, Self::Cast | Self::Hit | Self::Kill)
    }
}

/// Boosts that the hero has while a condition holds.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("format" = "conditional boost"))]
pub(crate) struct While {
    /// What must hold.
    #[serde(rename = "if")]
    pub(crate) condition: Condition,
    /// As a passive gives them, but `health` counts for nothing here.
    pub(crate) boosts: Stats,
}

/// A rule of the game that is turned off for a hero.
#[derive(Clone, Copy, Debug, PartialEq, Enum, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Knack {
    /// Water does not slow or drown them, and they cast and dash in it.
    Gills,
    /// They cast no spells. Their level-ups offer charms instead.
    NoSpells,
    /// They cannot dash.
    NoDash,
}

impl Knack {
    pub(crate) fn is_price(self) -> bool {
        matches!(self, Self::NoSpells | Self::NoDash)
    }
}
