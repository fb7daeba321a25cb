//! The diagnostics overlay plugin (F3). It is the only code that names `iyes_perf_ui`.

mod meter;

use std::time::Instant;

use bevy::{
    ecs::{
        entity::Entities,
        system::{SystemParam, SystemParamItem},
    },
    prelude::*,
    window::PresentMode,
};
use iyes_perf_ui::{entry::PerfUiEntry, prelude::*};

use self::meter::Meter;
use crate::{
    content::Content,
    controls::on_press,
    scenes::AppState,
    settings::Action,
    sim::{Body, SimSet},
    view::{culling::Visible, sprites::Sprites},
};

/// Each row's message id, and how to read its value.
const ROWS: [(&str, fn(&Instruments) -> String); 12] = [
    ("perf-fps", |it| format!("{:.0}", it.meter.instant_fps())),
    ("perf-fps-second", |it| format!("{:.1}", it.meter.second_fps())),
    ("perf-fps-run", |it| format!("{:.1}", it.meter.run_fps())),
    ("perf-frame", |it| format!("{:.1}", it.meter.last_frame().as_secs_f32() * 1000.0)),
    ("perf-frame-worst", |it| format!("{:.1}", it.meter.worst_frame().as_secs_f32() * 1000.0)),
    ("perf-tick", |it| format!("{:.2}", it.meter.tick_ms)),
    ("perf-entities", |it| it.entities.len().to_string()),
    ("perf-chunks", |it| drawn_and_culled(it.visible.chunks.len(), it.visible.all_chunks())),
    ("perf-props", |it| drawn_and_culled(it.visible.props.len(), it.visible.all_props)),
    ("perf-bodies", |it| {
        let drawn = it.bodies.iter().filter(|body| it.visible.shows(body.at)).count();
        drawn_and_culled(drawn, it.bodies.iter().len())
    }),
    ("perf-sprites", |it| it.sprites.drawn.to_string()),
    ("perf-vsync", |it| {
        let is_on = it.windows.iter().any(|window| window.present_mode == PresentMode::AutoVsync);
        it.content.texts.get(if is_on { "perf-on" } else { "perf-off" })
    }),
];

/// Calls a macro with the number of each row. The crate wants a component type for each.
macro_rules! with_each_row {
    ($then:ident) => {
        $then!(0 1 2 3 4 5 6 7 8 9 10 11)
    };
}

pub(crate) struct DiagnosticsOverlayPlugin;

impl Plugin for DiagnosticsOverlayPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Meter>()
            .add_plugins(PerfUiPlugin)
            .configure_sets(
                Update,
                iyes_perf_ui::PerfUiSet::Update.after(crate::view::ViewSet::Finish),
            )
            .add_systems(OnEnter(AppState::Playing), |mut meter: ResMut<Meter>| meter.restart_run())
            .add_systems(First, count_frame.after(bevy::time::TimeSystem))
            .add_systems(
                FixedUpdate,
                (
                    begin_tick.after(SimSet::Input).before(SimSet::Tick),
                    end_tick.after(SimSet::Tick),
                ),
            )
            .add_systems(
                Update,
                toggle_overlay
                    .run_if(on_press(Action::Diagnostics))
                    .before(iyes_perf_ui::PerfUiSet::Setup),
            );
        macro_rules! register {
            ($($row:literal)*) => { $(app.add_perf_ui_simple_entry::<Row<$row>>();)* };
        }
        with_each_row!(register);
    }
}

#[derive(SystemParam)]
struct Instruments<'w, 's> {
    meter: Res<'w, Meter>,
    visible: Res<'w, Visible>,
    sprites: Res<'w, Sprites>,
    content: Res<'w, Content>,
    entities: &'w Entities,
    bodies: Query<'w, 's, &'static Body>,
    windows: Query<'w, 's, &'static Window>,
}

/// Holds its label.
#[derive(Component, Clone, Default)]
struct Row<const N: usize>(String);

impl<const N: usize> PerfUiEntry for Row<N> {
    type SystemParam = Instruments<'static, 'static>;
    type Value = String;

    fn label(&self) -> &str {
        &self.0
    }

    fn sort_key(&self) -> i32 {
        N as i32
    }

    fn update_value(&self, instruments: &mut SystemParamItem<Self::SystemParam>) -> Option<String> {
        Some(ROWS[N].1(instruments))
    }

    fn format_value(&self, value: &String) -> String {
        value.clone()
    }
}

fn drawn_and_culled(drawn: usize, all: usize) -> String {
    format!("{drawn} / {}", all - drawn)
}

fn toggle_overlay(
    mut commands: Commands,
    open: Query<Entity, With<PerfUiRoot>>,
    content: Res<Content>,
) {
    if let Ok(overlay) = open.single() {
        commands.entity(overlay).despawn();
        return;
    }
    let mut overlay = commands.spawn(PerfUiRoot {
        position: PerfUiPosition::BottomLeft,
        background_color: content.look.theme.panel.into(),
        values_col_width: 100.0,
        ..default()
    });
    macro_rules! insert {
        ($($row:literal)*) => { $(overlay.insert(Row::<$row>(content.texts.get(ROWS[$row].0)));)* };
    }
    with_each_row!(insert);
}

fn count_frame(mut meter: ResMut<Meter>, time: Res<Time<Real>>) {
    meter.count_frame(time.delta());
}

fn begin_tick(mut meter: ResMut<Meter>) {
    meter.tick_began = Some(Instant::now());
}

fn end_tick(mut meter: ResMut<Meter>) {
    if let Some(began) = meter.tick_began.take() {
        meter.tick_ms = meter.tick_ms.lerp(began.elapsed().as_secs_f32() * 1000.0, 0.05);
    }
}
