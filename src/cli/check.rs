//! `check`: every problem of some packs, at once.

use std::path::PathBuf;

use super::{
    Failure,
    arguments::{self, Folders},
    output,
};
use crate::content::{Content, Pack, PackKind};

/// Check an assets folder, or a mod over the base, and report every problem
#[derive(clap::Args)]
pub(super) struct Check {
    /// A folder or a zip file. It is checked as the last mod, or as the base if its pack.toml says `kind = "game"`
    #[arg(value_name = "DIR")]
    pack: Option<PathBuf>,
}

impl Check {
    pub(super) fn run(self, folders: &Folders) -> Result<(), Failure> {
        let mut sources = folders.sources()?;
        if let Some(path) = self.pack {
            arguments::must_exist(&path)?;
            let pack = Pack::folder(path);
            if !sources.is_conversion && pack.kind() == PackKind::Game {
                sources.base = pack;
            } else {
                sources.given.push(pack);
            }
        }
        let content = Content::audit(&sources.packs()).map_err(|problems| {
            let count = counted(problems.count(), "problem");
            Failure::Found(problems, count)
        })?;
        match content.warnings() {
            warnings if warnings.is_empty() => output::print_text("No problems."),
            warnings => output::print_text(&format!(
                "{warnings}\n\nNo problems, and {}.",
                counted(warnings.count(), "warning")
            )),
        }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
