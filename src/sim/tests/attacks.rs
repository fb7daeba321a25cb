use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    harness::{Game, MIDDLE, Patch, cast, quiet, quiet_shipped, walk},
    horde::reaches_hero,
};
use crate::{
    sim::{
        Outcome, Run, SimEventKind, Tally,
        damage::Health,
        fire::Fire,
        horde::{Action, Enemy, Threat},
        pickups::Dropped,
        terrain::Land,
    },
    units::Ticks,
};

fn sand(data: &str) -> Game {
    Game::on(&quiet(data), |_| Patch::Sand)
}

fn hits(game: &Game) -> usize {
    game.count(|kind| matches!(kind, SimEventKind::HeroHit(_)))
}

fn until_windup(game: &mut Game) {
    assert!(
        game.wait_until(5.0, |game| matches!(game.enemies()[0].action, Action::WindingUp { .. }))
    );
}

#[test]
fn a_charger_a_spitter_and_a_burster_each_hit_a_hero_who_stands_and_miss_one_who_steps_aside() {
    for (kind, distance) in [("lancer", 6.0), ("puffer", 8.0), ("urchin", 1.5)] {
        let [standing, dodging] = [Vec2::ZERO, Vec2::Y].map(|way| {
            let mut game = sand(&format!("enemy.{kind}.speed = 0"));
            game.spawn(kind, MIDDLE + Vec2::X * distance);
            until_windup(&mut game);
            game.wait(0.2);
            assert_eq!(hits(&game), 0, "{kind} gave no warning");
            game.hold(walk(way), 2.2);
            hits(&game)
        });
        assert!(standing > 0 && dodging == 0, "{kind}: {standing} and {dodging} hits");
    }
}

#[test]
fn a_spitter_keeps_its_distance() {
    let mut game = sand("");
    game.spawn("puffer", MIDDLE + 15.0);
    game.wait(15.0);
    assert!((6.0..9.0).contains(&game.all::<Enemy>()[0].1.distance(MIDDLE)));
}

#[test]
fn a_splitter_leaves_its_young() {
    let mut game = sand("");
    game.spawn_wounded("jelly", MIDDLE + 9.0, 0.0);
    game.wait(0.1);
    let young: Vec<_> = game
        .all::<Enemy>()
        .iter()
        .map(|(enemy, _)| game.content.rules.enemies.name(enemy.kind).to_owned())
        .collect();
    assert_eq!(young, ["jellylet"; 3]);
}

#[test]
fn a_flier_crosses_a_wood_and_a_fire_untouched() {
    let mut game =
        Game::on(&quiet(""), |at| if (3..6).contains(&at.x) { Patch::Wood } else { Patch::Sand });
    game.ignite(MIDDLE + Vec2::X * 4.0, 0.01);
    game.spawn("gull", MIDDLE + Vec2::X * 9.0);
    assert!(reaches_hero(&mut game, 3.0) && game.get::<Tally>().damage().is_empty());
}

#[test]
fn a_swimmer_takes_the_long_way_by_water_and_is_the_quicker_for_it() {
    let mut game = Game::on(&quiet(""), |at| if at.y < -3 { Patch::Deep } else { Patch::Sand });
    game.spawn("eel", MIDDLE + Vec2::X * 22.0);
    assert!(game.wait_until(3.0, |game| {
        let at = game.all::<Enemy>()[0].1;
        game.get::<Land>().footing_at(at).is_water()
    }));
    assert!(reaches_hero(&mut game, 4.5));
}

#[test]
fn a_shield_stops_most_of_a_blow_from_the_front_and_none_from_behind() {
    let [front, back] = [Vec2::NEG_X, Vec2::X].map(|facing| {
        let mut game = sand("enemy.warden.speed = 0\nspell.fireball.stats.heat = 0");
        game.spawn_with("warden", MIDDLE + Vec2::X * 3.0, |warden| {
            warden.action =
                Action::Rushing { velocity: facing * 0.01, until: Ticks(999), rest: Ticks::ZERO };
            warden.enemy.facing = facing;
        });
        game.tick(cast(Vec2::X * 5.0));
        game.wait(0.5);
        game.get::<Tally>().damage().values().sum::<f64>()
    });
    assert!(front > 0.0 && front < back / 4.0, "{front} and {back}");
}

