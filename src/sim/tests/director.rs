use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet};
use crate::{
    bot::Bot,
    content::Content,
    headless::Headless,
    sim::{
        Outcome, Run, Sandbox, Setup, SimEventKind, director::Springs, growth::Build, horde::Enemy,
        terrain::Land,
    },
    spatial::centre_of,
    units::Ticks,
};

fn sandbox(content: &Content, seconds: f32, change: impl FnOnce(&mut Setup)) -> Game {
    let mut setup = Setup {
        sandbox: Some(Sandbox { at: Ticks::from_seconds(seconds), ..default() }),
        ..Setup::new("sandbox")
    };
    change(&mut setup);
    Game {
        headless: Headless::start(content, &setup).unwrap(),
        content: content.clone(),
        events: Vec::new(),
    }
}

fn wave(fields: &str) -> Game {
    let mut game = Game::on(
        &quiet(&format!("[wave.test]\nstart = 0\nsprings = 12\nenemies.crab = 120\n{fields}")),
        |_| Patch::Sand,
    );
    game.tick(default());
    game
}

fn spring_offsets(game: &Game) -> Vec<Vec2> {
    game.get::<Springs>().open.iter().map(|spring| spring.at - MIDDLE).collect()
}

#[test]
fn a_ring_surrounds_the_hero_and_a_wall_stands_to_one_side() {
    let ring = spring_offsets(&wave("formation = 'ring'"));
    assert!(
        ring.len() == 12
            && ring.iter().sum::<Vec2>().length() < 5.0
            && ring.iter().all(|offset| offset.length() > 14.0)
    );
    let wall = spring_offsets(&wave("formation = 'wall'"));
    let along = (wall[11] - wall[0]).normalize();
    assert!(
        wall[0].distance(wall[11]) > 20.0
            && wall.iter().all(|offset| (along.perp_dot(*offset).abs() - 16.0).abs() < 1.5)
    );
}

#[test]
fn a_stampede_runs_straight_past_the_hero() {
    let mut game = wave("formation = 'stampede'");
    let from = spring_offsets(&game).iter().sum::<Vec2>().normalize();
    game.wait(6.0);
    assert!(
        game.all::<Enemy>().iter().filter(|(_, at)| (*at - MIDDLE).dot(from) < -4.0).count() > 90
    );
}

#[test]
fn a_wave_stops_at_its_ceiling_and_thins_while_a_boss_lives() {
    let alive = |boss: Option<&str>| {
        let mut game = wave("every = 2\nfills_to = 400");
        boss.into_iter().for_each(|boss| game.spawn(boss, MIDDLE + 30.0));
        game.wait(20.0);
        game.all::<Enemy>().len()
    };
    assert_eq!(alive(None), 400);
    assert!((100..300).contains(&alive(Some("kraken"))));
}

#[test]
fn a_boss_comes_on_time_and_on_the_summit_if_its_wave_says_so() {
    let content = Content::modded("hero.mage.health = 100000").unwrap();
    for (minutes, name) in [(5.0, "crab_king"), (15.0, "kraken")] {
        let mut game = sandbox(&content, minutes * 60.0 - 3.0, |_| {});
        game.headless.play(Bot::Idle, Ticks::from_seconds(minutes * 60.0 + 0.1));
        let enemies = game.all::<Enemy>();
        let (_, at) = enemies
            .iter()
            .find(|(enemy, _)| content.rules.enemies.name(enemy.kind) == name)
            .unwrap();
        assert!(
            name != "kraken" || at.distance(centre_of(game.get::<Land>().marks().summit)) < 4.0
        );
    }
}

#[test]
fn each_difficulty_sends_more_and_tougher_enemies_than_the_one_before() {
    let [easy, normal, hard] = ["easy", "normal", "hard"].map(|difficulty| {
        let content =
            quiet("hero.mage.spells = []\n[wave.test]\nstart = 0\nsprings = 4\nenemies.crab = 100");
        let mut game = sandbox(&content, 0.0, |setup| setup.difficulty = Some(difficulty.into()));
        game.wait(3.5);
        let enemies = game.enemies();
        Vec2::new(enemies.len() as f32, enemies[0].health.max())
    });
    assert!(easy.cmplt(normal).all() && normal.cmplt(hard).all(), "{easy} {normal} {hard}");
}

#[test]
fn in_endless_mode_the_tide_ebbs_bosses_recur_and_the_horde_grows() {
    let content = Content::modded("mode.endless.map_size = 256\ngrowth.sandbox_level_every = 86400\nhero.mage.health = 100000").unwrap();
    let endless = |seconds| sandbox(&content, seconds, |setup| setup.mode = Some("endless".into()));
    let round = content.rules.modes[content.rules.modes.find("endless").unwrap()]
        .rounds
        .as_ref()
        .unwrap()
        .length
        .seconds();

    let mut game = endless(900.0);
    let (high, low) = (game.get::<Land>().level(), game.get::<Land>().marks().water_line);
    game.spawn_wounded("kraken", Vec2::splat(5.0), 0.0);
    game.set_clock(Ticks::from_seconds(round));
    game.tick(default());
    assert!(
        high > low
            && game.get::<Land>().level() == low
            && game.get::<Run>().outcome == Outcome::Running
    );

    let [first, second] = [0.0, round].map(|start| {
        let mut game = endless(start + 297.0);
        game.wait(13.0);
        let enemies = game.all::<Enemy>();
        assert!(enemies.iter().any(|(enemy, _)| content.rules.enemies[enemy.kind].boss.is_some()));
        enemies.len()
    });
    assert!(first > 10 && second > 2 * first, "{first}, then {second}");
}

