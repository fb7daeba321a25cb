//! What the records add up to: feats, locks, depths and scores.

use std::collections::BTreeSet;

use super::*;
use crate::{
    content::{Rules, rules::Reward},
    storage::score::Score,
};

fn won(id: u32, climate: &str, depth: u32) -> FinishedRun {
    FinishedRun { outcome: Ending::Won, climate: Some(climate.into()), depth, ..finished(id, 0) }
}

fn progress(records: &Records, feat: &str, rules: &Rules) -> u64 {
    Career::of(records, rules).progress(rules.feats.find(feat).unwrap())
}

#[test]
fn feats_unlock_what_they_say_once_they_are_done() {
    let rules = Content::test_game().rules;
    let mut records = Records::default();
    let locks = |records: &Records| {
        let career = Career::of(records, &rules);
        (
            career.is_open(Reward::Hero(rules.heroes.find("dancer").unwrap())),
            career.locked_cards().spells,
        )
    };
    assert!(records.add(finished(1, 2000), &rules).is_empty());
    assert_eq!(locks(&records), (false, vec!["imp".into()]));
    let done = records.add(FinishedRun { level: 10, ..finished(2, 1000) }, &rules);
    assert_eq!(
        Vec::from_iter(done.into_iter().map(|feat| rules.feats.name(feat))),
        ["crab_boil", "quick_study"]
    );
    assert_eq!(locks(&records), (true, vec![]));
}

#[test]
fn a_feat_stays_done_and_a_boss_stays_slain_under_a_new_id() {
    let data = "renamed = { feat.old_feat = 'quick_study', enemy.old_king = 'crab_king' }
        feat.regicide = { measure = 'slain', enemy = 'crab_king', at_least = 3 }";
    let rules = Content::modded(data).unwrap().rules;
    let run = FinishedRun { bosses_slain: [("old_king".into(), 2)].into(), ..finished(1, 0) };
    let records =
        Records { runs: vec![run], feats: ["old_feat".into()].into(), ..Default::default() };
    assert_eq!(
        ["quick_study", "crab_boil", "regicide"].map(|it| progress(&records, it, &rules)),
        [10, 0, 2]
    );
}

#[test]
fn a_count_from_play_holds_only_for_the_runs_that_the_feat_names() {
    let data = "feat.best = { on = 'dash', at_least = 99, hero = 'dancer', depth = 2 }
        feat.sum = { on = 'dash', at_least = 99, adds_up = true, difficulty = 'normal' }";
    let rules = Content::modded(data).unwrap().rules;
    let mut records = Records::default();
    for (id, hero, depth, count, after_win) in [
        (1, "mage", 2, 20, false),
        (2, "dancer", 1, 10, false),
        (3, "dancer", 3, 5, false),
        (4, "dancer", 2, 4, true),
    ] {
        let counts = ["best", "sum"].map(|feat| (feat.to_owned(), count)).into();
        records.add(
            FinishedRun { hero: hero.into(), depth, counts, after_win, ..finished(id, 0) },
            &rules,
        );
    }
    assert_eq!(["best", "sum"].map(|it| progress(&records, it, &rules)), [5, 35]);
}

#[test]
fn a_win_opens_the_next_depth_for_its_climate_alone_and_the_option_opens_everything() {
    let rules = Content::shipped().rules;
    let runs = vec![
        won(1, "meadow", 0),
        won(2, "meadow", 1),
        won(3, "marsh", 12),
        FinishedRun { outcome: Ending::Died, ..won(4, "glacier", 5) },
    ];
    let career = Career::of(&Records { runs, ..Default::default() }, &rules);
    let climates = ["meadow", "marsh", "glacier"].map(|it| rules.climates.find(it).unwrap());
    assert_eq!(climates.map(|it| career.open_depth(it)), [2, 12, 0]);
    assert_eq!(
        climates.map(|it| career.deepest_win(it, rules.defaults.hero)),
        [Some(1), Some(12), None]
    );
    assert!(!career.locks().is_empty());
    let career = career.unlocking_all(true);
    assert!(career.locks().is_empty() && climates.iter().all(|&it| career.open_depth(it) == 12));
}

#[test]
fn the_nearest_feats_are_the_fullest_of_those_that_can_be_tried() {
    let data = "feat.for_dancer = { measure = 'kills', at_least = 10, hero = 'dancer' }
        feat.done = { measure = 'runs', at_least = 1 }";
    let rules = Content::modded(data).unwrap().rules;
    let runs = vec![FinishedRun { hero: "dancer".into(), level: 2, ..finished(1, 9) }];
    let order = Career::of(&Records { runs, ..Default::default() }, &rules).nearest_first();
    assert_eq!(
        Vec::from_iter(order.into_iter().map(|it| rules.feats.name(it))),
        ["quick_study", "crab_boil", "for_dancer", "done"]
    );
}

