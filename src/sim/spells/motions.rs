//! How each kind of shot moves in one tick.

use std::{cell::Cell, collections::BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Shot, SpellEffects, forms};
use crate::{
    content::{Rules, rules::Stat},
    sim::{
        SimEventKind,
        geometry::fan,
        party::PartyMember,
        terrain::{Footing, Land},
    },
    spatial::tiles_within,
    units::{TICK, Ticks},
};

/// How far from its last place a tether looks for the enemy that it holds.
const TETHER_SLACK: f32 = 1.0;
/// A stone slower than this has come to rest.
const SLOWEST_ROLL: f32 = 1.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Motion {
    /// Flies straight, through `pierce` enemies, and bursts on the next or where it ends. It hurts each once.
    Bolt {
        direction: Vec2,
        tiles_left: f32,
        pierce: u32,
    },
    /// Circles the hero, on this `side` of them.
    Orbit {
        side: Vec2,
    },
    /// Hunts on its own `side` of the hero.
    Familiar {
        velocity: Vec2,
        side: Vec2,
    },
    /// Bursts when it ends, unless its spell lingers: then it hurts all the while.
    Still {
        outwards: Vec2,
    },
    /// Bursts when it ends.
    Falling,
    /// Hurts all the while, and draws enemies to its middle.
    Vortex,
    /// Flies out, and with no tiles left goes back to the hero.
    Returning {
        direction: Vec2,
        tiles_left: f32,
    },
    /// Bursts on an enemy, and goes on to another.
    Bounce {
        direction: Vec2,
        tiles_left: f32,
        bounces: u32,
    },
    /// Bursts when an enemy comes near, or when it ends.
    Mine,
    Turret,
    /// Stays with the hero.
    Channel,
    /// It is at the enemy that it holds.
    Tether {
        serial: Option<u32>,
    },
    /// Drifts with the wind.
    Whirl,
    Roll {
        velocity: Vec2,
    },
    /// It is at the middle of the ring.
    Ring,
}

/// What a tick of a shot comes to.
#[derive(Default)]
pub(super) struct Advance {
    pub(super) to: Vec2,
    pub(super) grazes: Option<Graze>,
    /// The way that it bursts when it is over, if it does.
    pub(super) bursts: Option<Vec2>,
    pub(super) is_over: bool,
}

/// Which way it throws those that it touches.
#[derive(Clone, Copy)]
pub(super) enum Graze {
    Along(Vec2),
    Inwards,
    /// Only those on a circle this far out.
    Outwards(f32),
}

/// What a shot moves through.
pub(super) struct Flight<'a> {
    /// `None` once they have fallen.
    pub(super) caster: Option<&'a PartyMember>,
    pub(super) land: &'a Land,
    pub(super) wind: Vec2,
    pub(super) now: Ticks,
    pub(super) rules: &'a Rules,
    /// The shots that turrets may still loose in this tick.
    pub(super) room: &'a Cell<usize>,
}

