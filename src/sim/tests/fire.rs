use bevy::prelude::*;

use super::{
    harness::{Game, MIDDLE, Patch, cast, quiet},
    horde::reaches_hero,
};
use crate::{
    content::Content,
    island::dry_share,
    sim::{
        SimEventKind, Tally,
        fire::{Fire, forecast},
        status::ActiveStatus,
        terrain::{Cover, Land},
        wind::Wind,
    },
    spatial::{centre_of, tile_at, tiles_within},
    units::Ticks,
};

/// Enemies that stand still, and outlast any fire.
const DUMMIES: &str = "enemy.crab = { speed = 0, health = 100000 }";

/// How far the scorched ground reaches from `from`, along `way`.
fn reach(game: &Game, from: Vec2, way: Vec2) -> f32 {
    game.scorched().into_iter().map(|tile| (centre_of(tile) - from).dot(way)).fold(0.0, f32::max)
}

#[test]
fn fire_does_not_cross_water_sand_or_rock() {
    for barrier in [Patch::Shallow, Patch::Deep, Patch::Sand, Patch::Rock, Patch::Boulder] {
        // One tile wide: straight, and then as a staircase of tiles that meet only at corners.
        for slant in [0, 1] {
            let side = |at: IVec2| (at.x + slant * at.y - 4).signum();
            let mut game =
                Game::on(&quiet(""), |at| if side(at) == 0 { barrier } else { Patch::Grass });
            game.world().insert_resource(Wind::steady(0.0, 1.0));
            (-3..=3).for_each(|y| game.ignite(MIDDLE + Vec2::Y * y as f32, 4.0));
            game.let_burn_out();
            let burnt: Vec<IVec2> =
                game.scorched().into_iter().map(|tile| tile - tile_at(MIDDLE)).collect();
            assert!(
                burnt.iter().any(|&at| side(at + IVec2::X) == 0),
                "it never got to the {barrier:?}"
            );
            assert!(
                burnt.iter().all(|&at| side(at) < 0),
                "it crossed {barrier:?} at slant {slant}"
            );
        }
    }
}

#[test]
fn the_forecast_is_mostly_what_then_burns() {
    let content = quiet("");
    for turn in 0..8 {
        let mut game =
            Game::on(&content, |at| if at.x == 6 && at.y < 3 { Patch::Sand } else { Patch::Grass });
        game.world().insert_resource(Wind::steady(turn as f32 * 0.8, 0.4 + 0.08 * turn as f32));
        let foreseen =
            forecast(tiles_within(MIDDLE, 1.5), 1.0, game.get(), game.get(), &content.rules);
        game.ignite_all(MIDDLE, 1.5, 1.0);
        game.let_burn_out();
        let burnt = game.scorched();
        let both = burnt.iter().filter(|tile| foreseen.contains(&tile.to_array())).count();
        let overlap = both as f32 / (burnt.len() + foreseen.len() - both) as f32;
        assert!(
            burnt.len() > 30 && overlap > 0.6,
            "turn {turn}: {both} of {} and {}",
            burnt.len(),
            foreseen.len()
        );
    }
}

#[test]
fn downwind_a_fire_goes_at_least_twice_as_far_as_upwind() {
    let content = quiet("");
    for turn in 0..16 {
        let angle = turn as f32 * 0.4;
        let strength = if turn % 2 == 0 {
            content.rules.wind(content.rules.default_climate).weakest
        } else {
            1.0
        };
        let mut game = Game::on(&content, |_| Patch::Grass);
        game.world().insert_resource(Wind::steady(angle, strength));
        game.tick(cast(Vec2::Y * 5.0));
        game.wait(1.0);
        game.let_burn_out();
        let [downwind, upwind] = [1.0, -1.0]
            .map(|sign| reach(&game, MIDDLE + Vec2::Y * 5.0, Vec2::from_angle(angle) * sign));
        assert!(
            downwind >= 2.0 * upwind && downwind > 3.0,
            "{downwind} and {upwind} at {angle} rad"
        );
    }
}

#[test]
fn fire_runs_farther_uphill_than_down() {
    let mut game = Game::on_slope(&quiet(""), |_| Patch::Grass, 3);
    tiles_within(MIDDLE, 1.5).for_each(|tile| game.ignite(centre_of(tile), 3.0));
    game.let_burn_out();
    let [up, down] = [Vec2::X, Vec2::NEG_X].map(|way| reach(&game, MIDDLE, way));
    assert!(up > down * 1.2 && down > 2.0, "{up} and {down}");
}

fn one_fireball_on_an_island(content: &Content, seed: u32, crowd: u32) -> (Game, f32) {
    let mut game = Game::new(content, &seed.to_string());
    let start = game.hero().1;
    let land = game.get::<Land>();
    let land_tiles = dry_share(land.heights(), land.level()) * 65_536.0;
    let fuel_around = |aim: &Vec2| {
        tiles_within(start + *aim, 3.0)
            .filter(|&tile| land.fuel(tile, &content.rules).is_some())
            .count()
    };
    let aim =
        (0..8).map(|n| Vec2::from_angle(n as f32 * 0.785) * 2.0).max_by_key(fuel_around).unwrap();
    game.spawn_block("crab", crowd, start, 0.8);
    game.tick(cast(aim));
    game.wait(1.0);
    game.let_burn_out();
    let burned = game.get::<Tally>().tiles_burned as f32;
    assert!(burned >= 10.0, "seed {seed}: only {burned} tiles");
    (game, burned / land_tiles)
}

