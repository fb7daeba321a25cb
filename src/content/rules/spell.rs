//! Spells.

use serde::Deserialize;

use crate::{
    content::Record,
    units::{positive, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spell {
    #[serde(deserialize_with = "positive::<60, _>")]
    pub(crate) rate: f32,
    #[serde(deserialize_with = "within::<0, 100_000, _>")]
    pub(crate) damage: f32,
    #[serde(deserialize_with = "within::<0, 32, _>")]
    pub(crate) radius: f32,
    #[serde(deserialize_with = "within::<1, 64, _>")]
    pub(crate) reach: f32,
    #[serde(deserialize_with = "within::<1, 50, _>")]
    pub(crate) speed: f32,
    #[serde(deserialize_with = "within::<0, 100, _>")]
    pub(crate) heat: f32,
    #[serde(deserialize_with = "within::<0, 50, _>")]
    pub(crate) knockback: f32,
}

impl Record for Spell {
    const TABLE: &str = "spell";
}
