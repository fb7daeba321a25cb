//! Pictures, and what is made of them: sprites, icons and particles.

use serde::Deserialize;
use toml::Spanned;

use super::Colour;
use crate::{
    content::{Id, Record},
    units::{one, positive, share, some, within},
};

/// The path of an SVG, PNG or OBJ file within a pack. It remembers where it was written.
#[derive(Clone, Deserialize)]
#[serde(transparent)]
pub(crate) struct Picture(pub(in crate::content) Spanned<String>);

/// A picture in the world.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sprite {
    #[serde(deserialize_with = "some")]
    pub(crate) frames: Vec<Picture>,
    #[serde(deserialize_with = "positive::<16, _>")]
    pub(crate) width: f32,
    #[serde(default = "usual_feet", deserialize_with = "share")]
    pub(crate) feet: f32,
    #[serde(default)]
    pub(crate) centred: bool,
}

impl Record for Sprite {
    const TABLE: &str = "sprite";
}

fn usual_feet() -> f32 {
    0.9
}

/// A picture in the interface.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Icon {
    pub(crate) file: Picture,
    #[serde(default = "usual_pixels", deserialize_with = "within::<8, 2048, _>")]
    pub(crate) pixels: f32,
}

impl Record for Icon {
    const TABLE: &str = "icon";
}

fn usual_pixels() -> f32 {
    192.0
}

/// Emitters that all go off together.
pub(crate) type Emitters = Vec<Id<Emitter>>;

/// A kind of particle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Emitter {
    pub(crate) sprite: Id<Sprite>,
    #[serde(deserialize_with = "within::<0, 500, _>")]
    pub(crate) count: f32,
    #[serde(deserialize_with = "positive::<120, _>")]
    pub(crate) life: f32,
    #[serde(default = "one", deserialize_with = "within::<0, 100, _>")]
    pub(crate) size: f32,
    #[serde(default = "one", deserialize_with = "within::<0, 100, _>")]
    pub(crate) growth: f32,
    pub(crate) colour: Option<Colour>,
    pub(crate) fades_to: Option<Colour>,
    #[serde(default, deserialize_with = "within::<0, 32, _>")]
    pub(crate) scatter: f32,
    #[serde(default, deserialize_with = "within::<0, 100, _>")]
    pub(crate) speed: f32,
    #[serde(default, deserialize_with = "within::<0, 100, _>")]
    pub(crate) drag: f32,
    #[serde(default, deserialize_with = "within::<0, 32, _>")]
    pub(crate) height: f32,
    #[serde(default, deserialize_with = "within::<0, 100, _>")]
    pub(crate) rise: f32,
    #[serde(default, deserialize_with = "within::<0, 100, _>")]
    pub(crate) gravity: f32,
    #[serde(default, deserialize_with = "within::<0, 100, _>")]
    pub(crate) wind: f32,
    #[serde(default, deserialize_with = "within::<0, 100, _>")]
    pub(crate) spin: f32,
    #[serde(default, deserialize_with = "share")]
    pub(crate) glow: f32,
    #[serde(default, deserialize_with = "share")]
    pub(crate) fades_in: f32,
    #[serde(default)]
    pub(crate) flat: bool,
}

impl Record for Emitter {
    const TABLE: &str = "emitter";
}
