//! The choice that each climate forces, and what holds in all of them.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, quiet_shipped, walk};
use crate::{
    bot::Bot,
    content::Content,
    headless::Headless,
    sim::{
        Run, Sandbox, Setup, SimEventKind,
        fire::{GroundEffect, GroundEffects},
        horde::Enemy,
        paths::Paths,
        terrain::{Footing, Land},
    },
    spatial::{centre_of, tile_at},
    units::Ticks,
};

fn unarmed() -> Content {
    quiet_shipped("hero.mage.spells = []")
}

/// The hero is on a small islet, in a sea of ice.
fn on_ice() -> Game {
    let is_islet = |tile: IVec2| tile.length_squared() <= 9;
    Game::in_climate(
        &unarmed(),
        "glacier",
        |tile| if is_islet(tile) { 110 } else { 60 },
        |tile| (!is_islet(tile)).then_some("sea_ice"),
    )
}

fn east(tiles: f32) -> Vec2 {
    MIDDLE + Vec2::X * tiles
}

#[test]
fn the_horde_crosses_whole_ice_and_goes_through_ice_that_you_melted() {
    let [whole, melted] = [false, true].map(|melts| {
        let mut game = on_ice();
        game.spawn_block("drowned", 20, east(16.0), 0.9);
        if melts {
            game.ignite_all(east(14.0), 7.0, 1.0);
        }
        game.wait(12.0);
        game.all::<Enemy>().iter().filter(|(_, at)| at.distance(MIDDLE) < 5.0).count()
    });
    assert_eq!([whole, melted], [20, 0]);
}

#[test]
fn ice_cracks_before_it_gives_way_and_then_the_hero_goes_through_too() {
    let mut game = on_ice();
    game.place_hero(east(10.0));
    game.ignite_all(east(10.0), 2.0, 1.0);
    game.wait(1.0);
    assert!(game.surface(east(10.0)) == "cracked_ice" && !game.hero().0.is_swimming);
    game.wait(1.5);
    assert!(game.hero().0.is_swimming && game.health().share() < 1.0);
}

#[test]
fn the_horde_goes_round_a_hole_and_a_rime_walker_bridges_it() {
    let mut game = on_ice();
    game.ignite_all(east(10.0), 4.0, 1.0);
    game.wait(2.0);
    game.spawn("drowned", east(18.0));
    assert!(game.wait_until(20.0, |game| game.enemies()[0].body.at.distance(MIDDLE) < 2.0));
    assert_eq!(game.enemies()[0].health.share(), 1.0);

    assert_eq!(game.surface(east(10.0)), "cold_sea");
    game.spawn("rime_walker", east(16.0));
    assert!(game.wait_until(8.0, |game| game.surface(east(10.0)) == "sea_ice"));
}

#[test]
fn a_hole_freezes_over_with_time_even_where_the_ice_lay_on_drowned_land() {
    let mut game = Game::of_climate(&unarmed(), "glacier", "hole");
    let start = game.hero().1;
    game.place_hero(centre_of(game.get::<Land>().marks().summit));
    game.set_clock(Ticks::from_seconds(900.0));
    game.tick(default());
    game.ignite(start, 1.0);
    game.wait(2.0);
    assert!(game.get::<Land>().footing_at(start).is_water());
    game.wait(41.0);
    assert_eq!(game.surface(start), "sea_ice");
}

#[test]
fn a_trail_cools_back_into_what_it_lay_on_and_sinks_no_rock_that_you_made() {
    let patch = |tile: IVec2| (tile.y.abs() < 3).then_some("basalt");
    let mut game =
        Game::in_climate(&unarmed(), "volcano", |tile| if tile.x > 10 { 95 } else { 105 }, patch);
    game.spawn("slag_slug", east(14.0));
    assert!(game.wait_until(6.0, |game| game.surface(east(8.0)) == "slag_trail"));
    game.wait(4.0);
    assert_eq!([game.surface(east(8.0)), game.surface(east(13.0))], ["basalt"; 2]);
}

