//! The diagnostics overlay plugin (F3). It is the only code that names `iyes_perf_ui`.

mod frame_history;
mod measurements;

use bevy::{
    diagnostic::{DiagnosticPath, DiagnosticsStore},
    ecs::system::{
        SystemParamItem,
        lifetimeless::{SQuery, SRes},
    },
    prelude::*,
    window::PresentMode,
};
use iyes_perf_ui::{
    PerfUiSet,
    entry::{PerfUiEntry, PerfUiEntryDisplayRange},
    prelude::*,
    utils::{format_pretty_float, next_sort_key},
};

use self::measurements::*;
use crate::{
    content::Content,
    controls::{keys_are_captured, on_press},
    settings::Action,
    view::ViewSet,
};

/// Each with the id of its label. The crate has entries of its own for what Bevy measures.
const ROWS: [(&str, DiagnosticPath, Scale); 11] = [
    ("perf-frame-worst", WORST_FRAME, Scale::FrameTime),
    ("perf-fps-second", FPS_LAST_SECOND, Scale::FrameRate),
    ("perf-fps-run", FPS_WHOLE_RUN, Scale::FrameRate),
    ("perf-tick", TICK_TIME, Scale::TickTime),
    ("perf-chunks-drawn", CHUNKS_DRAWN, Scale::Count),
    ("perf-chunks-culled", CHUNKS_CULLED, Scale::Percent),
    ("perf-props-drawn", PROPS_DRAWN, Scale::Count),
    ("perf-props-culled", PROPS_CULLED, Scale::Percent),
    ("perf-bodies-drawn", BODIES_DRAWN, Scale::Count),
    ("perf-bodies-culled", BODIES_CULLED, Scale::Percent),
    ("perf-sprites", SPRITES_DRAWN, Scale::Count),
];

/// Calls a function for each row. The crate wants a component type for each.
macro_rules! for_each_row {
    ($function:ident $arguments:tt) => {
        for_each_row!($function $arguments, 0 1 2 3 4 5 6 7 8 9 10)
    };
    ($function:ident $arguments:tt, $($row:literal)*) => {
        $($function::<$row> $arguments;)*
    };
}

pub(crate) struct DiagnosticsOverlayPlugin;

impl Plugin for DiagnosticsOverlayPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((measurements::plugin, PerfUiPlugin))
            .configure_sets(Update, PerfUiSet::Update.after(ViewSet::Finish))
            .add_perf_ui_simple_entry::<VsyncEntry>()
            .add_systems(
                Update,
                toggle_overlay
                    .run_if(on_press(Action::Diagnostics).and(not(keys_are_captured)))
                    .before(PerfUiSet::Setup),
            );
        for_each_row!(register_row(app));
    }
}

/// What a number is, and so how it is coloured and how long its bar is.
#[derive(Clone, Copy)]
enum Scale {
    FrameRate,
    FrameTime,
    TickTime,
    Percent,
    /// It has no bar.
    Count,
}

impl Scale {
    fn colours(self) -> ColorGradient {
        let colours = match self {
            Self::FrameRate => ColorGradient::new_preset_ryg(15.0, 30.0, 60.0),
            Self::FrameTime => ColorGradient::new_preset_gyr(16.7, 33.3, 66.7),
            Self::TickTime => ColorGradient::new_preset_gyr(4.0, 8.0, 16.7),
            Self::Percent => Ok(ColorGradient::single(Color::srgb(0.2, 0.5, 0.9))),
            Self::Count => Ok(ColorGradient::new()),
        };
        colours.unwrap_or_default()
    }

    fn decimals(self) -> u8 {
        match self {
            Self::TickTime => 2,
            Self::FrameRate | Self::FrameTime => 1,
            Self::Percent | Self::Count => 0,
        }
    }

    /// The entry as a bar, darkened so that its text can be read.
    fn bar<E: PerfUiEntryDisplayRange<Value = f64>>(self, entry: E) -> PerfUiWidgetBar<E> {
        let mut bar_color = self.colours();
        bar_color.iter_stops_mut().for_each(|(_, colour)| colour.alpha = 0.55);
        PerfUiWidgetBar {
            bar_color,
            text_color_override: Some(Color::WHITE),
            ..PerfUiWidgetBar::new(entry)
        }
    }
}

