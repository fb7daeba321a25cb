//! Feats: what a player must do to unlock a hero, a climate, a spell or a charm.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Charm, Climate, Condition, Difficulty, EnemyKind, HeroKind, Mode, On, Rules, Spell};
use crate::{
    content::{Id, Record, reader::Reader},
    units::{Period, Ticks, Whole, never},
};

/// A goal. What it unlocks is locked until it is reached. It counts either a `measure`, or what `on` and `if` name.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Feat {
    /// A figure of the run.
    pub(crate) measure: Option<Measure>,
    /// The boss that `slain` counts.
    pub(crate) enemy: Option<Id<EnemyKind>>,
    /// What is counted, as a trigger hears it. `kill` also counts those whom the land takes.
    pub(crate) on: Option<On>,
    /// What must hold then.
    #[serde(default, rename = "if")]
    pub(crate) condition: Condition,
    /// Only so many seconds of `on` count together.
    #[serde(default = "never", with = "Period")]
    pub(crate) within: Ticks,
    /// When this happens, the count of `on` starts again, and a `measure` stops for good.
    pub(crate) unless: Option<Lapse>,
    /// Nothing counts after this time of the run.
    #[serde(default = "never", with = "Period")]
    pub(crate) before: Ticks,
    /// The goal.
    #[serde(with = "Whole::<1, 10_000_000>")]
    pub(crate) at_least: u64,
    /// Counts all runs together, instead of the best one.
    #[serde(default)]
    pub(crate) adds_up: bool,
    /// Only runs with this hero count.
    pub(crate) hero: Option<Id<HeroKind>>,
    /// Only runs in this climate count.
    pub(crate) climate: Option<Id<Climate>>,
    /// Only runs on this difficulty count.
    pub(crate) difficulty: Option<Id<Difficulty>>,
    /// Only runs in this mode count.
    pub(crate) mode: Option<Id<Mode>>,
    /// Only runs at this depth or deeper count.
    #[serde(default, with = "Whole::<0, 100>")]
    pub(crate) depth: u32,
    /// Only runs on the daily island count.
    #[serde(default)]
    pub(crate) daily: bool,
    /// Only runs with at least this many seats count. A bot's seat is one.
    #[serde(default = "super::single", with = "Whole::<1, 4>")]
    pub(crate) players: u32,
    /// A hero that can then be chosen.
    pub(crate) unlocks_hero: Option<Id<HeroKind>>,
    /// A climate that can then be chosen.
    pub(crate) unlocks_climate: Option<Id<Climate>>,
    /// A spell or an evolution that is then offered.
    pub(crate) unlocks_spell: Option<Id<Spell>>,
    /// A charm that is then offered.
    pub(crate) unlocks_charm: Option<Id<Charm>>,
}

impl Record for Feat {
    const TABLE: &str = "feat";
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lapse {
    /// What happens. It has the same choices as a trigger's.
    #[schemars(with = "String")]
    pub(crate) on: On,
    /// What must hold then.
    #[serde(default, rename = "if")]
    pub(crate) condition: Condition,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Measure {
    /// Time survived.
    Seconds,
    /// Enemies killed.
    Kills,
    /// The hero's level.
    Level,
    /// Tiles set alight.
    TilesBurned,
    /// Runs won.
    Wins,
    /// Kills of the boss that `enemy` names.
    Slain,
    /// Runs played, however they ended.
    Runs,
    /// The run's score.
    Score,
    /// The farthest that one fire has run over the ground from where it was lit, in tiles. A gust that fans it drives the same fire on.
    FireRun,
    /// Charms held.
    Charms,
    /// Evolutions held.
    Evolutions,
    /// Sets of tags completed.
    Sets,
    /// Sites claimed.
    Sites,
}

impl Measure {
    /// Whether the record of a finished run has it.
    pub(crate) fn is_recorded(self) -> bool {
        !matches!(self, Self::FireRun | Self::Charms | Self::Evolutions | Self::Sets | Self::Sites)
    }
}

/// What a feat can unlock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reward {
    Hero(Id<HeroKind>),
    Climate(Id<Climate>),
    Spell(Id<Spell>),
    Charm(Id<Charm>),
}

impl Reward {
    /// Its table, and its id there.
    pub(crate) fn path(self, rules: &Rules) -> (&'static str, &str) {
        match self {
            Self::Hero(id) => (HeroKind::TABLE, rules.heroes.name(id)),
            Self::Climate(id) => (Climate::TABLE, rules.climates.name(id)),
            Self::Spell(id) => (Spell::TABLE, rules.spells.name(id)),
            Self::Charm(id) => (Charm::TABLE, rules.charms.name(id)),
        }
    }
}

impl Feat {
    pub(crate) fn rewards(&self) -> impl Iterator<Item = Reward> + use<> {
        let all = [
            self.unlocks_climate.map(Reward::Climate),
            self.unlocks_hero.map(Reward::Hero),
            self.unlocks_spell.map(Reward::Spell),
            self.unlocks_charm.map(Reward::Charm),
        ];
        all.into_iter().flatten()
    }

    /// Whether it must be counted while the run is played, because the run's record would not tell.
    pub(crate) fn is_watched(&self) -> bool {
        self.measure.is_none_or(|measure| !measure.is_recorded())
            || self.unless.is_some()
            || self.before != never()
    }

    pub(crate) fn counts_seconds(&self) -> bool {
        self.measure == Some(Measure::Seconds) || self.on == Some(On::Seconds)
    }
}

pub(super) fn check(rules: &Rules, reader: &mut Reader) -> Option<()> {
    let mut is_sound = true;
    for (id, feat) in rules.feats.iter() {
        let mut require = |rule, field, message| {
            let path = [Feat::TABLE, rules.feats.name(id), field];
            is_sound &= reader.require(rule, &path, message).is_some();
        };
        require(
            feat.measure.is_some() != feat.on.is_some(),
            "measure",
            "a feat needs either a `measure` or an `on`, and not both",
        );
        require(
            feat.measure != Some(Measure::Slain)
                || feat.enemy.is_some_and(|kind| rules.enemies[kind].boss.is_some()),
            "enemy",
            "the measure `slain` needs an `enemy` that is a boss",
        );
        let has_on = feat.on.is_some();
        require(has_on || feat.condition == Condition::default(), "if", "this needs an `on`");
        require(has_on || feat.within == never(), "within", "this needs an `on`");
        require(
            !feat.is_watched() || !matches!(feat.measure, Some(Measure::Runs | Measure::Score)),
            "measure",
            "this is known only after the run, so it cannot have `unless` or `before`",
        );
    }
    is_sound.then_some(())
}
