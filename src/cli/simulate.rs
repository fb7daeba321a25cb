//! `simulate`: a bot plays, headless, at full speed.

use super::{
    Failure,
    arguments::{self, Choices},
    output,
};
use crate::{bot::Bot, content::Content, headless::Headless, units::Ticks};

/// Let a bot play, with no window, and report how it went
#[derive(clap::Args)]
pub(super) struct Simulate {
    /// Any text
    #[arg(long, value_name = "TEXT")]
    seed: String,
    /// Stop when the run's clock reads this, if it has not ended before
    #[arg(long, value_name = "N", default_value = "3600", value_parser = arguments::seconds)]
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
        let mut game = Headless::start(content, &self.choices.setup(&self.seed))?;
        game.play(self.bot, self.seconds);
        output::print(&game.report(), self.json)
    }
}
