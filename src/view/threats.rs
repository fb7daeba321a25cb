//! What is about to hurt the hero. It is drawn over everything else, and never in fire's colours.

use bevy::prelude::*;

use super::{
    roll_call::RollCall,
    sprites::{Easel, Sprites},
};
use crate::{
    content::rules::AttackForm,
    sim::{
        Body, RunRules,
        horde::{Action, Threat, ThreatForm},
    },
};

pub(super) fn paint_threats(
    mut sprites: ResMut<Sprites>,
    (threats, roll): (Query<(&Threat, &Body)>, Res<RollCall>),
    rules: Res<RunRules>,
    easel: Easel,
) {
    let effects = &easel.content.look.effects;
    for (enemy, body) in &roll.winding_up {
        if let Action::WindingUp { attack, aim, .. } = enemy.action
            && let attack = &rules.attacks[attack]
            && attack.form == AttackForm::Charge
        {
            let (to, width) = (
                body.at + aim * attack.speed * attack.lasts.seconds(),
                enemy.radius(&rules.enemies[enemy.kind]) * 2.0,
            );
            sprites.top.push(easel.band(effects.warning_lane, body.at, to, width).faded(0.8));
        }
    }
    for (threat, body) in threats.iter().filter(|(_, body)| easel.visible.shows(body.at)) {
        let (at, width) = (easel.clock.place(body), rules.attacks[threat.attack].radius * 2.0);
        match threat.form {
            ThreatForm::Missile { .. } => {
                sprites.top.push(easel.quad(effects.missile, 0, at).sized(width * 0.8).lifted(0.3))
            }
            ThreatForm::Blast { shown } => {
                // The inner circle meets the outer as the blow lands.
                let progress = easel.clock.since(shown) / (threat.ends - shown).seconds().max(0.01);
                let circle = easel.quad(effects.warning, 0, at).sized(width);
                sprites.top.extend([circle, circle.scaled(progress.min(1.0)).faded(0.6)]);
            }
        }
    }
}
