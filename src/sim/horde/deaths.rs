//! What a dead enemy leaves: embers, pickups, its young, and perhaps the win.

use bevy::prelude::*;

use super::{Enemy, burning::Busy};
use crate::sim::{
    Body, Outcome, Run, RunRules, SimEvent, SimEventKind, Tally,
    director::Springs,
    embers::Ember,
    geometry::fan,
    paths::Paths,
    pickups::{Dropped, Drops},
};

/// The young fly apart at this speed, in tiles a second.
const SPLIT_SPEED: f32 = 5.0;

pub(super) fn bury_dead(
    mut commands: Commands,
    enemies: Query<(Entity, &Enemy, &Body)>,
    mut run: ResMut<Run>,
    mut tally: ResMut<Tally>,
    mut springs: ResMut<Springs>,
    mut drops: ResMut<Drops>,
    rules: Res<RunRules>,
    paths: Res<Paths>,
    busy: Res<Busy>,
    mut events: EventWriter<SimEvent>,
) {
    let mode = &rules.modes[run.mode];
    let mut alive = enemies.iter().len();
    tally.peak_enemies = tally.peak_enemies.max(alive);
    for (entity, enemy, &Body { at, .. }) in enemies
        .iter_many(busy.acting.iter().map(|enemy| enemy.1))
        .filter(|(_, enemy, _)| enemy.health <= 0.0)
    {
        let kind = &rules.enemies[enemy.kind];
        commands.entity(entity).despawn();
        alive -= 1;
        tally.kills += 1;
        events.write(SimEventKind::EnemyDied(enemy.kind).at(at));

        if kind.embers > 0 {
            commands.spawn((Ember::new(kind.embers), Body::new(at)));
        }
        let prize = (enemy.is_elite || kind.boss.is_some()).then_some(rules.horde.prize);
        if let Some(pickup) = prize.or_else(|| drops.take_due(run.now, &rules)) {
            commands.spawn((Dropped(pickup), Body::new(at)));
        }
        // Not from a flier that dies over a wood: its young could not get out.
        if let Some(split) =
            kind.splits.as_ref().filter(|_| paths.to_hero.reaches(crate::spatial::tile_at(at)))
        {
            for way in
                fan(enemy.facing, split.count, 360.0).take(mode.most_enemies.saturating_sub(alive))
            {
                let young = Enemy::new(springs.next_serial(), split.into, &run, &rules);
                commands.spawn((Enemy { velocity: way * SPLIT_SPEED, ..young }, Body::new(at)));
                alive += 1;
            }
        }
        if kind.boss.as_ref().is_some_and(|boss| boss.wins) && mode.rounds.is_none() {
            run.outcome = Outcome::Won;
        }
    }
}
