//! The real mixer, on a backend that renders into memory.

use std::{sync::mpsc, time::Duration};

use bevy::{prelude::*, tasks::block_on};
use kira::{
    backend::{Backend, Renderer},
    sound::static_sound::StaticSoundData,
};

use super::{
    cues::bearing,
    loops::together,
    mixer::{Bearing, MOST_VOICES, Mixer},
};
use crate::{
    app::tests::TestApp,
    bot::{Autopilot, Bot},
    content::{Cache, Content, Id, look::Sound, sounds::Sounds},
    scenes::Play,
    settings::{Percent, Settings, Volumes},
    sim::{SimEvent, SimEventKind, Snapshot},
    spatial::TurnedRect,
    view::camera::Lenses,
};

const RATE: usize = 44_100;

struct Tape(mpsc::Sender<Renderer>);

impl Backend for Tape {
    type Settings = mpsc::Sender<Renderer>;
    type Error = String;

    fn setup(send: Self::Settings, _: usize) -> Result<(Self, u32), String> {
        Ok((Self(send), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), String> {
        self.0.send(renderer).map_err(|error| error.to_string())
    }
}

/// With every volume full.
pub(super) fn offline_mixer() -> (Mixer, Renderer, Volumes) {
    let (send, receive) = mpsc::channel();
    (
        Mixer::on::<Tape>(send).unwrap(),
        receive.recv().unwrap(),
        Volumes { master: Percent(100), music: Percent(100), effects: Percent(100) },
    )
}

/// Left and right in turn.
pub(super) fn record(renderer: &mut Renderer, frames: usize) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * frames];
    renderer.on_start_processing();
    renderer.process(&mut samples, 2);
    samples
}

fn layers(content: &Content, sound: Id<Sound>) -> Vec<StaticSoundData> {
    block_on(Sounds::decode_layers(content, sound, || async {})).unwrap()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub(super) fn power<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().map(|sample| sample * sample).sum()
}

/// Half a second of the whole game, with no music and its own sounds silenced, after these happen at
/// once at this offset on the screen.
fn hear(events: &[SimEventKind], offset: Vec2) -> Vec<f32> {
    let silence = "audio = { sea = 'hush', fire = 'hush' }\ndaylight.afternoon.music = 'hush'\nsound.hush = { files = ['sounds/hit-1.ogg'], volume = 0 }\nwave.opening.start = 99";
    let mut game = TestApp::playing(Content::shipped().with_data(silence).unwrap());
    let (mixer, mut renderer, volume) = offline_mixer();
    game.0.insert_resource(mixer).insert_resource(Settings { volume, ..default() });
    game.frames(2);
    let view = game.get::<Lenses>().follow.view;
    game.0.world_mut().send_event_batch(
        events.iter().map(|&kind| SimEvent { kind, at: view.centre + view.to_world(offset) }),
    );
    (0..30)
        .flat_map(|_| {
            game.frames(1);
            record(&mut renderer, RATE / 60)
        })
        .collect()
}

#[test]
fn a_thousand_deaths_in_one_tick_neither_clip_nor_drown_a_warning() {
    let rules = Content::shipped().rules;
    let crowd = rules.enemies.iter().filter(|(_, kind)| kind.boss.is_none());
    let deaths =
        Vec::from_iter(crowd.cycle().take(1000).flat_map(|(kind, _)| {
            [SimEventKind::EnemyHit(kind, 1.0), SimEventKind::EnemyDied(kind)]
        }));
    let warning = [SimEventKind::Warned(rules.attacks.find("crush").unwrap())];
    let [of_deaths, of_warning, of_both] =
        [&deaths[..], &warning, &[&deaths[..], &warning].concat()]
            .map(|events| hear(events, Vec2::ZERO));
    assert!(
        peak(&of_deaths) > 0.05 && peak(&of_both) < 0.9,
        "{} {}",
        peak(&of_deaths),
        peak(&of_both)
    );
    let rest =
        Vec::from_iter(of_both.iter().zip(&of_warning).map(|(both, warning)| both - warning));
    assert!(
        power(&of_warning) > 2.0 * power(&rest),
        "{} against {}",
        power(&of_warning),
        power(&rest)
    );
}

#[test]
fn a_sound_comes_from_its_side_of_the_screen() {
    let samples = hear(&[SimEventKind::Dashed], Vec2::new(-12.0, 0.0));
    assert!(power(samples.iter().step_by(2)) > 2.0 * power(samples.iter().skip(1).step_by(2)));
}

