//! Counts what feats ask for, where the record of a finished run would not tell. No rule reads the counts.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Outcome, Run, RunRules, Step, Tally, Tick,
    hero::{HeroRef, HeroRefItem},
    party::Party,
    sites::Sites,
    triggers::{Occasion, Occasions, Subject, Surroundings, sort_occasions},
};
use crate::{
    content::{
        Id, Rules,
        rules::{Condition, Feat, Measure, On, Owner},
    },
    units::{TICKS_PER_SECOND, Ticks, never},
};

/// Pairs of an occasion and a feat that are weighed in one tick. The rest go uncounted.
const CHECKS_A_TICK: usize = 32_768;
/// A feat's `within` is kept in so many slices. The oldest may be forgotten a slice early.
const SLICES: u32 = 16;
/// A count this near a whole number has reached it: sixty sixtieths are not quite 1.
const ROUNDING: f64 = 1e-3;

pub(super) fn plugin(app: &mut App) {
    let begin = |mut commands: Commands| commands.init_resource::<FeatCounts>();
    // What a trigger causes is heard in the next tick, and a win has none.
    let count_the_last = (sort_occasions, count_occasions, |mut it: ResMut<Occasions>| it.clear())
        .chain()
        .run_if(|run: Res<Run>| run.outcome == Outcome::Won);
    app.add_systems(Begin, begin.in_set(Step::Feats)).add_systems(
        Tick,
        (
            count_occasions.in_set(Step::Feats),
            (count_the_last, take_measures).chain().in_set(Step::Measures),
        ),
    );
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct FeatCounts {
    /// By name, so that a run goes on if the packs lose one.
    counts: BTreeMap<String, Count>,
    /// The run began before there were counts, so nobody knows what its heroes have not done.
    is_partial: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Count {
    best: f64,
    /// What counts now, each amount with the time of its first part. Oldest first.
    slices: VecDeque<(Ticks, f64)>,
    has_lapsed: bool,
}

impl Count {
    fn add(&mut self, amount: f64, now: Ticks, within: Ticks) {
        self.slices.retain(|&(since, _)| within == never() || now - since < within);
        match self.slices.back_mut() {
            Some((since, sum)) if (now - *since).0 <= within.0 / SLICES => *sum += amount,
            _ => self.slices.push_back((now, amount)),
        }
        self.best = self.best.max(self.slices.iter().map(|slice| slice.1).sum());
    }
}

impl FeatCounts {
    /// Of a run that has come from before there were counts.
    pub(super) fn unwatched() -> Self {
        Self { is_partial: true, ..default() }
    }

    /// The best that the run has done for each feat that it has done anything for.
    pub(crate) fn bests(&self) -> impl Iterator<Item = (&str, u64)> {
        let all = self.counts.iter().map(|(name, it)| (name.as_str(), (it.best + ROUNDING) as u64));
        all.filter(|(_, best)| *best > 0)
    }

    fn of(&mut self, feat: Id<Feat>, rules: &Rules) -> &mut Count {
        self.counts.entry(rules.feats.name(feat).to_owned()).or_default()
    }
}

/// Those that can still be counted in this run. Whether its hero, depth and the like are right is for the records to say.
fn watched<'a>(run: &'a Run, rules: &'a Rules) -> impl Iterator<Item = (Id<Feat>, &'a Feat)> {
    rules.feats.iter().filter(|(_, feat)| {
        feat.is_watched()
            && run.now <= feat.before
            && feat.players as usize <= run.party.len()
            && feat.climate.is_none_or(|climate| climate == run.climate)
            && feat.mode.is_none_or(|mode| mode == run.mode)
            && feat.hero.is_none_or(|hero| run.party.contains(&hero))
    })
}

fn count_occasions(
    mut counts: ResMut<FeatCounts>,
    occasions: Res<Occasions>,
    heroes: Query<HeroRef>,
    around: Surroundings,
    party: Res<Party>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let subjects =
        heroes.iter().map(|it| Subject::new(*it.seat, it.hero, it.build, *it.health, *it.body));
    let subjects = Vec::from_iter(subjects);
    let mut checks = 0;
    let mut amount = |feat: &Feat, on: On, condition: &Condition| {
        let holds = |it: &&Occasion| {
            let seat = it.seat.unwrap_or_else(|| party.nearest(it.at).seat);
            // In a party, a hero's feat is for that hero to do.
            feat.hero.is_none_or(|hero| hero == run.hero(seat))
                && around.holds(condition, &subjects[seat.index()], Some(it))
        };
        let heard = occasions.of(on).take(CHECKS_A_TICK - checks).inspect(|_| checks += 1);
        let amounts = heard.filter(holds).map(|it| f64::from(it.weight));
        amounts.reduce(|sum, amount| if on == On::Seconds { sum } else { sum + amount })
    };

    for (id, feat) in watched(&run, &rules) {
        if let Some(amount) = feat.on.and_then(|on| amount(feat, on, &feat.condition)) {
            counts.of(id, &rules).add(amount, run.now, feat.within);
        }
        if feat.unless.as_ref().is_some_and(|it| amount(feat, it.on, &it.condition).is_some()) {
            let count = counts.of(id, &rules);
            count.slices.clear();
            count.has_lapsed = true;
        }
    }
}

fn take_measures(
    mut counts: ResMut<FeatCounts>,
    heroes: Query<HeroRef>,
    tally: Res<Tally>,
    sites: Res<Sites>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let is_last_tick =
        run.outcome != Outcome::Running || heroes.iter().all(|it| it.health.is_empty());
    if !run.now.0.is_multiple_of(TICKS_PER_SECOND) && !is_last_tick {
        return;
    }
    let most = |of: &dyn Fn(HeroRefItem) -> usize| heroes.iter().map(of).max().unwrap_or(0) as f64;
    for (id, feat) in watched(&run, &rules) {
        let Some(measure) = feat.measure.filter(|_| !counts.is_partial || feat.unless.is_none())
        else {
            continue;
        };
        let value = match measure {
            Measure::Seconds => run.now.seconds().into(),
            Measure::Kills => tally.kills as f64,
            Measure::Level => most(&|it| it.hero.level as usize),
            Measure::TilesBurned => tally.tiles_burned as f64,
            Measure::Wins => (run.outcome == Outcome::Won).into(),
            Measure::Slain => {
                let slain =
                    feat.enemy.and_then(|it| tally.bosses_slain.get(rules.enemies.name(it)));
                slain.map_or(0.0, |&count| count as f64)
            }
            Measure::FireRun => tally.longest_fire.into(),
            Measure::Charms => most(&|it| it.build.charms.len()),
            Measure::Evolutions => {
                most(&|it| it.build.holdings().filter(|held| held.0.is_evolution(&rules)).count())
            }
            Measure::Sets => most(&|it| {
                let at_work = it.build.at_work(it.hero, &rules);
                at_work.iter().filter(|it| matches!(it, Owner::Tag(_))).count()
            }),
            Measure::Sites => {
                let claimed =
                    sites.iter().filter(|it| it.claimed_at.is_some() && !rules.is_goal(it.site));
                (claimed.count() + run.quelled.len()) as f64
            }
            Measure::Runs | Measure::Score => continue,
        };
        let count = counts.of(id, &rules);
        if !count.has_lapsed {
            count.best = count.best.max(value);
        }
    }
}