#[test]
fn a_score_is_the_sum_of_its_parts_times_its_factors() {
    let rules = Content::modded("difficulty.hard.score = 1.5").unwrap().rules;
    let run = FinishedRun {
        ticks: Ticks::from_seconds(1000.0),
        kills: 5000,
        level: 40,
        tiles_burned: 2000,
        bosses_slain: [("kraken".into(), 2)].into(),
        difficulty: "hard".into(),
        ..won(1, "meadow", 4)
    };
    let score = Score::of(&run, &rules);
    assert_eq!(
        Vec::from_iter(score.lines.iter().map(|it| it.points)),
        [10_000, 500, 4000, 200, 4000, 10_000, 4000]
    );
    assert_eq!(score.total(), 32_700 * 3);
}

#[test]
fn any_first_run_unlocks_something() {
    let rules = Content::shipped().rules;
    let mut records = Records::default();
    let before = Career::of(&records, &rules).locks().len();
    records.add(finished(1, 0), &rules);
    assert!(Career::of(&records, &rules).locks().len() < before);
}

#[test]
fn each_feat_has_a_reward_of_its_own_and_all_can_be_reached_from_fresh_records() {
    let rules = Content::shipped().rules;
    let feats = &rules.feats;
    let rewards =
        BTreeSet::from_iter(feats.values().iter().filter_map(|feat| feat.rewards().next()));
    assert!(feats.values().len() >= 80 && rewards.len() == feats.values().len());

    let wins = (1..).zip(rules.climates.ids()).map(|(id, it)| FinishedRun {
        hero: String::new(),
        ..won(id, rules.climates.name(it), 11)
    });
    let mut records = Records { runs: wins.collect(), ..Default::default() };
    for _ in feats.ids() {
        let career = Career::of(&records, &rules);
        records.feats.extend(
            feats.ids().filter(|&it| career.can_try(it)).map(|it| feats.name(it).to_owned()),
        );
    }
    assert!(Career::of(&records, &rules).locks().is_empty());
}

#[test]
fn a_player_of_release_1_keeps_all_that_they_had_and_gets_what_their_runs_prove() {
    let old =
        Content::load(&[crate::content::tests::in_checkout("tests/samples/release-1/assets")])
            .unwrap()
            .rules;
    let new = Content::shipped().rules;
    let stored = ["stored-1", "release-1/stored"]
        .map(|folder| release_1::disk_with(folder, &["records.json"]).ask(Records::load));
    let winner = Records {
        runs: vec![FinishedRun { climate: None, ..won(1, "", 0) }],
        ..Default::default()
    };
    for records in stored.iter().chain([&Records::default(), &winner]) {
        let [before, after] = [&old, &new].map(|rules| Career::of(records, rules));
        let had = old.heroes.ids().map(Reward::Hero).chain(old.spells.ids().map(Reward::Spell));
        let locked = BTreeSet::from_iter(after.locks().into_iter().map(|it| it.path(&new)));
        for reward in had.filter(|&it| before.is_open(it)) {
            assert!(!locked.contains(&reward.path(&old)), "{:?}", reward.path(&old));
        }
        let done = |career: &Career, rules: &Rules| {
            BTreeSet::from_iter(
                rules
                    .feats
                    .ids()
                    .filter(|&it| career.has_done(it))
                    .map(|it| rules.feats.name(it).to_owned()),
            )
        };
        let [before, after] = [done(&before, &old), done(&after, &new)];
        assert!(
            after.is_superset(&before) && (records.runs.is_empty() || after.len() > before.len())
        );
    }
    assert_eq!(Career::of(&winner, &new).open_depth(new.default_climate), 1);
}

#[test]
fn a_party_s_win_counts_for_each_of_its_heroes_and_for_the_feats_of_its_size() {
    let rules = Content::shipped().rules;
    let done = |partners: usize| {
        let run = FinishedRun {
            partners: vec!["smith".into(); partners],
            ticks: Ticks::from_seconds(950.0),
            ..won(1, "meadow", 0)
        };
        let records = Records { runs: vec![run], ..Default::default() };
        let career = Career::of(&records, &rules);
        let of_smith =
            career.deepest_win(rules.default_climate, rules.heroes.find("smith").unwrap());
        (
            ["good_company", "four_winds"].map(|it| career.has_done(rules.feats.find(it).unwrap())),
            of_smith,
        )
    };
    assert_eq!(
        [0, 1, 3].map(done),
        [([false; 2], None), ([true, false], Some(0)), ([true; 2], Some(0))]
    );
}
