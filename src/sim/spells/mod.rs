//! Casting: what a hero knows, and when each spell is ready.

mod shot;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use shot::Shot;

use super::{Body, Happening, HeroInput, Run, RunRules, SimEvent, Step, Tick, hero::Hero};
use crate::{
    content::{Id, rules::Spell},
    units::TICK,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (cast_spells, shot::fly_shots).chain().in_set(Step::Spells));
}

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Spellbook {
    pub(crate) spells: Vec<KnownSpell>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct KnownSpell {
    pub(crate) spell: Id<Spell>,
    /// Ready at 1. A cast keeps the remainder, so the rate is exact.
    charge: f32,
}

impl Spellbook {
    pub(super) fn new(spells: &[Id<Spell>]) -> Self {
        Self { spells: spells.iter().map(|&spell| KnownSpell { spell, charge: 1.0 }).collect() }
    }
}

fn cast_spells(
    mut commands: Commands,
    hero: Single<(&mut Hero, &mut Spellbook, &Body, &HeroInput)>,
    (run, rules): (Res<Run>, Res<RunRules>),
    mut events: EventWriter<SimEvent>,
) {
    let (mut hero, mut book, body, input) = hero.into_inner();
    for known in &mut book.spells {
        let spell = &rules.spells[known.spell];
        if known.charge >= 1.0 && input.cast && !hero.is_swimming {
            known.charge -= 1.0;
            hero.last_cast = Some(run.now);
            commands.spawn((Shot::new(known.spell, spell, hero.aim), Body::new(body.at)));
            events.write(Happening::Cast(known.spell).at(body.at + hero.aim.normalize() * 0.6));
        }
        if known.charge < 1.0 {
            known.charge += spell.rate * TICK;
        }
    }
}
