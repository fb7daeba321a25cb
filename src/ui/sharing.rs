//! Passing a run on: its code or its link, the picture of its map, and the stored files.

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use crate::{
    controls::Clipboard,
    scenes::{Host, link::link_to, share_code::code_of},
    sim::{Run, RunRules},
    storage::{Notice, Notices, SaveWriter, pictures, transfer},
    view::minimap::Minimap,
};

pub(super) fn no_clipboard(error: impl std::fmt::Display) -> Notice {
    Notice::new("notice-no-clipboard").with("reason", error)
}

pub(super) fn copy_code(world: &mut World, code: &str) {
    let copied = world.resource_mut::<Clipboard>().copy(code);
    let notice =
        copied.map_or_else(no_clipboard, |()| Notice::new("notice-code").with("code", code));
    world.resource_mut::<Notices>().push(notice);
}

pub(super) fn copy_code_of_run(world: &mut World) {
    copy_code(world, &code_of(world.resource::<Run>(), world.resource::<RunRules>()));
}

pub(super) fn copy_link_to_run(world: &mut World) {
    let address = world.resource::<Host>().page.as_ref().map_or("", |page| &page.address);
    copy_code(world, &link_to(world.resource(), world.resource::<RunRules>(), address));
}

/// Once all that waits has been stored.
pub(super) fn export_files(world: &mut World) {
    if let Some(writer) = world.get_resource::<SaveWriter>() {
        writer.queue(|folders, notices| notices.push(transfer::export(folders)));
    }
}

pub(super) fn save_map(world: &mut World) {
    let map = world.resource::<Minimap>().large.clone();
    let save = |shot: Trigger<ScreenshotCaptured>, writer: Option<Res<SaveWriter>>| {
        if let (Ok(picture), Some(writer)) = (shot.0.clone().try_into_dynamic(), writer) {
            writer.queue(move |folders, notices| {
                notices.push(pictures::save(&picture.into_rgb8(), folders))
            });
        }
    };
    world.spawn(Screenshot::image(map)).observe(save);
}
