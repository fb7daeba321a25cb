//! The system's clipboard.

use bevy::prelude::*;

/// It is opened when it is first used, and stays open: on X11, what was copied lives in the program.
#[derive(Resource, Default)]
pub(crate) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub(crate) fn copy(&mut self, text: &str) -> Result<(), arboard::Error> {
        self.open()?.set_text(text)
    }

    pub(crate) fn paste(&mut self) -> Result<String, arboard::Error> {
        self.open()?.get_text()
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let open = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(open))
    }
}
