//! Marks in the world that tell the player what is coming and where to go.

use bevy::prelude::*;

use super::{
    horde::Horde,
    sprites::{Importance, Painter, Sprites},
};
use crate::{
    content::{
        Id,
        look::{Colour, Sprite},
        rules::Source,
    },
    scenes::Player,
    sim::{
        Run, RunRules,
        director::Springs,
        front::Front,
        hero::HeroRefItem,
        paths::Paths,
        sites::Sites,
        terrain::{Footing, Land},
    },
    spatial::{TurnedRect, centre_of, tile_at},
};

/// Tiles between two chevrons of the way out, and the tiles of it that are marked.
const CHEVRON_GAP: usize = 2;
const MARKED_TILES: usize = 26;

/// How far in from the edge of the screen a pointer sits, as a share of the half size.
const POINTER_INSET: Vec2 = Vec2::new(0.72, 0.62);

/// The share of the half size that no part of the HUD lies over.
const CLEAR_OF_HUD: Vec2 = Vec2::new(0.9, 0.74);

/// Of its face, in tiles.
const BOSS_HEIGHT: f32 = 2.5;

/// Between the middles of two pointers, in twelfths of half the screen's height.
const POINTER_GAP: f32 = 2.4;
/// A site with no relic has a pointer from this near.
const NEAR_SITE: f32 = 30.0;

/// Whether the hero is on ground that the front has taken or is about to, or is cut off by it.
pub(super) fn needs_way_out(hero: Vec2, land: &Land, paths: &Paths, front: Front) -> bool {
    let tile = tile_at(hero);
    // Before the first step, a paddle at the beach or a ford on the way is no emergency.
    if !front.has_set_out() {
        return land.footing(tile) == Footing::Deep;
    }
    std::iter::once(tile)
        .chain(paths.to_summit.route(tile))
        .any(|tile| front.dooms(*land.heights().nearest(tile)))
}

pub(super) fn paint_springs(
    mut sprites: ResMut<Sprites>,
    springs: Res<Springs>,
    run: Res<Run>,
    painter: Painter,
) {
    let effects = &painter.content.look.effects;
    for spring in springs.open.iter().filter(|spring| painter.visible.shows(spring.at)) {
        let opening = (painter.clock.since(spring.announced) * 2.0).min(1.0);
        let size = opening * (2.0 - opening) * ((spring.closes - run.now).seconds() * 3.0).min(1.0);
        let quad = match spring.source {
            Source::Water | Source::Summit => {
                painter.quad(effects.spring, 0, spring.at).turned(painter.clock.seconds * -3.0)
            }
            Source::Ground => painter
                .quad(effects.burrow, 0, spring.at)
                .turned(0.04 * ops::sin(painter.clock.seconds * 40.0)),
        };
        sprites.floor.push(quad.sized(spring.radius * 2.2 * size).shining());
    }
}

pub(super) fn paint_way_out(
    mut sprites: ResMut<Sprites>,
    player: Player,
    run: Res<Run>,
    rules: Res<RunRules>,
    land: Res<Land>,
    paths: Res<Paths>,
    painter: Painter,
) {
    let Some(HeroRefItem { body, .. }) = player.get() else { return };
    if !needs_way_out(body.at, &land, &paths, run.front(&rules, land.marks())) {
        return;
    }
    let route: Vec<Vec2> =
        paths.to_summit.route(tile_at(body.at)).take(MARKED_TILES).map(centre_of).collect();
    // The mean of a few tiles smooths the field's eight directions into a curve.
    for (index, stretch) in route.windows(5).enumerate().step_by(CHEVRON_GAP) {
        let at = stretch.iter().sum::<Vec2>() / 5.0;
        let pulse = 0.5 + 0.5 * ops::sin(index as f32 * 0.5 - painter.clock.seconds * 6.0);
        let quad =
            painter.quad(painter.content.look.effects.chevron, 0, at).scaled(0.75 + 0.15 * pulse);
        let opacity = (0.6 + 0.4 * pulse) * (1.0 - index as f32 / MARKED_TILES as f32).sqrt();
        sprites.over[Importance::Pickup].push(
            quad.turned(painter.on_screen(stretch[4] - stretch[0]).to_angle()).faded(opacity),
        );
    }
}

