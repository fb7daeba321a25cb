//! A first-time player: reacts to what is nearest, and to the front only once it moves. It heeds
//! no warnings, fetches no relics, and takes the first card.

use bevy::prelude::*;

use super::{
    company,
    habits::Habits,
    senses::{Observation, nearest},
    steering::steer,
};
use crate::{
    sim::{Choice, HeroInput},
    spatial::tile_at,
};

pub(super) fn decide(seen: &Observation) -> HeroInput {
    let enemy = nearest(&seen.enemies).filter(|offset| offset.length() < 12.0);
    let is_moving = seen.front.next.is_some_and(|next| !next.starts_in.is_running());
    let height = seen.height(seen.body.at);
    let wish = if seen.front.has_taken(height)
        || (is_moving && seen.front.takes_next(height))
        || seen.land.is_below_water(tile_at(seen.body.at))
    {
        seen.uphill() * 3.0
    } else if let Some(way) = company::rescue(seen, false).or_else(|| company::regroup(seen)) {
        way
    } else {
        let ember = nearest(&seen.embers).filter(|offset| offset.length() < 12.0);
        ember.map_or(Vec2::ZERO, |offset| offset.normalize_or_zero() * 0.6)
    };
    let unsteady_hand = Vec2::from_angle(0.2 * ops::sin(seen.now.seconds() * 2.3));
    HeroInput {
        walk: steer(seen, wish, 4.0, false, &Habits::default()),
        aim: enemy.map_or(Vec2::ZERO, |offset| unsteady_hand.rotate(offset)),
        cast: enemy.is_some(),
        // Only in fright, just after a hit.
        dash: seen.hero.immune_for.0 == 1,
        choice: Some(Choice::Take(0)),
        ..default()
    }
}
