//! Where a thing is.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Every entity of the simulation has one.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Body {
    pub(crate) at: Vec2,
    /// A tick ago.
    pub(crate) was: Vec2,
}

impl Body {
    pub(crate) fn new(at: Vec2) -> Self {
        Self { at, was: at }
    }

    #[inline]
    pub(super) fn move_to(&mut self, to: Vec2) {
        *self = Self { at: to, was: self.at };
    }

    /// How far it went in the last tick.
    #[inline]
    pub(crate) fn stride(self) -> Vec2 {
        self.at - self.was
    }
}
