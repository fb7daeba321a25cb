//! The `look` of each kind of record.

use serde::Deserialize;

use super::{Colour, Emitters, Icon, Picture, Sprite};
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
    pub(crate) portrait: Option<Id<Icon>>,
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
    pub(crate) icon: Id<Icon>,
    pub(crate) sprite: Option<Id<Sprite>>,
    #[serde(default)]
    pub(crate) ray: RayStyle,
    #[serde(default)]
    pub(crate) cast: Emitters,
    #[serde(default)]
    pub(crate) trail: Emitters,
    #[serde(default)]
    pub(crate) burst: Emitters,
}

/// How a spell's sprite is laid along a beam, a gust or a leap.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RayStyle {
    #[default]
    Straight,
    Travelling,
    Jagged,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PassiveLook {
    pub(crate) icon: Id<Icon>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AttackLook {
    #[serde(default)]
    pub(crate) struck: Emitters,
}

/// A pickup or a site.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ThingLook {
    pub(crate) sprite: Id<Sprite>,
}
