//! What a bot does for its partners: it rekindles them, and keeps up.

use std::f32::consts::FRAC_PI_2;

use bevy::{math::FloatOrd, prelude::*};

use super::senses::{Observation, Partner};
use crate::spatial::{centre_of, tile_at};

/// It drops what it is doing when a person is this far off, or another bot this share of the party's spread.
const FROM_A_PERSON: f32 = 9.0;
const FROM_A_BOT: f32 = 0.6;
/// Even with the front coming, it goes this far for an ember.
const HASTY_RESCUE: f32 = 8.0;
/// It likes to have this much between itself and a partner.
const ELBOW_ROOM: f32 = 3.5;
/// Against about 1 for the pull of embers.
const URGENT: f32 = 2.2;

/// Towards the nearest fallen partner.
pub(super) fn rescue(seen: &Observation, must_flee: bool) -> Option<Vec2> {
    let fallen = seen.partners.iter().filter(|it| it.is_down);
    let ember = fallen.min_by_key(|it| FloatOrd(it.offset.length()))?.offset;
    let distance = ember.length();
    let way = if distance < seen.rules.party.rekindle_radius * 0.5 {
        Vec2::ZERO
    } else if seen.can_see(ember) {
        ember / distance
    } else {
        seen.way_to(seen.body.at + ember)
    };
    (!must_flee || distance < HASTY_RESCUE).then_some(way * URGENT)
}

/// Towards the first person who is up, if they have gone ahead. Their errands come before its own.
pub(super) fn follow(seen: &Observation) -> Option<Vec2> {
    let person = seen.partners.iter().find(|it| it.is_person && !it.is_down)?;
    (person.offset.length() > FROM_A_PERSON).then(|| way_to(person, seen) * URGENT)
}

/// Towards the farthest partner, before the two hold each other back.
pub(super) fn regroup(seen: &Observation) -> Option<Vec2> {
    let standing = seen.partners.iter().filter(|it| !it.is_down);
    let farthest = standing.max_by_key(|it| FloatOrd(it.offset.length()))?;
    let has_strayed = farthest.offset.length() > seen.rules.party.spread * FROM_A_BOT;
    has_strayed.then(|| way_to(farthest, seen) * URGENT)
}

/// What it holds against a step that ends on a partner, where one of the two would be hidden.
pub(super) fn crowding(step: Vec2, seen: &Observation) -> f32 {
    // Each seat has its own side, or two on one spot would always choose alike.
    let end = step + Vec2::from_angle(seen.seat.index() as f32 * FRAC_PI_2) * 0.5;
    let standing = seen.partners.iter().filter(|it| !it.is_down);
    standing.map(|it| (1.0 - it.offset.distance(end) / ELBOW_ROOM).max(0.0) * URGENT).sum()
}

fn way_to(partner: &Partner, seen: &Observation) -> Vec2 {
    let (at, paths) = (seen.body.at, &seen.paths.to_hero);
    let next = paths.step_towards(partner.seat, tile_at(at));
    let round = next.filter(|_| !paths.is_in_sight(partner.seat, tile_at(at)));
    round.map_or(partner.offset, |tile| centre_of(tile) - at).normalize_or_zero()
}
