//! `battle` and `climax`: the real game, HUD and all, with its horde held steady.

use bevy::prelude::*;

use super::{
    Error, Request, Scene,
    horde::{SPREAD, circling, late_game},
    studio::{Studio, Variant},
};
use crate::{
    bot::{Autopilot, Bot},
    settings::{Quality, Settings},
    sim::{HeroInput, Run, SimSet, staging::hold_steady},
    view::camera::Rig,
};

pub(super) fn set_up(request: &Request) -> Result<Studio, Error> {
    let (is_battle, count) = (request.scene == Scene::Battle, request.count as usize);
    let setup = late_game(request.content, is_battle);
    let mut studio = Studio::playing(
        request,
        (request.content, &setup),
        if is_battle { 1 } else { 2 },
        |app| {
            let steer =
                |mut input: Single<&mut HeroInput>, run: Res<Run>| **input = circling(run.now);
            app.insert_resource(Autopilot(Bot::Idle))
                .add_systems(FixedUpdate, steer.after(SimSet::Input).before(SimSet::Tick));
        },
    )?;
    studio.app.world_mut().resource_mut::<Rig>().is_overview = is_battle;
    // For the land to catch.
    for _ in 0..240 {
        hold_steady(studio.app.world_mut(), count, SPREAD);
        studio.app.world_mut().run_schedule(FixedUpdate);
    }
    studio.prepare = Box::new(move |world| {
        hold_steady(world, count, SPREAD);
        let effects = if !is_battle && world.resource::<Variant>().0 == "game" {
            Quality::Low
        } else {
            Quality::High
        };
        world
            .resource_mut::<Settings>()
            .map_unchanged(|settings| &mut settings.display.effects)
            .set_if_neq(effects);
    });
    Ok(studio)
}