impl Flight<'_> {
    /// `None` if it goes out with no more ado.
    pub(super) fn advance(
        &self,
        shot: &mut Shot,
        at: Vec2,
        effects: &mut SpellEffects,
    ) -> Option<Advance> {
        let &Self { caster, land, wind, now, rules, .. } = self;
        let casting = shot.casting;
        let spell = &rules.spells[casting.spell];
        let speed = casting.stats[Stat::Speed];
        let reach = casting.stats[Stat::Reach];
        let radius = casting.stats[Stat::Radius];
        let age = now - shot.born;
        let pulses = age.0.is_multiple_of(spell.pulse.0);
        let stays = Advance { to: at, is_over: shot.ends <= now, ..default() };
        let grazing = |to, graze| Advance { to, grazes: Some(graze), ..stays };

        Some(match shot.motion {
            Motion::Bolt { direction, tiles_left, mut pierce } => {
                let stride = (speed * TICK).min(tiles_left);
                let to = at + direction * stride;
                let is_stopped = if pierce > 0 {
                    pierce -= shot.graze(to, Graze::Along(direction), pierce, now, rules, effects);
                    false
                } else {
                    let mut met = effects.search(to, rules.casting.bolt_radius);
                    land.footing_at(to) == Footing::Blocked
                        || met.any(|it| !shot.has_struck(it.serial))
                };
                shot.motion = Motion::Bolt { direction, tiles_left: tiles_left - stride, pierce };
                let is_over = is_stopped || stride >= tiles_left;
                Advance { to, grazes: None, bursts: Some(direction), is_over }
            }
            // Water puts out a patch that stands in it.
            Motion::Still { .. } if !spell.cold && land.footing_at(at).is_water() => {
                effects.announce(SimEventKind::Steam, at);
                return None;
            }
            Motion::Still { outwards } if spell.lingers => grazing(at, Graze::Along(outwards)),
            Motion::Still { .. } | Motion::Falling => Advance { bursts: Some(Vec2::ZERO), ..stays },
            Motion::Orbit { side } => {
                let side = Vec2::from_angle(speed * TICK / reach.max(0.1)).rotate(side).normalize();
                shot.motion = Motion::Orbit { side };
                grazing(caster?.at + side * reach, Graze::Along(side))
            }
            Motion::Familiar { velocity, side } => {
                let haunt = caster?.at + side * reach * rules.casting.familiar_haunt;
                let goal =
                    effects.nearest(haunt, reach, &BTreeSet::new()).map_or(haunt, |prey| prey.at);
                let wished = (goal - at).normalize_or(side) * speed;
                let velocity = velocity.lerp(wished, rules.casting.familiar_agility);
                shot.motion = Motion::Familiar { velocity, side };
                grazing(at + velocity * TICK, Graze::Along(Vec2::ZERO))
            }
            Motion::Vortex => grazing(at, Graze::Inwards),
            Motion::Returning { direction, tiles_left } if tiles_left > 0.0 => {
                let tiles_left = tiles_left - speed * TICK;
                shot.motion = Motion::Returning { direction, tiles_left };
                if tiles_left <= 0.0 {
                    shot.struck.clear();
                }
                grazing(at + direction * speed * TICK, Graze::Along(direction))
            }
            Motion::Returning { .. } => {
                let home = caster?.at;
                let to = at.move_towards(home, speed * TICK);
                let graze = Graze::Along((home - at).normalize_or_zero());
                Advance { is_over: stays.is_over || to == home, ..grazing(to, graze) }
            }
            Motion::Bounce { direction, tiles_left, bounces } => {
                self.bounce(shot, at, direction, tiles_left, bounces, effects)
            }
            Motion::Mine => {
                let is_armed = age >= rules.casting.mine_arms_in && shot.takes_turn(now);
                let feels = radius * rules.casting.mine_feels;
                let is_trodden = is_armed && effects.search(at, feels).next().is_some();
                Advance { bursts: Some(Vec2::ZERO), is_over: stays.is_over || is_trodden, ..stays }
            }
            Motion::Turret => {
                if pulses && !stays.is_over {
                    self.shoot(shot, at, effects);
                }
                stays
            }
            Motion::Channel => {
                let hero = caster?;
                if pulses && !stays.is_over {
                    forms::cone(&casting, spell, hero.at, hero.aim, effects);
                }
                Advance { to: hero.at, ..stays }
            }
            Motion::Tether { serial } => {
                let hero = caster?.at;
                let held = effects.search(at, TETHER_SLACK).find(|it| Some(it.serial) == serial);
                let held = held.filter(|it| it.at.distance(hero) <= reach + it.radius);
                let held = held.or_else(|| if pulses { effects.any(hero, reach) } else { None });
                shot.motion = Motion::Tether { serial: held.map(|it| it.serial) };
                if let Some(enemy) = held.filter(|_| pulses && !stays.is_over) {
                    forms::strike_line(&casting, hero, enemy.at, effects);
                    effects.light(&casting, enemy.at, 0.0);
                }
                Advance { to: held.map_or(at, |enemy| enemy.at), ..stays }
            }
            Motion::Whirl => {
                if spell.fans && shot.takes_turn(now) {
                    let way = wind.normalize_or_zero();
                    effects.fan(&casting, tiles_within(at, radius).collect(), way);
                }
                grazing(at + wind * speed * TICK, Graze::Inwards)
            }
            Motion::Roll { velocity } => {
                let pull = -land.slope(at) * rules.casting.roll_gravity;
                let velocity = velocity + (pull - velocity * rules.casting.roll_drag) * TICK;
                let velocity = rebound(at, velocity.clamp_length_max(2.0 * speed), land);
                shot.motion = Motion::Roll { velocity };
                let to = at + velocity * TICK;
                let has_ended =
                    land.footing_at(to) == Footing::Deep || velocity.length() < SLOWEST_ROLL;
                let graze = Graze::Along(velocity.normalize_or_zero());
                Advance { is_over: stays.is_over || has_ended, ..grazing(to, graze) }
            }
            Motion::Ring => grazing(at, Graze::Outwards(shot.ring_radius(age.seconds()))),
        })
    }

    fn bounce(
        &self,
        shot: &mut Shot,
        at: Vec2,
        direction: Vec2,
        tiles_left: f32,
        bounces: u32,
        effects: &mut SpellEffects,
    ) -> Advance {
        let casting = shot.casting;
        let speed = casting.stats[Stat::Speed];
        let direction = rebound(at, direction * speed, self.land) / speed;
        let to = at + direction * speed * TICK;
        let tiles_left = tiles_left - speed * TICK;
        shot.motion = Motion::Bounce { direction, tiles_left, bounces };
        let flies = Advance { to, is_over: tiles_left <= 0.0, ..default() };

        let bolt = self.rules.casting.bolt_radius;
        if effects.search(to, bolt).all(|it| shot.has_struck(it.serial)) {
            return flies;
        }
        effects.burst(&casting, to, direction);
        // Not to those that this burst has caught, or it would never leave one knot.
        let caught = effects.search(to, casting.stats[Stat::Radius].max(bolt));
        let caught = BTreeSet::from_iter(caught.map(|it| it.serial));
        let reach = casting.stats[Stat::Reach];
        let next = effects.nearest(to, reach * self.rules.casting.chain_leap, &caught);
        shot.struck = caught.into_iter().map(|serial| (serial, self.now)).collect();
        shot.motion = Motion::Bounce {
            direction: next.map_or(direction, |next| (next.at - to).normalize_or(direction)),
            tiles_left: reach,
            bounces: bounces.saturating_sub(1),
        };
        Advance { is_over: bounces == 0, ..flies }
    }

    fn shoot(&self, turret: &Shot, from: Vec2, effects: &mut SpellEffects) {
        let casting = turret.casting;
        let spell = &self.rules.spells[casting.spell];
        let reach = casting.stats[Stat::Reach];
        let Some(target) = effects.nearest(from, reach, &BTreeSet::new()) else { return };
        let count = casting.stats[Stat::Count] as u32;
        let way = (target.at - from).normalize_or(Vec2::X);
        let pierce = casting.stats[Stat::Pierce] as u32;
        for direction in fan(way, count, (spell.spread * count as f32).min(360.0)) {
            if spell.beams {
                forms::beam(&casting, from, direction, effects);
            } else if let Some(room) = self.room.get().checked_sub(1) {
                self.room.set(room);
                let bolt = Motion::Bolt { direction, tiles_left: reach, pierce };
                effects.spawn(Shot::new(casting, bolt, self.now, self.now), from);
            }
        }
    }
}

/// The velocity after a tree or a boulder in the way has thrown it back.
fn rebound(at: Vec2, velocity: Vec2, land: &Land) -> Vec2 {
    let is_blocked = |stride: Vec2| land.footing_at(at + stride * TICK) == Footing::Blocked;
    match [Vec2::X, Vec2::Y].map(|axis| is_blocked(velocity * axis)) {
        _ if is_blocked(Vec2::ZERO) || !is_blocked(velocity) => velocity,
        [true, false] => velocity * Vec2::new(-1.0, 1.0),
        [false, true] => velocity * Vec2::new(1.0, -1.0),
        _ => -velocity,
    }
}
