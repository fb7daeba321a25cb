//! What each form of spell does at the moment of casting.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{Casting, Motion, Shot, SpellEffects};
use crate::{
    content::{
        Rules,
        rules::{Aim, Form, On, Spell, Stat},
    },
    sim::{
        SimEventKind,
        geometry::{fan, somewhere_within},
        triggers::Occasion,
    },
    spatial::{centre_of, tiles_within},
    units::Ticks,
};

/// A blade that has not caught its hero up by then is lost.
const LONGEST_FLIGHT: Ticks = Ticks(360);

/// `aim` goes from the hero to the target, and is never zero.
pub(in crate::sim) fn cast(
    casting: &Casting,
    from: Vec2,
    aim: Vec2,
    now: Ticks,
    wind: Vec2,
    rules: &Rules,
    effects: &mut SpellEffects,
) {
    let spell = &rules.spells[casting.spell];
    let stats = &casting.stats;
    let way = aim.normalize();
    let count = stats[Stat::Count] as u32;
    let reach = stats[Stat::Reach];
    // `spread` is the angle between two neighbours, until they go all the way round.
    let ways = fan(way, count, (spell.spread * count as f32).min(360.0));
    let ends = now + Ticks::from_seconds(stats[Stat::Duration]);
    let shot = |motion| Shot::new(*casting, motion, now, ends);

    let target = from + aim.clamp_length_max(reach);
    effects.announce(SimEventKind::Cast(casting.spell), from + way * 0.6);
    effects.occasions.push(Occasion::caused(On::Cast, casting.origin(), target));

    match spell.form {
        Form::Shot => {
            let pierce = stats[Stat::Pierce] as u32;
            let to_target = aim.length().max(rules.casting.shortest_flight).min(reach);
            let tiles_left = if pierce > 0 { reach } else { to_target };
            for direction in ways {
                effects.spawn(shot(Motion::Bolt { direction, tiles_left, pierce }), from);
            }
        }
        Form::Orbit => {
            for side in fan(way, count, 360.0) {
                effects.spawn(shot(Motion::Orbit { side }), from + side * reach);
            }
        }
        Form::Summon => {
            for side in fan(way, count, 360.0) {
                let velocity = side * stats[Stat::Speed];
                effects.spawn(shot(Motion::Familiar { velocity, side }), from);
            }
        }
        Form::Trail => {
            effects.spill(casting, from, stats[Stat::Radius]);
            effects.spawn(shot(Motion::Still { outwards: Vec2::ZERO }), from);
        }
        Form::Lob => {
            for number in 0..count {
                let may_look = number > 0 && !effects.is_spent();
                let other = may_look.then(|| effects.find_target(Aim::Random, from, casting));
                let offset = other.flatten().unwrap_or(aim.clamp_length_max(reach));
                effects.spawn(shot(Motion::Falling), from + offset);
            }
        }
        Form::Wall => {
            let nearest = rules.casting.nearest_wall;
            for (number, side) in (0..count).zip(ways) {
                // With a spread it curves round the hero; with none it is straight.
                let at = if spell.spread > 0.0 {
                    from + side * reach
                } else {
                    let place = number as f32 - (count - 1) as f32 / 2.0;
                    let along = place * stats[Stat::Radius] * rules.casting.wall_spacing;
                    from + side * aim.length().clamp(nearest, reach.max(nearest))
                        + way.perp() * along
                };
                effects.light(casting, at, stats[Stat::Radius]);
                effects.spawn(shot(Motion::Still { outwards: side }), at);
            }
        }
        Form::Vortex => effects.spawn(shot(Motion::Vortex), target),
        Form::Returning => {
            for direction in ways {
                let motion = Motion::Returning { direction, tiles_left: reach };
                effects.spawn(Shot::new(*casting, motion, now, now + LONGEST_FLIGHT), from);
            }
        }
        Form::Bounce => {
            let bounces = stats[Stat::Pierce] as u32;
            for direction in ways {
                effects.spawn(shot(Motion::Bounce { direction, tiles_left: reach, bounces }), from);
            }
        }
        Form::Mine => {
            for _ in 0..count {
                let at = somewhere_within(from, reach, &mut effects.rng.0);
                effects.spawn(shot(Motion::Mine), at);
            }
        }
        Form::Turret => effects.spawn(shot(Motion::Turret), from),
        Form::Channel => effects.spawn(shot(Motion::Channel), from),
        Form::Tether => {
            (0..count).for_each(|_| effects.spawn(shot(Motion::Tether { serial: None }), from))
        }
        Form::Whirl => {
            let downwind = wind.normalize_or_zero();
            for number in 0..count {
                let place = number as f32 - (count - 1) as f32 / 2.0;
                let aside =
                    downwind.perp() * place * stats[Stat::Radius] * rules.casting.wall_spacing;
                effects.spawn(
                    shot(Motion::Whirl),
                    target - downwind * rules.casting.whirl_lead + aside,
                );
            }
        }
        Form::Roll => {
            for way in ways {
                effects.spawn(shot(Motion::Roll { velocity: way * stats[Stat::Speed] }), from);
            }
        }
        Form::Ring => {
            let ends = now + Ticks::from_seconds(reach / stats[Stat::Speed]);
            effects.spawn(Shot::new(*casting, Motion::Ring, now, ends), from);
        }
        Form::Nova => effects.burst(casting, from, Vec2::ZERO),
        Form::Beam => ways.for_each(|way| beam(casting, from, way, effects)),
        Form::Cone => cone(casting, spell, from, way, effects),
        Form::Chain => chain(casting, from, reach * rules.casting.chain_leap, effects),
    }
}

