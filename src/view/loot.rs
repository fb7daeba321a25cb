//! What the hero goes to fetch: embers, pickups, and sites.

use bevy::prelude::*;

use super::{
    horde::HordeIndex,
    render::{Canvas, Solid},
    sprites::{Importance, Painter, Sprites},
};
use crate::{
    content::{art::Frame, look::Colour},
    sim::{Body, RunRules, embers::Ember, pickups::Dropped, sites::Sites, terrain::Land},
    spatial::tile_at,
};

/// In heights under water, where a site is out of sight.
const SUNK_AT: f32 = 25.0;

/// In radians a second.
const TUMBLE: f32 = 2.2;

/// The rim is the same solid again, larger and dark: an outline like the figures'.
const RIM_WIDTH: f32 = 0.17;
const RIM_COLOUR: Colour = Colour([50, 20, 30, 255]);

pub(super) fn paint_embers(
    mut canvas: ResMut<Canvas>,
    embers: Query<(&Ember, &Body)>,
    horde: Res<HordeIndex>,
    painter: Painter,
) {
    let shows = |at| painter.visible.is_near(at) && !horde.crowd.is_packed(at);
    for (ember, body) in embers.iter().filter(|(_, body)| shows(body.at)) {
        let solid = ember_solid(painter.clock.place(body), ember.value, &painter);
        canvas
            .solids
            .extend([Solid { size: solid.size + RIM_WIDTH, tint: RIM_COLOUR.0, ..solid }, solid]);
    }
}

pub(crate) fn ember_solid(at: Vec2, value: u32, painter: &Painter) -> Solid {
    let phase = at.x * 1.3 + at.y * 0.7;
    let seconds = painter.clock.seconds;
    let rotation = Quat::from_rotation_z(0.45 * ops::sin(seconds * 1.1 + phase))
        * Quat::from_rotation_x(0.35)
        * Quat::from_rotation_y(seconds * TUMBLE + phase);
    let size = 0.55 + 0.07 * value.max(1).ilog2() as f32;
    let lift = size / 2.0 + 0.07 * ops::sin(seconds * 3.0 + phase);
    let &Frame { place, page, .. } =
        painter.atlases.frame(painter.content.look.effects.ember_texture, 0);
    Solid {
        at,
        lift,
        size,
        rotation: rotation.into(),
        place,
        tint: Colour::WHITE.0,
        page: page.into(),
    }
}

pub(super) fn paint_pickups(
    mut sprites: ResMut<Sprites>,
    pickups: Query<(&Dropped, &Body)>,
    painter: Painter,
) {
    let look = &painter.content.look;
    for (dropped, body) in pickups.iter().filter(|(_, body)| painter.visible.shows(body.at)) {
        let at = painter.clock.place(body);
        let bob = ops::sin(painter.clock.seconds * 4.0).abs();
        sprites.floor.extend([
            painter.light(at, 3.5, look.theme.accent).faded(0.45),
            painter.shadow(at, 1.1),
        ]);
        let quad = painter.quad(look.pickups[dropped.0].sprite, 0, at).lifted(0.25 * bob);
        sprites.show(quad, Importance::Pickup);
    }
}

pub(super) fn paint_sites(
    mut sprites: ResMut<Sprites>,
    sites: Res<Sites>,
    land: Res<Land>,
    rules: Res<RunRules>,
    painter: Painter,
) {
    let look = &painter.content.look;
    for placed in sites.iter().filter(|placed| painter.visible.shows(placed.at)) {
        let site = &rules.sites[placed.site];
        let at = placed.at;
        let height = *land.heights().nearest(tile_at(at));
        let depth = if land.is_shunned(tile_at(at)) {
            SUNK_AT / 2.0
        } else {
            f32::from(land.level().saturating_sub(height))
        };
        let colour = if site.relic { look.map.relic } else { look.map.site };
        // It stands behind its ring, so that it does not hide the hero in there.
        let behind = at + painter.lenses.active.view.up() * 0.8;
        sprites.standing.push(
            painter
                .quad(look.sites[placed.site].sprite, placed.claimed_at.is_some().into(), behind)
                .sunk((depth / SUNK_AT).clamp(0.0, 1.0)),
        );
        if placed.is_open {
            let ring = |width: f32, colour| {
                painter.quad(look.effects.ring, 0, at).sized(site.radius * width).tinted(colour)
            };
            let progress = placed.claimed_for.share_of(site.claimed_in);
            let filled = painter.quad(look.effects.dot, 0, at);
            // A bright line between two dark ones shows on any ground.
            sprites.floor.extend([
                filled.sized(site.radius * 2.1).tinted(RIM_COLOUR).faded(0.14),
                filled.sized(site.radius * 2.1 * progress).tinted(colour).faded(0.55),
                ring(2.1, RIM_COLOUR),
                ring(2.3, RIM_COLOUR),
                ring(2.2, colour).shining(),
            ]);
        }
        if placed.is_open && site.relic {
            let height = 1.3 + 0.12 * ops::sin(painter.clock.seconds * 2.5);
            let halo =
                painter.light(behind, 3.5, look.theme.accent).faded(0.5).lifted(height + 0.5);
            sprites.air.push(halo);
            sprites.show(
                painter.quad(look.effects.relic, 0, behind).lifted(height),
                Importance::Pickup,
            );
        }
    }
}
