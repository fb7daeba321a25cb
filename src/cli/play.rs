//! No subcommand: play in a window.

use bevy::prelude::*;

use super::{
    Failure,
    arguments::{self, Choices},
    output,
};
use crate::{
    app,
    headless::Headless,
    scenes::{NextRun, locked_cards, random_seed},
    storage::{
        Folders, Notices, SaveWriter, crash,
        installed::{InstalledMod, ModChoices},
        records::Records,
        saved_run::SavedRun,
        settings_file,
    },
};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Play {
    /// Go straight into a run on this island
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// The window's size [default: as the options have it]
    #[arg(long, value_name = "WxH", value_parser = arguments::window_size)]
    window: Option<UVec2>,
    /// Leave out all installed mods, this time
    #[arg(long)]
    no_mods: bool,
    #[command(flatten)]
    choices: Choices,
}

impl Play {
    pub(super) fn run(self, flags: &arguments::Folders) -> Result<(), Failure> {
        let mut sources = flags.sources()?;
        let folders = flags.data_dir.as_deref().map(Folders::all_in).or_else(Folders::usual);
        let folders = folders.ok_or(Failure::Other(
            "there is no home folder to keep settings in. Give one with `--data-dir`".into(),
        ))?;
        crash::report_panics(folders.clone());

        let mut notices = Vec::from_iter(crash::take_unread(&folders));
        let is_first_start = !settings_file::exists(&folders);
        let mut settings = settings_file::load(&folders, &mut notices);
        let records = Records::load(&folders, &mut notices);
        let suspended = SavedRun::load(&folders, &mut notices);
        // So that the player finds it, and so that it can be watched.
        _ = std::fs::create_dir_all(folders.mods());
        sources.folder = Some(folders.mods());
        sources.skips_installed = self.no_mods;
        let (loaded, mod_library) = sources.load(&ModChoices::of(&settings))?;
        notices.extend(settings_file::settle_language(&mut settings, &loaded.content.texts));
        notices.extend(mod_library.notices());
        mod_library.installed.iter().filter_map(InstalledMod::problems).for_each(output::remark);

        let skips_title = self.seed.is_some() || self.choices != Choices::default();
        let begin = || -> Result<_, Failure> {
            let mut setup =
                self.choices.setup(&self.seed.unwrap_or_else(random_seed), &loaded.content)?;
            if setup.sandbox.is_none() {
                setup.locked =
                    locked_cards(&records, suspended.as_ref(), &settings, &loaded.content);
            }
            Ok(Headless::start(&loaded.content, &setup)?.snapshot())
        };
        // Before there is a window, so that a mistake on the command line is answered there.
        let begun = skips_title.then(begin).transpose()?;

        let mut app = app::in_window(loaded, settings, self.window)?;
        app.insert_resource(sources)
            .insert_resource(mod_library)
            .insert_resource(records)
            .insert_resource(Notices(notices))
            .insert_resource(SaveWriter::new(folders.clone()));
        if is_first_start {
            app.insert_resource(app::FirstStart);
        }
        if let Some(suspended) = suspended {
            app.insert_resource(suspended);
        }
        if let Some(begun) = begun {
            app.insert_resource(NextRun::Begun(begun));
        }
        match app.run() {
            AppExit::Success => Ok(()),
            AppExit::Error(_) => {
                crash::note_lost_display(&folders);
                Err(app::EngineError::Lost.into())
            }
        }
    }
}
