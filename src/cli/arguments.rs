//! Flags and values that several subcommands share.

use std::{
    env,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::math::UVec2;

use super::Failure;
use crate::{
    content::{Content, Pack},
    sim::{Sandbox, Seat, Setup},
    storage::{FileSystem, packs::PackSources},
    units::{Ticks, parse_seconds},
};

#[derive(clap::Args)]
pub(super) struct Folders {
    /// Use this folder instead of the game's assets
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// Lay this folder or zip file over the assets; may be given more than once, and later ones win
    #[arg(long = "mod", global = true, value_name = "DIR")]
    mods: Vec<PathBuf>,
    /// The folder for settings, saves and installed mods [default: the system's usual ones]
    #[arg(long, global = true, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
}

impl Folders {
    /// With no installed mods, which only playing uses.
    pub(super) fn sources(&self) -> Result<PackSources, Failure> {
        self.assets.iter().chain(&self.mods).try_for_each(|path| must_exist(path))?;
        let base =
            self.assets.clone().or_else(nearby_assets).map_or_else(Pack::built_in, Pack::folder);
        Ok(PackSources {
            is_conversion: self.assets.is_some(),
            given: self.mods.iter().map(Pack::folder).collect(),
            ..PackSources::new(base, Arc::new(FileSystem))
        })
    }

    pub(super) fn load(&self) -> Result<Content, Failure> {
        Ok(Content::load(&self.sources()?.packs())?)
    }
}

pub(super) fn must_exist(pack: &Path) -> Result<(), Failure> {
    let message = || {
        format!(
            "{} is not a folder or a zip file. Give one that has a pack.toml in it",
            pack.display()
        )
    };
    pack.exists().then_some(()).ok_or_else(|| Failure::Other(message()))
}

/// The folder beside the program, or else the checkout's under `cargo run`.
fn nearby_assets() -> Option<PathBuf> {
    let beside_program =
        env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
    let is_our_cargo = env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
    let checkout = env::var_os("CARGO_MANIFEST_DIR").filter(|_| is_our_cargo).map(PathBuf::from);
    [beside_program, checkout]
        .into_iter()
        .flatten()
        .map(|folder| folder.join("assets"))
        .find(|assets| assets.is_dir())
}

/// All of a setup but its seed.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Choices {
    /// The hero's id; may be given once for each seat [default: from the assets]
    #[arg(long, value_name = "ID")]
    hero: Vec<String>,
    /// How many seats the run has [default: one for each --hero, or 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=4))]
    players: Option<u8>,
    /// The climate's id [default: from the assets]
    #[arg(long, value_name = "ID")]
    climate: Option<String>,
    /// The depth, whose rules and all before it hold
    #[arg(long, value_name = "N", default_value_t = 0)]
    depth: u32,
    /// The mode's id [default: from the assets]
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// The difficulty's id [default: from the assets]
    #[arg(long, value_name = "ID")]
    difficulty: Option<String>,
    /// Play a run that may start late, or with things given
    #[arg(long)]
    sandbox: bool,
    /// Start at this time, with the levels that a player might have by then
    #[arg(long, value_name = "SECONDS", requires = "sandbox", value_parser = parse_seconds)]
    at: Option<Ticks>,
    /// Start with this enemy near; may be given more than once
    #[arg(long, value_name = "ID", requires = "sandbox")]
    spawn: Vec<String>,
    /// Start with one more level of this spell or passive, or with this charm; may be given more than once
    #[arg(long, value_name = "ID", requires = "sandbox")]
    give: Vec<String>,
}

impl Choices {
    pub(super) fn setup(&self, seed: &str, content: &Content) -> Result<Setup, Failure> {
        let named = self.hero.len();
        let seats = self.players.map_or(named.clamp(1, Seat::all().count()), usize::from);
        if named > seats {
            return Err(Failure::Usage(format!(
                "`--hero` is given {named} times, but the run has room for {seats}. Give it once for each of the `--players`, who are 1 to 4"
            )));
        }
        let usual = content.rules.heroes.name(content.rules.defaults.hero);
        let partners =
            (1..seats).map(|seat| self.hero.get(seat).map_or(usual, String::as_str).to_owned());
        let sandbox = self.sandbox.then(|| Sandbox {
            at: self.at.unwrap_or_default(),
            spawn: self.spawn.clone(),
            give: self.give.clone(),
        });
        Ok(Setup {
            hero: self.hero.first().cloned(),
            partners: partners.collect(),
            mode: self.mode.clone(),
            climate: self.climate.clone(),
            difficulty: self.difficulty.clone(),
            depth: self.depth,
            sandbox,
            ..Setup::new(seed)
        })
    }
}

pub(super) fn window_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (64..=8192).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides
        .map(UVec2::from)
        .ok_or_else(|| "write it as 1280x720, with each side from 64 to 8192".into())
}
