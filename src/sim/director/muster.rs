//! Who is in a wave, this time.

use bevy::prelude::*;
use rand::{Rng, seq::SliceRandom};

use super::springs::{FOR_BOSSES, RESERVED};
use crate::{
    content::{
        Id, Rules,
        rules::{EnemyKind, Wave},
    },
    sim::Run,
    units::Ticks,
};

/// How the field stands when a wave is due.
pub(super) struct Field {
    /// Alive, or waiting in a spring.
    pub(super) enemies: usize,
    pub(super) has_boss: bool,
}

/// Each kind that the wave sends in this run, and how many of it at the wave's start.
pub(in crate::sim) fn recruits_of(
    wave: &Wave,
    run: &Run,
    rules: &Rules,
) -> impl Iterator<Item = (Id<EnemyKind>, f32)> + Clone {
    wave.enemies.iter().map(move |(&part, count)| {
        let (kind, each) = if wave.dealt { run.deal.recast(part, rules) } else { (part, 1.0) };
        (kind, if wave.elite { count.0 } else { count.0 * each })
    })
}

/// The bosses come last, because a spring pours from the end. A full field never keeps them out.
pub(super) fn muster(
    wave: &Wave,
    field: &Field,
    run: &Run,
    rules: &Rules,
    rng: &mut impl Rng,
) -> Vec<Id<EnemyKind>> {
    let mode = &rules.modes[run.mode];
    let is_boss = |kind: &Id<EnemyKind>| rules.enemies[*kind].boss.is_some();
    let (numbers, ceiling) = if wave.elite {
        (1.0, mode.most_enemies + RESERVED - FOR_BOSSES)
    } else if wave.has_boss(rules) {
        (1.0, mode.most_enemies)
    } else {
        swell(wave, field, run, rules)
    };
    let room = ceiling.saturating_sub(field.enemies);
    let mut room_for_bosses = mode.most_enemies.saturating_sub(field.enemies) + RESERVED;

    let others = recruits_of(wave, run, rules).filter(|(kind, _)| !is_boss(kind));
    let wanted: f32 = others.map(|(_, count)| count * numbers).sum();
    let numbers = numbers * (room as f32 / wanted.max(1.0)).min(1.0);
    let mut recruits = Vec::new();
    let mut bosses = Vec::new();
    for (kind, count) in recruits_of(wave, run, rules) {
        // A fraction is the chance of one more.
        let luck = rng.random::<f32>();
        if is_boss(&kind) {
            let copies = 1 + usize::from(run.twins(rules).is_some());
            let count = ((count + luck) as usize * copies).min(room_for_bosses);
            room_for_bosses -= count;
            bosses.extend(std::iter::repeat_n(kind, count));
        } else {
            recruits.extend(std::iter::repeat_n(kind, (count * numbers + luck) as usize));
        }
    }
    recruits.shuffle(rng);
    recruits.truncate(room);
    recruits.extend(bosses);
    recruits
}

/// For a common wave: the factor on its numbers, and how many may be on the field once it has come.
fn swell(wave: &Wave, field: &Field, run: &Run, rules: &Rules) -> (f32, usize) {
    let mode = &rules.modes[run.mode];
    let (round, time) = mode.round_at(run.now - Ticks(1));
    let growth =
        mode.rounds.as_ref().map_or(1.0, |rounds| ops::powf(rounds.horde_grows, round as f32));
    let thinning = if field.has_boss { rules.horde.boss_thinning } else { 1.0 };
    let company = run.for_party(rules.party.numbers);
    let numbers =
        (growth * thinning * company * rules.difficulties[run.difficulty].numbers).min(1e6);
    (numbers * wave.scale_at(time), ((wave.fills_to * numbers) as usize).min(mode.most_enemies))
}
