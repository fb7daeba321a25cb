//! A party's growth, its falls, and the horde that it draws.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet, quiet_shipped};
use crate::{
    bot::Bot,
    sim::{
        Body, Choice, HeroInput, Outcome, Run,
        Seat::{self, First, Second, Third},
        Setup, SimEventKind, Tally,
        damage::Health,
        director::Springs,
        embers::Ember,
        horde::Threat,
        terrain::Land,
    },
    spatial::tile_at,
    units::Ticks,
};

const SQUARE: [Vec2; 4] =
    [Vec2::new(-6.0, 0.0), Vec2::new(6.0, 0.0), Vec2::new(0.0, 6.0), Vec2::new(0.0, -6.0)];

fn party(seats: usize, data: &str) -> Game {
    Game::with_party(&quiet(data), &SQUARE[..seats], |_| Patch::Sand)
}

impl Game {
    pub(super) fn fell(&mut self, seat: Seat) {
        self.edit_seat(seat, |health: &mut Health| *health = Health::new(0.0, health.max()));
        self.tick(default());
    }

    pub(super) fn place_seat(&mut self, seat: Seat, at: Vec2) {
        self.edit_seat(seat, |body| *body = Body::new(at));
    }

    fn choosers(&self) -> Vec<Seat> {
        let seats = Seat::all().take(self.get::<Run>().party.len());
        seats.filter(|&seat| self.seat(seat).build.is_choosing()).collect()
    }

    fn take_all_cards(&mut self) {
        while self.headless.is_choosing() {
            self.tick_seats(&[HeroInput { choice: Some(Choice::Take(0)), ..default() }; 4]);
        }
    }
}

#[test]
fn embers_fill_one_bar_and_at_a_level_everyone_chooses_even_one_who_is_down() {
    let mut game = party(3, "growth.first_level = 100\nparty.level_cost = 0.5");
    game.fell(Third);
    for (place, levels) in [(0, [1; 3]), (1, [2; 3])] {
        game.world().spawn((Ember::new(103), Body::new(MIDDLE + SQUARE[place])));
        game.tick(default());
        assert_eq!([First, Second, Third].map(|seat| game.seat(seat).hero.level), levels);
    }
    assert_eq!(game.choosers(), [First, Second, Third]);
    assert_eq!(
        [First, Second, Third].map(|seat| game.seat(seat).hero.embers).iter().sum::<u32>(),
        6
    );
    game.take_all_cards();
    assert!(game.seat(Third).hero.is_down && game.seat(Third).health.is_empty());
}

#[test]
fn chests_and_relics_go_round_although_one_hero_fetches_them_all() {
    let is_even = |counts: &[u32]| counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1;
    for (seats, prizes, in_all) in
        [(2, 0.0, 10), (2, 0.4, 14), (3, 0.4, 18), (4, 0.0, 10), (4, 0.4, 22)]
    {
        let mut game = party(seats, &format!("party.prizes = {prizes}"));
        let mut chests = vec![0; seats];
        for _ in 0..10 {
            game.drop("chest");
            game.tick(default());
            game.choosers().into_iter().for_each(|seat| chests[seat.index()] += 1);
            assert!(is_even(&chests), "{chests:?}");
            game.take_all_cards();
        }
        assert_eq!(chests.iter().sum::<u32>(), in_all);

        let mut game = party(seats, &format!("party.prizes = {prizes}"));
        for _ in 0..10 {
            game.reach_relic();
            game.tick(default());
            game.take_all_cards();
        }
        let relics = Seat::all().take(seats).map(|seat| game.seat(seat).build.relics);
        assert_eq!(Vec::from_iter(relics), chests);
    }
}

