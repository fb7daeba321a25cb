//! Decodes the sounds that the [`Look`] names.

use std::{io::Cursor, time::Duration};

use kira::sound::{static_sound::StaticSoundData, streaming::StreamingSoundData};

use super::{
    Content, Id, Look, Origin, Problems, Table,
    guard::guarded,
    look::{PackPath, Sound},
};

const LONGEST_SOUND: Duration = Duration::from_secs(600);
/// Effects stay in memory, decoded.
const ALL_EFFECTS: Duration = Duration::from_secs(600);
const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 4000..=192_000;

/// The takes of each effect. Loops are left out: they are large, and are decoded when they are wanted.
#[derive(bevy::prelude::Resource, bevy::prelude::Deref)]
pub(crate) struct Sounds(Table<Sound, Vec<StaticSoundData>>);

impl Sounds {
    pub(crate) fn load(content: &Content) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let sounds = Self::decode(&content.look, &content.origin, &mut problems);
        for path in content.look.loops().map(|sound| &content.look.sounds[sound].files[0]) {
            if let Err(reason) = read(&content.origin, path) {
                content.origin.blame(path, &reason, &mut problems);
            }
        }
        problems.or(sounds)
    }

    pub(crate) fn decode_loop(
        content: &Content,
        sound: Id<Sound>,
    ) -> Result<StaticSoundData, String> {
        decode(&content.origin, &content.look.sounds[sound].files[0])
    }

    /// Every fault, to the last sample of every loop.
    pub(super) fn decode_all(look: &Look, origin: &Origin) -> Problems {
        let mut problems = Problems::default();
        Self::decode(look, origin, &mut problems);
        for path in look.loops().flat_map(|sound| &look.sounds[sound].files) {
            if let Err(reason) = decode(origin, path) {
                origin.blame(path, &reason, &mut problems);
            }
        }
        problems
    }

    fn decode(look: &Look, origin: &Origin, problems: &mut Problems) -> Self {
        let loops = Vec::from_iter(look.loops());
        let mut ids = look.sounds.ids();
        let mut total = Duration::ZERO;
        Self(look.sounds.map(|sound| {
            let is_effect = ids.next().is_some_and(|id| !loops.contains(&id));
            let takes = sound.files.iter().filter(|_| is_effect).filter_map(|path| {
                if total > ALL_EFFECTS {
                    return None;
                }
                let take = decode(origin, path)
                    .map_err(|reason| origin.blame(path, &reason, problems))
                    .ok()?;
                total += take.duration();
                if total > ALL_EFFECTS {
                    origin.blame(
                        path,
                        &format!("all effects together last more than {} s", ALL_EFFECTS.as_secs()),
                        problems,
                    );
                }
                Some(take)
            });
            takes.collect()
        }))
    }
}

impl Look {
    /// The sounds that are music or ambience.
    fn loops(&self) -> impl Iterator<Item = Id<Sound>> {
        let audio = &self.audio;
        let of_the_day = self.daylights.values().iter().map(|moment| moment.music);
        std::collections::BTreeSet::from_iter(of_the_day.chain([
            audio.title_music,
            audio.boss_music,
            audio.sea,
            audio.fire,
        ]))
        .into_iter()
    }
}

fn damaged(error: impl std::fmt::Display) -> String {
    format!("it is not mono or stereo OGG Vorbis or WAV, or it is damaged: {error}")
}

/// The file's bytes, if its header is sound.
fn read(origin: &Origin, path: &PackPath) -> Result<Vec<u8>, String> {
    let bytes = origin.read(path)?.into_owned();
    let stream = Cursor::new(bytes.clone());
    let length = guarded(|| {
        StreamingSoundData::from_cursor(stream).map(|sound| sound.duration()).map_err(damaged)
    })?;
    if length > LONGEST_SOUND {
        return Err(format!("it lasts more than {} s", LONGEST_SOUND.as_secs()));
    }
    Ok(bytes)
}

fn decode(origin: &Origin, path: &PackPath) -> Result<StaticSoundData, String> {
    let stream = Cursor::new(read(origin, path)?);
    let sound = guarded(|| StaticSoundData::from_cursor(stream).map_err(damaged))?;
    if !SAMPLE_RATES.contains(&sound.sample_rate) {
        return Err(format!("its rate is {} Hz; use one from {SAMPLE_RATES:?}", sound.sample_rate));
    }
    let is_bounded =
        sound.frames.iter().all(|frame| frame.left.abs() <= 4.0 && frame.right.abs() <= 4.0);
    if sound.frames.is_empty() || !is_bounded {
        return Err(damaged("it is empty, or its samples are out of range"));
    }
    Ok(sound)
}
