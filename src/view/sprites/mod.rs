//! Collects a frame's sprites, and puts them in the order of drawing.

mod quad;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(crate) use quad::Quad;

use super::{
    ViewSet, camera::Lenses, clock::Clock, culling::Visible, pictures::Frames, render::Canvas,
};
use crate::{
    content::{
        Content, Id,
        look::{Colour, Sprite},
    },
    settings::{Quality, Settings},
};

/// With flashes off, no animation is quicker than this: at most three flashes a second.
const CALM_FRAME_RATE: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sprites>().add_systems(Update, stack_sprites.in_set(ViewSet::Finish));
}

/// From the bottom up.
#[derive(Resource, Default)]
pub(crate) struct Sprites {
    /// Flat on the ground: details, shadows, ripples, light.
    pub(super) floor: Vec<Quad>,
    /// Props, figures and flames. These are sorted by their feet.
    pub(crate) standing: Vec<Quad>,
    /// Smoke and sparks.
    pub(super) air: Vec<Quad>,
    /// What must never be hidden, nor darkened by the night.
    pub(super) top: Vec<Quad>,
    /// How many the last frame drew.
    pub(crate) drawn: usize,
    /// The depth and the index of each standing sprite: smaller to move than the sprites are.
    order: Vec<(u32, u32)>,
}

/// What nearly every painting system reads.
#[derive(SystemParam)]
pub(crate) struct Painter<'w> {
    pub(crate) content: Res<'w, Content>,
    pub(super) clock: Res<'w, Clock>,
    pub(super) lenses: Res<'w, Lenses>,
    pub(super) visible: Res<'w, Visible>,
    pub(super) settings: Res<'w, Settings>,
    pub(crate) frames: Res<'w, Frames>,
}

impl Painter<'_> {
    /// Any `frame` will do: it wraps round.
    #[inline]
    pub(crate) fn quad(&self, sprite: Id<Sprite>, frame: u32, at: Vec2) -> Quad {
        Quad::new(self.frames.get(sprite, frame), at)
    }

    #[inline]
    pub(super) fn shadow(&self, at: Vec2, width: f32) -> Quad {
        let disc = self.quad(self.content.look.effects.shadow, 0, at).sized(width);
        disc.stretched(1.0, 0.5).tinted(Colour([12, 10, 24, 120]))
    }

    /// A sprite stretched from one place to another.
    pub(super) fn band(&self, sprite: Id<Sprite>, from: Vec2, to: Vec2, width: f32) -> Quad {
        let quad =
            self.quad(sprite, 0, from.midpoint(to)).resized(Vec2::new(from.distance(to), width));
        quad.turned(self.on_screen(to - from).to_angle())
    }

    /// Where a sprite's first frame lies in the atlas.
    pub(super) fn place(&self, sprite: Id<Sprite>) -> [u16; 4] {
        self.frames.get(sprite, 0).place
    }

    /// A pool of light.
    #[inline]
    pub(super) fn light(&self, at: Vec2, width: f32, colour: Colour) -> Quad {
        self.quad(self.content.look.effects.glow, 0, at).sized(width).tinted(colour).glowing(1.0)
    }

    /// A vector of the world, as (right, up) on the screen.
    #[inline]
    pub(super) fn on_screen(&self, vector: Vec2) -> Vec2 {
        self.lenses.active.view.to_local(vector)
    }

    /// The frame that an animation at `rate` frames a second has come to.
    #[inline]
    pub(super) fn frame(&self, rate: f32) -> u32 {
        (self.clock.seconds * self.bearable(rate)) as u32
    }

    /// A frame rate, slowed for a player who has turned flashes off.
    #[inline]
    pub(super) fn bearable(&self, rate: f32) -> f32 {
        if self.settings.accessibility.flashes { rate } else { rate.min(CALM_FRAME_RATE) }
    }

    /// Of the hero's spells, flames and particles.
    #[inline]
    pub(super) fn effect_opacity(&self) -> f32 {
        self.settings.accessibility.effect_opacity.factor()
    }

    /// Whether to draw what only adorns: shadows, tufts and pools of light.
    #[inline]
    pub(super) fn is_lavish(&self) -> bool {
        self.is_close() && self.settings.display.effects > Quality::Low
    }

    /// Whether the camera is near enough for small things to be worth drawing.
    pub(super) fn is_close(&self) -> bool {
        self.lenses.active.view.half_size.x < 64.0 && self.lenses.active.pixels_a_tile() > 8.0
    }
}

fn stack_sprites(mut sprites: ResMut<Sprites>, mut canvas: ResMut<Canvas>, lenses: Res<Lenses>) {
    canvas.floor.append(&mut sprites.floor);
    sprites.stack(lenses.active.view.up(), &mut canvas.sprites);
    sprites.drawn = canvas.floor.len() + canvas.sprites.len();
}

impl Sprites {
    fn stack(&mut self, up: Vec2, out: &mut Vec<Quad>) {
        let depth = |quad: &Quad| ((8192.0 - quad.at.dot(up)) * 1024.0) as u32;
        self.order.clear();
        self.order.extend(self.standing.iter().map(depth).zip(0..));
        // It is stable, so ties do not flicker.
        radsort::sort_by_key(&mut self.order, |(depth, _)| *depth);
        out.extend(self.order.iter().map(|&(_, index)| self.standing[index as usize]));
        out.append(&mut self.air);
        out.extend(self.top.drain(..).map(Quad::shining));
        self.standing.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::art::Frame;

    #[test]
    fn what_stands_lower_on_the_screen_is_drawn_later() {
        let quad = |x, y| Quad::new(&Frame { extent: Rect::EMPTY, place: [0; 4] }, Vec2::new(x, y));
        let mut sprites = Sprites {
            standing: vec![quad(2.0, 1.0), quad(1.0, 9.0), quad(3.0, 5.0).lifted(50.0)],
            air: vec![quad(9.0, 9.0)],
            ..default()
        };
        let mut out = Vec::new();
        // The camera is turned so that the world's x is up the screen.
        sprites.stack(Vec2::X, &mut out);
        assert_eq!(out.iter().map(|quad| quad.at.x).collect::<Vec<_>>(), [3.0, 2.0, 1.0, 9.0]);
    }
}
