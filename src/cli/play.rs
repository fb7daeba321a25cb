//! No subcommand: play in a window.

use bevy::prelude::*;

use super::{
    Failure,
    arguments::{self, Choices, DEFAULT_WINDOW},
};
use crate::{
    app::{self, Display},
    content::{Content, art::Art},
    headless::Headless,
    scenes::{NextRun, random_seed},
};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Play {
    /// Go straight into a run on this island
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// The window's size [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = arguments::window_size)]
    window: Option<UVec2>,
    #[command(flatten)]
    choices: Choices,
}

impl Play {
    pub(super) fn run(self, content: Content) -> Result<(), Failure> {
        let skips_title = self.seed.is_some() || self.choices != Choices::default();
        let setup = skips_title.then(|| self.choices.setup(&self.seed.unwrap_or_else(random_seed)));
        // Before there is a window, so that a mistake on the command line is answered there.
        let begun = setup.map(|setup| Headless::start(&content, &setup)).transpose()?;

        let art = Art::bake(&content)?;
        let mut app =
            app::build(content, art, Display::Window(self.window.unwrap_or(DEFAULT_WINDOW)))?;
        if let Some(game) = begun {
            app.insert_resource(NextRun::Resume(game.snapshot()));
        }
        match app.run() {
            AppExit::Success => Ok(()),
            AppExit::Error(_) => {
                Err(Failure::Other("the game stopped; the log above says why".into()))
            }
        }
    }
}
