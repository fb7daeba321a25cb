//! What shows of a figure's statuses: a tint, a shell round it, and badges over its head. And of an
//! elite's modifiers.

use bevy::prelude::*;

use super::sprites::{Importance, Painter, Quad, Sprites};
use crate::{
    content::look::Colour,
    sim::{horde::Modifiers, status::Statuses},
};

/// In tiles.
const BADGE: f32 = 0.55;
const MODIFIER_BADGE: f32 = 1.05;

/// Of several, that of the first by id.
pub(super) fn tint_of(statuses: &Statuses, painter: &Painter) -> Option<Colour> {
    let look = &painter.content.look;
    let tinted = statuses.held().filter(|&status| look.statuses[status].tint.is_some());
    look.statuses[tinted.min()?].tint
}

/// `figure` stands at `at`. With no `importance` it is in a crowd, where badges and shells would hide the
/// figures: it has only the shell of a status that has no tint.
pub(super) fn paint_statuses(
    statuses: &Statuses,
    figure: Quad,
    at: Vec2,
    importance: Option<Importance>,
    sprites: &mut Sprites,
    painter: &Painter,
) {
    let looks = &painter.content.look.statuses;
    let view = &painter.lenses.active.view;
    let held = || statuses.stacks(&painter.content.rules).map(|(status, _)| &looks[status]);

    let shelled = held().filter(|look| importance.is_some() || look.tint.is_none());
    for shell in shelled.filter_map(|look| look.shell) {
        sprites.air.push(painter.quad(shell, 0, at).sized(figure.width() * 1.1).faded(0.6));
    }
    let Some(importance) = importance else { return };
    let badges = || held().filter_map(|look| look.badge);
    let first = (1.0 - badges().count() as f32) / 2.0;
    for (place, badge) in badges().enumerate() {
        let aside = view.to_world(Vec2::X * BADGE * (first + place as f32));
        let quad = painter.quad(badge, 0, at + aside).fitted(BADGE);
        sprites.over[importance].push(quad.lifted(figure.top() * 0.85 + BADGE / 2.0));
    }
}

/// Each has a badge above those of the statuses, and a ring on the ground.
pub(super) fn paint_modifiers(
    modifiers: Modifiers,
    figure: Quad,
    at: Vec2,
    sprites: &mut Sprites,
    painter: &Painter,
) {
    let look = &painter.content.look;
    let first = (1.0 - modifiers.iter().count() as f32) / 2.0;
    for (place, own) in modifiers.iter().map(|id| &look.modifiers[id]).enumerate() {
        let aside =
            painter.lenses.active.view.to_world(Vec2::X * MODIFIER_BADGE * (first + place as f32));
        let badge = painter.quad(own.sprite, 0, at + aside).fitted(MODIFIER_BADGE);
        sprites.over[Importance::Elite]
            .push(badge.lifted(figure.top() * 0.85 + BADGE + MODIFIER_BADGE / 2.0));
        let ring = painter
            .quad(look.effects.ring, 0, at)
            .sized(figure.width() * (1.25 + 0.25 * place as f32));
        sprites.floor.push(ring.stretched(1.0, 0.6).tinted(own.colour).shining());
    }
}
