//! The colours and pictures of the menus and the HUD.

use serde::Deserialize;

use super::{Colour, Icon};
use crate::{content::Id, units::some};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    #[serde(deserialize_with = "some")]
    pub(crate) title_seeds: Vec<String>,
    pub(crate) text: Colour,
    pub(crate) dim_text: Colour,
    pub(crate) panel: Colour,
    pub(crate) button: Colour,
    pub(crate) edge: Colour,
    pub(crate) accent: Colour,
    pub(crate) focus: Colour,
    pub(crate) health: Colour,
    pub(crate) water: Colour,
    pub(crate) boss: Colour,
    pub(crate) feast: Id<Icon>,
    pub(crate) relic: Id<Icon>,
    pub(crate) logo: Id<Icon>,
    pub(crate) heart: Id<Icon>,
    pub(crate) skull: Id<Icon>,
    pub(crate) dash: Id<Icon>,
    pub(crate) breath: Id<Icon>,
    pub(crate) tide: Id<Icon>,
    pub(crate) ember: Id<Icon>,
    pub(crate) flame: Id<Icon>,
    pub(crate) vane_dial: Id<Icon>,
    pub(crate) vane_needle: Id<Icon>,
    pub(crate) map_frame: Id<Icon>,
}
