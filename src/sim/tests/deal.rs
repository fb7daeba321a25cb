//! What the seed deals: the cast, the limits of a wave, and the modifiers of elites.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet, quiet_shipped};
use crate::{
    content::{Content, Id, Rules, rules::Climate},
    headless::Headless,
    island::Seed,
    sim::{
        Setup, SimEventKind,
        damage::Health,
        deal::Deal,
        director::Springs,
        horde::{Enemy, Modifiers, Rank},
        terrain::Land,
    },
    spatial::tile_at,
    units::Ticks,
};

fn deals(climate: Id<Climate>, rules: &Rules) -> Vec<Deal> {
    (0..200)
        .map(|seed| Deal::new(&Seed::new(&seed.to_string()), climate, rules.defaults.mode, rules))
        .collect()
}

#[test]
fn a_run_meets_some_of_its_climate_s_pool_and_over_many_seeds_all_of_it() {
    let rules = Content::shipped().rules;
    for (climate, record) in rules.climates.iter() {
        let casts = Vec::from_iter(
            deals(climate, &rules)
                .iter()
                .map(|it| it.enemies(climate, rules.defaults.mode, &rules)),
        );
        for cast in &casts {
            let bosses = Vec::from_iter(
                cast.iter().filter_map(|&kind| Some(rules.enemies[kind].boss.as_ref()?.wins)),
            );
            assert!(
                bosses == [false, false, true] && cast.len() < record.enemies.len(),
                "{cast:?}"
            );
        }
        let met = BTreeSet::from_iter(casts.iter().flatten());
        assert_eq!(
            met,
            BTreeSet::from_iter(record.enemies.keys()),
            "{}",
            rules.climates.name(climate)
        );
        assert!(BTreeSet::from_iter(&casts).len() > 30, "{}", rules.climates.name(climate));
    }
}

#[test]
fn a_run_has_two_or_three_events_and_four_sites_and_each_is_dealt_somewhere() {
    let rules = Content::shipped().rules;
    let (mut events, mut sites) = (BTreeSet::new(), BTreeSet::new());
    for deal in rules.climates.ids().flat_map(|climate| deals(climate, &rules)) {
        let own = BTreeSet::from_iter(deal.events.iter().map(|it| it.0));
        assert!(
            (2..=3).contains(&own.len()) && own.len() == deal.events.len() && deal.sites.len() == 4
        );
        events.extend(own);
        sites.extend(deal.sites);
    }
    assert!(rules.events.iter().all(|(id, event)| events.contains(&id) == (event.odds.0 > 0.0)));
    assert!(rules.sites.iter().all(|(id, site)| sites.contains(&id) == site.dealt));
}

const CAST: &str = "hero.mage.spells = []
enemy.crab = { role = 'a' }\nenemy.turtle = { role = 'a', strength = 4 }
enemy.crab_king = { role = 'b', strength = 2 }\nenemy.gull = { role = 'b', boss = {}, health = 100 }
climate.meadow.enemies = { turtle = 1, gull = 1 }\n";

fn names(game: &Game) -> Vec<&str> {
    game.enemies().iter().map(|it| game.content.rules.enemies.name(it.enemy.kind)).collect()
}

#[test]
fn a_dealt_wave_sends_the_same_strength_of_another_kind_and_a_plain_one_what_it_names() {
    for (dealt, expected) in [(true, vec!["turtle"; 10]), (false, vec!["crab"; 40])] {
        let wave =
            format!("wave.test = {{ start = 0, springs = 2, dealt = {dealt}, enemies.crab = 40 }}");
        let mut game = Game::on(&quiet(&(CAST.to_owned() + &wave)), |_| Patch::Sand);
        game.wait(3.5);
        assert_eq!(names(&game), expected);
    }
}

#[test]
fn a_boss_has_the_strength_of_the_one_that_it_stands_in_for() {
    let wave = "wave.test = { start = 0, springs = 1, dealt = true, enemies.crab_king = 1 }";
    let mut game = Game::on(&quiet(&(CAST.to_owned() + wave)), |_| Patch::Sand);
    game.wait(3.0);
    assert_eq!((names(&game), game.enemies()[0].health.max()), (vec!["gull"], 200.0));
}

#[test]
fn a_wave_comes_only_in_the_climates_and_modes_that_it_names() {
    let content = quiet(
        "mode.endless.map_size = 256\nclimate.other = {}\nclimate.own.only_own_waves = true
        wave.a = { start = 0, springs = 1, enemies.crab = 1 }
        wave.b = { start = 0, springs = 1, enemies.gull = 1, climates = ['other', 'own'] }
        wave.c = { start = 0, springs = 1, enemies.turtle = 1, modes = ['endless'] }",
    );
    for (climate, mode, expected) in [
        ("meadow", "standard", &["crab"][..]),
        ("other", "standard", &["crab", "gull"]),
        ("meadow", "endless", &["crab", "turtle"]),
        ("own", "endless", &["gull"]),
    ] {
        let setup =
            Setup { climate: Some(climate.into()), mode: Some(mode.into()), ..Setup::new("a") };
        let headless = Headless::start(&content, &setup).unwrap();
        let mut game = Game { headless, content: content.clone(), events: Vec::new() };
        game.wait(2.0);
        assert_eq!(names(&game), expected, "{climate} {mode}");
    }
}

