//! The game's autosave, on a clock of the ticks, in a folder of its own.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use crate::{
    content::Content,
    desktop::save_writer,
    scenes::{Roster, autosave::Autosave},
    storage::Folders,
    units::TICK,
};

/// The first save is this soon, so that even a short benchmark has one.
const HEAD_START: Duration = Duration::from_secs(29);

pub(super) struct Saves {
    schedule: Autosave,
    now: Duration,
    folder: PathBuf,
}

impl Saves {
    pub(super) fn new() -> Self {
        let folder =
            std::env::temp_dir().join(format!("fists-of-fire-bench-{}", std::process::id()));
        Self { schedule: default(), now: HEAD_START, folder }
    }

    /// Gives a headless run what a save reads.
    pub(super) fn equip(&self, world: &mut World, content: &Content) {
        world.insert_resource(save_writer(Folders::all_in(&self.folder)));
        world.insert_resource(content.clone());
        world.init_resource::<Roster>();
    }

    /// What a frame does after its tick.
    pub(super) fn after_tick(&mut self, world: &World) {
        self.now += Duration::from_secs_f32(TICK);
        self.schedule.keep_up(world, self.now);
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        _ = std::fs::remove_dir_all(&self.folder);
    }
}
