//! All that the game asks of its page, and hears from it.

use std::task::Waker;

/// `web/tab.js` is the real one.
pub(super) trait Tab: Send + Sync {
    /// With no query.
    fn address(&self) -> String;
    /// What follows the question mark.
    fn query(&self) -> String;
    fn next_news(&self) -> Option<News>;
    fn on_hiding(&self, save: Box<dyn Fn() + Send + Sync>);
    fn wake_later(&self, task: Waker);

    /// Of the storage that all tabs share, and that answers at once.
    fn item(&self, name: &str) -> Option<Vec<u8>>;
    /// `None` removes it. Returns false if the storage is full or forbidden.
    fn set_item(&self, name: &str, bytes: Option<&[u8]>) -> bool;
    /// Each zip file by its name, as they were when the page opened.
    fn take_kept_mods(&self) -> Vec<(String, Vec<u8>)>;
    /// `None` removes it. A failure comes later, as [`News::NoStorage`].
    fn keep_mod(&self, name: &str, bytes: Option<&[u8]>);
    fn download(&self, name: &str, bytes: &[u8]);
    fn pick_files(&self);

    /// Where it may not, it shows the text for the player to copy.
    fn copy_text(&self, text: &str);
    /// Empty if the player gives none.
    fn paste_text(&self) -> String;
    /// Not before the player's first press.
    fn may_play_sound(&self) -> bool;
    fn is_touch_screen(&self) -> bool;
    fn set_fullscreen(&self, is_on: bool);

    /// Each takes the place of the progress bar.
    fn show_game(&self);
    fn show_report(&self, json: &str);
    fn show_refusal(&self, reason: &str);
}

pub(super) enum News {
    /// The player cannot see the game.
    Hidden,
    /// Nothing can be drawn any more.
    ContextLost,
    Fullscreen(bool),
    /// Dropped or picked. One past [`LARGEST_FILE`] is not read.
    File {
        name: String,
        bytes: Option<Vec<u8>>,
    },
    /// A file of the built-in pack.
    Downloaded {
        path: String,
        bytes: Vec<u8>,
    },
    NoStorage,
    /// Another tab has changed an item.
    StoredElsewhere,
    /// It is in the cache, for the next visit.
    NewRelease,
}

/// In bytes. A page holds each of its mods in memory.
pub(super) const LARGEST_FILE: u32 = 256 << 20;
