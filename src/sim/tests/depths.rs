//! Depths: each adds its rule to those before it.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet, quiet_shipped, walk};
use crate::{
    bot::Bot,
    content::{Content, rules::Stat},
    headless::Headless,
    sim::{
        Outcome, Run, Setup,
        growth::Build,
        hero::Hero,
        pickups::Dropped,
        terrain::{Cover, Land},
        wind::Wind,
    },
    spatial::tile_at,
    units::Ticks,
};

/// At depths 0 and 1, where the first has these fields.
fn without_and_with(fields: &str, patch: Patch) -> [Game; 2] {
    let data =
        format!("hero.mage.spells = []\n[depth.it]\nnumber = 1\nlook.icon = 'tide'\n{fields}");
    [0, 1].map(|depth| Game::at_depth(&quiet(&data), depth, patch))
}

#[test]
fn a_depth_has_its_own_rule_and_all_before_it_and_there_is_none_past_the_deepest() {
    let rule = |name, number, pace| {
        format!(
            "depth.{name} = {{ number = {number}, look.icon = 'tide', while.a = {{ if = {{}}, boosts.pace = {pace} }} }}\n"
        )
    };
    let content = quiet(&[rule("z", 1, 0.25), rule("a", 2, 0.5), rule("of_day", 0, 1.0)].concat());
    let pace = |setup: Setup| {
        let mut game = Game::start(&content, &setup);
        game.wait(0.1);
        game.hero().0.boosts[Stat::Pace]
    };
    let at = |depth| Setup { depth, ..Setup::new("a") };
    assert_eq!([0, 1, 2].map(at).map(pace), [0.0, 0.25, 0.75]);
    assert_eq!(pace(Setup { rules_of_the_day: vec!["of_day".into(), "z".into()], ..at(1) }), 1.25);
    let refusal = Headless::start(&content, &at(3)).err().unwrap().to_string();
    assert_eq!(refusal, "there is no depth 3; the deepest is 2");
}

#[test]
fn ash_can_be_kept_from_growing_back() {
    let covers =
        without_and_with("ash_stays = true\n[fire]\nregrowth = 2", Patch::Grass).map(|mut game| {
            game.ignite(MIDDLE, 0.1);
            game.wait(8.0);
            assert!(!game.scorched().is_empty());
            game.get::<Land>()[tile_at(MIDDLE)].cover
        });
    assert_eq!(covers, [Cover::Whole, Cover::Ash]);
}

#[test]
fn bosses_can_come_in_pairs_and_both_last_ones_must_fall() {
    let [mut single, mut pair] = without_and_with(
        "twins = 0.5\n[wave.kraken]\nstart = 0\n[pickup.chest]\nupgrades = 0",
        Patch::Sand,
    );
    let healths = [&mut single, &mut pair].map(|game| {
        game.wait(4.0);
        Vec::from_iter(game.enemies().iter().map(|it| it.health.max()))
    });
    assert_eq!(healths, [vec![175_000.0], vec![87_500.0; 2]]);
    let outcomes = [(); 2].map(|()| {
        pair.fell_oldest();
        pair.wait(0.1);
        pair.get::<Run>().outcome
    });
    assert_eq!(outcomes, [Outcome::Running, Outcome::Won]);
}

#[test]
fn a_depth_can_take_a_card_and_a_pickup_away() {
    let fields = "fewer_cards = 1\nwithholds = ['heart']\n[pickup.heart]\nevery = 1";
    let counts = without_and_with(fields, Patch::Sand).map(|mut game| {
        game.wait(1.5);
        game.spawn_wounded("crab", MIDDLE + 10.0, 0.0);
        game.edit_hero(|hero: &mut Hero| hero.embers = 100_000);
        game.wait(0.1);
        (game.all::<Build>()[0].0.offer.len(), game.all::<Dropped>().len())
    });
    assert_eq!(counts, [(3, 1), (2, 0)]);
}

#[test]
fn a_depth_can_bring_waves_and_weather_of_its_own() {
    let fields = "weather.it = 2\n[event.it]\nodds = 0\nwarning = 0\nlasts = 2\nlook.icon = 'tide'
        [wave.it]\ndepth = 'it'\nstart = 0\nsprings = 1\nenemies.crab = 3";
    let counts = without_and_with(fields, Patch::Sand).map(|mut game| {
        game.wait(3.5);
        (game.enemies().len(), game.get::<Run>().happenings(&game.content.rules).count())
    });
    assert_eq!(counts, [(0, 0), (3, 1)]);
}

#[test]
fn the_game_has_one_rule_for_each_of_twelve_depths() {
    let rules = Content::shipped().rules;
    let numbers = rules.down_to(rules.deepest()).into_iter().map(|id| rules.depths[id].number);
    assert_eq!(Vec::from_iter(numbers), Vec::from_iter(1..=12));
}

#[test]
fn at_the_deepest_the_front_takes_more_but_leaves_the_last_arena_in_every_climate() {
    let content = Content::shipped();
    let rules = &content.rules;
    for climate in rules.climates.ids().map(|id| rules.climates.name(id)) {
        let [usual, deepest] = [0, rules.deepest()].map(|depth| {
            let mut game = Game::start(
                &content,
                &Setup { depth, climate: Some(climate.into()), ..Setup::new("a") },
            );
            game.set_clock(Ticks::from_seconds(900.0));
            let land = game.get::<Land>();
            let front = game.get::<Run>().front(rules, land.marks());
            assert!(!front.has_taken(land.heights()[land.marks().summit]), "{climate}");
            let is_left =
                |&&height: &&u8| height > land.marks().water_line && !front.has_taken(height);
            land.heights().cells().iter().filter(is_left).count()
        });
        assert!(deepest < usual * 3 / 4 && deepest > 100, "{climate}: {deepest} of {usual}");
    }
}

#[test]
fn at_the_deepest_the_wind_turns_against_the_hero() {
    let content = quiet_shipped("");
    let mut game = Game::at_depth(&content, content.rules.deepest(), Patch::Sand);
    game.world().insert_resource(Wind::steady(0.0, 1.0));
    let has_turned = (0..30).any(|second| {
        // To and fro, so that the map is wide enough.
        let way = if second % 10 < 5 { Vec2::X } else { Vec2::NEG_X };
        let before = game.get::<Wind>().blowing;
        game.hold(walk(way), 1.0);
        let after = game.get::<Wind>().blowing;
        after.distance(before) > 0.5 && after.dot(way) < -0.9
    });
    assert!(has_turned);
}

#[test]
fn a_run_under_every_rule_at_once_resumes_to_the_same_checksum() {
    let content = Content::shipped();
    let depths = &content.rules.depths;
    let rules_of_the_day = depths.ids().map(|id| depths.name(id).to_owned()).collect();
    let mut game =
        Headless::start(&content, &Setup { rules_of_the_day, ..Setup::new("all") }).unwrap();
    game.play(Bot::Expert, Ticks(900));
    let mut resumed = Headless::restore(&content, &game.snapshot()).unwrap();
    for it in [&mut game, &mut resumed] {
        it.play(Bot::Expert, Ticks(1500));
    }
    assert!(game.report().ticks > Ticks(900) && !game.report().feats.is_empty());
    assert_eq!(game.report(), resumed.report());
}
