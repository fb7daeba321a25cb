//! A run that comes from outside, by a link or in a file. It replaces a suspended one only if the player agrees.

use bevy::prelude::*;

use super::{AppState, NextRun, Page, go_to, load};
use crate::{
    content::Content,
    storage::{SaveWriter, saved_run::SavedRun},
};

pub(super) fn plugin(app: &mut App) {
    let stop_waiting = |mut commands: Commands| commands.remove_resource::<AwaitsPlayer>();
    app.add_systems(Startup, consider.run_if(resource_exists::<Invitation>))
        .add_systems(
            Update,
            consider.run_if(resource_exists::<Invitation>.and(in_state(AppState::Title))),
        )
        .add_systems(OnEnter(AppState::Title), stop_waiting)
        .add_systems(OnExit(AppState::Playing), stop_waiting);
}

/// It waits for the title screen.
#[derive(Resource)]
pub(crate) struct Invitation(pub(crate) NextRun);

/// The run has not been asked for by a press, so it stands still until there is one.
#[derive(Resource)]
pub(crate) struct AwaitsPlayer;

impl Invitation {
    pub(crate) fn accept(world: &mut World) {
        if let Some(Self(next)) = world.remove_resource() {
            load(world, next);
        }
    }

    pub(crate) fn decline(world: &mut World) {
        world.remove_resource::<Self>();
        go_to(world, Page::Closed);
    }
}

fn consider(world: &mut World) {
    let suspended = world.get_resource::<SavedRun>().map(|saved| &saved.summary);
    match &world.resource::<Invitation>().0 {
        // The same run, played on elsewhere, costs nothing.
        NextRun::Suspended(run)
            if suspended.is_none_or(|it| {
                it.meta.id == run.summary.meta.id && it.ticks <= run.summary.ticks
            }) =>
        {
            suspend(world, run.clone());
        }
        _ if suspended.is_none() => {
            world.insert_resource(AwaitsPlayer);
            Invitation::accept(world);
        }
        _ if *world.resource::<State<Page>>() == Page::Closed
            && *world.resource::<State<AppState>>() == AppState::Title =>
        {
            go_to(world, Page::Invitation)
        }
        _ => {}
    }
}

fn suspend(world: &mut World, run: SavedRun) {
    world.remove_resource::<Invitation>();
    // Another tab may have ended the suspended run while the question was up.
    if *world.resource::<State<Page>>() == Page::Invitation {
        go_to(world, Page::Closed);
    }
    world.insert_resource(run.clone());
    let content = world.resource::<Content>().clone();
    if let Some(writer) = world.get_resource::<SaveWriter>() {
        writer.queue(move |folders, notices| run.save(folders, &content, notices));
    }
}
