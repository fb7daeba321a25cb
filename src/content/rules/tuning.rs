//! The numbers that few packs change. Each table, and each field of one, may be left out.
//!
//! A default is what the game did before the field existed, so that an old pack plays as it did. The
//! game's own values are in `assets/data/tuning.toml`: tune them there.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::units::{Period, Positive, Seconds, Share, Ticks, Whole, Within};

/// Bodies, blows and attacks.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CombatRules {
    /// Of a hero's body, for being touched and crowded.
    #[serde(with = "Positive::<2>")]
    pub(crate) hero_radius: f32,
    /// How far beyond that an enemy's touch hurts. Spacing keeps bodies just out of each other.
    #[serde(with = "Within::<0, 2>")]
    pub(crate) touch_reach: f32,
    /// Breath comes back this many times faster than it goes.
    #[serde(with = "Whole::<0, 100>")]
    pub(crate) breath_recovery: u32,
    /// The cosine of half the arc that a shield covers.
    #[serde(with = "Share")]
    pub(crate) shield_cosine: f32,
    /// The greatest speed that blows give an enemy, however many land at once.
    #[serde(with = "Within::<0, 60>")]
    pub(crate) hardest_knock: f32,
    /// A lighter enemy is knocked back as if it had this weight.
    #[serde(with = "Positive::<100>")]
    pub(crate) lightest_weight: f32,
    /// A factor on an elite's radius, and on the damage of its touch.
    #[serde(with = "Positive::<4>")]
    pub(crate) elite_size: f32,
    /// A factor on an elite's weight.
    #[serde(with = "Positive::<1000>")]
    pub(crate) elite_weight: f32,
    /// From an enemy's coming to its first attack, at least.
    #[serde(with = "Seconds")]
    pub(crate) first_attack: Ticks,
    /// Each waits up to this much longer, so that a group does not attack as one.
    #[serde(with = "Period")]
    pub(crate) first_attack_spread: Ticks,
    /// How long an enemy tries to get in range before it goes on to its next attack.
    #[serde(with = "Seconds")]
    pub(crate) patience: Ticks,
    /// At which the young of an enemy that splits fly apart.
    #[serde(with = "Within::<0, 30>")]
    pub(crate) split_speed: f32,
    /// The share of a shove's speed that a hero loses each tick.
    #[serde(with = "Positive::<1>")]
    pub(crate) shove_drag: f32,
}

impl Default for CombatRules {
    fn default() -> Self {
        Self {
            hero_radius: 0.35,
            touch_reach: 0.1,
            breath_recovery: 4,
            shield_cosine: 0.4,
            hardest_knock: 18.0,
            lightest_weight: 0.5,
            elite_size: 1.5,
            elite_weight: 8.0,
            first_attack: Ticks::from_seconds(0.5),
            first_attack_spread: Ticks::from_seconds(1.5),
            patience: Ticks::from_seconds(3.0),
            split_speed: 5.0,
            shove_drag: 0.1,
        }
    }
}