#[test]
fn a_partner_rekindles_by_standing_near_two_do_it_sooner_and_a_second_fall_takes_longer() {
    let mut game = party(3, "party = { rekindled_in = 2, slower_each_fall = 2, rises_with = 0.5 }");
    let ember = MIDDLE + SQUARE[0];
    game.fell(First);
    game.wait(5.0);
    assert!(game.hero().0.is_down, "nobody is near");

    let mut seconds = Vec::new();
    for helpers in [&[Second][..], &[Second], &[Second, Third]] {
        helpers.iter().for_each(|&helper| game.place_seat(helper, ember + Vec2::X));
        let began = game.get::<Run>().now;
        assert!(game.wait_until(9.0, |game| !game.hero().0.is_down));
        seconds.push((game.get::<Run>().now - began).seconds());
        assert!(game.health().share() == 0.5 && game.hero().0.immune_for.is_running());
        game.fell(First);
    }
    assert_eq!(seconds, [2.0, 4.0, 3.0]);
    assert_eq!([Second, Third].map(|seat| game.get::<Tally>().seats[seat].rekindled), [3, 1]);
    assert_eq!(game.count(|it| it == SimEventKind::Rekindled(First)), 3);
    assert_eq!((game.hero().0.falls, game.get::<Run>().outcome), (4, Outcome::Running));
}

#[test]
fn a_bot_goes_to_rekindle_a_partner() {
    for bot in [Bot::Novice, Bot::Expert] {
        let mut game = party(2, "");
        game.fell(First);
        game.headless.play(bot, Ticks::from_seconds(8.0));
        assert!(!game.hero().0.is_down, "{bot:?}");
    }
}

#[test]
fn in_every_climate_an_ember_that_the_front_takes_drifts_to_safe_ground() {
    let content = quiet_shipped("");
    let rules = &content.rules;
    for climate in rules.climates.ids().map(|id| rules.climates.name(id)) {
        let setup = Setup {
            climate: Some(climate.into()),
            partners: vec!["mage".into()],
            ..Setup::new("adrift")
        };
        let mut game = Game::start(&content, &setup);
        let summit = game.get::<Land>().marks().summit.as_vec2();
        game.place_seat(Second, summit);
        game.fell(First);
        let fell_at = game.hero().1;
        game.set_clock(Ticks::from_seconds(900.0));
        let is_safe = |game: &mut Game| {
            let (land, tile) = (game.get::<Land>(), tile_at(game.hero().1));
            let front = game.get::<Run>().front(rules, land.marks());
            land.is_safe(tile, rules) && !front.has_taken(land.heights()[tile])
        };
        assert!(game.wait_until(60.0, is_safe), "{climate}");
        assert!(game.hero().1.distance(fell_at) > 3.0, "{climate}");
    }
}

#[test]
fn the_horde_grows_with_the_party_in_number_and_in_health() {
    let data = "party = { numbers = 0.5, health = 0.25, boss_health = 1 }
wave.test = { start = 0, every = 99, springs = 1, source = 'ground', enemies.crab = 20 }";
    let [one, two, four] = [1, 2, 4].map(|seats| {
        let mut game = party(seats, data);
        game.tick(default());
        let waiting: usize = game.get::<Springs>().open.iter().map(|it| it.waiting.len()).sum();
        ["crab", "crab_king"].into_iter().for_each(|kind| game.spawn(kind, MIDDLE));
        Vec3::new(waiting as f32, game.enemies()[0].health.max(), game.enemies()[1].health.max())
    });
    assert!((two / one).abs_diff_eq(Vec3::new(1.5, 1.25, 2.0), 1e-4), "{one} {two}");
    assert!((four / one).abs_diff_eq(Vec3::new(2.5, 1.75, 4.0), 1e-4), "{one} {four}");
}

#[test]
fn a_boss_shares_each_of_its_attacks_out_though_one_hero_is_the_nearest() {
    let barrage = "{ form = 'barrage', range = 20, windup = 0.2, rest = 0.3, radius = 1, damage = 1, count = 1 }";
    let data = format!(
        "attack.one = {barrage}\nattack.other = {barrage}
enemy.chief = {{ health = 999, speed = 0, radius = 1, damage = 0, embers = 0, attacks = ['one', 'other'], boss = {{}}, look.walk = 'crab_walk' }}"
    );
    for seats in [2, 4] {
        let mut game = party(seats, &data);
        game.spawn("chief", MIDDLE - Vec2::X * 3.0);
        let mut aimed = std::collections::BTreeSet::new();
        game.wait_until(8.0, |game| {
            for (threat, at) in game.all::<Threat>() {
                aimed.insert((
                    threat.attack,
                    SQUARE.iter().position(|&it| at.distance(MIDDLE + it) < 0.5).unwrap(),
                ));
            }
            false
        });
        assert_eq!(aimed.len(), 2 * seats);
    }
}
