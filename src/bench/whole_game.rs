//! `battle` and `climax`: the real game, HUD and all, with its horde held steady.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Benchmark, Error, Request, Workload,
    horde::{SPREAD, circling, late_game},
    render_bench::{RenderBench, Variant, during},
};
use crate::{
    bot::{Autopilot, Bot},
    settings::{Quality, Settings},
    sim::{HeroInput, Run, SimSet, staging::hold_steady},
    view::{camera::Rig, resolution::Resolution},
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
                .configure_sets(
                    FixedUpdate,
                    (SimSet::Input, SimSet::Tick).run_if(not(during("game-still"))),
                )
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
        let Variant(variant) = *world.resource();
        let effects =
            if is_battle || variant == "high-effects" { Quality::High } else { Quality::Low };
        world.resource_mut::<Resolution>().relief =
            if variant == "least-resolution" { 0.0 } else { 1.0 };
        world
            .resource_mut::<Settings>()
            .map_unchanged(|settings| &mut settings.display.effects)
            .set_if_neq(effects);
    });
    Ok(render_bench)
}

/// With the baseline of `terrain` beside it, so that the two take turns.
pub(super) struct Climax {
    game: RenderBench,
    baseline: Option<RenderBench>,
    is_baseline: bool,
}

impl Climax {
    const BASELINE: &str = "sprite-per-tile";

    pub(super) fn new(request: &Request) -> Result<Self, Error> {
        let of_terrain =
            Request { count: Benchmark::Terrain.usual_count(), variants: Vec::new(), ..*request };
        let baseline =
            request.variants.contains(&Self::BASELINE).then(|| super::terrain::set_up(&of_terrain));
        Ok(Self { game: set_up(request)?, baseline: baseline.transpose()?, is_baseline: false })
    }

    fn last(&self) -> &RenderBench {
        self.baseline.as_ref().filter(|_| self.is_baseline).unwrap_or(&self.game)
    }

    fn current(&mut self) -> &mut RenderBench {
        self.baseline.as_mut().filter(|_| self.is_baseline).unwrap_or(&mut self.game)
    }
}

impl Workload for Climax {
    fn begin(&mut self, variant: &'static str) -> Result<(), Error> {
        self.is_baseline = variant == Self::BASELINE;
        self.current().begin(variant)
    }

    fn step(&mut self) -> Duration {
        self.current().step()
    }

    fn cpu_time(&self) -> Option<Duration> {
        self.last().cpu_time()
    }

    fn draw_calls(&self) -> u32 {
        self.last().draw_calls()
    }

    fn adapter(&self) -> String {
        self.game.adapter()
    }
}
