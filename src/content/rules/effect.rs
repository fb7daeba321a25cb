//! The `do` of a trigger, or of a meeting of statuses.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Attack, EnemyKind, Pickup, Prop, Spell, Stats, Status, Terrain};
use crate::{
    content::Id,
    units::{Positive, Seconds, Ticks, Whole, Within, one},
};

/// All that is written is done. `at`, `toward`, `offset` and `radius` say where.
#[derive(Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("format" = "effect"))]
pub(crate) struct Effect {
    /// The place.
    pub(crate) at: Place,
    /// The way that a cast flies, a push throws, the wind turns and `offset` goes. Without it, a cast
    /// is aimed at the place, and a push goes outwards from it.
    pub(crate) toward: Option<Heading>,
    /// Moves the place this far, `toward` that way.
    #[serde(with = "Within::<-16, 16>")]
    pub(crate) offset: f32,
    /// Round the place. At 0, only the one enemy or tile there.
    #[serde(with = "Within::<0, 16>")]
    pub(crate) radius: f32,
    /// A spell to cast, at its first level and with the hero's boosts.
    pub(crate) cast: Option<Id<Spell>>,
    /// A factor on that spell's damage, which also grows by `triggering.gain_a_level`.
    #[serde(with = "Positive::<100>")]
    pub(crate) power: f32,
    /// To enemies. It grows by `triggering.gain_a_level`, and with the hero's `damage` boost.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) damage: f32,
    /// For enemies.
    pub(crate) status: Option<Id<Status>>,
    /// The speed that it gives an enemy of weight 1.
    #[serde(with = "Within::<0, 60>")]
    pub(crate) push: f32,
    /// The same, towards the place.
    #[serde(with = "Within::<0, 60>")]
    pub(crate) pull: f32,
    /// Sets ground and enemies alight, with this heat.
    #[serde(with = "Within::<0, 20>")]
    pub(crate) light: f32,
    /// Changes the ground, before `light` does.
    pub(crate) ground: Option<GroundChange>,
    /// Turns open ground into this terrain. Water is turned only by one that `floats`.
    pub(crate) terrain: Option<Id<Terrain>>,
    /// Puts up `count` of this prop, where they cannot close a way.
    pub(crate) plant: Option<Id<Prop>>,
    /// Makes a full wind blow `toward` that way, or where the hero aims.
    pub(crate) turn_wind: bool,
    /// Who gets `boosts`, `hero_status`, `heal`, `shield` and `refresh_dash`.
    pub(crate) to: Whom,
    /// For the hero, while it `lasts`. `health` counts for nothing here.
    pub(crate) boosts: Stats,
    /// Of the boosts. Each firing starts it anew.
    #[serde(with = "Seconds")]
    pub(crate) lasts: Ticks,
    /// How many times the boosts can add up.
    #[serde(with = "Whole::<1, 100>")]
    pub(crate) stacks: u32,
    /// For the hero.
    pub(crate) hero_status: Option<Id<Status>>,
    /// Health for the hero.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) heal: f32,
    /// Raises the hero's shield to this. It takes blows in the place of health.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) shield: f32,
    /// Health that the hero pays. It never takes the last.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) costs: f32,
    /// A blow on the hero, if they are within the radius. That of an enemy, an event or a depth hits partners there too.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) hurts: f32,
    /// A `barrage` that falls on the place, with its warning. No enemy makes it, so none can be killed to stop it.
    pub(crate) strike: Option<Id<Attack>>,
    /// Embers for the hero.
    #[serde(with = "Whole::<0, 100_000>")]
    pub(crate) embers: u32,
    /// The hero can dash again at once.
    pub(crate) refresh_dash: bool,
    /// A pickup to leave at the place.
    pub(crate) drop: Option<Id<Pickup>>,
    /// Opens a spring of `count` of this enemy. To summon a familiar, `cast` one.
    pub(crate) summon: Option<Id<EnemyKind>>,
    /// Of props or enemies.
    #[serde(with = "Whole::<1, 50>")]
    pub(crate) count: u32,
}

impl Default for Effect {
    fn default() -> Self {
        Self {
            at: Place::Target,
            toward: None,
            offset: 0.0,
            radius: 0.0,
            cast: None,
            power: one(),
            damage: 0.0,
            status: None,
            push: 0.0,
            pull: 0.0,
            light: 0.0,
            ground: None,
            terrain: None,
            plant: None,
            turn_wind: false,
            to: Whom::Hero,
            boosts: Stats::default(),
            lasts: Ticks::ZERO,
            stacks: 1,
            hero_status: None,
            heal: 0.0,
            shield: 0.0,
            costs: 0.0,
            hurts: 0.0,
            strike: None,
            embers: 0,
            refresh_dash: false,
            drop: None,
            summon: None,
            count: 1,
        }
    }
}

impl Effect {
    pub(crate) fn touches_enemies(&self) -> bool {
        self.damage + self.push + self.pull + self.light > 0.0 || self.status.is_some()
    }

    pub(crate) fn has_boosts(&self) -> bool {
        self.boosts != Stats::default()
    }

    /// Whether it has anything that `to` can pass on.
    pub(crate) fn has_gifts(&self) -> bool {
        self.has_boosts()
            || self.hero_status.is_some()
            || self.heal + self.shield > 0.0
            || self.refresh_dash
    }

    /// Whether it does nothing but harm the hero.
    pub(crate) fn is_price(&self) -> bool {
        !self.is_idle() && Self { costs: 0.0, hurts: 0.0, strike: None, ..self.clone() }.is_idle()
    }

    /// Whether it only says where, and how much.
    pub(crate) fn is_idle(&self) -> bool {
        let &Self { at, to, toward, offset, radius, power, lasts, stacks, count, .. } = self;
        *self
            == Self {
                at,
                to,
                toward,
                offset,
                radius,
                power,
                lasts,
                stacks,
                count,
                ..Self::default()
            }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    /// What set it off: an enemy, a tile or a thing; or else the hero.
    Target,
    /// The hero.
    Hero,
    /// The nearest enemy within `triggering.reach` of the hero. With none, nothing is done.
    Nearest,
    /// Any enemy that near, and so most likely one in a crowd.
    Crowd,
    /// Any place that near.
    Anywhere,
    /// The nearest partner who is not down. With none, nothing is done.
    Partner,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Heading {
    /// Where the hero aims.
    Aim,
    /// The way that the hero walks.
    Ahead,
    /// Against it.
    Behind,
    /// With the wind.
    Downwind,
    /// Against it.
    Upwind,
    /// Down the slope.
    Downhill,
    /// Up it.
    Uphill,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GroundChange {
    /// Any dry ground can then burn.
    Oil,
    /// Puts fire out, and washes oil off.
    Wet,
    /// Ash grows back at once.
    Grow,
    /// Open ground turns to ash, with no fire.
    Ash,
    /// Brings cold to it.
    Freeze,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Whom {
    /// The hero whose trigger it is.
    Hero,
    /// Each of the others who is not down.
    Partners,
    /// All of those.
    Party,
}
