//! Types for `#[serde(with = "…")]` that refuse a number outside its range. NaN is in no range.
//!
//! The schemas take each field's range from the same attribute, so the two cannot disagree.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Ticks;

/// A number from `MIN` to `MAX`.
pub(crate) struct Within<const MIN: i32, const MAX: i32>;
/// A share of a whole.
pub(crate) type Share = Within<0, 1>;
/// A number that is safe to divide by: from 0.01 to `MAX`.
pub(crate) struct Positive<const MAX: i32>;
/// A whole number from `MIN` to `MAX`. `5.0` is as good as `5`.
pub(crate) struct Whole<const MIN: i32, const MAX: i32>;
/// A time of up to a day, written in seconds.
pub(crate) struct Time<const LEAST_MILLISECONDS: u32>;
pub(crate) type Seconds = Time<0>;
/// A time that lasts at least one tick.
pub(crate) type Period = Time<20>;

trait Range {
    const KIND: &str = "number";
    const ENDS: (f64, f64);

    fn read<'de, D: Deserializer<'de>>(input: D) -> Result<f32, D::Error> {
        let value = f32::deserialize(input)?;
        let (min, max) = Self::ENDS;
        if (min as f32..=max as f32).contains(&value) {
            Ok(value)
        } else {
            Err(D::Error::custom(format!("expected a number from {min} to {max}, found {value}")))
        }
    }
}

impl<const MIN: i32, const MAX: i32> Range for Within<MIN, MAX> {
    const ENDS: (f64, f64) = (MIN as f64, MAX as f64);
}

impl<const MAX: i32> Range for Positive<MAX> {
    const ENDS: (f64, f64) = (0.01, MAX as f64);
}

impl<const MIN: i32, const MAX: i32> Range for Whole<MIN, MAX> {
    const KIND: &str = "integer";
    const ENDS: (f64, f64) = (MIN as f64, MAX as f64);
}

impl<const LEAST: u32> Range for Time<LEAST> {
    const ENDS: (f64, f64) = (LEAST as f64 / 1000.0, 86_400.0);
}

impl<const MIN: i32, const MAX: i32> Within<MIN, MAX> {
    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<f32, D::Error> {
        Self::read(input)
    }
}

impl<const MAX: i32> Positive<MAX> {
    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<f32, D::Error> {
        Self::read(input)
    }
}

impl<const MIN: i32, const MAX: i32> Whole<MIN, MAX> {
    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: TryFrom<i32>>(
        input: D,
    ) -> Result<T, D::Error> {
        let value = Self::read(input)?;
        T::try_from(value as i32)
            .ok()
            .filter(|_| value.fract() == 0.0)
            .ok_or_else(|| D::Error::custom(format!("expected a whole number, found {value}")))
    }
}

impl<const LEAST: u32> Time<LEAST> {
    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Ticks, D::Error> {
        Self::read(input).map(Ticks::from_seconds)
    }

    pub(crate) fn serialize<S: Serializer>(time: &Ticks, out: S) -> Result<S::Ok, S::Error> {
        time.seconds().serialize(out)
    }
}

macro_rules! written_as_it_is {
    ($range:ident: $($end:ident),*) => {
        impl<$(const $end: i32),*> $range<$($end),*> {
            pub(crate) fn serialize<S: Serializer>(
                value: &impl Serialize,
                out: S,
            ) -> Result<S::Ok, S::Error> {
                value.serialize(out)
            }
        }
    };
}

written_as_it_is!(Within: MIN, MAX);
written_as_it_is!(Positive: MAX);
written_as_it_is!(Whole: MIN, MAX);

macro_rules! described_by_its_ends {
    ($range:ident: $($end:ident as $kind:ty),*) => {
        impl<$(const $end: $kind),*> JsonSchema for $range<$($end),*> {
            fn schema_name() -> Cow<'static, str> {
                format!("{} {:?}", Self::KIND, Self::ENDS).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                let (min, max) = Self::ENDS;
                json_schema!({ "type": Self::KIND, "minimum": min, "maximum": max })
            }
        }
    };
}

described_by_its_ends!(Within: MIN as i32, MAX as i32);
described_by_its_ends!(Positive: MAX as i32);
described_by_its_ends!(Whole: MIN as i32, MAX as i32);
described_by_its_ends!(Time: LEAST as u32);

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
