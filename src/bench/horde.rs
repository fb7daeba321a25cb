//! `horde` and `endurance`: the real tick, beside one step of it done with a k-d tree.

use std::time::Duration;

use bevy::prelude::*;
use kd_tree::KdMap;

use super::{Benchmark, Error, Request, SEED, Workload, timed};
use crate::{
    content::Content,
    headless::Headless,
    sim::{
        Body, HeroInput, Run, Sandbox, Setup, StateCopy,
        horde::{Enemy, spacing},
        staging::{Placement, hold_steady},
    },
    units::{TICKS_PER_SECOND, Ticks},
};

pub(super) const SPREAD: Placement = Placement::Around(2.0);
/// Ticks for the spells to get going and the land to catch.
const WARM_UP: u32 = 120;

/// Fourteen minutes into a run, with the build that goes with that.
pub(super) fn late_game(content: &Content, is_endless: bool) -> Setup {
    let modes = &content.rules.modes;
    let endless = modes
        .iter()
        .find(|(_, mode)| is_endless && mode.rounds.is_some())
        .map(|(id, _)| modes.name(id).to_owned());
    Setup {
        mode: endless,
        sandbox: Some(Sandbox { at: Ticks::from_seconds(835.0), ..default() }),
        ..Setup::new(SEED)
    }
}

/// The hero walks in a ring, and casts outwards.
pub(super) fn circling(now: Ticks) -> HeroInput {
    let way = Vec2::from_angle(now.seconds() * 0.8);
    HeroInput { walk: way.perp(), aim: way * 9.0, cast: true, ..default() }
}

pub(super) struct Horde {
    content: Content,
    count: usize,
    is_endurance: bool,
    /// Whether a step is the part of a save that a frame waits for.
    times_saving: bool,
    game: Option<Headless>,
    placement: Placement,
    /// While the k-d tree has its turn: each body's place, radius and weight.
    bodies: Option<Vec<([f32; 2], (f32, f32))>>,
}

impl Horde {
    pub(super) fn new(request: &Request) -> Self {
        Self {
            content: request.content.clone(),
            count: request.count as usize,
            is_endurance: request.scene == Benchmark::Endurance,
            times_saving: false,
            game: None,
            placement: SPREAD,
            bodies: None,
        }
    }
}

impl Workload for Horde {
    fn begin(&mut self, variant: &'static str) -> Result<(), Error> {
        if self.is_endurance && self.game.is_some() {
            return Ok(());
        }
        self.game = None;
        self.bodies = None;
        let content = if variant == "game-all-steer" {
            &self.content.with_data("horde.steers_rarely_beyond = 4096")?
        } else {
            &self.content
        };
        let is_standard = variant == "autosave"
            && self.count <= content.rules.modes[content.rules.defaults.mode].most_enemies;
        self.game = Some(Headless::start(content, &late_game(content, !is_standard))?);
        self.times_saving = false;
        self.placement = match variant {
            "game-pressed" => Placement::Around(8.0),
            "game-piled" => Placement::Piled,
            _ => SPREAD,
        };
        (0..WARM_UP).for_each(|_| _ = self.step());
        self.times_saving = variant == "autosave";
        if let Some(game) = self.game.as_mut().filter(|_| variant == "kd-tree") {
            let world = game.app.world_mut();
            let kinds = &self.content.rules.enemies;
            let body = |(enemy, body): (&Enemy, &Body)| {
                (body.at.to_array(), (enemy.radius(&kinds[enemy.kind]), kinds[enemy.kind].weight))
            };
            self.bodies = Some(world.query::<(&Enemy, &Body)>().iter(world).map(body).collect());
        }
        Ok(())
    }

    fn step(&mut self) -> Duration {
        match (&self.bodies, &mut self.game) {
            (Some(bodies), _) => timed(|| _ = std::hint::black_box(space_by_kd_tree(bodies))),
            (None, Some(game)) if self.times_saving => {
                let mut copy = None;
                timed(|| copy = Some(StateCopy::of(game.app.world())))
            }
            (None, Some(game)) => {
                hold_steady(game.app.world_mut(), self.count, self.placement);
                let input = circling(game.app.world().resource::<Run>().now);
                timed(|| game.tick(input))
            }
            (None, None) => Duration::ZERO,
        }
    }

    fn schedule(&self) -> (u32, Option<usize>) {
        if self.is_endurance {
            (6, Some(600 * TICKS_PER_SECOND as usize))
        } else {
            (super::TURNS, None)
        }
    }
}

/// On one thread, and in the tree's own order, which is the kindest to the cache.
fn space_by_kd_tree(bodies: &[([f32; 2], (f32, f32))]) -> Vec<Vec2> {
    let tree = KdMap::build_by_ordered_float(bodies.to_vec());
    let pushes = tree.iter().map(|(at, (radius, weight))| {
        let pushes = tree.within_radius(at, spacing::REACH).into_iter().map(
            |(other_at, (other_radius, other_weight))| {
                let apart = Vec2::from(*at) - Vec2::from(*other_at);
                let overlap =
                    ((radius + other_radius).min(spacing::REACH) - apart.length()).max(0.0);
                apart.normalize_or_zero() * overlap * other_weight / (other_weight + weight)
            },
        );
        pushes.sum::<Vec2>() * spacing::STIFFNESS
    });
    pushes.collect()
}
