//! `simulate`: a bot plays, headless, at full speed.

use std::path::{Path, PathBuf};

use super::{Failure, arguments::Choices, output};
use crate::{
    bot::Bot,
    content::Content,
    headless::Headless,
    storage::{
        LoadError,
        saved_run::{SaveSummary, SavedRun},
        write_whole,
    },
    units::Ticks,
};

/// Let a bot play, with no window, and report how it went
#[derive(clap::Args)]
pub(super) struct Simulate {
    /// Any text
    #[arg(long, value_name = "TEXT", required_unless_present = "resume")]
    seed: Option<String>,
    /// Go on with this saved run. Its seed, heroes, climate, depth, mode and difficulty hold, whatever the other flags say
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Save the run here when it stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Stop when the run's clock reads this, if it has not ended before
    #[arg(long, value_name = "N", default_value = "3600", value_parser = crate::units::parse_seconds)]
    seconds: Ticks,
    /// Who plays
    #[arg(long, default_value = "novice")]
    bot: Bot,
    #[command(flatten)]
    choices: Choices,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub(super) fn run(self, content: &Content) -> Result<(), Failure> {
        self.save.as_deref().map(check_replaceable).transpose()?;
        let mut game = match &self.resume {
            Some(path) => resume(path, content).map_err(|error| {
                Failure::Other(format!("cannot resume {}: {error}", path.display()))
            })?,
            None => Headless::start(
                content,
                &self.choices.setup(&self.seed.unwrap_or_default(), content)?,
            )?,
        };
        game.play(self.bot, self.seconds);
        if let Some(path) = &self.save {
            let saved =
                SavedRun { summary: SaveSummary::of(game.app.world()), snapshot: game.snapshot() };
            write_whole(path, &saved.to_bytes())
                .map_err(|error| output::cannot_write(path, error))?;
        }
        output::print(&game.report(), self.json)
    }
}

fn resume(path: &Path, content: &Content) -> Result<Headless, Box<dyn std::error::Error>> {
    let saved = SavedRun::from_bytes(&std::fs::read(path)?)?;
    let mut game = Headless::restore(content, &saved.snapshot)?;
    game.app.insert_resource(saved.summary.meta);
    Ok(game)
}

/// Only a run that this release could open is written over.
fn check_replaceable(path: &Path) -> Result<(), Failure> {
    output::check_writable(path)?;
    let there = path
        .is_file()
        .then(|| std::fs::read(path).ok())
        .flatten()
        .filter(|bytes| !bytes.is_empty());
    let error: Option<LoadError> = there.and_then(|bytes| SavedRun::from_bytes(&bytes).err());
    error.map_or(Ok(()), |error| {
        Err(Failure::Other(format!(
            "{} is left as it is, because {error}. Give `--save` another file",
            path.display()
        )))
    })
}
