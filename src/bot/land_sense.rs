//! What the expert makes of the ground: where it is unsafe, and where a spark would do the most.

use bevy::prelude::*;

use super::senses::Observation;
use crate::{
    content::{
        Id, Rules,
        rules::{Cause, Claim, Terrain},
    },
    sim::terrain::Cover,
    spatial::{centre_of, tile_at, tiles_within},
};

/// Against about 1 for the pull of embers.
const DEADLY: f32 = 6.0;
const UNSOUND: f32 = 0.5;
/// It sets nothing off that is nearer than this.
const SAFE_DISTANCE: f32 = 4.5;
/// What it likes to have between itself and a blast.
const MARGIN: f32 = 0.4;

/// Whether it hurts, or is about to go off or give way.
fn is_deadly(terrain: Id<Terrain>, rules: &Rules) -> bool {
    let terrain = &rules.terrains[terrain];
    let by_time = terrain.turns.by(Cause::Time);
    terrain.shunned
        || terrain.hurts_heroes()
        || by_time.is_some_and(|it| {
            it.hurts > 0.0 || (terrain.floats && it.into.is_none() && it.after.seconds() < 5.0)
        })
}

/// Whether fire would make it so.
fn is_unsound(terrain: Id<Terrain>, rules: &Rules) -> bool {
    let by_fire = rules.terrains[terrain].turns.by(Cause::Fire);
    by_fire.is_some_and(|it| it.hurts > 0.0 || it.into.is_some_and(|it| is_deadly(it, rules)))
}

pub(super) fn is_deadly_at(at: Vec2, seen: &Observation) -> bool {
    is_deadly(seen.land.surface(tile_at(at)), seen.rules)
}

pub(super) fn peril(at: Vec2, seen: &Observation) -> f32 {
    match seen.land.surface(tile_at(at)) {
        terrain if is_deadly(terrain, seen.rules) => DEADLY,
        terrain if is_unsound(terrain, seen.rules) => UNSOUND,
        _ => 0.0,
    }
}

/// A tile near the hero that can go off.
pub(super) struct Charge {
    at: Vec2,
    radius: f32,
    /// It is about to.
    is_lit: bool,
}

pub(super) fn charges(seen: &Observation) -> Vec<Charge> {
    let tiles =
        tiles_within(seen.body.at, SAFE_DISTANCE).filter(|&tile| seen.land.tiles().contains(tile));
    let charges = tiles.filter_map(|tile| {
        let turns = &seen.rules.terrains[seen.land.surface(tile)].turns;
        let blast = |cause| turns.by(cause).filter(|it| it.hurts > 0.0);
        let is_lit = blast(Cause::Time).is_some() || seen.land[tile].cover == Cover::Burning;
        Some(Charge {
            at: centre_of(tile),
            radius: blast(Cause::Time).or(blast(Cause::Fire))?.radius,
            is_lit,
        })
    });
    charges.collect()
}

/// By how deep the place lies in the worst of their blasts.
pub(super) fn peril_of_charges(at: Vec2, charges: &[Charge]) -> f32 {
    let each = charges.iter().map(|it| {
        (it.radius + MARGIN - it.at.distance(at)).max(0.0)
            * if it.is_lit { DEADLY } else { UNSOUND }
    });
    each.fold(0.0, f32::max)
}

/// The way to an enemy who stands on ground that fire would turn against it, or to a site that fire claims.
pub(super) fn mark_for_fire(seen: &Observation) -> Option<Vec2> {
    let at = seen.body.at;
    let is_in_range =
        |offset: &Vec2| (SAFE_DISTANCE..2.0 * SAFE_DISTANCE).contains(&offset.length());
    let enemies = seen.enemies.iter().map(|(offset, _)| *offset).filter(is_in_range);
    let mut on_unsound =
        enemies.filter(|&offset| is_unsound(seen.land.surface(tile_at(at + offset)), seen.rules));
    let sites =
        seen.sites.iter().filter(|it| it.is_open && seen.rules.sites[it.site].needs == Claim::Fire);
    let mut sites = sites.map(|site| site.at - at).filter(is_in_range);
    sites.find(|&offset| seen.can_see(offset)).or_else(|| on_unsound.next())
}
