//! What a `do` does: to enemies, to the hero, and to the land.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Boon, Firings, Occasion, listening::Firing};
use crate::{
    content::{
        Rules,
        rules::{
            Aim, Cause, Effect, GroundChange, Heading, On, Owner, Place, Source, Stat, Whom, Wired,
        },
    },
    sim::{
        Body, Run, RunRules, SimEventKind,
        damage::{DamageSource, Delivery, Element, HeroVictim, HeroVictimItem, Hit, Origin},
        director::{Spring, Springs},
        fire::{GroundEffect, Spark},
        hero::Hero,
        horde::{Enemy, MOST_THREATS, Neighbour, Threat, ThreatForm},
        party::Party,
        paths::Paths,
        pickups::{Dropped, MOST_PICKUPS},
        rng::TriggerRng,
        spells::{self, Casting, MOST_SHOTS, Shot, SpellEffects},
        wind::Wind,
    },
    spatial::{centre_of, tile_at},
    units::Ticks,
};

/// The rest wait in the queue.
pub(in crate::sim) const FIRINGS_A_TICK: usize = 32;
/// In enemies looked at, as for spells.
pub(super) const WORK_A_TICK: usize = 20_000;
/// How far from where it was an enemy is looked for, when its trigger fires.
const STRAYED: f32 = 1.5;

#[derive(SystemParam)]
pub(super) struct Stage<'w, 's> {
    effects: SpellEffects<'w, 's>,
    shots: Query<'w, 's, (), With<Shot>>,
    pickups: Query<'w, 's, (), With<Dropped>>,
    threats: Query<'w, 's, (), With<Threat>>,
    rng: ResMut<'w, TriggerRng>,
    wind: ResMut<'w, Wind>,
    springs: ResMut<'w, Springs>,
    paths: Res<'w, Paths>,
    party: Res<'w, Party>,
    run: Res<'w, Run>,
}

/// One firing, with its place worked out.
struct Deed<'a> {
    effect: &'a Effect,
    origin: Origin,
    at: Vec2,
    /// A unit vector, if the effect names a way.
    way: Option<Vec2>,
    /// The one enemy there, if there is one.
    serial: Option<u32>,
    /// What the hero's level multiplies damage by.
    growth: f32,
    rules: &'a Rules,
}

pub(super) fn fire_triggers(
    mut firings: ResMut<Firings>,
    mut heroes: Query<HeroVictim, Without<Enemy>>,
    mut stage: Stage,
    rules: Res<RunRules>,
) {
    for _ in 0..FIRINGS_A_TICK {
        if stage.effects.is_spent() {
            break;
        }
        let Some(firing) = firings.queue.pop_front() else { break };
        let own = heroes.iter_mut().find(|it| *it.seat == firing.seat && !it.hero.is_down);
        let (Some(wired), Some(mut own)) = (rules.wiring.get(firing.key), own) else { continue };
        let Some(deed) = stage.locate(wired, &firing, &own.hero, *own.body, &rules) else {
            continue;
        };

        stage.effects.announce(SimEventKind::Fired(wired.owner, deed.effect.radius), deed.at);
        stage.cast(&deed, &own.hero, own.body.at);
        stage.touch_enemies(&deed, &own.hero);
        stage.change_land(&deed, &own.hero, own.body.at);
        stage.bring_forth(&deed);
        stage.strike(&deed);
        stage.settle_account(&deed, &mut own);
        for mut other in heroes.iter_mut().filter(|it| !it.hero.is_down) {
            let left_out = if *other.seat == firing.seat { Whom::Partners } else { Whom::Hero };
            if deed.effect.to != left_out {
                stage.give(&deed, wired, &mut other);
            }
        }
        // Nothing that a hero holds or sets off hurts a partner.
        let is_hostile = matches!(wired.owner, Owner::Enemy(_) | Owner::Event(_) | Owner::Depth(_));

        let reach = deed.effect.radius + rules.combat.hero_radius;
        for mut victim in heroes.iter_mut().filter(|_| deed.effect.hurts > 0.0) {
            if victim.body.at.distance(deed.at) <= reach
                && (is_hostile || *victim.seat == firing.seat)
                && victim.hero.can_be_hit()
            {
                let hit = Hit::by_enemy(deed.origin.source, deed.effect.hurts);
                stage.effects.damage.deal(&hit, &mut victim);
                let hurt = Occasion::new(On::Hurt, *victim.seat, victim.body.at);
                stage.effects.occasions.push(Occasion { chain: firing.chain, ..hurt });
            }
        }
    }
}

