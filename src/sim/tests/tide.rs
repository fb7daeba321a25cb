use bevy::prelude::*;

use super::{
    harness::{Game, quiet, walk},
    horde::reaches_hero,
};
use crate::{
    content::Content,
    sim::{
        Body, Run, SimEventKind,
        embers::Ember,
        fire::Fire,
        front::Front,
        horde::Enemy,
        paths::Paths,
        terrain::{Footing, Land},
    },
    spatial::{centre_of, tile_at},
    units::Ticks,
};

/// Jumps to the end of a step, and gives the flow fields a few seconds to follow.
fn flood(game: &mut Game, step: usize) {
    game.set_clock(game.content.rules.geography().tides[step].end());
    game.wait(9.0);
}

/// The dry tile whose way out has the most swimming in it, and how much.
fn worst_islet(game: &Game) -> (usize, IVec2) {
    let land = game.get::<Land>();
    let way_out = &game.get::<Paths>().to_summit;
    let dry = land.tiles().tiles().filter(|&tile| land.footing(tile) == Footing::Dry);
    let shore =
        dry.filter(|&tile| way_out.next(tile).is_some_and(|next| land.footing(next).is_water()));
    let swim =
        |tile| way_out.route(tile).filter(|&tile| land.footing(tile) == Footing::Deep).count();
    shore.map(|tile| (swim(tile), tile)).max_by_key(|it| it.0).unwrap_or((0, land.marks().summit))
}

#[test]
fn each_step_is_announced_20_seconds_ahead_creeps_in_and_is_done_before_15_minutes() {
    let game = Game::new(&Content::test_game(), "tide");
    let tides = &game.content.rules.geography().tides;
    let marks = game.get::<Land>().marks();
    let sea = |tick| {
        Front::at(
            Ticks(tick),
            &game.content.rules.modes[game.content.rules.defaults.mode],
            game.content.rules.geography(),
            marks,
        )
    };
    for (tide, &level) in tides.iter().zip(&marks.tide_levels) {
        assert_eq!(sea(tide.at.0 - 1201).announced(), None);
        assert_eq!(sea(tide.at.0 - 1200).announced().unwrap().level, level);
        assert_eq!(sea(tide.at.0 - 1200).level, sea(tide.at.0).level);
        assert_eq!(sea(tide.end().0).whole_level(), level);
    }
    assert!((0..54_000).all(|tick| (0.0..0.05).contains(&(sea(tick + 1).level - sea(tick).level))));
    assert_eq!(sea(54_000 - 1).next, None);
}

#[test]
fn the_tide_floods_fire_and_props_and_carries_embers_to_the_new_shore() {
    let mut game = Game::new(&quiet(""), "flood");
    let start = game.hero().1;
    let summit = game.get::<Land>().marks().summit;
    game.place_hero(centre_of(summit));
    game.world().spawn((Ember::new(7), Body::new(start)));
    let last = game.content.rules.geography().tides.len() - 1;
    game.set_clock(game.content.rules.geography().tides[last].end());
    game.ignite(start, 1.0);
    assert_eq!(game.get::<Fire>().blazes().len(), 1);

    game.tick(default());
    assert!(game.get::<Fire>().blazes().is_empty());
    assert_eq!(game.count(|kind| kind == SimEventKind::Steam), 1);
    assert!(game.count(|kind| matches!(kind, SimEventKind::PropFlooded(_))) > 100);
    let land = game.get::<Land>();
    assert!(
        land.tiles()
            .tiles()
            .all(|tile| land[tile].prop.is_none() || land.heights()[tile] > land.level())
    );

    game.wait(60.0);
    let (ember, at) = game.all::<Ember>().remove(0);
    assert_eq!((ember.value, game.get::<Land>().footing_at(at)), (7, Footing::Dry));
}

#[test]
fn after_each_step_nothing_is_stuck_and_enemies_reach_the_hero_even_on_an_islet() {
    let content = quiet("");
    let mut islets = 0;
    for seed in ["a", "b", "c"] {
        let mut game = Game::new(&content, seed);
        for step in 0..content.rules.geography().tides.len() {
            flood(&mut game, step);
            let (swim, hideout) = worst_islet(&game);
            islets += usize::from(swim > 0);
            // Not `place_hero`: the fields must find the hero again by themselves.
            game.edit_hero(|body| *body = Body::new(centre_of(hideout)));
            let land = game.get::<Land>();
            let paths = game.get::<Paths>();
            assert!(
                land.tiles()
                    .tiles()
                    .all(|tile| land.footing(tile) != Footing::Deep || paths.to_hero.reaches(tile))
            );
            let places: Vec<IVec2> = land
                .tiles()
                .tiles()
                .step_by(997)
                .filter(|&tile| paths.to_hero.reaches(tile))
                .collect();
            for tile in places {
                game.spawn("crab", centre_of(tile));
            }

            assert!(reaches_hero(&mut game, 30.0), "seed {seed}, step {step}: none came");
            let have_come = |game: &mut Game| {
                let world = game.world();
                let mut enemies = world.query_filtered::<(Entity, &Body), With<Enemy>>();
                let near: Vec<_> = enemies
                    .iter(world)
                    .filter(|it| it.1.at.distance(centre_of(hideout)) < 3.0)
                    .map(|it| it.0)
                    .collect();
                near.into_iter().for_each(|enemy| _ = world.despawn(enemy));
                enemies.iter(world).count() == 0
            };
            assert!(
                game.wait_until(110.0, have_come),
                "seed {seed}, step {step}: {:?} are stuck",
                game.all::<Enemy>()
            );
        }
    }
    assert!(islets > 0, "no seed had an islet");
}

#[test]
fn a_hero_cut_off_on_a_hill_can_swim_the_marked_way_out_without_drowning() {
    let content = quiet("");
    let mut longest = 0;
    for seed in 0..12 {
        let mut game = Game::new(&content, &seed.to_string());
        let summit = game.get::<Land>().marks().summit;
        for step in 0..content.rules.geography().tides.len() {
            game.place_hero(centre_of(summit));
            flood(&mut game, step);
            let (swim, hill) = worst_islet(&game);
            longest = longest.max(swim);
            game.place_hero(centre_of(hill));
            let limit = game.get::<Run>().now + Ticks::from_seconds(90.0);
            while let at = game.hero().1
                && let Some(next) = game.get::<Paths>().to_summit.next(tile_at(at))
                && game.get::<Run>().now < limit
            {
                game.tick(walk((centre_of(next) - at).normalize()));
            }
            let at = game.hero().1;
            assert!(
                tile_at(at) == summit && game.health().share() == 1.0,
                "seed {seed}, step {step}: a swim of {swim}"
            );
        }
    }
    assert!(longest >= 10, "the longest swim was only {longest} tiles");
}
