//! The `look` of each kind of record.

use serde::Deserialize;

use super::{Colour, Emitters, Picture, Sprite};
use crate::{
    content::Id,
    units::{share, some, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TerrainLook {
    pub(crate) texture: Picture,
    pub(crate) map_colour: Colour,
    #[serde(default)]
    pub(crate) details: Vec<Id<Sprite>>,
    #[serde(default, deserialize_with = "share")]
    pub(crate) detail_share: f32,
    #[serde(default, deserialize_with = "share")]
    pub(crate) sway: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PropLook {
    #[serde(deserialize_with = "some")]
    pub(crate) standing: Vec<Id<Sprite>>,
    pub(crate) burning: Option<Id<Sprite>>,
    pub(crate) remains: Option<Id<Sprite>>,
    #[serde(default, deserialize_with = "share")]
    pub(crate) sway: f32,
    #[serde(default)]
    pub(crate) burned_down: Emitters,
    #[serde(default)]
    pub(crate) flooded: Emitters,
}

/// A hero or an enemy.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FigureLook {
    pub(crate) walk: Id<Sprite>,
    pub(crate) idle: Option<Id<Sprite>>,
    pub(crate) attack: Option<Id<Sprite>>,
    #[serde(default = "usual_pace", deserialize_with = "within::<0, 60, _>")]
    pub(crate) frame_rate: f32,
    #[serde(default)]
    pub(crate) hit: Emitters,
    #[serde(default)]
    pub(crate) death: Emitters,
}

fn usual_pace() -> f32 {
    8.0
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SpellLook {
    pub(crate) sprite: Id<Sprite>,
    #[serde(default)]
    pub(crate) cast: Emitters,
    #[serde(default)]
    pub(crate) trail: Emitters,
    #[serde(default)]
    pub(crate) burst: Emitters,
}
