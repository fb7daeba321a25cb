//! What sets each form of spell apart, with the shipped spell that has it.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, cast, quiet_shipped, walk};
use crate::sim::{
    HeroInput, SimEventKind,
    spells::{MOST_SHOTS, Shot},
    wind::Wind,
};

/// The spell is cast once. The crabs stand still, at these offsets from the hero.
fn casting(spell: &str, rise: i32, crabs: &[[f32; 2]]) -> Game {
    let data = format!(
        "hero.mage.spells = ['{spell}']\nspell.{spell}.stats = {{ rate = 0.01, heat = 0 }}
        enemy.crab = {{ speed = 0, health = 1000, damage = 0 }}"
    );
    let mut game = Game::on_slope(&quiet_shipped(&data), |_| Patch::Sand, rise);
    game.world().insert_resource(Wind::steady(std::f32::consts::FRAC_PI_2, 1.0));
    crabs.iter().for_each(|&offset| game.spawn("crab", MIDDLE + Vec2::from(offset)));
    game.tick(cast(Vec2::X * 6.0));
    game
}

fn hurt(game: &Game) -> Vec<bool> {
    game.enemies().iter().map(|it| it.health.share() < 1.0).collect()
}

fn blows(game: &Game) -> usize {
    game.count(|kind| matches!(kind, SimEventKind::EnemyHit(..)))
}

#[test]
fn a_vortex_draws_enemies_to_its_middle() {
    let mut game = casting("undertow", 0, &[[6.0, 2.5]]);
    game.wait(2.0);
    assert!(game.enemies()[0].body.at.distance(MIDDLE + Vec2::X * 6.0) < 1.0);
}

#[test]
fn a_blade_cuts_on_both_ways_and_finds_the_hero_where_they_have_gone() {
    let mut game = casting("chakram", 0, &[[4.0, 0.0]]);
    game.wait(2.0);
    assert_eq!((blows(&game), game.all::<Shot>().len()), (2, 0));

    let mut game = casting("chakram", 0, &[]);
    game.hold(walk(Vec2::Y), 0.95);
    assert!(game.all::<Shot>()[0].1.y > MIDDLE.y + 2.0);
}

#[test]
fn a_bounce_goes_from_enemy_to_enemy_as_often_as_it_may() {
    let mut game = casting("skipper", 0, &[[4.0, 0.0], [4.0, 4.0], [7.0, 5.0], [10.0, 5.0]]);
    game.wait(2.0);
    assert_eq!(hurt(&game), [true, true, true, false]);
}

#[test]
fn a_mine_waits_for_an_enemy() {
    let mut game = casting("fire_seed", 0, &[]);
    game.wait(2.0);
    let mines = game.all::<Shot>();
    game.spawn("crab", mines[0].1);
    game.wait(0.1);
    assert!(hurt(&game)[0] && game.all::<Shot>().len() < mines.len());
}

#[test]
fn a_turret_stays_and_shoots_when_the_hero_has_left() {
    let mut game = casting("brazier", 0, &[]);
    game.hold(walk(Vec2::NEG_X), 3.0);
    game.spawn("crab", MIDDLE + 4.0);
    game.wait(2.0);
    assert!(blows(&game) >= 2);
}

#[test]
fn a_channel_follows_the_aim() {
    let mut game = casting("dragon_breath", 0, &[[3.0, 0.0], [0.0, 3.0], [-3.0, 0.0]]);
    game.wait(0.3);
    assert_eq!(hurt(&game), [true, false, false]);
    game.hold(HeroInput { aim: Vec2::Y, ..default() }, 0.4);
    assert_eq!(hurt(&game), [true, true, false]);
}

#[test]
fn a_tether_holds_one_enemy_and_cuts_those_who_cross_it() {
    let mut game = casting("siphon", 0, &[[6.0, 0.0]]);
    game.wait(0.1);
    [Vec2::X, Vec2::Y].into_iter().for_each(|way| game.spawn("crab", MIDDLE + way * 3.0));
    game.wait(1.0);
    assert_eq!(hurt(&game), [true, true, false]);
}

#[test]
fn a_whirl_goes_where_the_wind_does() {
    let mut game = casting("dust_devil", 0, &[[5.0, 0.0], [5.0, 7.0], [11.0, 0.0], [5.0, -8.0]]);
    game.wait(4.0);
    assert_eq!(hurt(&game), [true, true, false, false]);
}

#[test]
fn a_stone_rolls_farther_downhill_than_up() {
    let [down, level, up] = [-2, 0, 2].map(|rise| {
        let mut game = casting("rolling_stone", rise, &[]);
        game.wait(0.9);
        game.all::<Shot>()[0].1.x - MIDDLE.x
    });
    assert!(down > level + 1.0 && level > up + 1.0, "{down} {level} {up}");
}

#[test]
fn a_ring_strikes_the_near_before_the_far_and_each_once() {
    let mut game = casting("frost_ring", 0, &[[2.0, 0.0], [0.0, -5.0], [7.0, 0.0]]);
    game.wait(0.25);
    assert_eq!(hurt(&game), [true, false, false]);
    game.wait(1.0);
    assert_eq!((hurt(&game), blows(&game)), (vec![true, true, false], 2));
}

#[test]
fn turrets_keep_to_the_limit_on_shots() {
    let data = "hero.mage.spells = ['brazier']\nenemy.crab.speed = 0
        spell.brazier = { pulse = 0.02, stats = { rate = 60, count = 60, speed = 0.01 } }";
    let mut game = Game::on(&quiet_shipped(data), |_| Patch::Sand);
    game.spawn("crab", MIDDLE + 5.0);
    game.wait(0.5);
    assert_eq!(game.all::<Shot>().len(), MOST_SHOTS);
}
