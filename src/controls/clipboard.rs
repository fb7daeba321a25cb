//! The system's clipboard, as the platform gives it.

use bevy::prelude::*;

/// An error is a reason to show the player.
pub(crate) trait SystemClipboard: Send + Sync {
    fn copy(&mut self, text: &str) -> Result<(), String>;
    fn paste(&mut self) -> Result<String, String>;
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Clipboard(Box<dyn SystemClipboard>);

impl Clipboard {
    pub(crate) fn of(system: impl SystemClipboard + 'static) -> Self {
        Self(Box::new(system))
    }
}

/// With no platform, what is copied stays in the game.
impl Default for Clipboard {
    fn default() -> Self {
        Self::of(String::new())
    }
}

impl SystemClipboard for String {
    fn copy(&mut self, text: &str) -> Result<(), String> {
        text.clone_into(self);
        Ok(())
    }

    fn paste(&mut self) -> Result<String, String> {
        Ok(self.clone())
    }
}
