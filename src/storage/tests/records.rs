//! Records and feats.

use super::*;

#[test]
fn two_copies_of_the_game_lose_no_records() {
    let mut disk = Disk::new();
    let folders = Folders::all_in(disk.folder.path());
    let play = |first: u32| {
        let mut records = Records::load(&folders, &mut Vec::new());
        for id in first..first + 15 {
            records.runs.push(finished(id, 0));
            records.save(&folders, &mut Vec::new());
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| play(0));
        scope.spawn(|| play(100));
    });
    assert_eq!((disk.ask(Records::load).runs.len(), disk.told()), (30, String::new()));
}

#[test]
fn feats_unlock_what_they_say_once_they_are_done() {
    let rules = Content::test_game().rules;
    let mut records = Records::default();
    let dancer = rules.heroes.find("dancer").unwrap();
    assert!(records.add(finished(1, 2000), &rules).is_empty());
    assert!(
        records.lock_on(dancer, &rules).is_some()
            && records.locked_spells(&rules).contains(&"imp".into())
    );
    let done = records.add(FinishedRun { level: 10, ..finished(2, 1000) }, &rules);
    assert_eq!(
        Vec::from_iter(done.into_iter().map(|feat| rules.feats.name(feat))),
        ["crab_boil", "quick_study"]
    );
    assert!(
        records.lock_on(dancer, &rules).is_none()
            && !records.locked_spells(&rules).contains(&"imp".into())
    );
}

#[test]
fn a_feat_stays_done_and_a_boss_stays_slain_under_a_new_id() {
    let data = "renamed = { feat.old_feat = 'quick_study', enemy.old_king = 'crab_king' }
        feat.regicide = { measure = 'slain', enemy = 'crab_king', at_least = 3 }";
    let rules = Content::modded(data).unwrap().rules;
    let run = FinishedRun { bosses_slain: [("old_king".into(), 2)].into(), ..finished(1, 0) };
    let records = Records { runs: vec![run], feats: ["old_feat".into()].into(), hints: [].into() };
    assert!(records.has_done(rules.feats.find("quick_study").unwrap(), &rules));
    assert!(!records.has_done(rules.feats.find("crab_boil").unwrap(), &rules));
    assert_eq!(records.progress(&rules.feats[rules.feats.find("regicide").unwrap()], &rules), 2);
}
