//! The command line: one file for each subcommand.

mod arguments;
mod balance;
mod bench;
mod campaign;
mod check;
mod export_assets;
mod island;
mod output;
mod play;
mod screenshot;
mod simulate;

use std::process::ExitCode;

use bevy::tasks::{ComputeTaskPool, TaskPoolBuilder};
use clap::{Parser, Subcommand};

use self::arguments::Folders;
use crate::{
    content::Problems,
    desktop::{EngineError, terminal},
    island::NoIsland,
    sim::StartError,
};

/// A top-down arena shooter: the sea rises, the horde comes, and everything burns.
///
/// With no subcommand, it plays.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
    #[command(flatten)]
    folders: Folders,
    /// Threads that share the work of a tick [default: one for each core, up to 8]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    Island(island::Island),
    Simulate(simulate::Simulate),
    Screenshot(screenshot::Screenshot),
    Balance(balance::Balance),
    Campaign(campaign::Campaign),
    Bench(bench::Bench),
    Check(check::Check),
    ExportAssets(export_assets::ExportAssets),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    /// Each problem already begins with "error".
    #[error(transparent)]
    Content(#[from] Problems),
    /// With their number, in words.
    #[error("{0}\n\nerror: found {1}")]
    Found(Problems, String),
    #[error("error: {0}")]
    Usage(String),
    #[error("error: {0}")]
    NoIsland(#[from] NoIsland),
    #[error("error: {0}")]
    Engine(#[from] EngineError),
    #[error("error: {0}")]
    Other(String),
}

impl From<StartError> for Failure {
    fn from(error: StartError) -> Self {
        match error {
            StartError::UnknownName(message) => Self::Usage(message),
            StartError::NoIsland(error) => Self::NoIsland(error),
        }
    }
}

/// Runs the program with the process's arguments.
///
/// The status is 0 for success, 1 for bad data or a failure, and 2 for bad usage.
pub fn run() -> ExitCode {
    terminal::attach();
    match Arguments::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            terminal::report(&failure.to_string());
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

impl Arguments {
    fn run(self) -> Result<(), Failure> {
        if self.command.is_some() && self.play != play::Play::default() {
            return Err(Failure::Usage("a subcommand's flags go after its name".into()));
        }
        if let Some(threads) = self.threads {
            ComputeTaskPool::get_or_init(|| {
                TaskPoolBuilder::new().num_threads(threads.into()).build()
            });
        }
        let folders = &self.folders;
        match self.command {
            None => self.play.run(folders),
            Some(Command::Island(command)) => command.run(&folders.load()?),
            Some(Command::Simulate(command)) => command.run(&folders.load()?),
            Some(Command::Screenshot(command)) => command.run(folders.load()?),
            Some(Command::Balance(command)) => command.run(&folders.load()?),
            Some(Command::Campaign(command)) => command.run(&folders.load()?),
            Some(Command::Bench(command)) => command.run(&folders.load()?),
            Some(Command::Check(command)) => command.run(folders),
            Some(Command::ExportAssets(command)) => command.run(),
        }
    }
}
