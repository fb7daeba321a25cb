//! The `look` of a climate, of an event and of an elite's modifier.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Colour, Emitters, Icon, Sound, Sprite};
use crate::content::{Id, rules::Terrain};

/// What it leaves out is as `[sea]`, `[map]`, `[effects]`, `[theme]` and `[audio]` have it.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ClimateLook {
    /// In the menus.
    pub(crate) emblem: Option<Id<Icon>>,
    /// Of the water at the shore.
    pub(super) shallow: Option<Colour>,
    /// Where swimming begins.
    pub(super) deep: Option<Colour>,
    /// Far out.
    pub(super) abyss: Option<Colour>,
    /// On the shore and the crests.
    pub(super) foam: Option<Colour>,
    /// On ground that the front takes next, in the world and on the map.
    pub(super) warning: Option<Colour>,
    /// Beside the front's clock.
    pub(super) front_icon: Option<Id<Icon>>,
    /// When a step of the front is announced.
    pub(super) front_sound: Option<Id<Sound>>,
    /// Stands in the last arena.
    pub(super) landmark: Option<Id<Sprite>>,
    /// Each second, round the hero.
    pub(super) breeze: Option<Emitters>,
    /// Each second, round the hero, after dark.
    pub(super) night: Option<Emitters>,
    /// Each second, from each tile that the front is taking, in its moment.
    pub(super) surge: Option<Emitters>,
    /// Terrains that the map paints in their `map_colour`, and names in its legend.
    pub(crate) legend: Vec<Id<Terrain>>,
}

/// A climate's look, with all that it leaves out filled in.
pub(crate) struct Scene<'a> {
    /// Shallow, deep, abyss, foam and warning.
    pub(crate) sea: [Colour; 5],
    pub(crate) map_warning: Colour,
    pub(crate) front_icon: Id<Icon>,
    pub(crate) front_sound: Id<Sound>,
    pub(crate) landmark: Id<Sprite>,
    pub(crate) breeze: &'a Emitters,
    pub(crate) night: &'a Emitters,
    pub(crate) surge: &'a Emitters,
}

impl super::Look {
    pub(crate) fn scene(&self, climate: Id<crate::content::rules::Climate>) -> Scene<'_> {
        let own = &self.climates[climate];
        Scene {
            sea: [
                own.shallow.unwrap_or(self.sea.shallow),
                own.deep.unwrap_or(self.sea.deep),
                own.abyss.unwrap_or(self.sea.abyss),
                own.foam.unwrap_or(self.sea.foam),
                own.warning.unwrap_or(self.sea.warning),
            ],
            map_warning: own.warning.unwrap_or(self.map.flood),
            front_icon: own.front_icon.unwrap_or(self.theme.tide),
            front_sound: own.front_sound.unwrap_or(self.audio.tide_warning),
            landmark: own.landmark.unwrap_or(self.effects.summit),
            breeze: own.breeze.as_ref().unwrap_or(&self.effects.breeze),
            night: own.night.as_ref().unwrap_or(&self.effects.night),
            surge: own.surge.as_ref().unwrap_or(&self.effects.surge),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct EventLook {
    /// In its announcement.
    pub(crate) icon: Id<Icon>,
    /// When it is announced.
    pub(crate) sound: Option<Id<Sound>>,
    /// A tint on the daylight while it lasts.
    pub(crate) light: Option<Colour>,
    /// Each second, round the hero.
    #[serde(default)]
    pub(crate) stream: Emitters,
    /// Each second, from each 4 × 4 tiles under its rain.
    #[serde(default)]
    pub(crate) rain: Emitters,
    /// Where one of its triggers takes effect, scaled by the radius.
    #[serde(default)]
    pub(crate) fired: Emitters,
    /// When one does.
    pub(crate) fired_sound: Option<Id<Sound>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ModifierLook {
    /// Over the elite's head.
    pub(crate) sprite: Id<Sprite>,
    /// Of a ring round its feet.
    pub(crate) colour: Colour,
}
