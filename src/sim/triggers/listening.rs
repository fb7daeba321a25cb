//! From occasions to a queue of triggers that are to fire.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;
use enum_map::EnumMap;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Chain, Occasion, Occasions,
    conditions::{Subject, Surroundings},
};
use crate::{
    content::{
        Rules,
        rules::{On, Owner, TriggerKey, Wired},
    },
    sim::{
        Run, RunRules, Seat, damage::DamageSource, hero::HeroRef, party::Party, rng::TriggerRng,
    },
    units::Ticks,
};

/// Pairs of an occasion and a trigger that are weighed in one tick. The rest go unheard.
const CHECKS_A_TICK: usize = 8192;
/// While so many wait, no more are queued.
const LONGEST_QUEUE: usize = 256;
/// A count this near its goal has reached it: sixty sixtieths are not quite 1.
const ROUNDING: f32 = 1e-3;

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(in crate::sim) struct Firings {
    pub(super) queue: VecDeque<Firing>,
    clocks: BTreeMap<(Seat, TriggerKey), Clock>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Firing {
    pub(super) key: TriggerKey,
    pub(super) seat: Seat,
    pub(super) at: Vec2,
    /// Of the enemy that set it off.
    pub(super) serial: Option<u32>,
    /// With this trigger as its last link.
    pub(super) chain: Chain,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Clock {
    ready: Ticks,
    /// Towards the trigger's `every`.
    count: f32,
}

/// One hero, and those of their triggers that are ready.
struct Listener<'a> {
    subject: Subject<'a>,
    triggers: EnumMap<On, Vec<&'a Wired>>,
}

pub(super) fn queue_firings(
    mut occasions: ResMut<Occasions>,
    mut firings: ResMut<Firings>,
    mut rng: ResMut<TriggerRng>,
    heroes: Query<HeroRef>,
    around: Surroundings,
    party: Res<Party>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let rules = &***rules;
    let Firings { queue, clocks } = &mut *firings;
    let listeners = Vec::from_iter(heroes.iter().map(|own| {
        let mut triggers = EnumMap::<On, Vec<_>>::default();
        let held = own.build.at_work(own.hero, rules).into_iter();
        for wired in held.flat_map(|owner| rules.wiring.of(owner)) {
            if clocks.get(&(*own.seat, wired.key)).is_none_or(|clock| clock.ready <= run.now) {
                triggers[wired.trigger.on].push(wired);
            }
        }
        Listener {
            subject: Subject::new(*own.seat, own.hero, own.build, *own.health, *own.body),
            triggers,
        }
    }));

    let mut checks = 0;
    for occasion in occasions.drain(..) {
        let seat = occasion.seat.unwrap_or_else(|| party.nearest(occasion.at).seat);
        let Listener { subject, triggers } = &listeners[seat.index()];
        if subject.hero.is_down || checks >= CHECKS_A_TICK {
            continue;
        }
        // Of all sites, what the hero holds hears only of a relic.
        let is_private =
            matches!(occasion.about, Some(Owner::Site(site)) if !rules.sites[site].relic);
        let held = occasion.on.filter(|_| occasion.seat.is_some() && !is_private).into_iter();
        let held = held.flat_map(|on| triggers[on].iter().copied());

        for wired in held.filter(|it| concerns(it, &occasion)).chain(of_others(&occasion, rules)) {
            checks += 1;
            let trigger = &wired.trigger;
            let Some(chain) = occasion.chain.then(wired.key) else { continue };
            let clock = clocks.entry((seat, wired.key)).or_default();
            if clock.ready > run.now
                || queue.len() >= LONGEST_QUEUE
                || !around.holds(&trigger.condition, subject, Some(&occasion))
            {
                continue;
            }

            // A light blow lowers a chance. With no chance to lower, it counts for less.
            let is_gamble = trigger.chance < 1.0 && trigger.on == On::Hit;
            let (weight, odds) =
                if is_gamble { (1.0, occasion.weight) } else { (occasion.weight, 1.0) };
            clock.count += weight;
            if clock.count + ROUNDING < trigger.every {
                continue;
            }
            clock.count = (clock.count - trigger.every).min(trigger.every);
            if trigger.chance < 1.0 && rng.0.random::<f32>() >= trigger.chance * odds {
                continue;
            }

            clock.ready = run.now + trigger.cooldown;
            let serial = occasion.target.map(|target| target.serial);
            queue.push_back(Firing { key: wired.key, seat, at: occasion.at, serial, chain });
        }
    }
}

/// A spell hears only its own casts, blows and kills, and a site only its own claiming.
fn concerns(wired: &Wired, occasion: &Occasion) -> bool {
    match wired.owner {
        Owner::Spell(spell) if wired.trigger.on.has_source() => {
            occasion.source == Some(DamageSource::Spell(spell))
        }
        Owner::Site(_) => wired.trigger.on != On::Relic,
        _ => true,
    }
}

/// The triggers of the enemy, of its statuses, and of the thing that the occasion is about.
fn of_others<'a>(occasion: &'a Occasion, rules: &'a Rules) -> impl Iterator<Item = &'a Wired> {
    let of_enemy = occasion.target.iter().filter(|_| occasion.on.is_some()).flat_map(|enemy| {
        let statuses = enemy.statuses.stacks(rules).map(|(status, _)| Owner::Status(status));
        statuses.chain([Owner::Enemy(enemy.kind)])
    });
    // Most have none, which is quicker to see than to search for.
    let owners = of_enemy.filter(|owner| !owner.traits(rules).triggers.is_empty());
    let all = owners.chain(occasion.about).flat_map(|owner| rules.wiring.of(owner));
    all.filter(|wired| occasion.on.is_none_or(|on| on == wired.trigger.on))
}
