//! Marks in the world that tell the player what is coming and where to go.

use bevy::prelude::*;

use super::sprites::{Importance, Painter, Sprites};
use crate::{
    content::rules::Source,
    scenes::People,
    sim::{
        Run, RunRules,
        director::Springs,
        front::Front,
        hero::HeroRefItem,
        paths::Paths,
        terrain::{Footing, Land},
    },
    spatial::{centre_of, tile_at},
};

/// Tiles between two chevrons of the way out, and the tiles of it that are marked.
const CHEVRON_GAP: usize = 2;
const MARKED_TILES: usize = 26;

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
    people: People,
    run: Res<Run>,
    rules: Res<RunRules>,
    land: Res<Land>,
    paths: Res<Paths>,
    painter: Painter,
) {
    let front = run.front(&rules, land.marks());
    let mut marked = Vec::new();
    for HeroRefItem { body, .. } in
        people.standing().filter(|it| needs_way_out(it.body.at, &land, &paths, front))
    {
        let earlier = marked.len();
        let route: Vec<Vec2> =
            paths.to_summit.route(tile_at(body.at)).take(MARKED_TILES).map(centre_of).collect();
        // The mean of a few tiles smooths the field's eight directions into a curve.
        for (index, stretch) in route.windows(5).enumerate().step_by(CHEVRON_GAP) {
            let at = stretch.iter().sum::<Vec2>() / 5.0;
            // Where two heroes' ways run together, one line is enough.
            if marked[..earlier].iter().any(|&other| at.distance(other) < CHEVRON_GAP as f32) {
                continue;
            }
            marked.push(at);
            let pulse = 0.5 + 0.5 * ops::sin(index as f32 * 0.5 - painter.clock.seconds * 6.0);
            let quad = painter
                .quad(painter.content.look.effects.chevron, 0, at)
                .scaled(0.75 + 0.15 * pulse);
            let opacity = (0.6 + 0.4 * pulse) * (1.0 - index as f32 / MARKED_TILES as f32).sqrt();
            sprites.over[Importance::Pickup].push(
                quad.turned(painter.on_screen(stretch[4] - stretch[0]).to_angle()).faded(opacity),
            );
        }
    }
}
