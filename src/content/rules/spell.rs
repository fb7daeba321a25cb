//! Spells and passives: what a hero can learn.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Stat, Stats};
use crate::{
    content::{Id, Record, Table, reader::Reader},
    units::{Whole, Within},
};

const MOST_LEVELS: usize = 100;

/// A form, some numbers, and traits that any form can have.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spell {
    /// What it does.
    pub(crate) form: Form,
    /// What it is cast at.
    #[serde(default)]
    pub(crate) aim: Aim,
    /// At level 1.
    stats: Stats,
    /// What each further level adds.
    #[serde(default)]
    levels: Vec<Stats>,
    /// It is offered when that spell is at its top level and the hero has a relic.
    pub(crate) evolves_from: Option<Id<Spell>>,
    /// Degrees between two shots or beams, or across a cone. It bends a wall round the hero.
    #[serde(default, with = "Within::<0, 360>")]
    pub(crate) spread: f32,
    /// A wet enemy takes this many times the damage, instead of resisting.
    #[serde(default, with = "Within::<0, 100>")]
    pub(crate) scalds: f32,
    /// It makes bare ground able to burn: sand, rock and ash.
    #[serde(default)]
    pub(crate) oils: bool,
    /// A cone that drives burning ground onwards, with its `heat`.
    #[serde(default)]
    pub(crate) fans: bool,
    /// It lights the ground that it passes over.
    #[serde(default)]
    pub(crate) trails: bool,
    /// Its patches hurt again and again while they last, instead of bursting.
    #[serde(default)]
    pub(crate) lingers: bool,
}

impl Record for Spell {
    const TABLE: &str = "spell";
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    /// Flies `reach` at `speed` through `pierce` enemies, and bursts over `radius`.
    Shot,
    /// `count` bodies of `radius` circle the hero at `reach`, for `duration`.
    Orbit,
    /// Strikes all along a line `reach` long and twice `radius` wide.
    Beam,
    /// Strikes all within `radius` of the hero.
    Nova,
    /// Leaves a patch of `radius` underfoot, which bursts after `duration`.
    Trail,
    /// `count` shots fall on enemies within `reach`, after `duration`.
    Lob,
    /// Strikes all within `reach`, over `spread` degrees.
    Cone,
    /// `count` familiars hunt within `reach` of the hero, for `duration`.
    Summon,
    /// Leaps to `count` enemies, the first within `reach`. With `radius`, each bursts.
    Chain,
    /// `count` patches across the enemy's way, up to `reach` off, for `duration`.
    Wall,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    /// Where the player aims, while they hold the button.
    Hand,
    /// The nearest enemy in reach.
    #[default]
    Nearest,
    /// Any enemy in reach, and so most likely one in a crowd.
    Random,
    /// It needs no target.
    None,
}

impl Spell {
    pub(crate) fn top_level(&self) -> u32 {
        self.levels.len() as u32 + 1
    }

    /// What it is cast with, by a hero who has these boosts.
    pub(crate) fn stats(&self, level: u32, boosts: &Stats) -> Stats {
        let plain = self.stats_at(level);
        let mut stats = plain.boosted(boosts);
        if self.is_delayed() {
            stats[Stat::Duration] = plain[Stat::Duration];
        }
        stats
    }

    /// Whether its duration is a wait before it bursts, which nobody wants longer.
    pub(crate) fn is_delayed(&self) -> bool {
        matches!(self.form, Form::Lob | Form::Trail | Form::Wall) && !self.lingers
    }

    /// Whether it has this stat at any level.
    pub(in crate::content) fn has(&self, stat: Stat) -> bool {
        self.levels.iter().chain([&self.stats]).any(|stats| stats[stat] != 0.0)
    }

    /// Whether this stat makes any difference to it.
    pub(in crate::content) fn reads(&self, stat: Stat) -> bool {
        let looks_for_target = self.aim != Aim::None;
        self.form.needs().contains(&stat)
            || match stat {
                Stat::Damage | Stat::Heat | Stat::Burn => true,
                Stat::Reach => looks_for_target,
                Stat::Radius => self.form != Form::Cone,
                Stat::Pierce => self.form == Form::Shot,
                Stat::Knockback => match self.form {
                    Form::Summon => false,
                    Form::Chain => self.has(Stat::Radius),
                    Form::Trail => !self.lingers,
                    _ => true,
                },
                _ => false,
            }
    }

    fn stats_at(&self, level: u32) -> Stats {
        let gains = self.levels.iter().take(level.saturating_sub(1) as usize);
        gains.fold(self.stats, |stats, gain| stats.plus(gain, 1.0))
    }
}

impl Form {
    /// The stats without which it would do nothing.
    fn needs(self) -> &'static [Stat] {
        use Stat::*;
        match self {
            Self::Shot => &[Rate, Count, Reach, Speed],
            Self::Orbit | Self::Summon => &[Rate, Count, Radius, Reach, Speed, Duration],
            Self::Beam => &[Rate, Count, Radius, Reach],
            Self::Nova => &[Rate, Radius],
            Self::Trail => &[Rate, Radius, Duration],
            Self::Lob | Self::Wall => &[Rate, Count, Radius, Reach, Duration],
            Self::Cone => &[Rate, Reach],
            Self::Chain => &[Rate, Count, Reach],
        }
    }
}

pub(super) fn read(reader: &mut Reader) -> Option<Table<Spell>> {
    let spells = reader.records::<Spell>()?;
    let mut is_sound = true;
    for (id, spell) in spells.iter() {
        let mut require = |rule, field, message: &str| {
            is_sound &=
                reader.require(rule, &[Spell::TABLE, spells.name(id), field], message).is_some();
        };
        if spell.levels.len() >= MOST_LEVELS {
            require(false, "levels", &format!("more than {MOST_LEVELS} levels"));
            continue;
        }
        for &stat in spell.form.needs() {
            require(
                (1..=spell.top_level()).all(|level| spell.stats_at(level)[stat] > 0.0),
                "stats",
                &format!("the form {:?} needs {stat:?} above 0", spell.form),
            );
        }
        require(
            spell.form != Form::Cone || spell.spread > 0.0,
            "spread",
            "a cone needs a `spread` above 0",
        );
        let has_first_form =
            spell.evolves_from.is_none_or(|base| spells[base].evolves_from.is_none());
        require(has_first_form, "evolves_from", "an evolution cannot evolve again");
    }
    is_sound.then_some(spells)
}

/// An upgrade that is always at work.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Passive {
    /// How often it can be taken.
    #[serde(with = "Whole::<1, 100>")]
    pub(crate) levels: u32,
    /// For each level. `count`, `pierce` and `regeneration` are added as they are; the others are
    /// shares, so 0.1 is 10% more.
    pub(crate) boosts: Stats,
}

impl Record for Passive {
    const TABLE: &str = "passive";
}
