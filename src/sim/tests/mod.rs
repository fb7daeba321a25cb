//! The rules, each stated as a test, under `MinimalPlugins`.

mod attacks;
mod charms;
mod damage;
mod determinism;
mod director;
mod fire;
mod forms;
mod growth;
mod harness;
mod hero;
mod horde;
mod random_triggers;
mod seats;
mod spells;
mod statuses;
mod tide;
mod triggers;
