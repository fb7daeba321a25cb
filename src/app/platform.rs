//! What the game is given by the place where it runs, and how it starts from that.

use bevy::prelude::*;

use super::{add_game, pace::FirstStart};
use crate::{
    audio::SoundDevice,
    content::{Content, Problems},
    controls::Clipboard,
    scenes::Host,
    settings::Settings,
    storage::{
        Folders, Notice, Notices, SaveWriter,
        installed::{ModChoices, ModLibrary},
        loader::{PackLoader, Server},
        packs::{Loaded, PackSources},
        records::Records,
        saved_run::SavedRun,
        settings_file,
    },
};

/// `desktop` and `browser` each make one. Bevy, which they also start, has the clock.
pub(crate) struct Platform {
    pub(crate) packs: PackSources,
    pub(crate) loader: fn(Server) -> PackLoader,
    pub(crate) folders: Folders,
    pub(crate) writer: SaveWriter,
    pub(crate) sound: SoundDevice,
    pub(crate) clipboard: Clipboard,
    pub(crate) host: Host,
}

/// All that is read before there is a window, so that a mistake can be answered without one.
pub(crate) struct Launch {
    platform: Platform,
    loaded: Loaded,
    is_first_start: bool,
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(crate) suspended: Option<SavedRun>,
    pub(crate) mod_library: ModLibrary,
    pub(crate) notices: Vec<Notice>,
}

impl Launch {
    pub(crate) fn on(platform: Platform) -> Result<Self, Problems> {
        let folders = &platform.folders;
        let mut notices = Vec::new();
        let is_first_start = !settings_file::exists(folders);
        let mut settings = settings_file::load(folders, &mut notices);
        let records = Records::load(folders, &mut notices);
        let suspended = SavedRun::load(folders, &mut notices);
        let (loaded, mod_library) = platform.packs.load(&ModChoices::of(&settings))?;
        notices.extend(settings_file::settle_language(&mut settings, &loaded.content.texts));
        notices.extend(mod_library.notices());
        Ok(Self {
            platform,
            loaded,
            is_first_start,
            settings,
            records,
            suspended,
            mod_library,
            notices,
        })
    }

    pub(crate) fn content(&self) -> &Content {
        &self.loaded.content
    }

    /// The app must have Bevy's own plugins.
    pub(crate) fn add_to(self, app: &mut App) {
        let Platform { packs, loader, writer, sound, clipboard, host, .. } = self.platform;
        let choices = ModChoices::of(&self.settings);
        app.insert_resource(loader(Server { sources: packs.clone(), choices }))
            .insert_resource(packs)
            .insert_resource(writer)
            .insert_resource(sound)
            .insert_resource(clipboard)
            .insert_resource(host)
            .insert_resource(self.settings)
            .insert_resource(self.records)
            .insert_resource(self.mod_library)
            .insert_resource(Notices(self.notices));
        if self.is_first_start {
            app.insert_resource(FirstStart);
        }
        if let Some(suspended) = self.suspended {
            app.insert_resource(suspended);
        }
        add_game(app, self.loaded);
    }
}
