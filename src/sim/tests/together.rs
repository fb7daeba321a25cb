//! What one seat's fire, statuses and charms do with another's.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, cast, quiet, quiet_shipped};
use crate::{
    content::{
        Content,
        rules::{Owner, Site},
    },
    sim::{
        Choice, FeatCounts, HeroInput,
        Seat::{First, Second, Third},
        SimEventKind, Tally,
        damage::{DamageSource, Health},
        growth::Card,
        pickups::Dropped,
        sites::{PlacedSite, Sites},
        terrain::{Cover, Land},
        wind::Wind,
    },
    spatial::{tile_at, tiles_within},
};

const PAIR: [Vec2; 2] = [Vec2::ZERO, Vec2::new(3.0, 0.0)];

#[test]
fn one_pours_the_oil_one_turns_the_wind_and_one_lights_it() {
    let content = quiet_shipped("");
    let places = [Vec2::new(-9.0, 0.0), Vec2::ZERO, Vec2::new(0.0, 6.0)];
    let burned = |is_helped: bool| {
        let mut game = Game::with_party(&content, &places, |_| Patch::Sand);
        if is_helped {
            game.give_to(First, "long_spout");
            game.give_to(Third, "rally_horn");
        }
        game.wait(3.0);
        game.tick_seats(&[
            default(),
            default(),
            HeroInput { dash: true, aim: Vec2::Y, ..default() },
        ]);
        game.tick_seats(&[default(), cast(Vec2::NEG_Y * 2.0)]);
        game.wait(1.5);
        assert_eq!(game.get::<Wind>().blowing.y > 0.9, is_helped);
        game.get::<Tally>().seats[Second].tiles_burned.values().sum::<u64>()
    };
    assert!(burned(false) == 0 && burned(true) > 15);
}

#[test]
fn statuses_of_two_seats_meet() {
    let content = quiet_shipped("enemy.crab = { speed = 0, health = 1000 }");
    let rules = &content.rules;
    let [chilled, frozen] = ["chilled", "frozen"].map(|name| rules.statuses.find(name).unwrap());
    let mut game = Game::with_party(&content, &PAIR, |_| Patch::Sand);
    game.spawn_with("crab", MIDDLE + 9.0, |crab| {
        crab.statuses.give(chilled, Some(First), rules);
        crab.statuses.give(rules.roles.wet, Some(Second), rules);
    });
    game.tick(default());
    assert!(game.enemies()[0].statuses.has(frozen));
}

#[test]
fn neither_a_hero_s_fire_nor_the_gas_that_it_sets_off_hurts_a_partner() {
    let content = quiet_shipped("");
    let gas = content.rules.terrains.find("marsh_gas").unwrap();
    let mut game = Game::with_party(&content, &[Vec2::NEG_X, Vec2::X], |_| Patch::Grass);
    game.edit_tile(MIDDLE, |tile| tile.terrain = gas);
    game.ignite_all(MIDDLE, 3.0, 1.0);
    game.wait(1.5);
    assert!(game.get::<Land>()[tile_at(MIDDLE + Vec2::X)].cover != Cover::Whole);
    let tally = game.get::<Tally>();
    assert!(tally.seats[First].hurt_by.contains_key(&DamageSource::Terrain(gas)));
    assert!(tally.seats[Second].hurt_by.is_empty());
}

#[test]
fn a_powder_store_hurts_the_one_who_lit_it_and_not_the_partner_who_is_nearer() {
    let content = quiet_shipped("");
    let rules = &content.rules;
    let hurts = |site: &Site| site.triggers.values().any(|it| it.effect.hurts > 0.0);
    let (store, _) = rules.sites.iter().find(|(_, site)| hurts(site)).unwrap();
    let mut game = Game::with_party(&content, &[Vec2::X * -5.0, Vec2::X * 2.0], |_| Patch::Sand);
    game.world().insert_resource(Sites(vec![PlacedSite::new(store, MIDDLE)]));
    game.hold(cast(Vec2::X * 5.0), 3.0);
    assert_eq!([First, Second].map(|seat| game.seat(seat).health.share() < 1.0), [true, false]);
}

#[test]
fn a_vent_that_one_hero_has_lit_spares_a_partner_only_that_once() {
    let content = quiet_shipped("");
    let vent = content.rules.terrains.find("vent").unwrap();
    let mut game = Game::with_party(&content, &[Vec2::NEG_X, Vec2::X], |_| Patch::Sand);
    game.edit_tile(MIDDLE, |tile| tile.terrain = vent);
    game.tick(cast(Vec2::X));
    let is_hurt = |game: &Game, seat| !game.get::<Tally>().seats[seat].hurt_by.is_empty();
    assert!(game.wait_until(5.0, |game| is_hurt(game, First)) && !is_hurt(&game, Second));
    assert!(game.wait_until(15.0, |game| is_hurt(game, Second)));
}

#[test]
fn a_charm_s_blast_spares_a_partner_and_its_gifts_go_where_to_says() {
    for (to, shields) in [("hero", [9.0, 0.0]), ("partners", [0.0, 9.0]), ("party", [9.0, 9.0])] {
        let data = format!(
            "charm.gift = {{ look.icon = 'heart', trigger.it = {{ on = 'seconds', do = {{ to = '{to}', shield = 9 }} }} }}
charm.bomb = {{ look.icon = 'heart', trigger.it = {{ on = 'seconds', do = {{ hurts = 20, radius = 5 }} }} }}"
        );
        let mut game = Game::with_party(&quiet(&data), &PAIR, |_| Patch::Sand);
        game.give("gift");
        game.wait(1.1);
        assert_eq!([First, Second].map(|seat| game.seat(seat).hero.shield), shields, "{to}");
        game.give("bomb");
        game.wait(1.1);
        assert!(game.seat(First).health.share() < 1.0 && game.seat(Second).hero.last_hit.is_none());
    }
}

