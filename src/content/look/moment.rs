//! The big moments of a run.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Colour, Emitters, Icon, Sound};
use crate::{
    content::Id,
    units::{Positive, Share, Within},
};

#[derive(Clone, Copy, Debug, PartialEq, enum_map::Enum)]
pub(crate) enum MomentKind {
    Evolution,
    Charm,
    Chest,
    BossCame,
    BossDied,
    Front,
    Outlived,
    Death,
    Win,
}

/// A few seconds of picture and sound for each big moment. The player can skip them.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct MomentLooks {
    /// When a spell evolves.
    pub(crate) evolution: MomentLook,
    /// When a rare or a fabled charm is taken.
    pub(crate) charm: MomentLook,
    /// When a pickup that gives cards is taken.
    pub(crate) chest: MomentLook,
    /// When a boss comes.
    pub(crate) boss_came: MomentLook,
    /// When one dies.
    pub(crate) boss_died: MomentLook,
    /// When the front begins a step.
    pub(crate) front: MomentLook,
    /// When a large horde that doubles has been outlived. At a `zoom` of 1, all of it is in view.
    pub(crate) outlived: MomentLook,
    /// When the run is lost. The light turns to its `colour`.
    pub(crate) death: MomentLook,
    /// When it is won. By its `peak` the sea has drawn back, and the light has turned to its `colour`.
    pub(crate) win: MomentLook,
    /// Turns behind a prize, and behind the sun. White, so that it can be tinted.
    pub(crate) rays: Id<Icon>,
    /// Flies from a prize. White too.
    pub(crate) spark: Id<Icon>,
    /// Rises after a win.
    pub(crate) sun: Id<Icon>,
}

/// One big moment.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct MomentLook {
    /// How long it lasts. With 0, there is none.
    #[serde(with = "Within::<0, 15>")]
    pub(crate) seconds: f32,
    /// Seconds into it at which it bursts. At most 70% of `seconds` counts.
    #[serde(with = "Within::<0, 15>")]
    peak: f32,
    /// The speed of the game meanwhile. At 0 it stands still, and the camera goes to look.
    #[serde(with = "Share")]
    pub(crate) pace: f32,
    /// A factor on the camera's zoom.
    #[serde(with = "Positive::<3>")]
    pub(crate) zoom: f32,
    /// Of its words, rays and sparks.
    pub(crate) colour: Colour,
    /// When it begins.
    pub(crate) sound: Id<Sound>,
    /// At its peak, where it happens.
    pub(crate) burst: Emitters,
    /// Then too.
    #[serde(with = "Share")]
    pub(crate) jolt: f32,
}

impl MomentLook {
    pub(crate) fn peak(&self) -> f32 {
        if self.seconds > 0.0 { self.peak.min(0.7 * self.seconds) } else { self.peak }
    }
}

impl std::ops::Index<MomentKind> for MomentLooks {
    type Output = MomentLook;

    fn index(&self, kind: MomentKind) -> &MomentLook {
        match kind {
            MomentKind::Evolution => &self.evolution,
            MomentKind::Charm => &self.charm,
            MomentKind::Chest => &self.chest,
            MomentKind::BossCame => &self.boss_came,
            MomentKind::BossDied => &self.boss_died,
            MomentKind::Front => &self.front,
            MomentKind::Outlived => &self.outlived,
            MomentKind::Death => &self.death,
            MomentKind::Win => &self.win,
        }
    }
}
