//! Shots: whatever a spell leaves in the world after it is cast.

use std::cell::Cell;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Casting, MOST_SHOTS, Motion, SpellEffects,
    motions::{Advance, Flight, Graze},
};
use crate::{
    content::{Rules, rules::Stat},
    sim::{Body, Run, RunRules, horde::Enemy, party::Party, terrain::Land, wind::Wind},
    units::Ticks,
};

/// A shot that lasts looks for enemies on one tick in this many.
const GRAZES_EVERY: u32 = 3;

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Shot {
    pub(crate) casting: Casting,
    pub(crate) motion: Motion,
    pub(crate) born: Ticks,
    /// A bolt and a bounce go by distance instead.
    pub(crate) ends: Ticks,
    /// The serials of those that it has struck, in order, and when. What lingers forgets them in time.
    pub(in crate::sim) struck: Vec<(u32, Ticks)>,
}

impl Shot {
    pub(super) fn new(casting: Casting, motion: Motion, born: Ticks, ends: Ticks) -> Self {
        Self { casting, motion, born, ends, struck: Vec::new() }
    }

    /// How far a ring has grown at this age, in seconds.
    pub(crate) fn ring_radius(&self, age: f32) -> f32 {
        (self.casting.stats[Stat::Speed] * age).min(self.casting.stats[Stat::Reach])
    }

    pub(super) fn has_struck(&self, serial: u32) -> bool {
        self.struck.binary_search_by_key(&serial, |struck| struck.0).is_ok()
    }

    pub(super) fn takes_turn(&self, now: Ticks) -> bool {
        (now - self.born).0.is_multiple_of(GRAZES_EVERY)
    }

    /// Strikes what it touches and has not lately struck, up to `most`, and returns how many.
    pub(super) fn graze(
        &mut self,
        at: Vec2,
        graze: Graze,
        most: u32,
        now: Ticks,
        rules: &Rules,
        effects: &mut SpellEffects,
    ) -> u32 {
        if !matches!(self.motion, Motion::Bolt { .. } | Motion::Returning { .. } | Motion::Ring) {
            self.struck.retain(|&(_, when)| now - when < rules.casting.strikes_again);
        }
        let before = self.struck.len();
        let radius = self.casting.stats[Stat::Radius].max(rules.casting.bolt_radius);
        let ring = if let Graze::Outwards(ring) = graze { ring } else { 0.0 };
        let mut targets = effects.touching(at, ring + radius);
        targets.retain(|it| {
            !self.has_struck(it.serial) && it.at.distance(at) + it.radius >= ring - radius
        });

        for target in targets.into_iter().take(most as usize) {
            self.struck.push((target.serial, now));
            let outwards = (target.at - at).normalize_or_zero();
            let way = match graze {
                Graze::Along(way) => way,
                Graze::Inwards => -outwards,
                Graze::Outwards(_) => outwards,
            };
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
    wind: Res<Wind>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let now = run.now;
    let mut in_turn = Vec::from_iter(&mut shots);
    let first = now.scatter(in_turn.len());
    in_turn.rotate_left(first);
    let room = &Cell::new(MOST_SHOTS.saturating_sub(in_turn.len()));

    for (entity, mut shot, mut body) in in_turn {
        if effects.is_spent() {
            *body = Body::new(body.at);
            continue;
        }
        let casting = shot.casting;
        let caster = party.in_seat(casting.seat);
        let flight = Flight { caster, land: &land, wind: wind.blowing, now, rules: &rules, room };
        let Some(Advance { to, grazes, bursts, is_over }) =
            flight.advance(&mut shot, body.at, &mut effects)
        else {
            commands.entity(entity).despawn();
            continue;
        };
        body.move_to(to);

        if shot.takes_turn(now) {
            if let Some(graze) = grazes {
                shot.graze(to, graze, u32::MAX, now, &rules, &mut effects);
            }
            if rules.spells[casting.spell].trails {
                let radius = match grazes {
                    Some(Graze::Outwards(ring)) => ring,
                    _ => casting.stats[Stat::Radius] * rules.casting.trail_share,
                };
                effects.light(&casting, to, radius);
            }
        }
        if is_over {
            commands.entity(entity).despawn();
            if let Some(way) = bursts {
                effects.burst_sparing(&casting, to, way, |serial| shot.has_struck(serial));
            }
        }
    }
}
