//! What hurts a hero: missiles, blasts, and the touch of an enemy.

use bevy::prelude::*;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Crowd, Enemy, History};
use crate::{
    content::{
        Id,
        rules::{Attack, On},
    },
    sim::{
        Body, Run, RunRules, SimEvent, SimEventKind,
        damage::{Damage, DamageSource, Health, HeroVictim, Hit, Origin},
        fire::GroundEffects,
        geometry::somewhere_within,
        hero::Hero,
        status::Statuses,
        terrain::{Footing, Land},
        triggers::{Occasion, Occasions, Target},
    },
    units::{TICK, Ticks},
};

/// Once it is loosed it goes on, whatever becomes of the enemy. Its radius is its attack's.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Threat {
    pub(crate) attack: Id<Attack>,
    pub(in crate::sim) source: DamageSource,
    pub(crate) form: ThreatForm,
    pub(in crate::sim) damage: f32,
    /// When a missile falls, or a blast lands.
    pub(crate) ends: Ticks,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum ThreatForm {
    /// A flier's is high, and passes over trees and boulders.
    Missile {
        velocity: Vec2,
        is_high: bool,
    },
    Blast {
        shown: Ticks,
    },
}

impl Threat {
    /// The blasts of a barrage: one on the place, and the others round it.
    pub(in crate::sim) fn barrage<R: Rng>(
        self,
        at: Vec2,
        attack: &Attack,
        rng: &mut R,
    ) -> impl Iterator<Item = (Self, Body)> {
        (0..attack.count).map(move |number| {
            let scatter = if number == 0 { 0.0 } else { attack.scatter };
            (self.clone(), Body::new(somewhere_within(at, scatter, rng)))
        })
    }
}

pub(super) fn land_threats(
    mut commands: Commands,
    mut threats: Query<(Entity, &Threat, &mut Body), Without<Hero>>,
    mut heroes: Query<HeroVictim>,
    damage: Damage,
    mut occasions: ResMut<Occasions>,
    mut ground: ResMut<GroundEffects>,
    land: Res<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    for (entity, threat, mut body) in &mut threats {
        let attack = &rules.attacks[threat.attack];
        let source = threat.source;
        let is_due = threat.ends <= run.now;
        let mut is_over = is_due;
        let can_hit = match threat.form {
            ThreatForm::Missile { velocity, is_high } => {
                let at = body.at + velocity * TICK;
                body.move_to(at);
                is_over |= (!is_high && land.footing_at(at) == Footing::Blocked)
                    || land.keep_inside(at) != at;
                true
            }
            ThreatForm::Blast { .. } => is_due,
        };
        for mut victim in heroes.iter_mut().filter(|victim| can_hit && victim.hero.can_be_hit()) {
            // The hero's middle, not their edge: to stand on the rim of a warning is to be safe.
            if body.at.distance(victim.body.at) < attack.radius {
                let way = match threat.form {
                    ThreatForm::Missile { velocity, .. } => velocity,
                    ThreatForm::Blast { .. } => victim.body.at - body.at,
                };
                victim.hero.shove += way.normalize_or_zero() * attack.shoves;
                if let Some(status) = attack.status {
                    victim.hero.statuses.give(status, None, &rules);
                }
                damage.deal(&Hit::by_enemy(source, threat.damage), &mut victim);
                occasions.push(Occasion::new(On::Hurt, *victim.seat, victim.body.at));
                is_over = true;
            }
        }
        if is_over {
            commands.entity(entity).despawn();
            if let Some(mark) = attack.leaves {
                ground.mark(mark, body.at, Origin::new(source, None));
            }
            events.write(SimEventKind::Struck(threat.attack).at(body.at));
        }
    }
}

/// Of all who touch a hero, the hardest counts.
pub(super) fn touch_heroes(
    mut heroes: Query<HeroVictim>,
    mut enemies: Query<(&Enemy, &Health, &Statuses, &mut History), Without<Hero>>,
    mut occasions: ResMut<Occasions>,
    damage: Damage,
    crowd: Crowd,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let reach = rules.combat.hero_radius + rules.combat.touch_reach;
    for mut victim in heroes.iter_mut().filter(|victim| victim.hero.can_be_hit()) {
        let mut hardest: Option<(Hit, Occasion)> = None;
        for touching in crowd.touching(victim.body.at, reach) {
            if let Ok((enemy, health, statuses, mut history)) =
                enemies.get_mut(crowd.entity(touching))
                && !health.is_empty()
                && !enemy.is_stunned(statuses, &rules)
            {
                history.last_action = Some(run.now);
                let amount = rules.enemies[enemy.kind].damage
                    * enemy.size(&rules)
                    * enemy.rage(&history, run.now, &rules)
                    * run.horde_fury(&rules);
                if amount > hardest.map_or(0.0, |(hit, _)| hit.amount) {
                    let target = Some(Target::of(enemy, *health, statuses));
                    let hurt =
                        Occasion { target, ..Occasion::new(On::Hurt, *victim.seat, touching.at) };
                    hardest = Some((Hit::by_enemy(DamageSource::Touch(enemy.kind), amount), hurt));
                }
            }
        }
        if let Some((hit, hurt)) = hardest {
            let shoves = hit.origin.source.enemy().map_or(0.0, |kind| rules.enemies[kind].shoves);
            victim.hero.shove += (victim.body.at - hurt.at).normalize_or_zero() * shoves;
            damage.deal(&hit, &mut victim);
            occasions.push(hurt);
        }
    }
}
