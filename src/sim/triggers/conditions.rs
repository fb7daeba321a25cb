//! Whether an `if` holds.

use std::cell::OnceCell;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Occasion;
use crate::{
    content::{
        Rules,
        rules::{Agent, Aim, Bearing, Company, Condition, Ground, Height, Standing, Tack},
    },
    sim::{
        Body, Run, RunRules, Seat,
        damage::{DamageSource, Health},
        growth::Build,
        hero::Hero,
        horde::{Crowd, Rank},
        party::Party,
        terrain::{Cover, Footing, Land},
        wind::Wind,
    },
    spatial::{tile_at, tiles_within},
};

#[derive(SystemParam)]
pub(in crate::sim) struct Surroundings<'w> {
    land: Res<'w, Land>,
    wind: Res<'w, Wind>,
    crowd: Crowd<'w>,
    party: Res<'w, Party>,
    run: Res<'w, Run>,
    rules: Res<'w, RunRules>,
}

/// The hero that a condition is about.
pub(in crate::sim) struct Subject<'a> {
    seat: Seat,
    pub(super) hero: &'a Hero,
    pub(super) build: &'a Build,
    health: Health,
    body: Body,
    /// Counted when it is first asked for.
    enemies_near: OnceCell<usize>,
}

impl<'a> Subject<'a> {
    pub(in crate::sim) fn new(
        seat: Seat,
        hero: &'a Hero,
        build: &'a Build,
        health: Health,
        body: Body,
    ) -> Self {
        Self { seat, hero, build, health, body, enemies_near: OnceCell::new() }
    }
}

impl Surroundings<'_> {
    /// The cheap questions come first.
    pub(in crate::sim) fn holds(
        &self,
        it: &Condition,
        who: &Subject,
        occasion: Option<&Occasion>,
    ) -> bool {
        let rules = &**self.rules;
        let Subject { seat, hero, health, body, .. } = who;
        let there = occasion.map_or(body.at, |occasion| occasion.at);
        let enemy = occasion.and_then(|occasion| occasion.target.as_ref());
        let near = || {
            let count = || self.crowd.touching(body.at, rules.triggering.near).count();
            *who.enemies_near.get_or_init(count)
        };
        let has_tag = |tag| match occasion.filter(|it| it.on.is_some_and(|on| on.has_source())) {
            Some(occasion) => (occasion.source.and_then(|source| source.owner()))
                .is_some_and(|owner| owner.traits(rules).tags.contains(&tag)),
            None => who.build.count_of(tag, hero, rules) > 0,
        };
        let suits_enemy = enemy.map_or(!it.needs_enemy(), |enemy| {
            let is_boss = rules.enemies[enemy.kind].boss.is_some();
            let is_special = is_boss || enemy.rank == Rank::Elite;
            enemy.health <= it.target_health_below
                && it.enemy.is_none_or(|kind| enemy.kind == kind)
                && it.target_has.is_none_or(|status| enemy.statuses.has(status))
                && (!it.target_shared || enemy.statuses.has_from_partner_of(*seat))
                && it.rank.is_none_or(|rank| match rank {
                    Standing::Common => !is_special,
                    Standing::Elite => is_special,
                    Standing::Boss => is_boss,
                })
        });

        let source = occasion.and_then(|occasion| occasion.source);
        suits_enemy
            && it.by.is_none_or(|agent| source.is_some_and(|source| is_by(agent, source, rules)))
            && (it.health_above..=it.health_below).contains(&health.share().min(1.0))
            && it.has.is_none_or(|status| hero.statuses.has(status))
            && it.moving.is_none_or(|moving| moving != hero.stands_still(rules))
            && it.wind.is_none_or(|tack| match tack {
                Tack::Behind => self.is_downwind(body.stride()),
                Tack::Ahead => self.is_downwind(-body.stride()),
            })
            && it.target.is_none_or(|bearing| self.lies(bearing, body.at, there))
            && it.height.is_none_or(|height| match height {
                Height::High => self.land.altitude(body.at) >= rules.triggering.high_ground,
                Height::Low => self.land.altitude(body.at) <= rules.triggering.low_ground,
            })
            && it.terrain.is_none_or(|terrain| self.land.surface(tile_at(body.at)) == terrain)
            && it.target_terrain.is_none_or(|it| self.land.surface(tile_at(there)) == it)
            && it.ground.is_none_or(|ground| is_on(ground, body.at, &self.land, rules))
            && it.target_ground.is_none_or(|ground| is_on(ground, there, &self.land, rules))
            && it.partner.is_none_or(|company| self.keeps(company, *seat, body.at))
            && it.tag.is_none_or(has_tag)
            && (it.enemies_near == 0 || near() >= it.enemies_near)
            && (!it.alone || near() == 0)
    }

    fn keeps(&self, company: Company, seat: Seat, at: Vec2) -> bool {
        let gap = || self.party.nearest_partner(seat, at).map(|partner| partner.at.distance(at));
        match company {
            Company::Near => gap().is_some_and(|gap| gap <= self.rules.triggering.near),
            Company::Far => gap().is_some_and(|gap| gap > self.rules.triggering.far),
            Company::Down => self.party.len() < self.run.party.len(),
        }
    }

    fn is_downwind(&self, way: Vec2) -> bool {
        let along = way.normalize_or_zero().dot(self.wind.blowing.normalize_or_zero());
        along > self.rules.triggering.wind_cosine
    }

    fn lies(&self, bearing: Bearing, hero: Vec2, there: Vec2) -> bool {
        let height = |at| *self.land.heights().nearest(tile_at(at));
        match bearing {
            Bearing::Downwind => self.is_downwind(there - hero),
            Bearing::Upwind => self.is_downwind(hero - there),
            Bearing::Uphill => height(there) > height(hero),
            Bearing::Downhill => height(there) < height(hero),
            Bearing::Near => hero.distance(there) <= self.rules.triggering.near,
            Bearing::Far => hero.distance(there) > self.rules.triggering.far,
        }
    }
}

fn is_by(agent: Agent, source: DamageSource, rules: &Rules) -> bool {
    match source {
        DamageSource::Spell(spell) if agent == Agent::Hand => rules.spells[spell].aim == Aim::Hand,
        DamageSource::Spell(_) => agent == Agent::Spell,
        DamageSource::Ground => agent == Agent::Fire,
        DamageSource::Status(status) if status == rules.roles.burning => agent == Agent::Fire,
        DamageSource::Status(_) => agent == Agent::Status,
        DamageSource::Terrain(_) | DamageSource::Sea => agent == Agent::Land,
        DamageSource::Trigger(_) => agent == Agent::Trigger,
        DamageSource::Touch(_) | DamageSource::Attack(..) => false,
    }
}

pub(crate) fn is_on(ground: Ground, at: Vec2, land: &Land, rules: &Rules) -> bool {
    let tile = tile_at(at);
    let is_water = land.footing(tile).is_water();
    let own = || land.tiles().nearest(tile);
    match ground {
        Ground::Water => is_water,
        Ground::Dry => !is_water,
        Ground::Ash => !is_water && own().cover == Cover::Ash,
        Ground::Burning => !is_water && own().cover == Cover::Burning,
        Ground::Oiled => !is_water && own().oiled && own().cover != Cover::Burning,
        Ground::Fuel => land.fuel(tile, rules).is_some(),
        Ground::Trees => tiles_within(at, rules.triggering.trees_within)
            .any(|tile| land.footing(tile) == Footing::Blocked && land[tile].fuel(rules).is_some()),
    }
}
