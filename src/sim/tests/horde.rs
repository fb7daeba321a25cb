use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet};
use crate::{
    bot::Bot,
    content::Content,
    sim::{
        Run, SimEventKind,
        director::Springs,
        horde::{Enemy, EnemyBundle, Threat},
        paths::Paths,
        terrain::Land,
    },
    spatial::tile_at,
    units::Ticks,
};

pub(super) fn reaches_hero(game: &mut Game, seconds: f32) -> bool {
    game.events.clear();
    game.wait_until(seconds, |game| game.count(|kind| matches!(kind, SimEventKind::HeroHit(_))) > 0)
}

#[test]
fn enemies_reach_a_hero_who_stands_behind_a_wood() {
    // A cup that opens towards the enemy, which a straight chase would never leave.
    let is_wood = |at: IVec2| {
        ((3..7).contains(&at.x) && at.y.abs() <= 14)
            || ((3..16).contains(&at.x) && (12..=14).contains(&at.y.abs()))
    };
    for distance in [9.0, 40.0] {
        let mut game =
            Game::on(&quiet(""), |at| if is_wood(at) { Patch::Wood } else { Patch::Grass });
        game.spawn("crab", MIDDLE + Vec2::X * distance);
        assert!(!reaches_hero(&mut game, 8.0), "it went through the trees");
        assert!(reaches_hero(&mut game, 20.0), "it never came from {distance} tiles away");
    }
}

#[test]
fn five_hundred_enemies_pour_through_a_one_tile_gap() {
    let mut game =
        Game::on(
            &quiet(""),
            |at| if at.x == 20 && at.y != 5 { Patch::Boulder } else { Patch::Sand },
        );
    game.spawn_block("crab", 400, MIDDLE + Vec2::new(33.0, -12.0), 0.9);
    game.spawn_block("drowned", 100, MIDDLE + Vec2::new(33.0, 12.0), 0.9);
    let behind = |game: &mut Game| {
        game.all::<Enemy>().iter().filter(|(_, at)| at.x > MIDDLE.x + 19.0).count()
    };
    assert_eq!(behind(&mut game), 500);
    assert!(game.wait_until(120.0, |game| behind(game) == 0), "{} are stuck", behind(&mut game));
}

#[test]
fn a_crowd_around_the_hero_keeps_its_spacing() {
    let mut game = Game::on(&quiet(""), |_| Patch::Sand);
    game.spawn_block("crab", 300, MIDDLE + 10.0, 0.0);
    game.wait(15.0);
    let places: Vec<Vec2> = game.all::<Enemy>().into_iter().map(|(_, at)| at).collect();
    let gap_around = |at: &Vec2| {
        places
            .iter()
            .filter(|other| !std::ptr::eq(at, *other))
            .map(|other| at.distance(*other))
            .fold(f32::MAX, f32::min)
    };
    let gaps: Vec<f32> = places.iter().map(gap_around).collect();
    let least = gaps.iter().copied().fold(f32::MAX, f32::min);
    let mean = gaps.iter().sum::<f32>() / 300.0;
    // A crab is 0.8 across.
    assert!(least > 0.4 && mean > 0.6, "the least gap is {least}, and the mean {mean}");
    assert!(places.iter().all(|at| at.distance(MIDDLE) < 12.0), "they have not gathered");
}

#[test]
fn enemies_come_across_deep_water_and_through_a_ring_of_fire() {
    let mut game =
        Game::on(
            &quiet(""),
            |at| if at.length_squared() < 25 { Patch::Grass } else { Patch::Deep },
        );
    game.spawn("drowned", MIDDLE + 9.0);
    game.wait(2.0);
    (0..24).for_each(|n| game.ignite(MIDDLE + Vec2::from_angle(n as f32 / 3.8) * 3.0, 1.0));
    assert!(reaches_hero(&mut game, 10.0));
}

#[test]
fn the_first_wave_comes_dry_across_grass_within_five_seconds() {
    for seed in 0..20 {
        let mut game = Game::new(&Content::test_game(), &seed.to_string());
        game.wait(3.5);
        let enemies = game.enemies();
        let hero = game.hero().1;
        let is_ready_to_burn = |enemy: &&EnemyBundle| {
            let at = enemy.body.at;
            let fuel = game.get::<Land>().fuel(tile_at(at), &game.content.rules);
            !enemy.statuses.has(game.content.rules.roles.wet)
                && fuel.is_some()
                && at.distance(hero) < 15.0
        };
        assert!(enemies.iter().filter(is_ready_to_burn).count() >= 6, "seed {seed}");
    }
}

