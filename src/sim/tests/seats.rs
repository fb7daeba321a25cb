use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, cast, quiet, walk};
use crate::{
    bot::Bot,
    content::Content,
    headless::Headless,
    sim::{
        Body, Choice, HeroInput, Outcome, Run,
        Seat::{self, First, Second},
        Setup, SimEventKind, Tally,
        damage::{DamageSource, Health},
        director::Springs,
        embers::Ember,
        fire::Fire,
        hero::Hero,
        pickups::Dropped,
        spells::Shot,
    },
    units::Ticks,
};

const APART: [Vec2; 2] = [Vec2::new(-15.0, 0.0), Vec2::new(15.0, 0.0)];

fn pair(data: &str, patch: Patch) -> Game {
    Game::with_party(&quiet(&format!("party.spread = 40\n{data}")), &APART, |_| patch)
}

fn choose(choice: Choice) -> HeroInput {
    HeroInput { choice: Some(choice), ..default() }
}

#[test]
fn each_seat_follows_its_own_input() {
    let mut game = pair("", Patch::Sand);
    (0..60).for_each(|_| game.tick_seats(&[walk(Vec2::Y), walk(Vec2::NEG_X)]));
    let moved = [First, Second].map(|seat| game.seat(seat).body.at - MIDDLE - APART[seat.index()]);
    assert!(moved[0].abs_diff_eq(Vec2::Y * 6.0, 0.01), "{moved:?}");
    assert!(moved[1].abs_diff_eq(Vec2::NEG_X * 6.0, 0.01), "{moved:?}");
}

#[test]
fn a_shot_and_its_fire_remember_their_seat_and_burn_with_its_strength() {
    let dealt_by_ground = |boosted: Seat| {
        let mut game =
            pair("enemy.crab = { speed = 0, health = 100000, weight = 10000 }", Patch::Grass);
        game.give_to(boosted, "pitch");
        game.spawn_block("crab", 9, MIDDLE + APART[1] + Vec2::Y * 6.0, 1.0);
        game.tick_seats(&[default(), cast(Vec2::Y * 6.0)]);
        game.wait(1.5);
        let fireball = DamageSource::Spell(game.content.rules.spells.find("fireball").unwrap());
        let blazes = game.get::<Fire>().blazes();
        assert!(blazes.len() > 5 && blazes.iter().all(|blaze| blaze.origin.seat == Some(Second)));
        game.let_burn_out();
        let tally = game.get::<Tally>();
        assert!(tally.seats[First].damage.is_empty() && tally.seats[First].tiles_burned.is_empty());
        assert!(tally.seats[Second].tiles_burned[&fireball] > 5);
        assert_eq!(tally.seats[Second].tiles_burned.values().sum::<u64>(), tally.tiles_burned);
        tally.seats[Second].damage[&DamageSource::Ground]
    };
    let gain = dealt_by_ground(Second) / dealt_by_ground(First);
    assert!((gain - 1.2).abs() < 0.01, "{gain}");
}

#[test]
fn an_orbit_keeps_to_its_caster_and_goes_out_when_they_fall() {
    let mut game = pair("", Patch::Sand);
    game.give_to(Second, "cinders");
    game.wait(0.5);
    let shots = game.all::<Shot>();
    assert!(!shots.is_empty() && shots.iter().all(|(_, at)| at.distance(MIDDLE + APART[1]) < 3.0));
    game.edit_seat(Second, |health| *health = Health::new(0.0, 1.0));
    game.wait(0.1);
    assert!(game.all::<Shot>().is_empty());
}

