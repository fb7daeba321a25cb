//! A player who knows the game: dodges, collects, fetches relics, and heads uphill in time.

use bevy::prelude::*;

use super::{
    senses::{Scene, nearest},
    steering::{steer, warned_danger},
};
use crate::{
    content::rules::Stat,
    sim::{Choice, HeroInput, growth::Card, sites::PlacedSite, terrain::Footing},
    spatial::{centre_of, tile_at},
};

/// How fast it expects to travel while fighting, in tiles a second.
const TRAVEL_SPEED: f32 = 4.0;

/// It counts as being on the summit within this many tiles.
const SUMMIT_GROUNDS: f32 = 16.0;

/// A camper is the same player, who waits on the summit from the start.
pub(super) fn decide(scene: &Scene, camps: bool) -> HeroInput {
    let at = scene.body.at;
    let walk = steer(scene, wish(scene, camps), 4.5, true);
    let is_pressed = scene.enemies.iter().any(|(offset, enemy)| {
        offset.length() < enemy.radius(&scene.rules.enemies[enemy.kind]) + 0.7
    });
    let is_caught = warned_danger(scene, at + walk * 1.5, 0.3) > 0.0;
    let aim = aim(scene);
    HeroInput {
        walk,
        aim: aim.unwrap_or_default(),
        cast: aim.is_some(),
        dash: (is_pressed && !scene.hero.immune_for.is_running()) || is_caught,
        choice: best_card(scene).map(Choice::Take),
    }
}

fn wish(scene: &Scene, camps: bool) -> Vec2 {
    let (at, tile) = (scene.body.at, tile_at(scene.body.at));
    let site = if camps { None } else { next_site(scene) };
    let mut way_out = std::iter::once(tile).chain(scene.paths.to_summit.route(tile));
    let will_be_cut_off = scene.sea.announced().is_some()
        && way_out.any(|tile| scene.height(centre_of(tile)) <= scene.sea.doomed_level());
    let is_astray = at.distance(centre_of(scene.land.marks().summit)) > SUMMIT_GROUNDS
        && (camps || scene.sea.next.is_none());
    let is_hurt = scene.hero.health < scene.hero.max_health * 0.7;
    let is_wanted = |id| {
        is_hurt || scene.rules.pickups[id].draws_embers || scene.rules.pickups[id].upgrades > 0
    };
    let pickup = nearest(
        scene
            .pickups
            .iter()
            .filter(|(offset, dropped)| is_wanted(dropped.0) && scene.can_see(*offset)),
    );

    if let Some(site) = site {
        let is_there = site.at.distance(at) < scene.rules.sites[site.site].radius * 0.6;
        pickup.filter(|offset| offset.length() < 8.0).map_or_else(
            || {
                if is_there {
                    Vec2::ZERO
                } else {
                    scene.way_to(site.at) * 1.6 + embers(scene) * 0.7
                }
            },
            |offset| offset.normalize_or_zero() * 2.0,
        )
    } else if will_be_cut_off || scene.land.footing(tile).is_water() {
        scene.uphill() * 3.0
    } else if let Some(offset) = pickup {
        offset.normalize_or_zero() * 2.0
    } else if is_astray {
        scene.uphill() * 1.6
    } else {
        embers(scene) * 1.1
    }
}

/// Towards the embers that are worth most for the walk.
fn embers(scene: &Scene) -> Vec2 {
    let in_view = scene.embers.iter().filter(|(offset, _)| scene.can_see(*offset));
    let pull = in_view.map(|(offset, ember)| {
        *offset * ember.value as f32 / (1.0 + offset.length_squared() * offset.length())
    });
    pull.sum::<Vec2>().normalize_or_zero()
}

/// Of the relics that the next tide will take, the nearest that can still be fetched on foot. It
/// sets out only when it must, and gathers embers until then.
fn next_site<'a>(scene: &'a Scene) -> Option<&'a PlacedSite> {
    let tide = scene.sea.next?;
    let doomed =
        scene.sites.iter().filter(|site| site.has_relic && scene.height(site.at) <= tide.level);
    let trips = doomed.filter_map(|site| {
        let (mut tiles, mut swum) = (0_u32, 0);
        for tile in scene.paths.to_hero.route(tile_at(site.at)) {
            tiles += 1;
            swum += u32::from(scene.land.footing(tile) == Footing::Deep);
        }
        let seconds = tiles as f32 / TRAVEL_SPEED;
        (swum < 12 && seconds < tide.starts_in.seconds() + 5.0).then_some((tiles, site))
    });
    trips.min_by_key(|trip| trip.0).map(|trip| trip.1).filter(|_| tide.starts_in.seconds() < 90.0)
}

/// At a boss, or else the nearest enemy; and a little upwind if that will burn, so that the fire
/// runs into them.
fn aim(scene: &Scene) -> Option<Vec2> {
    let in_view = || scene.enemies.iter().filter(|(offset, _)| scene.can_see(*offset));
    let closest = nearest(in_view()).or(nearest(&scene.enemies))?;
    let big = nearest(
        in_view()
            .filter(|(_, enemy)| enemy.is_elite || scene.rules.enemies[enemy.kind].boss.is_some()),
    );
    let target = big.filter(|_| closest.length() > 3.0).unwrap_or(closest);
    let upwind = target - scene.wind * 0.7;
    Some(if scene.land.fuel(tile_at(scene.body.at + upwind), scene.rules).is_some() {
        upwind
    } else {
        target
    })
}

/// By what the cards say, not by their names: evolve, finish spells, then add power and health.
fn best_card(scene: &Scene) -> Option<usize> {
    let (build, rules) = (scene.build, scene.rules);
    let worth = |card: Card| match (card, build.level_of(card)) {
        _ if card.is_evolution(rules) => 100,
        (Card::Spell(_), 0) => {
            if build.spells.len() < 3 {
                70
            } else {
                47
            }
        }
        (Card::Spell(_), level) => 50 + level,
        (Card::Passive(passive), level) => {
            let worths = rules.passives[passive].boosts.iter().map(|(stat, _)| match stat {
                Stat::Count => 49,
                Stat::Damage | Stat::Rate | Stat::Regeneration => 44,
                Stat::Armour | Stat::Radius | Stat::Health | Stat::Burn => 38,
                _ => 25,
            });
            worths.max().unwrap_or(0) + level
        }
        (Card::Feast, _) => 0,
    };
    (0..build.offer.len()).max_by_key(|&index| worth(build.offer[index]))
}
