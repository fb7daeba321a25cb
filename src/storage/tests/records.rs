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
fn records_that_windows_has_saved_again_are_the_same() {
    let records = Records { runs: vec![finished(1, 40)], ..Default::default() };
    let json = String::from_utf8(records.to_json()).unwrap().replace('\n', "\r\n");
    let marked = format!("\u{feff}{json}");
    let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [marked.as_bytes(), &wide] {
        assert_eq!(crate::storage::records::parse(bytes).ok().as_ref(), Some(&records));
    }
}

#[test]
fn bests_and_what_has_been_met_are_merged_and_saving_them_alone_loses_no_run() {
    let mut disk = Disk::new();
    let copy = |id, bests: [(&str, u64); 2], met: &str| Records {
        runs: vec![finished(id, 0)],
        bests: bests.map(|(feat, best)| (feat.to_owned(), best)).into(),
        met: [met.to_owned()].into(),
        ..Default::default()
    };
    let [first, second] =
        [copy(1, [("a", 5), ("b", 1)], "enemy.crab"), copy(2, [("a", 2), ("b", 7)], "enemy.eel")];
    disk.ask(|folders, notices| first.save(folders, notices));
    disk.ask(|folders, notices| second.without_runs().save(folders, notices));
    let mut both = copy(1, [("a", 5), ("b", 7)], "enemy.crab");
    both.met.insert("enemy.eel".into());
    assert_eq!(disk.ask(Records::load), both);
}

#[test]
fn all_of_a_run_is_stored_and_read_again() {
    let content = Content::shipped();
    let setup = Setup { depth: 2, rules_of_the_day: vec!["mermaid".into()], ..Setup::new("a") };
    let mut game = Headless::start(&content, &setup).unwrap();
    game.play(Bot::Expert, Ticks(1500));
    let mut records = Records::default();
    records.add(FinishedRun::of(game.app.world(), &RunMeta::default()).unwrap(), &content.rules);
    let mut disk = Disk::new();
    disk.ask(|folders, notices| records.save(folders, notices));
    assert_eq!(disk.ask(Records::load), records);
    let run = &records.runs[0];
    assert_eq!(
        (run.depth, &run.rules_of_the_day, run.build[0].as_str()),
        (2, &setup.rules_of_the_day, "spell.fireball")
    );
    assert!(run.score > Some(0) && !records.bests.is_empty());
}
