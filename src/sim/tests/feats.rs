//! What is counted for feats while a run is played.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, cast, quiet, quiet_shipped, walk};
use crate::sim::{
    FeatCounts, HeroInput, Outcome, Run, Tally,
    damage::{DamageSource, Health, Origin},
    fire::{Fire, GroundEffect, GroundEffects, Spark},
    wind::Wind,
};

fn with_feat(fields: &str, patch: Patch) -> Game {
    Game::on(&quiet(&format!("enemy.crab.speed = 0\n[feat.it]\nat_least = 1000\n{fields}")), |_| {
        patch
    })
}

fn best(game: &Game) -> u64 {
    game.get::<FeatCounts>().bests().find(|it| it.0 == "it").map_or(0, |it| it.1)
}

/// So many burn to death, far from the hero.
fn burn(game: &mut Game, kind: &str, count: u32) {
    for number in 0..count {
        let at = MIDDLE + Vec2::new(20.0, 3.0 * number as f32);
        let rules = game.content.rules.clone();
        game.spawn_with(kind, at, |it| {
            it.health = Health::new(0.001, 1.0);
            it.statuses.catch_fire(0.1, Some(default()), &rules);
        });
    }
    game.wait(0.5);
}

#[test]
fn only_what_meets_the_condition_is_counted() {
    let counts = ["enemy = 'crab'", "by = 'fire'", "by = 'spell'", "target_terrain = 'grass'"].map(
        |condition| {
            let mut game = with_feat(&format!("on = 'kill'\nif = {{ {condition} }}"), Patch::Sand);
            burn(&mut game, "crab", 3);
            burn(&mut game, "drowned", 2);
            assert_eq!(game.get::<Tally>().kills, 5);
            best(&game)
        },
    );
    assert_eq!(counts, [3, 5, 0, 0]);
}

#[test]
fn at_once_means_within_the_seconds_given() {
    let mut game = with_feat("on = 'kill'\nwithin = 3", Patch::Sand);
    let bests = [(2, 5.0), (3, 1.0), (2, 5.0), (4, 0.0)].map(|(count, pause)| {
        burn(&mut game, "crab", count);
        game.wait(pause);
        best(&game)
    });
    assert_eq!(bests, [2, 3, 5, 5]);
}

#[test]
fn a_streak_starts_again_after_its_lapse_and_keeps_its_best() {
    let mut game =
        with_feat("on = 'seconds'\nif.moving = true\nunless = { on = 'dash' }", Patch::Sand);
    let bests = [(3.0, Vec2::X), (2.0, Vec2::Y), (5.0, Vec2::NEG_X)].map(|(seconds, way)| {
        game.hold(walk(way), seconds + 0.05);
        game.tick(HeroInput { dash: true, ..default() });
        game.wait(1.0);
        game.tick(HeroInput { dash: true, ..default() });
        game.wait(4.0);
        best(&game)
    });
    // After a dash the hero counts as moving for a moment, which adds to the next streak.
    assert_eq!(bests, [3, 3, 5]);
}

#[test]
fn a_win_without_casting_by_hand_is_spoiled_by_one_cast_and_not_by_other_spells() {
    let counts = [false, true].map(|casts| {
        let mut game =
            with_feat("measure = 'wins'\nunless = { on = 'cast', if.by = 'hand' }", Patch::Sand);
        game.give("cinders");
        game.hold(if casts { cast(Vec2::X) } else { default() }, 0.2);
        game.spawn_wounded("kraken", MIDDLE + 10.0, 0.0);
        game.wait(0.1);
        best(&game)
    });
    assert_eq!(counts, [1, 0]);
}

#[test]
fn nothing_counts_after_the_feat_s_time() {
    let mut game = with_feat("measure = 'seconds'\nbefore = 4", Patch::Sand);
    game.wait(9.0);
    assert_eq!(best(&game), 4);
}

#[test]
fn a_fire_s_run_is_from_where_it_was_lit_and_two_fires_do_not_add_up() {
    let mut game = with_feat("measure = 'fire_run'", Patch::Grass);
    game.world().insert_resource(Wind::steady(0.0, 1.0));
    game.ignite(MIDDLE + Vec2::Y * 30.0, 0.1);
    game.ignite(MIDDLE, 1.5);
    game.let_burn_out();
    game.wait(1.0);
    let of_second = game.scorched().into_iter().map(|tile| (tile - MIDDLE.as_ivec2()).as_vec2());
    let farthest = of_second.filter(|it| it.y < 25.0).map(Vec2::length).fold(0.0, f32::max);
    assert!(farthest > 5.0);
    assert_eq!(best(&game), farthest as u64);
}

#[test]
fn those_who_go_through_the_ice_count_though_no_hero_struck_them() {
    let content = quiet_shipped(
        "enemy.crab.speed = 0
        feat.it = { on = 'kill', if = { by = 'land', target_ground = 'water' }, within = 5, at_least = 200 }",
    );
    let mut game =
        Game::in_climate(&content, "glacier", |at| if at.x > 5 { 60 } else { 120 }, |_| None);
    game.spawn_block("crab", 200, MIDDLE + Vec2::X * 25.0, 1.0);
    game.wait(5.0);
    assert_eq!(best(&game), 200);
}

#[test]
fn a_fire_that_gusts_drive_on_is_still_one_fire() {
    let runs = [false, true].map(|is_fanned| {
        let mut game = with_feat("measure = 'fire_run'", Patch::Grass);
        game.world().insert_resource(Wind::steady(0.0, 1.0));
        game.ignite(MIDDLE, 0.5);
        for _ in 0..12 {
            let front = game.get::<Fire>().blazes().iter().map(|it| it.tile).max_by_key(|it| it.x);
            if let Some(front) = front.filter(|_| is_fanned) {
                let spark = Spark { heat: 0.5, origin: Origin::new(DamageSource::Ground, None) };
                let gust = GroundEffect::Fan { tiles: vec![front], way: Vec2::X, spark };
                game.world().resource_mut::<GroundEffects>().push(gust);
            }
            game.wait(1.0);
        }
        best(&game)
    });
    assert!(runs[0] < 10 && runs[1] > 25, "{runs:?}");
}

#[test]
fn the_winning_kill_counts_once_though_a_trigger_made_it_and_not_for_the_mode_that_follows() {
    let counts = ["", "mode = 'endless'"].map(|only| {
        let content = quiet(&format!(
            "hero.mage.trigger.a = {{ on = 'seconds', every = 0.2, do = {{ damage = 500, radius = 12 }} }}
            [feat.it]\nat_least = 9\non = 'kill'\nif.rank = 'boss'\n{only}"
        ));
        let mut game = Game::on(&content, |_| Patch::Sand);
        game.spawn_wounded("kraken", MIDDLE + Vec2::X * 8.0, 0.001);
        assert!(game.wait_until(1.0, |game| game.get::<Run>().outcome == Outcome::Won));
        let at_the_win = best(&game);
        game.world().resource_mut::<Run>().go_on(&content.rules);
        game.wait(0.5);
        [at_the_win, best(&game)]
    });
    assert_eq!(counts, [[1, 1], [0, 0]]);
}
