//! The music, and the sea and the fire that follow what is near.
//!
//! A loop is decoded whole, in the background, so that it goes round without a gap. Only those that
//! play are in memory.

use std::time::Duration;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};

use super::{
    cues::bearing,
    danger::Danger,
    mixer::{Bearing, Mixer, decibels, over},
};
use crate::{
    content::{Content, Id, look::Sound, sounds::Sounds},
    scenes::{AppState, Host, Play},
    sim::{Outcome, Run, fire::Fire, terrain::Land},
    spatial::centre_of,
    view::{camera::Lenses, horde::Horde},
};

const FADE: Duration = Duration::from_millis(1200);
/// The weight of water, and of flames, at which each is half as loud as it gets.
const HALF_LOUD_WATER: f32 = 5.0;
const HALF_LOUD_FLAMES: f32 = 25.0;
const PAUSED_GAIN: f32 = 0.45;

#[derive(Resource, Default)]
pub(super) struct Loops {
    music: Loop,
    sea: Loop,
    fire: Loop,
}

#[derive(Default)]
struct Loop {
    wanted: Option<(Id<Sound>, Bearing)>,
    /// The gain of its danger layer, if it has one.
    danger: f32,
    /// What is being decoded or played, and how it was last asked to be heard.
    current: Option<(Id<Sound>, Option<(Bearing, f32)>)>,
    decoding: Option<Task<Result<Vec<StaticSoundData>, String>>>,
    /// The loop, and then its layer.
    playing: Vec<StaticSoundHandle>,
}

pub(super) fn choose_music(
    mut loops: ResMut<Loops>,
    scene: Res<State<AppState>>,
    play: Option<Res<State<Play>>>,
    content: Res<Content>,
    run: Option<Res<Run>>,
    horde: Horde,
    danger: Res<Danger>,
) {
    let look = &content.look;
    let rules = &content.rules;
    let music = match (scene.get(), run) {
        (AppState::Title | AppState::Results, _) => Some(look.audio.title_music),
        (AppState::Playing, Some(run)) if run.outcome == Outcome::Running => {
            let has_boss = horde.bosses().next().is_some();
            let (before, after) =
                look.daylight_around(run.climate, rules.modes[run.mode].round_at(run.now).1);
            has_boss
                .then_some(look.audio.boss_music)
                .or(before.or(after).map(|moment| moment.music))
        }
        _ => None,
    };
    let gain = if play.is_some_and(|play| *play == Play::Paused) { PAUSED_GAIN } else { 1.0 };
    loops.music.danger = stepped(danger.0);
    loops.music.wanted = music.map(|music| (music, Bearing { gain, pan: 0.0 }));
}

pub(super) fn hear_surroundings(
    mut loops: ResMut<Loops>,
    content: Res<Content>,
    land: Res<Land>,
    fire: Res<Fire>,
    lenses: Res<Lenses>,
) {
    let view = lenses.follow.view;
    let soundings = (0..81)
        .map(|n| view.centre + (IVec2::new(n % 9, n / 9) - 4).as_vec2() * view.half_size.x / 4.0);
    let water = soundings.filter(|&at| land.footing_at(at).is_water());
    let flames = fire.blazes().iter().map(|blaze| centre_of(blaze.tile));
    loops.sea.wanted = Some((
        content.look.audio.sea,
        together(water.map(|at| bearing(at, &view)), HALF_LOUD_WATER),
    ));
    loops.fire.wanted = Some((
        content.look.audio.fire,
        together(flames.map(|at| bearing(at, &view)), HALF_LOUD_FLAMES),
    ));
}

/// So that it changes only now and then.
fn stepped(value: f32) -> f32 {
    (value * 16.0).round() / 16.0
}