#[test]
fn one_fireball_burns_a_patch_and_never_the_island() {
    let content = quiet("");
    for seed in 0..50 {
        let (_, share) = one_fireball_on_an_island(&content, seed, 0);
        assert!(share <= 0.03, "seed {seed}: {share} of the land");
    }
}

#[test]
fn a_fire_goes_out_even_amid_3000_enemies_who_carry_it() {
    let content = quiet("enemy.crab.health = 100000");
    for seed in 0..4 {
        let (game, share) = one_fireball_on_an_island(&content, seed, 3000);
        let singed = game.enemies().iter().filter(|enemy| enemy.health.share() < 1.0).count();
        assert!(singed > 30 && share <= 0.03, "seed {seed}: {singed} enemies, {share} of the land");
    }
}

#[test]
fn a_burning_enemy_lights_its_neighbours_and_the_grass_beyond_a_firebreak() {
    let mut game = Game::on(&quiet("enemy.crab.health = 100000"), |at| {
        if (6..10).contains(&at.x) { Patch::Sand } else { Patch::Grass }
    });
    game.spawn_burning("crab", MIDDLE + Vec2::X * 9.0, 1.0);
    game.spawn("crab", MIDDLE + Vec2::new(9.0, 0.8));
    game.wait(0.5);
    assert!(
        game.enemies().iter().all(|enemy| enemy.statuses.has(game.content.rules.roles.burning))
    );
    assert_eq!(game.get::<Tally>().tiles_burned, 0);
    game.let_burn_out();
    assert!(game.scorched().iter().any(|tile| tile.x < 54));
}

#[test]
fn a_wood_that_blocked_the_horde_lets_it_through_once_it_has_burned() {
    let mut game = Game::on(&quiet("enemy.crab.health = 100000"), |at| {
        if (4..7).contains(&at.x) { Patch::Wood } else { Patch::Sand }
    });
    game.spawn_block("crab", 10, MIDDLE + Vec2::new(35.0, 20.0), 1.0);
    assert!(!reaches_hero(&mut game, 25.0));
    game.hold(cast(Vec2::X * 5.0), 2.0);
    assert!(reaches_hero(&mut game, 25.0));
    assert!(game.count(|kind| matches!(kind, SimEventKind::PropBurnedDown(_))) >= 3);
}

#[test]
fn a_wet_enemy_outlives_a_dry_one_in_the_same_fire_and_steams() {
    let mut game = Game::on(&quiet("enemy.crab = { speed = 0, health = 12 }"), |_| Patch::Grass);
    let dry = MIDDLE + Vec2::new(8.0, 0.0);
    let wet = MIDDLE + Vec2::new(8.0, 1.0);
    game.spawn("crab", dry);
    let soaked = ActiveStatus::plain(game.content.rules.roles.wet, game.content.rules.fire.wet_for);
    game.spawn_with("crab", wet, |it| it.statuses.set(soaked));
    [dry, wet].into_iter().for_each(|at| game.ignite(at, 1.0));
    assert!(game.wait_until(3.0, |game| game.get::<Tally>().kills == 1));
    game.wait(0.5);
    let survivor = game.enemies().remove(0);
    assert!(survivor.body.at == wet && survivor.health.current() < 12.0);
    assert!(game.count(|kind| kind == SimEventKind::Steam) > 0);
}

#[test]
fn water_puts_a_burning_enemy_out_as_steam() {
    let mut game = Game::on(&quiet(DUMMIES), |_| Patch::Shallow);
    game.spawn_burning("crab", MIDDLE + 5.0, 1.0);
    game.wait(0.1);
    let statuses = game.enemies()[0].statuses;
    assert!(
        statuses.has(game.content.rules.roles.wet)
            && !statuses.has(game.content.rules.roles.burning)
    );
    assert_eq!(game.count(|kind| kind == SimEventKind::Steam), 1);
}

#[test]
fn ash_cannot_burn_until_it_grows_back_as_grass_in_about_a_minute() {
    let mut game = Game::on(&quiet(""), |at| if at.x == 3 { Patch::Wood } else { Patch::Sand });
    let at = MIDDLE + Vec2::X * 3.0;
    game.ignite(at, 0.01);
    game.let_burn_out();
    game.wait(45.0);
    game.ignite(at, 0.01);
    assert_eq!(game.get::<Land>()[tile_at(at)].cover, Cover::Ash);
    game.wait(30.0);
    assert_eq!(game.content.rules.terrains.name(game.get::<Land>()[tile_at(at)].terrain), "grass");
    game.ignite(at, 0.01);
    assert_eq!(game.get::<Fire>().blazes().len(), 1);
}

#[test]
fn the_wind_turns_smoothly_and_never_drops() {
    let mut game = Game::new(&quiet("wind.holds_for = 35"), "wind");
    let mut blowing = game.get::<Wind>().blowing;
    let mut turned = 0.0;
    for _ in 0..Ticks::from_seconds(140.0).0 {
        game.tick(default());
        let now = game.get::<Wind>().blowing;
        assert!(now.distance(blowing) < 0.01 && now.length() > 0.6, "{blowing} became {now}");
        turned += blowing.angle_to(now).abs();
        blowing = now;
    }
    assert!(turned > 1.5, "{turned}");
}
