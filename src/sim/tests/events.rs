//! Events: their announcement, and what each kind does.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet, quiet_shipped, walk};
use crate::{
    content::Content,
    sim::{Run, fire::Fire, horde::Enemy, sites::Sites, terrain::Land, wind::Wind},
    units::Ticks,
};

/// It is announced at 2 s, and lasts from 5 s to 25 s.
fn with_event(fields: &str) -> Content {
    quiet(&format!(
        "hero.mage.spells = []
        dealing = {{ first_event = 5, event_spread = 0, fewest_events = 1, most_events = 1 }}
        [event.it]\nwarning = 3\nlasts = 20\nlook.icon = 'tide'\n{fields}"
    ))
}

#[test]
fn an_event_is_announced_and_its_rules_and_waves_hold_only_while_it_lasts() {
    let content = with_event(
        "wind = 2\nwhile.a = { if = {}, boosts.pace = 1 }\n[wave.it]\nduring = 'it'\nstart = 0\nevery = 8\nsprings = 1\nenemies.crab = 1",
    );
    let mut game = Game::on(&content, |_| Patch::Sand);
    game.world().insert_resource(Wind::steady(0.0, 0.5));
    let stages = [1.0, 3.0, 11.0, 25.0].map(|seconds| {
        game.wait(seconds);
        let pace = game.hero().0.boosts[crate::content::rules::Stat::Pace];
        (
            game.get::<Run>().happenings(&content.rules).count(),
            pace,
            game.get::<Wind>().blowing.x,
            game.enemies().len(),
        )
    });
    assert_eq!(stages, [(0, 0.0, 0.5, 0), (1, 0.0, 0.5, 0), (1, 1.0, 1.0, 2), (0, 0.0, 0.5, 3)]);
}

#[test]
fn a_squall_puts_out_and_soaks_its_band_and_nothing_else() {
    let content = with_event("rain = { width = 10 }\n[enemy.crab]\nspeed = 0");
    let mut game = Game::on(&content, |_| Patch::Grass);
    let places = [MIDDLE + Vec2::new(3.0, 20.0), MIDDLE + Vec2::X * 9.0];
    game.wait(5.0);
    for at in places {
        game.spawn("crab", at + Vec2::Y * 6.0);
        game.ignite(at, 0.1);
    }
    game.wait(0.6);
    let is_wet =
        Vec::from_iter(game.enemies().iter().map(|it| it.statuses.has(content.rules.roles.wet)));
    assert_eq!(is_wet, [true, false]);
    assert_eq!(places.map(|at| game.get::<Fire>().heat(at.as_ivec2()) > 0.0), [false, true]);
}

#[test]
fn a_surge_is_warned_of_floods_and_falls_back_with_every_site_still_there() {
    let content = with_event("surge = 20");
    let mut game = Game::new(&content, "surge");
    let line = game.get::<Land>().level();
    let stages = [3.0, 12.0, 12.0].map(|seconds| {
        game.wait(seconds);
        let land = game.get::<Land>();
        (
            game.get::<Run>().front(&content.rules, land.marks()).doomed_level() - line,
            land.level() - line,
        )
    });
    assert_eq!(stages, [(20, 0), (20, 20), (0, 0)]);
    assert!(game.get::<Sites>().iter().all(|site| site.is_open));
}

#[test]
fn each_shipped_event_makes_a_difference_of_its_own() {
    let content = quiet_shipped("hero.mage.spells = []");
    let shipped = Content::shipped().rules;
    let own_waves = shipped.waves.iter().filter(|(_, wave)| wave.during.is_some());
    let starts = own_waves.map(|(id, wave)| {
        format!("wave.{}.start = {}\n", shipped.waves.name(id), wave.start.seconds())
    });
    let content = content.with_data(&String::from_iter(starts)).unwrap();
    // A depth's weather is a known event that keeps coming back.
    let events = content.rules.events.ids();
    let events =
        events.filter(|id| shipped.depths.values().iter().all(|it| !it.weather.contains_key(id)));
    let outcomes = Vec::from_iter(events.map(Some).chain([None]).map(|event| {
        let mut game = Game::new(&content, "events");
        game.world().resource_mut::<Run>().deal.events =
            Vec::from_iter(event.map(|it| (it, Ticks(1))));
        let at = game.hero().1;
        game.spawn_block("turtle", 4, at + 8.0, 2.0);
        game.ignite_all(at, 2.0, 1.0);
        game.hold(walk(Vec2::X * 0.2), 9.0);
        let land = game.get::<Land>();
        let made = land
            .tiles()
            .cells()
            .iter()
            .filter(|it| content.rules.terrains[it.terrain].made)
            .count();
        let (level, sites) = (land.level(), game.get::<Sites>().len());
        let report = game.headless.report();
        let soaked =
            game.enemies().iter().filter(|it| it.statuses.has(content.rules.roles.wet)).count();
        let rain = game.get::<crate::sim::weather::Showers>().first().map(|it| it.half_width);
        format!(
            "{} {:?} {level} {sites} {made} {soaked} {rain:?} {} {:?} {}",
            report.tiles_burned,
            report.damage,
            game.all::<Enemy>().len(),
            game.hero().0.boosts.iter().collect::<Vec<_>>(),
            game.health().current()
        )
    }));
    assert_eq!(BTreeSet::from_iter(&outcomes).len(), outcomes.len(), "{outcomes:#?}");
}
