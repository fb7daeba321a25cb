//! What is heard and felt, and the light of the day.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Colour, PackPath};
use crate::{
    content::{Id, Record},
    units::{Positive, Seconds, Share, Ticks, Whole, Within, one, some},
};

/// A sound effect, an ambience or a piece of music.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sound {
    /// OGG or WAV. An effect takes one of them at random, and a loop takes the first.
    #[serde(deserialize_with = "some")]
    pub(crate) files: Vec<PackPath>,
    /// 1 is as the file has it.
    #[serde(default = "one", with = "Share")]
    pub(crate) volume: f32,
    /// How far an effect's pitch varies, as a share of an octave.
    #[serde(default = "usual_pitch", with = "Share")]
    pub(crate) pitch: f32,
    /// The most that play at once.
    #[serde(default = "usual_voices", with = "Whole::<1, 8>")]
    pub(crate) voices: usize,
    /// It is a warning: other effects make room for it.
    #[serde(default)]
    pub(crate) urgent: bool,
    /// Of music: a loop that plays in step with it, as loud as the danger is. It is left out unless the two
    /// are of the same rate and length.
    pub(crate) danger: Option<Id<Sound>>,
}

impl Record for Sound {
    const TABLE: &str = "sound";
}

fn usual_pitch() -> f32 {
    0.06
}

fn usual_voices() -> usize {
    2
}

/// The sounds that belong to no record.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Audio {
    /// Loops on the title screen.
    pub(crate) title_music: Id<Sound>,
    /// Loops while a boss lives.
    pub(crate) boss_music: Id<Sound>,
    /// Loops, and is louder near water.
    pub(crate) sea: Id<Sound>,
    /// Loops, and is louder near fire.
    pub(crate) fire: Id<Sound>,
    /// When the hero dashes.
    pub(crate) dash: Id<Sound>,
    /// When the hero steps into water.
    pub(crate) splash: Id<Sound>,
    /// Where fire meets water.
    pub(crate) steam: Id<Sound>,
    /// When a shield stops a spell.
    pub(crate) blocked: Id<Sound>,
    /// When an ember is gathered.
    pub(crate) ember_taken: Id<Sound>,
    /// At a level-up.
    pub(crate) level_gained: Id<Sound>,
    /// When a pickup is taken.
    pub(crate) found: Id<Sound>,
    /// When a relic is taken.
    pub(crate) relic: Id<Sound>,
    /// When a tide is announced.
    pub(crate) tide_warning: Id<Sound>,
    /// Each second, at low health.
    pub(crate) heartbeat: Id<Sound>,
    /// When the run is won.
    pub(crate) victory: Id<Sound>,
    /// When the run is lost.
    pub(crate) defeat: Id<Sound>,
    /// When a feat is done.
    pub(crate) feat: Id<Sound>,
    /// When the focus moves.
    pub(crate) menu_move: Id<Sound>,
    /// When a button is pressed.
    pub(crate) menu_press: Id<Sound>,
    /// When a menu is left.
    pub(crate) menu_back: Id<Sound>,
}

/// How hard the screen shakes and the gamepad rumbles. A jolt is from 0 to 1.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Feel {
    /// How far a jolt of 1 moves the picture, in tiles. Jolts do not add up.
    #[serde(with = "Within::<0, 2>")]
    pub(crate) widest_shake: f32,
    /// Seconds for a jolt of 1 to die away.
    #[serde(with = "Positive::<2>")]
    pub(crate) shake_lasts: f32,
    /// Its jolt.
    #[serde(with = "Share")]
    pub(crate) hero_hit: f32,
    /// Its jolt.
    #[serde(with = "Share")]
    pub(crate) hero_died: f32,
    /// Its jolt.
    #[serde(with = "Share")]
    pub(crate) boss_came: f32,
    /// Its jolt.
    #[serde(with = "Share")]
    pub(crate) boss_died: f32,
    /// Its jolt.
    #[serde(with = "Share")]
    pub(crate) level_gained: f32,
    /// Below this share of full health, the heart beats and the screen's edge is red.
    #[serde(with = "Share")]
    pub(crate) low_health: f32,
}

/// A moment of the day. The light passes smoothly from each to the next.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Daylight {
    /// The climate whose day it is a moment of.
    pub(crate) climate: Option<Id<crate::content::rules::Climate>>,
    /// The time of the run.
    #[serde(with = "Seconds")]
    pub(crate) at: Ticks,
    /// A tint on all that does not shine. White is full day.
    pub(crate) light: Colour,
    /// Loops from then on.
    pub(crate) music: Id<Sound>,
}

impl Record for Daylight {
    const TABLE: &str = "daylight";
}
