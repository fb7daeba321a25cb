//! Trees, boulders, and the small things strewn on the ground.

use bevy::prelude::*;

use super::{
    sprites::{Painter, Sprites},
    tiles::Ages,
    variety::Variety,
};
use crate::{
    content::look::Colour,
    sim::{
        terrain::{Cover, Footing, Land},
        wind::Wind,
    },
    spatial::{EDGES, centre_of},
};

/// Tiles across a grove of one kind of tree.
const GROVE: i32 = 9;
/// The age of ash at which shoots come up, and the share of its tiles that have one.
const SPROUTS_AT: f32 = 0.7;
const SPROUTING: f32 = 0.22;

/// How far the wind bends something at `at` to the right of the screen, from about -1 to 1.
pub(super) fn bend(at: Vec2, wind: &Wind, painter: &Painter) -> f32 {
    let gust = ops::sin(painter.clock.seconds * 2.4 - at.dot(wind.blowing) * 0.45);
    painter.on_screen(wind.blowing).x * (0.65 + 0.35 * gust) + 0.15 * gust
}

pub(super) fn paint_details(
    mut sprites: ResMut<Sprites>,
    painter: Painter,
    land: Res<Land>,
    wind: Res<Wind>,
    ages: Res<Ages>,
) {
    if !painter.is_close() {
        return;
    }
    for tile in painter.visible.tiles(&land) {
        let look = &painter.content.look.terrains[land[tile].terrain];
        let mut variety = Variety::of(tile, 1);
        if land[tile].oiled && land[tile].cover != Cover::Burning {
            let puddle = painter.quad(
                painter.content.look.effects.oil,
                0,
                centre_of(tile) + variety.nudge(0.15),
            );
            sprites.floor.push(puddle.turned(variety.between(0.0, 6.0)).faded(0.85));
            continue;
        }
        if land.footing(tile) != Footing::Dry || !painter.is_lavish() {
            continue;
        }
        let luck = variety.between(0.0, 1.0);
        if land[tile].cover == Cover::Ash && luck < SPROUTING && ages.of(tile) > SPROUTS_AT {
            let at = centre_of(tile) + variety.nudge(0.4);
            let growth = f32::inverse_lerp(SPROUTS_AT, 1.0, ages.of(tile)).sqrt();
            let shoot = painter.quad(painter.content.look.fire.shoot, variety.number(), at);
            sprites.floor.push(shoot.scaled(growth).leaning(bend(at, &wind, &painter) * 0.4));
        }
        if luck >= look.detail_share || land[tile].cover != Cover::Whole {
            continue;
        }
        let Some(sprite) = variety.pick(&look.details) else { continue };
        let at = centre_of(tile) + variety.nudge(0.4);
        let quad = painter.quad(sprite, variety.number(), at).scaled(variety.between(0.75, 1.15));
        sprites.floor.push(quad.receding().leaning(bend(at, &wind, &painter) * look.sway));
    }
}

pub(super) fn paint_props(
    mut sprites: ResMut<Sprites>,
    painter: Painter,
    land: Res<Land>,
    wind: Res<Wind>,
) {
    for &tile in &painter.visible.props {
        let Some(prop) = land[tile].prop else { continue };
        let look = &painter.content.look.props[prop];
        let mut variety = Variety::of(tile, 2);
        let at = centre_of(tile) + variety.nudge(0.25);
        let variant = variety.number();
        let scale = variety.between(0.8, 1.12);
        let shade = variety.between(215.0, 255.0) as u8;
        let grove = (tile + variety.nudge(3.0).as_ivec2()) / GROVE;

        if land[tile].scorched {
            // A stump on every tile of a stand would show the grid.
            let remains = look.remains.filter(|_| variant % 5 < 2);
            sprites.floor.extend(
                remains
                    .map(|sprite| painter.quad(sprite, variant / 5, at).scaled(scale).receding()),
            );
            continue;
        }
        let burning = look.burning.filter(|_| land[tile].cover == Cover::Burning);
        let Some(sprite) = burning.or(Variety::of(grove, 3).pick(&look.standing)) else { continue };
        let quad = painter
            .quad(sprite, variant, at)
            .scaled(scale)
            .tinted(Colour([shade, shade, shade, 255]))
            .receding();
        sprites.standing.push(quad.leaning(bend(at, &wind, &painter) * look.sway));
        // Inside a stand, the ground is baked dark, and hidden.
        let is_at_edge =
            || EDGES.iter().any(|&way| land.tiles().nearest(tile + way).standing_prop().is_none());
        if painter.is_lavish() && is_at_edge() {
            sprites.floor.push(painter.shadow(at, quad.width() * 0.85).faded(0.7));
        }
    }

    let summit = centre_of(land.marks().summit);
    if painter.visible.shows(summit) {
        sprites.floor.push(painter.shadow(summit, 2.0));
        sprites.standing.push(painter.quad(
            painter.content.look.scene(land.climate()).landmark,
            0,
            summit,
        ));
    }
}
