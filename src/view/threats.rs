//! What is about to hurt the hero. It is never in fire's colours, and is drawn over all but the hero.

use bevy::prelude::*;

use super::{
    horde::Horde,
    sprites::{Importance, Painter, Sprites},
};
use crate::{
    content::rules::AttackForm,
    sim::{
        Body, RunRules,
        horde::{Action, EnemyRefItem, Threat, ThreatForm},
    },
};

/// How strongly a boss shows through a warning.
const BOSS_THROUGH: f32 = 0.7;

pub(super) fn paint_warnings(
    mut sprites: ResMut<Sprites>,
    threats: Query<(&Threat, &Body)>,
    horde: Horde,
    rules: Res<RunRules>,
    painter: Painter,
) {
    let effects = &painter.content.look.effects;
    for EnemyRefItem { enemy, body, action, .. } in horde.winding_up() {
        if let Action::WindingUp { attack, aim, .. } = *action
            && let attack = &rules.attacks[attack]
            && attack.form == AttackForm::Charge
        {
            let to = body.at + aim * attack.speed * attack.lasts.seconds();
            let width = enemy.radius(&rules) * 2.0;
            sprites
                .show(painter.band(effects.warning_lane, body.at, to, width), Importance::Threat);
        }
    }
    for (threat, body) in threats.iter().filter(|(_, body)| painter.visible.shows(body.at)) {
        if let ThreatForm::Blast { shown } = threat.form {
            // The inner circle meets the outer as the blow lands.
            let progress = painter.clock.since(shown) / (threat.ends - shown).seconds().max(0.01);
            let width = rules.attacks[threat.attack].radius * 2.0;
            let circle = painter.quad(effects.warning, 0, body.at).sized(width);
            sprites.show(circle, Importance::Threat);
            sprites.over[Importance::Threat].push(circle.scaled(progress.min(1.0)).faded(0.5));
        }
    }
    let Sprites { over, bosses, .. } = &mut *sprites;
    if !over[Importance::Threat].is_empty() {
        over[Importance::Threat].extend(bosses.iter().map(|boss| boss.faded(BOSS_THROUGH)));
    }
}

pub(super) fn paint_missiles(
    mut sprites: ResMut<Sprites>,
    threats: Query<(&Threat, &Body)>,
    rules: Res<RunRules>,
    painter: Painter,
) {
    for (threat, body) in threats.iter().filter(|(_, body)| painter.visible.shows(body.at)) {
        if let ThreatForm::Missile { velocity, .. } = threat.form {
            let look = &painter.content.look;
            let at = painter.clock.place(body);
            let quad = match look.attacks[threat.attack].missile {
                Some(own) => painter
                    .quad(own, painter.frame(10.0), at)
                    .turned(painter.on_screen(velocity).to_angle()),
                None => painter.quad(look.effects.missile, 0, at),
            };
            let width = rules.attacks[threat.attack].radius * 2.3;
            sprites.show(quad.sized(width).lifted(0.3), Importance::Threat);
        }
    }
}