#[test]
fn a_trail_laid_on_another_trail_goes_back_to_the_ground_under_both() {
    let content = quiet_shipped(
        "hero.mage.spells = []
        terrain.slime = { made = true, turns.time = { back = true, after = 2 }, look = { texture = 'textures/sand.svg', map_colour = '#00ff00' } }",
    );
    let mut game = Game::in_climate(&content, "volcano", |_| 105, |_| Some("basalt"));
    for name in ["slag_trail", "slime"] {
        let terrain = content.rules.terrains.find(name).unwrap();
        let trail = GroundEffect::Terrain { at: east(8.0), radius: 1.0, terrain };
        game.world().resource_mut::<GroundEffects>().push(trail);
        game.wait(0.5);
        assert_eq!(game.surface(east(8.0)), name);
    }
    game.wait(2.0);
    assert_eq!(game.surface(east(8.0)), "basalt");
}

#[test]
fn a_heavy_enemy_breaks_the_ice_behind_it() {
    let [light, heavy] = ["drowned", "musk_ox"].map(|kind| {
        let mut game = on_ice();
        game.spawn(kind, east(20.0));
        game.wait(6.0);
        game.get::<Land>().footing_at(east(19.0))
    });
    assert_eq!([light, heavy], [Footing::Dry, Footing::Deep]);
}

#[test]
fn a_hero_slides_on_ice_and_stops_dead_on_snow() {
    let [ice, snow] = [Some("sea_ice"), None].map(|patch| {
        let mut game = Game::in_climate(&unarmed(), "glacier", |_| 110, |_| patch);
        game.hold(walk(Vec2::X), 1.5);
        let from = game.hero().1;
        game.wait(2.0);
        game.hero().1.distance(from)
    });
    assert!(ice > 1.0 && snow == 0.0, "{ice} {snow}");
}

#[test]
fn the_ice_climbs_the_land_and_bridges_every_moat() {
    let content = unarmed();
    let mut game = Game::of_climate(&content, "glacier", "moat");
    let land = game.get::<Land>();
    let [sea, shore] = [-10, 1].map(|above| {
        let height = land.level().saturating_add_signed(above);
        centre_of(
            land.heights()
                .tiles()
                .find(|&tile| land.heights()[tile] == height && land.is_firm(tile))
                .unwrap(),
        )
    });
    let step = &content.rules.geographies[land.climate()].tides[0];
    game.set_clock(step.at - Ticks(180));
    game.ignite_all(sea, 1.0, 1.0);
    game.wait(2.5);
    assert_eq!([game.surface(sea), game.surface(shore)], ["cold_sea", "snowfield"]);
    game.wait(step.rises_for.seconds() + 1.0);
    assert_eq!([game.surface(sea), game.surface(shore)], ["sea_ice"; 2]);
}

#[test]
fn gas_goes_off_in_a_chain_over_bare_mud_and_hurts_both_sides() {
    let pockets = |tile: IVec2| {
        (tile.y == 0 && tile.x > 0 && tile.x <= 21 && tile.x % 2 == 1).then_some("marsh_gas")
    };
    let mut game = Game::in_climate(&unarmed(), "marsh", |_| 105, pockets);
    game.spawn("turtle", east(19.0));
    game.ignite(east(21.0), 0.1);
    game.wait(0.6);
    assert!(game.enemies()[0].health.share() < 0.6 && game.health().share() == 1.0);
    game.wait(6.0);
    assert_eq!(
        game.count(|kind| matches!(kind, SimEventKind::Turned(_, radius) if radius > 0.0)),
        11
    );
    assert!(game.headless.report().hurt_by.contains_key("marsh_gas"));
}

#[test]
fn peat_smoulders_and_flares_once_more_unless_it_is_doused() {
    let [left, doused] = [false, true].map(|is_doused| {
        let mut game = Game::in_climate(&unarmed(), "marsh", |_| 150, |_| None);
        game.ignite(east(8.0), 0.1);
        game.let_burn_out();
        if is_doused {
            game.spawn("bog_body", east(9.0));
        }
        game.wait(40.0);
        game.headless.report().tiles_burned
    });
    assert_eq!([left, doused], [2, 1]);
}

#[test]
fn a_channel_is_waded_at_low_water_and_swum_at_high_and_each_tide_is_higher() {
    let content = unarmed();
    let mut game = Game::of_climate(&content, "marsh", "channel");
    let land = game.get::<Land>();
    let bed = land.level() - 5;
    let channel = land.heights().tiles().find(|&tile| land.heights()[tile] == bed).unwrap();
    let tides = &content.rules.geographies[land.climate()].tides;
    assert!(land.marks().tide_levels.array_windows().all(|[low, high]| low < high));
    let footings = [tides[0].at, tides[0].end(), tides[0].rest()].map(|time| {
        game.set_clock(time);
        game.tick(default());
        game.get::<Land>().footing(channel)
    });
    assert_eq!(footings, [Footing::Shallow, Footing::Deep, Footing::Shallow]);
}