#[test]
fn the_sandbox_jumps_in_time_onto_dry_land_and_gives_what_is_asked() {
    let asked = Sandbox {
        at: Ticks::from_seconds(840.0),
        spawn: vec!["angler".into()],
        give: vec!["comet".into()],
    };
    let mut game = sandbox(&quiet(""), 0.0, |setup| setup.sandbox = Some(asked));
    let (hero, at) = game.hero();
    let rules = game.content.rules.clone();
    assert!(hero.level > 30 && !game.get::<Land>().footing_at(at).is_water());
    assert!(
        game.all::<Build>()[0]
            .0
            .spells
            .iter()
            .any(|known| rules.spells.name(known.spell) == "comet")
    );
    game.wait(3.0);
    let angler = rules.enemies.find("angler").unwrap();
    let alive = game.enemies().iter().filter(|it| it.enemy.kind == angler).count();
    assert_eq!(alive + game.count(|kind| kind == SimEventKind::EnemyDied(angler)), 1);
}

#[test]
fn a_snapshot_taken_mid_boss_or_during_a_level_up_continues_to_the_same_checksum() {
    let content = Content::test_game();
    let end = Ticks::from_seconds(312.0);
    let mut game = sandbox(&content, 295.0, |_| {}).headless;
    game.play(Bot::Expert, Ticks::from_seconds(306.0));
    let mid_boss = game.snapshot();
    game.play(Bot::Expert, end);
    let mut restored = Headless::restore(&content, &mid_boss).unwrap();
    restored.play(Bot::Expert, end);
    assert_eq!(restored.report(), game.report());

    let mut game = Game::new(&content, "cards").headless;
    while !game.is_choosing() {
        game.play(Bot::Expert, game.run().now + Ticks(1));
    }
    let mut restored = Headless::restore(&content, &game.snapshot()).unwrap();
    [&mut game, &mut restored]
        .into_iter()
        .for_each(|game| game.play(Bot::Expert, Ticks::from_seconds(40.0)));
    assert_eq!(restored.report(), game.report());
}

#[test]
fn a_sandbox_that_starts_on_the_minute_of_a_boss_has_that_boss() {
    for seconds in [300.0, 900.0, 1000.0] {
        let mut game = sandbox(&Content::test_game(), seconds, |_| {});
        game.wait(2.0);
        let bosses = game
            .all::<Enemy>()
            .iter()
            .filter(|(enemy, _)| game.content.rules.enemies[enemy.kind].boss.is_some())
            .count();
        assert_eq!(bosses, 1, "at {seconds}");
    }
}

#[test]
fn no_mod_can_make_enemies_or_missiles_without_end() {
    let runaway = "mode.standard.most_enemies = 100\nenemy.crab_king.attacks = ['call_crabs', 'spit']
attack.call_crabs = { enemy = 'crab_king', windup = 0, rest = 0.02 }
attack.spit = { count = 200, range = 64, speed = 0.1, windup = 0, rest = 0.02, lasts = 86400, damage = 0 }";
    let mut game = Game::on(&quiet(runaway), |_| Patch::Sand);
    game.spawn("crab_king", MIDDLE + 9.0);
    game.wait(12.0);
    assert!((20..=132).contains(&game.all::<Enemy>().len()));
    assert!((3000..10_000).contains(&game.all::<crate::sim::horde::Threat>().len()));
}

#[test]
fn a_boss_comes_with_all_its_escort_and_a_wave_of_elites_whole() {
    let count = |game: &Game, name| {
        let kind = game.content.rules.enemies.find(name).unwrap();
        game.enemies().iter().filter(|it| it.enemy.kind == kind).count()
    };
    let boss = "wave.test = { start = 0, springs = 1, enemies = { kraken = 1, crab = 100 } }";
    let elites = "wave.more = { start = 0, springs = 4, elite = true, enemies.gull = 90 }";
    let full = "mode.standard.most_enemies = 20";
    for (data, expected) in [
        (format!("{boss}\n{elites}"), [1, 100, 90]),
        (format!("{boss}\n{full}"), [1, 19, 0]),
        (format!("{boss}\n{elites}\n{full}"), [1, 0, 43]),
    ] {
        let content = quiet(&format!("{data}\nhero.mage.spells = []"));
        for seed in ["a", "b", "c"] {
            let mut game = Game::new(&content, seed);
            game.wait(3.5);
            assert_eq!(["kraken", "crab", "gull"].map(|it| count(&game, it)), expected, "{data}");
        }
    }
}
