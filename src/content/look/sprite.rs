//! Pictures, and what is made of them: sprites, icons and particles.

use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::Colour;
use crate::{
    content::{Id, Record},
    units::{Positive, Share, Within, one, some},
};

/// The path of a file within a pack. It remembers where it was written.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(extend("format" = "path"))]
pub(crate) struct PackPath(#[schemars(with = "String")] pub(in crate::content) Spanned<String>);

/// A picture in the world.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sprite {
    /// SVG or PNG files, shown in turn.
    #[serde(deserialize_with = "some")]
    pub(crate) frames: Vec<PackPath>,
    /// In tiles. The height follows from the picture.
    #[serde(with = "Positive::<16>")]
    pub(crate) width: f32,
    /// How far down the picture it touches the ground.
    #[serde(default = "usual_feet", with = "Share")]
    pub(crate) feet: f32,
    /// It is placed by its middle, instead of by its feet.
    #[serde(default)]
    pub(crate) centred: bool,
    /// Its pixels keep hard edges when it is enlarged.
    #[serde(default)]
    pub(crate) pixel_art: bool,
}

impl Record for Sprite {
    const TABLE: &str = "sprite";
}

fn usual_feet() -> f32 {
    0.9
}

/// A picture in the interface.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Icon {
    /// SVG or PNG.
    pub(crate) file: PackPath,
    /// The width at which it is kept.
    #[serde(default = "usual_pixels", with = "Within::<8, 2048>")]
    pub(crate) pixels: f32,
    /// Its pixels keep hard edges when it is enlarged.
    #[serde(default)]
    pub(crate) pixel_art: bool,
}

impl Record for Icon {
    const TABLE: &str = "icon";
}

fn usual_pixels() -> f32 {
    192.0
}

/// Emitters that all go off together.
pub(crate) type Emitters = Vec<Id<Emitter>>;

/// A kind of particle. Life, size and speeds vary a little from one particle to the next.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Emitter {
    /// Each particle takes one of its frames.
    pub(crate) sprite: Id<Sprite>,
    /// Particles each time it goes off. 0.5 is one every other time.
    #[serde(with = "Within::<0, 500>")]
    pub(crate) count: f32,
    /// In seconds.
    #[serde(with = "Positive::<120>")]
    pub(crate) life: f32,
    /// As a multiple of the sprite's.
    #[serde(default = "one", with = "Within::<0, 100>")]
    pub(crate) size: f32,
    /// By the end of its life it is this times as large.
    #[serde(default = "one", with = "Within::<0, 100>")]
    pub(crate) growth: f32,
    /// Its tint.
    pub(crate) colour: Option<Colour>,
    /// Its tint at the end. All particles also fade out.
    pub(crate) fades_to: Option<Colour>,
    /// The radius of the place where it starts.
    #[serde(default, with = "Within::<0, 32>")]
    pub(crate) scatter: f32,
    /// Outwards.
    #[serde(default, with = "Within::<0, 100>")]
    pub(crate) speed: f32,
    /// Slows that speed.
    #[serde(default, with = "Within::<0, 100>")]
    pub(crate) drag: f32,
    /// Where it starts, above the ground.
    #[serde(default, with = "Within::<0, 32>")]
    pub(crate) height: f32,
    /// Its speed upwards.
    #[serde(default, with = "Within::<0, 100>")]
    pub(crate) rise: f32,
    /// Pulls that speed down.
    #[serde(default, with = "Within::<0, 100>")]
    pub(crate) gravity: f32,
    /// Its speed in a full wind.
    #[serde(default, with = "Within::<0, 100>")]
    pub(crate) wind: f32,
    /// Radians a second.
    #[serde(default, with = "Within::<0, 100>")]
    pub(crate) spin: f32,
    /// It points the way that it moves, and is this much longer for each tile a second.
    #[serde(default, with = "Share")]
    pub(crate) streak: f32,
    /// 0 covers what is behind it, and 1 only adds light. With any glow it shines in the dark.
    #[serde(default, with = "Share")]
    pub(crate) glow: f32,
    /// The share of its life over which it appears.
    #[serde(default, with = "Share")]
    pub(crate) fades_in: f32,
    /// It lies on the ground, under the figures.
    #[serde(default)]
    pub(crate) flat: bool,
    /// It is not shown over water: a stain or a scorch.
    #[serde(default)]
    pub(crate) dry: bool,
}

impl Record for Emitter {
    const TABLE: &str = "emitter";
}
