//! Shots: whatever a spell leaves in the world after it is cast.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Casting, SpellEffects};
use crate::{
    content::{Rules, rules::Stat},
    sim::{
        Body, Run, RunRules, SimEventKind,
        horde::Enemy,
        party::Party,
        terrain::{Footing, Land},
    },
    units::{TICK, Ticks},
};

/// A shot that lasts looks for enemies on one tick in this many.
const GRAZES_EVERY: u32 = 3;

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Shot {
    pub(crate) casting: Casting,
    pub(crate) motion: Motion,
    pub(crate) born: Ticks,
    /// A bolt goes by distance instead.
    pub(crate) ends: Ticks,
    /// The serials of those that it has struck, in order, and when. All but a bolt forget them in time.
    pub(in crate::sim) struck: Vec<(u32, Ticks)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Motion {
    /// Flies straight, through `pierce` enemies, and bursts on the next or where it ends. It hurts each once.
    Bolt { direction: Vec2, tiles_left: f32, pierce: u32 },
    /// Circles the hero, on this `side` of them.
    Orbit { side: Vec2 },
    /// Hunts on its own `side` of the hero.
    Familiar { velocity: Vec2, side: Vec2 },
    /// Bursts when it ends, unless its spell lingers: then it hurts all the while.
    Still { outwards: Vec2 },
    /// Bursts when it ends.
    Falling,
}

impl Shot {
    pub(super) fn new(casting: Casting, motion: Motion, born: Ticks, ends: Ticks) -> Self {
        Self { casting, motion, born, ends, struck: Vec::new() }
    }

    fn has_struck(&self, serial: u32) -> bool {
        self.struck.binary_search_by_key(&serial, |struck| struck.0).is_ok()
    }

    /// Strikes what it touches and has not lately struck, up to `most`, and returns how many.
    fn graze(
        &mut self,
        at: Vec2,
        way: Vec2,
        most: u32,
        now: Ticks,
        rules: &Rules,
        effects: &mut SpellEffects,
    ) -> u32 {
        if !matches!(self.motion, Motion::Bolt { .. }) {
            self.struck.retain(|&(_, when)| now - when < rules.casting.strikes_again);
        }
        let before = self.struck.len();
        let radius = self.casting.stats[Stat::Radius].max(rules.casting.bolt_radius);
        let mut targets = effects.touching(at, radius);
        targets.retain(|target| !self.has_struck(target.serial));
        for target in targets.into_iter().take(most as usize) {
            self.struck.push((target.serial, now));
            effects.strike(&self.casting, target, way);
        }
        if self.struck.len() > before {
            self.struck.sort_unstable();
        }
        (self.struck.len() - before) as u32
    }
}

pub(super) fn move_shots(
    mut commands: Commands,
    mut shots: Query<(Entity, &mut Shot, &mut Body), Without<Enemy>>,
    mut effects: SpellEffects,
    party: Res<Party>,
    land: Res<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let now = run.now;
    let mut in_turn = Vec::from_iter(&mut shots);
    let first = now.scatter(in_turn.len());
    in_turn.rotate_left(first);
    for (entity, mut shot, mut body) in in_turn {
        if effects.is_spent() {
            *body = Body::new(body.at);
            continue;
        }
        let casting = shot.casting;
        let spell = &rules.spells[casting.spell];
        let speed = casting.stats[Stat::Speed];
        let reach = casting.stats[Stat::Reach];
        let caster = party.in_seat(casting.seat).map(|hero| hero.at);
        let mut is_over = shot.ends <= now;
        // Where it is now; the way that it grazes, if it does; the way that it bursts, if it will.
        let (at, grazes, bursts) = match shot.motion {
            Motion::Bolt { direction, tiles_left, mut pierce } => {
                let stride = (speed * TICK).min(tiles_left);
                let at = body.at + direction * stride;
                let is_stopped = if pierce > 0 {
                    pierce -= shot.graze(at, direction, pierce, now, &rules, &mut effects);
                    false
                } else {
                    let mut met = effects.search(at, rules.casting.bolt_radius);
                    land.footing_at(at) == Footing::Blocked
                        || met.any(|it| !shot.has_struck(it.serial))
                };
                shot.motion = Motion::Bolt { direction, tiles_left: tiles_left - stride, pierce };
                is_over = is_stopped || stride >= tiles_left;
                (at, None, Some(direction))
            }
            // What keeps to a hero goes out when they fall.
            Motion::Orbit { .. } | Motion::Familiar { .. } if caster.is_none() => {
                commands.entity(entity).despawn();
                continue;
            }
            // Water puts out a patch that stands in it.
            Motion::Still { .. } if land.footing_at(body.at).is_water() => {
                commands.entity(entity).despawn();
                effects.announce(SimEventKind::Steam, body.at);
                continue;
            }
            Motion::Orbit { side } => {
                let side = Vec2::from_angle(speed * TICK / reach.max(0.1)).rotate(side).normalize();
                shot.motion = Motion::Orbit { side };
                (caster.unwrap_or(body.at) + side * reach, Some(side), None)
            }
            Motion::Familiar { velocity, side } => {
                let haunt = caster.unwrap_or(body.at) + side * reach * rules.casting.familiar_haunt;
                let goal =
                    effects.nearest(haunt, reach, &BTreeSet::new()).map_or(haunt, |prey| prey.at);
                let wished = (goal - body.at).normalize_or(side) * speed;
                let velocity = velocity.lerp(wished, rules.casting.familiar_agility);
                shot.motion = Motion::Familiar { velocity, side };
                (body.at + velocity * TICK, Some(Vec2::ZERO), None)
            }
            Motion::Still { outwards } if spell.lingers => (body.at, Some(outwards), None),
            Motion::Still { .. } | Motion::Falling => (body.at, None, Some(Vec2::ZERO)),
        };
        body.move_to(at);

        let takes_turn = (now - shot.born).0.is_multiple_of(GRAZES_EVERY);
        if let Some(way) = grazes.filter(|_| takes_turn) {
            shot.graze(at, way, u32::MAX, now, &rules, &mut effects);
        }
        if spell.trails && takes_turn {
            effects.light(&casting, at, casting.stats[Stat::Radius] * rules.casting.trail_share);
        }
        if is_over {
            commands.entity(entity).despawn();
            if let Some(way) = bursts {
                effects.burst_sparing(&casting, at, way, |serial| shot.has_struck(serial));
            }
        }
    }
}
