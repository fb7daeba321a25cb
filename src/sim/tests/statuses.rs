//! The shipped statuses, alone and as they meet.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet_shipped};
use crate::{
    content::Content,
    sim::{Seat, SimEventKind, Tally, horde::Threat, status::Statuses, terrain::Cover},
};

const FAR: Vec2 = Vec2::new(MIDDLE.x + 12.0, MIDDLE.y);

fn content(crab: &str) -> Content {
    quiet_shipped(&format!(
        "hero.mage.spells = []\nfire.burning_damage = 0\nenemy.crab = {{ health = 1000, {crab} }}"
    ))
}

/// The crab has the statuses, and another stands beside it.
fn with(content: &Content, statuses: &[&str]) -> Game {
    let rules = content.rules.clone();
    let mut game = Game::on(content, |_| Patch::Sand);
    game.spawn_with("crab", FAR, |it| {
        for name in statuses {
            it.statuses.give(rules.statuses.find(name).unwrap(), Some(Seat::First), &rules);
        }
    });
    game.spawn("crab", FAR + Vec2::Y * 1.3);
    game
}

fn held(game: &Game, index: usize) -> String {
    let rules = &game.content.rules;
    let names = game.enemies()[index].statuses.stacks(rules).map(|it| rules.statuses.name(it.0));
    Vec::from_iter(names).join(" ")
}

#[test]
fn each_meeting_leaves_what_it_should_and_hurts_a_neighbour_if_it_bursts() {
    let content = content("speed = 0");
    let meetings = [
        (["burning", "wet"], "wet", false),
        (["oiled", "wet"], "oiled", false),
        (["oiled", "burning"], "burning", true),
        (["chilled", "wet"], "frozen", false),
        (["frozen", "burning"], "", true),
        (["sooty", "wet"], "wet", false),
        (["charged", "wet"], "wet", true),
    ];
    for (pair, left, bursts) in meetings {
        let mut game = with(&content, &pair);
        game.wait(0.1);
        let is_hurt = game.enemies()[1].health.share() < 1.0;
        assert_eq!((held(&game, 0).as_str(), is_hurt), (left, bursts), "{pair:?}");
    }
    let shipped = content.rules.statuses.values().iter().map(|status| status.meets.len());
    assert_eq!(shipped.sum::<usize>(), meetings.len(), "a meeting has no case here");
}

#[test]
fn chill_slows_by_each_stack_and_frost_stops_all_but_elites() {
    let content = content("speed = 4");
    let speed = |statuses: &[&str]| {
        let mut game = with(&content, statuses);
        game.wait(1.0);
        game.enemies()[0].enemy.velocity.length() / 4.0
    };
    let pace = content.rules.statuses[content.rules.statuses.find("chilled").unwrap()].pace;
    assert!((speed(&["chilled"]) - pace).abs() < 0.01);
    assert!((speed(&["chilled"; 9]) - pace * pace * pace).abs() < 0.01);
    assert_eq!(speed(&["frozen"]), 0.0);

    let mut elite = with(&content, &["frozen"]).enemies().remove(0);
    elite.promote(Default::default(), &content.rules);
    assert!(!elite.enemy.is_stunned(&elite.statuses, &content.rules));
}

#[test]
fn the_marked_take_more_and_pass_the_mark_on_when_they_die() {
    let content = content("speed = 0").with_data("status.sooty.damage = 400").unwrap();
    let dealt = |statuses: &[&str]| {
        let mut game = with(&content, statuses);
        game.wait(1.0);
        game.get::<Tally>().damage().values().sum::<f64>() as f32
    };
    let takes = content.rules.statuses[content.rules.statuses.find("marked").unwrap()].takes;
    assert!((dealt(&["sooty", "marked"]) / dealt(&["sooty"]) - 1.0 - takes).abs() < 0.01);

    let mut game = with(&content, &["sooty", "marked"]);
    game.wait(2.5);
    assert_eq!((game.enemies().len(), held(&game, 0).as_str()), (1, "marked"));
}

#[test]
fn oil_on_the_ground_oils_and_ash_keeps_soot_but_gives_none() {
    let content = content("speed = 0");
    let mut game = with(&content, &[]);
    game.edit_tile(FAR, |tile| tile.oiled = true);
    game.wait(0.3);
    assert_eq!([held(&game, 0), held(&game, 1)], ["oiled", ""]);

    let left = [Cover::Ash, Cover::Whole].map(|cover| {
        let mut game = with(&content, &["sooty"]);
        [FAR, FAR + Vec2::Y * 1.3]
            .into_iter()
            .for_each(|at| game.edit_tile(at, |tile| tile.cover = cover));
        game.wait(8.0);
        [held(&game, 0), held(&game, 1)]
    });
    assert_eq!(left, [["sooty", ""], ["", ""]]);
}

#[test]
fn frost_holds_a_shot_back_that_is_being_wound_up() {
    let content =
        content("speed = 0, attacks = ['spit']").with_data("attack.spit.range = 20").unwrap();
    let frozen = content.rules.statuses.find("frozen").unwrap();
    let mut game = Game::on(&content, |_| Patch::Sand);
    game.spawn("crab", FAR);
    assert!(
        game.wait_until(3.0, |it| it.count(|kind| matches!(kind, SimEventKind::Warned(_))) > 0)
    );
    let world = game.world();
    world.query::<&mut Statuses>().single_mut(world).unwrap().give(frozen, None, &content.rules);
    let missiles = [1.4, 0.2].map(|seconds| {
        game.wait(seconds);
        game.all::<Threat>().len()
    });
    assert_eq!(missiles, [0, 1]);
}
