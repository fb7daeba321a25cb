//! A spring: first a warning, then a stream of enemies.

use bevy::prelude::*;
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Id, Rules,
        rules::{EnemyKind, On, Source},
    },
    sim::{
        Run, RunRules, SimEvent, SimEventKind,
        geometry::somewhere_within,
        horde::{Action, Enemy, EnemyBundle, Modifiers, Rank},
        party::Party,
        paths::Paths,
        rng::CombatRng,
        status::ActiveStatus,
        terrain::Land,
        triggers::{Occasion, Occasions},
    },
    spatial::tile_at,
    units::Ticks,
};

/// Places beyond a mode's limit, so that a full field does not keep a boss or an elite out.
pub(super) const RESERVED: usize = 32;
/// Those of them that no elite may take.
pub(super) const FOR_BOSSES: usize = 8;

/// Past this many, no more open. Only a mod can come near it.
const MOST_SPRINGS: usize = 1000;

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Springs {
    pub(crate) open: Vec<Spring>,
    pub(in crate::sim) enemies_made: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Spring {
    pub(crate) at: Vec2,
    pub(crate) radius: f32,
    pub(crate) source: Source,
    pub(crate) announced: Ticks,
    pub(in crate::sim) pours: Ticks,
    pub(crate) closes: Ticks,
    pub(in crate::sim) waiting: Vec<Id<EnemyKind>>,
    pub(in crate::sim) rank: Rank,
    pub(in crate::sim) modifiers: Modifiers,
    /// A factor on a boss's health and embers.
    pub(in crate::sim) might: f32,
    /// The way that its enemies run.
    pub(in crate::sim) stampede: Option<Vec2>,
}

impl Spring {
    pub(in crate::sim) fn new(
        at: Vec2,
        source: Source,
        waiting: Vec<Id<EnemyKind>>,
        now: Ticks,
        rules: &Rules,
    ) -> Self {
        let spawning = &rules.spawning;
        let radii = waiting.iter().map(|&kind| rules.enemies[kind].radius);
        let widest = radii.fold(spawning.narrowest_spring, f32::max);
        let growth = (waiting.len() as f32).sqrt() * spawning.spring_growth;
        let pours = now + rules.horde.spring_warning;
        Self {
            at,
            radius: (widest + growth).min(spawning.widest_spring),
            source,
            announced: now,
            pours,
            closes: pours + spawning.pours_for,
            waiting,
            rank: Rank::Common,
            modifiers: Modifiers::default(),
            might: 1.0,
            stampede: None,
        }
    }
}

impl Springs {
    pub(in crate::sim) fn next_serial(&mut self) -> u32 {
        self.enemies_made = self.enemies_made.wrapping_add(1);
        self.enemies_made
    }

    pub(in crate::sim) fn has_room(&self, is_for_boss: bool) -> bool {
        self.open.len() < MOST_SPRINGS * (1 + usize::from(is_for_boss))
    }

    /// Enemies that are announced, and not yet out.
    pub(super) fn waiting(&self) -> usize {
        self.open.iter().map(|spring| spring.waiting.len()).sum()
    }
}

pub(super) fn pour_enemies(
    mut commands: Commands,
    mut springs: ResMut<Springs>,
    mut rng: ResMut<CombatRng>,
    paths: Res<Paths>,
    land: Res<Land>,
    party: Res<Party>,
    mut occasions: ResMut<Occasions>,
    enemies: Query<&Enemy>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let rng = &mut rng.0;
    let now = run.now;
    let mut room =
        (rules.modes[run.mode].most_enemies + RESERVED).saturating_sub(enemies.iter().len());
    let mut open = std::mem::take(&mut springs.open);
    for spring in open.iter_mut().filter(|spring| spring.pours <= now) {
        let share = spring.waiting.len() as f32 / ((spring.closes - now).0 + 1) as f32;
        // The first comes at once, so that a boss is on time.
        let count = (share + rng.random::<f32>()) as usize + usize::from(spring.pours == now);
        for _ in 0..count {
            let Some(kind) = spring.waiting.pop() else { break };
            let is_boss = rules.enemies[kind].boss.is_some();
            if is_boss && room == 0 {
                // The run may hang on it, so it waits for a place.
                spring.waiting.push(kind);
                spring.closes = spring.closes.max(now + Ticks(1));
                break;
            }
            if !is_boss && room <= if spring.rank == Rank::Elite { FOR_BOSSES } else { RESERVED } {
                continue;
            }
            room -= 1;

            let spot = somewhere_within(spring.at, spring.radius, rng);
            let at = if paths.to_hero.reaches(tile_at(spot)) && !land.is_shunned(tile_at(spot)) {
                spot
            } else {
                spring.at
            };
            let mut enemy = EnemyBundle::new(springs.next_serial(), kind, at, &run, &rules);
            if spring.source != Source::Ground {
                enemy.statuses.set(ActiveStatus::plain(rules.roles.wet, rules.fire.wet_for));
            }
            if spring.rank == Rank::Elite {
                enemy.promote(spring.modifiers, &rules);
            }
            if let Some(way) = spring.stampede {
                enemy.action = Action::Rushing {
                    velocity: way * rules.enemies[kind].speed * rules.spawning.stampede_pace,
                    until: now + rules.spawning.stampede_lasts,
                    rest: Ticks::ZERO,
                };
            }
            if is_boss {
                enemy.scale(spring.might);
                events.write(SimEventKind::BossCame(kind).at(at));
                occasions.extend(party.iter().map(|hero| Occasion::new(On::Boss, hero.seat, at)));
            }
            commands.spawn(enemy);
        }
    }
    open.retain(|spring| now < spring.closes);
    springs.open = open;
}
