//! Jolts, felt through the gamepad.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use super::Device;
use crate::{settings::Settings, view::feel::Impact};

/// A jolt of 1 rumbles for this long.
const LONGEST_RUMBLE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, rumble);
}

/// Bevy would add rumbles up. Here one that would outlast the last takes its place.
fn rumble(
    mut impacts: EventReader<Impact>,
    mut requests: EventWriter<GamepadRumbleRequest>,
    device: Res<Device>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut ends: Local<Duration>,
) {
    let strength = impacts.read().fold(0.0, |hardest, jolt| jolt.0.max(hardest));
    let duration = LONGEST_RUMBLE.mul_f32(strength);
    let gamepad = device.gamepad().filter(|_| device.is_gamepad && settings.gamepad.rumble);
    if let Some(gamepad) = gamepad.filter(|_| ends.saturating_sub(time.elapsed()) < duration) {
        *ends = time.elapsed() + duration;
        let intensity =
            GamepadRumbleIntensity { strong_motor: strength * strength, weak_motor: strength };
        requests.write(GamepadRumbleRequest::Stop { gamepad });
        requests.write(GamepadRumbleRequest::Add { gamepad, intensity, duration });
    }
}