/// Many sources as one.
pub(super) fn together(sources: impl Iterator<Item = Bearing>, half_loud: f32) -> Bearing {
    let (weight, side) = sources.fold((0.0, 0.0), |(weight, side), source| {
        (weight + source.gain, side + source.gain * source.pan)
    });
    Bearing {
        gain: stepped((weight / (weight + half_loud)).sqrt()),
        pan: stepped(side / weight.max(0.01)),
    }
}

pub(super) fn play_loops(
    mut loops: ResMut<Loops>,
    mut mixer: ResMut<Mixer>,
    content: Res<Content>,
    sounds: Res<Sounds>,
    host: Res<Host>,
) {
    let Loops { music, sea, fire } = &mut *loops;
    for (slot, is_music) in [(music, true), (sea, false), (fire, false)] {
        // After a reload, the file may be another and an id may mean another sound.
        if sounds.is_changed() {
            slot.wanted = None;
        }
        slot.wanted.take_if(|(sound, _)| !Sounds::has_loop(&content, *sound));
        slot.follow(&mut mixer, &content, &host, is_music);
    }
}

impl Loop {
    fn follow(&mut self, mixer: &mut Mixer, content: &Content, host: &Host, is_music: bool) {
        let wanted = self.wanted.map(|(sound, _)| sound);
        if wanted != self.current.map(|(sound, _)| sound) {
            for mut playing in self.playing.drain(..) {
                playing.stop(over(FADE));
            }
            self.current = wanted.map(|sound| (sound, None));
            let (content, host) = (content.clone(), host.clone());
            self.decoding = wanted.map(|sound| {
                AsyncComputeTaskPool::get().spawn(async move {
                    Sounds::decode_layers(&content, sound, || host.give_way()).await
                })
            });
        }
        if let Some(decoded) = self.decoding.as_mut().and_then(check_ready) {
            self.decoding = None;
            let layers = decoded.inspect_err(|reason| warn!("a loop cannot be played: {reason}"));
            let started = layers.iter().flatten().map_while(|it| mixer.start_loop(it, is_music));
            self.playing = started.collect();
        }
        if let (Some((sound, bearing)), Some((_, heard))) = (self.wanted, &mut self.current)
            && !self.playing.is_empty()
            && heard.replace((bearing, self.danger)) != Some((bearing, self.danger))
        {
            let sounds = &content.look.sounds;
            let of_layer = sounds[sound].danger.map_or(0.0, |it| sounds[it].volume * self.danger);
            for (playing, volume) in self.playing.iter_mut().zip([sounds[sound].volume, of_layer]) {
                playing.set_volume(decibels(bearing.gain * volume), over(FADE / 3));
                playing.set_panning(bearing.pan, over(FADE / 3));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::tests::{offline_mixer, power, record};

    #[test]
    fn the_danger_layer_is_heard_as_strongly_as_the_danger() {
        AsyncComputeTaskPool::get_or_init(default);
        let content = Content::shipped();
        let (music, _) = content.look.sounds.iter().find(|(_, it)| it.danger.is_some()).unwrap();
        let [calm, uneasy, pressed] = [0.0, 0.5, 1.0].map(|danger| {
            let (mut mixer, mut renderer, volumes) = offline_mixer();
            mixer.set_volumes(volumes);
            let wanted = Some((music, Bearing { gain: 1.0, pan: 0.0 }));
            let mut slot = Loop { wanted, danger, ..default() };
            while slot.current.is_none() || slot.decoding.is_some() {
                slot.follow(&mut mixer, &content, &Host::default(), true);
                std::thread::yield_now();
            }
            // Past the fade.
            record(&mut renderer, 100_000);
            record(&mut renderer, 100_000)
        });
        let added = |mix: &[f32]| power(&Vec::from_iter(mix.iter().zip(&calm).map(|(a, b)| a - b)));
        assert!(added(&pressed) > 0.1 * power(&calm), "{} {}", added(&pressed), power(&calm));
        assert!((added(&pressed) / added(&uneasy) - 4.0).abs() < 0.1);
    }
}