#[test]
fn every_enemy_comes_from_an_announced_spring_with_a_way_to_the_hero() {
    let mut born = 0;
    let mut at_sea = 0;
    for seed in ["a", "b", "c"] {
        let mut game = Game::new(&Content::test_game(), seed);
        for tick in 1..4000 {
            let springs = game.get::<Springs>().open.clone();
            game.headless.play(Bot::Novice, Ticks(tick));
            let now = game.get::<Run>().now;
            for it in game.enemies().into_iter().filter(|it| it.history.born == now) {
                let at = it.body.at;
                let was_announced = springs.iter().any(|spring| {
                    (now - spring.announced).seconds() >= 1.0
                        && spring.at.distance(at) <= spring.radius + 0.5
                });
                assert!(
                    was_announced && game.get::<Paths>().to_hero.reaches(tile_at(at)),
                    "seed {seed}: {:?}",
                    it.enemy
                );
                born += 1;
                at_sea += usize::from(game.get::<Land>().footing_at(at).is_water());
            }
        }
    }
    assert!(born > 200 && at_sea > 50, "{born} were born, {at_sea} of them at sea");
}

#[test]
fn waves_grow() {
    let born_in_a_minute = |from: f32| {
        let mut game = Game::new(&Content::modded("hero.mage.health = 100000").unwrap(), "waves");
        game.set_clock(Ticks::from_seconds(from));
        game.wait(60.0);
        game.all::<Enemy>().len()
    };
    let early = born_in_a_minute(0.0);
    let late = born_in_a_minute(400.0);
    assert!(early > 20 && late > 3 * early, "{early}, then {late}");
}

#[test]
fn the_far_part_of_a_large_horde_still_finds_its_way_and_keeps_its_spacing() {
    let is_wall = |at: IVec2| at.x == 14 && at.y.abs() < 6;
    let [rarely, always] = [6, 4096].map(|beyond| {
        let content = quiet(&format!("horde.steers_rarely_beyond = {beyond}"));
        let mut game =
            Game::on(&content, |at| if is_wall(at) { Patch::Boulder } else { Patch::Sand });
        game.spawn_block("crab", 8100, MIDDLE + 0.3, 1.0);
        game.wait(6.0);
        let places: Vec<Vec2> = game.all::<Enemy>().into_iter().map(|(_, at)| at).collect();
        let gap = |at: &Vec2| {
            places
                .iter()
                .map(|other| at.distance(*other))
                .filter(|&gap| gap > 0.0)
                .fold(f32::MAX, f32::min)
        };
        let mean =
            |each: &dyn Fn(&Vec2) -> f32| places.iter().step_by(10).map(each).sum::<f32>() / 810.0;
        (mean(&gap), mean(&|at| at.distance(MIDDLE)))
    });
    // They began at a mean distance of 35.
    assert!(
        rarely.0 > 0.9 * always.0 && rarely.1 < always.1 + 2.0 && rarely.1 < 30.0,
        "{rarely:?} against {always:?}"
    );
}

#[test]
fn large_enemies_keep_out_of_each_other_and_keep_small_ones_out() {
    let data = "enemy.turtle = { radius = 2, weight = 8, speed = 2 }\nhero.mage.spells = []";
    let content = quiet(data);
    let mut game = Game::on(&content, |_| Patch::Sand);
    game.spawn_block("turtle", 8, MIDDLE + Vec2::X * 12.0, 0.5);
    game.spawn_block("crab", 60, MIDDLE + Vec2::X * 12.0, 0.3);
    game.wait(12.0);
    let all = game.enemies();
    let radius = |it: &EnemyBundle| content.rules.enemies[it.enemy.kind].radius;
    assert!(all.iter().any(|it| it.body.at.distance(MIDDLE) < 3.0), "they came");
    for (index, giant) in all.iter().enumerate().take(8) {
        for other in &all[index + 1..] {
            let overlap = radius(giant) + radius(other) - giant.body.at.distance(other.body.at);
            assert!(overlap < 0.3, "{overlap}");
        }
    }
}

#[test]
fn however_many_wind_up_a_volley_the_missiles_stay_within_their_cap() {
    let data = "enemy.crab = { attacks = ['spit'], speed = 0 }\nhero.mage.spells = []
        attack.spit = { range = 64, windup = 2, count = 200, spread = 360, speed = 1, lasts = 60 }";
    let mut game = Game::on(&quiet(data), |_| Patch::Sand);
    game.spawn_block("crab", 500, MIDDLE + Vec2::X * 20.0, 1.0);
    game.wait(5.0);
    assert!((4000..=4200).contains(&game.all::<Threat>().len()));
}