pub(super) fn beam(casting: &Casting, from: Vec2, way: Vec2, effects: &mut SpellEffects) {
    if effects.is_spent() {
        return;
    }
    let reach = casting.stats[Stat::Reach];
    let radius = casting.stats[Stat::Radius];
    let to = from + way * reach;
    effects.announce(SimEventKind::Ray { spell: casting.spell, to, width: 2.0 * radius }, from);
    strike_line(casting, from, to, effects);
    (1..=reach as u32).for_each(|step| effects.light(casting, from + way * step as f32, 0.0));
}

/// Strikes all within the spell's radius of the line.
pub(super) fn strike_line(casting: &Casting, from: Vec2, to: Vec2, effects: &mut SpellEffects) {
    let radius = casting.stats[Stat::Radius];
    let way = (to - from).normalize_or_zero();
    let length = from.distance(to);
    for target in effects.touching(from.midpoint(to), length / 2.0 + radius) {
        let nearest = from + way * (target.at - from).dot(way).clamp(0.0, length);
        if nearest.distance(target.at) <= radius + target.radius {
            effects.strike(casting, target, way);
        }
    }
}

pub(super) fn cone(
    casting: &Casting,
    spell: &Spell,
    from: Vec2,
    way: Vec2,
    effects: &mut SpellEffects,
) {
    let reach = casting.stats[Stat::Reach];
    let widest = ops::cos(spell.spread.to_radians() / 2.0);
    let outwards =
        |at: Vec2| Some((at - from).normalize_or(way)).filter(|out| out.dot(way) >= widest);
    let streaks = (spell.spread / 18.0) as u32 + 1;
    for side in fan(way, streaks, spell.spread) {
        let to = from + side * reach;
        effects.announce(SimEventKind::Ray { spell: casting.spell, to, width: reach * 0.3 }, from);
    }
    for target in effects.touching(from, reach) {
        if let Some(out) = outwards(target.at) {
            effects.strike(casting, target, out);
        }
    }

    let tiles = || tiles_within(from, reach).filter(|&tile| outwards(centre_of(tile)).is_some());
    if spell.fans {
        effects.fan(casting, tiles().collect(), way);
    }
    if spell.trails {
        tiles().for_each(|tile| effects.light(casting, centre_of(tile), 0.0));
    }
}

fn chain(casting: &Casting, mut from: Vec2, leap: f32, effects: &mut SpellEffects) {
    let radius = casting.stats[Stat::Radius];
    let mut reach = casting.stats[Stat::Reach];
    let mut struck = BTreeSet::new();
    for _ in 0..casting.stats[Stat::Count] as u32 {
        let Some(target) = effects.nearest(from, reach, &struck) else { break };
        effects
            .announce(SimEventKind::Ray { spell: casting.spell, to: target.at, width: 0.4 }, from);
        if radius > 0.0 {
            // On past those caught in the burst, or it would circle within one knot.
            struck.extend(effects.search(target.at, radius).map(|caught| caught.serial));
            effects.burst(casting, target.at, Vec2::ZERO);
        } else {
            struck.insert(target.serial);
            effects.strike(casting, target, Vec2::ZERO);
        }
        from = target.at;
        reach = leap;
        if effects.is_spent() {
            break;
        }
    }
}