/// The diagnostic of row `N`.
#[derive(Component, Clone, Default)]
struct DiagnosticEntry<const N: usize> {
    label: String,
    suffix: String,
    sort_key: i32,
}

impl<const N: usize> PerfUiEntry for DiagnosticEntry<N> {
    type SystemParam = SRes<DiagnosticsStore>;
    type Value = f64;

    fn label(&self) -> &str {
        &self.label
    }

    fn sort_key(&self) -> i32 {
        self.sort_key
    }

    fn update_value(&self, store: &mut SystemParamItem<Self::SystemParam>) -> Option<f64> {
        store.get(&ROWS[N].1)?.smoothed()
    }

    fn format_value(&self, value: &f64) -> String {
        format_pretty_float(7, ROWS[N].2.decimals(), *value) + &self.suffix
    }
}

impl<const N: usize> PerfUiEntryDisplayRange for DiagnosticEntry<N> {
    fn min_value_hint(&self) -> Option<f64> {
        Some(0.0)
    }

    /// The other bars end where their colours do.
    fn max_value_hint(&self) -> Option<f64> {
        matches!(ROWS[N].2, Scale::Percent).then_some(100.0)
    }
}

#[derive(Component, Clone, Default)]
struct VsyncEntry {
    label: String,
    on: String,
    off: String,
    sort_key: i32,
}

impl PerfUiEntry for VsyncEntry {
    type SystemParam = SQuery<&'static Window>;
    type Value = bool;

    fn label(&self) -> &str {
        &self.label
    }

    fn sort_key(&self) -> i32 {
        self.sort_key
    }

    fn update_value(&self, windows: &mut SystemParamItem<Self::SystemParam>) -> Option<bool> {
        Some(windows.iter().any(|window| window.present_mode == PresentMode::AutoVsync))
    }

    fn format_value(&self, is_on: &bool) -> String {
        if *is_on { &self.on } else { &self.off }.clone()
    }
}

fn register_row<const N: usize>(app: &mut App) {
    match ROWS[N].2 {
        Scale::Count => app.add_perf_ui_simple_entry::<DiagnosticEntry<N>>(),
        _ => app.add_perf_ui_widget::<PerfUiWidgetBar<DiagnosticEntry<N>>, _>(),
    };
}

fn insert_row<const N: usize>(
    overlay: &mut EntityCommands,
    store: &DiagnosticsStore,
    content: &Content,
) {
    let (label, path, scale) = &ROWS[N];
    let entry = DiagnosticEntry::<N> {
        label: content.texts.get(label),
        suffix: store.get(path).map(|diagnostic| diagnostic.suffix.to_string()).unwrap_or_default(),
        sort_key: next_sort_key(),
    };
    match scale {
        Scale::Count => overlay.insert(entry),
        _ => overlay.insert(scale.bar(entry)),
    };
}

fn toggle_overlay(
    mut commands: Commands,
    open: Query<Entity, With<PerfUiRoot>>,
    store: Res<DiagnosticsStore>,
    content: Res<Content>,
) {
    if let Ok(overlay) = open.single() {
        commands.entity(overlay).despawn();
        return;
    }
    let text = |id| content.texts.get(id);
    let mut overlay = commands.spawn((
        PerfUiRoot {
            position: PerfUiPosition::BottomLeft,
            background_color: content.look.theme.panel.into(),
            values_col_width: 120.0,
            ..default()
        },
        Scale::FrameRate.bar(PerfUiEntryFPS {
            label: text("perf-fps"),
            smoothed: false,
            precision: 0,
            ..default()
        }),
        Scale::FrameTime.bar(PerfUiEntryFrameTime {
            label: text("perf-frame"),
            digits: 4,
            precision: 1,
            ..default()
        }),
    ));
    for_each_row!(insert_row(&mut overlay, &store, &content));
    overlay.insert((
        PerfUiEntryEntityCount { label: text("perf-entities"), digits: 7, ..default() },
        VsyncEntry {
            label: text("perf-vsync"),
            on: text("perf-on"),
            off: text("perf-off"),
            sort_key: next_sort_key(),
        },
    ));
}