/// What the forms of spell have in common.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CastingRules {
    /// Of a shot in flight. No burst or body of a spell is smaller.
    #[serde(with = "Positive::<4>")]
    pub(crate) bolt_radius: f32,
    /// A shot aimed at the hero's own feet still flies this far.
    #[serde(with = "Within::<0, 16>")]
    pub(crate) shortest_flight: f32,
    /// How much a shot's burst throws enemies onwards, against 1 for outwards.
    #[serde(with = "Within::<0, 100>")]
    pub(crate) burst_carry: f32,
    /// An orbit, a familiar or a patch that lingers can strike the same enemy again after this long.
    #[serde(with = "Seconds")]
    pub(crate) strikes_again: Ticks,
    /// The share of its radius that a shot which `trails` sets alight.
    #[serde(with = "Share")]
    pub(crate) trail_share: f32,
    /// How far a chain leaps, as a share of its reach.
    #[serde(with = "Share")]
    pub(crate) chain_leap: f32,
    /// The share of the way to its wished velocity that a familiar goes each tick. Low, so it swoops.
    #[serde(with = "Share")]
    pub(crate) familiar_agility: f32,
    /// How far from the hero a familiar waits, as a share of its reach.
    #[serde(with = "Share")]
    pub(crate) familiar_haunt: f32,
    /// Between two patches of a straight wall, in their radii.
    #[serde(with = "Within::<0, 4>")]
    pub(crate) wall_spacing: f32,
    /// The nearest to the hero that a straight wall stands.
    #[serde(with = "Within::<0, 16>")]
    pub(crate) nearest_wall: f32,
    /// From the laying of a mine until it can go off.
    #[serde(with = "Seconds")]
    pub(crate) mine_arms_in: Ticks,
    /// The share of its radius within which an enemy sets a mine off.
    #[serde(with = "Share")]
    pub(crate) mine_feels: f32,
    /// How far upwind of its enemy a whirlwind starts.
    #[serde(with = "Within::<0, 16>")]
    pub(crate) whirl_lead: f32,
    /// The speed that a stone gains each second, for each height that a tile falls.
    #[serde(with = "Within::<0, 100>")]
    pub(crate) roll_gravity: f32,
    /// The share of its speed that a stone loses each second.
    #[serde(with = "Share")]
    pub(crate) roll_drag: f32,
}

impl Default for CastingRules {
    fn default() -> Self {
        Self {
            bolt_radius: 0.3,
            shortest_flight: 1.5,
            burst_carry: 2.0,
            strikes_again: Ticks::from_seconds(0.5),
            trail_share: 0.5,
            chain_leap: 0.5,
            familiar_agility: 0.07,
            familiar_haunt: 0.25,
            wall_spacing: 1.5,
            nearest_wall: 2.0,
            mine_arms_in: Ticks::from_seconds(0.4),
            mine_feels: 0.5,
            whirl_lead: 3.0,
            roll_gravity: 3.0,
            roll_drag: 0.6,
        }
    }
}

/// How enemies move, and how ways are chosen. A cost is a multiple of the cheapest ground's.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SteeringRules {
    /// The share of the way to its wished velocity that an enemy goes each tick. It ends a knockback.
    #[serde(with = "Positive::<1>")]
    pub(crate) agility: f32,
    /// How quickly it turns to face the way that it goes.
    #[serde(with = "Share")]
    pub(crate) turning: f32,
    /// The share of an overlap that is undone each tick.
    #[serde(with = "Share")]
    pub(crate) stiffness: f32,
    /// The farthest that the crowd moves an enemy in a tick.
    #[serde(with = "Share")]
    pub(crate) hardest_push: f32,
    /// How much those behind ease off, instead of squeezing those in front.
    #[serde(with = "Within::<0, 10_000>")]
    pub(crate) queueing: f32,
    /// From this near, a swimmer leaves the water straight for the hero.
    #[serde(with = "Within::<0, 24>")]
    pub(crate) lunge: f32,
    /// Of deep water, to an enemy that walks.
    #[serde(with = "Whole::<1, 16>")]
    pub(crate) walker_deep_cost: u16,
    /// Of dry ground, to an enemy that swims.
    #[serde(with = "Whole::<1, 16>")]
    pub(crate) swimmer_dry_cost: u16,
    /// Of shallow water, on the marked way to the summit.
    #[serde(with = "Whole::<1, 16>")]
    pub(crate) way_out_shallow_cost: u16,
    /// Of deep water, on the marked way to the summit.
    #[serde(with = "Whole::<1, 16>")]
    pub(crate) way_out_deep_cost: u16,
}

impl Default for SteeringRules {
    fn default() -> Self {
        Self {
            agility: 0.12,
            turning: 0.2,
            stiffness: 0.6,
            hardest_push: 0.12,
            queueing: 60.0,
            lunge: 6.0,
            walker_deep_cost: 2,
            swimmer_dry_cost: 4,
            way_out_shallow_cost: 2,
            way_out_deep_cost: 16,
        }
    }
}

