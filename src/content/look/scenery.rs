//! The camera, the sea, the flames, the map, and effects that belong to no record.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Colour, Emitters, PackPath, Sprite};
use crate::{
    content::Id,
    units::{Positive, Within},
};

/// The camera that follows the hero.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CameraLook {
    /// The share of the way to the hero that it closes each 1/60 s.
    #[serde(with = "Positive::<1>")]
    pub(crate) follow: f32,
    /// Units across the screen.
    #[serde(with = "Within::<100, 10_000>")]
    pub(crate) width: f32,
    /// The fewest units down the screen. On a wide screen it takes over from `width`.
    #[serde(with = "Within::<100, 10_000>")]
    pub(crate) least_height: f32,
    /// Units in a tile.
    #[serde(with = "Within::<4, 400>")]
    pub(crate) tile: f32,
    /// In radians.
    #[serde(with = "Within::<-7, 7>")]
    pub(crate) rotation: f32,
    /// The player's limit.
    #[serde(with = "Positive::<1>")]
    pub(crate) farthest_zoom: f32,
    /// The player's limit.
    #[serde(with = "Within::<1, 10>")]
    pub(crate) nearest_zoom: f32,
    /// It zooms out to keep a party within this share of the screen's width.
    #[serde(with = "Positive::<1>")]
    pub(crate) party_width: f32,
    /// And within this share of its height.
    #[serde(with = "Positive::<1>")]
    pub(crate) party_height: f32,
}

/// How water is drawn.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeaLook {
    /// Greyscale, and tiling. White is where the surface glints.
    pub(crate) texture: PackPath,
    /// Scales the waves' time.
    #[serde(with = "Within::<0, 10>")]
    pub(crate) speed: f32,
    /// Scales the waves' height.
    #[serde(with = "Within::<0, 1>")]
    pub(crate) height: f32,
    /// At the shore.
    pub(crate) shallow: Colour,
    /// Where swimming begins.
    pub(crate) deep: Colour,
    /// Far out.
    pub(crate) abyss: Colour,
    /// On the shore and the crests.
    pub(crate) foam: Colour,
    /// On ground that floods next.
    pub(crate) warning: Colour,
    /// Each second, from what wades or swims.
    pub(crate) wake: Emitters,
}

/// How fire is drawn.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct FireLook {
    /// One flame.
    pub(crate) sprite: Id<Sprite>,
    /// The texture of burnt ground.
    pub(crate) ash: PackPath,
    /// Of the drifts that gather on it.
    pub(crate) old_ash: Colour,
    /// Of the green that comes through those.
    pub(crate) shoots: Colour,
    /// Comes up from old ash. Its frames are its variants.
    pub(crate) shoot: Id<Sprite>,
    /// Each second, from each tile of old ash.
    pub(crate) drift: Emitters,
    /// Of the line round where a fire would run.
    pub(crate) forecast: Colour,
    /// Of coals, and of the air above them.
    pub(crate) glow: Colour,
    /// What fire throws on the land after dark.
    pub(crate) light: Colour,
    /// Each second, from each burning tile.
    pub(crate) ground: Emitters,
    /// Each second, from each burning prop.
    pub(crate) prop: Emitters,
    /// Each second, from each burning enemy.
    pub(crate) enemy: Emitters,
    /// Where fire meets water.
    pub(crate) steam: Emitters,
}

/// How the map is drawn.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct MapLook {
    /// The page.
    pub(crate) parchment: PackPath,
    /// Across the small map.
    #[serde(with = "Within::<16, 2048>")]
    pub(crate) corner_tiles: f32,
    /// The coast.
    pub(crate) ink: Colour,
    /// Ground that can burn.
    pub(crate) fuel: Colour,
    /// Burnt ground.
    pub(crate) ash: Colour,
    /// Burning ground.
    pub(crate) fire: Colour,
    /// Ground that floods next.
    pub(crate) flood: Colour,
    /// Enemies.
    pub(crate) horde: Colour,
    /// The hero's arrow and path.
    pub(crate) hero: Colour,
    /// Its marker.
    pub(crate) summit: Colour,
    /// Its marker.
    pub(crate) boss: Colour,
    /// Its marker.
    pub(crate) relic: Colour,
    /// The marker and the ring of a site that has no relic.
    pub(crate) site: Colour,
}

/// The pictures and particles that belong to no record.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Effects {
    /// Under figures and props.
    pub(crate) shadow: Id<Sprite>,
    /// A pool of light.
    pub(crate) glow: Id<Sprite>,
    /// A plain disc.
    pub(crate) dot: Id<Sprite>,
    /// Round the hero, elites and sites.
    pub(crate) ring: Id<Sprite>,
    /// Where a stick aims.
    pub(crate) reticle: Id<Sprite>,
    /// Towards something off the screen.
    pub(crate) pointer: Id<Sprite>,
    /// Marks the way out of a flood.
    pub(crate) chevron: Id<Sprite>,
    /// Stands on the summit.
    pub(crate) summit: Id<Sprite>,
    /// Where wet enemies come up.
    pub(crate) spring: Id<Sprite>,
    /// Where dry enemies come up.
    pub(crate) burrow: Id<Sprite>,
    /// An enemy's shot.
    pub(crate) missile: Id<Sprite>,
    /// Where a blast will land.
    pub(crate) warning: Id<Sprite>,
    /// Where a charge will run.
    pub(crate) warning_lane: Id<Sprite>,
    /// A puddle.
    pub(crate) oil: Id<Sprite>,
    /// Round a hero who has a shield.
    pub(crate) ward: Id<Sprite>,
    /// Above a site.
    pub(crate) relic: Id<Sprite>,
    /// For `ember_model`.
    pub(crate) ember_texture: Id<Sprite>,
    /// Eleven frames: 0 to 9, and the sign for thousands.
    pub(crate) digits: Id<Sprite>,
    /// A convex OBJ model, about one unit tall.
    pub(crate) ember_model: PackPath,
    /// Of damage numbers.
    pub(crate) damage: Colour,
    /// What the hero throws on the land after dark.
    pub(crate) hero_light: Colour,
    /// The outline of elites and bosses.
    pub(crate) elite: Colour,
    /// The halo of rallied enemies.
    pub(crate) rallied: Colour,
    /// A tint on wet enemies.
    pub(crate) wet: Colour,
    /// A tint on burning enemies.
    pub(crate) charred: Colour,
    /// Each second, from a wet enemy.
    pub(crate) drip: Emitters,
    /// Each second, from a spring.
    pub(crate) spring_spray: Emitters,
    /// Each second, from a burrow.
    pub(crate) burrow_dust: Emitters,
    /// Each second of a dash.
    pub(crate) dash: Emitters,
    /// When an ember is gathered.
    pub(crate) ember_taken: Emitters,
    /// At a level-up.
    pub(crate) level_gained: Emitters,
    /// Each second, round the hero.
    pub(crate) breeze: Emitters,
    /// Each second, round the hero, after dark.
    pub(crate) night: Emitters,
    /// Each second, round the hero, in a full wind.
    pub(crate) wind: Emitters,
    /// Each second, from each tile that the front is taking, in its moment.
    pub(crate) surge: Emitters,
    /// Where a boss comes up.
    pub(crate) boss_came: Emitters,
    /// When a shield stops a spell.
    pub(crate) blocked: Emitters,
    /// When a pickup or a relic is taken.
    pub(crate) found: Emitters,
}
