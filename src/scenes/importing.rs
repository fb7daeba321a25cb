//! Takes imported settings, records and runs into the running game.

use bevy::prelude::*;

use super::{AppState, Invitation, NextRun};
use crate::{
    content::Content,
    settings::{Display, Settings},
    storage::{Notice, Notices, SaveWriter, records::Records, settings_file, transfer::Import},
};

pub(super) fn take_in(world: &mut World, Import { settings, records, run, mut notices }: Import) {
    if let Some(mut theirs) = settings {
        notices.extend(settings_file::settle_language(
            &mut theirs,
            &world.resource::<Content>().texts,
        ));
        let mut own = world.resource_mut::<Settings>();
        // Another machine's window may not fit this screen.
        let Display { mode, width, height, .. } = own.display;
        *own = Settings { display: Display { mode, width, height, ..theirs.display }, ..theirs };
    }
    if let Some(theirs) = records {
        world.resource_mut::<Records>().absorb(&theirs);
        if let Some(writer) = world.get_resource::<SaveWriter>() {
            writer.queue(move |folders, notices| theirs.save(folders, notices));
        }
    }
    if let Some(run) = run {
        if *world.resource::<State<AppState>>() != AppState::Title {
            notices.push(Notice::new("notice-run-waits"));
        }
        world.insert_resource(Invitation(NextRun::Suspended(run)));
    }
    world.resource_mut::<Notices>().extend(notices);
}
