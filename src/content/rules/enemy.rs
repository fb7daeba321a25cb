//! Kinds of enemy, and what holds for the whole horde.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::{Attack, Mark, Pickup, Status, Terrain, Triggers};
use crate::{
    content::{Id, Record, Table, reader::Reader},
    units::{Positive, Seconds, Share, Ticks, Whole, Within, never, one},
};

const MOST_GENERATIONS: usize = 16;
/// In tiles. Lines of sight are worked out only this far round a hero.
pub(crate) const SIGHT: f32 = 24.0;

/// A kind of enemy.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyKind {
    /// Any word. In a wave that is `dealt`, the seed puts one of the climate's enemies of the same role in its place.
    pub(crate) role: Option<String>,
    /// Against the others of its role. Fewer of a stronger kind come, and a boss gets the health and the embers of
    /// the strength that it stands in for.
    #[serde(default = "one", with = "Positive::<10_000>")]
    pub(crate) strength: f32,
    /// At the start of a run. Later ones are tougher.
    #[serde(with = "Positive::<10_000_000>")]
    pub(crate) health: f32,
    /// On land.
    #[serde(with = "Within::<0, 20>")]
    pub(crate) speed: f32,
    /// How it finds its way.
    #[serde(default)]
    pub(crate) gait: Gait,
    /// Its speed in water, as a multiple of `speed`.
    #[serde(default = "one", with = "Positive::<3>")]
    pub(crate) water_pace: f32,
    /// Of its body.
    #[serde(with = "Positive::<4>")]
    pub(crate) radius: f32,
    /// How little it is pushed and knocked back.
    #[serde(default = "one", with = "Positive::<10_000>")]
    pub(crate) weight: f32,
    /// Of a touch.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) damage: f32,
    /// The worth of what it drops.
    #[serde(with = "Whole::<0, 100_000>")]
    pub(crate) embers: u32,
    /// Only one in so many drops them.
    #[serde(default = "super::single", with = "Whole::<1, 100>")]
    pub(crate) embers_from: u32,
    /// The speed at which its touch throws the hero away. Below 0, it drags them.
    #[serde(default, with = "Within::<-30, 30>")]
    pub(crate) shoves: f32,
    /// Ground that does it no harm, and may do it good.
    pub(crate) home: Option<Home>,
    /// What it does to the ground as it goes.
    pub(crate) trail: Option<Mark>,
    /// The share of a spell's damage that it stops from the front.
    #[serde(default, with = "Share")]
    pub(crate) shield: f32,
    /// It comes no nearer to the hero than this.
    #[serde(default, with = "Within::<0, 32>")]
    pub(crate) keeps_away: f32,
    /// Used in turn.
    #[serde(default)]
    attacks: Vec<Id<Attack>>,
    /// Ways of fighting once it is hurt, under names of your choice.
    #[serde(default, rename = "phase", deserialize_with = "latest_first")]
    #[schemars(with = "BTreeMap<String, Phase>")]
    phases: Vec<(String, Phase)>,
    /// What comes out of it when it dies.
    pub(crate) splits: Option<Split>,
    /// Makes it a boss: it has a health bar and a marker, thins the horde, hunts a hero who is far
    /// away, and does not toughen with time.
    pub(crate) boss: Option<Boss>,
    /// Pickups that it may leave, each with its chance.
    #[serde(default)]
    pub(crate) drops: BTreeMap<Id<Pickup>, Chance>,
    /// On a `hit` or a `kill` of it, whoever did that, or when its touch has `hurt` the hero.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
}

