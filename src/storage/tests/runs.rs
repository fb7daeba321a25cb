//! The suspended run.

use super::*;

#[test]
fn a_run_saved_at_any_moment_goes_on_as_the_one_that_never_stopped() {
    let content = Content::test_game();
    let has_boss = |game: &mut Headless| {
        let world = game.app.world_mut();
        let rules = Content::test_game().rules;
        world
            .query::<EnemyRef>()
            .iter(world)
            .any(|it| it.enemy.is_boss(&rules) && it.health.share() < 1.0)
    };
    let is_rising = |game: &mut Headless| {
        let land = game.app.world().resource::<Land>();
        land.level() > land.marks().water_line
    };
    let moments: [(&str, f32, fn(&mut Headless) -> bool); 4] = [
        ("mid-fire", 0.0, |game| game.app.world().resource::<Fire>().blazes().len() > 20),
        ("a level-up", 0.0, |game| game.is_choosing()),
        ("mid-tide", 150.0, is_rising),
        ("mid-boss", 299.0, has_boss),
    ];
    for (moment, start, has_come) in moments {
        let sandbox = Some(Sandbox { at: Ticks::from_seconds(start), ..Default::default() });
        let mut game =
            Headless::start(&content, &Setup { sandbox, ..Setup::new("saved") }).unwrap();
        assert!(
            (0..3600).any(|_| {
                game.play(Bot::Expert, game.run().now + Ticks(1));
                has_come(&mut game)
            }),
            "{moment} never came"
        );
        let mut disk = Disk::new();
        disk.save(&SavedRun {
            summary: SaveSummary::of(game.app.world()),
            snapshot: game.snapshot(),
        });
        let mut resumed =
            Headless::restore(&content, &disk.ask(SavedRun::load).unwrap().snapshot).unwrap();
        let end = game.run().now + Ticks(600);
        [&mut game, &mut resumed].into_iter().for_each(|game| game.play(Bot::Expert, end));
        assert_eq!((resumed.report(), resumed.run().now), (game.report(), end), "{moment}");
    }
}

#[test]
fn a_save_cut_short_or_with_any_byte_changed_is_set_aside_and_the_previous_one_opens() {
    let whole = token(2, 40).to_bytes();
    let cut = (0..whole.len()).map(|length| whole[..length].to_vec());
    let changed = (0..whole.len()).map(|index| {
        let mut bytes = whole.clone();
        bytes[index] ^= 1 << (index % 8);
        bytes
    });
    let mut disk = Disk::new();
    [1, 2].into_iter().for_each(|ticks| disk.save(&token(ticks, 40)));
    for (number, damaged) in (1..).zip(cut.chain(changed)) {
        fs::write(disk.path("run.save"), &damaged).unwrap();
        assert_eq!(disk.ask(SavedRun::load).unwrap().summary.ticks, Ticks(1));
        assert_eq!(disk.read(&format!("run.save.damaged-{number}")), damaged);
        let told = disk.told();
        assert!(told.contains("is damaged") && told.contains("previous copy"), "{told}");
    }
}

#[test]
fn a_process_killed_while_saving_loses_nothing_but_that_save() {
    if let Some(folder) = env::var_os(CHILD) {
        let folders = Folders::all_in(folder.as_ref());
        let content = Content::test_game();
        let mut run = token(0, 300_000);
        let first = SavedRun::load(&folders, &mut Vec::new()).unwrap().summary.ticks.0;
        return (first..first + 10_000).for_each(|ticks| {
            run.summary.ticks.0 = ticks + 1;
            run.save(&folders, &content, &mut Vec::new());
        });
    }
    let mut disk = Disk::new();
    disk.save(&token(0, 10));
    for round in 0..8 {
        let before = disk.read("run.save");
        let mut saver = child(
            "runs::a_process_killed_while_saving_loses_nothing_but_that_save",
            disk.folder.path(),
        )
        .spawn()
        .unwrap();
        while disk.read("run.save") == before && saver.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_micros(round * 1700));
        saver.kill().unwrap();
        saver.wait().unwrap();
        assert!(
            disk.ask(SavedRun::load).unwrap().summary.ticks
                > SavedRun::from_bytes(&before).unwrap().summary.ticks
        );
        assert_eq!(disk.told(), "");
    }
}

#[test]
fn a_run_that_cannot_be_opened_is_kept_when_another_begins() {
    let mut disk = Disk::new();
    let mut other = token(2, 1);
    disk.save(&token(1, 1));
    other.summary.meta.id = 7;
    disk.save(&other);
    assert_eq!(disk.read("run.save.kept-1"), token(1, 1).to_bytes());
    disk.ask(|folders, notices| SavedRun::discard(&RunMeta::default(), folders, notices));
    assert_eq!(
        disk.ask(SavedRun::load).unwrap().summary,
        other.summary,
        "the end of one run took another's file"
    );
}
