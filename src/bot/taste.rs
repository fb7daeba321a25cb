//! Which card the expert takes. It reads what a card does, and has other favourites on each seed.

use rand::Rng;

use super::senses::Observation;
use crate::{
    content::rules::{Knack, Owner, Stat},
    sim::growth::Card,
};

pub(super) fn best_card(seen: &Observation) -> Option<usize> {
    let worths = seen.build.offer.iter().map(|&card| worth(card, seen)).enumerate();
    worths.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// Evolve, get a few spells and finish them; and in all of it, prefer what fits the build.
fn worth(card: Card, seen: &Observation) -> f32 {
    let Observation { build, rules, hero, .. } = *seen;
    let Some(owner) = card.owner() else { return 0.0 };
    let level = build.level_of(card) as f32;
    let appeal = 10.0 * liking(owner, seen) + fit(owner, seen);

    match card {
        _ if card.is_evolution(rules) => 200.0 + appeal,
        Card::Spell(_) if level > 0.0 => 60.0 + level,
        Card::Spell(_) if build.spells.len() < 3 => 75.0 + appeal,
        Card::Spell(_) => 50.0 + appeal,
        Card::Passive(passive) => {
            let stats = rules.passives[passive].boosts.iter();
            let casts = !hero.knacks[Knack::NoSpells];
            let best = stats.map(|(stat, _)| worth_of_stat(stat, casts)).fold(0.0, f32::max);
            best + level + 1.2 * appeal
        }
        Card::Charm(charm) => {
            let charm = &rules.charms[charm];
            let handicaps = charm.knacks.iter().filter(|knack| knack.is_price()).count();
            50.0 + 2.0 * f32::from(charm.rarity as u8) + appeal - 10.0 * handicaps as f32
        }
        Card::Feast => 0.0,
    }
}

fn worth_of_stat(stat: Stat, casts: bool) -> f32 {
    match stat {
        Stat::Burn | Stat::Heat | Stat::Pace if !casts => 44.0,
        Stat::Count | Stat::Rate | Stat::Radius if !casts => 25.0,
        Stat::Count | Stat::Damage | Stat::Rate | Stat::Regeneration => 40.0,
        Stat::Armour | Stat::Radius | Stat::Health | Stat::Burn => 37.0,
        _ => 31.0,
    }
}

/// From -1 to 1, and the same all through a run: a whim for its tags, and one for the stats that it raises
/// or else for the thing itself.
fn liking(owner: Owner, seen: &Observation) -> f32 {
    let whim = |about: String| seen.seed.stream(&about).random_range(-1.0..1.0_f32);
    let tags = owner.traits(seen.rules).tags;
    let of_tags = tags.iter().map(|tag| whim(format!("taste {tag:?}"))).sum::<f32>();
    let own = whim(match owner {
        // Numbered apart from a party's charms, which so have no bearing on a run alone.
        Owner::Charm(id) => {
            let charms = seen.rules.charms.values();
            let is_for_party = charms[id.index()].party;
            let number = charms[..id.index()].iter().filter(|it| it.party == is_for_party).count();
            format!("taste Charm({}#{number})", if is_for_party { "party" } else { "charm" })
        }
        _ => format!("taste {owner:?}"),
    });
    if tags.is_empty() { own } else { own.midpoint(of_tags / tags.len() as f32) }
}

/// What it adds by working with the build, and by making a set.
fn fit(owner: Owner, seen: &Observation) -> f32 {
    let Observation { build, rules, hero, .. } = *seen;
    let partners = build.parts(hero).filter(|&part| owner.feeds_or_is_fed_by(part, rules)).count();
    let sets = owner.traits(rules).tags.iter().map(|&tag| match build.count_of(tag, hero, rules) {
        0 => 0.0,
        held if held + 1 == rules.tags[tag].needs => 4.0,
        _ => 1.5,
    });
    1.5 * partners.min(2) as f32 + sets.sum::<f32>()
}
