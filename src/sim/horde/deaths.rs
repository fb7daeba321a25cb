//! What a dead enemy leaves: embers, pickups, its young, and perhaps the win.

use bevy::{prelude::*, utils::Parallel};
use rand::Rng;

use super::{Enemy, EnemyBundle, History, pace::LARGE_HORDE};
use crate::{
    content::{Id, rules::EnemyKind},
    parallel::for_each_entity,
    sim::{
        Body, Outcome, Run, RunRules, SimEvent, SimEventKind, Tally,
        damage::Health,
        director::Springs,
        embers::Ember,
        geometry::fan,
        paths::Paths,
        pickups::{Dropped, Drops, MOST_PICKUPS},
        rng::CombatRng,
    },
    spatial::tile_at,
};

/// A tick buries at most one in so many of a large horde. Of more who are dead, the oldest go first.
const BURIED_ONE_IN: usize = 48;
const LEAST_BURIED: usize = 1024;
/// The search for the dead is so quick that fewer are not worth another thread.
const SEARCHED_ALONE: usize = 1 << 17;

/// Found in this tick, on any thread, each with its serial. Empty between two ticks, so it is not state.
#[derive(Resource, Default)]
pub(super) struct Dead(Parallel<Vec<(u32, Entity)>>);

pub(super) fn find_dead(mut enemies: Query<(Entity, &Enemy, &Health)>, dead: ResMut<Dead>) {
    for_each_entity(
        &mut enemies,
        SEARCHED_ALONE,
        || dead.0.borrow_local_mut(),
        |dead, (entity, enemy, health)| {
            if health.is_empty() {
                dead.push((enemy.serial, entity));
            }
        },
    );
}

pub(super) fn bury_dead(
    mut commands: Commands,
    mut found: ResMut<Dead>,
    enemies: Query<(Entity, &Enemy, &Health, &History, &Body)>,
    pickups: Query<&Dropped>,
    mut run: ResMut<Run>,
    mut tally: ResMut<Tally>,
    mut springs: ResMut<Springs>,
    mut drops: ResMut<Drops>,
    mut rng: ResMut<CombatRng>,
    paths: Res<Paths>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let mode = &rules.modes[run.mode];
    let mut alive = enemies.iter().len();
    tally.peak_enemies = tally.peak_enemies.max(alive);
    let mut dead = Vec::new();
    found.0.drain_into(&mut dead);
    let most = if alive < LARGE_HORDE { alive } else { (alive / BURIED_ONE_IN).max(LEAST_BURIED) };
    if dead.len() > most {
        dead.select_nth_unstable_by_key(most, |(serial, _)| *serial);
        dead.truncate(most);
    }
    dead.sort_unstable_by_key(|(serial, _)| *serial);

    let mut lying = pickups.iter().len();
    let withheld = Vec::from_iter(run.depths(&rules).flat_map(|it| &it.withholds).copied());
    let mut due = std::iter::from_fn({
        let (now, rules) = (run.now, &rules);
        move || drops.take_due(now, &withheld, rules)
    })
    .fuse();
    for (entity, enemy, _, history, &Body { at, .. }) in
        enemies.iter_many(dead.iter().map(|it| it.1))
    {
        let kind = &rules.enemies[enemy.kind];
        commands.entity(entity).despawn();
        alive -= 1;
        tally.kills += 1;
        if kind.boss.is_some() {
            *tally.bosses_slain.entry(rules.enemies.name(enemy.kind).to_owned()).or_default() += 1;
        }
        events.write(SimEventKind::EnemyDied(enemy.kind).at(at));

        let embers = (kind.embers as f32 * history.might) as u32;
        if embers > 0 && enemy.serial.is_multiple_of(kind.embers_from) {
            commands.spawn((Ember::new(embers), Body::new(at)));
        }
        let of_boss = rules.horde.boss_prize.filter(|_| kind.boss.is_some());
        let prize = enemy.is_special(&rules).then(|| of_boss.unwrap_or(rules.horde.prize));
        let usual = (lying < MOST_PICKUPS).then(|| prize.or_else(|| due.next())).flatten();
        let own = kind.drops.iter().filter(|(_, chance)| rng.0.random::<f32>() < chance.0);
        for pickup in usual
            .into_iter()
            .chain(own.map(|(&pickup, _)| pickup))
            .take(MOST_PICKUPS.saturating_sub(lying))
        {
            lying += 1;
            commands.spawn((Dropped(pickup), Body::new(at)));
        }
        // Not from a flier that dies over a wood: its young could not get out.
        let broods = enemy.modifiers(history, &rules).map(|it| (enemy.kind, it.brood));
        let litters = kind.splits.iter().map(|it| (it.into, it.count)).chain(broods);
        for (into, count) in litters.filter(|it| it.1 > 0 && paths.to_hero.reaches(tile_at(at))) {
            let room = mode.most_enemies.saturating_sub(alive);
            for way in fan(enemy.facing, count, 360.0).take(room) {
                let mut young = EnemyBundle::new(springs.next_serial(), into, at, &run, &rules);
                young.enemy.velocity = way * rules.combat.split_speed;
                commands.spawn(young);
                alive += 1;
            }
        }
        let wins =
            |kind: Id<EnemyKind>| rules.enemies[kind].boss.as_ref().is_some_and(|it| it.wins);
        let has_twin = || {
            let living = enemies.iter().filter(|it| !it.2.is_empty()).map(|it| it.1.kind);
            let waiting = springs.open.iter().flat_map(|spring| &spring.waiting).copied();
            run.twins(&rules).is_some() && living.chain(waiting).any(wins)
        };
        if wins(enemy.kind) && mode.rounds.is_none() && !has_twin() {
            run.outcome = Outcome::Won;
        }
    }
}
