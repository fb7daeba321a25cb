//! The rules, each stated as a test, under `MinimalPlugins`.

mod attacks;
mod damage;
mod determinism;
mod director;
mod fire;
mod growth;
mod harness;
mod hero;
mod horde;
mod seats;
mod spells;
mod tide;
