//! What a party sees of itself: who is who, whose ember lies where, and who is holding whom back.

use bevy::prelude::*;

use super::{
    flames::flame,
    sprites::{INK, Importance, Painter, Quad, Sprites},
};
use crate::{
    content::look::Colour,
    sim::{
        Run,
        hero::{HeroRef, HeroRefItem},
        wind::Wind,
    },
};

/// Half the height of the usual view. Badges and bars keep their size on the screen as it grows.
const USUAL_VIEW: f32 = 12.0;
/// In tiles of the usual view.
const BADGE: f32 = 0.8;
const BAR: Vec2 = Vec2::new(1.5, 0.17);
/// The line between two heroes shows from this many tiles short of the limit.
const TAUT_WITHIN: f32 = 3.0;
const DOTS: u32 = 26;

pub(super) fn paint_party(
    mut sprites: ResMut<Sprites>,
    heroes: Query<HeroRef>,
    (run, wind): (Res<Run>, Res<Wind>),
    painter: Painter,
) {
    if !run.is_party() {
        return;
    }
    let scale = (painter.lenses.active.view.half_size.y / USUAL_VIEW).max(1.0);
    for own in &heroes {
        if !own.hero.is_down {
            // Those in a huddle wear their badges side by side.
            let huddle = heroes
                .iter()
                .filter(|it| !it.hero.is_down && it.body.at.distance(own.body.at) < BADGE * scale);
            let place: f32 = huddle.map(|other| own.seat.cmp(other.seat) as i8 as f32 / 2.0).sum();
            paint_label(own, place, scale, &mut sprites, &painter);
        } else if heroes.iter().any(|other| !other.hero.is_down) {
            paint_ember(own, scale, &wind, &mut sprites, &painter);
        }
    }
    for [one, other] in
        heroes.iter_combinations().filter(|pair| pair.iter().all(|it| !it.hero.is_down))
    {
        paint_tether(one, other, scale, &mut sprites, &painter);
    }
}

/// The badge over their head. While they lack health or breath, a bar at their feet spares a look at the HUD.
fn paint_label(
    HeroRefItem { seat, hero, health, body, .. }: HeroRefItem,
    place: f32,
    scale: f32,
    sprites: &mut Sprites,
    painter: &Painter,
) {
    let (look, at) = (&painter.content.look, painter.clock.place(body));
    let head = painter.quad(look.heroes[hero.kind].walk, 0, at).top();
    let aside = painter.lenses.active.view.right * place * BADGE * scale;
    sprites.over[Importance::Guide]
        .push(painter.badge(*seat, at + aside, BADGE * scale).lifted(head + 0.55 * BADGE * scale));

    let breath = hero.breath.share_of(painter.content.rules.heroes[hero.kind].breath);
    let bars = [
        (health.share(), look.theme.health),
        (if hero.is_swimming { breath } else { 1.0 }, look.theme.water),
    ];
    for (row, (share, colour)) in bars.into_iter().filter(|(share, _)| *share < 0.995).enumerate() {
        let drop = 0.4 + (0.15 + 0.3 * row as f32) * scale;
        sprites.over[Importance::Guide]
            .extend(bar(at, share, colour, scale, painter).map(|it| it.lifted(-drop)));
    }
}

fn bar(at: Vec2, share: f32, colour: Colour, scale: f32, painter: &Painter) -> [Quad; 2] {
    let size = BAR * scale;
    let block =
        |at, size| painter.quad(painter.content.look.effects.dot, 0, at).resized(size).solid();
    let leftwards = painter.lenses.active.view.right * size.x * (share - 1.0) / 2.0;
    [
        block(at, size + 0.12 * scale).tinted(INK),
        block(at + leftwards, size * Vec2::new(share, 1.0)).tinted(colour),
    ]
}

/// A flame in a ring, which fills and grows as a partner stands in it.
fn paint_ember(
    HeroRefItem { seat, hero, body, .. }: HeroRefItem,
    scale: f32,
    wind: &Wind,
    sprites: &mut Sprites,
    painter: &Painter,
) {
    let (look, rules) = (&painter.content.look, &painter.content.rules);
    let (at, colour) = (painter.clock.place(body), painter.seat(*seat).colour);
    let progress = hero.rekindled_for.share_of(hero.rekindled_in(rules));
    let width = 2.0 * rules.party.rekindle_radius;
    let disc = |width| painter.quad(look.effects.dot, 0, at).sized(width);
    let ring = |width| painter.quad(look.effects.ring, 0, at).sized(width);
    sprites.over[Importance::Pickup].extend([
        disc(width).tinted(INK).faded(0.3),
        disc(width * progress).tinted(colour).faded(0.5),
        ring(width * 1.02).tinted(INK),
        ring(width * 1.12).tinted(INK),
        ring(width * 1.07).tinted(colour),
    ]);
    let ember = flame(painter, at, seat.index() as u32 * 37, wind).scaled(0.9 + 0.7 * progress);

    sprites.over[Importance::Hero].extend(painter.outline(ember, colour, 0.09));
    sprites.show(ember, Importance::Hero);
    let bob = 0.15 * ops::sin(painter.clock.seconds * 4.0);
    sprites.over[Importance::Guide].push(
        painter.badge(*seat, at, 1.3 * BADGE * scale).lifted(ember.top() + BADGE * scale + bob),
    );
}

fn paint_tether(
    one: HeroRefItem,
    other: HeroRefItem,
    scale: f32,
    sprites: &mut Sprites,
    painter: &Painter,
) {
    let [from, to] = [one.body, other.body].map(|it| painter.clock.place(it));
    let slack = painter.content.rules.party.spread - from.distance(to);
    let tautness = (1.0 - slack / TAUT_WITHIN).min(1.0);
    for share in (1..DOTS).filter(|_| tautness > 0.0).map(|number| number as f32 / DOTS as f32) {
        let colour = painter.seat(*if share < 0.5 { one.seat } else { other.seat }).colour;
        let dot =
            painter.quad(painter.content.look.effects.dot, 0, from.lerp(to, share)).lifted(0.5);
        let dots = [(0.3, INK), (0.19, colour)];
        sprites.over[Importance::Pickup].extend(
            dots.map(|(width, colour)| dot.sized(width * scale).tinted(colour).faded(tautness)),
        );
    }
}
