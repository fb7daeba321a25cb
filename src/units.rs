//! Time in ticks, and readers that refuse a number outside its range.
//!
//! Lengths are plain `f32` and `Vec2`, always in tiles.

use std::ops::{Add, Sub};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

/// How often the simulation steps.
pub const TICKS_PER_SECOND: u32 = 60;

/// The length of one tick, in seconds.
pub(crate) const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A length of time, or a moment counted from the start of the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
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

/// Reads a number from `MIN` to `MAX`. NaN is in no range.
pub(crate) fn within<'de, const MIN: i32, const MAX: i32, D: Deserializer<'de>>(
    input: D,
) -> Result<f32, D::Error> {
    in_range(input, MIN as f32, MAX as f32)
}

/// Reads a number that is safe to divide by: from 0.01 to `MAX`.
pub(crate) fn positive<'de, const MAX: i32, D: Deserializer<'de>>(
    input: D,
) -> Result<f32, D::Error> {
    in_range(input, 0.01, MAX as f32)
}

/// Reads a share of a whole: from 0 to 1.
pub(crate) fn share<'de, D: Deserializer<'de>>(input: D) -> Result<f32, D::Error> {
    in_range(input, 0.0, 1.0)
}

/// Reads a time in seconds, up to a day.
pub(crate) fn seconds<'de, D: Deserializer<'de>>(input: D) -> Result<Ticks, D::Error> {
    in_range(input, 0.0, 86_400.0).map(Ticks::from_seconds)
}

/// Reads a time in seconds that lasts at least one tick.
pub(crate) fn period<'de, D: Deserializer<'de>>(input: D) -> Result<Ticks, D::Error> {
    in_range(input, 0.02, 86_400.0).map(Ticks::from_seconds)
}

/// Reads a whole number from `MIN` to `MAX`. `5.0` is as good as `5`.
pub(crate) fn whole<'de, const MIN: i32, const MAX: i32, D: Deserializer<'de>, T: TryFrom<i32>>(
    input: D,
) -> Result<T, D::Error> {
    let value = within::<MIN, MAX, D>(input)?;
    T::try_from(value as i32)
        .ok()
        .filter(|_| value.fract() == 0.0)
        .ok_or_else(|| D::Error::custom(format!("expected a whole number, found {value}")))
}

/// Reads a list that is not empty.
pub(crate) fn some<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(input)?;
    if list.is_empty() {
        Err(D::Error::custom("this list needs at least one entry"))
    } else {
        Ok(list)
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

fn in_range<'de, D: Deserializer<'de>>(input: D, min: f32, max: f32) -> Result<f32, D::Error> {
    let value = f32::deserialize(input)?;
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(D::Error::custom(format!("expected a number from {min} to {max}, found {value}")))
    }
}
