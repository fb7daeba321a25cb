//! Decodes the sounds that the [`Look`] names.

use std::{sync::LazyLock, time::Duration};

use kira::sound::static_sound::StaticSoundData;

use super::{
    Cache, Content, Id, Look, Problems, Table, Trust,
    decoding::{Decoding, silence},
    look::{PackPath, Sound},
    origin::Origin,
    pack::Download,
};

/// Effects stay in memory, decoded.
const ALL_EFFECTS: Duration = Duration::from_secs(600);

/// One file of an effect. One of the built-in pack is decoded when it is first played.
pub(crate) struct Take {
    download: Option<&'static Download>,
    sound: LazyLock<StaticSoundData, Box<dyn FnOnce() -> StaticSoundData + Send>>,
}

impl Take {
    /// `None` while it is on its way.
    pub(crate) fn sound(&self) -> Option<&StaticSoundData> {
        has_come(self.download).then(|| &*self.sound)
    }

    fn of(path: &PackPath, origin: &Origin, cache: &Cache, trust: Trust) -> Result<Self, String> {
        let download = origin.find(path)?.download();
        let later = |bytes| decode(bytes).unwrap_or_else(|_| silence());
        let sound: Box<dyn FnOnce() -> _ + Send> = if let Some(download) = download {
            Box::new(move || later(download.get().cloned().unwrap_or_default()))
        } else if trust.covers(path, origin) {
            let bytes = read(origin, path)?;
            Box::new(move || later(bytes))
        } else {
            let bytes = read(origin, path)?;
            let sound = cache.sounds.get_or_make(&bytes, || decode(bytes.clone()))?;
            Box::new(|| sound)
        };
        Ok(Self { download, sound: LazyLock::new(sound) })
    }
}

fn has_come(download: Option<&Download>) -> bool {
    download.is_none_or(|it| it.get().is_some())
}

/// The takes of each effect. Loops are left out: they are large, and are decoded when they are wanted.
#[derive(bevy::prelude::Resource, bevy::prelude::Deref)]
pub(crate) struct Sounds(Table<Sound, Vec<Take>>);

impl Sounds {
    pub(crate) fn load(content: &Content, cache: &Cache) -> Result<Self, Problems> {
        Self::decode_effects(&content.look, &content.origin, cache, Trust::BuiltIn)
    }

    /// Whether nothing of a loop and its danger layer is still on its way.
    pub(crate) fn has_loop(content: &Content, sound: Id<Sound>) -> bool {
        let mut files = layers_of(content, sound).filter_map(|path| content.origin.find(path).ok());
        files.all(|file| has_come(file.download()))
    }

    /// A loop, and its danger layer if that keeps step with it. One that a mod has replaced does not.
    pub(crate) async fn decode_layers<F: Future<Output = ()>>(
        content: &Content,
        sound: Id<Sound>,
        give_way: impl Fn() -> F,
    ) -> Result<Vec<StaticSoundData>, String> {
        let mut layers = Vec::new();
        for path in Vec::from_iter(layers_of(content, sound)) {
            let mut decoding = Decoding::open(read(&content.origin, path)?)?;
            while decoding.advance()? {
                give_way().await;
            }
            layers.push(decoding.finish()?);
        }
        let measure = |sound: &StaticSoundData| (sound.sample_rate, sound.frames.len());
        if layers.first().map(measure) != layers.last().map(measure) {
            layers.truncate(1);
        }
        Ok(layers)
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
                let take = Take::of(path, origin, cache, trust);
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
        match read(origin, path).and_then(Decoding::open) {
            Ok(opened) if !is_loop => total += opened.length,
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

fn layers_of(content: &Content, sound: Id<Sound>) -> impl Iterator<Item = &PackPath> {
    let sounds = &content.look.sounds;
    [sound].into_iter().chain(sounds[sound].danger).map(|layer| &sounds[layer].files[0])
}

fn read(origin: &Origin, path: &PackPath) -> Result<Vec<u8>, String> {
    Ok(origin.find(path)?.read()?.into_owned())
}

fn decode(bytes: Vec<u8>) -> Result<StaticSoundData, String> {
    let mut decoding = Decoding::open(bytes)?;
    while decoding.advance()? {}
    decoding.finish()
}
