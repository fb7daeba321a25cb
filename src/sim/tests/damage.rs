use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, cast, quiet};
use crate::{
    headless::Headless,
    sim::{Seat, SimEventKind, Tally, damage::DamageSource, horde::Enemy},
    units::Ticks,
};

#[test]
fn all_health_that_enemies_lose_is_in_the_tally_under_its_source() {
    let mut game =
        Game::on(&quiet("enemy.crab = { speed = 0, health = 200, damage = 0 }"), |_| Patch::Grass);
    game.spawn_block("crab", 40, MIDDLE + Vec2::X * 6.0, 0.9);
    game.hold(cast(Vec2::X * 6.0), 2.0);
    game.let_burn_out();
    let left: f32 = game.enemies().iter().map(|enemy| enemy.health.current()).sum();
    let tallied = game.get::<Tally>().damage();
    let fireball = game.content.rules.spells.find("fireball").unwrap();
    assert_eq!(
        Vec::from_iter(tallied.keys().copied()),
        [
            DamageSource::Spell(fireball),
            DamageSource::Ground,
            DamageSource::Status(game.content.rules.roles.burning)
        ]
    );
    let share = tallied.values().sum::<f64>() / f64::from(40.0 * 200.0 - left);
    assert!((0.99..1.001).contains(&share), "{share}");
}

#[test]
fn all_health_that_a_hero_loses_is_in_the_tally_under_its_source() {
    let data = "hero.mage = { health = 1000, breath = 1 }\nenemy.puffer.speed = 0";
    let mut game = Game::on(&quiet(data), |_| Patch::Deep);
    game.spawn("puffer", MIDDLE + Vec2::X * 4.0);
    game.wait(4.0);
    game.spawn("crab", MIDDLE);
    game.wait(2.0);
    let rules = &game.content.rules;
    let enemy = |name| rules.enemies.find(name).unwrap();
    let hurt_by = &game.get::<Tally>().seats[Seat::First].hurt_by;
    assert_eq!(
        Vec::from_iter(hurt_by.keys().copied()),
        [
            DamageSource::Touch(enemy("crab")),
            DamageSource::Attack(enemy("puffer"), rules.attacks.find("spit").unwrap()),
            DamageSource::Sea,
        ]
    );
    assert_eq!(hurt_by.values().sum::<f64>(), f64::from(1000.0 - game.health().current()));
}

#[test]
fn drowning_heeds_neither_armour_nor_immunity_and_gives_none() {
    let data = "hero.mage = { health = 100, breath = 0.5, immunity = 5, boosts.armour = 0.5 }";
    let mut game = Game::on(&quiet(data), |_| Patch::Deep);
    game.wait(2.0);
    assert_eq!((game.health().current(), game.hero().0.immune_for), (80.0, Ticks::ZERO));
    game.spawn("crab", MIDDLE);
    game.wait(2.0);
    // One touch of 6, halved, and two more seconds under water.
    assert_eq!(game.health().current(), 57.0);
}

#[test]
fn an_enemy_that_bursts_is_a_kill_but_no_seat_s_damage() {
    let mut game = Game::on(&quiet(""), |_| Patch::Sand);
    game.spawn("urchin", MIDDLE + Vec2::X * 1.5);
    assert!(
        game.wait_until(5.0, |game| game.count(|kind| matches!(kind, SimEventKind::EnemyDied(_)))
            == 1)
    );
    let tally = game.get::<Tally>();
    assert_eq!((tally.kills, tally.seats[Seat::First].kills, tally.damage().len()), (1, 0, 0));
}

#[test]
fn a_run_goes_on_without_an_enemy_that_once_hurt_the_hero() {
    let newt = "enemy.newt = { health = 1, speed = 1, radius = 0.3, damage = 1, embers = 0, look.walk = 'crab_walk' }";
    // It stays out of touch, which would leave the hero immune to its attack.
    let mut game = Game::on(&quiet(&format!("{newt}\nenemy.urchin.speed = 0")), |_| Patch::Sand);
    for kind in ["newt", "urchin"] {
        game.spawn(kind, MIDDLE + Vec2::X * 1.5);
        game.wait(4.0);
        let world = game.world();
        let enemies = Vec::from_iter(world.query_filtered::<Entity, With<Enemy>>().iter(world));
        enemies.into_iter().for_each(|enemy| assert!(world.despawn(enemy)));
    }
    let before = game.get::<Tally>().seats[Seat::First].hurt_by.clone();
    let restored = Headless::restore(&quiet(""), &game.headless.snapshot()).unwrap();
    let after = &restored.app.world().resource::<Tally>().seats[Seat::First].hurt_by;
    assert!(after.keys().any(|source| matches!(source, DamageSource::Attack(..))), "{after:?}");
    assert_eq!(after.len(), before.len() - 1, "{before:?}");
}
