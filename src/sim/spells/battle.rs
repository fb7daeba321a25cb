//! What any spell does to an enemy, and to the ground.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Casting;
use crate::{
    content::rules::Stat,
    sim::{
        Cause, SimEvent, SimEventKind,
        fire::Ground,
        horde::{Crowd, Enemy, Neighbour},
    },
    spatial::tiles_within,
};

/// A shield covers this much of the front: the cosine of half its arc.
const SHIELD_ARC: f32 = 0.4;

/// In tiles a second. Many blows at once would otherwise throw an enemy across the island.
const HARDEST_KNOCK: f32 = 18.0;

#[derive(SystemParam)]
pub(super) struct Battle<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    pub(super) crowd: Res<'w, Crowd>,
    pub(super) ground: Ground<'w>,
    pub(super) events: EventWriter<'w, SimEvent>,
    enemies: Query<'w, 's, &'static mut Enemy>,
}

impl Battle<'_, '_> {
    pub(super) fn touching(&self, at: Vec2, radius: f32) -> Vec<(Vec2, Neighbour)> {
        self.crowd.touching(at, radius).collect()
    }

    /// The nearest enemy within `reach` whose serial is not among `except`.
    pub(super) fn nearest(
        &self,
        to: Vec2,
        reach: f32,
        except: &[u32],
    ) -> Option<(Vec2, Neighbour)> {
        let within = |reach| {
            let others =
                self.crowd.touching(to, reach).filter(|(_, other)| !except.contains(&other.serial));
            others.min_by(|a, b| a.0.distance_squared(to).total_cmp(&b.0.distance_squared(to)))
        };
        // In a crowd the small look is enough, and far cheaper.
        within(reach / 3.0).or_else(|| within(reach))
    }

    /// One blow on one enemy. It comes along the unit vector `way`, or from above if that is zero.
    pub(super) fn strike(&mut self, casting: &Casting, (at, target): (Vec2, Neighbour), way: Vec2) {
        let Ok(mut enemy) = self.enemies.get_mut(target.entity) else { return };
        let rules = &self.ground.rules;
        let stats = &casting.stats;
        let spell = &rules.spells[casting.spell];
        let kind = &rules.enemies[enemy.kind];

        let is_shielded = kind.shield > 0.0 && enemy.facing.dot(way) < -SHIELD_ARC;
        let damage = stats[Stat::Damage] * if is_shielded { 1.0 - kind.shield } else { 1.0 };
        let lost = if spell.scalds > 0.0 && enemy.wet_for.is_running() {
            enemy.hurt(damage * spell.scalds)
        } else {
            enemy.scorch(damage, &rules.fire)
        };
        self.ground.tally.count_damage(Cause::Spell(casting.spell), lost);
        if is_shielded {
            self.events.write(SimEventKind::Blocked.at(at));
            return;
        }

        // A gust's heat is for fires that burn already.
        if stats[Stat::Heat] > 0.0 && (!spell.fans || spell.trails) {
            enemy.wet_for = enemy.wet_for - rules.fire.blow_dries;
            enemy.catch_fire(stats[Stat::Heat], &rules.fire);
        }
        let knock = way * stats[Stat::Knockback] / enemy.weight(kind).max(0.5);
        enemy.velocity = (enemy.velocity + knock).clamp_length_max(HARDEST_KNOCK);
        enemy.last_hit = Some(self.ground.run.now);
        self.events.write(SimEventKind::EnemyHit(enemy.kind, lost).at(at));
    }

    /// Strikes everything within the spell's radius, and marks the ground there. `way` is how the
    /// spell was travelling, if it was.
    pub(super) fn burst(&mut self, casting: &Casting, at: Vec2, way: Vec2) {
        let radius = casting.stats[Stat::Radius];
        self.events.write(SimEventKind::Burst(casting.spell, radius).at(at));
        if self.ground.land.footing_at(at).is_water() && casting.stats[Stat::Heat] > 0.0 {
            self.events.write(SimEventKind::Steam.at(at));
        }
        for target in self.touching(at, radius.max(super::shot::BOLT_RADIUS)) {
            self.strike(
                casting,
                target,
                ((target.0 - at).normalize_or_zero() + way * 2.0).normalize_or_zero(),
            );
        }
        self.light(casting, at, radius);
    }

    /// Sets the ground alight, and first oils it if the spell does that.
    pub(super) fn light(&mut self, casting: &Casting, at: Vec2, radius: f32) {
        self.spill(casting, at, radius);
        for tile in tiles_within(at, radius) {
            self.ground.ignite(tile, casting.stats[Stat::Heat]);
        }
    }

    pub(super) fn spill(&mut self, casting: &Casting, at: Vec2, radius: f32) {
        if self.ground.rules.spells[casting.spell].oils {
            tiles_within(at, radius).for_each(|tile| self.ground.oil(tile));
        }
    }
}
