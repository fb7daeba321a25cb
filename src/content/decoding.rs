//! One sound file, decoded a piece at a time, so that music need not hold up a frame.

use std::{error::Error, io::Cursor, ops::RangeInclusive, time::Duration};

use kira::{Frame, sound::static_sound::StaticSoundData};
use symphonia::core::{
    codecs::{CodecParameters, audio::AudioDecoder},
    formats::{FormatReader, TrackType},
    io::MediaSourceStream,
};

use super::guard::guarded;

const LONGEST_SOUND: Duration = Duration::from_secs(600);
const SAMPLE_RATES: RangeInclusive<u32> = 4000..=192_000;
/// Full scale is 1. The mixer's limiters cope with this much, and a louder sound is turned down.
const LOUDEST: f32 = 4.0;
/// In frames: a few milliseconds of work.
const PIECE: usize = 1 << 16;

pub(super) struct Decoding {
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    sample_rate: u32,
    /// As the header states it.
    pub(super) length: Duration,
    frames: Vec<Frame>,
    /// The file's first bytes, which say what it is.
    head: Vec<u8>,
}

impl Decoding {
    /// Reads only the header.
    pub(super) fn open(bytes: Vec<u8>) -> Result<Self, String> {
        let head = bytes[..bytes.len().min(128)].to_vec();
        let decoding =
            guarded(|| Self::probe(bytes, &head).map_err(|error| unplayable(&head, error)))?;
        if decoding.length > LONGEST_SOUND {
            return Err(format!("it lasts more than {} s", LONGEST_SOUND.as_secs()));
        }
        Ok(decoding)
    }

    fn probe(bytes: Vec<u8>, head: &[u8]) -> Result<Self, Box<dyn Error>> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let reader = symphonia::default::get_probe().probe(
            &Default::default(),
            stream,
            Default::default(),
            Default::default(),
        )?;
        let track = reader.default_track(TrackType::Audio).ok_or("it has no sound in it")?;
        let Some(CodecParameters::Audio(coding)) = &track.codec_params else {
            return Err("its coding is unknown".into());
        };
        let (sample_rate, frames) =
            coding.sample_rate.zip(track.num_frames).ok_or("it does not state its length")?;
        Ok(Self {
            codec: symphonia::default::get_codecs()
                .make_audio_decoder(coding, &Default::default())?,
            track: track.id,
            sample_rate,
            length: Duration::try_from_secs_f64(frames as f64 / f64::from(sample_rate))?,
            frames: Vec::new(),
            head: head.to_vec(),
            reader,
        })
    }

    /// Decodes a piece, and returns whether there is more.
    pub(super) fn advance(&mut self) -> Result<bool, String> {
        guarded(|| self.decode_piece().map_err(|error| unplayable(&self.head, error)))
    }

    fn decode_piece(&mut self) -> Result<bool, Box<dyn Error>> {
        let enough = self.frames.len() + PIECE;
        let mut channels: Vec<Vec<f32>> = Vec::new();
        while self.frames.len() < enough {
            let Some(packet) = self.reader.next_packet()? else { return Ok(false) };
            if packet.track_id == self.track {
                self.codec.decode(&packet)?.copy_to_vecs_planar(&mut channels);
                let ([left @ right] | [left, right]) = channels.as_slice() else {
                    return Err("it has more than two channels".into());
                };
                self.frames
                    .extend(left.iter().zip(right).map(|(&left, &right)| Frame::new(left, right)));
            }
        }
        Ok(true)
    }

    /// What has been decoded.
    pub(super) fn finish(self) -> Result<StaticSoundData, String> {
        let Self { sample_rate, mut frames, .. } = self;
        if !SAMPLE_RATES.contains(&sample_rate) {
            return Err(format!("its rate is {sample_rate} Hz; use one from {SAMPLE_RATES:?}"));
        }
        let samples = || frames.iter().flat_map(|frame| [frame.left, frame.right]);
        if frames.is_empty() {
            // An empty file is how modders mute a sound. A loop needs some length to go round in.
            frames = vec![Frame::ZERO; sample_rate as usize / 10];
        } else if !samples().all(|sample| sample.abs() <= LOUDEST) {
            let peak =
                samples().filter(|it| it.is_finite()).fold(1.0, |peak, it| it.abs().max(peak));
            let limit = |sample: f32| if sample.is_finite() { sample / peak } else { 0.0 };
            frames.iter_mut().for_each(|it| *it = Frame::new(limit(it.left), limit(it.right)));
        }
        Ok(sound_of(sample_rate, frames))
    }
}

pub(super) fn silence() -> StaticSoundData {
    sound_of(*SAMPLE_RATES.start(), vec![Frame::ZERO])
}

fn sound_of(sample_rate: u32, frames: Vec<Frame>) -> StaticSoundData {
    StaticSoundData {
        sample_rate,
        frames: frames.into(),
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
