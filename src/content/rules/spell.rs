//! Spells and passives: what a hero can learn.

use serde::Deserialize;

use super::{Stat, Stats};
use crate::{
    content::{Id, Record, Table, reader::Reader},
    units::{whole, within},
};

/// A form, some numbers, and traits that any form can have.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spell {
    pub(crate) form: Form,
    #[serde(default)]
    pub(crate) aim: Aim,
    stats: Stats,
    #[serde(default)]
    levels: Vec<Stats>,
    pub(crate) evolves_from: Option<Id<Spell>>,
    #[serde(default, deserialize_with = "within::<0, 360, _>")]
    pub(crate) spread: f32,
    #[serde(default, deserialize_with = "within::<0, 100, _>")]
    pub(crate) scalds: f32,
    #[serde(default)]
    pub(crate) oils: bool,
    #[serde(default)]
    pub(crate) fans: bool,
    #[serde(default)]
    pub(crate) trails: bool,
    #[serde(default)]
    pub(crate) lingers: bool,
}

impl Record for Spell {
    const TABLE: &str = "spell";
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    Shot,
    Orbit,
    Beam,
    Nova,
    Trail,
    Lob,
    Cone,
    Summon,
    Chain,
    Wall,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    /// Where the player aims, while they hold the button.
    Hand,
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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Passive {
    #[serde(deserialize_with = "whole::<1, 100, _, _>")]
    pub(crate) levels: u32,
    /// For each level.
    pub(crate) boosts: Stats,
}

impl Record for Passive {
    const TABLE: &str = "passive";
}