/// The finer points of `[fire]`.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BurningRules {
    /// In heights a tile. Any steeper makes no more difference.
    #[serde(with = "Positive::<255>")]
    pub(crate) steepest_slope: f32,
    /// The least that a tile's times to burn and to regrow are multiplied by, so that no grid shows.
    #[serde(with = "Share")]
    pub(crate) shortest_share: f32,
    /// The most that they are multiplied by.
    #[serde(with = "Within::<1, 4>")]
    pub(crate) longest_share: f32,
    /// How far one gust throws the flames of a tile.
    #[serde(with = "Whole::<0, 16>")]
    pub(crate) fanned_tiles: u32,
    /// How often a burning enemy passes its fire on.
    #[serde(with = "Period")]
    pub(crate) sparks_every: Ticks,
    /// How far beyond its body it does so.
    #[serde(with = "Within::<0, 2>")]
    pub(crate) spark_reach: f32,
    /// On burning ground, a wet enemy dries by this many more seconds each second.
    #[serde(with = "Whole::<0, 100>")]
    pub(crate) extra_drying: u32,
}

impl Default for BurningRules {
    fn default() -> Self {
        Self {
            steepest_slope: 4.0,
            shortest_share: 0.85,
            longest_share: 1.15,
            fanned_tiles: 3,
            sparks_every: Ticks::from_seconds(0.333),
            spark_reach: 0.5,
            extra_drying: 1,
        }
    }
}

/// Springs, formations and sites.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SpawningRules {
    /// How long a spring takes to empty.
    #[serde(with = "Seconds")]
    pub(crate) pours_for: Ticks,
    /// A spring's radius starts from this, or from that of its widest enemy.
    #[serde(with = "Positive::<16>")]
    pub(crate) narrowest_spring: f32,
    /// It gains this times the square root of the number of its enemies.
    #[serde(with = "Share")]
    pub(crate) spring_growth: f32,
    /// It grows to no more than this.
    #[serde(with = "Positive::<16>")]
    pub(crate) widest_spring: f32,
    /// Between the springs of a wall or a stampede.
    #[serde(with = "Within::<0, 16>")]
    pub(crate) wall_gap: f32,
    /// A ring, a wall or a stampede is tried in so many directions, and takes the one with the most sea or fuel, as
    /// its source asks. Its springs then shift to such ground. At 1 it heeds neither.
    #[serde(with = "Whole::<1, 32>")]
    pub(crate) formation_tries: u32,
    /// How long its enemies run straight on.
    #[serde(with = "Seconds")]
    pub(crate) stampede_lasts: Ticks,
    /// A factor on their speed meanwhile.
    #[serde(with = "Positive::<3>")]
    pub(crate) stampede_pace: f32,
    /// Sites are put this far from the start, the summit and each other, if there is room.
    #[serde(with = "Within::<0, 2048>")]
    pub(crate) site_spacing: f32,
    /// A site stands at least this many heights above the water that comes before its own tide.
    #[serde(with = "Whole::<0, 32>")]
    pub(crate) site_height: u8,
    /// The tiles of `site_spacing` that a site of the first tide gives up, to be a tile nearer the start.
    #[serde(with = "Share")]
    pub(crate) site_trek_cost: f32,
    /// How far from the hero an event's site turns up. Fire claims a site only while a hero is this near.
    #[serde(with = "Within::<4, 64>")]
    pub(crate) site_sight: f32,
    /// How far from the hero an enemy of `--spawn` comes up.
    #[serde(with = "Within::<1, 24>")]
    pub(crate) sandbox_distance: f32,
    /// A sandbox that starts this soon after a boss was due still gets that boss.
    #[serde(with = "Seconds")]
    pub(crate) sandbox_boss_lingers: Ticks,
}

