use bevy::prelude::*;
use rand::{Rng, SeedableRng};

use super::harness::{Game, MIDDLE, Patch, quiet, quiet_shipped, walk};
use crate::{
    bot::{Autopilot, Bot},
    sim::{
        Body, HeroInput, PerSeat, Run,
        Seat::{self, First, Second},
        Setup,
        terrain::Land,
    },
    spatial::{centre_of, tile_at},
    units::Ticks,
};

fn gap(game: &Game, one: Seat, other: Seat) -> f32 {
    game.seat(one).body.at.distance(game.seat(other).body.at)
}

#[test]
fn four_who_walk_and_dash_at_random_among_boulders_never_pass_the_limit() {
    let patch =
        |at: IVec2| if at.x % 7 == 3 && at.y % 5 == 2 { Patch::Boulder } else { Patch::Sand };
    let places = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    let mut game = Game::with_party(&quiet("party.spread = 12"), &places, patch);
    let mut rng = rand_pcg::Pcg32::seed_from_u64(18);
    let mut widest = 0.0_f32;
    for _ in 0..20 {
        let inputs = places.map(|_| HeroInput {
            dash: rng.random(),
            ..walk(Vec2::from_angle(rng.random_range(0.0..7.0)))
        });
        for _ in 0..90 {
            game.tick_seats(&inputs);
            let pairs = Seat::all().flat_map(|one| Seat::all().map(move |other| (one, other)));
            widest = pairs.map(|(one, other)| gap(&game, one, other)).fold(widest, f32::max);
        }
    }
    assert!((11.9..=12.0).contains(&widest), "{widest}");
}

#[test]
fn a_hero_at_the_limit_slides_along_it_and_drags_nobody() {
    let mut game =
        Game::with_party(&quiet(""), &[Vec2::X * 13.0, Vec2::X * -13.0], |_| Patch::Sand);
    game.hold(walk(Vec2::ONE), 1.0);
    assert!(game.hero().1.y > MIDDLE.y + 3.0 && gap(&game, First, Second) <= 26.0);
    assert_eq!(game.seat(Second).body.at, MIDDLE - Vec2::X * 13.0);
}

#[test]
fn a_swimmer_may_pass_the_limit_for_the_shore_but_not_for_the_open_sea() {
    let after_swimming = |shore: i32| {
        let patch = |at: IVec2| {
            if (-3..shore).contains(&-at.x) || at.x > -3 { Patch::Deep } else { Patch::Sand }
        };
        let mut game = Game::with_party(&quiet(""), &[Vec2::X * -20.0, Vec2::X * 6.0], patch);
        game.hold(walk(Vec2::NEG_X), 4.0);
        (game.get::<Land>().footing_at(game.hero().1).is_water(), gap(&game, First, Second))
    };
    let (is_wet, gap) = after_swimming(24);
    assert!(!is_wet && (29.0..30.0).contains(&gap), "{gap}");
    assert!(matches!(after_swimming(99), (true, ..=26.0)));
}

/// The partner stands still, on the side that is worst for the one who must get out.
#[test]
fn in_every_climate_the_marked_way_leads_out_of_what_the_front_has_taken() {
    let content = quiet_shipped("hero.mage.breath = 600\nparty.spread = 8");
    for climate in content.rules.climates.ids().map(|id| content.rules.climates.name(id)) {
        let setup = Setup {
            climate: Some(climate.into()),
            partners: vec!["mage".into()],
            ..Setup::new("caught")
        };
        let mut game = Game::start(&content, &setup);
        game.set_clock(Ticks::from_seconds(700.0));
        game.wait(9.0);
        let is_safe = |game: &Game, tile| {
            let land = game.get::<Land>();
            let front = game.get::<Run>().front(&content.rules, land.marks());
            land.is_safe(tile, &content.rules) && !front.dooms(land.heights()[tile])
        };
        let way_out =
            |game: &Game, tile| game.get::<crate::sim::paths::Paths>().to_summit.next(tile);
        let land = game.get::<Land>();
        let is_deep_in = |&tile: &IVec2| {
            let route = std::iter::successors(Some(tile), |&tile| way_out(&game, tile));
            (12..20).contains(&route.take(30).take_while(|&it| !is_safe(&game, it)).count())
        };
        let caught = land
            .heights()
            .tiles()
            .filter(|&it| way_out(&game, it).is_some())
            .find(is_deep_in)
            .unwrap();
        let behind = centre_of(caught)
            - (way_out(&game, caught).unwrap() - caught).as_vec2().normalize() * 7.9;
        game.edit_seat(Second, |body| *body = Body::new(behind));
        game.edit_seat(First, |body| *body = Body::new(centre_of(caught)));

        let is_out = (0..1200).any(|_| {
            let at = game.hero().1;
            let next = way_out(&game, tile_at(at)).map_or(at, centre_of);
            game.tick(walk((next - at).normalize_or_zero()));
            is_safe(&game, tile_at(game.hero().1))
        });
        assert!(is_out && gap(&game, First, Second) > 10.0, "{climate}");
    }
}

#[test]
fn a_bot_follows_a_person_round_a_wall_and_does_not_hold_them_back() {
    let patch =
        |at: IVec2| if at.x == -28 && at.y.abs() < 9 { Patch::Boulder } else { Patch::Sand };
    let mut game = Game::with_party(&quiet(""), &[Vec2::X * -26.0, Vec2::X * -30.0], patch);
    game.world().insert_resource(Autopilot(PerSeat::from_fn(|seat| {
        (seat == Second).then_some(Bot::Expert)
    })));
    game.hold(walk(Vec2::X), 9.0);
    assert!(game.hero().1.x > MIDDLE.x + 24.0, "{}", game.hero().1 - MIDDLE);
    game.wait(4.0);
    assert!(gap(&game, First, Second) < 10.0);
}
