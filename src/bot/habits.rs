//! Where the expert likes to be, by the conditions of what it holds.

use bevy::prelude::*;

use super::senses::Observation;
use crate::{
    content::rules::{Ground, Height, Knack, Tack},
    sim::triggers::is_on,
};

/// Against about 1 for the pull of embers.
const PULL: f32 = 0.3;

#[derive(Default)]
pub(super) struct Habits {
    /// The way that the wind and the hill make it lean.
    pub(super) drift: Vec2,
    pub(super) likes_to_stand: bool,
    pub(super) has_gills: bool,
    pub(super) heeds_land: bool,
    grounds: Vec<Ground>,
}

impl Habits {
    pub(super) fn of(seen: &Observation, heeds_land: bool) -> Self {
        let mut habits =
            Self { heeds_land, has_gills: seen.hero.knacks[Knack::Gills], ..default() };
        let (mut sails, mut climbs) = (false, false);
        for traits in seen.build.parts(seen.hero).map(|part| part.traits(seen.rules)) {
            let gains =
                traits.whiles.values().filter(|it| it.boosts.iter().any(|(_, by)| by > 0.0));
            let deeds = traits.triggers.values().filter(|it| !it.effect.is_price());
            for it in gains.map(|it| &it.condition).chain(deeds.map(|it| &it.condition)) {
                sails |= it.wind == Some(Tack::Behind);
                climbs |= it.height == Some(Height::High);
                habits.likes_to_stand |= it.moving == Some(false);
                let soaks = habits.has_gills && it.has == Some(seen.rules.roles.wet);
                let ground = it.ground.or(soaks.then_some(Ground::Water));
                let is_new = |ground: &Ground| !habits.grounds.contains(ground);
                let is_safe = |ground: &Ground| habits.has_gills || *ground != Ground::Water;
                habits.grounds.extend(ground.filter(is_new).filter(is_safe));
            }
        }

        let is_low = seen.land.altitude(seen.body.at) < seen.rules.triggering.high_ground;
        let downwind = seen.wind.normalize_or_zero() * f32::from(sails);
        habits.drift = (downwind + seen.uphill() * f32::from(climbs && is_low)) * PULL;
        habits
    }

    /// What a place is worth for its ground.
    pub(super) fn merit_of(&self, at: Vec2, seen: &Observation) -> f32 {
        PULL * f32::from(self.grounds.iter().any(|&it| is_on(it, at, seen.land, seen.rules)))
    }
}
