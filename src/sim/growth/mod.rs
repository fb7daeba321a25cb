//! Levels, and the cards that each one offers.

mod build;
mod card;
mod prizes;

use bevy::prelude::*;
use rand::{Rng, seq::IndexedRandom};

pub(crate) use build::Build;
pub(super) use build::KnownSpell;
pub(crate) use card::Card;
pub(super) use prizes::{Prize, share_out};

use super::{
    Body, Choice, Choose, HeroInput, Run, RunRules, Seat, SimEvent, SimEventKind, Step, Tick,
    damage::Health,
    hero::Hero,
    rng::CardRng,
    triggers::{Occasion, Occasions},
};
use crate::content::{
    Rules,
    rules::{Knack, On, Rarity},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (gain_levels, open_offers).chain().in_set(Step::Growth))
        .add_systems(Choose, (answer_offers, open_offers).chain());
}

/// The one bar that all seats fill.
pub(crate) fn embers_of<'a>(heroes: impl IntoIterator<Item = &'a Hero>) -> u32 {
    heroes.into_iter().map(|hero| hero.embers).fold(0, u32::saturating_add)
}

/// All gain each level together, those who are down too.
fn gain_levels(
    mut heroes: Query<(&Seat, &mut Hero, &mut Build, &Body)>,
    mut occasions: ResMut<Occasions>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let level = heroes.iter().next().map_or(1, |(_, hero, ..)| hero.level);
    let embers = embers_of(heroes.iter().map(|(_, hero, ..)| hero));
    let Some(mut left) = embers.checked_sub(run.level_cost(level, &rules)) else { return };
    for (&seat, mut hero, mut build, body) in &mut heroes {
        hero.embers = std::mem::take(&mut left);
        hero.level += 1;
        if hero.knacks[Knack::NoSpells]
            && hero.level % rules.loot.charm_level_every == 2 % rules.loot.charm_level_every
        {
            build.charms_owed.push(Rarity::Common);
        } else {
            build.offers_owed += 1;
        }
        occasions.push(Occasion::new(On::Level, seat, body.at));
        events.write(SimEventKind::LevelGained(seat).at(body.at));
    }
}

fn open_offers(
    mut heroes: Query<(&Hero, &mut Build, &mut CardRng)>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    for (hero, mut build, mut rng) in &mut heroes {
        let is_owed = build.offers_owed > 0 || !build.charms_owed.is_empty();
        if is_owed && !build.is_choosing() {
            build.least_rarity = build.charms_owed.pop();
            build.offers_owed -= u32::from(build.least_rarity.is_none());
            deal(&mut build, hero, &[], &run, &rules, &mut rng.0);
        }
    }
}

fn answer_offers(
    mut heroes: Query<(
        &Seat,
        &Body,
        &mut Hero,
        &mut Health,
        &mut Build,
        &mut CardRng,
        &mut HeroInput,
    )>,
    mut occasions: ResMut<Occasions>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    for (&seat, body, mut hero, mut health, mut build, mut rng, mut input) in &mut heroes {
        let card = |index: usize| build.offer.get(index).copied();
        // A seat with no cards only waits for the others.
        match std::mem::take(&mut *input).choice.filter(|_| build.is_choosing()) {
            Some(Choice::Take(index)) if let Some(card) = card(index) => {
                build.take(card, &mut hero, &mut health, &rules);
                events.write(SimEventKind::Took(seat, card).at(body.at));
                occasions
                    .extend((card == Card::Feast).then(|| Occasion::new(On::Heal, seat, body.at)));
                build.offer.clear();
            }
            Some(Choice::Skip) => {
                let own_share = run.level_cost(hero.level, &rules) as f32 / run.party.len() as f32;
                let refund = own_share * rules.growth.skip_refunds;
                hero.embers = hero.embers.saturating_add(refund as u32);
                build.offer.clear();
            }
            Some(Choice::Reroll) if build.rerolls > 0 => {
                build.rerolls -= 1;
                let seen = std::mem::take(&mut build.offer);
                deal(&mut build, &hero, &seen, &run, &rules, &mut rng.0);
            }
            Some(Choice::Banish(index))
                if build.banishes > 0
                    && let Some(card) = card(index).filter(|&card| card != Card::Feast) =>
            {
                build.banishes -= 1;
                build.banished.push(card);
                build.offer.retain(|&other| other != card && other != Card::Feast);
                deal(&mut build, &hero, &[], &run, &rules, &mut rng.0);
            }
            _ => {}
        }
    }
}

/// Fills the offer up. An evolution that can be had is always in it, and cards just `seen` come
/// back only when there are no others. With no charm to be had, it offers what a level does.
pub(super) fn deal(
    build: &mut Build,
    hero: &Hero,
    seen: &[Card],
    run: &Run,
    rules: &Rules,
    rng: &mut impl Rng,
) {
    let charms = build.least_rarity.map(|least| build.charm_options(least, run, rules));
    let options =
        charms.filter(|charms| !charms.is_empty()).unwrap_or_else(|| build.options(hero, rules));
    while build.offer.len() < run.cards(rules) {
        let left: Vec<Card> =
            options.iter().copied().filter(|card| !build.offer.contains(card)).collect();
        let rank = |card: &Card| (card.is_evolution(rules), !seen.contains(card));
        let best = left.iter().map(rank).max();
        let weight = |card: &Card| {
            u32::from(Some(rank(card)) == best) * weight_of(*card, build, hero, rules)
        };
        let card = left.choose_weighted(rng, weight).copied().unwrap_or(Card::Feast);
        build.offer.push(card);
        if card == Card::Feast {
            break;
        }
    }
}

fn weight_of(card: Card, build: &Build, hero: &Hero, rules: &Rules) -> u32 {
    let loot = &rules.loot;
    if build.level_of(card) > 0 {
        return loot.known_card_weight;
    }
    let is_kin =
        card.owner().is_some_and(|new| build.parts(hero).any(|part| new.shares_a_tag(part, rules)));
    let of_rarity = match card {
        Card::Charm(charm) => match rules.charms[charm].rarity {
            Rarity::Common => loot.common_weight,
            Rarity::Rare => loot.rare_weight,
            Rarity::Fabled => loot.fabled_weight,
        },
        _ => 1,
    };
    of_rarity * if is_kin { loot.shared_tag_weight } else { 1 }
}

/// A relic that can be used at once is offered at once.
pub(super) fn grant_relic(build: &mut Build, hero: &Hero, rules: &Rules) {
    build.relics += 1;
    build.offers_owed +=
        u32::from(build.options(hero, rules).iter().any(|card| card.is_evolution(rules)));
}
