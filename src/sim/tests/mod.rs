//! The rules, each stated as a test, under `MinimalPlugins`.

mod determinism;
mod fire;
mod harness;
mod hero;
mod horde;
mod tide;