#[test]
fn a_party_s_charms_are_offered_to_a_party_and_never_to_one_alone() {
    let content = quiet_shipped("");
    let offered = |places: &[Vec2]| {
        let mut game = Game::with_party(&content, places, |_| Patch::Sand);
        let offers = (0..60).flat_map(|_| {
            game.drop("chest");
            game.tick(default());
            let offer = game.seat(First).build.offer;
            game.tick_seats(&[HeroInput { choice: Some(Choice::Skip), ..default() }; 2]);
            offer
        });
        offers
            .filter(|card| matches!(card, Card::Charm(id) if content.rules.charms[*id].party))
            .count()
    };
    assert!(offered(&PAIR[..1]) == 0 && offered(&PAIR) > 3);
}

/// Two heroes do all that a party's rule can ask for: near and far, with fire of both, a heart, a fall and a rescue.
fn adventure(content: &Content, charm: Option<&str>) -> (Game, Vec<String>) {
    let mut game = Game::with_party(content, &PAIR, |_| Patch::Sand);
    charm.into_iter().for_each(|charm| game.give(charm));
    let rules = content.rules.clone();
    let mut seen = Vec::new();
    for round in 0..24 {
        let at = game.hero().1;
        game.place_seat(Second, at + Vec2::X * if round % 8 < 4 { 2.0 } else { 9.0 });
        let partner = game.seat(Second).body.at;
        for number in 0..12 {
            let place = if number < 3 { partner + Vec2::Y } else { at + Vec2::NEG_Y * 2.5 };
            game.spawn_with("crab", place, |crab| {
                crab.statuses.catch_fire(0.01, Some(Second), &rules)
            });
        }
        game.edit_seat(Second, |health: &mut Health| {
            *health = Health::new(health.current().min(500.0), health.max())
        });
        match round {
            2 => game.drop("heart"),
            13 => game.fell(Second),
            _ => {}
        }
        game.hold(cast(Vec2::NEG_Y * 2.5), 0.8);
        game.tick(HeroInput { dash: round == 9, ..default() });
        game.wait(0.2);
        let heroes = [First, Second]
            .map(|seat| game.seat(seat))
            .map(|it| (it.health, it.hero.boosts, it.hero.shield));
        let oiled = tiles_within(partner, 2.0).filter(|&it| game.get::<Land>()[it].oiled).count();
        let enemies = Vec::from_iter(
            game.enemies().into_iter().map(|it| (it.health, Vec::from(it.statuses))),
        );
        seen.push(format!("{heroes:?} {oiled} {enemies:?} {}", game.all::<Dropped>().len()));
    }
    (game, seen)
}

const STAGE: &str = "enemy.crab = { speed = 0, damage = 0, health = 30, embers = 0 }
pickup = { heart.every = 9999, magnet.every = 9999 }
party = { health = 0.25, rekindled_in = 2.5 }";

#[test]
fn each_of_a_party_s_charms_fires_and_changes_how_things_go() {
    let content = quiet_shipped(STAGE);
    let (_, without) = adventure(&content, None);
    let charms = Vec::from_iter(content.rules.charms.iter().filter(|(_, charm)| charm.party));
    assert!(charms.len() >= 6);
    for (id, charm) in charms {
        let name = content.rules.charms.name(id);
        let (game, with) = adventure(&content, Some(name));
        let fired = game
            .count(|it| matches!(it, SimEventKind::Fired(owner, _) if owner == Owner::Charm(id)));
        assert!(
            with != without && (fired > 0 || charm.triggers.is_empty()),
            "{name} fired {fired} times"
        );
    }
}

#[test]
fn a_party_s_feats_count_what_it_does_together_and_nothing_of_one_alone() {
    let content = quiet_shipped(STAGE);
    let rules = &content.rules;
    let counted = |game: &Game| {
        let names = game.get::<FeatCounts>().bests().map(|(name, _)| name);
        Vec::from_iter(
            names
                .filter(|name| rules.feats[rules.feats.find(name).unwrap()].players > 1)
                .map(str::to_owned),
        )
    };
    let (mut game, _) = adventure(&content, None);
    game.place_seat(Second, MIDDLE + 15.0);
    game.fell(Second);
    game.spawn_wounded("crab_king", game.hero().1 + Vec2::Y * 4.0, 1e-6);
    game.hold(cast(Vec2::Y * 4.0), 1.0);
    assert_eq!(
        counted(&game),
        ["back_on_your_feet", "back_to_back", "last_one_standing", "pass_the_torch"]
    );

    for (seats, falls, is_done) in [(2, false, true), (2, true, false), (1, false, false)] {
        let mut game = Game::with_party(&content, &PAIR[..seats], |_| Patch::Sand);
        if falls {
            game.fell(Second);
        }
        game.spawn_wounded("kraken", MIDDLE + Vec2::Y * 4.0, 1e-6);
        game.hold(cast(Vec2::Y * 4.0), 1.0);
        assert_eq!(counted(&game).contains(&"nobody_left_behind".into()), is_done);
    }
}
