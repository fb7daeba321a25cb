//! The last minutes: strikes that no enemy makes, goals that end an event, and what follows a win.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet, quiet_shipped, walk};
use crate::{
    bot::Bot,
    content::Content,
    sim::{Outcome, Run, Sandbox, Setup, horde::Threat, sites::Sites},
    units::Ticks,
};

/// From 2 s to 22 s, a strike falls every two seconds and leaves rock. A site is the goal.
fn storm() -> Game {
    let content = quiet(
        "hero.mage.spells = []
        attack.bolt = { form = 'barrage', range = 1, windup = 1, rest = 1, damage = 10, radius = 2, leaves.terrain = 'rock' }
        site.goal = { radius = 2, claimed_in = 1, relic = false, look.sprite = 'shrine' }
        [event.it]
        odds = 0\nat = 2\nwarning = 1\nlasts = 20\nlook.icon = 'tide'
        site = 'goal'\nsite_within = 30\nends_when_claimed = true
        trigger.a = { on = 'seconds', every = 2, do.strike = 'bolt' }",
    );
    Game::on(&content, |_| Patch::Sand)
}

fn goal(game: &Game) -> Option<Vec2> {
    let is_goal = |site| game.content.rules.is_goal(site);
    game.get::<Sites>().iter().find(|it| it.is_open && is_goal(it.site)).map(|it| it.at)
}

#[test]
fn a_strike_warns_and_then_hurts_only_a_hero_who_stays_and_changes_the_ground() {
    let lost = [Vec2::ZERO, Vec2::X].map(|way| {
        let mut game = storm();
        assert!(game.wait_until(5.0, |game| !game.all::<Threat>().is_empty()));
        assert_eq!((game.health().share(), game.surface(MIDDLE)), (1.0, "sand"));
        game.hold(walk(way), 1.2);
        assert_eq!(game.surface(MIDDLE), "rock");
        game.health().max() - game.health().current()
    });
    assert_eq!(lost, [10.0, 0.0]);
}

#[test]
fn claiming_the_goal_ends_its_event() {
    let mut game = storm();
    game.wait(2.5);
    let at = goal(&game).unwrap();
    assert!(at.distance(MIDDLE) > 10.0);
    game.place_hero(at);
    game.wait(1.2);
    assert_eq!(game.get::<Run>().happenings(&game.content.rules).count(), 0);
    game.wait(10.0);
    assert_eq!(game.health().share(), 1.0);
}

#[test]
fn a_goal_that_is_not_claimed_goes_with_its_event() {
    let mut game = storm();
    game.wait(21.0);
    assert!(goal(&game).is_some());
    game.wait(2.0);
    assert!(goal(&game).is_none());
}

#[test]
fn in_every_climate_the_last_minutes_kill_a_hero_who_stands_still_with_no_enemy_left() {
    let content =
        quiet_shipped("hero.mage = { health = 300, boosts = { armour = 0.5, regeneration = 10 } }");
    let rules = &content.rules;
    for climate in rules.climates.ids().map(|id| rules.climates.name(id)) {
        let sandbox = Some(Sandbox { at: Ticks::from_seconds(810.0), ..default() });
        let mut game = Game::start(
            &content,
            &Setup { climate: Some(climate.into()), sandbox, ..Setup::new("a") },
        );
        game.wait(0.1);
        assert!(goal(&game).is_some(), "{climate}");
        game.headless.play(Bot::Idle, Ticks::from_seconds(900.0));
        assert_eq!(game.get::<Run>().outcome, Outcome::Died, "{climate}");
    }
}

#[test]
fn each_last_boss_has_two_later_phases_that_change_the_ground() {
    let rules = Content::shipped().rules;
    let last = Vec::from_iter(
        rules.enemies.iter().filter(|(_, it)| it.boss.as_ref().is_some_and(|it| it.wins)),
    );
    assert_eq!(last.len(), rules.climates.values().len());
    for (id, boss) in last {
        let using_land = boss
            .phases()
            .skip(1)
            .filter(|it| it.1.iter().any(|&it| rules.attacks[it].leaves.is_some()));
        assert!(using_land.count() >= 2, "{}", rules.enemies.name(id));
    }
}

#[test]
fn a_won_run_goes_on_in_the_endless_mode_and_cannot_be_won_again() {
    let content = quiet("");
    let mut game = Game::on(&content, |_| Patch::Sand);
    let outcomes = [(); 2].map(|()| {
        game.spawn_wounded("kraken", MIDDLE + 10.0, 0.0);
        game.wait(0.1);
        let outcome = game.get::<Run>().outcome;
        game.world().resource_mut::<Run>().go_on(&content.rules);
        outcome
    });
    assert_eq!(outcomes, [Outcome::Won, Outcome::Running]);
    let run = game.get::<Run>();
    assert_eq!(content.rules.modes.name(run.mode), "endless");
    assert_eq!(run.setup(&content.rules).mode.as_deref(), Some("standard"));
}
