//! What the seed deals a run: who plays each role, which events come, and which sites there are.

use std::collections::BTreeMap;

use bevy::math::ops;
use rand::{
    Rng,
    seq::{IteratorRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};

use super::horde::Modifiers;
use crate::{
    content::{
        Id, Rules,
        rules::{Climate, EnemyKind, Event, Mode, Site, Wave, allows},
    },
    island::Seed,
    units::Ticks,
};

/// It is saved with the run, so that other pools in a later release do not change a suspended one. The default is
/// the run as the waves are written, with nothing else.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deal {
    /// Who comes in the place of whom.
    cast: BTreeMap<Id<EnemyKind>, Id<EnemyKind>>,
    /// Each with its time in a round. Earliest first.
    pub(crate) events: Vec<(Id<Event>, Ticks)>,
    pub(crate) sites: Vec<Id<Site>>,
}

impl Deal {
    pub(crate) fn new(seed: &Seed, climate: Id<Climate>, mode: Id<Mode>, rules: &Rules) -> Self {
        let stream =
            |what: &str| seed.stream(&format!("{what} in {}", rules.climates.name(climate)));
        let sites = rules
            .sites
            .iter()
            .filter(|(_, it)| it.dealt && it.taken_by.is_none() && allows(&it.climates, climate));
        let mut sites = Vec::from_iter(sites.map(|(id, _)| id));
        sites.shuffle(&mut stream("sites"));
        sites.truncate(rules.dealing.sites);
        Self {
            cast: cast(climate, mode, rules, &mut stream("cast")),
            events: events(climate, mode, rules, &mut stream("events")),
            sites,
        }
    }

    /// Who comes in the place of this kind.
    pub(crate) fn player_of(&self, part: Id<EnemyKind>) -> Id<EnemyKind> {
        self.cast.get(&part).copied().unwrap_or(part)
    }

    /// The same, and how many of them for each of this kind.
    pub(super) fn recast(&self, part: Id<EnemyKind>, rules: &Rules) -> (Id<EnemyKind>, f32) {
        let player = self.player_of(part);
        let is_boss = rules.enemies[player].boss.is_some();
        (
            player,
            if is_boss {
                1.0
            } else {
                rules.enemies[part].strength / rules.enemies[player].strength
            },
        )
    }

    /// The strength of the wave's boss, as a multiple of that of whoever plays it.
    pub(super) fn might(&self, wave: &Wave, rules: &Rules) -> f32 {
        let part =
            wave.enemies.keys().find(|&&kind| wave.dealt && rules.enemies[kind].boss.is_some());
        part.map_or(1.0, |&part| {
            rules.enemies[part].strength / rules.enemies[self.player_of(part)].strength
        })
    }

