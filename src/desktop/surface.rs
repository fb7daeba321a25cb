//! Outlives a window's surface that times out or is lost: after sleep, a driver's reset, or when a
//! monitor is unplugged. Bevy panics then.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    ecs::schedule::{ExecutorKind, ScheduleLabel},
    prelude::*,
    render::{Render, RenderApp, view::WindowSurfaces},
    window::WindowDestroyed,
};

use crate::scenes::Play;

/// Frames in a row that may fail, each on a new surface. After that the device itself is gone, and Bevy
/// cannot make another.
const MOST_FAILURES: u32 = 16;
const TRIES_AGAIN_AFTER: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    let failures = Failures::default();
    app.insert_resource(failures.clone()).add_systems(Update, heed_failures);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.update_schedule = Some(GuardedRender.intern());
        render_app.insert_resource(failures).add_systems(GuardedRender, render_guarded);
        render_app.edit_schedule(GuardedRender, |schedule| {
            schedule.set_executor_kind(ExecutorKind::SingleThreaded);
        });
    }
}

/// Runs in place of [`Render`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct GuardedRender;

/// The frames that have failed since the last good one. Both worlds hold it.
#[derive(Resource, Clone, Default, Deref)]
struct Failures(Arc<AtomicU32>);

fn render_guarded(world: &mut World) {
    let failures = world.resource::<Failures>().clone();
    if failures.load(Relaxed) >= MOST_FAILURES {
        return;
    }
    world.schedule_scope(Render, |world, schedule| {
        let Err(cause) = panic::catch_unwind(AssertUnwindSafe(|| schedule.run(world))) else {
            if failures.swap(0, Relaxed) > 0 {
                info!("drawing again");
            }
            return;
        };
        // A monitor that sleeps may take no frame for hours, and nothing is broken.
        if cause.downcast_ref::<String>().is_some_and(|cause| cause.contains("timeout")) {
            failures.fetch_max(1, Relaxed);
        } else {
            failures.fetch_add(1, Relaxed);
        }
        std::thread::sleep(TRIES_AGAIN_AFTER);
        // The executor remembers how far it had got, and only a change of kind replaces it.
        let kind = schedule.get_executor_kind();
        schedule.set_executor_kind(ExecutorKind::Simple).set_executor_kind(kind);
        // Bevy makes a surface for each window that has none. Dropping a broken one may panic too.
        _ = panic::catch_unwind(AssertUnwindSafe(|| {
            world.insert_resource(WindowSurfaces::default())
        }));
    });
}

/// Pausing saves the run, and so does leaving.
fn heed_failures(
    failures: Res<Failures>,
    play: Option<Res<State<Play>>>,
    mut next: ResMut<NextState<Play>>,
    mut destroyed: EventReader<WindowDestroyed>,
    windows: Query<&Window>,
    mut exits: EventWriter<AppExit>,
) {
    // One that the player closes has left the world by then.
    if destroyed.read().any(|event| windows.contains(event.window)) {
        exits.write(AppExit::error());
    }
    match failures.load(Relaxed) {
        0 => {}
        MOST_FAILURES.. => _ = exits.write(AppExit::error()),
        _ if play.is_some_and(|play| *play != Play::Paused) => next.set(Play::Paused),
        _ => {}
    }
}