#[test]
fn the_voice_limit_holds_and_nothing_clips_when_every_sound_is_asked_for_all_the_time() {
    let content = Content::shipped();
    let sounds = Sounds::load(&content, &Cache::default()).unwrap();
    let (mut mixer, mut renderer, volumes) = offline_mixer();
    mixer.set_volumes(volumes);
    let mut most = 0;
    for now in (0..120).map(|frame| Duration::from_secs(1) * frame / 60) {
        content
            .look
            .sounds
            .iter()
            .for_each(|(id, sound)| mixer.play(id, sound, &sounds[id], Bearing::CENTRE, now));
        mixer.advance(now);
        most = mixer.voices.len().max(most);
        assert!(peak(&record(&mut renderer, RATE / 60)) < 0.9);
    }
    assert!((MOST_VOICES + 1..=2 * MOST_VOICES).contains(&most), "{most}");
}

#[test]
fn every_loop_goes_round_without_a_click() {
    let content = Content::shipped();
    for name in ["music_title", "music_day", "music_night", "music_boss", "sea", "fire"] {
        let sound = layers(&content, content.look.sounds.find(name).unwrap()).remove(0);
        let (mut mixer, mut renderer, _) = offline_mixer();
        let mut playing = mixer
            .start_loop(&sound.start_position(sound.duration().as_secs_f64() - 1.0), true)
            .unwrap();
        playing.set_volume(0.0, default());
        let left = Vec::from_iter(record(&mut renderer, 2 * RATE).into_iter().step_by(2));
        let steps = Vec::from_iter(left.array_windows().map(|[a, b]| b - a));
        let at_the_join = peak(&steps[RATE - 8..RATE + 8]);
        let elsewhere = peak(&steps[..RATE - 8]).max(peak(&steps[RATE + 8..]));
        assert!(
            at_the_join < elsewhere && peak(&left[RATE + 8..RATE + 400]) > 0.001,
            "{name}: {at_the_join} against {elsewhere}"
        );
    }
}

#[test]
fn the_music_of_every_hour_has_a_danger_layer_that_keeps_step_and_other_music_gets_none() {
    let content = Content::shipped();
    let pieces = content.look.daylights.values().iter().map(|moment| moment.music);
    for piece in std::collections::BTreeSet::from_iter(pieces) {
        assert_eq!(layers(&content, piece).len(), 2, "{}", content.look.sounds.name(piece));
    }
    let other = content.with_data("sound.music_day.files = ['sounds/sea.ogg']").unwrap();
    let day = other.look.sounds.find("music_day").unwrap();
    assert_eq!(layers(&other, day).len(), 1);
}

#[test]
fn ambience_grows_with_what_is_near() {
    let view = TurnedRect::new(Vec2::ZERO, Vec2::new(21.0, 12.0), 0.0);
    let [far, few, many] = [(90.0, 500), (8.0, 5), (8.0, 500)]
        .map(|(x, count)| together(std::iter::repeat_n(bearing(Vec2::X * x, &view), count), 25.0));
    assert!(far.gain == 0.0 && 0.0 < few.gain && few.gain < many.gain && many.pan > 0.0);
}

#[test]
fn sound_leaves_the_checksum_alone_and_nothing_grows_without_a_device() {
    let [with, without] = [true, false].map(|has_device| {
        let mut game = TestApp::playing(Content::shipped());
        let (mixer, _renderer, _) = offline_mixer();
        if has_device {
            game.0.insert_resource(mixer);
        }
        game.0.insert_resource(Autopilot::all(Bot::Novice));
        for _ in 0..600 {
            game.0.world_mut().send_event(super::UiSound(|audio| audio.feat));
            game.frames(1);
        }
        // Events last for two frames, whether or not anything reads them.
        assert!(
            game.get::<Events<super::UiSound>>().len() <= 3
                && game.get::<Events<SimEvent>>().len() < 100
        );
        assert!(game.get::<super::cues::Cues>().0.is_empty());
        Snapshot::take(game.0.world()).checksum()
    });
    assert_eq!(with, without);
}

#[test]
fn sound_comes_back_with_a_device_that_was_missing_or_has_gone() {
    let mut game = TestApp::playing(Content::test_game());
    let (send, renderers) = mpsc::channel();
    let tries = std::sync::atomic::AtomicU32::new(0);
    game.0.insert_resource(super::SoundDevice::opened_by(move || {
        match tries.fetch_add(1, std::sync::atomic::Ordering::Relaxed) {
            0 => Err("unplugged".into()),
            _ => Mixer::on::<Tape>(send.clone()),
        }
    }));
    game.0.world_mut().resource_mut::<NextState<Play>>().set(Play::Paused);
    // Each device plays the music, and then takes no more.
    for _ in 0..2 {
        let mut device = None;
        game.wait_until(|_| {
            device = device.take().or(renderers.try_recv().ok());
            device.as_mut().is_some_and(|it| peak(&record(it, RATE / 10)) > 0.01)
        });
        for _ in 0..200 {
            game.frames(1);
            record(device.as_mut().unwrap(), 64);
        }
        assert!(renderers.try_recv().is_err(), "a device that works is kept");
    }
}
