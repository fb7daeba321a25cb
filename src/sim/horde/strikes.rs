//! What each form of attack does: when it is announced, and when it strikes.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Threat, ThreatForm};
use crate::{
    content::{
        Id,
        rules::{Attack, AttackForm, EnemyKind, Gait, Source, Status},
    },
    sim::{
        Body, Run, RunRules, SimEvent, SimEventKind,
        damage::{DamageSource, Origin},
        director::{Spring, Springs},
        fire::{GroundEffect, GroundEffects},
        geometry::{fan, somewhere_within},
        paths::Paths,
        rng::CombatRng,
    },
    spatial::{centre_of, tile_at},
    units::Ticks,
};

/// One use of an attack.
pub(super) struct Strike {
    pub(super) attack: Id<Attack>,
    pub(super) by: Id<EnemyKind>,
    pub(super) at: Vec2,
    /// A unit vector.
    pub(super) aim: Vec2,
    /// A factor on the damage.
    pub(super) rage: f32,
}

/// A status for every enemy in a circle. One that has it for longer keeps that.
pub(super) struct Aura {
    pub(super) status: Id<Status>,
    pub(super) lasts: Ticks,
    pub(super) at: Vec2,
    pub(super) radius: f32,
}

#[derive(SystemParam)]
pub(super) struct AttackEffects<'w, 's> {
    commands: Commands<'w, 's>,
    events: EventWriter<'w, SimEvent>,
    ground: ResMut<'w, GroundEffects>,
    springs: ResMut<'w, Springs>,
    rng: ResMut<'w, CombatRng>,
    paths: Res<'w, Paths>,
    run: Res<'w, Run>,
    rules: Res<'w, RunRules>,
}

impl AttackEffects<'_, '_> {
    /// Whatever will land is shown from this moment.
    pub(super) fn warn(&mut self, strike: &Strike, hero: Vec2) {
        let attack = &self.rules.attacks[strike.attack];
        let now = self.run.now;
        self.events.write(SimEventKind::Warned(strike.attack).at(strike.at));
        let blast = strike.threat(attack, ThreatForm::Blast { shown: now }, now + attack.windup);
        match attack.form {
            AttackForm::Slam => _ = self.commands.spawn((blast, Body::new(strike.at))),
            AttackForm::Leap => {
                _ = self
                    .commands
                    .spawn((Threat { ends: blast.ends + attack.lasts, ..blast }, Body::new(hero)))
            }
            AttackForm::Barrage => {
                self.commands.spawn_batch(Vec::from_iter(blast.barrage(
                    hero,
                    attack,
                    &mut self.rng.0,
                )));
            }
            _ => {}
        }
    }

    pub(super) fn strike(&mut self, strike: &Strike) -> Option<Aura> {
        let attack = &self.rules.attacks[strike.attack];
        let at = strike.at;
        let now = self.run.now;
        let aura = |status, lasts| Some(Aura { status, lasts, at, radius: attack.radius });
        let aura = match attack.form {
            // These land as threats of their own.
            AttackForm::Slam | AttackForm::Barrage | AttackForm::Leap => return None,
            AttackForm::Charge => None,
            AttackForm::Volley => {
                let is_high = self.rules.enemies[strike.by].gait == Gait::Fly;
                for way in fan(strike.aim, attack.count, attack.spread) {
                    let form = ThreatForm::Missile { velocity: way * attack.speed, is_high };
                    self.commands
                        .spawn((strike.threat(attack, form, now + attack.lasts), Body::new(at)));
                }
                None
            }
            AttackForm::Summon => {
                let spot = somewhere_within(at, attack.scatter, &mut self.rng.0);
                let mut tiles = [spot, at].into_iter().map(tile_at);
                if let Some(tile) = tiles.find(|&tile| self.paths.to_hero.reaches(tile))
                    && let Some(kind) = attack.enemy
                    && self.springs.has_room(false)
                {
                    let brood = vec![kind; attack.count as usize];
                    let spring =
                        Spring::new(centre_of(tile), Source::Water, brood, now, &self.rules);
                    self.springs.open.push(spring);
                }
                None
            }
            AttackForm::Douse => {
                self.ground.push(GroundEffect::Quench { at, radius: attack.radius });
                aura(self.rules.roles.wet, attack.lasts)
            }
            // This tick, in which the horde has moved already, is its first.
            AttackForm::Rally => {
                aura(attack.status.unwrap_or(self.rules.roles.rallied), attack.lasts - Ticks(1))
            }
        };
        if let Some(mark) = attack.leaves.filter(|_| attack.form != AttackForm::Volley) {
            self.ground.mark(
                mark,
                at,
                Origin::new(DamageSource::Attack(strike.by, strike.attack), None),
            );
        }
        self.events.write(SimEventKind::Struck(strike.attack).at(at));
        aura
    }
}

impl Strike {
    fn threat(&self, attack: &Attack, form: ThreatForm, ends: Ticks) -> Threat {
        let source = DamageSource::Attack(self.by, self.attack);
        Threat { attack: self.attack, source, form, damage: attack.damage * self.rage, ends }
    }
}
