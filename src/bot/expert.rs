//! A player who knows the game: dodges, collects, fetches relics, and heads uphill in time.

use bevy::prelude::*;

use super::{
    Bot, company,
    habits::Habits,
    land_sense::{is_deadly_at, mark_for_fire, peril},
    senses::{Observation, nearest},
    steering::{steer, warned_danger},
    taste::best_card,
};
use crate::{
    content::rules::Claim,
    sim::{Choice, HeroInput, horde::Enemy, sites::PlacedSite, terrain::Footing},
    spatial::{centre_of, tile_at},
    units::Ticks,
};

/// How fast it expects to travel while fighting, in tiles a second.
const TRAVEL_SPEED: f32 = 4.0;

/// What a tile that hurts counts for on a trip, against one that must be swum.
const HARMFUL_TILE: u32 = 4;
/// It counts as being on the summit within this many tiles.
const SUMMIT_GROUNDS: f32 = 16.0;
/// If standing still pays, it does so for this long at a time, while no enemy is this near.
const REST: Ticks = Ticks(150);
const ELBOW_ROOM: f32 = 2.5;
/// It goes this far out of its way for a site that has no relic, if that leaves it this share of its health.
const DETOUR: f32 = 16.0;
const HEALTH_KEPT: f32 = 0.5;

/// The camper and the heedless one are the same player, each with one fault.
pub(super) fn decide(seen: &Observation, bot: Bot) -> HeroInput {
    let camps = bot == Bot::Camper;
    let at = seen.body.at;
    let habits = Habits::of(seen, bot != Bot::Heedless);
    let walk = match wish(seen, camps, &habits) {
        Some(wish) => steer(seen, wish, 4.5, true, &habits),
        None => Vec2::ZERO,
    };
    let is_pressed = seen
        .enemies
        .iter()
        .any(|(offset, (enemy, _))| offset.length() < enemy.radius(seen.rules) + 0.7);
    let is_caught = warned_danger(seen, at + walk * 1.5, 0.3) > 0.0;
    let dash = &seen.rules.heroes[seen.hero.kind].dash;
    let lands_badly =
        habits.heeds_land && is_deadly_at(at + walk * dash.speed * dash.lasts.seconds(), seen);
    let aim = aim(seen, &habits);
    HeroInput {
        walk,
        aim: aim.unwrap_or_default(),
        cast: aim.is_some(),
        dash: ((is_pressed && !seen.hero.immune_for.is_running()) || is_caught) && !lands_badly,
        choice: best_card(seen).map(Choice::Take),
        ..default()
    }
}

/// `None` to stand its ground.
fn wish(seen: &Observation, camps: bool, habits: &Habits) -> Option<Vec2> {
    let at = seen.body.at;
    let tile = tile_at(seen.body.at);
    let site = if camps { None } else { next_site(seen, habits.heeds_land) };
    let mut way_out = std::iter::once(tile).chain(seen.paths.to_summit.route(tile));
    let will_be_cut_off = habits.heeds_land
        && seen.front.announced().is_some()
        && way_out.any(|tile| seen.front.dooms(seen.height(centre_of(tile))));
    let is_astray = at.distance(centre_of(seen.land.marks().summit)) > SUMMIT_GROUNDS
        && (camps || (habits.heeds_land && seen.front.next.is_none()));
    // The tide will give the site back, so there is no call to drown for it.
    let can_wait = will_be_cut_off && seen.front.next.is_some_and(|next| next.ebbs);
    let is_sinking = habits.heeds_land && seen.land.is_shunned(tile);
    // At high water it stays on its islet, whatever there is to fetch.
    let is_high_water = habits.heeds_land && seen.front.whole_level() > seen.front.lasting;
    let is_swept = is_sinking || (seen.land.footing(tile) == Footing::Deep && !habits.has_gills);
    let for_partner = company::rescue(seen, will_be_cut_off).or_else(|| company::follow(seen));
    if let Some(way) = for_partner.filter(|_| !is_swept) {
        return Some(way);
    }
    let site = site
        .filter(|_| !can_wait)
        .or_else(|| goal(seen).filter(|_| !will_be_cut_off))
        .or_else(|| wayside_site(seen).filter(|_| !camps && !will_be_cut_off))
        .filter(|_| !is_sinking && !is_high_water);
    let is_hurt = seen.health.current() < seen.health.max() * 0.7;
    let is_wanted = |id| {
        let pickup = &seen.rules.pickups[id];
        is_hurt || pickup.heals == 0.0 || pickup.upgrades > 0 || pickup.charm.is_some()
    };
    let pickup = nearest(seen.pickups.iter().filter(|(offset, dropped)| {
        is_wanted(dropped.0)
            && seen.can_see(*offset)
            && !(habits.heeds_land && is_deadly_at(at + *offset, seen))
    }));

    Some(if let Some(site) = site {
        let is_there = site.at.distance(at) < seen.rules.sites[site.site].radius * 0.6;
        pickup.filter(|offset| offset.length() < 8.0).map_or_else(
            || {
                if is_there { Vec2::ZERO } else { seen.way_to(site.at) * 1.6 + embers(seen) * 0.7 }
            },
            |offset| offset.normalize_or_zero() * 2.0,
        )
    } else if will_be_cut_off
        || seen.land.is_shunned(tile)
        || (seen.land.footing(tile).is_water() && !habits.has_gills)
    {
        seen.uphill() * 3.0
    } else if let Some(way) = company::regroup(seen) {
        way
    } else if let Some(offset) = pickup {
        offset.normalize_or_zero() * 2.0
    } else if is_astray
        || (habits.heeds_land && seen.land.is_below_water(tile) && peril(at, seen) > 0.0)
    {
        seen.uphill() * 1.6
    } else if habits.likes_to_stand && can_rest(seen) {
        return None;
    } else {
        embers(seen) * 1.1 + habits.drift
    })
}

