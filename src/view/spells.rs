//! The hero's spells: shots while they last, and rays for a moment after they are cast.

use bevy::{math::FloatPow, prelude::*};

use super::{
    flames::flame,
    sprites::{Painter, Sprites},
    variety::Variety,
};
use crate::{
    content::{
        Id,
        look::RayStyle,
        rules::{Spell, Stat},
    },
    sim::{
        Body, Seat, SimEvent, SimEventKind,
        spells::{Motion, Shot},
        wind::Wind,
    },
    spatial::tile_at,
};

/// Spells fly at the height of a fist.
const HEIGHT: f32 = 0.55;

/// Where a falling shot starts, from where it lands, as (right, up) on the screen.
const SKY: Vec2 = Vec2::new(-7.0, 13.0);

const RAY_SECONDS: f32 = 0.32;

/// Tiles between the kinks of a jagged ray.
const KINK: f32 = 0.9;

/// In tiles.
const WIDEST_FLAME: f32 = 1.7;
const MOST_FLAMES: f32 = 6.0;

/// From the first number of shots in view to the second, they lose this share of their opacity.
const MANY_SHOTS: [f32; 2] = [6.0, 24.0];
const FADING_OF_MANY: f32 = 0.42;

pub(super) fn paint_shots(
    mut sprites: ResMut<Sprites>,
    shots: Query<(&Shot, &Body)>,
    heroes: Query<(&Seat, &Body)>,
    wind: Res<Wind>,
    painter: Painter,
) {
    let look = &painter.content.look;
    let rules = &painter.content.rules;
    let in_view = shots.iter().filter(|(_, body)| painter.visible.is_near(body.at)).count();
    let many = f32::inverse_lerp(MANY_SHOTS[0], MANY_SHOTS[1], in_view as f32).clamp(0.0, 1.0);
    let opacity = painter.effect_opacity() * (1.0 - FADING_OF_MANY * many);
    for (shot, body) in shots.iter().filter(|(_, body)| painter.visible.shows(body.at)) {
        let at = painter.clock.place(body);
        let radius = shot.casting.stats[Stat::Radius];
        let spell = shot.casting.spell;
        let age = painter.clock.since(shot.born);
        let life = (shot.ends - shot.born).seconds();
        let presence = (age * 6.0).min((life - age) * 5.0).clamp(0.0, 1.0);
        let Some(sprite) = look.spells[spell].sprite else { continue };
        let quad = painter.quad(sprite, painter.frame(14.0), at).lifted(HEIGHT);
        let upright = painter.quad(sprite, painter.frame(10.0), at);
        let quad = match shot.motion {
            Motion::Bolt { direction, .. } | Motion::Bounce { direction, .. } => {
                let sprite = look.spells[spell].missile.unwrap_or(sprite);
                painter
                    .quad(sprite, painter.frame(14.0), at)
                    .lifted(HEIGHT)
                    .turned(painter.on_screen(direction).to_angle())
            }
            Motion::Returning { .. } => quad.sized(radius * 1.9).turned(age * -16.0),
            Motion::Roll { velocity } => {
                sprites.floor.push(painter.shadow(at, radius * 2.0 * presence));
                quad.sized(radius * 1.9 * presence)
                    .turned(age * -7.0 * painter.on_screen(velocity).x.signum())
            }
            Motion::Vortex => {
                sprites.floor.push(
                    upright
                        .sized(radius * 2.1 * presence)
                        .turned(age * 4.0)
                        .faded(0.85 * opacity)
                        .shining(),
                );
                continue;
            }
            Motion::Ring => {
                let fading = 1.0 - (age / life.max(0.01)).min(1.0).squared().squared();
                sprites.floor.push(
                    upright
                        .sized(2.0 * (shot.ring_radius(age) + radius))
                        .faded(fading * opacity)
                        .shining(),
                );
                continue;
            }
            Motion::Mine | Motion::Turret => {
                let quad = upright.scaled(presence);
                sprites.floor.push(painter.shadow(at, quad.width()));
                sprites.standing.push(quad.shining());
                continue;
            }
            Motion::Whirl => upright
                .sized(radius * 1.7 * presence)
                .leaning(painter.on_screen(wind.blowing).x * 0.2)
                .faded(0.8),
            Motion::Tether { serial } => {
                let caster = heroes.iter().find(|(seat, _)| **seat == shot.casting.seat);
                let Some((_, hero)) = caster.filter(|_| serial.is_some()) else { continue };
                let width = radius * (1.6 + 0.3 * ops::sin(age * 18.0)) * presence;
                painter.band(sprite, painter.clock.place(hero), at, width).lifted(HEIGHT)
            }
            // Its rays show it.
            Motion::Channel => continue,
            Motion::Still { .. } if look.spells[spell].solid => {
                let layer = if look.sprites[sprite].centred {
                    &mut sprites.floor
                } else {
                    &mut sprites.standing
                };
                layer.push(upright.sized(radius * 1.9 * presence).faded(0.9));
                continue;
            }
            Motion::Orbit { .. } => quad.sized(radius * 1.9 * presence).turned(age * 7.0),
            Motion::Familiar { velocity, .. } => {
                quad.scaled(presence).mirrored(painter.on_screen(velocity).x < 0.0).lifted(0.4)
            }
            Motion::Falling => {
                let left = 1.0 - (age / life.max(0.01)).min(1.0);
                sprites.floor.push(painter.shadow(at, radius * 2.0 * (1.0 - left)));
                let from = at + painter.lenses.active.view.to_world(SKY * left);
                painter.quad(sprite, 0, from).turned((-SKY).to_angle())
            }
            Motion::Still { .. } => {
                if rules.spells[spell].lingers {
                    // A wide patch is several flames, and not one that would hide a crowd.
                    let mut variety = Variety::of(tile_at(at * 4.0), 4);
                    let width = (radius * 1.9).min(WIDEST_FLAME);
                    for _ in 0..(radius * 1.9 / width).squared().min(MOST_FLAMES) as u32 {
                        let at = at + variety.nudge(0.8 * (radius - width / 1.9));
                        let flame = flame(&painter, at, variety.number(), &wind);
                        sprites.air.push(flame.sized(width * presence));
                    }
                }
                continue;
            }
        };
        if !rules.spells[spell].cold {
            sprites.floor.push(painter.light(at, 3.0, look.fire.glow).faded(0.22));
        }
        sprites.air.push(quad.faded(opacity).shining());
    }
}

