//! Heroes, and how they grow.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Knack, Spell, Stats, Tag, Triggers, Whiles};
use crate::{
    content::{Id, Record, Table, reader::Reader},
    units::{Period, Positive, Seconds, Share, Ticks, Whole, Within},
};

/// A hero that the player can choose.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct HeroKind {
    /// At the start.
    #[serde(with = "Positive::<100_000>")]
    pub(crate) health: f32,
    /// On foot.
    #[serde(with = "Positive::<30>")]
    pub(crate) speed: f32,
    /// A factor on the speed over burning ground.
    #[serde(with = "Positive::<3>")]
    pub(crate) fire_pace: f32,
    /// After a hit.
    #[serde(with = "Seconds")]
    pub(crate) immunity: Ticks,
    /// How long they can swim before they begin to drown.
    #[serde(with = "Period")]
    pub(crate) breath: Ticks,
    /// Each second.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) drowning_damage: f32,
    /// Embers this near fly to them.
    #[serde(with = "Within::<0, 64>")]
    pub(crate) magnet: f32,
    /// Known from the start; at most 12.
    pub(crate) spells: Vec<Id<Spell>>,
    /// It passes through enemies and missiles.
    pub(crate) dash: Dash,
    /// As a passive gives them.
    #[serde(default)]
    pub(crate) boosts: Stats,
    /// Rules that do not hold for them.
    #[serde(default)]
    pub(crate) knacks: Vec<Knack>,
    /// The sets that it counts for.
    #[serde(default)]
    pub(crate) tags: Vec<Id<Tag>>,
    /// Their own rules, under names of your choice.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
    /// Boosts on a condition, under names of your choice.
    #[serde(default, rename = "while")]
    pub(crate) whiles: Whiles,
}

impl Record for HeroKind {
    const TABLE: &str = "hero";
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dash {
    /// While it lasts.
    #[serde(with = "Within::<0, 100>")]
    pub(crate) speed: f32,
    /// Its length.
    #[serde(with = "Period")]
    pub(crate) lasts: Ticks,
    /// From the start of one to the next.
    #[serde(with = "Period")]
    pub(crate) cooldown: Ticks,
}

/// Levels, and the cards that they offer.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GrowthRules {
    /// Embers from level 1 to level 2.
    #[serde(with = "Within::<1, 100_000>")]
    first_level: f32,
    /// Each level costs this many more than the one before.
    #[serde(with = "Within::<0, 100_000>")]
    step: f32,
    /// And this times the cube of the levels gained.
    #[serde(with = "Within::<0, 1000>")]
    steepening: f32,
    /// A share of full health. The feast is offered when too little else is.
    #[serde(with = "Share")]
    pub(crate) feast_heals: f32,
    /// A share of the next level's cost.
    #[serde(with = "Share")]
    pub(crate) skip_refunds: f32,
    /// In one offer.
    #[serde(with = "Whole::<1, 4>")]
    pub(crate) cards: usize,
    /// Spells that a hero can hold.
    #[serde(with = "Whole::<1, 12>")]
    pub(crate) spell_slots: usize,
    /// Passives that a hero can hold.
    #[serde(with = "Whole::<0, 12>")]
    pub(crate) passive_slots: usize,
    /// Charms that a hero can hold. After that, a chest offers what a level does.
    #[serde(default = "charm_slots", with = "Whole::<0, 24>")]
    pub(crate) charm_slots: usize,
    /// For each run.
    #[serde(with = "Whole::<0, 1000>")]
    pub(crate) rerolls: u32,
    /// For each run.
    #[serde(with = "Whole::<0, 1000>")]
    pub(crate) banishes: u32,
    /// `--sandbox --at` gives a level for each such stretch that it skips.
    #[serde(with = "Period")]
    pub(crate) sandbox_level_every: Ticks,
    /// Past this many on the ground, neighbours merge.
    #[serde(with = "Whole::<1, 100_000>")]
    pub(crate) max_embers: usize,
}

fn charm_slots() -> usize {
    20
}

impl GrowthRules {
    /// The embers that lead from `level` to the next.
    pub(crate) fn cost_of(&self, level: u32) -> u32 {
        let gained = level.saturating_sub(1) as f32;
        (self.first_level + gained * (self.step + gained * gained * self.steepening)) as u32
    }
}

pub(super) fn read(reader: &mut Reader) -> Option<Table<HeroKind>> {
    /// As many as the HUD has room for.
    const MOST_SPELLS: usize = 12;
    let heroes = reader.records::<HeroKind>()?;
    for (id, hero) in heroes.iter() {
        let path = [HeroKind::TABLE, heroes.name(id), "spells"];
        reader.require(
            hero.spells.len() <= MOST_SPELLS,
            &path,
            &format!("more than {MOST_SPELLS} spells"),
        )?;
    }
    Some(heroes)
}
