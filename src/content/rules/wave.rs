//! When enemies come, and how many.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::EnemyKind;
use crate::{
    content::{Id, Record},
    units::{Ticks, never, period, seconds, whole, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wave {
    #[serde(deserialize_with = "seconds")]
    pub(crate) start: Ticks,
    #[serde(default = "never", deserialize_with = "seconds")]
    pub(crate) end: Ticks,
    #[serde(default = "never", deserialize_with = "period")]
    pub(crate) every: Ticks,
    #[serde(default)]
    pub(crate) source: Source,
    #[serde(deserialize_with = "whole::<1, 64, _, _>")]
    pub(crate) springs: u32,
    #[serde(default, deserialize_with = "within::<0, 1000, _>")]
    growth: f32,
    #[serde(default)]
    pub(crate) formation: Formation,
    #[serde(default)]
    pub(crate) elite: bool,
    #[serde(default = "no_limit", deserialize_with = "within::<0, 1_000_000, _>")]
    pub(crate) fills_to: f32,
    pub(crate) enemies: BTreeMap<Id<EnemyKind>, Headcount>,
}

impl Record for Wave {
    const TABLE: &str = "wave";
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Headcount(#[serde(deserialize_with = "within::<0, 100_000, _>")] pub(crate) f32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, serde::Serialize)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Formation {
    /// Each spring finds its own place.
    #[default]
    Scattered,
    Ring,
    Wall,
    /// A wall that runs straight past, heedless of the hero.
    Stampede,
}

fn no_limit() -> f32 {
    f32::INFINITY
}

impl Wave {
    pub(crate) fn is_due(&self, now: Ticks) -> bool {
        (self.start..self.end).contains(&now) && (now - self.start).0.is_multiple_of(self.every.0)
    }

    /// How many times its first size the wave has grown to.
    pub(crate) fn scale_at(&self, now: Ticks) -> f32 {
        1.0 + self.growth * (now - self.start).seconds() / 60.0
    }
}
