//! Particles: made by emitters from the packs, moved by the frame's time, and capped.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    ViewSet,
    clock::Clock,
    run_is_new,
    sprites::{Painter, Sprites},
};
use crate::{
    content::{
        Content, Id, Look,
        look::{Colour, Emitter},
    },
    settings::{Quality, Settings},
    sim::{terrain::Land, wind::Wind},
};

const MOST_PARTICLES: usize = 5000;
/// In one frame, so that a mod's lists of emitters can be of any length.
const MOST_EMISSIONS: usize = 20_000;
/// A particle that comes and goes within this many seconds is a flash.
const FLASH: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Particles {
        alive: Vec::new(),
        rng: Pcg32::seed_from_u64(0),
        emissions: 0,
        density: 1.0,
        has_flashes: true,
    })
    .add_systems(
        Update,
        (
            (|mut particles: ResMut<Particles>| particles.alive.clear()).run_if(run_is_new),
            heed_settings,
            move_particles,
        )
            .chain()
            .in_set(ViewSet::Culling),
    );
}

#[derive(Resource)]
pub(super) struct Particles {
    alive: Vec<Particle>,
    rng: Pcg32,
    /// Emitters set off in this frame.
    emissions: usize,
    /// A factor on every count, and on the cap.
    density: f32,
    has_flashes: bool,
}

struct Particle {
    emitter: Id<Emitter>,
    /// The third coordinate is the height above the ground.
    at: Vec3,
    velocity: Vec3,
    /// From 0 to 1.
    age: f32,
    life: f32,
    size: f32,
    angle: f32,
    spin: f32,
    frame: u32,
}

impl Particles {
    /// Sets the emitters off `times` times. For a steady stream, pass the frame's seconds.
    /// `scale` multiplies their sizes and distances.
    pub(super) fn emit(
        &mut self,
        emitters: &[Id<Emitter>],
        at: Vec2,
        times: f32,
        scale: f32,
        look: &Look,
    ) {
        let rng = &mut self.rng;
        for &id in emitters.iter().take(MOST_EMISSIONS - self.emissions) {
            self.emissions += 1;
            let emitter = &look.emitters[id];
            if emitter.life < FLASH && !self.has_flashes {
                continue;
            }
            // Thinning out as the cap nears, so that no effect stops dead.
            let cap = MOST_PARTICLES as f32 * self.density;
            let room = (cap as usize).saturating_sub(self.alive.len());
            let thinning = (2.0 * room as f32 / cap).min(1.0);
            // A lone particle is the effect itself, and not one of a shower.
            let density = if emitter.count * times == 1.0 { 1.0 } else { self.density };
            let count = (emitter.count * times * thinning * density + rng.random::<f32>()) as usize;
            for _ in 0..count.min(room) {
                let outwards = Vec2::from_angle(rng.random_range(0.0..TAU));
                let spin = emitter.spin * rng.random_range(-1.0..1.0);
                self.alive.push(Particle {
                    emitter: id,
                    at: (at + outwards * scale * emitter.scatter * rng.random::<f32>().sqrt())
                        .extend(emitter.height),
                    velocity: (outwards * scale * emitter.speed * rng.random_range(0.4..1.0))
                        .extend(emitter.rise * rng.random_range(0.6..1.0)),
                    age: 0.0,
                    life: emitter.life * rng.random_range(0.75..1.25),
                    size: scale * emitter.size * rng.random_range(0.8..1.2),
                    angle: if spin == 0.0 { 0.0 } else { rng.random_range(0.0..TAU) },
                    spin,
                    frame: rng.random(),
                });
            }
        }
    }
}

fn heed_settings(mut particles: ResMut<Particles>, settings: Res<Settings>) {
    particles.has_flashes = settings.accessibility.flashes;
    particles.density = match settings.display.effects {
        Quality::Low => 0.15,
        Quality::Medium => 0.5,
        Quality::High => 1.0,
    };
}

fn move_particles(
    mut particles: ResMut<Particles>,
    clock: Res<Clock>,
    wind: Res<Wind>,
    content: Res<Content>,
) {
    let seconds = clock.delta;
    particles.emissions = 0;
    particles.alive.retain_mut(|particle| {
        let emitter = &content.look.emitters[particle.emitter];
        let slowed = particle.velocity.truncate() / (1.0 + emitter.drag * seconds);
        particle.velocity = slowed.extend(particle.velocity.z - emitter.gravity * seconds);
        particle.at += (particle.velocity + (wind.blowing * emitter.wind).extend(0.0)) * seconds;
        if particle.at.z < 0.0 {
            particle.at.z = 0.0;
            particle.velocity = Vec3::ZERO;
            particle.spin = 0.0;
        }
        particle.angle += particle.spin * seconds;
        particle.age += seconds / particle.life;
        particle.age < 1.0
    });
}

pub(super) fn paint_particles(
    mut sprites: ResMut<Sprites>,
    particles: Res<Particles>,
    land: Res<Land>,
    wind: Res<Wind>,
    painter: Painter,
) {
    for particle in
        particles.alive.iter().filter(|particle| painter.visible.shows(particle.at.truncate()))
    {
        let emitter = &painter.content.look.emitters[particle.emitter];
        let age = particle.age;
        if emitter.dry && land.footing_at(particle.at.truncate()).is_water() {
            continue;
        }
        let colour = emitter.colour.unwrap_or(Colour::WHITE);
        let fades_in = if particles.has_flashes {
            emitter.fades_in
        } else {
            emitter.fades_in.max((FLASH / 2.0 / particle.life).min(0.5))
        };
        let opacity =
            (age / fades_in.max(1e-6) + f32::from(fades_in == 0.0)).min(2.0 * (1.0 - age)).min(1.0);
        let quad = painter
            .quad(emitter.sprite, particle.frame, particle.at.truncate())
            .scaled(particle.size * 1.0.lerp(emitter.growth, age * (2.0 - age)))
            .turned(particle.angle)
            .lifted(particle.at.z)
            .tinted(colour.mix(emitter.fades_to.unwrap_or(colour), age))
            .faded(opacity * painter.effect_opacity())
            .glowing(emitter.glow);
        let quad = if emitter.streak > 0.0 {
            let over_ground = particle.velocity.truncate() + wind.blowing * emitter.wind;
            let way = painter.on_screen(over_ground) + Vec2::Y * particle.velocity.z;
            quad.stretched(1.0 + emitter.streak * way.length(), 1.0).turned(way.to_angle())
        } else {
            quad
        };
        if emitter.flat { &mut sprites.floor } else { &mut sprites.air }.push(quad);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn particles_are_capped_and_a_mod_cannot_flash_with_flashes_off() {
        let look = Content::modded(
            "[emitter.strobe]\nsprite = 'disc'\ncount = 500\nlife = 0.05\nsize = 100",
        )
        .unwrap()
        .look;
        let strobe = [look.emitters.find("strobe").unwrap()];
        for (has_flashes, expected) in [(true, MOST_PARTICLES), (false, 0)] {
            let mut particles = Particles {
                emissions: 0,
                alive: Vec::new(),
                rng: Pcg32::seed_from_u64(0),
                density: 1.0,
                has_flashes,
            };
            (0..1000).for_each(|_| particles.emit(&strobe, Vec2::ZERO, 1.0, 1.0, &look));
            assert_eq!(particles.alive.len(), expected);
        }
    }
}
