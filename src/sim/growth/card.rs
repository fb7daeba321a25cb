//! One choice at a level-up, and the numbers that it changes.

use serde::{Deserialize, Serialize};

use super::Build;
use crate::{
    content::{
        Id, Rules,
        rules::{Charm, Owner, Passive, Spell, Stat, Stats},
    },
    sim::hero::Hero,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Card {
    /// A new spell, the next level of one, or an evolution.
    Spell(Id<Spell>),
    Passive(Id<Passive>),
    Charm(Id<Charm>),
    /// Health, for when there is too little else.
    Feast,
}

impl Card {
    pub(crate) fn top_level(self, rules: &Rules) -> u32 {
        match self {
            Self::Spell(spell) => rules.spells[spell].top_level(),
            Self::Passive(passive) => rules.passives[passive].levels,
            Self::Charm(_) | Self::Feast => 1,
        }
    }

    pub(crate) fn owner(self) -> Option<Owner> {
        match self {
            Self::Spell(spell) => Some(Owner::Spell(spell)),
            Self::Passive(passive) => Some(Owner::Passive(passive)),
            Self::Charm(charm) => Some(Owner::Charm(charm)),
            Self::Feast => None,
        }
    }

    /// The spell that it is an evolution of.
    pub(crate) fn replaces(self, rules: &Rules) -> Option<Id<Spell>> {
        let Self::Spell(spell) = self else { return None };
        rules.spells[spell].evolves_from
    }

    pub(crate) fn is_evolution(self, rules: &Rules) -> bool {
        self.replaces(rules).is_some()
    }

    /// Each stat that taking it changes, before and after: a spell's own, with the hero's boosts
    /// counted in, or for a passive the hero's boosts.
    pub(crate) fn changes(
        self,
        hero: &Hero,
        build: &Build,
        rules: &Rules,
    ) -> Vec<(Stat, f32, f32)> {
        let (before, after) = match self {
            Self::Spell(spell) => {
                let at = |level| rules.spells[spell].stats(level, &hero.held);
                let level = build.level_of(self);
                (if level == 0 { Stats::default() } else { at(level) }, at(level + 1))
            }
            Self::Passive(passive) => {
                (hero.held, hero.held.plus(&rules.passives[passive].boosts, 1.0))
            }
            Self::Charm(_) | Self::Feast => return Vec::new(),
        };
        Stat::all()
            .map(|stat| (stat, before[stat], after[stat]))
            .filter(|change| change.1 != change.2)
            .collect()
    }
}
