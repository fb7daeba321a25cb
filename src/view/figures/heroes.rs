//! The heroes.

use bevy::{
    math::{FloatOrd, FloatPow},
    prelude::*,
};

use super::{ATTACK_POSE, Pose, RECOIL, depth, figure};
use crate::{
    content::look::{Colour, MomentKind},
    scenes::moments::Moments,
    sim::{
        Run,
        fire::Fire,
        hero::{HeroRef, HeroRefItem},
        terrain::Land,
        wind::Wind,
    },
    spatial::tiles_within,
    view::{
        flames::flame,
        sprites::{INK, Importance, Painter, Sprites},
        statuses::paint_statuses,
    },
};

/// A hero is of fire's colours. With half of the tiles this near burning, they stand in a full pool of shade.
const SHADE_REACH: f32 = 3.5;

pub(in crate::view) fn paint_heroes(
    mut sprites: ResMut<Sprites>,
    heroes: Query<HeroRef>,
    (land, wind, fire): (Res<Land>, Res<Wind>, Res<Fire>),
    (moments, run): (Res<Moments>, Res<Run>),
    painter: Painter,
) {
    let mut heroes = Vec::from_iter(&heroes);
    heroes.sort_by_key(|it| FloatOrd(-painter.on_screen(it.body.at).y));
    for hero in heroes {
        let colour = run.is_party().then(|| painter.seat(*hero.seat).colour);
        if !hero.health.is_empty() {
            let at = painter.clock.place(hero.body);
            let flames =
                tiles_within(at, SHADE_REACH).filter(|&tile| fire.heat(tile) > 0.0).count();
            let glare = (flames as f32 / (1.5 * SHADE_REACH.squared())).min(1.0);
            let shade =
                painter.quad(painter.content.look.effects.glow, 0, at).sized(2.0 * SHADE_REACH);
            sprites.over[Importance::Horde]
                .push(shade.lifted(0.7).tinted(INK).faded(0.2 + 0.7 * glare));
            paint_hero(hero, colour, &mut sprites, &land, &painter);
        } else if let Some(moment) = moments.of_kind(MomentKind::Death) {
            // They keel over, and their last flame rises and goes out.
            let (look, at) = (&painter.content.look, hero.body.at);
            let (fall, left) = (moment.rise(look), 1.0 - moment.share(look));
            // A partner who fell earlier does not get up to do it again.
            let is_last = !run.is_party() || hero.hero.last_hit == Some(run.now);
            let fall = if is_last { fall } else { 1.0 };
            let body = painter.quad(look.heroes[hero.hero.kind].walk, 0, at);
            let body = body.turned(1.5 * EaseFunction::BounceOut.sample_clamped(fall));
            sprites.over[Importance::Hero].extend(painter.outline(
                body,
                colour.unwrap_or(Colour::WHITE),
                0.06,
            ));
            sprites.show(body.shaded(0.45 + 0.55 * left), Importance::Hero);
            let soul = flame(&painter, at, 0, &wind).scaled(1.6 * fall * left.sqrt());
            sprites.over[Importance::Hero].push(soul.lifted(3.0 - 2.6 * left));
        }
    }
}

/// In a party they have their seat's `colour`.
fn paint_hero(
    HeroRefItem { hero, body, .. }: HeroRefItem,
    colour: Option<Colour>,
    sprites: &mut Sprites,
    land: &Land,
    painter: &Painter,
) {
    let look = &painter.content.look;
    let at = painter.clock.place(body);
    let pose = Pose {
        at: at
            - hero.aim.normalize()
                * RECOIL
                * painter.clock.afterglow(hero.last_cast, ATTACK_POSE).squared(),
        is_moving: body.stride().length() > 0.005,
        faces_left: painter.on_screen(hero.aim).x < 0.0,
        last_action: hero.last_cast,
        last_hit: hero.last_hit,
        flash: 0.55,
        phase: 0,
    };
    let lean = if hero.dashing_for.is_running() {
        painter.on_screen(body.stride().normalize_or_zero()).x * 0.4
    } else {
        0.0
    };
    let quad = figure(&look.heroes[hero.kind], &pose, painter)
        .sunk(depth(land.footing_at(at)))
        .leaning(lean);
    let quad = if painter.is_close() {
        quad
    } else {
        quad.sized(30.0 / painter.lenses.active.pixels_a_tile())
    };

    let ring = painter.quad(look.effects.ring, 0, at).sized(1.7).stretched(1.0, 0.55);
    sprites.floor.extend([
        painter.shadow(at, 1.5),
        ring.tinted(colour.unwrap_or(look.theme.text)).faded(0.8).shining(),
    ]);
    if hero.shield > 0.0 {
        sprites.over[Importance::Hero].push(
            painter
                .quad(look.effects.ward, 0, at)
                .fitted(quad.top() * 1.3)
                .lifted(quad.top() * 0.42)
                .shining(),
        );
    }
    // Nothing else has an outline in white, or in a seat's colour.
    sprites.over[Importance::Hero].extend(painter.outline(
        quad,
        colour.unwrap_or(Colour::WHITE),
        quad.width() * if colour.is_some() { 0.07 } else { 0.052 },
    ));
    sprites.over[Importance::Hero].push(quad);
    sprites.keep_clear(quad.resized(Vec2::splat(quad.width() * 2.2)).lifted(0.6), Importance::Hero);
    paint_statuses(&hero.statuses, quad.lifted(0.35), at, Some(Importance::Hero), sprites, painter);
}