    /// Each kind that the waves will send, in the order of their first coming.
    pub(crate) fn enemies(
        &self,
        climate: Id<Climate>,
        mode: Id<Mode>,
        rules: &Rules,
    ) -> Vec<Id<EnemyKind>> {
        let mut kinds = Vec::new();
        for (part, is_dealt) in parts(climate, mode, rules) {
            let kind = if is_dealt { self.player_of(part) } else { part };
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        kinds
    }
}

/// The kinds that the regular waves name, earliest first, and whether each is only a part to be played.
fn parts(
    climate: Id<Climate>,
    mode: Id<Mode>,
    rules: &Rules,
) -> impl Iterator<Item = (Id<EnemyKind>, bool)> {
    let waves = rules
        .waves
        .values()
        .iter()
        .filter(|it| it.comes_in(climate, mode, rules) && it.is_regular());
    let mut waves = Vec::from_iter(waves);
    waves.sort_by_key(|wave| wave.start);
    waves.into_iter().flat_map(|wave| wave.enemies.keys().map(|&kind| (kind, wave.dealt)))
}

/// All whose odds are above 0, in an order in which the likelier tend to come first.
fn draw<T>(candidates: impl Iterator<Item = (T, f32)>, rng: &mut impl Rng) -> Vec<T> {
    let likely = candidates.filter(|(_, odds)| *odds > 0.0);
    let mut waits =
        Vec::from_iter(likely.map(|(it, odds)| (-ops::ln(1.0 - rng.random::<f32>()) / odds, it)));
    waits.sort_by(|a, b| a.0.total_cmp(&b.0));
    waits.into_iter().map(|(_, it)| it).collect()
}

fn cast(
    climate: Id<Climate>,
    mode: Id<Mode>,
    rules: &Rules,
    rng: &mut impl Rng,
) -> BTreeMap<Id<EnemyKind>, Id<EnemyKind>> {
    // A boss that ends the run takes the place only of another that does.
    let role_of = |kind: Id<EnemyKind>| {
        let EnemyKind { role, boss, .. } = &rules.enemies[kind];
        Some((role.as_deref()?, boss.as_ref().map(|boss| boss.wins)))
    };
    let mut pools = BTreeMap::<_, Vec<_>>::new();
    for kind in
        draw(rules.climates[climate].enemies.iter().map(|(&kind, odds)| (kind, odds.0)), rng)
    {
        pools.entry(role_of(kind)).or_default().push(kind);
    }
    let of_waves =
        parts(climate, mode, rules).filter(|(_, is_dealt)| *is_dealt).map(|(kind, _)| kind);
    let of_events = rules.waves.values().iter().filter(|it| it.dealt && it.during.is_some());
    let of_depths = rules.waves.values().iter().filter(|it| it.dealt && it.depth.is_some());
    let [of_events, of_depths] = [Vec::from_iter(of_events), Vec::from_iter(of_depths)]
        .map(|waves| waves.into_iter().flat_map(|wave| wave.enemies.keys().copied()));
    let of_sites = rules.sites.values().iter().filter_map(|site| Some(site.guard.as_ref()?.enemy));

    let mut cast = BTreeMap::new();
    let mut filled = BTreeMap::<_, usize>::new();
    for part in of_waves.chain(of_events).chain(of_sites).chain(of_depths) {
        let role = role_of(part);
        let Some(pool) = pools.get(&role).filter(|_| role.is_some() && !cast.contains_key(&part))
        else {
            continue;
        };
        // No boss comes twice while another has not come.
        let share = if rules.enemies[part].boss.is_some() { 1.0 } else { rules.dealing.cast_share };
        let met = ((pool.len() as f32 * share).round() as usize).max(1);
        let turn = filled.entry(role).or_default();
        cast.insert(part, pool[*turn % met]);
        *turn += 1;
    }
    cast
}

fn events(
    climate: Id<Climate>,
    mode: Id<Mode>,
    rules: &Rules,
    rng: &mut impl Rng,
) -> Vec<(Id<Event>, Ticks)> {
    let dealing = &rules.dealing;
    let has_waves = |id| {
        rules
            .waves
            .values()
            .iter()
            .any(|it| it.during == Some(id) && it.comes_in(climate, mode, rules))
    };
    let fitting = rules.events.iter().filter(|&(id, it)| {
        allows(&it.climates, climate) && (!it.is_only_waves() || has_waves(id))
    });
    let mut drawn = draw(fitting.map(|(id, it)| (id, it.odds.0)), rng);
    let count = rng.random_range(
        dealing.fewest_events.min(dealing.most_events) as u32..=dealing.most_events as u32,
    );
    drawn.truncate(count as usize);
    let mut slots = (0..dealing.most_events as u32).choose_multiple(rng, drawn.len());
    slots.sort_unstable();
    let times = slots.into_iter().map(|slot| {
        let delay = Ticks(rng.random_range(0..=dealing.event_spread.0));
        dealing.first_event + Ticks(slot * dealing.event_gap.0) + delay
    });
    drawn.into_iter().zip(times).collect()
}

/// For one elite.
pub(super) fn draw_modifiers(
    climate: Id<Climate>,
    now: Ticks,
    rules: &Rules,
    rng: &mut impl Rng,
) -> Modifiers {
    let fitting = rules.modifiers.iter().filter(|(_, it)| allows(&it.climates, climate));
    let mut drawn = draw(fitting.map(|(id, _)| (id, 1.0)), rng).into_iter();
    Modifiers([drawn.next(), drawn.next().filter(|_| now >= rules.dealing.two_modifiers_from)])
}
