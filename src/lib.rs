//! Fists of Fire: a top-down arena shooter on a generated island that burns and floods.
//!
//! The public items are few, and let a bot play the game with no window:
//!
//! ```
//! use fists_of_fire::{Bot, Content, Headless, Pack, Setup, Ticks};
//!
//! let content = Content::load(&[Pack::built_in()])?;
//! let mut game = Headless::start(&content, &Setup::new("ember"))?;
//! game.play(Bot::Novice, Ticks::from_seconds(20.0));
//! assert!(game.report().kills > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much is only for the command line, which a page does not have.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// A module imports only from those above it. `tests/game/layers.rs` reads the order from here,
// and the blank lines keep rustfmt from sorting it.
mod units;

#[rustfmt::skip]
mod save_v1;

mod parallel;

mod spatial;

#[warn(clippy::disallowed_types)]
mod island;

mod content;

#[warn(clippy::disallowed_types)]
mod sim;

#[warn(clippy::disallowed_types)]
mod bot;

mod headless;

mod settings;

mod storage;

mod scenes;

mod view;

mod audio;

mod controls;

mod ui;

mod app;

// It reaches the page through a trait, so it is checked and tested on a desktop too.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod browser;

#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(not(target_family = "wasm"))]
mod bench;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(target_family = "wasm")]
pub use self::browser::run;
#[cfg(not(target_family = "wasm"))]
pub use self::cli::run;

pub use self::{
    bot::Bot,
    content::{Content, Pack, Problems},
    headless::{Headless, Report},
    island::NoIsland,
    sim::{Outcome, Setup, StartError},
    units::Ticks,
};
