//! A dead enemy is gone from the simulation at once. Here it is thrown up, chars, and crumbles.

use bevy::prelude::*;

use super::sprites::{Painter, Sprites};
use crate::{
    content::{Id, look::Colour, rules::EnemyKind},
    sim::{SimEvent, SimEventKind},
};

const MOST_FALLEN: usize = 250;
/// In seconds.
const ENEMY_FALLS_IN: f32 = 0.42;
const BOSS_FALLS_IN: f32 = 1.6;
const CINDER: Colour = Colour([52, 36, 40, 255]);

#[derive(Resource, Default)]
pub(super) struct Fallen(Vec<Corpse>);

struct Corpse {
    kind: Id<EnemyKind>,
    at: Vec2,
    /// From 0 to 1.
    age: f32,
}

pub(super) fn paint_fallen(
    mut sprites: ResMut<Sprites>,
    mut fallen: ResMut<Fallen>,
    mut events: EventReader<SimEvent>,
    painter: Painter,
) {
    let is_boss = |kind| painter.content.rules.enemies[kind].boss.is_some();
    fallen.0.retain_mut(|corpse| {
        corpse.age +=
            painter.clock.delta / if is_boss(corpse.kind) { BOSS_FALLS_IN } else { ENEMY_FALLS_IN };
        corpse.age < 1.0
    });
    let most = if painter.is_lavish() { MOST_FALLEN } else { MOST_FALLEN / 5 };
    for event in events.read().filter(|event| painter.is_close() && painter.visible.shows(event.at))
    {
        if let SimEventKind::EnemyDied(kind) = event.kind
            && (fallen.0.len() < most || is_boss(kind))
        {
            fallen.0.push(Corpse { kind, at: event.at, age: 0.0 });
        }
    }
    for &Corpse { kind, at, age } in &fallen.0 {
        // It faced the hero, and falls backwards.
        let away = painter.on_screen(at - painter.lenses.follow.view.centre).x.signum();
        let quad = painter
            .quad(painter.content.look.enemies[kind].walk, 0, at)
            .mirrored(away > 0.0)
            .stretched(1.0 + 0.2 * age, 1.0 - 0.75 * age * age)
            .turned(-away * age * 0.6)
            .lifted(2.0 * age * (1.0 - age));
        sprites.standing.push(
            quad.tinted(Colour::WHITE.mix(CINDER, (age * 2.2).min(1.0)))
                .faded((3.0 - 3.0 * age).min(1.0)),
        );
    }
}
