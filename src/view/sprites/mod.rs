//! Collects a frame's sprites, and puts them in the order of drawing.

mod quad;
mod veil;

use bevy::{ecs::system::SystemParam, prelude::*};

use enum_map::EnumMap;

pub(crate) use quad::Quad;
pub(super) use veil::SIDE as VEIL_SIDE;

use super::{
    ViewSet,
    camera::Lenses,
    clock::Clock,
    culling::Visible,
    pictures::Atlases,
    render::{Canvas, Repaint, Textures},
};
use crate::{
    content::{
        Content, Id,
        look::{Colour, SeatLook, Sprite},
    },
    settings::{Quality, Settings},
    sim::Seat,
    spatial::{AROUND, EDGES},
};

/// With flashes off, no animation is quicker than this: at most three flashes a second.
const CALM_FRAME_RATE: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sprites>().add_systems(Update, stack_sprites.in_set(ViewSet::Finish));
}

/// The dark edge of an outline.
pub(super) const INK: Colour = Colour([20, 10, 24, 255]);

/// What a player must see before their own spells and all decoration, the least first. Each is drawn over
/// the ones before it, and effects thin out the more over it.
#[derive(Clone, Copy, PartialEq, enum_map::Enum)]
pub(super) enum Importance {
    Horde,
    /// Those of the horde that nobody stands in front of.
    Vanguard,
    Pickup,
    Elite,
    /// What can hurt now.
    Threat,
    Hero,
    /// Pointers and the reticle, which are a part of the interface.
    Guide,
}

/// From the bottom up.
#[derive(Resource, Default)]
pub(crate) struct Sprites {
    /// Flat on the ground: details, shadows, ripples, light.
    pub(super) floor: Vec<Quad>,
    /// Props, figures and flames. These are sorted by their feet.
    pub(crate) standing: Vec<Quad>,
    /// Figures of a few pixels, in parts that threads have filled. They go over those, in no order.
    distant: Vec<Vec<Quad>>,
    /// The hero's spells, smoke and sparks.
    pub(super) air: Vec<Quad>,
    /// What no effect hides, and the night does not darken.
    pub(super) over: EnumMap<Importance, Vec<Quad>>,
    /// Bosses, to be drawn again through the warnings that they stand in.
    pub(super) bosses: Vec<Quad>,
    clearings: Vec<veil::Clearing>,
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
    pub(crate) atlases: Res<'w, Atlases>,
}

impl Painter<'_> {
    /// Any `frame` will do: it wraps round.
    #[inline]
    pub(crate) fn quad(&self, sprite: Id<Sprite>, frame: u32, at: Vec2) -> Quad {
        Quad::new(self.atlases.frame(sprite, frame), at)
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

    /// Copies of a figure that leave a line of this colour round it, and a dark one round that.
    pub(super) fn outline(
        &self,
        figure: Quad,
        colour: Colour,
        width: f32,
    ) -> impl Iterator<Item = Quad> + use<> {
        let ways: &[IVec2] =
            if self.settings.display.effects == Quality::Low { &EDGES } else { &AROUND };
        [(INK, 1.9), (colour, 1.0)].into_iter().flat_map(move |(colour, reach)| {
            let shifts = ways.iter().map(move |way| way.as_vec2().normalize() * width * reach);
            shifts.map(move |shift| figure.silhouette(colour).moved_to(figure.at + shift))
        })
    }

    pub(super) fn seat(&self, seat: Seat) -> &SeatLook {
        &self.content.look.seats[seat.index()]
    }

    /// A seat's shape, in its colour.
    pub(super) fn badge(&self, seat: Seat, at: Vec2, width: f32) -> Quad {
        let look = self.seat(seat);
        self.quad(look.sprite, 0, at).fitted(width).tinted(look.colour)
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
    pub(crate) fn is_close(&self) -> bool {
        self.lenses.active.view.half_size.x < 64.0 && self.lenses.active.pixels_a_tile() > 8.0
    }
}

fn stack_sprites(
    mut sprites: ResMut<Sprites>,
    mut canvas: ResMut<Canvas>,
    textures: Res<Textures>,
    lenses: Res<Lenses>,
) {
    let (sprites, view) = (&mut *sprites, lenses.active.view);
    if !sprites.air.is_empty() {
        let veil = veil::weave(&sprites.air, &sprites.clearings, view);
        let texels = veil.cells().iter().map(|share| [(share * 255.0) as u8; 4]).collect();
        let area = URect::new(0, 0, VEIL_SIDE, VEIL_SIDE);
        canvas.repaints.push(Repaint::new(&textures.veil, area, texels));
    }
    sprites.clearings.clear();
    sprites.bosses.clear();
    canvas.floor.append(&mut sprites.floor);
    sprites.stack(view.up(), &mut canvas.sprites);
    std::mem::swap(&mut sprites.distant, &mut canvas.distant);
    canvas.effects.append(&mut sprites.air);
    canvas.signs.extend(sprites.over.values_mut().flat_map(|it| it.drain(..)).map(Quad::shining));
    let Canvas { floor, sprites: standing, distant, effects, signs, .. } = &*canvas;
    sprites.drawn =
        [floor, standing, effects, signs].into_iter().chain(distant).map(Vec::len).sum();
}

impl Sprites {
    /// So many empty parts, for figures that are too small to need an order.
    pub(crate) fn distant(&mut self, parts: usize) -> &mut [Vec<Quad>] {
        self.distant.resize_with(parts, Vec::new);
        &mut self.distant
    }

    /// Thins the effects over this sprite, as far as its importance asks.
    #[inline]
    pub(super) fn keep_clear(&mut self, quad: Quad, importance: Importance) {
        self.clearings.push(veil::Clearing { quad, importance });
    }

    /// Draws it over the effects, and thins those round it.
    pub(super) fn show(&mut self, quad: Quad, importance: Importance) {
        self.over[importance].push(quad);
        self.keep_clear(quad.scaled(1.3), importance);
    }

    fn stack(&mut self, up: Vec2, out: &mut Vec<Quad>) {
        let depth = |quad: &Quad| ((8192.0 - quad.at.dot(up)) * 1024.0) as u32;
        self.order.clear();
        self.order.extend(self.standing.iter().map(depth).zip(0..));
        // It is stable, so ties do not flicker.
        radsort::sort_by_key(&mut self.order, |(depth, _)| *depth);
        out.extend(self.order.iter().map(|&(_, index)| self.standing[index as usize]));
        self.standing.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_stands_lower_on_the_screen_is_drawn_later() {
        let quad = |x, y| Quad::square(Vec2::new(x, y), 1.0);
        let mut sprites = Sprites {
            standing: vec![quad(2.0, 1.0), quad(1.0, 9.0), quad(3.0, 5.0).lifted(50.0)],
            ..default()
        };
        let mut out = Vec::new();
        // The camera is turned so that the world's x is up the screen.
        sprites.stack(Vec2::X, &mut out);
        assert_eq!(out.iter().map(|quad| quad.at.x).collect::<Vec<_>>(), [3.0, 2.0, 1.0]);
    }
}
