//! Waves open springs near the hero, and springs let enemies out.
//!
//! The simulation does not know what is on screen. So every enemy comes from a spring that was
//! announced beforehand, and nothing pops into view, whatever the zoom.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{
    Begin, Body, Dice, Run, RunRules, Step, Tick, hero::Hero, horde::Enemy, paths::Paths,
    terrain::Land,
};
use crate::{
    content::{
        Id, Rules,
        rules::{EnemyKind, Source},
    },
    spatial::{centre_of, tile_at},
    units::Ticks,
};

/// How long a spring takes to empty.
const POURS_FOR: Ticks = Ticks(90);

/// Places that are tried for each spring.
const TRIES: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Begin,
        (|mut commands: Commands| commands.init_resource::<Springs>()).in_set(Step::Waves),
    )
    .add_systems(Tick, (announce_waves, pour_enemies).chain().in_set(Step::Waves));
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Springs {
    pub(crate) open: Vec<Spring>,
    enemies_made: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Spring {
    pub(crate) at: Vec2,
    pub(crate) radius: f32,
    pub(crate) source: Source,
    pub(crate) announced: Ticks,
    pub(crate) pours: Ticks,
    waiting: Vec<Id<EnemyKind>>,
}

impl Spring {
    pub(crate) fn closes(&self) -> Ticks {
        self.pours + POURS_FOR
    }
}

impl Springs {
    pub(super) fn next_serial(&mut self) -> u32 {
        self.enemies_made = self.enemies_made.wrapping_add(1);
        self.enemies_made
    }
}

fn announce_waves(
    mut springs: ResMut<Springs>,
    mut dice: ResMut<Dice>,
    (hero, enemies): (Single<&Body, With<Hero>>, Query<&Enemy>),
    (land, paths): (Res<Land>, Res<Paths>),
    (run, rules): (Res<Run>, Res<RunRules>),
) {
    let (rng, now) = (&mut dice.waves, run.now);
    // The first tick is number 1, and a wave may start at 0.
    for wave in rules.waves.values().iter().filter(|wave| wave.is_due(now - Ticks(1))) {
        let waiting: usize = springs.open.iter().map(|spring| spring.waiting.len()).sum();
        let room = rules.horde.limit.saturating_sub(enemies.iter().len() + waiting);
        let mut recruits = Vec::new();
        for (&kind, count) in &wave.enemies {
            let count = (count.0 * wave.scale_at(now) + rng.random::<f32>()) as usize;
            recruits.extend(std::iter::repeat_n(kind, count.min(room)));
        }
        recruits.shuffle(rng);
        recruits.truncate(room);

        for group in recruits.chunks(recruits.len().div_ceil(wave.springs as usize).max(1)) {
            let Some(at) = find_place(wave.source, hero.at, (&land, &paths, &rules), rng) else {
                continue;
            };
            springs.open.push(Spring {
                at,
                radius: (0.8 + (group.len() as f32).sqrt() * 0.15).min(4.0),
                source: wave.source,
                announced: now,
                pours: now + rules.horde.spring_warning,
                waiting: group.to_vec(),
            });
        }
    }
}

/// The best of a few places around the hero, among those from which the hero can be reached.
fn find_place(
    source: Source,
    hero: Vec2,
    (land, paths, rules): (&Land, &Paths, &Rules),
    rng: &mut impl Rng,
) -> Option<Vec2> {
    let horde = &rules.horde;
    let mut places = |farthest: f32| -> Vec<Vec2> {
        let place = |_| {
            let distance = horde.nearest_spring.lerp(farthest, rng.random());
            centre_of(tile_at(hero + Vec2::from_angle(rng.random_range(0.0..TAU)) * distance))
        };
        (0..TRIES).map(place).filter(|&at| paths.to_hero.reaches(tile_at(at))).collect()
    };
    let (at_sea, inland) = (places(horde.farthest_at_sea), places(horde.farthest_inland));
    let fuel_on_the_way = |from: &Vec2| {
        let tiles = (0..8).map(|eighth| tile_at(from.lerp(hero, eighth as f32 / 8.0)));
        tiles.filter(|&tile| land.fuel(tile, rules).is_some() && land[tile].prop.is_none()).count()
    };
    match source {
        Source::Water => at_sea
            .into_iter()
            .find(|&at| land.footing_at(at).is_water())
            .or(inland.first().copied()),
        Source::Ground => inland.into_iter().max_by_key(fuel_on_the_way),
    }
}

fn pour_enemies(
    mut commands: Commands,
    mut springs: ResMut<Springs>,
    mut dice: ResMut<Dice>,
    paths: Res<Paths>,
    (run, rules): (Res<Run>, Res<RunRules>),
) {
    let (rng, now) = (&mut dice.waves, run.now);
    let mut open = std::mem::take(&mut springs.open);
    for spring in open.iter_mut().filter(|spring| spring.pours <= now) {
        let share = spring.waiting.len() as f32 / ((spring.closes() - now).0 + 1) as f32;
        for _ in 0..(share + rng.random::<f32>()) as usize {
            let Some(kind) = spring.waiting.pop() else { break };
            let spot = spring.at
                + Vec2::from_angle(rng.random_range(0.0..TAU))
                    * spring.radius
                    * rng.random::<f32>().sqrt();
            let at = if paths.to_hero.reaches(tile_at(spot)) { spot } else { spring.at };
            let mut enemy = Enemy::new(springs.next_serial(), kind, now, &rules);
            if spring.source == Source::Water {
                enemy.wet_for = rules.fire.wet_for;
            }
            commands.spawn((enemy, Body::new(at)));
        }
    }
    open.retain(|spring| now < spring.closes());
    springs.open = open;
}