#[test]
fn rings_and_walls_heed_the_sea_and_the_fuel() {
    let springs = |wave: &str| {
        let content = quiet(&format!(
            "spawning.formation_tries = 16\nwave.test = {{ start = 0, every = 0.1, enemies.crab = 12, {wave} }}"
        ));
        let mut game = Game::on(&content, |tile| match tile {
            IVec2 { x: 13.., .. } => Patch::Deep,
            IVec2 { x: ..0, .. } => Patch::Grass,
            _ => Patch::Sand,
        });
        game.wait(1.0);
        let land = game.get::<Land>();
        Vec::from_iter(game.get::<Springs>().open.iter().map(|it| {
            (land.footing_at(it.at).is_water(), land.fuel(tile_at(it.at), &content.rules).is_some())
        }))
    };
    assert_eq!(springs("springs = 3, formation = 'wall', source = 'water'"), [(true, false); 30]);
    assert_eq!(springs("springs = 3, formation = 'wall', source = 'ground'"), [(false, true); 30]);
    let ring = springs("springs = 12, formation = 'ring', source = 'ground'");
    assert!(ring.len() == 120 && ring.iter().all(|(is_wet, _)| !is_wet));
}

#[test]
fn an_elite_has_one_modifier_early_and_two_late() {
    let content = quiet_shipped(
        "wave.test = { start = 1, every = 500, springs = 4, elite = true, enemies.turtle = 4 }",
    );
    for (seconds, count) in [(0.0, 1), (500.0, 2)] {
        let mut game = Game::on(&content, |_| Patch::Sand);
        game.set_clock(Ticks::from_seconds(seconds));
        game.wait(3.0);
        let counts = game
            .enemies()
            .into_iter()
            .map(|it| BTreeSet::from_iter(it.history.modifiers.iter()).len());
        assert_eq!(Vec::from_iter(counts), [count; 4]);
    }
}

/// What can be seen of an elite with this modifier, in a short fight and as it dies.
fn fight(content: &Content, modifiers: Modifiers) -> String {
    let mut game = Game::on(content, |_| Patch::Grass);
    game.give("fireball");
    let elite = game.spawn_with("drowned", MIDDLE + Vec2::new(8.0, 0.5), |it| {
        it.promote(modifiers, &content.rules);
        it.health = Health::new(it.health.max() * 0.9, it.health.max());
    });
    game.wait(3.0);
    game.hold(super::harness::cast(Vec2::X * 3.0), 2.0);
    let own = game.enemies().into_iter().find(|it| it.enemy.rank == Rank::Elite).unwrap();
    *game.world().get_mut(elite).unwrap() = Health::new(0.0, 1.0);
    game.tick(default());
    let warnings = Vec::from_iter(
        game.events.iter().map(|it| it.kind).filter(|it| matches!(it, SimEventKind::Warned(_))),
    );
    let changed = game
        .get::<Land>()
        .tiles()
        .cells()
        .iter()
        .filter(|it| content.rules.terrains[it.terrain].made)
        .count();
    format!(
        "{:?} {:?} {warnings:?} {changed} {}",
        own.health,
        own.body.at,
        game.all::<Enemy>().len()
    )
}

#[test]
fn each_modifier_makes_a_fight_of_its_own() {
    let content = quiet_shipped("hero.mage.spells = []");
    let each = content.rules.modifiers.ids().map(Some).chain([None]);
    let fights = Vec::from_iter(each.map(|modifier| fight(&content, Modifiers([modifier, None]))));
    assert_eq!(BTreeSet::from_iter(&fights).len(), fights.len(), "{fights:#?}");
}

#[test]
fn a_leap_is_shown_where_the_hero_stood_clears_a_wall_and_shoves() {
    let content = quiet(
        "hero.mage.spells = []\nenemy.crab = { attacks = ['hop'], speed = 0, damage = 0 }
        attack.hop = { form = 'leap', range = 9, windup = 0.5, lasts = 0.5, rest = 60, damage = 7, radius = 2, shoves = 12 }",
    );
    let mut game =
        Game::on(&content, |tile| if tile.x == 4 { Patch::Boulder } else { Patch::Sand });
    game.spawn("crab", MIDDLE + Vec2::X * 8.0);
    assert!(game.wait_until(3.0, |game| {
        game.all::<crate::sim::horde::Threat>().iter().any(|it| it.1 == MIDDLE)
    }));
    game.place_hero(MIDDLE - Vec2::X);
    game.wait(2.0);
    assert!(game.enemies()[0].body.at.distance(MIDDLE) < 0.6 && game.hero().1.x < MIDDLE.x - 2.5);
    assert_eq!(game.health().max() - game.health().current(), 7.0);
}
