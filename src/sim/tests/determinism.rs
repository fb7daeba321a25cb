use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::harness::{Game, Patch, cast, quiet, walk};
use crate::{
    bot::{Autopilot, Bot},
    content::Content,
    headless::Headless,
    sim::{
        Run, Setup, SimEventKind, SimSet, damage::Health, fire::Fire, horde::Enemy,
        snapshot::Checksum, start_run, terrain::Land,
    },
    units::Ticks,
};

const END: Ticks = Ticks(1500);

/// The first tide rises from second 8 to second 33, so every test here has fire and tide running.
fn content() -> Content {
    Content::modded("tide.first.at = 8").unwrap()
}

fn play(seed: &str, until: Ticks) -> Game {
    let mut game = Game::new(&content(), seed);
    game.headless.play(Bot::Novice, until);
    game
}

fn checksum(game: &Headless) -> Checksum {
    assert_eq!(game.run().now, END);
    game.snapshot().checksum()
}

#[test]
fn one_seed_gives_one_checksum_however_ticks_fall_into_frames() {
    let expected = checksum(&play("frames", END).headless);
    for milliseconds in [[33, 33, 34], [7, 7, 7], [1, 120, 16]] {
        let mut game = Game::new(&content(), "frames").headless;
        game.app.insert_resource(Autopilot::all(Bot::Novice));
        game.app.configure_sets(
            FixedUpdate,
            (SimSet::Input, SimSet::Tick).run_if(|run: Res<Run>| run.now < END),
        );
        for frame in milliseconds.into_iter().cycle() {
            game.app
                .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(frame)))
                .update();
            if game.run().now == END {
                break;
            }
        }
        assert_eq!(checksum(&game), expected, "frames of {milliseconds:?} ms");
    }
}

#[test]
fn another_seed_or_another_input_gives_another_checksum() {
    let expected = checksum(&play("one", END).headless);
    assert_ne!(checksum(&play("two", END).headless), expected);
    for input in [walk(Vec2::X * 0.1), cast(Vec2::Y)] {
        let mut game = Game::new(&content(), "one");
        game.tick(input);
        game.headless.play(Bot::Novice, END);
        assert_ne!(checksum(&game.headless), expected, "{input:?}");
    }
}

#[test]
fn a_restored_snapshot_continues_to_the_same_checksum() {
    let expected = checksum(&play("restore", END).headless);
    let mut saw_everything_at_once = false;
    for tick in [0, 1, 217, 640, 799, 901, 1033, 1310] {
        let mut game = play("restore", Ticks(tick));
        let land = game.get::<Land>();
        saw_everything_at_once |= land.level() > land.marks().water_line
            && !game.get::<Fire>().blazes().is_empty()
            && !game.all::<Enemy>().is_empty();

        let snapshot = game.headless.snapshot();
        let mut restored = Headless::restore(&content(), &snapshot).unwrap();
        assert!(restored.snapshot() == snapshot, "restoring changed it, at tick {tick}");
        restored.play(Bot::Novice, END);
        assert_eq!(checksum(&restored), expected, "restored at tick {tick}");
    }
    assert!(saw_everything_at_once, "no snapshot was taken amid fire, tide and enemies");
}

#[test]
fn a_second_run_in_the_same_app_has_the_same_checksum() {
    let mut game = play("before", END);
    start_run(game.world(), &content(), &Setup::new("again")).unwrap();
    game.headless.play(Bot::Novice, END);
    assert_eq!(checksum(&game.headless), checksum(&play("again", END).headless));
}

#[test]
fn a_crowd_large_enough_for_threads_moves_the_same_every_time() {
    let [first, second] = [(); 2].map(|()| {
        let mut game = Game::new(&content(), "crowd");
        let hero = game.hero().1;
        game.spawn_block("crab", 3000, hero, 0.1);
        game.hold(cast(Vec2::X), 1.0);
        game.headless.snapshot().checksum()
    });
    assert_eq!(first, second);
}

/// Threads finish in any order, so what they find must not be used as it comes.
#[test]
fn the_dead_are_buried_by_serial_and_not_as_they_were_found() {
    let mut game = Game::on(&quiet(""), |_| Patch::Sand);
    let kinds = ["crab", "puffer"];
    for (kind, serial) in kinds.into_iter().zip([2, 1]) {
        game.spawn_with(kind, Vec2::splat(10.0 * serial as f32), |it| {
            it.enemy.serial = serial;
            it.health = Health::new(0.0, 1.0);
        });
    }
    game.tick(default());
    let buried = game.events.iter().filter_map(|event| match event.kind {
        SimEventKind::EnemyDied(kind) => Some(game.content.rules.enemies.name(kind)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(buried), ["puffer", "crab"]);
}

#[test]
fn a_snapshot_names_its_content_and_says_what_is_missing() {
    let newt = "[enemy.a_newt]\nhealth = 1\nspeed = 1\nradius = 0.3\ndamage = 1\nembers = 0\nlook.walk = 'crab_walk'";
    let with_newt = Content::modded(newt).unwrap();

    // The newt sorts first, so every other enemy's index moves.
    let mut game = play("names", Ticks(200));
    let mut moved = Game {
        headless: Headless::restore(&with_newt, &game.headless.snapshot()).unwrap(),
        ..Game::new(&with_newt, "names")
    };
    let kinds = |game: &mut Game| -> Vec<String> {
        game.all::<Enemy>()
            .iter()
            .map(|(enemy, _)| game.content.rules.enemies.name(enemy.kind).to_owned())
            .collect()
    };
    assert!(!kinds(&mut game).is_empty());
    assert_eq!(kinds(&mut moved), kinds(&mut game));

    moved.spawn("a_newt", Vec2::splat(5.0));
    let error = Headless::restore(&content(), &moved.headless.snapshot()).err().unwrap();
    assert!(error.to_string().contains("no enemy `a_newt`"), "{error}");
}
