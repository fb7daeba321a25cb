//! Enemies. All are in one archetype, and their row order is part of the game's state.

mod burning;
mod crowd;
mod movement;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(super) use crowd::Crowd;

use super::{
    Body, Happening, Run, RunRules, SimEvent, Step, Tally, Tick,
    embers::Ember,
    hero::{self, Hero},
};
use crate::{
    content::{
        Id, Rules,
        rules::{EnemyKind, FireRules},
    },
    units::Ticks,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Crowd>().add_systems(
        Tick,
        (
            (crowd::index_crowd, movement::move_horde).chain().in_set(Step::HordeMoves),
            (burning::soak_and_scorch, burning::pass_fire_on).chain().in_set(Step::HordeBurns),
            strike_hero.in_set(Step::HordeStrikes),
            bury_dead.in_set(Step::HordeDies),
        ),
    );
}

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Enemy {
    /// Unique within the run, and the same in every replay of it, which an `Entity` is not.
    pub(crate) serial: u32,
    pub(crate) kind: Id<EnemyKind>,
    pub(crate) health: f32,
    /// In tiles a second.
    pub(crate) velocity: Vec2,
    /// A unit vector. Knockback does not turn it.
    pub(crate) facing: Vec2,
    pub(crate) wet_for: Ticks,
    pub(crate) burning_for: Ticks,
    /// What it caught fire with, and so what it can pass on.
    heat: f32,
    pub(crate) born: Ticks,
    pub(crate) last_action: Option<Ticks>,
    pub(crate) last_hit: Option<Ticks>,
}

impl Enemy {
    pub(super) fn new(serial: u32, kind: Id<EnemyKind>, born: Ticks, rules: &Rules) -> Self {
        Self {
            serial,
            kind,
            health: rules.enemies[kind].health,
            velocity: Vec2::ZERO,
            facing: Vec2::X,
            wet_for: Ticks::ZERO,
            burning_for: Ticks::ZERO,
            heat: 0.0,
            born,
            last_action: None,
            last_hit: None,
        }
    }

    /// Takes fire damage, less if wet, and returns the health lost.
    pub(super) fn scorch(&mut self, damage: f32, rules: &FireRules) -> f32 {
        let resisted = if self.wet_for.is_running() { rules.wet_resistance } else { 0.0 };
        let lost = (damage * (1.0 - resisted)).min(self.health);
        self.health -= lost;
        lost
    }

    /// Sets it alight, unless it is wet or burns already.
    pub(super) fn catch_fire(&mut self, heat: f32, rules: &FireRules) {
        if heat > 0.0 && !self.wet_for.is_running() && !self.burning_for.is_running() {
            (self.burning_for, self.heat) = (rules.enemies_burn_for, heat);
        }
    }

    /// True on one tick in `every`, and on different ticks for different enemies.
    #[inline]
    fn takes_turn(&self, now: Ticks, every: u32) -> bool {
        now.0.wrapping_add(self.serial).is_multiple_of(every)
    }
}

fn strike_hero(
    hero: Single<(&mut Hero, &Body)>,
    mut enemies: Query<&mut Enemy>,
    crowd: Res<Crowd>,
    (run, rules): (Res<Run>, Res<RunRules>),
    mut events: EventWriter<SimEvent>,
) {
    let (mut hero, body) = hero.into_inner();
    if !hero.can_be_hit() {
        return;
    }
    let mut hardest = 0.0_f32;
    // Spacing keeps bodies just out of each other, so a blow reaches a little farther.
    for (_, touching) in crowd.touching(body.at, hero::RADIUS + 0.1) {
        if let Ok(mut enemy) = enemies.get_mut(touching.entity)
            && enemy.health > 0.0
        {
            enemy.last_action = Some(run.now);
            hardest = hardest.max(rules.enemies[enemy.kind].damage);
        }
    }
    if hardest > 0.0 {
        let kind = &rules.heroes[hero.kind];
        hero.take_hit(hardest, run.now, kind);
        events.write(Happening::HeroHit.at(body.at));
    }
}

fn bury_dead(
    mut commands: Commands,
    enemies: Query<(Entity, &Enemy, &Body)>,
    mut tally: ResMut<Tally>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    tally.peak_enemies = tally.peak_enemies.max(enemies.iter().len());
    for (entity, enemy, body) in enemies.iter().filter(|(_, enemy, _)| enemy.health <= 0.0) {
        commands.entity(entity).despawn();
        tally.kills += 1;
        events.write(Happening::EnemyDied(enemy.kind).at(body.at));
        let embers = rules.enemies[enemy.kind].embers;
        if embers > 0 {
            commands.spawn((Ember::new(embers), Body::new(body.at)));
        }
    }
}