/// Whether the player is aiming by hand, and so wants to see where.
#[derive(Resource, Default)]
pub(crate) struct Reticle {
    pub(crate) is_shown: bool,
}

pub(super) fn paint_pointers(
    mut sprites: ResMut<Sprites>,
    player: Player,
    run: Res<Run>,
    rules: Res<RunRules>,
    land: Res<Land>,
    reticle: Res<Reticle>,
    sites: Res<Sites>,
    horde: Horde,
    painter: Painter,
) {
    let Some(HeroRefItem { hero, body, .. }) = player.get() else { return };
    let effects = &painter.content.look.effects;
    if reticle.is_shown {
        sprites.over[Importance::Guide].push(painter.quad(
            effects.reticle,
            0,
            painter.clock.place(body) + hero.aim,
        ));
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
            (placed.at.distance(body.at) < NEAR_SITE || rules.is_goal(placed.site))
                .then_some((placed.at, look.sites[placed.site].sprite))
        }
    });
    let mut taken =
        Vec::from_iter(horde.bosses().map(|boss| (boss.body.at, boss.enemy.radius(&rules))));
    // The HUD may hide a boss that is near an edge.
    let view = painter.lenses.active.view;
    let open_view = TurnedRect { half_size: view.half_size * CLEAR_OF_HUD, ..view };
    for (place, picture) in bosses.filter(|&(feet, _)| {
        !open_view.contains(feet) || !open_view.contains(feet + view.up() * BOSS_HEIGHT)
    }) {
        point_at(place, picture, Some(effects.elite), &mut taken, &mut sprites, &painter);
    }
    for (place, picture) in
        summit.into_iter().chain(open).filter(|&(place, _)| !view.contains(place))
    {
        point_at(place, picture, None, &mut taken, &mut sprites, &painter);
    }
}

/// A small picture and an arrow near the edge of the screen, larger if it has a `rim`. It steps aside from
/// the circles that are `taken`, and becomes one.
fn point_at(
    place: Vec2,
    picture: Id<Sprite>,
    rim: Option<Colour>,
    taken: &mut Vec<(Vec2, f32)>,
    sprites: &mut Sprites,
    painter: &Painter,
) {
    let view = painter.lenses.active.view;
    let offset = painter.on_screen(place - view.centre);
    let scale = view.half_size.y / 12.0 * if rim.is_some() { 1.3 } else { 1.0 };
    let edge = offset / (offset / (view.half_size * POINTER_INSET)).length();
    let beckon =
        offset.normalize_or_zero() * scale * (1.3 + 0.12 * ops::sin(painter.clock.seconds * 5.0));
    let mut at = view.centre + view.to_world(edge);
    let effects = &painter.content.look.effects;
    let along_edge = view.to_world(offset.perp().normalize_or_zero());
    for &(other, radius) in &*taken {
        let lack = POINTER_GAP * scale + radius - at.distance(other);
        if lack > 0.0 {
            at += along_edge * lack.copysign(along_edge.dot(at - other));
        }
    }
    taken.push((at, 0.0));
    let theme = &painter.content.look.theme;
    let disc = |size: f32| painter.quad(effects.dot, 0, at).sized(size * scale);
    let arrow = painter.quad(effects.pointer, 0, at + view.to_world(beckon)).scaled(scale * 0.8);
    sprites.over[Importance::Guide].extend([
        disc(2.1).tinted(rim.unwrap_or(theme.panel)),
        // A thin picture's dark outline is lost on a dark face. A boss is pale and broad.
        disc(1.85).tinted(if rim.is_some() { theme.panel } else { theme.dim_text }),
        painter.quad(picture, 0, at).fitted(1.35 * scale),
        arrow.turned(offset.to_angle()),
    ]);
}
