//! The tracks, and the limits that keep a crowd from clipping or from drowning a warning.

use std::{sync::Mutex, time::Duration};

use bevy::{math::FloatPow, prelude::*};
use kira::{
    AudioManager, AudioManagerSettings, Decibels, Tween,
    backend::Backend,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};
use rand::{Rng, seq::IndexedRandom};

use super::{limiter::Limiter, pulse::Pulse};
use crate::{
    content::{Id, look::Sound, sounds::Take},
    settings::{Percent, Volumes},
};

/// Effects that play at once. Urgent ones have as many again to themselves.
pub(super) const MOST_VOICES: usize = 16;
/// Two starts of one sound that are closer than this are heard as one louder start.
const SHORTEST_GAP: Duration = Duration::from_millis(60);
/// The other effects are this much quieter while an urgent one begins.
const DUCKED_GAIN: f32 = 0.4;
const DUCKS_FOR: Duration = Duration::from_millis(700);

#[derive(Resource)]
pub(crate) struct Mixer {
    effects: TrackHandle,
    urgent: TrackHandle,
    ambience: TrackHandle,
    music: TrackHandle,
    /// By our own clock, so that the count is right even if the device has stopped taking sound.
    pub(super) voices: Vec<Voice>,
    effects_gain: f32,
    is_ducked: bool,
    pulse: Pulse,
    /// Dropping it would stop the sound.
    _manager: Mutex<Box<dyn Send>>,
}

pub(super) struct Voice {
    sound: Id<Sound>,
    is_urgent: bool,
    began: Duration,
    ends: Duration,
}

/// How a place is heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bearing {
    /// From 0 to 1.
    pub(super) gain: f32,
    /// From -1 on the left to 1 on the right.
    pub(super) pan: f32,
}

impl Bearing {
    pub(super) const CENTRE: Self = Self { gain: 1.0, pan: 0.0 };
}

pub(super) fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * ops::log10(gain.max(1e-6))).max(Decibels::SILENCE.0))
}

pub(super) fn over(duration: Duration) -> Tween {
    Tween { duration, ..default() }
}

impl Mixer {
    /// On whichever device is the system's default.
    pub(crate) fn on_default_device() -> Result<Self, String> {
        Self::on::<kira::DefaultBackend>(default())
    }

    pub(super) fn on<B>(backend: B::Settings) -> Result<Self, String>
    where
        B: Backend<Error: std::fmt::Display> + Send + 'static,
    {
        let pulse = Pulse::default();
        let settings = AudioManagerSettings::<B> {
            capacities: default(),
            main_track_builder: MainTrackBuilder::new()
                .with_effect(Limiter::new(0.85))
                .with_effect(pulse.clone()),
            internal_buffer_size: 128,
            backend_settings: backend,
        };
        let mut manager = AudioManager::new(settings).map_err(|error| error.to_string())?;
        let mut track = |builder| manager.add_sub_track(builder).map_err(|error| error.to_string());
        Ok(Self {
            effects: track(TrackBuilder::new().with_effect(Limiter::new(0.35)))?,
            urgent: track(TrackBuilder::new())?,
            ambience: track(TrackBuilder::new())?,
            music: track(TrackBuilder::new())?,
            voices: Vec::new(),
            effects_gain: 1.0,
            is_ducked: false,
            pulse,
            _manager: Mutex::new(Box::new(manager)),
        })
    }

    /// Whether the device has taken any sound since this was last asked.
    pub(super) fn has_been_heard(&self) -> bool {
        self.pulse.feel()
    }

    pub(super) fn set_volumes(&mut self, volumes: Volumes) {
        // Squared, which is nearer to how loud it seems.
        let gain = |own: Percent| (own.factor() * volumes.master.factor()).squared();
        self.effects_gain = gain(volumes.effects);
        self.music.set_volume(decibels(gain(volumes.music)), default());
        self.urgent.set_volume(decibels(self.effects_gain), default());
        self.duck(self.is_ducked);
    }

    fn duck(&mut self, is_ducked: bool) {
        self.is_ducked = is_ducked;
        let (gain, milliseconds) = if is_ducked { (DUCKED_GAIN, 15) } else { (1.0, 300) };
        for track in [&mut self.effects, &mut self.ambience] {
            track.set_volume(
                decibels(self.effects_gain * gain),
                over(Duration::from_millis(milliseconds)),
            );
        }
    }

    /// Call it each frame, after [`Self::play`].
    pub(super) fn advance(&mut self, now: Duration) {
        self.voices.retain(|voice| now < voice.ends);
        let is_warning =
            self.voices.iter().any(|voice| voice.is_urgent && now < voice.began + DUCKS_FOR);
        if is_warning != self.is_ducked {
            self.duck(is_warning);
        }
    }

    /// Plays one of the takes, if there is a voice for it.
    #[expect(clippy::disallowed_methods, reason = "what is heard is not state")]
    pub(super) fn play(
        &mut self,
        id: Id<Sound>,
        sound: &Sound,
        takes: &[Take],
        bearing: Bearing,
        now: Duration,
    ) {
        let own = || self.voices.iter().filter(|voice| voice.sound == id);
        let is_full = own().count() >= sound.voices
            || self.voices.iter().filter(|voice| voice.is_urgent == sound.urgent).count()
                >= MOST_VOICES;
        let Some(take) = takes
            .choose(&mut rand::rng())
            .filter(|_| !is_full && own().all(|voice| voice.began + SHORTEST_GAP <= now))
            .and_then(Take::sound)
        else {
            return;
        };
        let rate = ops::exp2(sound.pitch * rand::rng().random_range(-1.0..=1.0));
        let track = if sound.urgent { &mut self.urgent } else { &mut self.effects };
        if track
            .play(
                take.volume(decibels(sound.volume * bearing.gain))
                    .panning(bearing.pan)
                    .playback_rate(f64::from(rate)),
            )
            .is_ok()
        {
            self.voices.push(Voice {
                sound: id,
                is_urgent: sound.urgent,
                began: now,
                ends: now + take.duration().div_f32(rate),
            });
        }
    }

    /// Starts it silent, to go round until it is stopped.
    pub(super) fn start_loop(
        &mut self,
        sound: &StaticSoundData,
        is_music: bool,
    ) -> Option<StaticSoundHandle> {
        let track = if is_music { &mut self.music } else { &mut self.ambience };
        track.play(sound.loop_region(..).volume(Decibels::SILENCE)).ok()
    }
}
