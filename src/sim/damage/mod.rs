//! All harm, to enemies and to heroes, goes through [`deal_damage`]. Nothing outside this module can
//! take [`Health`] away.

mod health;
mod hit;
mod log;
mod victim;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(crate) use health::Health;
pub(crate) use hit::{DamageSource, Origin};
pub(super) use hit::{Delivery, Element, Hit};
pub(super) use log::{DamageLog, DamageLogs};
pub(super) use victim::{EnemyVictim, EnemyVictimQuery, HeroVictim, HeroVictimItem, Victim};

use super::{Run, RunRules, Step, Tick};
use crate::content::Rules;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DamageLogs>().add_systems(Tick, log::tally_damage.in_set(Step::Tally));
}

/// It changes only the victim and the log, so many threads can call it at once, each with its own log.
#[inline(always)]
pub(super) fn deal_damage(
    hit: &Hit,
    victim: &mut impl Victim,
    run: &Run,
    rules: &Rules,
    log: &mut DamageLog,
) {
    let Some(amount) = victim.resist(hit, run, rules) else { return };
    let lost = victim.health().take(amount);
    if lost > 0.0 {
        log.count(hit.origin, victim.seat(), lost, victim.health().is_empty());
    }
    victim.react(hit, lost, run, rules, log);
}

/// [`deal_damage`] for a system that hits one victim at a time.
#[derive(SystemParam)]
pub(super) struct Damage<'w> {
    logs: Res<'w, DamageLogs>,
    run: Res<'w, Run>,
    rules: Res<'w, RunRules>,
}

impl Damage<'_> {
    pub(super) fn deal(&self, hit: &Hit, victim: &mut impl Victim) {
        deal_damage(hit, victim, &self.run, &self.rules, &mut self.logs.borrow_local_mut());
    }
}
