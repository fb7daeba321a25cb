//! When enemies come, and how many.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Climate, Depth, EnemyKind, Event, Mode, Rules};
use crate::{
    content::{Id, Record},
    units::{Period, Seconds, Ticks, Whole, Within, never},
};

/// Enemies that come at a time, once or again and again.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wave {
    /// When it first comes.
    #[serde(with = "Seconds")]
    pub(crate) start: Ticks,
    /// It does not come after this.
    #[serde(default = "never", with = "Seconds")]
    pub(crate) end: Ticks,
    /// Between two comings.
    #[serde(default = "never", with = "Period")]
    pub(crate) every: Ticks,
    /// The only climates in which it comes. With none, all.
    #[serde(default)]
    climates: Vec<Id<Climate>>,
    /// The only modes in which it comes. With none, all.
    #[serde(default)]
    modes: Vec<Id<Mode>>,
    /// It comes only in a run that has this rule.
    pub(crate) depth: Option<Id<Depth>>,
    /// It comes only while this event lasts, and `start` and `end` count from the event's start.
    pub(crate) during: Option<Id<Event>>,
    /// Each of its enemies stands for its `role`, and the seed says who comes.
    #[serde(default)]
    pub(crate) dealt: bool,
    /// Where it comes from. See `spawning.formation_tries` for a ring, a wall or a stampede.
    #[serde(default)]
    pub(crate) source: Source,
    /// The places that it is shared between.
    #[serde(with = "Whole::<1, 64>")]
    pub(crate) springs: u32,
    /// The share of its first size that it gains each minute.
    #[serde(default, with = "Within::<0, 1000>")]
    growth: f32,
    /// How its springs are placed.
    #[serde(default)]
    pub(crate) formation: Formation,
    /// Its enemies are large and tough, and drop the horde's `prize`.
    #[serde(default)]
    pub(crate) elite: bool,
    /// It sends no more than would make this many alive.
    #[serde(default = "no_limit", with = "Within::<0, 1_000_000>")]
    pub(crate) fills_to: f32,
    /// How many of each kind, at `start`.
    pub(crate) enemies: BTreeMap<Id<EnemyKind>, Headcount>,
}

impl Record for Wave {
    const TABLE: &str = "wave";
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub(crate) struct Headcount(#[serde(with = "Within::<0, 100_000>")] pub(crate) f32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    /// Wet, out of the sea, or out of a spring when the sea is far.
    #[default]
    Water,
    /// Dry, out of the ground, with fuel between there and the hero.
    Ground,
    /// Wet, out of a spring on the summit, wherever the hero is.
    Summit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Formation {
    /// Each spring finds its own place.
    #[default]
    Scattered,
    /// All round the hero.
    Ring,
    /// In a line, on one side.
    Wall,
    /// A wall that runs straight past, heedless of the hero.
    Stampede,
}

fn no_limit() -> f32 {
    f32::INFINITY
}

impl Wave {
    pub(crate) fn comes_in(&self, climate: Id<Climate>, mode: Id<Mode>, rules: &Rules) -> bool {
        let is_shut_out =
            rules.climates[climate].only_own_waves && self.climates.is_empty() && self.is_regular();
        !is_shut_out && super::allows(&self.climates, climate) && super::allows(&self.modes, mode)
    }

    /// Whether it needs neither an event nor a depth.
    pub(crate) fn is_regular(&self) -> bool {
        self.during.is_none() && self.depth.is_none()
    }

    pub(crate) fn repeats(&self) -> bool {
        self.every < self.end - self.start
    }

    pub(crate) fn has_boss(&self, rules: &Rules) -> bool {
        self.enemies.keys().any(|&kind| rules.enemies[kind].boss.is_some())
    }

    /// Whether a horde that doubles takes its place.
    pub(crate) fn yields_to_doubling(&self, rules: &Rules) -> bool {
        self.is_regular()
            && !self.elite
            && self.modes.is_empty()
            && (self.repeats() || self.has_boss(rules))
    }

    pub(crate) fn is_due(&self, now: Ticks) -> bool {
        (self.start..self.end).contains(&now) && (now - self.start).0.is_multiple_of(self.every.0)
    }

    /// How many times its first size the wave has grown to.
    pub(crate) fn scale_at(&self, now: Ticks) -> f32 {
        1.0 + self.growth * (now - self.start).seconds() / 60.0
    }
}
