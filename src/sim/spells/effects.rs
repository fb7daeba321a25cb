//! What any spell can do: find enemies, strike them, mark the ground, and leave a shot.

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::seq::IteratorRandom;

use super::{Casting, Shot};
use crate::{
    content::rules::{Aim, Stat},
    sim::{
        Body, RunRules, SimEvent, SimEventKind,
        damage::{Damage, Delivery, Element, EnemyVictimQuery, Hit},
        fire::{GroundEffect, GroundEffects},
        horde::{Crowd, Neighbour},
        rng::CombatRng,
        terrain::Land,
    },
};

#[derive(SystemParam)]
pub(super) struct SpellEffects<'w, 's> {
    commands: Commands<'w, 's>,
    events: EventWriter<'w, SimEvent>,
    enemies: Query<'w, 's, EnemyVictimQuery>,
    damage: Damage<'w>,
    ground: ResMut<'w, GroundEffects>,
    rng: ResMut<'w, CombatRng>,
    crowd: Res<'w, Crowd>,
    land: Res<'w, Land>,
    rules: Res<'w, RunRules>,
}

impl SpellEffects<'_, '_> {
    pub(super) fn crowd(&self) -> &Crowd {
        &self.crowd
    }

    /// A list, so that they can be struck one by one.
    pub(super) fn touching(&self, at: Vec2, radius: f32) -> Vec<Neighbour> {
        self.crowd.touching(at, radius).collect()
    }

    /// The way from the hero to an enemy within the spell's reach. It is never zero.
    pub(super) fn find_target(&mut self, aim: Aim, from: Vec2, casting: &Casting) -> Option<Vec2> {
        let reach = casting.stats[Stat::Reach].max(casting.stats[Stat::Radius]);
        let Neighbour { at, .. } = if aim == Aim::Random {
            self.crowd.touching(from, reach).choose(&mut self.rng.0)?
        } else {
            self.crowd.nearest(from, reach, &[])?
        };
        Some(if at.distance(from) > 0.01 { at - from } else { Vec2::X * 0.01 })
    }

    pub(super) fn announce(&mut self, kind: SimEventKind, at: Vec2) {
        self.events.write(kind.at(at));
    }

    pub(super) fn spawn(&mut self, shot: Shot, at: Vec2) {
        self.commands.spawn((shot, Body::new(at)));
    }

    /// One blow on one enemy. It comes along the unit vector `way`, or from above if that is zero.
    pub(super) fn strike(&mut self, casting: &Casting, target: Neighbour, way: Vec2) {
        let Ok(mut enemy) = self.enemies.get_mut(target.entity) else { return };
        let spell = &self.rules.spells[casting.spell];
        let hit = Hit {
            origin: casting.origin(),
            element: if spell.scalds > 0.0 {
                Element::Steam { scalds: spell.scalds }
            } else {
                Element::Fire
            },
            delivery: Delivery::Blow { way, knockback: casting.stats[Stat::Knockback] },
            amount: casting.stats[Stat::Damage],
            // A gust's heat is for fires that burn already.
            heat: if spell.fans && !spell.trails { 0.0 } else { casting.stats[Stat::Heat] },
        };
        self.damage.deal(&hit, &mut enemy.victim());
    }

    /// Strikes everything within the spell's radius, and marks the ground there. `way` is how the
    /// spell was travelling, if it was.
    pub(super) fn burst(&mut self, casting: &Casting, at: Vec2, way: Vec2) {
        let radius = casting.stats[Stat::Radius];
        self.announce(SimEventKind::Burst(casting.spell, radius), at);
        if self.land.footing_at(at).is_water() && casting.stats[Stat::Heat] > 0.0 {
            self.announce(SimEventKind::Steam, at);
        }
        let onwards = way * self.rules.casting.burst_carry;
        for target in self.touching(at, radius.max(self.rules.casting.bolt_radius)) {
            let outwards = (target.at - at).normalize_or_zero();
            self.strike(casting, target, (outwards + onwards).normalize_or_zero());
        }
        self.light(casting, at, radius);
    }

    /// Sets the ground alight, and first oils it if the spell does that.
    pub(super) fn light(&mut self, casting: &Casting, at: Vec2, radius: f32) {
        self.spill(casting, at, radius);
        self.ground.push(GroundEffect::Light { at, radius, spark: casting.spark() });
    }

    pub(super) fn spill(&mut self, casting: &Casting, at: Vec2, radius: f32) {
        if self.rules.spells[casting.spell].oils {
            self.ground.push(GroundEffect::Oil { at, radius });
        }
    }

    pub(super) fn fan(&mut self, casting: &Casting, tiles: Vec<IVec2>, way: Vec2) {
        self.ground.push(GroundEffect::Fan { tiles, way, spark: casting.spark() });
    }
}
