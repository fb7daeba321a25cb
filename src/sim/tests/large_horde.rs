//! What is done differently for a horde of thousands.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet};
use crate::{
    sim::{Tally, damage::Health, horde::Enemy},
    spatial::tile_at,
};

/// Crabs in no order, one to a tile.
fn scattered(data: &str) -> Game {
    let mut game = Game::on(&quiet(&format!("hero.mage.spells = []\n{data}")), |_| Patch::Sand);
    for number in (0..9000).map(|number| number * 7919 % 9000) {
        game.spawn("crab", MIDDLE + UVec2::new(number % 95, number / 95).as_vec2() - 46.7);
    }
    game
}

#[test]
fn rows_come_into_the_order_of_their_places_and_each_enemy_stays_whole() {
    let mut game = scattered("enemy.crab.speed = 0");
    let world = game.world();
    for (enemy, mut health) in world.query::<(&Enemy, &mut Health)>().iter_mut(world) {
        *health = Health::full(enemy.serial as f32);
    }
    let is_in_order =
        |game: &Game| game.enemies().is_sorted_by_key(|it| tile_at(it.body.at).yx().to_array());
    assert!(!is_in_order(&game));
    game.wait(6.0);
    assert!(is_in_order(&game));
    let mut all = game.enemies();
    all.sort_by_key(|it| it.enemy.serial);
    assert!(all.iter().map(|it| (it.enemy.serial, it.health.max() as u32)).eq((1..=9000).zip(1..)));
}

#[test]
fn every_one_moves_in_every_tick_and_steers_in_any_four() {
    let mut game = scattered("horde.steers_rarely_beyond = 6");
    game.wait(0.5);
    let by_serial = |game: &Game| {
        let mut all = game.enemies();
        all.sort_by_key(|it| it.enemy.serial);
        all
    };
    let before = by_serial(&game);
    for _ in 0..4 {
        game.tick(default());
        assert!(game.enemies().iter().all(|it| it.body.stride() != Vec2::ZERO));
    }
    // One that crosses into another stripe may miss that turn, and then has the next.
    let unsteered = before
        .iter()
        .zip(by_serial(&game))
        .filter(|(old, new)| old.enemy.velocity == new.enemy.velocity);
    assert!(unsteered.count() < 90);
}

#[test]
fn far_giants_keep_apart_too() {
    let mut game = scattered(
        "horde.steers_rarely_beyond = 2\nenemy.crab.speed = 0\nenemy.turtle = { radius = 1.5, weight = 50, speed = 0 }",
    );
    // On both sides of the line between two stripes.
    let line = (MIDDLE.y / 16.0).floor() * 16.0 - 16.0;
    [-0.6, 0.6].into_iter().for_each(|y| game.spawn("turtle", Vec2::new(MIDDLE.x, line + y)));
    game.wait(3.0);
    let turtle = game.content.rules.enemies.find("turtle").unwrap();
    let places = Vec::from_iter(game.all::<Enemy>().into_iter().filter(|it| it.0.kind == turtle));
    assert!(places[0].1.distance(places[1].1) > 2.7, "{places:?}");
}

#[test]
fn when_all_die_at_once_the_burial_takes_some_ticks_and_misses_none() {
    let mut game = scattered("");
    let world = game.world();
    for mut health in world.query_filtered::<&mut Health, With<Enemy>>().iter_mut(world) {
        *health = Health::new(0.0, 1.0);
    }
    game.tick(default());
    assert_eq!(game.all::<Enemy>().iter().map(|it| it.0.serial).min(), Some(1025));
    game.wait(0.2);
    assert_eq!((game.all::<Enemy>().len(), game.get::<Tally>().kills), (0, 9000));
}
