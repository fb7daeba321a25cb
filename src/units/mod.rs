//! Time in ticks, and readers that refuse a number outside its range.
//!
//! Lengths are plain `f32` and `Vec2`, always in tiles.

mod ranges;

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

pub(crate) use ranges::{Period, Positive, Seconds, Share, Whole, Within, some};

/// How often the simulation steps.
pub(crate) const TICKS_PER_SECOND: u32 = 60;

/// The length of one tick, in seconds.
pub(crate) const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A length of time, or a moment counted from the start of the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    /// A place in a list of this length, far from the last tick's. Work that may not get to the end of a
    /// list starts there.
    pub(crate) fn scatter(self, length: usize) -> usize {
        ((u64::from(self.0.wrapping_mul(0x9E37_79B1)) * length as u64) >> 32) as usize
    }

    pub(crate) const ZERO: Self = Self(0);

    /// The nearest whole number of ticks.
    pub fn from_seconds(seconds: f32) -> Self {
        Self((f64::from(seconds) * f64::from(TICKS_PER_SECOND)).round() as u32)
    }

    /// The same time in seconds.
    pub fn seconds(self) -> f32 {
        self.0 as f32 / TICKS_PER_SECOND as f32
    }

    /// Takes one tick off a timer, which stops at zero.
    pub(crate) fn count_down(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    /// Whether a timer has time left.
    pub(crate) fn is_running(self) -> bool {
        self.0 > 0
    }

    /// How much of `whole` this is, from 0 to 1. Everything is all of no time.
    pub(crate) fn share_of(self, whole: Self) -> f32 {
        if self >= whole { 1.0 } else { self.0 as f32 / whole.0 as f32 }
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Ticks {
    type Output = Self;

    /// Stops at zero.
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// The default of a time that need not come.
pub(crate) fn never() -> Ticks {
    Ticks(u32::MAX)
}

/// The default of a factor.
pub(crate) fn one() -> f32 {
    1.0
}

/// For a field that is left out of a file while it has nothing to say.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// As a command line or an address gives them.
pub(crate) fn parse_seconds(text: &str) -> Result<Ticks, String> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=1_000_000.0).contains(seconds));
    seconds
        .map(Ticks::from_seconds)
        .ok_or_else(|| "give a number of seconds from 0 to 1000000, such as 90 or 2.5".into())
}