#[derive(Resource, Default)]
pub(super) struct Rays(Vec<Ray>);

struct Ray {
    spell: Id<Spell>,
    from: Vec2,
    to: Vec2,
    width: f32,
    /// From 0 to 1.
    age: f32,
}

pub(super) fn paint_rays(
    mut sprites: ResMut<Sprites>,
    mut rays: ResMut<Rays>,
    mut events: EventReader<SimEvent>,
    painter: Painter,
) {
    rays.0.retain_mut(|ray| {
        ray.age += painter.clock.delta / RAY_SECONDS;
        ray.age < 1.0
    });
    for event in events.read() {
        if let SimEventKind::Ray { spell, to, width } = event.kind {
            rays.0.push(Ray { spell, from: event.at, to, width, age: 0.0 });
        }
    }

    for &Ray { spell, from, to, width, age } in &rays.0 {
        let look = &painter.content.look.spells[spell];
        let Some(sprite) = look.missile.or(look.sprite) else { continue };
        // With flashes off, a ray swells and sinks, and is faint.
        let fading = if painter.settings.accessibility.flashes {
            1.0 - age * age
        } else {
            1.6 * age * (1.0 - age)
        };
        let mut band = |from, to, width| {
            sprites.air.push(
                painter
                    .band(sprite, from, to, width)
                    .lifted(HEIGHT)
                    .faded(fading * painter.effect_opacity())
                    .glowing(0.3),
            )
        };
        match look.ray {
            RayStyle::Straight => band(from, to, width * fading),
            RayStyle::Travelling => band(
                from.lerp(to, age * 0.6),
                from.lerp(to, 0.35 + age * 0.65),
                width * (0.5 + age * 0.5),
            ),
            RayStyle::Jagged => {
                let mut variety = Variety::of(tile_at(to * 8.0), (age * 4.0) as u32);
                let kinks = (from.distance(to) / KINK) as u32 + 1;
                let mut last = from;
                for kink in 1..=kinks {
                    let next = from.lerp(to, kink as f32 / kinks as f32)
                        + variety.nudge(if kink < kinks { 0.4 } else { 0.0 });
                    band(last, next, width);
                    last = next;
                }
            }
        }
    }
}
