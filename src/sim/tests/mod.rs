//! The rules, each stated as a test, under `MinimalPlugins`.

mod attacks;
mod charms;
mod climates;
mod damage;
mod deal;
mod depths;
mod determinism;
mod director;
mod ending;
mod events;
mod feats;
mod fire;
mod forms;
mod growth;
mod harness;
mod hero;
mod horde;
mod maps;
mod random_triggers;
mod seats;
mod sites;
mod spells;
mod statuses;
mod tide;
mod triggers;
