//! Casting: when each spell is ready, and what it is aimed at.

mod battle;
mod forms;
mod shot;

use bevy::prelude::*;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

pub(crate) use shot::{Motion, Shot};

use self::battle::Battle;
use super::{Body, HeroInput, SimEventKind, Step, Tick, growth::Build, hero::Hero};
use crate::{
    content::{
        Id,
        rules::{Aim, Spell, Stat, Stats},
    },
    units::TICK,
};

/// Past this many shots, spells wait. Only a mod can come near it.
const MOST_SHOTS: usize = 2000;

/// A spell that finds no target looks again on one tick in this many.
const LOOKS_EVERY: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (cast_spells, shot::move_shots).chain().in_set(Step::Spells));
}

/// A spell, as strong as it was when it was cast.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Casting {
    pub(crate) spell: Id<Spell>,
    pub(crate) stats: Stats,
}

fn cast_spells(
    hero: Single<(&mut Hero, &mut Build, &Body, &HeroInput)>,
    shots: Query<&Shot>,
    mut battle: Battle,
) {
    let (mut hero, mut build, body, input) = hero.into_inner();
    let rules = battle.ground.rules.clone();
    let now = battle.ground.run.now;
    for known in &mut build.spells {
        let spell = &rules.spells[known.spell];
        let casting = Casting { spell: known.spell, stats: spell.stats(known.level, &hero.boosts) };
        if known.charge >= 1.0 && !hero.is_swimming && shots.iter().len() < MOST_SHOTS {
            let aim = match spell.aim {
                Aim::Hand => input.cast.then_some(hero.aim),
                Aim::None => Some(body.stride().try_normalize().unwrap_or(hero.aim.normalize())),
                _ if known.is_waiting && !now.0.is_multiple_of(LOOKS_EVERY) => None,
                _ => find_target(spell.aim, body.at, &casting, &mut battle),
            };
            known.is_waiting = aim.is_none();
            if let Some(aim) = aim {
                known.charge -= 1.0;
                if spell.aim == Aim::Hand {
                    hero.last_cast = Some(now);
                }
                battle
                    .events
                    .write(SimEventKind::Cast(known.spell).at(body.at + aim.normalize() * 0.6));
                forms::cast(&casting, body.at, aim, &mut battle);
            }
        }
        if known.charge < 1.0 {
            known.charge += casting.stats[Stat::Rate] * TICK;
        }
    }
}

/// The way from the hero to an enemy within the spell's reach. It is never zero.
fn find_target(aim: Aim, from: Vec2, casting: &Casting, battle: &mut Battle) -> Option<Vec2> {
    let reach = casting.stats[Stat::Reach].max(casting.stats[Stat::Radius]);
    let at = if aim == Aim::Random {
        battle.crowd.touching(from, reach).choose(&mut battle.ground.dice.combat)?.0
    } else {
        battle.nearest(from, reach, &[])?.0
    };
    Some(if at.distance(from) > 0.01 { at - from } else { Vec2::X * 0.01 })
}
