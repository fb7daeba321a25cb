//! The run that a bot plays behind the title.

use bevy::prelude::*;
use rand::seq::IndexedRandom;

use super::nursery::Nurseries;
use crate::{
    bot::{Autopilot, Bot},
    content::Content,
    sim::{Setup, end_run, start_run_on},
    units::Ticks,
};

/// When the first fire is burning.
const TITLE_OPENS_AT: Ticks = Ticks(200);

#[derive(Resource, Default)]
pub(super) struct Backdrop {
    /// Of the next one.
    setup: Option<Setup>,
    /// The title waits for its island.
    pub(super) is_wanted: bool,
}

fn next_setup(world: &mut World) -> (Setup, Content) {
    let content = world.resource::<Content>().clone();
    let seeds = &content.look.theme.title_seeds;
    #[expect(clippy::disallowed_methods, reason = "it is meant to differ each time")]
    let any = || Setup::new(seeds.choose(&mut rand::rng()).map_or("", String::as_str));
    (world.resource_mut::<Backdrop>().setup.get_or_insert_with(any).clone(), content)
}

/// Begins the next one's island, unless it is begun.
pub(super) fn is_backdrop_ready(world: &mut World) -> bool {
    let (setup, content) = next_setup(world);
    world.resource_mut::<Nurseries>().for_title.is_ready(&setup, &content)
}

pub(super) fn start_backdrop(world: &mut World) {
    if !is_backdrop_ready(world) {
        world.resource_mut::<Backdrop>().is_wanted = true;
        return end_run(world);
    }
    let (setup, content) = next_setup(world);
    let island = world.resource_mut::<Nurseries>().for_title.take();
    world.insert_resource(Backdrop::default());
    is_backdrop_ready(world);
    world.insert_resource(Autopilot::all(Bot::Novice));
    if let Err(error) = start_run_on(world, &content, &setup, island) {
        warn!("the title has no island: {error}");
        return end_run(world);
    }
    for _ in 0..TITLE_OPENS_AT.0 {
        world.run_schedule(FixedUpdate);
    }
}
