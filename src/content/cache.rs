//! What has been drawn, decoded or generated already. With it, trying the same packs again without one
//! mod costs little.

use std::{
    collections::HashMap,
    hash::{Hash, Hasher},
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use kira::sound::static_sound::StaticSoundData;
use xxhash_rust::xxh3::Xxh3;

use super::art::Picture;

#[derive(Default)]
pub(crate) struct Cache {
    pub(super) pictures: Memo<Result<Arc<Picture>, String>>,
    pub(super) sounds: Memo<Result<StaticSoundData, String>>,
    /// Whether a recipe gives an island, or why not.
    pub(super) islands: Memo<Result<(), String>>,
}

/// Results by the hash of all that they were made from.
pub(super) struct Memo<T>(Mutex<HashMap<u64, Arc<OnceLock<T>>>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Memo<T> {
    pub(super) fn get_or_make(&self, inputs: impl Hash, make: impl FnOnce() -> T) -> T {
        let mut hash = Xxh3::new();
        inputs.hash(&mut hash);
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = all.entry(hash.finish()).or_default().clone();
        drop(all);
        slot.get_or_init(make).clone()
    }
}
