//! The daily island: the same all over the world for a day, in UTC.

use std::collections::BTreeMap;

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use rand::seq::SliceRandom;

use crate::{content::Rules, sim::Setup, storage::records::Records};

const SECONDS_A_DAY: i64 = 86_400;

fn day_of(now: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(now).date()
}

/// It goes round the climates in their order, and its seed draws the rules of the day.
pub(crate) fn daily_setup(now: Timestamp, rules: &Rules) -> Setup {
    let climates = rules.climates_in_order();
    let day = now.as_second().div_euclid(SECONDS_A_DAY).rem_euclid(climates.len() as i64);
    let plain = Setup::new(&day_of(now).to_string());
    let mut drawn = Vec::from_iter(rules.depths.ids().filter(|&id| rules.depths[id].daily));
    drawn.shuffle(&mut plain.seed.stream("rules of the day"));
    drawn.truncate(rules.dealing.daily_rules);
    Setup {
        climate: Some(rules.climates.name(climates[day as usize]).to_owned()),
        rules_of_the_day: drawn.into_iter().map(|id| rules.depths.name(id).to_owned()).collect(),
        ..plain
    }
}

/// How the player has done on the daily islands.
#[derive(Debug, PartialEq)]
pub(crate) struct DailyRecord {
    pub(crate) best_today: u64,
    pub(crate) best_ever: u64,
    /// Days played in a row, up to today, or to yesterday while today is still to come.
    pub(crate) streak: usize,
}

impl DailyRecord {
    pub(crate) fn of(records: &Records, now: Timestamp, rules: &Rules) -> Self {
        let mut bests = BTreeMap::<Date, u64>::new();
        for run in records.runs.iter().filter(|run| run.meta.is_daily) {
            if let Ok(day) = run.seed.parse() {
                let best = bests.entry(day).or_default();
                // A party's run keeps the streak, and is no match for one alone.
                if run.partners.is_empty() {
                    *best = run.score(rules).max(*best);
                }
            }
        }
        let today = day_of(now);
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(usize::from(!bests.contains_key(&today)));
        Self {
            best_today: bests.get(&today).copied().unwrap_or(0),
            best_ever: bests.values().copied().max().unwrap_or(0),
            streak: days.take_while(|day| bests.contains_key(day)).count(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{
        content::Content,
        storage::{finished_run::FinishedRun, saved_run::RunMeta},
    };

    fn on(day: u32, hour: u32) -> Timestamp {
        format!("2027-03-{day:02}T{hour:02}:00:00Z").parse().unwrap()
    }

    #[test]
    fn each_day_has_two_rules_of_its_own() {
        let rules = Content::shipped().rules;
        let pairs = (1..=20).map(|day| {
            let [early, late] =
                [0, 23].map(|hour| daily_setup(on(day, hour), &rules).rules_of_the_day);
            assert!(early == late && early.len() == 2 && early[0] != early[1]);
            early
        });
        assert!(BTreeSet::from_iter(pairs).len() > 15);
    }

    #[test]
    fn a_streak_holds_until_a_whole_day_is_missed() {
        let rules = Content::test_game().rules;
        let played = [
            ("02-26", 900, true),
            ("02-28", 10, true),
            ("03-01", 30, true),
            ("03-01", 20, true),
            ("03-02", 50, false),
        ];
        let runs = played.map(|(day, score, is_daily)| FinishedRun {
            meta: RunMeta { is_daily, ..Default::default() },
            seed: format!("2027-{day}"),
            score: Some(score),
            ..Default::default()
        });
        let records = Records { runs: runs.into(), ..Default::default() };
        let standing = [1, 2, 3].map(|day| DailyRecord::of(&records, on(day, 12), &rules));
        assert_eq!(
            standing.map(|it| (it.best_today, it.best_ever, it.streak)),
            [(30, 900, 2), (0, 900, 2), (0, 900, 0)]
        );
    }
}
