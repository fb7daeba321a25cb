//! Keeps a party on one screen. The simulation does not know the camera, so the limit is in tiles.
//!
//! It only ever stops a step, and pulls nobody. A hero in peril may pass it on the way to safety.

use bevy::{math::FloatOrd, prelude::*};

use super::{Run, paths::Paths, terrain::Land};
use crate::{
    content::Rules,
    spatial::{centre_of, tile_at, tiles_within},
};

/// Within the limit by this much, so that rounding does not put a hero past it.
const SLACK: f32 = 1e-3;
/// How far off safe ground is looked for. From farther, the way to the summit is the only way out.
const SHORE_SIGHT: f32 = 10.0;
/// The cosine of the widest angle between an escape and the way to safety.
const ESCAPE_COSINE: f32 = 0.3;

pub(super) struct Tether<'a> {
    pub(super) land: &'a Land,
    pub(super) paths: &'a Paths,
    pub(super) run: &'a Run,
    pub(super) rules: &'a Rules,
}

impl Tether<'_> {
    /// Where a hero ends who would step `from` one place `to` another.
    pub(super) fn hold(&self, from: Vec2, to: Vec2, partners: &[Vec2]) -> Vec2 {
        let limit = |partner: Vec2| self.rules.party.spread.max(from.distance(partner));
        let strays = |at: Vec2| partners.iter().any(|&it| at.distance(it) > limit(it));
        if !strays(to) || self.is_escape(from, to - from) {
            return to;
        }
        let along =
            partners.iter().fold(to, |at, &it| it + (at - it).clamp_length_max(limit(it) - SLACK));
        let along = self.land.slide(from, along - from);
        // They did not ask to go there.
        let is_safe = |at| self.land.is_safe(tile_at(at), self.rules);
        if strays(along) || (is_safe(from) && !is_safe(along)) { from } else { along }
    }

    fn is_escape(&self, from: Vec2, step: Vec2) -> bool {
        let front = self.run.front(self.rules, self.land.marks());
        let is_refuge = |tile: &IVec2| {
            self.land.is_safe(*tile, self.rules)
                && !front.dooms(*self.land.heights().nearest(*tile))
        };
        let leads_to = |tile: IVec2| {
            (centre_of(tile) - from).normalize_or_zero().dot(step.normalize_or_zero())
                > ESCAPE_COSINE
        };
        let shore = || {
            let near = tiles_within(from, SHORE_SIGHT).filter(is_refuge);
            near.min_by_key(|&tile| FloatOrd(centre_of(tile).distance_squared(from)))
        };
        let tile = tile_at(from);
        !is_refuge(&tile)
            && (self.paths.to_summit.next(tile).is_some_and(leads_to)
                || shore().is_some_and(leads_to))
    }
}
