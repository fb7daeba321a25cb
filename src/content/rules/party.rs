//! What changes when a run has more than one seat.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::units::{Period, Positive, Seconds, Share, Ticks, Within};

/// Playing together. None of it touches a run of one seat. A partner is each seat after the first, down or not.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PartyRules {
    /// The farthest that two heroes can walk apart. The camera zooms out until it shows that much.
    #[serde(with = "Within::<8, 40>")]
    pub(crate) spread: f32,
    /// Common waves are this share larger for each partner.
    #[serde(with = "Within::<0, 10>")]
    pub(crate) numbers: f32,
    /// Enemies have this share more health for each partner.
    #[serde(with = "Within::<0, 10>")]
    pub(crate) health: f32,
    /// The same, of bosses.
    #[serde(with = "Within::<0, 10>")]
    pub(crate) boss_health: f32,
    /// A level costs this share more embers for each partner.
    #[serde(with = "Within::<0, 10>")]
    pub(crate) level_cost: f32,
    /// A chest or a relic serves one seat, and this many more for each partner. Fractions add up from one to the next.
    #[serde(with = "Share")]
    pub(crate) prizes: f32,
    /// How near a fallen hero's ember a partner must stand.
    #[serde(with = "Positive::<8>")]
    pub(crate) rekindle_radius: f32,
    /// How long one partner must stand there. Two take half as long.
    #[serde(with = "Period")]
    pub(crate) rekindled_in: Ticks,
    /// It takes this much longer for each time that the hero has fallen before.
    #[serde(with = "Seconds")]
    pub(crate) slower_each_fall: Ticks,
    /// The share of full health that they rise with.
    #[serde(with = "Positive::<1>")]
    pub(crate) rises_with: f32,
    /// How long no blow hurts them then.
    #[serde(with = "Seconds")]
    pub(crate) immunity: Ticks,
}

impl Default for PartyRules {
    fn default() -> Self {
        Self {
            spread: 26.0,
            numbers: 0.35,
            health: 0.15,
            boss_health: 0.25,
            level_cost: 0.3,
            prizes: 0.4,
            rekindle_radius: 2.5,
            rekindled_in: Ticks::from_seconds(2.0),
            slower_each_fall: Ticks::from_seconds(1.5),
            rises_with: 0.5,
            immunity: Ticks::from_seconds(2.0),
        }
    }
}
