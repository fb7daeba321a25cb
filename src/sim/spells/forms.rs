//! What each form of spell does at the moment of casting.

use bevy::prelude::*;

use super::{Battle, Casting, Motion, Shot, find_target};
use crate::{
    content::rules::{Aim, Form, Stat},
    sim::{Body, SimEventKind, geometry::fan},
    spatial::{centre_of, tiles_within},
    units::Ticks,
};

/// A shot aimed at the hero's own feet still flies this far.
const SHORTEST_FLIGHT: f32 = 1.5;

/// How far a chain leaps, as a share of its reach.
const LEAP: f32 = 0.5;

/// `aim` goes from the hero to the target, and is never zero.
pub(super) fn cast(casting: &Casting, from: Vec2, aim: Vec2, battle: &mut Battle) {
    let rules = battle.ground.rules.clone();
    let spell = &rules.spells[casting.spell];
    let stats = &casting.stats;
    let way = aim.normalize();
    let count = stats[Stat::Count] as u32;
    let reach = stats[Stat::Reach];
    // `spread` is the angle between two neighbours, until they go all the way round.
    let ways = fan(way, count, (spell.spread * count as f32).min(360.0));
    let ends = battle.ground.run.now + Ticks::from_seconds(stats[Stat::Duration]);
    let loose = |battle: &mut Battle, at, motion| {
        battle
            .commands
            .spawn((Shot::new(*casting, motion, battle.ground.run.now, ends), Body::new(at)));
    };

    match spell.form {
        Form::Shot => {
            let pierce = stats[Stat::Pierce] as u32;
            let tiles_left =
                if pierce > 0 { reach } else { aim.length().max(SHORTEST_FLIGHT).min(reach) };
            ways.for_each(|direction| {
                loose(battle, from, Motion::Bolt { direction, tiles_left, pierce })
            });
        }
        Form::Orbit => {
            fan(way, count, 360.0)
                .for_each(|side| loose(battle, from + side * reach, Motion::Orbit { side }));
        }
        Form::Summon => {
            fan(way, count, 360.0).for_each(|side| {
                loose(battle, from, Motion::Familiar { velocity: side * stats[Stat::Speed], side })
            });
        }
        Form::Trail => {
            battle.spill(casting, from, stats[Stat::Radius]);
            loose(battle, from, Motion::Still { outwards: Vec2::ZERO });
        }
        Form::Lob => {
            for number in 0..count {
                let other =
                    (number > 0).then(|| find_target(Aim::Random, from, casting, battle)).flatten();
                loose(battle, from + other.unwrap_or(aim.clamp_length_max(reach)), Motion::Falling);
            }
        }
        Form::Wall => {
            for (number, side) in (0..count).zip(ways) {
                let along = (number as f32 - (count - 1) as f32 / 2.0) * stats[Stat::Radius] * 1.5;
                // With a spread it curves round the hero; with none it is straight.
                let bend = if spell.spread > 0.0 { Vec2::ZERO } else { way.perp() * along };
                let at = from
                    + side
                        * if spell.spread > 0.0 {
                            reach
                        } else {
                            aim.length().clamp(2.0, reach.max(2.0))
                        }
                    + bend;
                battle.light(casting, at, stats[Stat::Radius]);
                loose(battle, at, Motion::Still { outwards: side });
            }
        }
        Form::Nova => battle.burst(casting, from, Vec2::ZERO),
        Form::Beam => ways.for_each(|way| beam(casting, from, way, battle)),
        Form::Cone => cone(casting, from, way, battle),
        Form::Chain => chain(casting, from, battle),
    }
}

fn beam(casting: &Casting, from: Vec2, way: Vec2, battle: &mut Battle) {
    let reach = casting.stats[Stat::Reach];
    let radius = casting.stats[Stat::Radius];
    let to = from + way * reach;
    battle
        .events
        .write(SimEventKind::Ray { spell: casting.spell, to, width: 2.0 * radius }.at(from));
    for target in battle.touching(from.midpoint(to), reach / 2.0 + radius) {
        let nearest = from + way * (target.0 - from).dot(way).clamp(0.0, reach);
        if nearest.distance(target.0) <= radius + target.1.radius {
            battle.strike(casting, target, way);
        }
    }
    (1..=reach as u32).for_each(|step| battle.light(casting, from + way * step as f32, 0.0));
}

fn cone(casting: &Casting, from: Vec2, way: Vec2, battle: &mut Battle) {
    let rules = battle.ground.rules.clone();
    let spell = &rules.spells[casting.spell];
    let reach = casting.stats[Stat::Reach];
    let widest = ops::cos(spell.spread.to_radians() / 2.0);
    let outwards =
        |at: Vec2| Some((at - from).normalize_or(way)).filter(|out| out.dot(way) >= widest);
    let streaks = (spell.spread / 18.0) as u32 + 1;
    for side in fan(way, streaks, spell.spread) {
        battle.events.write(
            SimEventKind::Ray { spell: casting.spell, to: from + side * reach, width: reach * 0.3 }
                .at(from),
        );
    }
    for target in battle.touching(from, reach) {
        if let Some(out) = outwards(target.0) {
            battle.strike(casting, target, out);
        }
    }

    let tiles: Vec<IVec2> =
        tiles_within(from, reach).filter(|&tile| outwards(centre_of(tile)).is_some()).collect();
    if spell.fans {
        // Listed first: a flame that this gust has thrown is not thrown again.
        let burning: Vec<IVec2> =
            tiles.iter().copied().filter(|&tile| battle.ground.fire.heat(tile) > 0.0).collect();
        burning
            .into_iter()
            .for_each(|tile| battle.ground.fan(tile, way, casting.stats[Stat::Heat]));
    }
    if spell.trails {
        tiles.into_iter().for_each(|tile| battle.light(casting, centre_of(tile), 0.0));
    }
}

fn chain(casting: &Casting, mut from: Vec2, battle: &mut Battle) {
    let mut reach = casting.stats[Stat::Reach];
    let mut struck = Vec::new();
    for _ in 0..casting.stats[Stat::Count] as u32 {
        let Some(target) = battle.nearest(from, reach, &struck) else { break };
        battle
            .events
            .write(SimEventKind::Ray { spell: casting.spell, to: target.0, width: 0.4 }.at(from));
        if casting.stats[Stat::Radius] > 0.0 {
            // On past those caught in the burst, or it would circle within one knot.
            struck.extend(
                battle.touching(target.0, casting.stats[Stat::Radius]).iter().map(|it| it.1.serial),
            );
            battle.burst(casting, target.0, Vec2::ZERO);
        } else {
            struck.push(target.1.serial);
            battle.strike(casting, target, Vec2::ZERO);
        }
        from = target.0;
        reach = casting.stats[Stat::Reach] * LEAP;
    }
}
