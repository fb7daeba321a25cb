//! Shots: whatever a spell leaves in the world after it is cast.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Battle, Casting};
use crate::{
    content::rules::Stat,
    sim::{Body, SimEventKind, hero::Hero, terrain::Footing},
    units::{TICK, Ticks},
};

/// For touching; a bolt's `radius` is that of its burst.
pub(super) const BOLT_RADIUS: f32 = 0.3;

/// A shot that lasts can strike the same enemy again after this long.
const STRIKES_AGAIN: Ticks = Ticks(30);

/// A shot that lasts looks for enemies on one tick in this many.
const GRAZES_EVERY: u32 = 3;

/// The share of the way to its wished velocity that a familiar goes each tick. Low, so it swoops.
const SWOOP: f32 = 0.07;

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Shot {
    pub(crate) casting: Casting,
    pub(crate) motion: Motion,
    pub(crate) born: Ticks,
    /// A bolt goes by distance instead.
    pub(crate) ends: Ticks,
    /// The serials of those that it has lately struck, in order, and when.
    struck: Vec<(u32, Ticks)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Motion {
    /// Flies straight, through `pierce` enemies, and bursts on the next or where it ends.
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

    /// Strikes what it touches and has not lately struck, up to `most`, and returns how many.
    fn graze(&mut self, at: Vec2, way: Vec2, most: u32, battle: &mut Battle) -> u32 {
        let now = battle.ground.run.now;
        self.struck.retain(|&(_, when)| now - when < STRIKES_AGAIN);
        let before = self.struck.len();
        let mut targets = battle.touching(at, self.casting.stats[Stat::Radius].max(BOLT_RADIUS));
        targets.retain(|(_, target)| {
            self.struck.binary_search_by_key(&target.serial, |struck| struck.0).is_err()
        });
        for target in targets.into_iter().take(most as usize) {
            self.struck.push((target.1.serial, now));
            battle.strike(&self.casting, target, way);
        }
        if self.struck.len() > before {
            self.struck.sort_unstable();
        }
        (self.struck.len() - before) as u32
    }
}

pub(super) fn move_shots(
    mut shots: Query<(Entity, &mut Shot, &mut Body), Without<Hero>>,
    hero: Single<&Body, With<Hero>>,
    mut battle: Battle,
) {
    let rules = battle.ground.rules.clone();
    let now = battle.ground.run.now;
    for (entity, mut shot, mut body) in &mut shots {
        let casting = shot.casting;
        let spell = &rules.spells[shot.casting.spell];
        let speed = casting.stats[Stat::Speed];
        let reach = casting.stats[Stat::Reach];
        // Water puts out a patch that stands in it.
        let is_doused = matches!(shot.motion, Motion::Still { .. })
            && battle.ground.land.footing_at(body.at).is_water();
        if is_doused {
            battle.commands.entity(entity).despawn();
            battle.events.write(SimEventKind::Steam.at(body.at));
            continue;
        }
        let mut is_over = shot.ends <= now;
        // Where it is now; the way that it grazes, if it does; the way that it bursts, if it will.
        let (at, grazes, bursts) = match shot.motion {
            Motion::Bolt { direction, tiles_left, mut pierce } => {
                let stride = (speed * TICK).min(tiles_left);
                let at = body.at + direction * stride;
                let is_stopped = if pierce > 0 {
                    pierce -= shot.graze(at, direction, pierce, &mut battle);
                    false
                } else {
                    battle.ground.land.footing_at(at) == Footing::Blocked
                        || battle.crowd.touching(at, BOLT_RADIUS).next().is_some()
                };
                shot.motion = Motion::Bolt { direction, tiles_left: tiles_left - stride, pierce };
                is_over = is_stopped || stride >= tiles_left;
                (at, None, Some(direction))
            }
            Motion::Orbit { side } => {
                let side = Vec2::from_angle(speed * TICK / reach.max(0.1)).rotate(side).normalize();
                shot.motion = Motion::Orbit { side };
                (hero.at + side * reach, Some(side), None)
            }
            Motion::Familiar { velocity, side } => {
                let haunt = hero.at + side * reach * 0.25;
                let goal = battle.nearest(haunt, reach, &[]).map_or(haunt, |prey| prey.0);
                let velocity = velocity.lerp((goal - body.at).normalize_or(side) * speed, SWOOP);
                shot.motion = Motion::Familiar { velocity, side };
                (body.at + velocity * TICK, Some(Vec2::ZERO), None)
            }
            Motion::Still { outwards } if spell.lingers => (body.at, Some(outwards), None),
            Motion::Still { .. } | Motion::Falling => (body.at, None, Some(Vec2::ZERO)),
        };
        body.move_to(at);

        let takes_turn = (now - shot.born).0.is_multiple_of(GRAZES_EVERY);
        if let Some(way) = grazes.filter(|_| takes_turn) {
            shot.graze(at, way, u32::MAX, &mut battle);
        }
        if spell.trails && takes_turn {
            battle.light(&casting, at, casting.stats[Stat::Radius] / 2.0);
        }
        if is_over {
            battle.commands.entity(entity).despawn();
            if let Some(way) = bursts {
                battle.burst(&casting, at, way);
            }
        }
    }
}
