//! What any spell can do: find enemies, strike them, mark the ground, and leave a shot.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::seq::IteratorRandom;

use super::{
    Casting, Shot,
    budget::{A_BLOW, A_TILE, SpellBudget},
};
use crate::{
    content::rules::{Aim, Cause, Stat},
    sim::{
        Body, RunRules, SimEvent, SimEventKind,
        damage::{Damage, Delivery, Element, EnemyVictim, EnemyVictimQuery, Hit},
        fire::{GroundEffect, GroundEffects},
        geometry::somewhere_within,
        horde::{Crowd, Neighbour},
        rng::CombatRng,
        terrain::Land,
        triggers::Occasions,
    },
};

#[derive(SystemParam)]
pub(in crate::sim) struct SpellEffects<'w, 's> {
    pub(in crate::sim) commands: Commands<'w, 's>,
    pub(in crate::sim) occasions: ResMut<'w, Occasions>,
    events: EventWriter<'w, SimEvent>,
    enemies: Query<'w, 's, EnemyVictimQuery>,
    pub(in crate::sim) damage: Damage<'w>,
    ground: ResMut<'w, GroundEffects>,
    pub(super) rng: ResMut<'w, CombatRng>,
    budget: ResMut<'w, SpellBudget>,
    crowd: Crowd<'w>,
    pub(in crate::sim) land: Res<'w, Land>,
    rules: Res<'w, RunRules>,
}

impl SpellEffects<'_, '_> {
    /// Whether the rest must wait for a later tick.
    pub(in crate::sim) fn is_spent(&self) -> bool {
        self.budget.is_spent()
    }

