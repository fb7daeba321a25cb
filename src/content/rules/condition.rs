//! The `if` of a trigger or of a conditional boost.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EnemyKind, Status, Tag, Terrain};
use crate::{
    content::Id,
    units::{Share, Whole, one},
};

/// All that is written must hold. "The target" is the enemy, the tile or the thing that set the trigger
/// off; where there is none, it is the hero's own place.
#[derive(Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("format" = "condition"))]
pub(crate) struct Condition {
    /// What the hero stands on.
    pub(crate) ground: Option<Ground>,
    /// What is under the target. It has the same choices as `ground`.
    pub(crate) target_ground: Option<Ground>,
    /// The terrain, or the water, that the hero stands on.
    pub(crate) terrain: Option<Id<Terrain>>,
    /// The terrain, or the water, under the target.
    pub(crate) target_terrain: Option<Id<Terrain>>,
    /// How far above the water the hero is.
    pub(crate) height: Option<Height>,
    /// How the hero walks to the wind.
    pub(crate) wind: Option<Tack>,
    /// Where the target is, from the hero.
    pub(crate) target: Option<Bearing>,
    /// A status of the hero.
    pub(crate) has: Option<Id<Status>>,
    /// A status of the enemy.
    pub(crate) target_has: Option<Id<Status>>,
    /// The hero has at most this share of full health.
    #[serde(with = "Share")]
    pub(crate) health_below: f32,
    /// The hero has at least this share of full health.
    #[serde(with = "Share")]
    pub(crate) health_above: f32,
    /// The enemy has at most this share of its health.
    #[serde(with = "Share")]
    pub(crate) target_health_below: f32,
    /// What the enemy is.
    pub(crate) rank: Option<Standing>,
    /// Its kind.
    pub(crate) enemy: Option<Id<EnemyKind>>,
    /// What is behind a cast, a hit, a kill or a fire.
    pub(crate) by: Option<Agent>,
    /// `false` asks that the hero has stood still for `triggering.still_after`.
    pub(crate) moving: Option<bool>,
    /// The spell or charm behind a cast, a hit or a kill has this tag. Elsewhere, the hero holds it.
    pub(crate) tag: Option<Id<Tag>>,
    /// At least this many enemies are within `triggering.near` of the hero.
    #[serde(with = "Whole::<0, 1000>")]
    pub(crate) enemies_near: usize,
    /// No enemy is that near.
    pub(crate) alone: bool,
    /// How the hero's partners stand. With one seat it never holds.
    pub(crate) partner: Option<Company>,
    /// The enemy has a status that a partner gave it, burning included.
    pub(crate) target_shared: bool,
}

impl Default for Condition {
    fn default() -> Self {
        Self {
            ground: None,
            target_ground: None,
            terrain: None,
            target_terrain: None,
            height: None,
            wind: None,
            target: None,
            has: None,
            target_has: None,
            health_below: one(),
            health_above: 0.0,
            target_health_below: one(),
            rank: None,
            enemy: None,
            by: None,
            moving: None,
            tag: None,
            enemies_near: 0,
            alone: false,
            partner: None,
            target_shared: false,
        }
    }
}

impl Condition {
    /// Whether it can only hold where there is an enemy.
    pub(crate) fn needs_enemy(&self) -> bool {
        self.target_has.is_some()
            || self.target_shared
            || self.rank.is_some()
            || self.enemy.is_some()
            || self.target_health_below < 1.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ground {
    /// Shallow or deep.
    Water,
    /// Any land.
    Dry,
    /// Burnt, and not yet grown back.
    Ash,
    /// In flames.
    Burning,
    /// With oil on it that has not caught fire.
    Oiled,
    /// Able to burn.
    Fuel,
    /// Within `triggering.trees_within` of a prop that can burn.
    Trees,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Height {
    /// Above `triggering.high_ground`.
    High,
    /// Below `triggering.low_ground`.
    Low,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tack {
    /// With the wind at their back.
    Behind,
    /// Into the wind.
    Ahead,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Bearing {
    /// Where the wind blows to.
    Downwind,
    /// Where the wind blows from.
    Upwind,
    /// On higher ground.
    Uphill,
    /// On lower ground.
    Downhill,
    /// Within `triggering.near`.
    Near,
    /// Beyond `triggering.far`.
    Far,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Standing {
    /// Neither an elite nor a boss.
    Common,
    /// An elite or a boss.
    Elite,
    /// A boss.
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Agent {
    /// A spell that is aimed by hand.
    Hand,
    /// Any spell.
    Spell,
    /// Burning ground, or a burning enemy.
    Fire,
    /// A terrain: its blast, or what it does underfoot.
    Land,
    /// Any other status, or a meeting of two.
    Status,
    /// A trigger of a charm, a set, a hero or the like.
    Trigger,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Company {
    /// One is within `triggering.near`.
    Near,
    /// The nearest is beyond `triggering.far`.
    Far,
    /// One has fallen, and is not yet rekindled.
    Down,
}
