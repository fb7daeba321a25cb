//! The player's options and bindings, as plain types. `docs/formats.md` describes their file.

mod bindings;

use std::collections::BTreeSet;

use bevy::prelude::Resource;
pub(crate) use bindings::{Action, Bindings, Button, Context};
use serde::{Deserialize, Serialize};

use crate::units::Whole;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    /// A tag such as `de`. The first start takes it from the system.
    pub(crate) language: String,
    /// Installed mods that are turned off, by the names of their folders or zip files.
    pub(crate) disabled_mods: BTreeSet<String>,
    /// The same names, in the order that the player has put them in. Others follow by name.
    pub(crate) mod_order: Vec<String>,
    /// No feat or win is needed for anything.
    pub(crate) unlock_all: bool,
    pub(crate) display: Display,
    pub(crate) volume: Volumes,
    pub(crate) accessibility: Accessibility,
    pub(crate) gamepad: GamepadSettings,
    pub(crate) bindings: Bindings,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize)]
pub(crate) struct Percent(pub(crate) i32);

impl Percent {
    /// 1 for 100%.
    pub(crate) fn factor(self) -> f32 {
        self.0 as f32 / 100.0
    }
}

impl From<i32> for Percent {
    fn from(value: i32) -> Self {
        Self(value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Display {
    pub(crate) mode: WindowMode,
    /// Of the window. Full screen has the monitor's own size.
    #[serde(with = "Whole::<320, 8192>")]
    pub(crate) width: u32,
    #[serde(with = "Whole::<240, 8192>")]
    pub(crate) height: u32,
    pub(crate) vsync: bool,
    /// Frames a second; 0 for no cap.
    #[serde(with = "Whole::<0, 1000>")]
    pub(crate) frame_cap: u32,
    pub(crate) anti_aliasing: bool,
    pub(crate) effects: Quality,
    /// The world is drawn with fewer pixels while the machine cannot keep up.
    pub(crate) adaptive_resolution: bool,
    #[serde(with = "Whole::<70, 130>")]
    pub(crate) ui_scale: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WindowMode {
    Windowed,
    Fullscreen,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Quality {
    Low,
    Medium,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Volumes {
    #[serde(with = "Whole::<0, 100>")]
    pub(crate) master: Percent,
    #[serde(with = "Whole::<0, 100>")]
    pub(crate) music: Percent,
    #[serde(with = "Whole::<0, 100>")]
    pub(crate) effects: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Accessibility {
    pub(crate) auto_aim: bool,
    pub(crate) auto_fire: bool,
    pub(crate) shake: bool,
    pub(crate) flashes: bool,
    pub(crate) damage_numbers: bool,
    /// A line round where the fire would run.
    pub(crate) fire_forecast: bool,
    /// Whether big moments get their few seconds.
    pub(crate) moments: bool,
    #[serde(with = "Whole::<20, 100>")]
    pub(crate) effect_opacity: Percent,
    #[serde(with = "Whole::<50, 100>")]
    pub(crate) game_speed: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GamepadSettings {
    /// The part of a stick's travel that counts as rest.
    #[serde(with = "Whole::<5, 60>")]
    pub(crate) walk_dead_zone: Percent,
    #[serde(with = "Whole::<5, 60>")]
    pub(crate) aim_dead_zone: Percent,
    /// Walk with the right stick, and aim with the left.
    pub(crate) swap_sticks: bool,
    pub(crate) rumble: bool,
}

impl Display {
    pub(crate) fn has_same_window(&self, other: &Self) -> bool {
        (self.mode, self.width, self.height) == (other.mode, other.width, other.height)
    }
}

impl Default for Display {
    fn default() -> Self {
        Self {
            mode: WindowMode::Windowed,
            width: 1280,
            height: 720,
            vsync: true,
            frame_cap: 0,
            anti_aliasing: false,
            effects: Quality::High,
            adaptive_resolution: true,
            ui_scale: Percent(100),
        }
    }
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: Percent(80), music: Percent(80), effects: Percent(100) }
    }
}

impl Default for Accessibility {
    fn default() -> Self {
        Self {
            auto_aim: false,
            auto_fire: false,
            shake: true,
            flashes: true,
            damage_numbers: true,
            fire_forecast: true,
            moments: true,
            effect_opacity: Percent(100),
            game_speed: Percent(100),
        }
    }
}

impl Default for GamepadSettings {
    fn default() -> Self {
        Self {
            walk_dead_zone: Percent(20),
            aim_dead_zone: Percent(20),
            swap_sticks: false,
            rumble: true,
        }
    }
}
