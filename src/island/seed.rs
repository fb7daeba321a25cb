//! The text that players share, and the random streams that grow from it.

use std::fmt;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// Any text. Letter case, spaces at its ends and the way that its accents were typed do not count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seed(String);

impl Seed {
    /// The seed that `text` stands for.
    pub(crate) fn new(text: &str) -> Self {
        // By way of capitals, so that "ß" meets "SS", and "ς" meets "σ".
        Self(String::from_iter(text.trim().nfc()).to_uppercase().to_lowercase())
    }

    /// One that [`Self::new`] made, in this release or an earlier one.
    pub(crate) fn as_stored(text: String) -> Self {
        Self(text)
    }

    /// A stream of random numbers that no other `purpose` disturbs.
    pub(crate) fn stream(&self, purpose: &str) -> Pcg32 {
        Pcg32::seed_from_u64(xxh3_64_with_seed(self.0.as_bytes(), xxh3_64(purpose.as_bytes())))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