impl Record for EnemyKind {
    const TABLE: &str = "enemy";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gait {
    /// By the shortest way over land and through water.
    #[default]
    Walk,
    /// Keeps to the water for as long as it can.
    Swim,
    /// Straight over trees, water and burning ground.
    Fly,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Home {
    /// Water counts by the terrain that it is at its depth.
    pub(crate) terrains: Vec<Id<Terrain>>,
    /// A factor on its speed there.
    #[serde(default = "one", with = "Positive::<3>")]
    pub(crate) pace: f32,
    /// The share of its full health that comes back each second there.
    #[serde(default, with = "Share")]
    pub(crate) heals: f32,
    /// One that it has there.
    pub(crate) status: Option<Id<Status>>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
pub(crate) struct Chance(#[serde(with = "Share")] pub(crate) f32);

/// How an enemy fights once it is hurt.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Phase {
    /// It holds below this share of the enemy's health.
    #[serde(with = "Share")]
    below: f32,
    /// A factor on its speed.
    #[serde(default = "one", with = "Positive::<3>")]
    pace: f32,
    /// Used in turn.
    attacks: Vec<Id<Attack>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Split {
    /// The kind of its young. They may split again, but not in a cycle.
    pub(crate) into: Id<EnemyKind>,
    /// How many.
    #[serde(with = "Whole::<1, 50>")]
    pub(crate) count: u32,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Boss {
    /// Beating it wins the run.
    #[serde(default)]
    pub(crate) wins: bool,
    /// It stays where it came up for this long, unless the hero comes near.
    #[serde(default, with = "Seconds")]
    pub(crate) waits: Ticks,
    /// Counted from its coming.
    #[serde(default = "never", with = "Seconds")]
    pub(crate) enrages_after: Ticks,
}

impl EnemyKind {
    #[inline]
    pub(crate) fn home_on(&self, terrain: impl FnOnce() -> Id<Terrain>) -> Option<&Home> {
        self.home.as_ref().filter(|home| home.terrains.contains(&terrain()))
    }

    #[cfg(test)]
    pub(crate) fn has_attacks(&self) -> bool {
        !self.attacks.is_empty() || !self.phases.is_empty()
    }

    /// Its attacks, in turn, and its pace, when it has this share of its health left.
    #[inline]
    pub(crate) fn phase(&self, health: f32) -> (&[Id<Attack>], f32) {
        if self.phases.is_empty() {
            return (&self.attacks, 1.0);
        }
        let latest = self.phases.get(self.phases.partition_point(|it| it.1.below <= health));
        latest.map_or((&self.attacks, 1.0), |(_, phase)| (&phase.attacks, phase.pace))
    }

    /// Its ways of fighting, the first one first: the share of its health that each begins at, and its attacks.
    pub(crate) fn phases(&self) -> impl Iterator<Item = (f32, &[Id<Attack>])> {
        let later = self.phases.iter().rev().map(|(_, phase)| (phase.below, &phase.attacks[..]));
        [(1.0, &self.attacks[..])].into_iter().chain(later)
    }

    /// The names of the phases that hold at no health.
    pub(in crate::content) fn unreached_phases(&self) -> impl Iterator<Item = &str> {
        let floors = [0.0].into_iter().chain(self.phases.iter().map(|(_, phase)| phase.below));
        let unreached = self.phases.iter().zip(floors).filter(|(it, floor)| it.1.below <= *floor);
        unreached.map(|((name, _), _)| name.as_str())
    }
}

/// Sorted, so that however many there are, finding the one that holds is quick.
fn latest_first<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<(String, Phase)>, D::Error> {
    let mut phases = Vec::from_iter(BTreeMap::<String, Phase>::deserialize(input)?);
    phases.sort_by(|a, b| a.1.below.total_cmp(&b.1.below));
    Ok(phases)
}

/// What holds for all enemies.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct HordeRules {
    /// A spring shows for this long before anything comes out.
    #[serde(with = "Seconds")]
    pub(crate) spring_warning: Ticks,
    /// From the hero.
    #[serde(with = "Within::<1, 64>")]
    pub(crate) nearest_spring: f32,
    /// The farthest that a spring on land is from the hero.
    #[serde(with = "Within::<1, 128>")]
    pub(crate) farthest_inland: f32,
    /// The farthest that a spring at sea is from the hero.
    #[serde(with = "Within::<1, 128>")]
    pub(crate) farthest_at_sea: f32,
    /// Enemies are born with this share more health each minute.
    #[serde(with = "Within::<0, 100>")]
    toughening: f32,
    /// And with this times the square of the minutes.
    #[serde(with = "Within::<0, 100>")]
    steepening: f32,
    /// As a multiple of the kind's.
    #[serde(with = "Positive::<1000>")]
    pub(crate) elite_health: f32,
    /// In a horde of thousands, enemies farther than this from the hero steer and part on one tick in four,
    /// and keep their stride between.
    #[serde(default = "beyond_any_view", with = "Within::<0, 4096>")]
    pub(crate) steers_rarely_beyond: f32,
    /// What elites and bosses drop.
    pub(crate) prize: Id<Pickup>,
    /// What bosses drop instead.
    pub(crate) boss_prize: Option<Id<Pickup>>,
    /// While a boss lives, waves are this share of their size.
    #[serde(with = "Share")]
    pub(crate) boss_thinning: f32,
    /// Farther than this from the hero, a boss comes at `hunting_speed`.
    #[serde(with = "Within::<1, 128>")]
    pub(crate) boss_hunts_beyond: f32,
    /// Of a boss that is far away.
    #[serde(with = "Within::<0, 20>")]
    pub(crate) hunting_speed: f32,
    /// A factor on the speed of an enemy that has been rallied.
    #[serde(with = "Positive::<3>")]
    pub(crate) rally_pace: f32,
    /// An enraged boss has this times the speed, the damage and the attacks.
    #[serde(with = "Positive::<4>")]
    pub(crate) rage: f32,
}

fn beyond_any_view() -> f32 {
    42.0
}

impl HordeRules {
    /// What an enemy's health is multiplied by, if it is born at this time.
    pub(crate) fn toughness(&self, now: Ticks) -> f32 {
        let minutes = now.seconds() / 60.0;
        1.0 + minutes * (self.toughening + minutes * self.steepening)
    }
}

pub(super) fn read(reader: &mut Reader) -> Option<Table<EnemyKind>> {
    let enemies = reader.records::<EnemyKind>()?;
    let mut is_sound = true;
    for id in enemies.ids() {
        let young = |&kind: &Id<EnemyKind>| enemies[kind].splits.as_ref().map(|split| split.into);
        let line: Vec<_> =
            std::iter::successors(young(&id), young).take(MOST_GENERATIONS + 1).collect();
        let message = match line.iter().position(|&kind| kind == id) {
            Some(last) => {
                let names: Vec<_> = line[..=last].iter().map(|&kind| enemies.name(kind)).collect();
                format!(
                    "a cycle: `{}` splits into `{}`, so it could never be killed off",
                    enemies.name(id),
                    names.join("`, then `")
                )
            }
            None => {
                format!("its young go on splitting for more than {MOST_GENERATIONS} generations")
            }
        };
        let path = [EnemyKind::TABLE, enemies.name(id), "splits", "into"];
        is_sound &= reader.require(line.len() <= MOST_GENERATIONS, &path, &message).is_some();
    }
    is_sound.then_some(enemies)
}