impl Default for SpawningRules {
    fn default() -> Self {
        Self {
            pours_for: Ticks::from_seconds(1.5),
            narrowest_spring: 0.6,
            spring_growth: 0.15,
            widest_spring: 4.0,
            wall_gap: 2.5,
            formation_tries: 1,
            stampede_lasts: Ticks::from_seconds(4.5),
            stampede_pace: 2.0,
            site_spacing: 55.0,
            site_height: 2,
            site_trek_cost: 0.25,
            site_sight: 15.0,
            sandbox_distance: 9.0,
            sandbox_boss_lingers: Ticks::from_seconds(30.0),
        }
    }
}

/// Embers, pickups and cards.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LootRules {
    /// The speed that an ember gains each second, once a hero has drawn it.
    #[serde(with = "Positive::<1000>")]
    pub(crate) ember_pull: f32,
    /// An ember this near is taken.
    #[serde(with = "Positive::<16>")]
    pub(crate) ember_reach: f32,
    /// A pickup this near is taken. It is enough for one that a flier dropped on a boulder.
    #[serde(with = "Positive::<16>")]
    pub(crate) pickup_reach: f32,
    /// The speed at which what falls in the sea drifts ashore.
    #[serde(with = "Within::<0, 30>")]
    pub(crate) drift: f32,
    /// How much likelier a card is for something that the hero has, so that builds get finished.
    #[serde(with = "Whole::<1, 100>")]
    pub(crate) known_card_weight: u32,
    /// How likely a common charm is to be offered.
    #[serde(with = "Whole::<1, 1000>")]
    pub(crate) common_weight: u32,
    /// The same, of a rare one.
    #[serde(with = "Whole::<1, 1000>")]
    pub(crate) rare_weight: u32,
    /// The same, of a fabled one.
    #[serde(with = "Whole::<1, 1000>")]
    pub(crate) fabled_weight: u32,
    /// How much likelier a new spell or charm is if it shares a tag with something that the hero has.
    #[serde(with = "Whole::<1, 100>")]
    pub(crate) shared_tag_weight: u32,
    /// A hero who casts no spells is offered charms at one level in this many.
    #[serde(with = "Whole::<1, 100>")]
    pub(crate) charm_level_every: u32,
}

impl Default for LootRules {
    fn default() -> Self {
        Self {
            ember_pull: 40.0,
            ember_reach: 0.5,
            pickup_reach: 1.3,
            drift: 4.0,
            known_card_weight: 3,
            common_weight: 4,
            rare_weight: 3,
            fabled_weight: 1,
            shared_tag_weight: 2,
            charm_level_every: 4,
        }
    }
}

/// What the words of triggers and conditions mean in numbers.
#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TriggeringRules {
    /// Triggers and statuses do this share more damage for each level of the hero.
    #[serde(with = "Within::<0, 10>")]
    pub(crate) gain_a_level: f32,
    /// How far from the hero a trigger looks for the nearest enemy, or for a crowd.
    #[serde(with = "Within::<1, 24>")]
    pub(crate) reach: f32,
    /// What is near the hero.
    #[serde(with = "Within::<1, 16>")]
    pub(crate) near: f32,
    /// What is far from them.
    #[serde(with = "Within::<1, 64>")]
    pub(crate) far: f32,
    /// As a share of the way from the water to the peak.
    #[serde(with = "Share")]
    pub(crate) high_ground: f32,
    /// As a share of the same.
    #[serde(with = "Share")]
    pub(crate) low_ground: f32,
    /// The cosine of half the arc that counts as with the wind, or against it.
    #[serde(with = "Share")]
    pub(crate) wind_cosine: f32,
    /// A hero stands still once they have not walked for this long.
    #[serde(with = "Seconds")]
    pub(crate) still_after: Ticks,
    /// How near a tree must be, to stand among trees.
    #[serde(with = "Within::<1, 6>")]
    pub(crate) trees_within: f32,
}

impl Default for TriggeringRules {
    fn default() -> Self {
        Self {
            gain_a_level: 0.1,
            reach: 12.0,
            near: 4.5,
            far: 7.0,
            high_ground: 0.4,
            low_ground: 0.2,
            wind_cosine: 0.4,
            still_after: Ticks::from_seconds(0.4),
            trees_within: 3.0,
        }
    }
}
