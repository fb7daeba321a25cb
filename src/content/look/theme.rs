//! The colours and pictures of the menus and the HUD.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Colour, Icon};
use crate::{content::Id, units::some};

/// The colours and pictures of the menus and the HUD.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    /// The islands behind the title.
    #[serde(deserialize_with = "some")]
    pub(crate) title_seeds: Vec<String>,
    /// Plain text.
    pub(crate) text: Colour,
    /// Lesser text.
    pub(crate) dim_text: Colour,
    /// Behind text.
    pub(crate) panel: Colour,
    /// A button at rest.
    pub(crate) button: Colour,
    /// Round panels and buttons.
    pub(crate) edge: Colour,
    /// Figures and highlights.
    pub(crate) accent: Colour,
    /// The button that has the focus.
    pub(crate) focus: Colour,
    /// The health bar.
    pub(crate) health: Colour,
    /// The breath bar and the tide's warning.
    pub(crate) water: Colour,
    /// A boss's health bar.
    pub(crate) boss: Colour,
    /// A rare charm.
    pub(crate) rare: Colour,
    /// A fabled charm.
    pub(crate) fabled: Colour,
    /// What a charm costs.
    pub(crate) price: Colour,
    /// What a card works with.
    pub(crate) synergy: Colour,
    /// The card that heals.
    pub(crate) feast: Id<Icon>,
    /// In the build.
    pub(crate) relic: Id<Icon>,
    /// On the title screen.
    pub(crate) logo: Id<Icon>,
    /// Beside the health bar.
    pub(crate) heart: Id<Icon>,
    /// Beside the kills.
    pub(crate) skull: Id<Icon>,
    /// Beside the dash bar.
    pub(crate) dash: Id<Icon>,
    /// Beside the breath bar.
    pub(crate) breath: Id<Icon>,
    /// Beside the tide's clock.
    pub(crate) tide: Id<Icon>,
    /// Beside the level.
    pub(crate) ember: Id<Icon>,
    /// Beside the tiles burned.
    pub(crate) flame: Id<Icon>,
    /// The wind vane.
    pub(crate) vane_dial: Id<Icon>,
    /// Its needle, pointing right.
    pub(crate) vane_needle: Id<Icon>,
    /// Round the map.
    pub(crate) map_frame: Id<Icon>,
    /// What is not yet unlocked.
    pub(crate) lock: Id<Icon>,
    /// A feat that is done.
    pub(crate) trophy: Id<Icon>,
    /// Rolls a seed.
    pub(crate) dice: Id<Icon>,
    /// The window's icon.
    pub(crate) window: Id<Icon>,
    /// Stretched over the screen, and tinted, when the hero is hurt.
    pub(crate) vignette: Id<Icon>,
}
