//! The platform of Linux, Windows and macOS: files, threads, and a window of the game's own.

mod attention;
mod driver;
mod engine;
mod late;
mod offscreen;
mod surface;
pub(crate) mod terminal;
mod watcher;
mod window;

use std::sync::Arc;

use bevy::prelude::*;
use etcetera::{AppStrategy, AppStrategyArgs};
use thread_priority::ThreadPriority;

use self::engine::Display;
pub(crate) use self::{
    engine::EngineError,
    offscreen::{Offscreen, offscreen},
    watcher::watching_loader,
};
use crate::{
    app::{self, Launch, Platform},
    audio::{Mixer, SoundDevice},
    controls::{Clipboard, SystemClipboard},
    scenes::Host,
    storage::{FileSystem, Folders, SaveWriter, packs::PackSources},
};

pub(crate) fn platform(packs: PackSources, folders: Folders) -> Platform {
    // So that the player finds it, and so that it can be watched.
    _ = std::fs::create_dir_all(folders.mods());
    Platform {
        packs: PackSources { folder: Some(folders.mods()), ..packs },
        loader: watching_loader,
        writer: save_writer(folders.clone()),
        folders,
        sound: SoundDevice::opened_by(|| {
            // ALSA would print its complaints at each try.
            #[cfg(target_os = "linux")]
            let _hush = alsa::Output::local_error_handler();
            Mixer::on_default_device()
        }),
        clipboard: Clipboard::of(DesktopClipboard(None)),
        host: Host::default(),
    }
}

/// `None` for a user with no home folder.
pub(crate) fn usual_folders() -> Option<Folders> {
    let names = AppStrategyArgs {
        top_level_domain: "games".into(),
        author: "fists-of-fire".into(),
        app_name: "fists-of-fire".into(),
    };
    let system = etcetera::app_strategy::choose_native_strategy(names).ok()?;
    Some(Folders {
        disk: Arc::new(FileSystem),
        config: system.config_dir(),
        data: system.data_dir(),
    })
}

/// The whole game in a window, of the given size or else as the settings want it.
pub(crate) fn in_window(launch: Launch, size: Option<UVec2>) -> Result<App, EngineError> {
    let wanted = launch.settings.display;
    let display = Display::Window(size.unwrap_or(UVec2::new(wanted.width, wanted.height)));
    engine::start(display, launch.content().texts.get("game-title"), move |app| {
        launch.add_to(app);
        app.add_plugins((
            app::real_time_plugin,
            window::plugin(size.is_some()),
            attention::plugin,
            surface::plugin,
        ));
    })
}

/// It is opened when it is first used, and stays open: on X11, what was copied lives in the program.
struct DesktopClipboard(Option<arboard::Clipboard>);

impl DesktopClipboard {
    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let open = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(open))
    }
}

impl SystemClipboard for DesktopClipboard {
    fn copy(&mut self, text: &str) -> Result<(), String> {
        self.open().and_then(|it| it.set_text(text)).map_err(|error| error.to_string())
    }

    fn paste(&mut self) -> Result<String, String> {
        self.open().and_then(|it| it.get_text()).map_err(|error| error.to_string())
    }
}

/// Its thread gives way to the game's. With few cores, a large save would otherwise halve the speed of the ticks.
pub(crate) fn save_writer(folders: Folders) -> SaveWriter {
    /// Out of 99. At the very least, a busy machine would hardly ever save.
    const PRIORITY: u8 = 25;
    let writer = SaveWriter::on_thread(folders);
    writer.queue(|_, _| {
        _ = PRIORITY.try_into().map(|it| ThreadPriority::Crossplatform(it).set_for_current())
    });
    writer
}
