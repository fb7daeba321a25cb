//! The reticles, and pointers to what is off the screen or behind the HUD.

use bevy::prelude::*;

use super::{
    horde::Horde,
    sprites::{Importance, Painter, Quad, Sprites},
};
use crate::{
    content::look::Colour,
    sim::{
        PerSeat, Run, RunRules,
        hero::{HeroRef, HeroRefItem},
        sites::Sites,
        terrain::Land,
    },
    spatial::{centre_of, tile_at},
};

/// How far in from the edge of the screen a pointer sits, as a share of the half size.
const POINTER_INSET: Vec2 = Vec2::new(0.72, 0.62);

/// The middle of a boss, above its feet, and how much round that must show, in tiles.
const BOSS_MIDDLE: f32 = 1.8;
const BOSS_CORE: f32 = 0.9;

/// Between the middles of two pointers, in twelfths of half the screen's height.
const POINTER_GAP: f32 = 2.4;
/// A site with no relic has a pointer from this near.
const NEAR_SITE: f32 = 30.0;

/// What the HUD lies over. The screen is from -1 to 1 each way, and y is up.
#[derive(Resource, Default)]
pub(crate) struct HudPanels(pub(crate) Vec<Rect>);

impl HudPanels {
    /// Whether any of a box round this place is off the screen, or under a panel.
    fn hide(&self, place: Vec2, half_size: Vec2) -> bool {
        let area = Rect::from_center_half_size(place, half_size);
        (place.abs() + half_size).max_element() > 1.0
            || self.0.iter().any(|panel| !panel.intersect(area).is_empty())
    }

    /// The first place from there towards the middle where such a box shows, if one is not too near the hero.
    fn clear_of(&self, place: Vec2, half_size: Vec2) -> Vec2 {
        let mut way_in = (35..=100).rev().map(|percent| place * percent as f32 / 100.0);
        way_in.find(|&it| !self.hide(it, half_size)).unwrap_or(place)
    }
}

/// Who is aiming with a stick, and so wants to see where.
#[derive(Resource, Default)]
pub(crate) struct Reticles(pub(crate) PerSeat<bool>);

pub(super) fn paint_pointers(
    mut sprites: ResMut<Sprites>,
    heroes: Query<HeroRef>,
    run: Res<Run>,
    rules: Res<RunRules>,
    land: Res<Land>,
    (reticles, panels): (Res<Reticles>, Res<HudPanels>),
    sites: Res<Sites>,
    horde: Horde,
    painter: Painter,
) {
    let effects = &painter.content.look.effects;
    for HeroRefItem { seat, hero, body, .. } in heroes.iter().filter(|it| reticles.0[*it.seat]) {
        let reticle = painter.quad(effects.reticle, 0, painter.clock.place(body) + hero.aim);
        if !run.is_party() {
            sprites.over[Importance::Guide].push(reticle);
        } else if !hero.is_down {
            sprites.over[Importance::Guide].push(reticle.tinted(painter.seat(*seat).colour));
        }
    }

    let look = &painter.content.look;
    let front = run.front(&rules, land.marks());
    let bosses = horde.bosses().map(|boss| (boss.body.at, look.enemies[boss.enemy.kind].walk));
    let is_for_good = front.has_set_out() && front.next.is_none_or(|next| !next.ebbs);
    let summit =
        is_for_good.then(|| (centre_of(land.marks().summit), look.scene(run.climate).landmark));
    // Only goals, relics that the next step will take and sites that are near, or the edge of the screen would be all arrows.
    let open = sites.iter().filter(|placed| placed.is_open).filter_map(|placed| {
        if rules.sites[placed.site].relic {
            front
                .takes_next(*land.heights().nearest(tile_at(placed.at)))
                .then_some((placed.at, effects.relic))
        } else {
            (heroes.iter().any(|own| placed.at.distance(own.body.at) < NEAR_SITE)
                || rules.is_goal(placed.site))
            .then_some((placed.at, look.sites[placed.site].sprite))
        }
    });
    let mut taken =
        Vec::from_iter(horde.bosses().map(|boss| (boss.body.at, boss.enemy.radius(&rules))));
    taken.extend(
        heroes
            .iter()
            .filter(|_| run.is_party())
            .map(|own| (own.body.at, 0.0))
            .filter(|it| painter.lenses.active.view.padded(-2.0).contains(it.0)),
    );
    let view = painter.lenses.active.view;
    let is_hidden = |feet: Vec2| {
        let middle = painter.on_screen(feet - view.centre) + Vec2::Y * BOSS_MIDDLE;
        panels.hide(middle / view.half_size, BOSS_CORE / view.half_size)
    };
    let picture_of = |sprite| painter.quad(sprite, 0, Vec2::ZERO);
    // The camera keeps those who are up clear of the HUD, and not an ember that is left behind.
    let is_out_of_sight = |HeroRefItem { hero, body, .. }: &HeroRefItem| {
        let place = painter.on_screen(body.at - view.centre) / view.half_size;
        !view.contains(body.at) || (hero.is_down && panels.hide(place, 0.1 / view.half_size))
    };
    for own in heroes.iter().filter(|own| run.is_party() && is_out_of_sight(own)) {
        let (badge, rim) =
            (painter.badge(*own.seat, Vec2::ZERO, 1.0), painter.seat(*own.seat).colour);
        point_at(own.body.at, badge, Some(rim), &mut taken, &panels, &mut sprites, &painter);
    }
    for (place, picture) in bosses.filter(|&(feet, _)| is_hidden(feet)) {
        point_at(
            place,
            picture_of(picture),
            Some(effects.elite),
            &mut taken,
            &panels,
            &mut sprites,
            &painter,
        );
    }
    for (place, picture) in
        summit.into_iter().chain(open).filter(|&(place, _)| !view.contains(place))
    {
        point_at(place, picture_of(picture), None, &mut taken, &panels, &mut sprites, &painter);
    }
}

