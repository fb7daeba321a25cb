//! `horde` and `endurance`: the real tick, beside one step of it done with a k-d tree.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use kd_tree::KdMap;

use super::{Benchmark, Error, Request, SEED, Workload, autosave::Saves, timed};
use crate::{
    content::{
        Content, Rules,
        rules::{On, Owner},
    },
    headless::Headless,
    sim::{
        Body, HeroInput, PerSeat, Sandbox, Seat, Setup, StateCopy,
        horde::{Enemy, spacing},
        staging::{Placement, hold_steady, mark_steps},
    },
    units::{TICK, TICKS_PER_SECOND, Ticks},
};

pub(super) const SPREAD: Placement = Placement::Around(2.0);
/// Ticks for the spells to get going and the land to catch.
const WARM_UP: u32 = 120;
/// Each seat is this much further round its ring, so that a party spreads out.
const QUARTER_RING: Ticks = Ticks(118);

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

/// As many charms as a hero can hold: those with the most triggers on what happens most often.
fn busiest_charms(rules: &Rules) -> Vec<String> {
    let mut charms = Vec::from_iter(rules.charms.ids().filter(|&it| !rules.charms[it].party));
    charms.sort_by_key(|&charm| {
        let ons = rules.wiring.of(Owner::Charm(charm)).map(|wired| wired.trigger.on);
        std::cmp::Reverse(ons.filter(|on| matches!(on, On::Hit | On::Kill | On::GroundLit)).count())
    });
    let held = charms.into_iter().take(rules.growth.charm_slots);
    held.map(|charm| rules.charms.name(charm).to_owned()).collect()
}

/// The time of each step of the last tick.
#[derive(Resource)]
struct Laps {
    since: Instant,
    times: Vec<(String, Duration)>,
}

fn note_lap(world: &mut World, step: &str) {
    if let Some(mut laps) = world.get_resource_mut::<Laps>() {
        let time = std::mem::replace(&mut laps.since, Instant::now()).elapsed();
        laps.times.push((step.to_owned(), time));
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
    game: Option<Headless>,
    placement: Placement,
    timed: Timed,
    enemies: usize,
    /// After the game, whose writer must end before the folder goes.
    saves: Saves,
}

/// What a step of the benchmark is.
enum Timed {
    Tick,
    /// With autosave on, and no sooner than this: its thread must meet as many ticks as it does in play.
    SavedTick(Instant),
    /// The part of a save that a frame waits for.
    StateCopy,
    /// With each body's place, radius and weight.
    KdTree(Vec<([f32; 2], (f32, f32))>),
}

impl Horde {
    pub(super) fn new(request: &Request) -> Self {
        Self {
            content: request.content.clone(),
            count: request.count as usize,
            is_endurance: request.scene == Benchmark::Endurance,
            game: None,
            placement: SPREAD,
            timed: Timed::Tick,
            enemies: 0,
            saves: Saves::new(),
        }
    }
}

impl Workload for Horde {
    fn begin(&mut self, variant: &'static str) -> Result<(), Error> {
        if self.is_endurance && self.game.is_some() {
            return Ok(());
        }
        self.game = None;
        self.timed = Timed::Tick;
        let content = &if variant == "game-all-steer" {
            self.content.with_data("horde.steers_rarely_beyond = 4096")?
        } else {
            self.content.clone()
        };
        let is_standard = variant == "autosave"
            && self.count <= content.rules.modes[content.rules.defaults.mode].most_enemies;
        let mut setup = late_game(content, !is_standard);
        if let Some(sandbox) = setup.sandbox.as_mut().filter(|_| variant == "game-triggers") {
            sandbox.give = busiest_charms(&content.rules);
        }
        if variant == "game-party" {
            setup.partners =
                vec![content.rules.heroes.name(content.rules.defaults.hero).to_owned(); 3];
        }
        let game = self.game.insert(Headless::start(content, &setup)?);
        if !self.is_endurance {
            mark_steps(&mut game.app, note_lap);
        }
        self.placement = match variant {
            "game-pressed" => Placement::Around(8.0),
            "game-piled" => Placement::Piled,
            _ => SPREAD,
        };
        (0..WARM_UP).for_each(|_| _ = self.step());
        self.timed = match (variant, &mut self.game) {
            ("autosave", _) => Timed::StateCopy,
            ("game-autosave", Some(game)) => {
                self.saves.equip(game.app.world_mut(), content);
                Timed::SavedTick(Instant::now())
            }
            ("kd-tree", Some(game)) => {
                let world = game.app.world_mut();
                let rules = &self.content.rules;
                let body = |(enemy, body): (&Enemy, &Body)| {
                    (body.at.to_array(), (enemy.radius(rules), rules.enemies[enemy.kind].weight))
                };
                Timed::KdTree(world.query::<(&Enemy, &Body)>().iter(world).map(body).collect())
            }
            _ => Timed::Tick,
        };
        Ok(())
    }

    fn step(&mut self) -> Duration {
        let Some(game) = &mut self.game else { return Duration::ZERO };
        match &mut self.timed {
            timing @ (Timed::Tick | Timed::SavedTick(_)) => {
                hold_steady(game.app.world_mut(), self.count, self.placement);
                let inputs = PerSeat::from_fn(|seat: Seat| {
                    circling(game.run().now + Ticks(QUARTER_RING.0 * seat.index() as u32))
                });
                if let Timed::SavedTick(due) = timing {
                    std::thread::sleep(due.saturating_duration_since(Instant::now()));
                    *due = Instant::now() + Duration::from_secs_f32(TICK);
                }
                game.app.insert_resource(Laps { since: Instant::now(), times: Vec::new() });
                let time = timed(|| {
                    game.tick(inputs);
                    if matches!(timing, Timed::SavedTick(_)) {
                        self.saves.after_tick(game.app.world());
                    }
                });
                let world = game.app.world_mut();
                self.enemies = world.query::<&Enemy>().iter(world).len();
                time
            }
            Timed::StateCopy => {
                let mut copy = None;
                timed(|| copy = Some(StateCopy::of(game.app.world())))
            }
            Timed::KdTree(bodies) => {
                let stiffness = self.content.rules.steering.stiffness;
                timed(|| _ = std::hint::black_box(space_by_kd_tree(bodies, stiffness)))
            }
        }
    }

    fn enemies(&self) -> Option<usize> {
        matches!(self.timed, Timed::Tick | Timed::SavedTick(_)).then_some(self.enemies)
    }

    fn laps(&self) -> &[(String, Duration)] {
        let game = self.game.as_ref().filter(|_| matches!(self.timed, Timed::Tick));
        game.and_then(|game| game.app.world().get_resource::<Laps>())
            .map_or(&[], |laps| &laps.times)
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
fn space_by_kd_tree(bodies: &[([f32; 2], (f32, f32))], stiffness: f32) -> Vec<Vec2> {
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
        pushes.sum::<Vec2>() * stiffness
    });
    pushes.collect()
}
