//! Warnings: what a pack holds and the game would pass over in silence.
//!
//! None is an error, because a pack that loaded once must load in every later release.

pub(super) mod fields;
pub(super) mod files;
pub(super) mod texts;
mod triggers;
