//! A colour as modders write it.

use bevy::{color::ColorToPacked, prelude::*};
use schemars::JsonSchema;
use serde::Deserialize;

/// Red, green, blue and opacity, in sRGB. Written `"#rrggbb"` or `"#rrggbbaa"`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(extend("format" = "colour"))]
pub(crate) struct Colour(pub(crate) [u8; 4]);

impl Colour {
    pub(crate) const WHITE: Self = Self([255; 4]);

    /// Each part from 0 to 1.
    pub(crate) fn parts(self) -> Vec4 {
        Vec4::from(self.0.map(f32::from)) / 255.0
    }

    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| f32::from(self.0[i]).lerp(other.0[i].into(), share) as u8))
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let colour =
            Some(text.trim()).filter(|text| text.is_ascii()).and_then(|text| Srgba::hex(text).ok());
        colour
            .map(|colour| Self(colour.to_u8_array()))
            .ok_or_else(|| format!("expected a colour such as \"#ff8a1e\", found \"{text}\""))
    }
}

impl From<Colour> for Color {
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        Self::srgba_u8(red, green, blue, alpha)
    }
}
