//! Jolts, felt through the gamepad.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use super::{Controls, Device};
use crate::{
    scenes::Roster,
    settings::Settings,
    sim::{PerSeat, Seat},
    view::feel::Impact,
};

/// A jolt of 1 rumbles for this long.
const LONGEST_RUMBLE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, rumble);
}

/// Bevy would add rumbles up. Here one that would outlast the last takes its place.
fn rumble(
    mut impacts: EventReader<Impact>,
    mut requests: EventWriter<GamepadRumbleRequest>,
    controls: Controls,
    (device, roster): (Res<Device>, Res<Roster>),
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut ends: Local<PerSeat<Duration>>,
) {
    let impacts = Vec::from_iter(impacts.read());
    let is_in_hand = settings.gamepad.rumble && (device.is_gamepad || roster.is_party());
    for seat in Seat::all().filter(|_| is_in_hand) {
        let felt = impacts.iter().filter(|jolt| jolt.seat.is_none_or(|only| only == seat));
        let strength = felt.fold(0.0, |hardest, jolt| jolt.strength.max(hardest));
        let duration = LONGEST_RUMBLE.mul_f32(strength);
        let gamepad = controls.of(seat).and_then(|grip| grip.gamepad);
        if let Some(gamepad) =
            gamepad.filter(|_| ends[seat].saturating_sub(time.elapsed()) < duration)
        {
            ends[seat] = time.elapsed() + duration;
            let intensity =
                GamepadRumbleIntensity { strong_motor: strength * strength, weak_motor: strength };
            requests.write(GamepadRumbleRequest::Stop { gamepad });
            requests.write(GamepadRumbleRequest::Add { gamepad, intensity, duration });
        }
    }
}
