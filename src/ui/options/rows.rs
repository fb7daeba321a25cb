//! Each option: its label, how its value reads, and how it is turned.

use std::{ops::RangeInclusive, sync::Arc};

use bevy::prelude::*;

use crate::{
    content::Texts,
    settings::{Percent, Quality, Settings, WindowMode},
    ui::menu::Turn,
};

const SIZES: [(u32, u32); 11] = [
    (960, 540),
    (1152, 648),
    (1280, 720),
    (1280, 800),
    (1440, 810),
    (1600, 900),
    (1920, 1080),
    (2560, 1080),
    (2560, 1440),
    (3440, 1440),
    (3840, 2160),
];
/// In a page, the browser decides these.
pub(super) const OF_OWN_WINDOW: [&str; 3] = ["resolution", "vsync", "frame-cap"];
const FRAME_CAPS: [u32; 8] = [30, 40, 60, 90, 120, 144, 240, 0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Resource, enum_map::Enum)]
pub(super) enum Tab {
    #[default]
    Display,
    General,
    Accessibility,
    Controls,
    /// It has buttons, and no options.
    Data,
}

pub(super) struct Row {
    /// Its label is the message `option-ID`.
    pub(super) id: &'static str,
    pub(super) value: String,
    pub(super) turn: Arc<dyn Fn(&mut Settings, Turn) + Send + Sync>,
}

type Field<T> = fn(&mut Settings) -> &mut T;

struct Rows<'a> {
    settings: &'a Settings,
    texts: &'a Texts,
}

impl Rows<'_> {
    fn choice<T: Clone + PartialEq + Send + Sync + 'static>(
        &self,
        id: &'static str,
        field: Field<T>,
        values: Vec<T>,
        read: impl Fn(&T) -> String,
    ) -> Row {
        let value = read(field(&mut self.settings.clone()));
        Row {
            id,
            value,
            turn: Arc::new(move |settings, turn| {
                *field(settings) = turn.among(values.clone(), field(settings).clone())
            }),
        }
    }

    fn named<T: Clone + PartialEq + Send + Sync + std::fmt::Debug + 'static>(
        &self,
        id: &'static str,
        field: Field<T>,
        values: &[T],
    ) -> Row {
        self.choice(id, field, values.to_vec(), |value| self.texts.value(value))
    }

    fn switch(&self, id: &'static str, field: Field<bool>) -> Row {
        Row {
            turn: Arc::new(move |settings, _| *field(settings) ^= true),
            ..self.named(id, field, &[])
        }
    }

    fn percent(
        &self,
        id: &'static str,
        field: Field<Percent>,
        range: RangeInclusive<i32>,
        step: usize,
    ) -> Row {
        // A hand-edited value may lie between two steps.
        let mut values = std::collections::BTreeSet::from_iter(range.step_by(step));
        values.insert(field(&mut self.settings.clone()).0);
        self.choice(id, field, values.into_iter().map(Percent).collect(), |value| {
            format!("{}%", value.0)
        })
    }

    fn size(&self, room: Vec2) -> Row {
        let sizes = Vec::from_iter(
            SIZES
                .into_iter()
                .filter(|&(width, height)| width as f32 <= room.x && height as f32 <= room.y),
        );
        let size = (self.settings.display.width, self.settings.display.height);
        let turn = move |settings: &mut Settings, turn: Turn| {
            (settings.display.width, settings.display.height) = turn.among(sizes.clone(), size)
        };
        Row { id: "resolution", value: format!("{} × {}", size.0, size.1), turn: Arc::new(turn) }
    }
}

/// `room` is the logical size of the largest monitor.
pub(super) fn of(tab: Tab, settings: &Settings, texts: &Texts, room: Vec2) -> Vec<Row> {
    let rows = Rows { settings, texts };
    match tab {
        Tab::Display => vec![
            rows.named(
                "window",
                |it| &mut it.display.mode,
                &[WindowMode::Windowed, WindowMode::Fullscreen],
            ),
            rows.size(room),
            rows.switch("vsync", |it| &mut it.display.vsync),
            rows.choice(
                "frame-cap",
                |it| &mut it.display.frame_cap,
                FRAME_CAPS.into(),
                |&cap| if cap == 0 { texts.get("value-no-cap") } else { cap.to_string() },
            ),
            rows.switch("anti-aliasing", |it| &mut it.display.anti_aliasing),
            rows.named(
                "effects",
                |it| &mut it.display.effects,
                &[Quality::Low, Quality::Medium, Quality::High],
            ),
            rows.switch("adaptive-resolution", |it| &mut it.display.adaptive_resolution),
            rows.percent("ui-scale", |it| &mut it.display.ui_scale, 70..=130, 10),
        ],
        Tab::General => vec![
            rows.choice(
                "language",
                |it| &mut it.language,
                texts.languages().map(str::to_owned).collect(),
                |_| texts.language_name(),
            ),
            rows.percent("master-volume", |it| &mut it.volume.master, 0..=100, 10),
            rows.percent("music-volume", |it| &mut it.volume.music, 0..=100, 10),
            rows.percent("effects-volume", |it| &mut it.volume.effects, 0..=100, 10),
            rows.switch("moments", |it| &mut it.accessibility.moments),
            rows.switch("unlock-all", |it| &mut it.unlock_all),
        ],
        Tab::Accessibility => vec![
            rows.switch("auto-aim", |it| &mut it.accessibility.auto_aim),
            rows.switch("auto-fire", |it| &mut it.accessibility.auto_fire),
            rows.switch("shake", |it| &mut it.accessibility.shake),
            rows.switch("flashes", |it| &mut it.accessibility.flashes),
            rows.switch("damage-numbers", |it| &mut it.accessibility.damage_numbers),
            rows.switch("fire-forecast", |it| &mut it.accessibility.fire_forecast),
            rows.percent("effect-opacity", |it| &mut it.accessibility.effect_opacity, 20..=100, 10),
            rows.percent("game-speed", |it| &mut it.accessibility.game_speed, 50..=100, 10),
        ],
        Tab::Controls => vec![
            rows.percent("walk-dead-zone", |it| &mut it.gamepad.walk_dead_zone, 5..=60, 5),
            rows.percent("aim-dead-zone", |it| &mut it.gamepad.aim_dead_zone, 5..=60, 5),
            rows.switch("swap-sticks", |it| &mut it.gamepad.swap_sticks),
            rows.switch("rumble", |it| &mut it.gamepad.rumble),
        ],
        Tab::Data => Vec::new(),
    }
}
