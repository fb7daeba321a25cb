//! What a hero has learned, and what they could learn next.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Card;
use crate::{
    content::{
        Id, Rules,
        rules::{Passive, Spell},
    },
    sim::{damage::Health, hero::Hero},
};

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Build {
    pub(crate) spells: Vec<KnownSpell>,
    /// Each with its level.
    pub(crate) passives: Vec<(Id<Passive>, u32)>,
    /// Each pays for one evolution.
    pub(crate) relics: u32,
    pub(crate) rerolls: u32,
    pub(crate) banishes: u32,
    pub(in crate::sim) banished: Vec<Card>,
    /// The cards on the table. The run waits while there are any.
    pub(crate) offer: Vec<Card>,
    /// Offers earned and not yet dealt.
    pub(in crate::sim) offers_owed: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct KnownSpell {
    pub(crate) spell: Id<Spell>,
    pub(crate) level: u32,
    /// Ready at 1. A cast keeps the remainder, so the rate is exact.
    pub(in crate::sim) charge: f32,
    /// It is ready, and has found nothing to aim at.
    pub(in crate::sim) is_waiting: bool,
}

impl KnownSpell {
    fn new(spell: Id<Spell>) -> Self {
        Self { spell, level: 1, charge: 1.0, is_waiting: false }
    }
}

impl Build {
    pub(in crate::sim) fn new(spells: &[Id<Spell>], rules: &Rules) -> Self {
        Self {
            spells: spells.iter().copied().map(KnownSpell::new).collect(),
            passives: Vec::new(),
            relics: 0,
            rerolls: rules.growth.rerolls,
            banishes: rules.growth.banishes,
            banished: Vec::new(),
            offer: Vec::new(),
            offers_owed: 0,
        }
    }

    /// Keeps these spells off the cards, unless the hero starts with them.
    pub(in crate::sim) fn lock(&mut self, spells: impl Iterator<Item = Id<Spell>>) {
        let unknown: Vec<Card> =
            spells.map(Card::Spell).filter(|&card| self.level_of(card) == 0).collect();
        self.banished.extend(unknown);
    }

    pub(crate) fn is_choosing(&self) -> bool {
        !self.offer.is_empty()
    }

    /// The level that the hero has of what is on the card; 0 if it is new to them.
    pub(crate) fn level_of(&self, card: Card) -> u32 {
        match card {
            Card::Spell(spell) => {
                self.spells.iter().find(|known| known.spell == spell).map_or(0, |known| known.level)
            }
            Card::Passive(passive) => {
                self.passives.iter().find(|known| known.0 == passive).map_or(0, |known| known.1)
            }
            Card::Feast => 0,
        }
    }

    /// Every card that could be taken now, but the feast.
    pub(super) fn options(&self, rules: &Rules) -> Vec<Card> {
        let growth = &rules.growth;
        let is_open = |&card: &Card| match (card, self.level_of(card)) {
            (Card::Spell(id), 0) => match rules.spells[id].evolves_from {
                Some(base) => {
                    // A mod may have taken levels away since they were gained.
                    self.relics > 0
                        && self.level_of(Card::Spell(base)) >= rules.spells[base].top_level()
                }
                None => {
                    let has_evolved = self
                        .spells
                        .iter()
                        .any(|known| rules.spells[known.spell].evolves_from == Some(id));
                    self.spells.len() < growth.spell_slots && !has_evolved
                }
            },
            (Card::Passive(_), 0) => self.passives.len() < growth.passive_slots,
            (card, level) => level < card.top_level(rules),
        };
        let cards =
            rules.spells.ids().map(Card::Spell).chain(rules.passives.ids().map(Card::Passive));
        cards.filter(|card| !self.banished.contains(card)).filter(is_open).collect()
    }

    pub(in crate::sim) fn take(
        &mut self,
        card: Card,
        hero: &mut Hero,
        health: &mut Health,
        rules: &Rules,
    ) {
        match card {
            Card::Spell(spell) => {
                let base = rules.spells[spell].evolves_from;
                match self
                    .spells
                    .iter_mut()
                    .find(|known| known.spell == spell || Some(known.spell) == base)
                {
                    Some(known) if known.spell == spell => {
                        known.level = (known.level + 1).min(card.top_level(rules))
                    }
                    Some(known) => {
                        *known = KnownSpell::new(spell);
                        self.relics = self.relics.saturating_sub(1);
                    }
                    None => self.spells.push(KnownSpell::new(spell)),
                }
            }
            Card::Passive(_) if self.level_of(card) >= card.top_level(rules) => {}
            Card::Passive(passive) => {
                match self.passives.iter_mut().find(|known| known.0 == passive) {
                    Some(known) => known.1 += 1,
                    None => self.passives.push((passive, 1)),
                }
                hero.boosts = hero.boosts.plus(&rules.passives[passive].boosts, 1.0);
                health.set_max(hero.max_health(rules));
            }
            Card::Feast => health.heal_share(rules.growth.feast_heals),
        }
    }
}
