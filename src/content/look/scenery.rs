//! The camera, the sea, the flames, the map, and effects that belong to no record.

use serde::Deserialize;

use super::{Colour, Emitters, Picture, Sprite};
use crate::{
    content::Id,
    units::{positive, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CameraLook {
    #[serde(deserialize_with = "positive::<1, _>")]
    pub(crate) follow: f32,
    #[serde(deserialize_with = "within::<100, 10_000, _>")]
    pub(crate) width: f32,
    #[serde(deserialize_with = "within::<100, 10_000, _>")]
    pub(crate) least_height: f32,
    #[serde(deserialize_with = "within::<4, 400, _>")]
    pub(crate) tile: f32,
    #[serde(deserialize_with = "within::<-7, 7, _>")]
    pub(crate) rotation: f32,
    #[serde(deserialize_with = "positive::<1, _>")]
    pub(crate) farthest_zoom: f32,
    #[serde(deserialize_with = "within::<1, 10, _>")]
    pub(crate) nearest_zoom: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeaLook {
    pub(crate) texture: Picture,
    #[serde(deserialize_with = "within::<0, 10, _>")]
    pub(crate) speed: f32,
    #[serde(deserialize_with = "within::<0, 1, _>")]
    pub(crate) height: f32,
    pub(crate) shallow: Colour,
    pub(crate) deep: Colour,
    pub(crate) abyss: Colour,
    pub(crate) foam: Colour,
    pub(crate) warning: Colour,
    pub(crate) wake: Emitters,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FireLook {
    pub(crate) sprite: Id<Sprite>,
    pub(crate) ash: Picture,
    pub(crate) glow: Colour,
    pub(crate) ground: Emitters,
    pub(crate) prop: Emitters,
    pub(crate) enemy: Emitters,
    pub(crate) steam: Emitters,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MapLook {
    pub(crate) parchment: Picture,
    #[serde(deserialize_with = "within::<16, 2048, _>")]
    pub(crate) corner_tiles: f32,
    pub(crate) ink: Colour,
    pub(crate) fuel: Colour,
    pub(crate) ash: Colour,
    pub(crate) fire: Colour,
    pub(crate) flood: Colour,
    pub(crate) horde: Colour,
    pub(crate) hero: Colour,
    pub(crate) summit: Colour,
    pub(crate) boss: Colour,
    pub(crate) relic: Colour,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Effects {
    pub(crate) shadow: Id<Sprite>,
    pub(crate) glow: Id<Sprite>,
    pub(crate) dot: Id<Sprite>,
    pub(crate) ring: Id<Sprite>,
    pub(crate) reticle: Id<Sprite>,
    pub(crate) pointer: Id<Sprite>,
    pub(crate) chevron: Id<Sprite>,
    pub(crate) summit: Id<Sprite>,
    pub(crate) spring: Id<Sprite>,
    pub(crate) burrow: Id<Sprite>,
    pub(crate) missile: Id<Sprite>,
    pub(crate) warning: Id<Sprite>,
    pub(crate) warning_lane: Id<Sprite>,
    pub(crate) oil: Id<Sprite>,
    pub(crate) relic: Id<Sprite>,
    pub(crate) ember_texture: Id<Sprite>,
    pub(crate) ember_model: Picture,
    pub(crate) elite: Colour,
    pub(crate) rallied: Colour,
    pub(crate) wet: Colour,
    pub(crate) charred: Colour,
    pub(crate) drip: Emitters,
    pub(crate) spring_spray: Emitters,
    pub(crate) burrow_dust: Emitters,
    pub(crate) dash: Emitters,
    pub(crate) ember_taken: Emitters,
    pub(crate) level_gained: Emitters,
    pub(crate) breeze: Emitters,
    pub(crate) blocked: Emitters,
    pub(crate) found: Emitters,
}
