//! Charms, which change a rule, and the tags that join them to spells and heroes.

use enum_map::Enum;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Knack, Stats, Triggers, Whiles};
use crate::{
    content::{Id, Record},
    units::Whole,
};

/// Found in chests and at sites, and held once. Its card's text is made from these fields.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Charm {
    /// How seldom it is offered.
    #[serde(default)]
    pub(crate) rarity: Rarity,
    /// It is offered only in a run of several seats.
    #[serde(default)]
    pub(crate) party: bool,
    /// The sets that it counts for.
    #[serde(default)]
    pub(crate) tags: Vec<Id<Tag>>,
    /// As a passive gives them. A price is a boost below 0.
    #[serde(default)]
    pub(crate) boosts: Stats,
    /// Rules that it turns off.
    #[serde(default)]
    pub(crate) knacks: Vec<Knack>,
    /// Under names of your choice.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
    /// Under names of your choice.
    #[serde(default, rename = "while")]
    pub(crate) whiles: Whiles,
}

impl Record for Charm {
    const TABLE: &str = "charm";
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, PartialOrd, Enum, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rarity {
    /// Offered by `loot.common_weight`.
    #[default]
    Common,
    /// By `loot.rare_weight`.
    Rare,
    /// By `loot.fabled_weight`.
    Fabled,
}

/// A family of charms, spells and heroes. A hero who holds enough of it has its bonus.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tag {
    /// How many make the set. The hero counts, and so does each spell, passive and charm.
    #[serde(with = "Whole::<1, 50>")]
    pub(crate) needs: usize,
    /// Of the set. `health` counts for nothing here.
    #[serde(default)]
    pub(crate) boosts: Stats,
    /// Rules that the set turns off.
    #[serde(default)]
    pub(crate) knacks: Vec<Knack>,
    /// Of the set, under names of your choice.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
    /// Of the set, under names of your choice.
    #[serde(default, rename = "while")]
    pub(crate) whiles: Whiles,
}

impl Record for Tag {
    const TABLE: &str = "tag";
}
