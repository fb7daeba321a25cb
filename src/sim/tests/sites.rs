//! Sites that ask for a decision.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet_shipped};
use crate::{
    content::{Content, rules::Stat},
    sim::{
        Choice, HeroInput, Run, Seat,
        director::Springs,
        pickups::Dropped,
        sites::{PlacedSite, Sites},
        spells::Shot,
        terrain::Land,
        wind::Wind,
    },
    spatial::tile_at,
};

/// It stands on sand, this far to the right of the hero.
fn beside(site: &str, distance: f32) -> Game {
    let content = quiet_shipped("hero.mage.spells = []");
    let mut game = Game::on(&content, |_| Patch::Sand);
    let placed =
        PlacedSite::new(content.rules.sites.find(site).unwrap(), MIDDLE + Vec2::X * distance);
    game.world().insert_resource(Sites(vec![placed]));
    game
}

fn is_claimed(game: &mut Game) -> bool {
    game.get::<Sites>()[0].claimed_at.is_some()
}

fn burn_down(game: &mut Game) {
    let at = game.get::<Sites>()[0].at;
    let keep_lit = |game: &mut Game| {
        game.ignite(at, 0.5);
        is_claimed(game)
    };
    assert!(game.wait_until(15.0, keep_lit));
}

#[test]
fn an_altar_trades_health_for_a_charm_and_never_takes_the_last_of_it() {
    for (before, after) in [(0.9, 0.5), (0.3, 0.3)] {
        let mut game = beside("altar", 0.0);
        game.set_health(before * game.health().max());
        game.wait(4.0);
        let build = game.seat(Seat::First).build;
        assert!((game.health().share() - after).abs() < 1e-3);
        assert_eq!((build.is_choosing(), build.relics), (before != after, 0));
    }
}

#[test]
fn a_beacon_is_lit_by_fire_and_not_by_standing_there_and_calls_a_swarm() {
    let mut game = beside("beacon", 0.0);
    assert!(!game.wait_until(6.0, is_claimed) && game.enemies().is_empty());
    burn_down(&mut game);
    game.wait(3.5);
    assert!(game.enemies().len() > 30 && game.hero().0.boosts[Stat::Heat] > 0.0);
}

#[test]
fn a_nest_spawns_while_a_hero_is_near_until_it_is_burnt_out() {
    let mut far = beside("nest", 30.0);
    far.wait(8.0);
    assert!(far.enemies().is_empty());

    let mut game = beside("nest", 12.0);
    burn_down(&mut game);
    game.wait(3.5);
    let spawned = game.get::<Springs>().enemies_made;
    game.wait(8.0);
    assert!(spawned > 0 && game.get::<Springs>().enemies_made == spawned);
    assert!(
        game.all::<Dropped>()
            .iter()
            .any(|(it, _)| game.content.rules.pickups.name(it.0) == "chest")
    );
}

#[test]
fn a_caged_ally_is_guarded_and_then_fights_on() {
    let mut game = beside("cage", 0.0);
    assert!(
        game.wait_until(11.0, is_claimed)
            && !game.enemies().is_empty()
            && game.all::<Shot>().is_empty()
    );
    game.wait(30.0);
    assert!(game.headless.report().damage["cage"] > 0.0 && !game.all::<Shot>().is_empty());
}

#[test]
fn a_powder_store_hurts_whoever_is_beside_it() {
    for (distance, is_hurt) in [(3.0, true), (12.0, false)] {
        let mut game = beside("powder_store", distance);
        burn_down(&mut game);
        game.spawn("turtle", MIDDLE + Vec2::X * (distance + 3.0));
        game.wait(0.1);
        assert!(game.enemies().is_empty() && (game.health().share() < 1.0) == is_hurt);
    }
}

#[test]
fn a_well_an_idol_and_a_weathercock_each_give_and_take() {
    let claim = |site| {
        let mut game = beside(site, 0.0);
        game.set_health(game.health().max() - 100.0);
        assert!(game.wait_until(4.0, is_claimed));
        game.tick(HeroInput { choice: Some(Choice::Take(0)), ..default() });
        game
    };
    let mut well = claim("well");
    well.wait(0.1);
    assert!(well.health().share() == 1.0 && well.hero().0.boosts[Stat::Heat] < 0.0);

    let mut idol = claim("idol");
    idol.tick(HeroInput { choice: Some(Choice::Take(0)), ..default() });
    idol.wait(2.5);
    let hero = idol.hero().0;
    assert!(idol.seat(Seat::First).build.charms.len() == 1 && !idol.enemies().is_empty());
    assert!(hero.boosts[Stat::Armour] < hero.held[Stat::Armour]);

    let mut vane = claim("vane");
    vane.tick(HeroInput { dash: true, aim: Vec2::Y, ..default() });
    vane.wait(0.1);
    assert!(vane.get::<Wind>().blowing.y > 0.9);
}

#[test]
fn every_island_has_its_relics_and_its_dealt_sites_on_firm_ground() {
    let content = Content::shipped();
    let rules = &content.rules;
    let relics = rules.sites.values().iter().filter(|site| site.taken_by.is_some()).count();
    for climate in rules.climates.ids().map(|id| rules.climates.name(id)) {
        for seed in 0..10 {
            let game = Game::of_climate(&content, climate, &seed.to_string());
            let sites = game.get::<Sites>();
            assert_eq!(
                sites.len(),
                relics + game.get::<Run>().deal.sites.len(),
                "{climate} {seed}"
            );
            assert!(
                sites.iter().all(|site| game.get::<Land>().is_firm(tile_at(site.at))),
                "{climate} {seed}"
            );
        }
    }
}