#[test]
fn an_enemy_goes_for_the_hero_who_is_nearest_by_path_from_near_and_from_afar() {
    // The first hero is the nearer as the crow flies, behind a long wall.
    let is_wall = |at: IVec2| at.x == -5 && at.y.abs() < 46;
    for (kind, from, heroes, target) in [
        ("crab", Vec2::new(-2.0, 0.0), [-8.0, 12.0], Second),
        ("crab", Vec2::new(-2.0, 0.0), [-30.0, 40.0], Second),
        ("gull", Vec2::new(-2.0, 0.0), [-8.0, 12.0], First),
    ] {
        let patch = |at| if is_wall(at) { Patch::Boulder } else { Patch::Sand };
        let mut game = Game::with_party(&quiet(""), &heroes.map(|x| Vec2::X * x), patch);
        game.spawn(kind, MIDDLE + from);
        game.tick(default());
        assert_eq!(game.enemies()[0].enemy.target, target, "{kind}, {heroes:?}");
        let is_hit = |game: &mut Game| game.count(|kind| kind == SimEventKind::HeroHit(target)) > 0;
        assert!(game.wait_until(15.0, is_hit), "{kind}, {heroes:?}");
    }
}

#[test]
fn a_hero_a_long_way_round_is_passed_over_for_one_who_is_just_out_of_the_near_field() {
    let patch =
        |at: IVec2| if at.x == -5 && at.y.abs() < 20 { Patch::Boulder } else { Patch::Sand };
    let mut game = Game::with_party(&quiet(""), &[Vec2::X * -8.0, Vec2::X * 25.0], patch);
    game.spawn("crab", MIDDLE - Vec2::X * 2.0);
    game.tick(default());
    assert_eq!(game.enemies()[0].enemy.target, Second);
}

#[test]
fn a_blast_hits_every_hero_in_it() {
    let mut game =
        Game::with_party(&quiet("enemy.urchin.speed = 0"), &[Vec2::X, Vec2::NEG_X], |_| {
            Patch::Sand
        });
    game.spawn("urchin", MIDDLE);
    game.wait(4.0);
    let lost = [First, Second].map(|seat| 100_000.0 - game.seat(seat).health.current());
    assert_eq!(lost, [16.0; 2]);
}

#[test]
fn waves_come_for_every_seat() {
    let wave =
        "[wave.test]\nstart = 0\nevery = 0.02\nsprings = 1\nsource = 'ground'\nenemies.crab = 1";
    let mut game = Game::with_party(&quiet(wave), &APART.map(|at| at * 2.0), |_| Patch::Sand);
    game.wait(1.0);
    let springs = &game.get::<Springs>().open;
    let on_the_left = springs.iter().filter(|spring| spring.at.x < MIDDLE.x).count();
    assert!(springs.len() == 60 && (15..=45).contains(&on_the_left), "{on_the_left}");
}

#[test]
fn embers_and_pickups_go_to_the_hero_who_fetches_them() {
    let mut game = pair("", Patch::Sand);
    let magnet = game.content.rules.pickups.find("magnet").unwrap();
    game.world().spawn((Ember::new(3), Body::new(MIDDLE + APART[0] + 2.0)));
    game.world().spawn((Ember::new(5), Body::new(MIDDLE + APART[0] + 8.0)));
    game.wait(1.0);
    game.world().spawn((Dropped(magnet), Body::new(MIDDLE + APART[1])));
    game.wait(2.0);
    assert_eq!([First, Second].map(|seat| game.seat(seat).hero.embers), [3, 5]);
}

#[test]
fn an_ember_that_two_heroes_draw_goes_to_the_nearer() {
    let heroes = [Vec2::X * -1.5, Vec2::X * 1.5];
    let mut game = Game::with_party(&quiet("hero.mage.magnet = 5"), &heroes, |_| Patch::Sand);
    game.world().spawn((Ember::new(1), Body::new(MIDDLE + heroes[0] + Vec2::Y)));
    game.world().spawn((Ember::new(2), Body::new(MIDDLE + heroes[1] + Vec2::Y)));
    game.wait(1.0);
    assert_eq!([First, Second].map(|seat| game.seat(seat).hero.embers), [1, 2]);
}

