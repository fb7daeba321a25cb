//! The program and the source tree, from the outside. One binary, because each links Bevy again.

mod command_line;
mod layers;
mod library;
mod pinned_runs;
mod release_1;
#[cfg(target_os = "linux")]
mod window;

use std::{collections::HashSet, process::Command};

use image::RgbImage;

/// For what should not depend on the real game's balance. Cargo runs tests in the checkout.
const TEST_GAME: &str = "--assets tests/test-game";

/// The program, with no display.
fn program(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fists-of-fire"));
    command.args(arguments.split_whitespace());
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    command
}

#[track_caller]
fn json(command: &mut Command) -> serde_json::Value {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// A drawn frame has thousands of colours; a blank one with a HUD on it has a few hundred.
fn is_blank(frame: &RgbImage) -> bool {
    let (width, height) = frame.dimensions();
    let middle =
        image::imageops::crop_imm(frame, width / 4, height / 4, width / 2, height / 2).to_image();
    middle.pixels().collect::<HashSet<_>>().len() < 1000
}
