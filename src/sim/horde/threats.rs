//! What hurts the hero: missiles, blasts, and the touch of an enemy.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Crowd, Enemy};
use crate::{
    content::{
        Id,
        rules::{Attack, EnemyKind},
    },
    sim::{
        Body, Run, RunRules, SimEvent, SimEventKind,
        hero::{self, Hero},
        terrain::{Footing, Land},
    },
    units::{TICK, Ticks},
};

/// Once it is loosed it goes on, whatever becomes of the enemy. Its radius is its attack's.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Threat {
    pub(crate) attack: Id<Attack>,
    pub(super) by: Id<EnemyKind>,
    pub(crate) form: ThreatForm,
    pub(super) damage: f32,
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

pub(super) fn land_threats(
    mut commands: Commands,
    mut threats: Query<(Entity, &Threat, &mut Body), Without<Hero>>,
    hero: Single<(&mut Hero, &Body)>,
    run: Res<Run>,
    rules: Res<RunRules>,
    land: Res<Land>,
    mut events: EventWriter<SimEvent>,
) {
    let (mut hero, &Body { at: hero_at, .. }) = hero.into_inner();
    for (entity, threat, mut body) in &mut threats {
        let is_due = threat.ends <= run.now;
        // The hero's middle, not their edge: to stand on the rim of a warning is to be safe.
        let touches = |at: Vec2| {
            at.distance(hero_at) < rules.attacks[threat.attack].radius && hero.can_be_hit()
        };
        let (hits, is_over) = match threat.form {
            ThreatForm::Missile { velocity, is_high } => {
                let at = body.at + velocity * TICK;
                body.move_to(at);
                let is_stopped = (!is_high && land.footing_at(at) == Footing::Blocked)
                    || land.keep_inside(at) != at;
                (touches(at), touches(at) || is_due || is_stopped)
            }
            ThreatForm::Blast { .. } => (is_due && touches(body.at), is_due),
        };
        if hits {
            hero.take_hit(threat.damage, threat.by, &run, &rules);
            events.write(SimEventKind::HeroHit.at(hero_at));
        }
        if is_over {
            commands.entity(entity).despawn();
            events.write(SimEventKind::Struck(threat.attack).at(body.at));
        }
    }
}

pub(super) fn touch_hero(
    hero: Single<(&mut Hero, &Body)>,
    mut enemies: Query<&mut Enemy>,
    crowd: Res<Crowd>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let (mut hero, body) = hero.into_inner();
    if !hero.can_be_hit() {
        return;
    }
    let mut hardest = 0.0;
    let mut by = None;
    // Spacing keeps bodies just out of each other, so a blow reaches a little farther.
    for (_, touching) in crowd.touching(body.at, hero::RADIUS + 0.1) {
        if let Ok(mut enemy) = enemies.get_mut(touching.entity)
            && enemy.health > 0.0
        {
            enemy.last_action = Some(run.now);
            let blow =
                rules.enemies[enemy.kind].damage * enemy.size() * enemy.rage(run.now, &rules);
            if blow > hardest {
                hardest = blow;
                by = Some(enemy.kind);
            }
        }
    }
    if let Some(by) = by {
        hero.take_hit(hardest, by, &run, &rules);
        events.write(SimEventKind::HeroHit.at(body.at));
    }
}
