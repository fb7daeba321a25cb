//! What a run's score is made of.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::units::{Seconds, Ticks, Within};

/// Points for what a run did. Their sum is multiplied by the depth's factor, and by the difficulty's `score`.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ScoringRules {
    /// For each second survived.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) second: f32,
    /// For each enemy slain.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) kill: f32,
    /// For each level.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) level: f32,
    /// For each tile set alight.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) tile: f32,
    /// For each boss slain.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) boss: f32,
    /// For a win.
    #[serde(with = "Within::<0, 1_000_000>")]
    pub(crate) win: f32,
    /// A win earns `haste` for each second that it comes before this.
    #[serde(with = "Seconds")]
    pub(crate) par: Ticks,
    /// For each of those.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) haste: f32,
    /// Each depth adds this share.
    #[serde(with = "Within::<0, 10>")]
    pub(crate) depth: f32,
}

impl Default for ScoringRules {
    fn default() -> Self {
        Self {
            second: 10.0,
            kill: 0.1,
            level: 100.0,
            tile: 0.1,
            boss: 2000.0,
            win: 10_000.0,
            par: Ticks::from_seconds(1080.0),
            haste: 50.0,
            depth: 0.25,
        }
    }
}
