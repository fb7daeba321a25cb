//! A run that starts late, or with something given: for modders, and for looking at late content.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Body, Run, RunRules, SimEvent,
    damage::Health,
    director::{Spring, Springs},
    growth::{self, Build, Card},
    hero::Hero,
    party::{Party, locate_party},
    paths::{self, Paths},
    rng::CardRng,
    sites::{PlacedSite, Sites},
    terrain::{self, Land},
};
use crate::{
    content::{Rules, rules::Source},
    spatial::{centre_of, tile_at, tiles_within},
    units::Ticks,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sandbox {
    pub(crate) at: Ticks,
    /// Names of enemies.
    pub(crate) spawn: Vec<String>,
    /// Names of spells, passives or charms. Each mention is one level.
    pub(crate) give: Vec<String>,
}

impl Sandbox {
    pub(super) fn check(&self, rules: &Rules) -> Result<(), String> {
        self.spawn.iter().try_for_each(|name| rules.enemies.find(name).map(drop))?;
        self.give.iter().try_for_each(|name| card_named(name, rules).map(drop))
    }
}

pub(super) fn card_named(name: &str, rules: &Rules) -> Result<Card, String> {
    let spell = rules.spells.find(name).map(Card::Spell);
    let passive = rules.passives.find(name).map(Card::Passive);
    match (spell, passive, rules.charms.find(name).map(Card::Charm)) {
        (Ok(card), ..) | (_, Ok(card), _) | (.., Ok(card)) => Ok(card),
        (Err(no_spell), Err(no_passive), Err(no_charm)) => {
            Err(format!("{no_spell}\nand {no_passive}\nand {no_charm}"))
        }
    }
}

/// Takes a run that has just begun to the sandbox's time.
pub(super) fn jump(world: &mut World, sandbox: &Sandbox) {
    world.resource_mut::<Run>().now = sandbox.at;
    let steps = [
        world.run_system_once(terrain::move_front),
        world.run_system_once(bring_heroes_ashore),
        world.run_system_once_with(equip_heroes, sandbox),
        world.run_system_once(locate_party),
        world.run_system_once(paths::find_paths),
        world.run_system_once_with(call_enemies, sandbox),
    ];
    debug_assert!(steps.iter().all(Result::is_ok), "a run that has begun has all that these need");
    // The flood of the skipped minutes was not seen.
    world.resource_mut::<Events<SimEvent>>().clear();
}

fn bring_heroes_ashore(
    mut heroes: Query<&mut Body, With<Hero>>,
    land: Res<Land>,
    paths: Res<Paths>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let front = run.front(&rules, land.marks());
    let is_lost =
        |tile| land.footing(tile).is_water() || front.has_taken(*land.heights().nearest(tile));
    for mut body in heroes.iter_mut().filter(|body| is_lost(tile_at(body.at))) {
        let route: Vec<IVec2> = paths.to_summit.route(tile_at(body.at)).collect();
        let shore = route.iter().rposition(|&tile| is_lost(tile)).unwrap_or(0);
        let inland = route.get(shore.midpoint(route.len()));
        *body = Body::new(centre_of(inland.copied().unwrap_or(land.marks().summit)));
    }
}

/// Gives each what a player might have had by now: levels, and the relics of the sites that the front has taken.
fn equip_heroes(
    InRef(sandbox): InRef<Sandbox>,
    mut heroes: Query<(&mut Hero, &mut Health, &mut Build, &mut CardRng)>,
    land: Res<Land>,
    sites: Res<Sites>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let front = run.front(&rules, land.marks());
    let is_lost = |site: &&PlacedSite| rules.sites[site.site].relic && site.is_lost(front, &land);
    for (mut hero, mut health, mut build, mut rng) in &mut heroes {
        for card in sandbox.give.iter().filter_map(|name| card_named(name, &rules).ok()) {
            build.take(card, &mut hero, &mut health, &rules);
        }
        build.relics = sites.iter().filter(is_lost).count() as u32;
        for _ in 0..(sandbox.at.0 / rules.growth.sandbox_level_every.0).min(1000) {
            growth::deal(&mut build, &hero, &[], &run, &rules, &mut rng.0);
            let offer = std::mem::take(&mut build.offer);
            let best = offer.into_iter().max_by_key(|&card| {
                (card.is_evolution(&rules), matches!(card, Card::Spell(_)), build.level_of(card))
            });
            build.take(best.unwrap_or(Card::Feast), &mut hero, &mut health, &rules);
            hero.level += 1;
        }
    }
}

fn call_enemies(
    InRef(sandbox): InRef<Sandbox>,
    mut springs: ResMut<Springs>,
    party: Res<Party>,
    paths: Res<Paths>,
    rules: Res<RunRules>,
) {
    let kinds: Vec<_> =
        sandbox.spawn.iter().filter_map(|name| rules.enemies.find(name).ok()).collect();
    let hero = party[0];
    let open = tiles_within(hero.at, rules.spawning.sandbox_distance)
        .filter(|&tile| paths.to_hero.is_in_sight(hero.seat, tile));
    let farthest = open.max_by_key(|tile| tile.distance_squared(tile_at(hero.at)));
    if let Some(tile) = farthest.filter(|_| !kinds.is_empty()) {
        springs.open.push(Spring::new(centre_of(tile), Source::Ground, kinds, sandbox.at, &rules));
    }
}
