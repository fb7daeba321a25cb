//! The game's own Bevy diagnostics, beside the engine's for frames and entities.

use bevy::platform::time::Instant;
use bevy::{
    diagnostic::{
        Diagnostic, DiagnosticPath, Diagnostics, EntityCountDiagnosticsPlugin,
        FrameTimeDiagnosticsPlugin, RegisterDiagnostic,
    },
    prelude::*,
};

use super::frame_history::FrameHistory;
use crate::{
    scenes::AppState,
    sim::{Body, SimSet, horde::Enemy},
    view::{ViewSet, culling::Visible, horde::HordeIndex, sprites::Sprites},
};

pub(super) const FPS_LAST_SECOND: DiagnosticPath = DiagnosticPath::const_new("fps/last_second");
pub(super) const FPS_WHOLE_RUN: DiagnosticPath = DiagnosticPath::const_new("fps/whole_run");
pub(super) const WORST_FRAME: DiagnosticPath = DiagnosticPath::const_new("frame_time/worst");
pub(super) const TICK_TIME: DiagnosticPath = DiagnosticPath::const_new("tick_time");
pub(super) const CHUNKS_DRAWN: DiagnosticPath = DiagnosticPath::const_new("chunks/drawn");
pub(super) const CHUNKS_CULLED: DiagnosticPath = DiagnosticPath::const_new("chunks/culled");
pub(super) const PROPS_DRAWN: DiagnosticPath = DiagnosticPath::const_new("props/drawn");
pub(super) const PROPS_CULLED: DiagnosticPath = DiagnosticPath::const_new("props/culled");
pub(super) const BODIES_DRAWN: DiagnosticPath = DiagnosticPath::const_new("bodies/drawn");
pub(super) const BODIES_CULLED: DiagnosticPath = DiagnosticPath::const_new("bodies/culled");
pub(super) const SPRITES_DRAWN: DiagnosticPath = DiagnosticPath::const_new("sprites/drawn");

/// Seconds over which the tick's time is smoothed.
const TICK_SMOOTHING: f64 = 0.3;

pub(super) fn plugin(app: &mut App) {
    let rates_and_counts =
        [FPS_LAST_SECOND, FPS_WHOLE_RUN, CHUNKS_DRAWN, PROPS_DRAWN, BODIES_DRAWN, SPRITES_DRAWN];
    let with_units =
        [(WORST_FRAME, " ms"), (CHUNKS_CULLED, "%"), (PROPS_CULLED, "%"), (BODIES_CULLED, "%")];
    for (path, suffix) in rates_and_counts.map(|path| (path, "")).into_iter().chain(with_units) {
        app.register_diagnostic(
            Diagnostic::new(path).with_suffix(suffix).with_smoothing_factor(0.0),
        );
    }
    app.register_diagnostic(
        Diagnostic::new(TICK_TIME).with_suffix(" ms").with_smoothing_factor(TICK_SMOOTHING),
    )
    .add_plugins((FrameTimeDiagnosticsPlugin::default(), EntityCountDiagnosticsPlugin))
    .init_resource::<FrameHistory>()
    .init_resource::<TickBegan>()
    .add_systems(OnEnter(AppState::Playing), |mut frames: ResMut<FrameHistory>| {
        frames.restart_run()
    })
    .add_systems(
        FixedUpdate,
        (begin_tick.after(SimSet::Input).before(SimSet::Tick), measure_tick.after(SimSet::Tick)),
    )
    .add_systems(Update, (measure_frames, measure_culling.in_set(ViewSet::Finish)));
}

#[derive(Resource, Default)]
struct TickBegan(Option<Instant>);

fn begin_tick(mut began: ResMut<TickBegan>) {
    began.0 = Some(Instant::now());
}

fn measure_tick(mut diagnostics: Diagnostics, mut began: ResMut<TickBegan>) {
    if let Some(began) = began.0.take() {
        diagnostics.add_measurement(&TICK_TIME, || began.elapsed().as_secs_f64() * 1000.0);
    }
}

fn measure_frames(
    mut diagnostics: Diagnostics,
    mut frames: ResMut<FrameHistory>,
    time: Res<Time<Real>>,
) {
    frames.count_frame(time.delta());
    diagnostics.add_measurement(&FPS_LAST_SECOND, || frames.second_fps());
    diagnostics.add_measurement(&FPS_WHOLE_RUN, || frames.run_fps());
    diagnostics.add_measurement(&WORST_FRAME, || frames.worst_frame().as_secs_f64() * 1000.0);
}

fn measure_culling(
    mut diagnostics: Diagnostics,
    visible: Res<Visible>,
    sprites: Res<Sprites>,
    horde: Res<HordeIndex>,
    bodies: Query<&Body>,
    others: Query<&Body, Without<Enemy>>,
) {
    let bodies_in_view =
        horde.in_view() + others.iter().filter(|body| visible.shows(body.at)).count();
    for (drawn_path, culled_path, drawn, all) in [
        (CHUNKS_DRAWN, CHUNKS_CULLED, visible.chunks.len(), visible.all_chunks()),
        (PROPS_DRAWN, PROPS_CULLED, visible.props.len(), visible.all_props),
        (BODIES_DRAWN, BODIES_CULLED, bodies_in_view, bodies.iter().len()),
    ] {
        diagnostics.add_measurement(&drawn_path, || drawn as f64);
        diagnostics
            .add_measurement(&culled_path, || 100.0 * (all - drawn) as f64 / all.max(1) as f64);
    }
    diagnostics.add_measurement(&SPRITES_DRAWN, || sprites.drawn as f64);
}
