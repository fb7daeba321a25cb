//! The boosts and the knacks that a hero has in this tick.

use bevy::prelude::*;
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::conditions::{Subject, Surroundings};
use crate::{
    content::rules::{Owner, Stat, Stats, TriggerKey},
    sim::{Body, RunRules, Seat, damage::Health, growth::Build, hero::Hero},
    units::Ticks,
};

/// The boosts of a trigger that has fired, while they last.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Boon {
    pub(crate) key: TriggerKey,
    pub(crate) stacks: u32,
    pub(super) left: Ticks,
}

pub(super) fn add_up_boosts(
    mut heroes: Query<(&Seat, &mut Hero, &Build, &mut Health, &Body)>,
    around: Surroundings,
    rules: Res<RunRules>,
) {
    for (&seat, mut hero, build, mut health, &body) in &mut heroes {
        hero.take_stock(build, &mut health, &rules);
        let subject = Subject::new(seat, &hero, build, *health, body);
        // Summed first and bounded once, so that the order is of no account.
        let mut passing = Stats::default();
        let mut add = |boosts: &Stats, times: f32| {
            boosts.iter().for_each(|(stat, value)| passing[stat] += value * times);
        };
        let mut knacks = EnumMap::default();

        for owner in build.at_work(&hero, &rules) {
            let traits = owner.traits(&rules);
            traits.knacks.iter().for_each(|&knack| knacks[knack] = true);
            if let Owner::Tag(tag) = owner {
                add(&rules.tags[tag].boosts, 1.0);
            }
            for boost in traits.whiles.values() {
                if around.holds(&boost.condition, &subject, None) {
                    add(&boost.boosts, 1.0);
                }
            }
        }
        for boon in &hero.boons {
            if let Some(wired) = rules.wiring.get(boon.key) {
                add(&wired.trigger.effect.boosts, boon.stacks as f32);
            }
        }
        for (status, stacks) in hero.statuses.stacks(&rules) {
            add(&rules.statuses[status].boosts, stacks);
        }

        passing[Stat::Health] = 0.0;
        hero.boosts = hero.held.plus(&passing, 1.0);
        hero.knacks = knacks;
        hero.statuses.count_down();
        hero.boons.retain_mut(|boon| {
            boon.left.count_down();
            boon.left.is_running()
        });
    }
}
