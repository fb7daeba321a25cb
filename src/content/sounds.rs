//! Decodes the sounds that the [`Look`] names.

use std::{io::Cursor, sync::LazyLock, time::Duration};

use kira::{
    Frame,
    sound::{static_sound::StaticSoundData, streaming::StreamingSoundData},
};

use super::{
    Cache, Content, Id, Look, Problems, Table, Trust,
    guard::guarded,
    look::{PackPath, Sound},
    origin::Origin,
};

const LONGEST_SOUND: Duration = Duration::from_secs(600);
/// Effects stay in memory, decoded.
const ALL_EFFECTS: Duration = Duration::from_secs(600);
const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 4000..=192_000;
/// Full scale is 1. The mixer's limiters cope with this much, and a louder sound is turned down.
const LOUDEST: f32 = 4.0;

/// One file of an effect. One of the built-in pack is decoded when it is first played.
pub(crate) type Take = LazyLock<StaticSoundData, Box<dyn FnOnce() -> StaticSoundData + Send>>;

/// The takes of each effect. Loops are left out: they are large, and are decoded when they are wanted.
#[derive(bevy::prelude::Resource, bevy::prelude::Deref)]
pub(crate) struct Sounds(Table<Sound, Vec<Take>>);

impl Sounds {
    pub(crate) fn load(content: &Content, cache: &Cache) -> Result<Self, Problems> {
        Self::decode_effects(&content.look, &content.origin, cache, Trust::BuiltIn)
    }

    pub(crate) fn decode_loop(
        content: &Content,
        sound: Id<Sound>,
    ) -> Result<StaticSoundData, String> {
        decode(read(&content.origin, &content.look.sounds[sound].files[0])?)
    }

    /// A loop, and its danger layer if that keeps step with it. One that a mod has replaced does not.
    pub(crate) fn decode_layers(
        content: &Content,
        sound: Id<Sound>,
    ) -> Result<Vec<StaticSoundData>, String> {
        let piece = Self::decode_loop(content, sound)?;
        let layer = content.look.sounds[sound]
            .danger
            .map(|it| Self::decode_loop(content, it))
            .transpose()?;
        let measure = |sound: &StaticSoundData| (sound.sample_rate, sound.frames.len());
        let layer = layer.filter(|layer| measure(layer) == measure(&piece));
        Ok([piece].into_iter().chain(layer).collect())
    }

    /// Decodes each to its last sample. Loading reads only their headers.
    pub(super) fn try_loops(look: &Look, origin: &Origin) -> Problems {
        let mut problems = Problems::default();
        for path in look.loops().flat_map(|sound| &look.sounds[sound].files) {
            if let Err(reason) = read(origin, path).and_then(decode) {
                origin.blame(path, &reason, &mut problems);
            }
        }
        problems
    }

    pub(super) fn decode_effects(
        look: &Look,
        origin: &Origin,
        cache: &Cache,
        trust: Trust,
    ) -> Result<Self, Problems> {
        let loops = Vec::from_iter(look.loops());
        check_headers(look, &loops, origin)?;
        let mut problems = Problems::default();
        let mut ids = look.sounds.ids();
        let sounds = look.sounds.map(|sound| {
            let is_effect = ids.next().is_some_and(|id| !loops.contains(&id));
            let takes = sound.files.iter().filter(|_| is_effect).filter_map(|path| {
                let take = |bytes: Vec<u8>| {
                    if trust.covers(path, origin) {
                        return Ok(Take::new(Box::new(|| decode(bytes).unwrap_or_else(silence))));
                    }
                    let sound = cache.sounds.get_or_make(&bytes, || decode(bytes.clone()))?;
                    Ok(Take::new(Box::new(|| sound)))
                };
                let take = read(origin, path).and_then(take);
                take.map_err(|reason| origin.blame(path, &reason, &mut problems)).ok()
            });
            takes.collect()
        });
        problems.or(Self(sounds))
    }
}

