//! Keeps a [`Mixer`] on the system's sound device, through its going away and coming back.

use std::{sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::{Mixer, loops::Loops};

/// A device that takes no sound for this long has gone. Waking a Bluetooth headset can take a second.
const PATIENCE: Duration = Duration::from_secs(2);
const TRIES_EVERY: Duration = Duration::from_secs(2);

type Open = Arc<dyn Fn() -> Result<Mixer, String> + Send + Sync>;

/// Without this resource, no device is looked for.
#[derive(Resource)]
pub(crate) struct SoundDevice {
    open: Open,
    may_open: Box<dyn Fn() -> bool + Send + Sync>,
    opening: Option<Task<Result<Mixer, String>>>,
    /// Since the last try, or the last sign of life.
    waited: Duration,
    has_complained: bool,
}

impl SoundDevice {
    pub(crate) fn opened_by(
        open: impl Fn() -> Result<Mixer, String> + Send + Sync + 'static,
    ) -> Self {
        Self {
            open: Arc::new(open),
            may_open: Box::new(|| true),
            opening: None,
            waited: TRIES_EVERY,
            has_complained: false,
        }
    }

    /// It is not opened before this holds.
    pub(crate) fn once(self, may_open: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { may_open: Box::new(may_open), ..self }
    }
}

pub(super) fn keep_mixer(
    mut commands: Commands,
    mut device: ResMut<SoundDevice>,
    mixer: Option<Res<Mixer>>,
    time: Res<Time<Real>>,
) {
    // After the machine has slept, the device needs its moment too.
    device.waited += time.delta().min(PATIENCE / 4);
    if let Some(mixer) = mixer {
        if mixer.has_been_heard() {
            device.waited = Duration::ZERO;
        } else if device.waited > PATIENCE {
            info!("the sound device has gone");
            commands.remove_resource::<Mixer>();
            commands.insert_resource(Loops::default());
        }
    } else if let Some(opened) = device.opening.as_mut().and_then(check_ready) {
        (device.opening, device.waited) = (None, Duration::ZERO);
        let had_complained = std::mem::replace(&mut device.has_complained, opened.is_err());
        match opened {
            Ok(mixer) => {
                info!("playing with sound");
                commands.insert_resource(mixer);
            }
            Err(error) if !had_complained => warn!("playing without sound: {error}"),
            Err(_) => {}
        }
    } else if device.opening.is_none() && device.waited >= TRIES_EVERY && (device.may_open)() {
        let open = device.open.clone();
        device.opening = Some(IoTaskPool::get().spawn(async move { open() }));
    }
}
