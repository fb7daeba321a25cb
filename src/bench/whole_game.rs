//! `battle` and `climax`: the real game, HUD and all, with its horde held steady.

use bevy::prelude::*;

use super::{
    Benchmark, Error, Request,
    horde::{SPREAD, circling, late_game},
    render_bench::{RenderBench, Variant},
};
use crate::{
    bot::{Autopilot, Bot},
    settings::{Quality, Settings},
    sim::{HeroInput, Run, SimSet, staging::hold_steady},
    view::camera::Rig,
};

pub(super) fn set_up(request: &Request) -> Result<RenderBench, Error> {
    let is_battle = request.scene == Benchmark::Battle;
    let count = request.count as usize;
    let setup = late_game(request.content, is_battle);
    let mut render_bench = RenderBench::playing(
        request,
        request.content,
        &setup,
        if is_battle { 1 } else { 2 },
        |app| {
            let steer = |mut inputs: Query<&mut HeroInput>, run: Res<Run>| {
                inputs.iter_mut().for_each(|mut input| *input = circling(run.now));
            };
            app.insert_resource(Autopilot::all(Bot::Idle))
                .add_systems(FixedUpdate, steer.after(SimSet::Input).before(SimSet::Tick));
        },
    )?;
    render_bench.app.world_mut().resource_mut::<Rig>().is_overview = is_battle;
    // For the land to catch.
    for _ in 0..240 {
        hold_steady(render_bench.app.world_mut(), count, SPREAD);
        render_bench.app.world_mut().run_schedule(FixedUpdate);
    }
    render_bench.prepare = Box::new(move |world| {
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
    Ok(render_bench)
}