/// Finds what is past a limit before any time goes into decoding. The built-in pack does not count.
fn check_headers(look: &Look, loops: &[Id<Sound>], origin: &Origin) -> Result<(), Problems> {
    let played = look.sounds.iter().flat_map(|(id, sound)| {
        let is_loop = loops.contains(&id);
        sound.files.iter().take(if is_loop { 1 } else { usize::MAX }).map(move |it| (it, is_loop))
    });
    origin.weigh("sounds", played.clone().map(|(path, _)| path))?;
    let mut problems = Problems::default();
    let mut total = Duration::ZERO;
    for (path, is_loop) in played.filter(|(path, _)| !Trust::BuiltIn.covers(path, origin)) {
        match read(origin, path).and_then(length_of) {
            Ok(length) if !is_loop => total += length,
            Ok(_) => {}
            Err(reason) => origin.blame(path, &reason, &mut problems),
        }
        if total > ALL_EFFECTS {
            let reason = format!("all effects together last more than {} s", ALL_EFFECTS.as_secs());
            origin.blame(path, &reason, &mut problems);
            break;
        }
    }
    problems.or(())
}

impl Look {
    /// The sounds that are music or ambience.
    pub(super) fn loops(&self) -> impl Iterator<Item = Id<Sound>> {
        let audio = &self.audio;
        let of_the_day = self.daylights.values().iter().map(|moment| moment.music);
        let pieces = of_the_day.chain([audio.title_music, audio.boss_music, audio.sea, audio.fire]);
        let layers = self.sounds.values().iter().filter_map(|sound| sound.danger);
        std::collections::BTreeSet::from_iter(pieces.chain(layers)).into_iter()
    }
}

fn read(origin: &Origin, path: &PackPath) -> Result<Vec<u8>, String> {
    Ok(origin.find(path)?.read()?.into_owned())
}

fn silence<E>(_: E) -> StaticSoundData {
    let sample_rate = *SAMPLE_RATES.start();
    StaticSoundData {
        sample_rate,
        frames: [Frame::ZERO].into(),
        settings: Default::default(),
        slice: None,
    }
}

/// The cause in a modder's words where it is a usual one, and the cure.
fn unplayable(bytes: &[u8], error: impl std::fmt::Display) -> String {
    let error = error.to_string();
    let has = |mark: &[u8]| bytes.windows(mark.len()).take(64).any(|bytes| bytes == mark);
    let cause = match bytes {
        _ if has(b"OpusHead") => "it holds Opus, which the game does not play".into(),
        _ if has(b"fLaC") => "it holds FLAC, which the game does not play".into(),
        [b'I', b'D', b'3', ..] | [0xFF, 0xE0..=0xFF, ..] => {
            "it is an MP3 under another name".into()
        }
        _ if error.contains("chunk length") => "its header states the wrong length".into(),
        _ => format!("it is damaged, or of a kind that the game does not play ({error})"),
    };
    format!("{cause}; save it again as Ogg Vorbis or 16-bit WAV, in mono or stereo")
}

/// As its header states it.
fn length_of(bytes: Vec<u8>) -> Result<Duration, String> {
    let head = bytes[..bytes.len().min(128)].to_vec();
    let length = guarded(|| {
        let sound = StreamingSoundData::from_cursor(Cursor::new(bytes));
        sound.map(|sound| sound.duration()).map_err(|error| unplayable(&head, error))
    })?;
    if length > LONGEST_SOUND {
        return Err(format!("it lasts more than {} s", LONGEST_SOUND.as_secs()));
    }
    Ok(length)
}

fn decode(bytes: Vec<u8>) -> Result<StaticSoundData, String> {
    length_of(bytes.clone())?;
    let mut sound = guarded(|| {
        StaticSoundData::from_cursor(Cursor::new(&bytes)).map_err(|error| unplayable(&bytes, error))
    })?;
    if !SAMPLE_RATES.contains(&sound.sample_rate) {
        return Err(format!("its rate is {} Hz; use one from {SAMPLE_RATES:?}", sound.sample_rate));
    }
    let samples = || sound.frames.iter().flat_map(|frame| [frame.left, frame.right]);
    if sound.frames.is_empty() {
        // An empty file is how modders mute a sound. A loop needs some length to go round in.
        sound.frames = vec![Frame::ZERO; sound.sample_rate as usize / 10].into();
    } else if !samples().all(|sample| sample.abs() <= LOUDEST) {
        let peak = samples().filter(|it| it.is_finite()).fold(1.0, |peak, it| it.abs().max(peak));
        let limit = |sample: f32| if sample.is_finite() { sample / peak } else { 0.0 };
        let frames = sound.frames.iter().map(|it| Frame::new(limit(it.left), limit(it.right)));
        sound.frames = frames.collect();
    }
    Ok(sound)
}
