//! Sets a run up for a benchmark. Play never comes here.

use bevy::prelude::*;
use enum_map::EnumMap;
use rand::seq::IndexedRandom;

use super::{
    Body, Run, RunRules, Step, Tick,
    damage::Health,
    director::{Springs, recruits_of},
    geometry::somewhere_within,
    growth::Build,
    hero::Hero,
    horde::{Enemy, EnemyBundle},
    rng::WaveRng,
    terrain::{Footing, Land},
};
use crate::units::Ticks;

/// Where a staged horde stands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Placement {
    /// In a disc round the first hero, with this many to a tile.
    Around(f32),
    /// On one spot, within reach of the spells. They are put back there each time.
    Piled,
}

/// Keeps the heroes alive and the cards away, and makes the horde up to `count` from the kinds of the waves
/// that are running, in their proportions.
pub(crate) fn hold_steady(world: &mut World, count: usize, placement: Placement) {
    let mut first = None;
    let mut heroes = world.query::<(&mut Hero, &mut Health, &mut Build, &Body)>();
    for (mut hero, mut health, mut build, body) in heroes.iter_mut(world) {
        *health = Health::full(health.max());
        hero.embers = 0;
        hero.immune_for = Ticks(60);
        build.offers_owed = 0;
        build.charms_owed.clear();
        build.offer.clear();
        first.get_or_insert(body.at);
    }
    let Some(middle) = first else { return };

    let run = world.resource::<Run>().clone();
    let rules = world.resource::<RunRules>().clone();
    let time = rules.modes[run.mode].round_at(run.now).1;
    let running = rules.waves.values().iter().filter(|wave| {
        wave.comes_in(run.climate, run.mode, &rules)
            && wave.during.is_none()
            && (wave.start..wave.end).contains(&time)
            && wave.repeats()
    });
    let kinds = Vec::from_iter(running.flat_map(|wave| {
        recruits_of(wave, &run, &rules).map(|(kind, count)| (kind, count / wave.every.seconds()))
    }));
    let (centre, radius) = match placement {
        Placement::Around(density) => {
            (middle, (count as f32 / density / std::f32::consts::PI).sqrt())
        }
        Placement::Piled => (middle + Vec2::X * 4.0, 0.0),
    };
    let mut rng = world.resource::<WaveRng>().0.clone();
    for _ in world.query::<&Enemy>().iter(world).len()..count {
        let Ok(&(kind, _)) = kinds.choose_weighted(&mut rng, |kind| kind.1) else { break };
        let land = world.resource::<Land>();
        let mut places =
            (0..50).map(|_| land.keep_inside(somewhere_within(centre, radius, &mut rng)));
        let at = places.find(|&at| land.footing_at(at) != Footing::Blocked).unwrap_or(middle);
        let serial = world.resource_mut::<Springs>().next_serial();
        world.spawn(EnemyBundle::new(serial, kind, at, &run, &rules));
    }
    world.insert_resource(WaveRng(rng));
    if placement == Placement::Piled {
        world
            .query_filtered::<&mut Body, With<Enemy>>()
            .iter_mut(world)
            .for_each(|mut body| *body = Body::new(centre));
    }
}

/// Has `mark` called after each step of a tick, with the step's name.
pub(crate) fn mark_steps(app: &mut App, mark: fn(&mut World, &str)) {
    let steps = EnumMap::from_fn(|step: Step| step).into_array();
    for (index, &step) in steps.iter().enumerate() {
        let name = serde_json::json!(step).as_str().unwrap_or_default().to_owned();
        let marker = (move |world: &mut World| mark(world, &name)).after(step);
        app.add_systems(
            Tick,
            match steps.get(index + 1) {
                Some(&next) => marker.before(next),
                None => marker,
            },
        );
    }
}
