//! No subcommand: play in a window.

use bevy::prelude::*;

use super::{
    Failure,
    arguments::{self, Choices},
    output,
};
use crate::{
    app::Launch,
    desktop::{self, EngineError},
    headless::Headless,
    scenes::{NextRun, locked_cards, random_seed},
    storage::{Folders, crash, installed::InstalledMod, packs::PackSources},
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
        let sources = PackSources { skips_installed: self.no_mods, ..flags.sources()? };
        let folders =
            flags.data_dir.as_deref().map(Folders::all_in).or_else(desktop::usual_folders);
        let folders = folders.ok_or(Failure::Other(
            "there is no home folder to keep settings in. Give one with `--data-dir`".into(),
        ))?;
        crash::report_panics(folders.clone());

        let mut launch = Launch::on(desktop::platform(sources, folders.clone()))?;
        launch.notices.splice(..0, crash::take_unread(&folders));
        launch
            .mod_library
            .installed
            .iter()
            .filter_map(InstalledMod::problems)
            .for_each(output::remark);
        let Launch { records, suspended, settings, .. } = &launch;
        let skips_title = self.seed.is_some() || self.choices != Choices::default();
        let begin = || -> Result<_, Failure> {
            let mut setup =
                self.choices.setup(&self.seed.unwrap_or_else(random_seed), launch.content())?;
            if setup.sandbox.is_none() {
                setup.locked =
                    locked_cards(records, suspended.as_ref(), settings, launch.content());
            }
            Ok(Headless::start(launch.content(), &setup)?.snapshot())
        };
        // Before there is a window, so that a mistake on the command line is answered there.
        let begun = skips_title.then(begin).transpose()?;

        let mut app = desktop::in_window(launch, self.window)?;
        if let Some(begun) = begun {
            app.insert_resource(NextRun::Begun(begun));
        }
        match app.run() {
            AppExit::Success => Ok(()),
            AppExit::Error(_) => {
                crash::note_lost_display(&folders);
                Err(EngineError::Lost.into())
            }
        }
    }
}