/// A small picture and an arrow near the edge of the screen, larger if it has a `rim`. It steps aside from
/// the circles that are `taken`, and becomes one.
fn point_at(
    place: Vec2,
    picture: Quad,
    rim: Option<Colour>,
    taken: &mut Vec<(Vec2, f32)>,
    panels: &HudPanels,
    sprites: &mut Sprites,
    painter: &Painter,
) {
    let view = painter.lenses.active.view;
    let offset = painter.on_screen(place - view.centre);
    let scale = view.half_size.y / 12.0 * if rim.is_some() { 1.3 } else { 1.0 };
    let edge = offset / (offset / (view.half_size * POINTER_INSET)).length();
    let in_the_clear = |offset: Vec2| {
        let clear = panels.clear_of(offset / view.half_size, 1.6 * scale / view.half_size);
        view.centre + view.to_world(clear * view.half_size)
    };
    let beckon =
        offset.normalize_or_zero() * scale * (1.3 + 0.12 * ops::sin(painter.clock.seconds * 5.0));
    let mut at = in_the_clear(edge);
    let effects = &painter.content.look.effects;
    let along_edge = view.to_world(offset.perp().normalize_or_zero());
    for &(other, radius) in &*taken {
        let lack = POINTER_GAP * scale + radius - at.distance(other);
        if lack > 0.0 {
            at += along_edge * lack.copysign(along_edge.dot(at - other));
        }
    }
    let at = in_the_clear(painter.on_screen(at - view.centre));
    taken.push((at, 0.0));
    let theme = &painter.content.look.theme;
    let disc = |size: f32| painter.quad(effects.dot, 0, at).sized(size * scale);
    let arrow = painter.quad(effects.pointer, 0, at + view.to_world(beckon)).scaled(scale * 0.8);
    sprites.over[Importance::Guide].extend([
        disc(2.1).tinted(rim.unwrap_or(theme.panel)),
        // A thin picture's dark outline is lost on a dark face. A boss is pale and broad.
        disc(1.85).tinted(if rim.is_some() { theme.panel } else { theme.dim_text }),
        picture.moved_to(at).fitted(1.35 * scale),
        arrow.turned(offset.to_angle()),
    ]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pointer_comes_out_from_under_a_panel_and_still_points_the_same_way() {
        let panels = HudPanels(vec![Rect::new(-0.4, -0.8, 0.4, -0.45)]);
        let (under, size) = (Vec2::new(0.1, -0.6), Vec2::splat(0.1));
        assert!(panels.hide(under, size) && panels.hide(Vec2::X * 0.95, size));
        let moved = panels.clear_of(under, size);
        assert!((-0.35..-0.33).contains(&moved.y) && moved.angle_to(under).abs() < 1e-3, "{moved}");
        assert_eq!(panels.clear_of(-under, size), -under);
    }
}
