use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, cast, quiet, walk};
use crate::sim::{
    Body, HeroInput, Outcome, Run, SimEventKind, damage::DamageSource, embers::Ember, hero::Hero,
};

fn tiles_walked(game: &mut Game, seconds: f32) -> f32 {
    let from = game.hero().1;
    game.hold(walk(Vec2::ONE * 9.0), seconds);
    game.hero().1.distance(from)
}

#[test]
fn the_hero_walks_six_tiles_a_second_wades_slower_and_swims_slower_still() {
    let [walking, wading, swimming] = [Patch::Sand, Patch::Shallow, Patch::Deep]
        .map(|patch| tiles_walked(&mut Game::on(&quiet(""), |_| patch), 1.0));
    assert!((walking - 6.0).abs() < 0.01, "{walking}");
    assert!(0.0 < swimming && swimming < wading && wading < walking, "{wading} and {swimming}");
}

#[test]
fn fire_never_hurts_the_hero_who_runs_faster_over_it() {
    let mut game = Game::on(&quiet(""), |_| Patch::Grass);
    (0..100).for_each(|n| game.ignite(MIDDLE + UVec2::new(n % 10, n / 10).as_vec2(), 0.1));
    assert!(tiles_walked(&mut game, 1.0) > 7.0);
    assert_eq!(game.health().share(), 1.0);
}

#[test]
fn neither_walking_nor_dashing_passes_a_wall_or_the_crack_between_two_corners() {
    for is_wall in [|at: IVec2| at.x + at.y == 3, |at: IVec2| at.x == 2] {
        let mut game =
            Game::on(&quiet(""), |at| if is_wall(at) { Patch::Wood } else { Patch::Sand });
        game.hold(HeroInput { dash: true, ..walk(Vec2::ONE) }, 4.0);
        let offset = game.hero().1 - MIDDLE;
        assert!(offset.length() > 1.0 && offset.x < 2.0, "the hero got to {offset}");
    }
}

#[test]
fn a_hit_gives_half_a_second_of_immunity() {
    let mut game = Game::on(&quiet(""), |_| Patch::Sand);
    game.spawn_block("crab", 20, MIDDLE, 0.2);
    game.wait(5.0);
    assert_eq!(game.count(|kind| matches!(kind, SimEventKind::HeroHit(_))), 10);
}

#[test]
fn a_dash_goes_through_enemies_unharmed() {
    let hits = |dash| {
        let mut game = Game::on(&quiet("enemy.crab.speed = 0"), |_| Patch::Sand);
        game.spawn("crab", MIDDLE + Vec2::X * 2.0);
        game.hold(HeroInput { dash, ..walk(Vec2::X) }, 0.5);
        game.count(|kind| matches!(kind, SimEventKind::HeroHit(_)))
    };
    assert_eq!([hits(false), hits(true)], [1, 0]);
}

#[test]
fn a_held_dash_waits_for_its_cooldown() {
    let mut game = Game::on(&quiet("hero.mage.dash.cooldown = 1"), |_| Patch::Sand);
    game.hold(HeroInput { dash: true, ..default() }, 2.5);
    assert_eq!(game.count(|kind| kind == SimEventKind::Dashed), 3);
}

#[test]
fn seven_casts_a_second_are_420_a_minute() {
    let mut game = Game::on(&quiet("spell.fireball.stats.rate = 7"), |_| Patch::Sand);
    game.hold(cast(Vec2::X * 5.0), 60.0);
    let casts = game.count(|kind| matches!(kind, SimEventKind::Cast(_)));
    assert!(casts.abs_diff(420) <= 1, "{casts}");
}

#[test]
fn a_fireball_lands_where_it_was_aimed() {
    let mut game = Game::on(&quiet(""), |_| Patch::Sand);
    let aim = Vec2::new(-7.3, 4.1);
    game.tick(cast(aim));
    game.wait(1.0);
    let burst =
        game.events.iter().find(|event| matches!(event.kind, SimEventKind::Burst(..))).unwrap();
    assert!(burst.at.distance(MIDDLE + aim) < 0.01, "{}", burst.at);
}

#[test]
fn a_swimmer_cannot_cast_and_drowns_once_breath_runs_out() {
    let mut game = Game::on(&quiet("hero.mage = { health = 100, breath = 12 }"), |_| Patch::Deep);
    game.hold(cast(Vec2::X), 11.9);
    assert_eq!(game.count(|kind| matches!(kind, SimEventKind::Cast(_))), 0);
    assert_eq!(game.health().current(), 100.0);
    game.wait(15.0);
    assert_eq!(
        (game.get::<Run>().outcome, game.hero().0.slain_by),
        (Outcome::Died, Some(DamageSource::Sea))
    );
}

#[test]
fn the_last_blow_is_laid_to_the_enemy_who_struck_or_shot_it() {
    let content = quiet("hero.mage.health = 20\nenemy.puffer.speed = 0");
    for (enemy, distance) in [("turtle", 1.0), ("puffer", 5.0)] {
        let mut game = Game::on(&content, |_| Patch::Sand);
        game.spawn(enemy, MIDDLE + Vec2::X * distance);
        game.wait(30.0);
        assert_eq!(game.hero().0.slain_by.unwrap().enemy(), content.rules.enemies.find(enemy).ok());
    }
}

#[test]
fn breath_comes_back_in_the_shallows() {
    let mut game = Game::on(&quiet(""), |at| if at.x < 3 { Patch::Deep } else { Patch::Shallow });
    let full = game.hero().0.breath;
    game.wait(8.0);
    assert!(game.hero().0.breath.seconds() < full.seconds() - 7.0);
    game.hold(walk(Vec2::X), 4.0);
    assert_eq!(game.hero().0.breath, full);
}

#[test]
fn input_that_is_not_a_number_does_nothing() {
    let mut game = Game::on(&quiet(""), |_| Patch::Sand);
    game.hold(HeroInput { walk: Vec2::NAN, aim: Vec2::INFINITY, cast: true, ..default() }, 1.0);
    assert_eq!(game.hero().1, MIDDLE);
    assert!(!game.events.is_empty() && game.events.iter().all(|event| event.at.is_finite()));
}

#[test]
fn near_embers_fly_to_the_hero_and_too_many_merge_with_no_loss() {
    let mut game = Game::on(&quiet("growth.max_embers = 50"), |_| Patch::Sand);
    for n in 0..900 {
        game.world().spawn((Ember::new(3), Body::new(UVec2::new(n % 30, n / 30).as_vec2() + 1.0)));
    }
    game.world().spawn((Ember::new(5), Body::new(MIDDLE + 2.0)));
    game.wait(1.0);
    let left = game.all::<Ember>();
    assert!(left.len() <= 50, "{}", left.len());
    assert_eq!(left.iter().map(|(ember, _)| ember.value).sum::<u32>(), 2700);
    assert_eq!(game.all::<Hero>()[0].0.embers, 5);
}
