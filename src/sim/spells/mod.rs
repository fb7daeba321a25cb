//! Casting: when each spell is ready, and what it is aimed at.

mod budget;
mod effects;
mod forms;
mod motions;
mod shot;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(super) use budget::renew_budget;
pub(super) use effects::SpellEffects;
pub(super) use forms::cast;
pub(crate) use motions::Motion;
pub(crate) use shot::Shot;

use self::budget::A_TICK;
use super::{
    Body, HeroInput, Run, RunRules, Seat, Step, Tick,
    damage::{DamageSource, Origin},
    fire::Spark,
    growth::Build,
    hero::Hero,
    triggers::Chain,
    wind::Wind,
};
use crate::{
    content::{
        Id,
        rules::{Aim, Knack, Spell, Stat, Stats},
    },
    units::TICK,
};

/// Past this many shots, spells wait. Only a mod can come near it.
pub(super) const MOST_SHOTS: usize = 2000;

/// A spell that finds no target looks again on one tick in this many.
const LOOKS_EVERY: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<budget::SpellBudget>().add_systems(
        Tick,
        (renew_budget::<A_TICK>, cast_spells, renew_budget::<A_TICK>, shot::move_shots)
            .chain()
            .in_set(Step::Spells),
    );
}

/// A spell, as strong as it was when this seat cast it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Casting {
    pub(crate) spell: Id<Spell>,
    pub(crate) seat: Seat,
    pub(crate) stats: Stats,
    /// The spell itself, unless a trigger cast it.
    pub(in crate::sim) source: DamageSource,
    pub(in crate::sim) chain: Chain,
}

impl Casting {
    fn origin(&self) -> Origin {
        Origin { source: self.source, seat: Some(self.seat), chain: self.chain }
    }

    fn spark(&self) -> Spark {
        Spark { heat: self.stats[Stat::Heat], origin: self.origin() }
    }
}

fn cast_spells(
    mut heroes: Query<(&Seat, &mut Hero, &mut Build, &Body, &HeroInput)>,
    shots: Query<&Shot>,
    mut effects: SpellEffects,
    wind: Res<Wind>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    for (&seat, mut hero, mut build, body, input) in &mut heroes {
        let can_cast = !hero.is_down
            && !hero.flounders()
            && !hero.knacks[Knack::NoSpells]
            && shots.iter().len() < MOST_SHOTS;
        for known in &mut build.spells {
            let spell = &rules.spells[known.spell];
            let stats = spell.stats(known.level, &hero.boosts);
            let source = DamageSource::Spell(known.spell);
            let casting =
                Casting { spell: known.spell, seat, stats, source, chain: Chain::default() };
            if known.charge >= 1.0 && can_cast && !effects.is_spent() {
                let aim = match spell.aim {
                    Aim::Hand => input.cast.then_some(hero.aim),
                    Aim::None => {
                        Some(body.stride().try_normalize().unwrap_or(hero.aim.normalize()))
                    }
                    _ if known.is_waiting && !run.now.0.is_multiple_of(LOOKS_EVERY) => None,
                    _ => effects.find_target(spell.aim, body.at, &casting),
                };
                known.is_waiting = aim.is_none();
                if let Some(aim) = aim {
                    known.charge -= 1.0;
                    if spell.aim == Aim::Hand {
                        hero.last_cast = Some(run.now);
                    }
                    cast(&casting, body.at, aim, run.now, wind.blowing, &rules, &mut effects);
                }
            }
            if known.charge < 1.0 {
                known.charge += stats[Stat::Rate] * TICK;
            }
        }
    }
}