#[test]
fn each_seat_has_its_own_cards_and_the_clock_waits_for_all() {
    let level_up = |game: &mut Game| {
        let cost = game.get::<Run>().level_cost(1, &game.content.rules);
        game.edit_hero(|hero: &mut Hero| hero.embers = cost);
        game.tick(default());
    };
    let mut alone = Game::on(&quiet(""), |_| Patch::Sand);
    level_up(&mut alone);
    let mut game = pair("", Patch::Sand);
    level_up(&mut game);
    let offers = [First, Second].map(|seat| game.seat(seat).build.offer);
    assert!(offers[0] == alone.seat(First).build.offer && offers[0] != offers[1]);

    let now = game.get::<Run>().now;
    game.tick_seats(&[choose(Choice::Take(0))]);
    // A seat that has chosen has nothing to skip.
    game.tick_seats(&[choose(Choice::Skip), walk(Vec2::X)]);
    assert_eq!((game.get::<Run>().now, game.seat(First).hero.embers), (now, 0));
    assert_eq!(game.seat(Second).build.offer, offers[1]);

    let level = game.seat(Second).build.level_of(offers[1][2]);
    game.tick_seats(&[default(), choose(Choice::Take(2))]);
    game.tick(default());
    assert_eq!(game.seat(Second).build.level_of(offers[1][2]), level + 1);
    assert!(game.get::<Run>().now > now);
}

#[test]
fn a_fallen_hero_is_left_alone_and_the_run_ends_when_all_are_down() {
    let mut game = pair("hero.mage.health = 12", Patch::Sand);
    game.spawn("crab", MIDDLE + APART[0] + 1.0);
    assert!(game.wait_until(3.0, |game| game.seat(First).hero.is_down));
    let fell_at = game.seat(First).body.at;
    game.events.clear();
    game.hold(HeroInput { cast: true, ..walk(Vec2::X) }, 1.0);
    assert_eq!((game.get::<Run>().outcome, game.seat(First).body.at), (Outcome::Running, fell_at));
    assert_eq!(game.events, []);

    assert!(game.wait_until(15.0, |game| game.get::<Run>().outcome == Outcome::Died));
    assert_eq!(game.count(|kind| kind == SimEventKind::HeroDied(Second)), 1);
    assert_eq!(game.count(|kind| kind == SimEventKind::HeroDied(First)), 0);
}

#[test]
fn bots_play_two_and_four_seats_and_a_snapshot_goes_on_to_the_same_checksum() {
    let content = Content::test_game();
    for partners in [&["dancer"][..], &["dancer", "mage", "dancer"]] {
        let partners = Vec::from_iter(partners.iter().map(|&name| name.to_owned()));
        let seats = 1 + partners.len();
        let mut game =
            Headless::start(&content, &Setup { partners, ..Setup::new("party") }).unwrap();
        game.play(Bot::Expert, Ticks::from_seconds(50.0));
        let mut restored = Headless::restore(&content, &game.snapshot()).unwrap();
        let end = Ticks::from_seconds(100.0);
        [&mut game, &mut restored].into_iter().for_each(|game| game.play(Bot::Expert, end));
        assert_eq!((restored.report(), game.run().now), (game.report(), end));

        let tally = game.app.world().resource::<Tally>();
        let kills = Vec::from_iter(tally.seats.values().map(|seat| seat.kills));
        assert_eq!(kills.iter().filter(|&&kills| kills > 0).count(), seats, "{kills:?}");
        assert_eq!(kills.iter().sum::<u64>(), tally.kills);
    }
}

#[test]
fn an_input_is_small_and_comes_back_the_same_from_bytes() {
    let input =
        HeroInput { dash: true, choice: Some(Choice::Banish(2)), ..cast(Vec2::new(0.1, -7.3)) };
    let bytes = rmp_serde::to_vec(&input).unwrap();
    assert!(bytes.len() <= 40, "{}", bytes.len());
    assert_eq!(rmp_serde::from_slice::<HeroInput>(&bytes).unwrap(), input);
}
