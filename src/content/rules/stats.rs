//! The numbers that spells have, and that passives and heroes raise.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    ops::{Index, IndexMut},
};

use enum_map::{Enum, EnumMap};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stat {
    /// Of one blow.
    Damage,
    /// Casts a second.
    Rate,
    /// Shots, beams, patches or leaps in one cast.
    Count,
    /// Of a burst or a body.
    Radius,
    /// How far it goes.
    Reach,
    /// Of what it looses.
    Speed,
    /// How long that lasts, or waits before it bursts.
    Duration,
    /// How far its fire can run; see a fuel's `heat_loss`. With none, it lights nothing.
    Heat,
    /// The speed that it gives an enemy of weight 1.
    Knockback,
    /// Enemies that a shot passes through.
    Pierce,

    /// The hero's.
    Health,
    /// The hero's walking speed.
    Pace,
    /// Health a second.
    Regeneration,
    /// The share of damage that the hero is spared.
    Armour,
    /// The range at which embers fly to the hero.
    Magnet,
    /// How often the hero can dash.
    DashRate,
    /// A share that is added to the damage of burning ground and burning enemies.
    Burn,
}

impl Stat {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        EnumMap::<Self, ()>::default().into_iter().map(|(stat, ())| stat)
    }

    /// As data writes it.
    pub(in crate::content) fn key(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }

    /// Whether a boost is added as it is. Otherwise it is a share of the stat.
    pub(crate) fn is_flat(self) -> bool {
        matches!(self, Self::Count | Self::Pierce | Self::Regeneration)
    }

    /// The most that it can be in data, and after all levels and boosts.
    pub(crate) fn ceiling(self) -> f32 {
        match self {
            Self::Damage => 100_000.0,
            Self::Pierce | Self::Regeneration => 1000.0,
            Self::Rate
            | Self::Count
            | Self::Reach
            | Self::Speed
            | Self::Duration
            | Self::Knockback => 60.0,
            Self::Armour => 0.8,
            Self::Pace => 3.0,
            _ => 20.0,
        }
    }
}

/// A value for each [`Stat`]; zero unless it is written down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Stat, f32>", into = "BTreeMap<Stat, f32>")]
pub(crate) struct Stats(EnumMap<Stat, f32>);

/// So that no boost takes a stat to nothing.
const WORST_BOOST: f32 = -0.9;

impl Stats {
    /// Those that are not zero.
    pub(crate) fn iter(self) -> impl Iterator<Item = (Stat, f32)> {
        self.0.into_iter().filter(|(_, value)| *value != 0.0)
    }

    pub(crate) fn plus(self, other: &Self, times: f32) -> Self {
        Self(EnumMap::from_fn(|stat: Stat| {
            (self[stat] + other[stat] * times).clamp(WORST_BOOST, stat.ceiling())
        }))
    }

    /// With `to` in the place of the part of it that was `from`.
    pub(crate) fn shifted(self, from: &Self, to: &Self) -> Self {
        to.plus(&Self(EnumMap::from_fn(|stat| self[stat] - from[stat])), 1.0)
    }

    /// A spell's stats under a hero's boosts. A stat that the spell does not have stays zero.
    pub(crate) fn boosted(self, boosts: &Self) -> Self {
        Self(EnumMap::from_fn(|stat: Stat| match self[stat] {
            ..=0.0 => 0.0,
            base if stat.is_flat() => (base + boosts[stat]).clamp(1.0, stat.ceiling()).floor(),
            base => (base * boosts.factor(stat)).min(stat.ceiling()),
        }))
    }

    /// What these boosts multiply a stat by.
    pub(crate) fn factor(&self, stat: Stat) -> f32 {
        1.0 + self[stat]
    }
}

impl JsonSchema for Stats {
    fn schema_name() -> Cow<'static, str> {
        "Stats".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let names = Stat::json_schema(generator).to_value();
        let fields = Stat::all().zip(names["oneOf"].as_array().into_iter().flatten()).map(|(stat, name)| {
            let field = serde_json::json!({ "type": "number", "description": name["description"], "minimum": WORST_BOOST, "maximum": stat.ceiling(), "default": 0 });
            (name["const"].as_str().unwrap_or_default(), field)
        });
        let fields: BTreeMap<_, _> = fields.collect();
        json_schema!({ "type": "object", "format": "stats", "properties": fields, "additionalProperties": false })
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut f32 {
        &mut self.0[stat]
    }
}

impl TryFrom<BTreeMap<Stat, f32>> for Stats {
    type Error = String;

    fn try_from(values: BTreeMap<Stat, f32>) -> Result<Self, String> {
        let mut stats = Self::default();
        for (stat, value) in values {
            if !(WORST_BOOST..=stat.ceiling()).contains(&value) {
                return Err(format!(
                    "expected {stat:?} from {WORST_BOOST} to {}, found {value}",
                    stat.ceiling()
                ));
            }
            stats[stat] = value;
        }
        Ok(stats)
    }
}

impl From<Stats> for BTreeMap<Stat, f32> {
    fn from(stats: Stats) -> Self {
        stats.iter().collect()
    }
}