#[test]
fn in_any_climate_the_marked_way_leads_off_the_striped_ground_in_time() {
    let content = unarmed();
    for (climate, seed) in
        content.rules.climates.ids().flat_map(|id| (0..4).map(move |seed| (id, seed)))
    {
        let name = content.rules.climates.name(climate);
        let mut game = Game::of_climate(&content, name, &seed.to_string());
        let step = &content.rules.geographies[climate].tides[0];
        game.set_clock(step.at - step.warning - Ticks(600));
        game.wait(10.0);
        let (land, paths) = (game.get::<Land>(), game.get::<Paths>());
        let front = game.get::<Run>().front(&content.rules, land.marks());
        let is_striped = |&tile: &IVec2| {
            land.is_firm(tile)
                && !land.is_below_water(tile)
                && front.dooms(land.heights()[tile])
                && paths.to_summit.reaches(tile)
        };
        let striped = land.heights().tiles().filter(is_striped);
        let nearest = striped.min_by_key(|tile| tile.distance_squared(land.marks().start)).unwrap();
        game.place_hero(centre_of(nearest));
        game.wait(5.0);
        while game.get::<Run>().now < step.end() {
            let at = game.hero().1;
            let next = game.get::<Paths>().to_summit.next(tile_at(at));
            game.tick(walk(next.map_or(Vec2::ZERO, |tile| (centre_of(tile) - at).normalize())));
        }
        let height = game.get::<Land>().heights()[tile_at(game.hero().1)];
        assert!(
            !front.dooms(height) && !game.headless.report().hurt_by.contains_key("lava"),
            "{name} {seed}"
        );
    }
}

#[test]
fn fire_on_the_shallows_makes_lava_and_the_sea_makes_that_land() {
    let mut game =
        Game::in_climate(&unarmed(), "volcano", |tile| if tile.x < 5 { 105 } else { 95 }, |_| None);
    game.ignite_all(east(8.0), 2.0, 1.0);
    game.wait(1.0);
    assert_eq!(game.surface(east(8.0)), "fresh_lava");
    game.wait(1.5);
    assert!(game.surface(east(8.0)) == "basalt" && game.get::<Land>().is_firm(tile_at(east(8.0))));
    assert_eq!(game.surface(east(14.0)), "hot_shallows");
}

#[test]
fn lava_at_the_back_kills_all_that_come_that_way_but_a_salamander_and_burns_the_hero_too() {
    let river = |tile: IVec2| (3..13).contains(&tile.x).then_some("lava");
    let mut game = Game::in_climate(&unarmed(), "volcano", |_| 105, river);
    game.spawn_block("drowned", 9, east(16.0), 0.9);
    game.spawn("salamander", east(16.0));
    game.wait(15.0);
    let left = Vec::from_iter(
        game.enemies()
            .into_iter()
            .map(|it| (game.content.rules.enemies.name(it.enemy.kind), it.health.share())),
    );
    assert_eq!(left, [("salamander", 1.0)]);
    game.hold(walk(Vec2::X), 2.0);
    assert!(game.headless.report().hurt_by.contains_key("lava"));
}

#[test]
fn the_horde_takes_a_ford_over_lava() {
    let river =
        |tile: IVec2| ((4..7).contains(&tile.x) && !(8..12).contains(&tile.y)).then_some("lava");
    let mut game = Game::in_climate(&unarmed(), "volcano", |_| 105, river);
    game.spawn("drowned", east(12.0));
    assert!(game.wait_until(20.0, |game| game.enemies()[0].body.at.x < east(5.0).x));
    assert_eq!(game.surface(game.enemies()[0].body.at), "black_sand");
    assert!(game.wait_until(20.0, |game| game.enemies()[0].body.at.distance(MIDDLE) < 2.0));
}