impl Stage<'_, '_> {
    /// `None` if it needs an enemy, and there is none.
    fn locate<'a>(
        &mut self,
        wired: &'a Wired,
        firing: &Firing,
        hero: &Hero,
        body: Body,
        rules: &'a Rules,
    ) -> Option<Deed<'a>> {
        let effect = &wired.trigger.effect;
        let reach = rules.triggering.reach;
        let of_enemy = |enemy: Neighbour| (enemy.at, Some(enemy.serial));
        let (at, serial) = match effect.at {
            Place::Target => (firing.at, firing.serial),
            Place::Hero => (body.at, None),
            Place::Anywhere => (self.effects.anywhere(body.at, reach), None),
            Place::Nearest => of_enemy(self.effects.nearest(body.at, reach, &BTreeSet::new())?),
            Place::Partner => (self.party.nearest_partner(firing.seat, body.at)?.at, None),
            Place::Crowd => of_enemy(self.effects.any(body.at, reach)?),
        };

        let land = &self.effects.land;
        let aim = hero.aim.normalize();
        let way = effect.toward.map(|heading| match heading {
            Heading::Aim => aim,
            Heading::Ahead => body.stride().normalize_or(aim),
            Heading::Behind => -body.stride().normalize_or(aim),
            Heading::Downwind => self.wind.blowing.normalize_or(aim),
            Heading::Upwind => (-self.wind.blowing).normalize_or(aim),
            Heading::Downhill => (-land.slope(at)).normalize_or(aim),
            Heading::Uphill => land.slope(at).normalize_or(aim),
        });
        let source = DamageSource::of(wired.owner);
        Some(Deed {
            effect,
            origin: Origin { source, seat: Some(firing.seat), chain: firing.chain },
            at: land.keep_inside(at + way.unwrap_or_default() * effect.offset),
            way,
            serial,
            growth: hero.trigger_growth(rules),
            rules,
        })
    }

    fn cast(&mut self, deed: &Deed, hero: &Hero, hero_at: Vec2) {
        let Deed { effect, origin, rules, .. } = *deed;
        let (Some(id), Some(seat)) = (effect.cast, origin.seat) else { return };
        if self.shots.iter().len() >= MOST_SHOTS {
            return;
        }
        let spell = &rules.spells[id];
        let mut stats = spell.stats(1, &hero.boosts);
        stats[Stat::Damage] =
            (stats[Stat::Damage] * effect.power * deed.growth).min(Stat::Damage.ceiling());
        let casting =
            Casting { spell: id, seat, stats, source: origin.source, chain: origin.chain };

        let (from, aim) = match deed.way {
            Some(way) => (deed.at, way * stats[Stat::Reach].max(1.0)),
            None if spell.form.is_centred() => (deed.at, hero.aim),
            None if deed.at.distance(hero_at) > 0.01 => (hero_at, deed.at - hero_at),
            None => {
                let found = self.effects.find_target(Aim::Nearest, hero_at, &casting);
                (hero_at, found.unwrap_or(hero.aim))
            }
        };
        spells::cast(
            &casting,
            from,
            aim,
            self.run.now,
            self.wind.blowing,
            rules,
            &mut self.effects,
        );
    }

    fn touch_enemies(&mut self, deed: &Deed, hero: &Hero) {
        let Deed { effect, origin, at, rules, .. } = *deed;
        if !effect.touches_enemies() {
            return;
        }
        let targets = match deed.serial {
            Some(serial) if effect.radius == 0.0 => {
                Vec::from_iter(self.effects.search(at, STRAYED).find(|it| it.serial == serial))
            }
            _ => self.effects.touching(at, effect.radius),
        };
        let hit = Hit {
            origin,
            element: if effect.light > 0.0 { Element::Fire } else { Element::Physical },
            delivery: Delivery::Blow { way: Vec2::ZERO, knockback: 0.0 },
            amount: effect.damage * deed.growth * hero.boosts.factor(Stat::Damage),
            heat: effect.light,
            weight: 1.0 / (targets.len() as f32).sqrt().max(1.0),
            status: effect.status,
        };

        for target in targets {
            let outwards = (target.at - at).normalize_or_zero();
            let knock = deed.way.unwrap_or(outwards) * effect.push - outwards * effect.pull;
            self.effects.touch(target, |victim| {
                victim.knock(knock, rules);
                if hit.amount == 0.0 {
                    victim.afflict(&hit, rules);
                }
            });
            if hit.amount > 0.0 {
                self.effects.hit(&hit, target);
            }
        }
    }

    fn change_land(&mut self, deed: &Deed, hero: &Hero, hero_at: Vec2) {
        let Deed { effect, origin, at, .. } = *deed;
        let radius = effect.radius;
        let spark = Spark { heat: effect.light * hero.boosts.factor(Stat::Heat), origin };
        let changes = [
            effect.terrain.map(|terrain| GroundEffect::Terrain { at, radius, terrain }),
            effect.ground.map(|change| match change {
                GroundChange::Oil => GroundEffect::Oil { at, radius },
                GroundChange::Wet => GroundEffect::Wash { at, radius },
                GroundChange::Grow => GroundEffect::Grow { at, radius },
                GroundChange::Ash => GroundEffect::Char { at, radius },
                GroundChange::Freeze => GroundEffect::Touch { at, radius, cause: Cause::Cold },
            }),
            effect.plant.map(|prop| GroundEffect::Plant { at, radius, prop, count: effect.count }),
            (spark.heat > 0.0).then_some(GroundEffect::Light { at, radius, spark }),
        ];
        changes.into_iter().flatten().for_each(|change| self.effects.mark(change, radius));

        if effect.turn_wind {
            *self.wind = Wind::steady(deed.way.unwrap_or(hero.aim).to_angle(), 1.0);
            self.effects.occasions.push(Occasion::caused(On::WindTurn, origin, hero_at));
        }
    }

    fn bring_forth(&mut self, &Deed { effect, at, rules, .. }: &Deed) {
        if let Some(pickup) = effect.drop.filter(|_| self.pickups.iter().len() < MOST_PICKUPS) {
            self.effects.commands.spawn((Dropped(pickup), Body::new(at)));
        }
        if let Some(kind) = effect.summon
            && self.paths.to_hero.reaches(tile_at(at))
            && self.springs.has_room(false)
        {
            let brood = vec![kind; effect.count as usize];
            let at = centre_of(tile_at(at));
            self.springs.open.push(Spring::new(at, Source::Ground, brood, self.run.now, rules));
        }
    }

    fn strike(&mut self, &Deed { effect, origin, at, rules, .. }: &Deed) {
        let Some(id) = effect.strike.filter(|_| self.threats.iter().len() < MOST_THREATS) else {
            return;
        };
        let (attack, now) = (&rules.attacks[id], self.run.now);
        let blast = Threat {
            attack: id,
            source: origin.source,
            form: ThreatForm::Blast { shown: now },
            damage: attack.damage,
            ends: now + attack.windup,
        };
        self.effects.announce(SimEventKind::Warned(id), at);
        self.effects.commands.spawn_batch(Vec::from_iter(blast.barrage(
            at,
            attack,
            &mut self.rng.0,
        )));
    }

    /// What is only ever for the hero whose trigger it is.
    fn settle_account(&mut self, &Deed { effect, origin, .. }: &Deed, own: &mut HeroVictimItem) {
        own.hero.embers = own.hero.embers.saturating_add(effect.embers);
        let price = effect.costs.min(own.health.current() - 1.0);
        if price > 0.0 {
            self.effects.damage.deal(&Hit::steady(origin, Element::Physical, price), own);
        }
    }

    fn give(&mut self, deed: &Deed, wired: &Wired, own: &mut HeroVictimItem) {
        let Deed { effect, origin, rules, .. } = *deed;
        let hero = &mut *own.hero;
        if effect.has_boosts() {
            let had = hero.boons.extract_if(.., |boon| boon.key == wired.key).next();
            let stacks = had.map_or(1, |boon| (boon.stacks + 1).min(effect.stacks));
            hero.boons.push(Boon { key: wired.key, stacks, left: effect.lasts });
        }
        if let Some(status) = effect.hero_status {
            hero.statuses.give(status, None, rules);
        }
        if effect.refresh_dash {
            hero.dash_ready_in = Ticks::ZERO;
        }
        hero.shield = hero.shield.max(effect.shield);
        if effect.heal > 0.0 {
            own.health.heal(effect.heal);
            let origin = Origin { seat: Some(*own.seat), ..origin };
            self.effects.occasions.push(Occasion::caused(On::Heal, origin, own.body.at));
        }
    }
}
