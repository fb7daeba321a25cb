//! What the seed deals besides the land: events, the modifiers of elites, and how many of each.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Attack, Climate, Mark, Odds, Site, Status, Triggers, Whiles};
use crate::{
    content::{Id, Record},
    units::{Period, Positive, Seconds, Share, Ticks, Whole, Within, never, one},
};

/// Something that is announced, holds for a time, and passes. A wave may come only `during` it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Event {
    /// That the seed deals it. At 0 it comes only `at` its time, or as `weather`.
    #[serde(default)]
    pub(crate) odds: Odds,
    /// It also comes at this time of every run, or of every round.
    #[serde(default = "never", with = "Seconds")]
    pub(crate) at: Ticks,
    /// The only climates in which it is dealt, or comes `at` its time. With none, all.
    #[serde(default)]
    pub(crate) climates: Vec<Id<Climate>>,
    /// How long before its start it is announced.
    #[serde(with = "Seconds")]
    pub(crate) warning: Ticks,
    /// Its length.
    #[serde(with = "Period")]
    pub(crate) lasts: Ticks,
    /// A factor on the wind.
    #[serde(default = "one", with = "Within::<0, 2>")]
    pub(crate) wind: f32,
    /// A band that puts fire out, soaks enemies, and brings water to the ground.
    pub(crate) rain: Option<Rain>,
    /// Heights that the sea rises by, though never past the last tide. Only where the front is from the sea.
    #[serde(default, with = "Whole::<0, 100>")]
    pub(crate) surge: u8,
    /// A site that turns up near the hero as it starts.
    pub(crate) site: Option<Id<Site>>,
    /// How far off the site may be. At 0, `spawning.site_sight`.
    #[serde(default, with = "Within::<0, 64>")]
    pub(crate) site_within: f32,
    /// The site is a goal: the way to it is marked, claiming it ends the event, and it goes when the event does.
    #[serde(default)]
    pub(crate) ends_when_claimed: bool,
    /// They work for each hero while it lasts.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
    /// So do these.
    #[serde(default, rename = "while")]
    pub(crate) whiles: Whiles,
}

impl Record for Event {
    const TABLE: &str = "event";
}

impl Event {
    pub(crate) fn goal(&self) -> Option<Id<Site>> {
        self.site.filter(|_| self.ends_when_claimed)
    }

    /// Whether nothing comes of it but its waves.
    pub(crate) fn is_only_waves(&self) -> bool {
        let has_weather = self.wind != 1.0 || self.rain.is_some() || self.surge > 0;
        !has_weather && self.site.is_none() && self.triggers.is_empty() && self.whiles.is_empty()
    }
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rain {
    /// Of the band. It lies across the wind.
    #[serde(with = "Within::<1, 8192>")]
    pub(crate) width: f32,
    /// Downwind. Halfway through the event, it is where the hero was at the warning.
    #[serde(default, with = "Within::<0, 30>")]
    pub(crate) speed: f32,
}

/// What makes one elite unlike another.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Modifier {
    /// The only climates in which it is drawn. With none, all.
    #[serde(default)]
    pub(crate) climates: Vec<Id<Climate>>,
    /// A factor on its health.
    #[serde(default = "one", with = "Positive::<100>")]
    pub(crate) health: f32,
    /// A factor on its speed.
    #[serde(default = "one", with = "Positive::<3>")]
    pub(crate) pace: f32,
    /// The share of a spell's damage that it stops from the front.
    #[serde(default, with = "Share")]
    pub(crate) shield: f32,
    /// The share of its full health that comes back each second, unless it burns.
    #[serde(default, with = "Share")]
    pub(crate) heals: f32,
    /// Common enemies of its kind that come out of it when it dies.
    #[serde(default, with = "Whole::<0, 50>")]
    pub(crate) brood: u32,
    /// One that it always has.
    pub(crate) status: Option<Id<Status>>,
    /// Used in turn with its own.
    pub(crate) attack: Option<Id<Attack>>,
    /// What it does to the ground as it goes.
    pub(crate) trail: Option<Mark>,
}

impl Record for Modifier {
    const TABLE: &str = "modifier";
}

/// How much the seed deals.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DealingRules {
    /// The share of each role's enemies that a run meets, and at least one.
    #[serde(with = "Share")]
    pub(crate) cast_share: f32,
    /// Sites that are drawn from those that are `dealt`.
    #[serde(with = "Whole::<0, 32>")]
    pub(crate) sites: usize,
    /// When the first event comes.
    #[serde(with = "Seconds")]
    pub(crate) first_event: Ticks,
    /// From each to the next.
    #[serde(with = "Period")]
    pub(crate) event_gap: Ticks,
    /// Each comes up to this much later.
    #[serde(with = "Seconds")]
    pub(crate) event_spread: Ticks,
    /// The fewest in a run, or in a round of one.
    #[serde(with = "Whole::<0, 16>")]
    pub(crate) fewest_events: usize,
    /// The most.
    #[serde(with = "Whole::<0, 16>")]
    pub(crate) most_events: usize,
    /// From then on, an elite has two modifiers instead of one.
    #[serde(with = "Seconds")]
    pub(crate) two_modifiers_from: Ticks,
    /// The rules of the day, which the daily island draws from the depths that are `daily`.
    #[serde(with = "Whole::<0, 4>")]
    pub(crate) daily_rules: usize,
}

impl Default for DealingRules {
    fn default() -> Self {
        Self {
            cast_share: 0.6,
            sites: 4,
            first_event: Ticks::from_seconds(185.0),
            event_gap: Ticks::from_seconds(265.0),
            event_spread: Ticks::from_seconds(30.0),
            fewest_events: 2,
            most_events: 3,
            two_modifiers_from: Ticks::from_seconds(400.0),
            daily_rules: 2,
        }
    }
}
