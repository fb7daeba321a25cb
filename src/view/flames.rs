//! The flames on burning tiles, and the light that they throw.

use bevy::prelude::*;

use super::{
    horde::HordeIndex,
    light::Sky,
    scenery::bend,
    sprites::{Painter, Quad, Sprites},
    variety::Variety,
};
use crate::{
    content::look::Colour,
    settings::Quality,
    sim::{fire::Fire, terrain::Land, wind::Wind},
    spatial::centre_of,
};

const FRAME_RATE: f32 = 11.0;
/// Seconds for a flame to spring up.
const KINDLING: f32 = 0.25;

/// With so many tiles burning in view, only the fire's front keeps its full height.
const SEA_OF_FLAMES: f32 = 400.0;
/// With so many enemies to a tile behind it, a flame keeps low, and has this share of its size.
const HIDES: f32 = 0.1;
const COWERING: f32 = 0.5;

/// The tint of a flame that is going out.
const DYING: Colour = Colour([255, 150, 110, 255]);

/// One flame. Different values of `phase` flicker differently.
pub(super) fn flame(painter: &Painter, at: Vec2, phase: u32, wind: &Wind) -> Quad {
    let flicker = ops::sin(painter.clock.seconds * 9.0 + (phase % 628) as f32);
    let quad = painter.quad(
        painter.content.look.fire.sprite,
        painter.frame(FRAME_RATE).wrapping_add(phase),
        at,
    );
    let quad = quad.stretched(1.0 - 0.05 * flicker, 1.0 + 0.12 * flicker).mirrored(phase & 64 != 0);
    quad.wavering(phase)
        .leaning(bend(at, wind, painter) * 0.4)
        .glowing(0.12)
        .faded(painter.effect_opacity())
}

pub(super) fn paint_flames(
    mut sprites: ResMut<Sprites>,
    painter: Painter,
    fire: Res<Fire>,
    land: Res<Land>,
    wind: Res<Wind>,
    sky: Res<Sky>,
    horde: Res<HordeIndex>,
) {
    let glow = painter.content.look.fire.glow;
    // From afar a flame would be a speck.
    let emphasis = if painter.is_close() { 1.0 } else { 1.8 };
    let in_view = || fire.blazes().iter().filter(|it| painter.visible.is_near(centre_of(it.tile)));
    let sinking = 0.35 + 0.35 * (in_view().count() as f32 / SEA_OF_FLAMES).min(1.0);
    for blaze in in_view() {
        let mut variety = Variety::of(blaze.tile, blaze.lit.0);
        let at = centre_of(blaze.tile) + variety.nudge(0.42);
        let phase = variety.number();
        // The ground's coals show where it burns, so half of the flames will do.
        if painter.settings.display.effects == Quality::Low
            && ((blaze.tile.x + blaze.tile.y) % 2 == 0 || horde.crowd.is_packed(at))
        {
            continue;
        }
        let age = painter.clock.since(blaze.lit);
        let spent = (age / (blaze.out - blaze.lit).seconds().max(0.1)).min(1.0);
        // Tallest at the front, where it has just caught, and sinking behind it.
        let life = (age / KINDLING).min(1.0) * (1.0 - spent * spent * spent) * sky.night_left();
        let hidden = horde.crowd.density(at + painter.lenses.active.view.up() * 0.6) / HIDES;
        let height = (1.0 - sinking * spent.sqrt()).min(1.0.lerp(COWERING, hidden.min(1.0)));
        let size = life * height * variety.between(0.7, 1.25) * emphasis;
        let mut tint = Colour::WHITE.mix(DYING, spent * spent);
        tint.0[3] = (255.0 * painter.effect_opacity()) as u8;

        if land[blaze.tile].standing_prop().is_some() {
            let behind = at + painter.lenses.active.view.up() * 0.5;
            sprites.standing.push(
                flame(&painter, behind, phase, &wind).stretched(1.7, 1.9).scaled(size).tinted(tint),
            );
            let crown = flame(&painter, at, phase / 7, &wind).scaled(size * 0.8);
            sprites.standing.push(crown.lifted(variety.between(0.2, 1.4)).tinted(tint));
        } else {
            sprites.standing.push(flame(&painter, at, phase, &wind).scaled(size).tinted(tint));
        }
        // One wide light for several tiles: the same glow for a fraction of the pixels.
        if painter.settings.display.effects > Quality::Low && variety.number().is_multiple_of(6) {
            sprites
                .air
                .push(painter.light(at, 6.0 * emphasis, glow).faded(0.09 * life).lifted(0.4));
        }
    }
}
