//! What a hero has learned, and what they could learn next.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Card;
use crate::{
    content::{
        Id, Rules,
        rules::{Aim, Charm, Knack, Owner, Passive, Rarity, Spell, Stats, Tag},
    },
    sim::{Run, damage::Health, hero::Hero},
};

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Build {
    pub(crate) spells: Vec<KnownSpell>,
    /// Each with its level.
    pub(crate) passives: Vec<(Id<Passive>, u32)>,
    pub(crate) charms: Vec<Id<Charm>>,
    /// Each pays for one evolution.
    pub(crate) relics: u32,
    pub(crate) rerolls: u32,
    pub(crate) banishes: u32,
    pub(in crate::sim) banished: Vec<Card>,
    /// The cards on the table. The run waits while there are any.
    pub(crate) offer: Vec<Card>,
    /// Offers earned and not yet dealt.
    pub(in crate::sim) offers_owed: u32,
    /// The same of charms: the least rarity of each.
    pub(in crate::sim) charms_owed: Vec<Rarity>,
    /// Of the offer on the table, if that is one of charms.
    pub(crate) least_rarity: Option<Rarity>,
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
            charms: Vec::new(),
            relics: 0,
            rerolls: rules.growth.rerolls,
            banishes: rules.growth.banishes,
            banished: Vec::new(),
            offer: Vec::new(),
            offers_owed: 0,
            charms_owed: Vec::new(),
            least_rarity: None,
        }
    }

    /// Keeps these out of the offers, unless the hero starts with them.
    pub(in crate::sim) fn lock(&mut self, cards: impl Iterator<Item = Card>) {
        let unknown = Vec::from_iter(cards.filter(|&card| self.level_of(card) == 0));
        self.banished.extend(unknown);
    }

    /// Of each spell that is aimed by hand.
    pub(crate) fn aimed_stats(&self, hero: &Hero, rules: &Rules) -> impl Iterator<Item = Stats> {
        let spells = self.spells.iter().map(|known| (&rules.spells[known.spell], known.level));
        let aimed = spells.filter(|(spell, _)| spell.aim == Aim::Hand);
        aimed.map(|(spell, level)| spell.stats(level, &hero.boosts))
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
            Card::Charm(charm) => self.charms.contains(&charm).into(),
            Card::Feast => 0,
        }
    }

    /// The spells, the passives and the charms, each with its level.
    pub(crate) fn holdings(&self) -> impl Iterator<Item = (Card, u32)> + Clone {
        let spells = self.spells.iter().map(|known| (Card::Spell(known.spell), known.level));
        let passives =
            self.passives.iter().map(|&(passive, level)| (Card::Passive(passive), level));
        spells.chain(passives).chain(self.charms.iter().map(|&charm| (Card::Charm(charm), 1)))
    }

    /// The hero, and all that they hold.
    pub(crate) fn parts(&self, hero: &Hero) -> impl Iterator<Item = Owner> + Clone {
        let held = self.holdings().filter_map(|(card, _)| card.owner());
        [Owner::Hero(hero.kind)].into_iter().chain(held)
    }

    /// How many of the parts have this tag.
    pub(crate) fn count_of(&self, tag: Id<Tag>, hero: &Hero, rules: &Rules) -> usize {
        self.parts(hero).filter(|part| part.traits(rules).tags.contains(&tag)).count()
    }

    /// The same, once this card has been taken.
    pub(crate) fn count_with(&self, card: Card, tag: Id<Tag>, hero: &Hero, rules: &Rules) -> usize {
        let gone = [card.replaces(rules).map(Owner::Spell), card.owner()];
        let kept = self.parts(hero).filter(|&part| !gone.contains(&Some(part)));
        kept.chain(card.owner()).filter(|part| part.traits(rules).tags.contains(&tag)).count()
    }

    /// Each tag that a part has, and how many have it.
    pub(crate) fn tags(&self, hero: &Hero, rules: &Rules) -> BTreeMap<Id<Tag>, usize> {
        let mut counts = BTreeMap::new();
        for &tag in self.parts(hero).flat_map(|part| part.traits(rules).tags) {
            *counts.entry(tag).or_default() += 1;
        }
        counts
    }

    /// The parts, the tags whose sets they make, and the hero's guests.
    pub(crate) fn at_work(&self, hero: &Hero, rules: &Rules) -> Vec<Owner> {
        let sets = self
            .tags(hero, rules)
            .into_iter()
            .filter(|&(tag, count)| count >= rules.tags[tag].needs);
        self.parts(hero)
            .chain(sets.map(|(tag, _)| Owner::Tag(tag)))
            .chain(hero.guests.iter().copied())
            .collect()
    }

    /// The charms that could be taken now, of this rarity or better.
    pub(super) fn charm_options(&self, least: Rarity, run: &Run, rules: &Rules) -> Vec<Card> {
        let has_room = self.charms.len() < rules.growth.charm_slots;
        let fitting = rules.charms.iter().filter(|(_, charm)| {
            has_room && charm.rarity >= least && (run.is_party() || !charm.party)
        });
        let cards = fitting.map(|(id, _)| Card::Charm(id));
        cards.filter(|&card| self.level_of(card) == 0 && !self.banished.contains(&card)).collect()
    }

    /// Every spell and passive that could be taken now.
    pub(super) fn options(&self, hero: &Hero, rules: &Rules) -> Vec<Card> {
        let growth = &rules.growth;
        let is_open = |&card: &Card| match (card, self.level_of(card)) {
            (Card::Spell(_), _) if hero.knacks[Knack::NoSpells] => false,
            (Card::Spell(id), 0) if rules.spells[id].hidden => false,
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
            Card::Passive(_) | Card::Charm(_) if self.level_of(card) >= card.top_level(rules) => {}
            Card::Passive(passive) => {
                match self.passives.iter_mut().find(|known| known.0 == passive) {
                    Some(known) => known.1 += 1,
                    None => self.passives.push((passive, 1)),
                }
                hero.learned = hero.learned.plus(&rules.passives[passive].boosts, 1.0);
                hero.take_stock(self, health, rules);
            }
            Card::Charm(charm) => {
                self.charms.push(charm);
                hero.take_stock(self, health, rules);
            }
            Card::Feast => health.heal_share(rules.growth.feast_heals),
        }
    }
}
