//! Sites: places that hold a relic, or ask for a decision.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Climate, EnemyKind, Rarity, Tide, Triggers, Whiles};
use crate::{
    content::{Id, Record},
    units::{Period, Seconds, Share, Ticks, Whole, Within},
};

/// On one island. Each is a search of the map when a run begins.
pub(crate) const MOST_SITES: usize = 64;

/// A place on the island that can be claimed once.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Site {
    /// It is on every island, on ground that this step of the front takes. In another climate, that is the step
    /// nearest in time.
    pub(crate) taken_by: Option<Id<Tide>>,
    /// It is one of those that the seed draws from. Without this or `taken_by`, only an event brings it.
    #[serde(default)]
    pub(crate) dealt: bool,
    /// The only climates that have it. With none, all.
    #[serde(default)]
    pub(crate) climates: Vec<Id<Climate>>,
    /// What claims it.
    #[serde(default)]
    pub(crate) needs: Claim,
    /// Within this.
    #[serde(with = "Within::<1, 16>")]
    pub(crate) radius: f32,
    /// For this long in all.
    #[serde(with = "Seconds")]
    pub(crate) claimed_in: Ticks,
    /// It gives a relic, which pays for one evolution.
    #[serde(default = "has_relic")]
    pub(crate) relic: bool,
    /// It offers a choice of charms, of this rarity or better.
    pub(crate) charm: Option<Rarity>,
    /// The share of full health that it takes. A hero who has no more than that cannot claim it.
    #[serde(default, with = "Share")]
    pub(crate) costs: f32,
    /// Enemies that come up round it.
    pub(crate) guard: Option<Guard>,
    /// Those with `on = "relic"` fire when it is claimed. The others then work for that hero, to the run's end.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
    /// So do these.
    #[serde(default, rename = "while")]
    pub(crate) whiles: Whiles,
}

impl Record for Site {
    const TABLE: &str = "site";
}

fn has_relic() -> bool {
    true
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Claim {
    /// A hero who stands there.
    #[default]
    Hero,
    /// Burning ground, with a hero in sight of it. The site keeps its own ground oiled.
    Fire,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Guard {
    /// What comes; or what the seed has cast in its role.
    pub(crate) enemy: Id<EnemyKind>,
    /// How many, each time.
    #[serde(with = "Whole::<1, 500>")]
    pub(crate) count: u32,
    /// They are elites.
    #[serde(default)]
    pub(crate) elite: bool,
    /// They come this often while it is unclaimed and a hero is `within` range. Without it they come once, when
    /// it is claimed.
    #[serde(default = "crate::units::never", with = "Period")]
    pub(crate) every: Ticks,
    /// That range.
    #[serde(default, with = "Within::<0, 64>")]
    pub(crate) within: f32,
}
