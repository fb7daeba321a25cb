//! Sound, through `kira`. It listens to the simulation and never changes it.
//!
//! With no sound device there is no [`Mixer`], and only the search for one runs.

mod cues;
mod danger;
mod device;
mod limiter;
mod loops;
mod mixer;
mod pulse;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub(crate) use cues::UiSound;
pub(crate) use device::SoundDevice;
pub(crate) use mixer::Mixer;

use crate::{
    settings::Settings,
    sim::Run,
    view::{ViewSet, camera::Lenses},
};

pub(crate) struct AudioPlugin;

impl Plugin for AudioPlugin {
    fn build(&self, app: &mut App) {
        let has_run = resource_exists::<Run>.and(resource_exists::<Lenses>);
        app.add_event::<UiSound>()
            .init_resource::<cues::Cues>()
            .init_resource::<danger::Danger>()
            .init_resource::<loops::Loops>()
            .add_systems(PreUpdate, device::keep_mixer.run_if(resource_exists::<SoundDevice>))
            .add_systems(
                Update,
                (
                    set_volumes.run_if(resource_changed::<Settings>.or(resource_added::<Mixer>)),
                    (
                        cues::hear_events,
                        cues::hear_alarms,
                        cues::hear_moments,
                        danger::sense_danger,
                        loops::hear_surroundings,
                    )
                        .chain()
                        .run_if(has_run),
                    cues::hear_ui_sounds,
                    cues::play_cues,
                    loops::choose_music,
                    loops::play_loops,
                )
                    .chain()
                    .after(ViewSet::Horde)
                    .run_if(resource_exists::<Mixer>),
            );
    }
}

fn set_volumes(mut mixer: ResMut<Mixer>, settings: Res<Settings>) {
    mixer.set_volumes(settings.volume);
}
