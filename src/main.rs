//! The program. All of it is in the library.

// Otherwise Windows opens a console beside the game. `desktop/terminal.rs` finds one when there is one.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    fists_of_fire::run()
}
