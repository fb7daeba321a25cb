//! Buttons that work the camera, the map, the pause and the window.

use bevy::{
    input::{
        gamepad::GamepadConnectionEvent,
        mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    },
    prelude::*,
    window::WindowFocused,
};

use super::{Controls, keys_are_captured, on_press};
use crate::{
    content::{Content, look::MomentKind},
    scenes::{Page, Play, PlayerSeat, moments::Moments},
    settings::{Action, Settings, WindowMode},
    sim::{Outcome, Run, Seat},
    view::{
        ViewSet,
        camera::Rig,
        minimap::{MapMode, Minimap},
        xray::Xray,
    },
};

/// The zoom's logarithm changes by this much for a notch of the wheel, and for a second of a key.
const ZOOM_A_NOTCH: f32 = 0.1;
const ZOOM_A_SECOND: f32 = 1.2;
const PIXELS_A_NOTCH: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (
                zoom,
                skip_moment,
                (|mut rig: ResMut<Rig>| rig.is_overview ^= true).run_if(on_press(Action::Overview)),
                toggle_map.run_if(on_press(Action::Map)),
                pause.run_if(on_press(Action::Pause).and(is_alive)),
            )
                .run_if(in_state(Play::Running)),
            pause.run_if(in_state(Play::LevelUp).and(on_press(Action::Pause))),
            resume.run_if(
                in_state(Play::Paused)
                    .and(in_state(Page::Closed))
                    .and(on_press(Action::Pause).or(on_press(Action::Back))),
            ),
            pause.run_if(player_has_left),
            (
                (|mut xray: ResMut<Xray>| xray.is_on ^= true).run_if(on_press(Action::Xray)),
                toggle_vsync.run_if(on_press(Action::Vsync)),
                toggle_fullscreen.run_if(on_press(Action::Fullscreen)),
            )
                .run_if(not(keys_are_captured)),
        )
            .before(ViewSet::Clock),
    );
}

fn zoom(
    mut rig: ResMut<Rig>,
    controls: Controls,
    wheel: Res<AccumulatedMouseScroll>,
    time: Res<Time>,
    content: Res<Content>,
) {
    let notches =
        wheel.delta.y / if wheel.unit == MouseScrollUnit::Pixel { PIXELS_A_NOTCH } else { 1.0 };
    let keys =
        f32::from(controls.pressed(Action::ZoomIn)) - f32::from(controls.pressed(Action::ZoomOut));
    let change = notches * ZOOM_A_NOTCH + keys * ZOOM_A_SECOND * time.delta_secs();
    if change != 0.0 {
        let look = &content.look.camera;
        rig.zoom = (rig.zoom * ops::exp(change)).clamp(look.farthest_zoom, look.nearest_zoom);
    }
}

/// While the game goes on, a cast is only a cast, and a dash only a dash.
fn skip_moment(mut moments: ResMut<Moments>, controls: Controls, content: Res<Content>) {
    let is_pressed = |action| controls.just_pressed(action);
    let is_asked = if moments.of_kind(MomentKind::Death).is_some() {
        // There, confirming starts the next run.
        is_pressed(Action::Back) || is_pressed(Action::Cast)
    } else if moments.holds() {
        is_pressed(Action::Confirm) || is_pressed(Action::Cast)
    } else {
        (is_pressed(Action::Confirm) && !is_pressed(Action::Dash)) || is_pressed(Action::Back)
    };
    if is_asked {
        moments.skip(&content.look);
    }
}

fn toggle_map(mut map: ResMut<Minimap>) {
    map.mode = if map.mode == MapMode::Large { MapMode::Corner } else { MapMode::Large };
    info!("map: {:?}", map.mode);
}

fn is_alive(run: Option<Res<Run>>) -> bool {
    run.is_some_and(|run| run.outcome != Outcome::Died)
}

/// In a party, the menu opens on the build of the one who asked for it.
fn pause(mut play: ResMut<NextState<Play>>, mut shown: ResMut<PlayerSeat>, controls: Controls) {
    let has_asked = |&seat: &Seat| {
        controls.in_party(seat).is_some_and(|grip| grip.actions.just_pressed(&Action::Pause))
    };
    shown.0 = Seat::all().find(has_asked).unwrap_or(shown.0);
    play.set(Play::Paused);
}

fn resume(mut play: ResMut<NextState<Play>>) {
    play.set(Play::Running);
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Attention {
    /// A window that never had the focus has not lost it. With no window manager, none gets it.
    #[default]
    Unknown,
    Focused,
    /// Kept until it has paused something: the focus may go while the run is loading.
    Lost,
}

/// The window lost the focus, or a gamepad went away.
fn player_has_left(
    mut focus: EventReader<WindowFocused>,
    mut pads: EventReader<GamepadConnectionEvent>,
    play: Option<Res<State<Play>>>,
    mut attention: Local<Attention>,
) -> bool {
    for event in focus.read() {
        if event.focused {
            *attention = Attention::Focused;
        } else if *attention == Attention::Focused {
            *attention = Attention::Lost;
        }
    }
    let unplugged = pads.read().filter(|event| event.disconnected()).count();
    if !play.is_some_and(|play| *play == Play::Running) {
        return false;
    }
    let is_lost = *attention == Attention::Lost;
    if is_lost {
        *attention = Attention::Unknown;
    }
    is_lost || unplugged > 0
}

fn toggle_vsync(mut settings: ResMut<Settings>) {
    settings.display.vsync ^= true;
}

fn toggle_fullscreen(mut settings: ResMut<Settings>) {
    let mode = &mut settings.display.mode;
    *mode =
        if *mode == WindowMode::Windowed { WindowMode::Fullscreen } else { WindowMode::Windowed };
}