#[test]
fn a_douser_puts_the_ground_out_and_wets_its_neighbours() {
    let mut game =
        Game::on(&quiet("enemy = { priest.speed = 0, crab.speed = 0 }"), |_| Patch::Grass);
    game.spawn("priest", MIDDLE + 8.0);
    game.spawn("crab", MIDDLE + 10.0);
    until_windup(&mut game);
    game.ignite(MIDDLE + 6.0, 0.01);
    game.wait(0.6);
    assert!(game.get::<Fire>().blazes().is_empty() && game.scorched().is_empty());
    assert!(game.enemies()[1].statuses.has(game.content.rules.roles.wet));
}

#[test]
fn a_rally_speeds_the_horde_up() {
    let mut game = sand("");
    game.spawn("angler", MIDDLE + 14.0);
    until_windup(&mut game);
    let angler = game.all::<Enemy>()[0].1;
    game.spawn("drowned", angler + Vec2::X * 2.0);
    game.spawn("drowned", MIDDLE - 14.0);
    game.wait(1.5);
    let enemies = game.all::<Enemy>();
    assert!(enemies[1].0.velocity.length() > 1.3 * enemies[2].0.velocity.length());
}

#[test]
fn an_elite_is_tough_and_drops_a_chest() {
    let mut game = sand("");
    let rules = quiet("").rules;
    game.spawn_with("crab", MIDDLE + 9.0, |elite| {
        let plain = elite.health.current();
        elite.promote(Default::default(), &rules);
        assert!(elite.health.current() > 5.0 * plain);
        elite.health = Health::new(0.0, plain);
    });
    game.wait(0.1);
    assert_eq!(rules.pickups.name(game.all::<Dropped>()[0].0.0), "chest");
}

#[test]
fn every_shipped_boss_has_phases_and_every_attack_of_each_is_shown_and_then_lands() {
    let content = quiet_shipped("horde.spring_warning = 86400");
    let rules = &content.rules;
    let mut bosses = 0;
    for (id, kind) in rules.enemies.iter().filter(|(_, kind)| kind.boss.is_some()) {
        let phases: BTreeSet<_> =
            (1..=10).map(|tenths| kind.phase(tenths as f32 / 10.0).0).collect();
        assert!(phases.len() >= 2);
        bosses += 1;
        for attacks in phases {
            let share = (1..=10)
                .map(|tenths| tenths as f32 / 10.0)
                .find(|&share| kind.phase(share).0 == attacks)
                .unwrap();
            let mut game = Game::on(&content, |_| Patch::Sand);
            game.spawn_wounded(rules.enemies.name(id), MIDDLE + 4.0, share);
            let mut shown = BTreeSet::new();
            game.wait_until(45.0, |game| {
                if let Action::WindingUp { attack, .. } = game.enemies()[0].action {
                    let is_blast = rules.attacks[attack].form.is_blast();
                    let is_marked = !is_blast
                        || game.all::<Threat>().iter().any(|(threat, _)| threat.attack == attack);
                    shown.extend(is_marked.then_some(attack));
                }
                false
            });
            for attack in attacks {
                let name = rules.attacks.name(*attack);
                assert!(
                    shown.contains(attack) && rules.attacks[*attack].windup.seconds() >= 0.6,
                    "{name} was not shown"
                );
                assert!(
                    game.count(|kind| kind == SimEventKind::Struck(*attack)) > 0,
                    "{name} never landed"
                );
            }
        }
    }
    assert!(bosses > 0);
}

#[test]
fn the_last_boss_waits_then_hunts_then_enrages_and_beating_it_wins() {
    let mut game = sand("");
    let lair = MIDDLE + Vec2::X * 40.0;
    let entity = game.spawn_with("kraken", lair, |_| {});
    game.wait(15.0);
    assert!(game.all::<Enemy>()[0].1.distance(lair) < 0.1);
    game.wait(12.0);
    let kraken = game.enemies().remove(0);
    assert!(kraken.body.at.distance(MIDDLE) < 16.0);

    let rage = |seconds| {
        kraken.enemy.rage(&kraken.history, Ticks::from_seconds(seconds), &game.content.rules)
    };
    assert!(rage(179.0) == 1.0 && rage(180.0) > 1.0);
    game.world().entity_mut(entity).insert(Health::new(0.0, 1.0));
    game.tick(default());
    assert_eq!(game.get::<Run>().outcome, Outcome::Won);
}
