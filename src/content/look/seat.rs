//! How the seats of a party are told apart.

use std::ops::Index;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Colour, Emitters, Icon, Sound, Sprite};
use crate::{
    content::Id,
    units::{Whole, Within},
};

/// Each seat of a party has a colour and a shape, so that either is enough to know it by.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeatLooks {
    /// Of player 1.
    first: SeatLook,
    /// Of player 2.
    second: SeatLook,
    /// Of player 3.
    third: SeatLook,
    /// Of player 4.
    fourth: SeatLook,
    /// Where a fallen hero rises.
    pub(crate) rekindled: Emitters,
    /// When that happens.
    pub(crate) rekindled_sound: Id<Sound>,
}

/// One seat.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SeatLook {
    /// Of its hero's outline, its badge and its panels.
    pub(crate) colour: Colour,
    /// Its badge in the world. White, so that it can be tinted.
    pub(crate) sprite: Id<Sprite>,
    /// The same in the interface.
    pub(crate) icon: Id<Icon>,
    /// On the map it is a regular shape with so many corners.
    #[serde(with = "Whole::<3, 32>")]
    pub(crate) corners: u32,
    /// The way to the first corner, in degrees from the right.
    #[serde(with = "Within::<0, 360>")]
    pub(crate) turn: f32,
}

impl Index<usize> for SeatLooks {
    type Output = SeatLook;

    fn index(&self, seat: usize) -> &SeatLook {
        [&self.first, &self.second, &self.third, &self.fourth][seat]
    }
}