/// Nothing is about to hurt it. It rests for half of the time at most, or it would gather no embers.
fn can_rest(seen: &Observation) -> bool {
    let is_close = |(offset, (enemy, _)): &(Vec2, (&Enemy, _))| {
        offset.length() < enemy.radius(seen.rules) + ELBOW_ROOM
    };
    (seen.now.0 / REST.0).is_multiple_of(2)
        && !seen.enemies.is_empty()
        && !seen.enemies.iter().any(is_close)
        && warned_danger(seen, seen.body.at, 2.0) == 0.0
}

/// Towards the embers that are worth most for the walk.
fn embers(seen: &Observation) -> Vec2 {
    let in_view = seen.embers.iter().filter(|(offset, _)| seen.can_see(*offset));
    let pull = in_view.map(|(offset, ember)| {
        *offset * ember.value as f32 / (1.0 + offset.length_squared() * offset.length())
    });
    pull.sum::<Vec2>().normalize_or_zero()
}

/// Of the relics that the next tide will take, the nearest that can still be fetched on foot. It
/// sets out only when it must, and gathers embers until then.
fn next_site<'a>(seen: &'a Observation, heeds_land: bool) -> Option<&'a PlacedSite> {
    let tide = seen.front.next?;
    let doomed = seen.sites.iter().filter(|site| {
        site.is_open
            && seen.rules.sites[site.site].relic
            && seen.front.takes_next(seen.height(site.at))
            && !seen.front.has_taken(seen.height(site.at))
    });
    // The way is from the nearest hero, so a whole party picks the same one.
    let trips = doomed.filter_map(|site| {
        let mut tiles = 0_u32;
        let mut swum = 0;
        for tile in seen.paths.to_hero.route(tile_at(site.at)) {
            tiles += 1;
            let hurts = heeds_land && is_deadly_at(centre_of(tile), seen);
            swum += if hurts {
                HARMFUL_TILE
            } else {
                u32::from(seen.land.footing(tile) == Footing::Deep)
            };
        }
        let seconds = tiles as f32 / TRAVEL_SPEED;
        (swum < 12 && seconds < tide.starts_in.seconds() + 5.0).then_some((tiles, site))
    });
    trips.min_by_key(|trip| trip.0).map(|trip| trip.1).filter(|_| tide.starts_in.seconds() < 90.0)
}

/// A site that ends an event.
fn goal<'a>(seen: &'a Observation) -> Option<&'a PlacedSite> {
    seen.sites.iter().find(|it| {
        it.is_open && seen.rules.is_goal(it.site) && !seen.front.dooms(seen.height(it.at))
    })
}

/// A site with no relic that is near, and whose price it can bear.
fn wayside_site<'a>(seen: &'a Observation) -> Option<&'a PlacedSite> {
    seen.sites.iter().find(|placed| {
        let site = &seen.rules.sites[placed.site];
        placed.is_open
            && !site.relic
            && site.needs == Claim::Hero
            && placed.at.distance(seen.body.at) < DETOUR
            && !seen.front.dooms(seen.height(placed.at))
            && seen.health.share() - site.costs >= HEALTH_KEPT
    })
}

/// At a boss, or else the nearest enemy; and a little upwind if that will burn, so that the fire
/// runs into them.
fn aim(seen: &Observation, habits: &Habits) -> Option<Vec2> {
    let in_view = || seen.enemies.iter().filter(|(offset, _)| seen.can_see(*offset));
    let closest = nearest(in_view()).or(nearest(&seen.enemies))?;
    let big = nearest(in_view().filter(|(_, (enemy, _))| enemy.is_special(seen.rules)));
    let of_land = || mark_for_fire(seen).filter(|_| habits.heeds_land);
    let target = big.or_else(of_land).filter(|_| closest.length() > 3.0).unwrap_or(closest);
    let upwind = target - seen.wind * 0.7;
    Some(if seen.land.fuel(tile_at(seen.body.at + upwind), seen.rules).is_some() {
        upwind
    } else {
        target
    })
}