    /// Every enemy whose body overlaps the circle.
    pub(in crate::sim) fn search(
        &mut self,
        at: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = Neighbour> {
        self.budget.spend(self.crowd.work_to_search(at, radius));
        self.crowd.touching(at, radius)
    }

    /// A list, so that they can be struck one by one.
    pub(in crate::sim) fn touching(&mut self, at: Vec2, radius: f32) -> Vec<Neighbour> {
        self.search(at, radius).collect()
    }

    /// The nearest enemy within `reach` whose serial is not among `except`.
    pub(in crate::sim) fn nearest(
        &mut self,
        to: Vec2,
        reach: f32,
        except: &BTreeSet<u32>,
    ) -> Option<Neighbour> {
        let mut within = |reach| {
            let others = self.search(to, reach).filter(|other| !except.contains(&other.serial));
            others.min_by(|a, b| a.at.distance_squared(to).total_cmp(&b.at.distance_squared(to)))
        };
        // In a crowd the small look is enough, and far cheaper.
        within(reach / 3.0).or_else(|| within(reach))
    }

    /// Any enemy within `reach`, and so most likely one in a crowd.
    pub(in crate::sim) fn any(&mut self, around: Vec2, reach: f32) -> Option<Neighbour> {
        self.budget.spend(self.crowd.work_to_search(around, reach));
        self.crowd.touching(around, reach).choose(&mut self.rng.0)
    }

    pub(in crate::sim) fn anywhere(&mut self, around: Vec2, reach: f32) -> Vec2 {
        somewhere_within(around, reach, &mut self.rng.0)
    }

    /// The way from the hero to an enemy within the spell's reach. It is never zero.
    pub(in crate::sim) fn find_target(
        &mut self,
        aim: Aim,
        from: Vec2,
        casting: &Casting,
    ) -> Option<Vec2> {
        let reach = casting.stats[Stat::Reach].max(casting.stats[Stat::Radius]);
        let Neighbour { at, .. } = if aim == Aim::Random {
            self.any(from, reach)?
        } else {
            self.nearest(from, reach, &BTreeSet::new())?
        };
        Some(if at.distance(from) > 0.01 { at - from } else { Vec2::X * 0.01 })
    }

    pub(in crate::sim) fn announce(&mut self, kind: SimEventKind, at: Vec2) {
        self.events.write(kind.at(at));
    }

    pub(in crate::sim) fn spawn(&mut self, shot: Shot, at: Vec2) {
        self.commands.spawn((shot, Body::new(at)));
    }

    /// One blow on one enemy. It comes along the unit vector `way`, or from above if that is zero.
    pub(in crate::sim) fn strike(&mut self, casting: &Casting, target: Neighbour, way: Vec2) {
        let spell = &self.rules.spells[casting.spell];
        let hit = Hit {
            origin: casting.origin(),
            element: if spell.scalds > 0.0 {
                Element::Steam { scalds: spell.scalds }
            } else if spell.cold {
                Element::Physical
            } else {
                Element::Fire
            },
            delivery: Delivery::Blow { way, knockback: casting.stats[Stat::Knockback] },
            amount: casting.stats[Stat::Damage],
            // A gust's heat is for fires that burn already.
            heat: if spell.fans && !spell.trails { 0.0 } else { casting.stats[Stat::Heat] },
            weight: spell.hit_weight,
            status: spell.status,
        };
        if spell.freezes {
            self.mark(GroundEffect::Touch { at: target.at, radius: 1.0, cause: Cause::Cold }, 1.0);
        }
        self.hit(&hit, target);
    }

    pub(in crate::sim) fn hit(&mut self, hit: &Hit, target: Neighbour) {
        self.budget.spend(A_BLOW);
        if let Ok(mut enemy) = self.enemies.get_mut(self.crowd.entity(target)) {
            self.damage.deal(hit, &mut enemy.victim());
        }
    }

    /// Does something to an enemy that is no harm.
    pub(in crate::sim) fn touch(
        &mut self,
        target: Neighbour,
        change: impl FnOnce(&mut EnemyVictim),
    ) {
        if let Ok(mut enemy) = self.enemies.get_mut(self.crowd.entity(target)) {
            change(&mut enemy.victim());
        }
    }

    /// Asks for a change to the ground within `radius`.
    pub(in crate::sim) fn mark(&mut self, change: GroundEffect, radius: f32) {
        self.budget.spend(A_TILE * (2 * radius as usize + 1).pow(2));
        self.ground.push(change);
    }

    /// Strikes everything within the spell's radius, and marks the ground there. `way` is how the
    /// spell was travelling, if it was.
    pub(in crate::sim) fn burst(&mut self, casting: &Casting, at: Vec2, way: Vec2) {
        self.burst_sparing(casting, at, way, |_| false);
    }

    /// The same, but for the enemies whose serials are spared.
    pub(in crate::sim) fn burst_sparing(
        &mut self,
        casting: &Casting,
        at: Vec2,
        way: Vec2,
        is_spared: impl Fn(u32) -> bool,
    ) {
        let radius = casting.stats[Stat::Radius];
        self.announce(SimEventKind::Burst(casting.spell, radius), at);
        if self.land.footing_at(at).is_water() && casting.stats[Stat::Heat] > 0.0 {
            self.announce(SimEventKind::Steam, at);
        }
        let onwards = way * self.rules.casting.burst_carry;
        let targets = self.touching(at, radius.max(self.rules.casting.bolt_radius));
        for target in targets.into_iter().filter(|target| !is_spared(target.serial)) {
            let outwards = (target.at - at).normalize_or_zero();
            self.strike(casting, target, (outwards + onwards).normalize_or_zero());
        }
        self.light(casting, at, radius);
    }

    /// Sets the ground alight, and first oils it if the spell does that.
    pub(in crate::sim) fn light(&mut self, casting: &Casting, at: Vec2, radius: f32) {
        self.spill(casting, at, radius);
        self.mark(GroundEffect::Light { at, radius, spark: casting.spark() }, radius);
    }

    pub(in crate::sim) fn spill(&mut self, casting: &Casting, at: Vec2, radius: f32) {
        if self.rules.spells[casting.spell].oils {
            self.ground.push(GroundEffect::Oil { at, radius });
        }
    }

    pub(in crate::sim) fn fan(&mut self, casting: &Casting, tiles: Vec<IVec2>, way: Vec2) {
        self.budget.spend(A_TILE * tiles.len() * (1 + self.rules.burning.fanned_tiles as usize));
        self.ground.push(GroundEffect::Fan { tiles, way, spark: casting.spark() });
    }
}