#[test]
fn each_front_warns_of_all_that_it_then_takes_and_leaves_the_last_arena() {
    let content = unarmed();
    let rules = &content.rules;
    for (climate, record) in rules.climates.iter() {
        let name = rules.climates.name(climate);
        let mut game = Game::of_climate(&content, name, "front");
        let summit = game.get::<Land>().marks().summit;
        game.place_hero(centre_of(summit));
        for step in &rules.geographies[climate].tides {
            game.set_clock(step.at - Ticks::from_seconds(10.0));
            let warned = game.get::<Run>().front(rules, game.get::<Land>().marks());
            game.set_clock(step.end());
            game.tick(default());
            let land = game.get::<Land>();
            let is_lost = |tile| {
                land.footing(tile).is_water() || Some(land.surface(tile)) == record.front.leaves
            };
            let mut doomed = land.heights().tiles().filter(|&tile| {
                warned.dooms(land.heights()[tile]) && land.heights()[tile] > land.marks().water_line
            });
            assert!(warned.announced().is_some() && doomed.next().is_some(), "{name}");
            assert!(doomed.all(is_lost) && !is_lost(summit) && land.is_firm(summit), "{name}");
        }
    }
}

#[test]
fn in_a_new_round_each_front_has_given_the_land_back() {
    let content =
        quiet_shipped("mode.standard.rounds = { length = 1080, ebb = 90, horde_grows = 1 }");
    for climate in content.rules.climates.ids().map(|id| content.rules.climates.name(id)) {
        let mut game = Game::of_climate(&content, climate, "round");
        let start = game.get::<Land>().marks().start;
        let firm = [900.0, 1080.0].map(|seconds| {
            game.set_clock(Ticks::from_seconds(seconds));
            game.tick(default());
            let land = game.get::<Land>();
            land.surface(start) == land.original(start)
        });
        assert_eq!(firm, [false, true], "{climate}");
    }
}

#[test]
fn a_run_in_any_climate_resumes_to_the_same_checksum() {
    // The front moves, rain falls and an elite is about, all at once.
    let data = "hero.mage.health = 100000\ndealing = { first_event = 150, event_spread = 0, fewest_events = 3 }\n\
        climate.marsh.weather.squall = 150\nwave.first_elite.start = 146";
    let content = Content::shipped().with_data(data).unwrap();
    for climate in content.rules.climates.ids().map(|id| content.rules.climates.name(id)) {
        let sandbox = Some(Sandbox {
            at: Ticks::from_seconds(144.0),
            give: vec!["meteor".into()],
            ..default()
        });
        let setup = Setup { climate: Some(climate.into()), sandbox, ..Setup::new("resume") };
        let mut game = Headless::start(&content, &setup).unwrap();
        game.play(Bot::Expert, Ticks::from_seconds(156.3));
        let mut resumed = Headless::restore(&content, &game.snapshot()).unwrap();
        [&mut game, &mut resumed]
            .into_iter()
            .for_each(|it| it.play(Bot::Expert, Ticks::from_seconds(168.0)));
        assert_eq!(game.report(), resumed.report());
    }
}

#[test]
fn the_first_minute_has_fire_running_through_a_crowd_in_every_climate() {
    let content = Content::shipped();

    for climate in content.rules.climates.ids().map(|id| content.rules.climates.name(id)) {
        let mut game = Game::of_climate(&content, climate, "opening");
        game.headless.play(Bot::Expert, Ticks::from_seconds(60.0));
        let report = game.headless.report();
        // As much as fifty of the weakest have health.
        let by_fire = report.damage["ground"] + report.damage["burning"];
        assert!(report.peak_enemies >= 150 && by_fire >= 200.0, "{report:?}");
    }
}

#[test]
fn the_land_hurts_a_bot_that_ignores_it_far_more_than_the_expert() {
    let content = Content::shipped().with_data("hero.mage.health = 100000").unwrap();
    let rules = &content.rules;
    // The meadow's land hurts nobody who swims out in time.
    for climate in rules.climates.ids().filter(|&id| id != rules.default_climate) {
        let name = rules.climates.name(climate);
        let [expert, heedless] = [Bot::Expert, Bot::Heedless].map(|bot| {
            let harms = ["0", "1", "2"].into_iter().flat_map(|seed| {
                let mut game = Game::of_climate(&content, name, seed);
                game.headless.play(bot, Ticks::from_seconds(180.0));
                game.headless.report().hurt_by
            });
            harms
                .filter(|(source, _)| rules.terrains.find(source).is_ok())
                .map(|it| it.1)
                .sum::<f64>()
        });
        assert!(heedless > 3.0 * expert, "{name}: {heedless} against {expert}");
    }
}
