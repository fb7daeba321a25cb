//! The streams of random numbers. They are separate, so that a fight cannot change the weather.

use bevy::prelude::*;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::Seat;
use crate::island::Seed;

#[derive(Resource, Clone, Serialize, Deserialize)]
pub(super) struct WindRng(pub(super) Pcg32);

#[derive(Resource, Clone, Serialize, Deserialize)]
pub(super) struct FireRng(pub(super) Pcg32);

#[derive(Resource, Clone, Serialize, Deserialize)]
pub(super) struct WaveRng(pub(super) Pcg32);

#[derive(Resource, Clone, Serialize, Deserialize)]
pub(super) struct CombatRng(pub(super) Pcg32);

#[derive(Resource, Clone, Serialize, Deserialize)]
pub(super) struct TriggerRng(pub(super) Pcg32);

impl TriggerRng {
    pub(super) fn new(seed: &Seed) -> Self {
        Self(seed.stream("triggers"))
    }
}

/// Each seat has its own, so that a partner's choices do not change its cards.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct CardRng(pub(super) Pcg32);

impl CardRng {
    pub(super) fn new(seed: &Seed, seat: Seat) -> Self {
        Self(match seat {
            Seat::First => seed.stream("offers"),
            _ => seed.stream(&format!("offers {}", seat.index())),
        })
    }
}

pub(super) fn insert_streams(world: &mut World, seed: &Seed) {
    world.insert_resource(WindRng(seed.stream("wind")));
    world.insert_resource(FireRng(seed.stream("fire")));
    world.insert_resource(WaveRng(seed.stream("waves")));
    world.insert_resource(CombatRng(seed.stream("combat")));
    world.insert_resource(TriggerRng::new(seed));
}
