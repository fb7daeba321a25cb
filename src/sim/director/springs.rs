//! A spring: first a warning, then a stream of enemies.

use bevy::prelude::*;
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Id, Rules,
        rules::{EnemyKind, Source},
    },
    sim::{
        Body, Dice, Run, RunRules, SimEvent, SimEventKind,
        geometry::somewhere_within,
        horde::{Action, Enemy},
        paths::Paths,
    },
    spatial::tile_at,
    units::Ticks,
};

/// How long a spring takes to empty.
const POURS_FOR: Ticks = Ticks(90);

/// Places beyond a mode's limit, so that a full field does not keep a boss or an elite out.
pub(super) const RESERVED: usize = 32;

/// Past this many, no more open. Only a mod can come near it.
const MOST_SPRINGS: usize = 1000;
/// A stampede runs for this long, at this multiple of its usual speed.
const STAMPEDE: (Ticks, f32) = (Ticks(270), 2.0);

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
    pub(super) pours: Ticks,
    pub(super) waiting: Vec<Id<EnemyKind>>,
    pub(super) is_elite: bool,
    /// The way that its enemies run.
    pub(super) stampede: Option<Vec2>,
}

impl Spring {
    pub(in crate::sim) fn new(
        at: Vec2,
        source: Source,
        waiting: Vec<Id<EnemyKind>>,
        now: Ticks,
        rules: &Rules,
    ) -> Self {
        let widest = waiting.iter().map(|&kind| rules.enemies[kind].radius).fold(0.6, f32::max);
        let radius = (widest + (waiting.len() as f32).sqrt() * 0.15).min(4.0);
        let pours = now + rules.horde.spring_warning;
        Self { at, radius, source, announced: now, pours, waiting, is_elite: false, stampede: None }
    }

    pub(crate) fn closes(&self) -> Ticks {
        self.pours + POURS_FOR
    }
}

impl Springs {
    pub(in crate::sim) fn next_serial(&mut self) -> u32 {
        self.enemies_made = self.enemies_made.wrapping_add(1);
        self.enemies_made
    }

    pub(in crate::sim) fn has_room(&self) -> bool {
        self.open.len() < MOST_SPRINGS
    }

    /// Enemies that are announced, and not yet out.
    pub(super) fn waiting(&self) -> usize {
        self.open.iter().map(|spring| spring.waiting.len()).sum()
    }
}

pub(super) fn pour_enemies(
    mut commands: Commands,
    mut springs: ResMut<Springs>,
    mut dice: ResMut<Dice>,
    paths: Res<Paths>,
    enemies: Query<&Enemy>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let rng = &mut dice.combat;
    let now = run.now;
    let mut room =
        (rules.modes[run.mode].most_enemies + RESERVED).saturating_sub(enemies.iter().len());
    let mut open = std::mem::take(&mut springs.open);
    for spring in open.iter_mut().filter(|spring| spring.pours <= now) {
        let share = spring.waiting.len() as f32 / ((spring.closes() - now).0 + 1) as f32;
        // The first comes at once, so that a boss is on time.
        let count = (share + rng.random::<f32>()) as usize + usize::from(spring.pours == now);
        for _ in 0..count {
            let Some(kind) = spring.waiting.pop() else { break };
            let is_special = spring.is_elite || rules.enemies[kind].boss.is_some();
            if room <= if is_special { 0 } else { RESERVED } {
                continue;
            }
            room -= 1;

            let mut enemy = Enemy::new(springs.next_serial(), kind, &run, &rules);
            if spring.source != Source::Ground {
                enemy.wet_for = rules.fire.wet_for;
            }
            if spring.is_elite {
                enemy.promote(&rules);
            }
            if let Some(way) = spring.stampede {
                let velocity = way * rules.enemies[kind].speed * STAMPEDE.1;
                enemy.action =
                    Action::Rushing { velocity, until: now + STAMPEDE.0, rest: Ticks::ZERO };
            }
            let spot = somewhere_within(spring.at, spring.radius, rng);
            let at = if paths.to_hero.reaches(tile_at(spot)) { spot } else { spring.at };
            if rules.enemies[kind].boss.is_some() {
                events.write(SimEventKind::BossCame(kind).at(at));
            }
            commands.spawn((enemy, Body::new(at)));
        }
    }
    open.retain(|spring| now < spring.closes());
    springs.open = open;
}
