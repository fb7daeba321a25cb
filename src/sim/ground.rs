//! Makes the changes to the ground that are due, and lets those that go off do their harm.

use bevy::prelude::*;

use super::{
    Run, RunRules, SimEvent, SimEventKind, Step, Tick,
    damage::{Damage, DamageSource, Element, EnemyVictimQuery, HeroVictim, Hit, Origin},
    fire::{GroundEffect, GroundEffects, Spark},
    horde::{Crowd, Enemy},
    terrain::{Changes, Cover, Land},
    triggers::{Occasion, Occasions},
};
use crate::{
    content::rules::{Cause, On},
    spatial::centre_of,
};

/// In tiles changed and enemies looked at. The rest wait for the next tick.
const WORK_A_TICK: usize = 6000;
const A_CHANGE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, change_ground.in_set(Step::GroundChanges));
}

fn change_ground(
    mut changes: ResMut<Changes>,
    mut land: ResMut<Land>,
    mut ground: ResMut<GroundEffects>,
    mut occasions: ResMut<Occasions>,
    mut enemies: Query<EnemyVictimQuery>,
    mut heroes: Query<HeroVictim, Without<Enemy>>,
    damage: Damage,
    crowd: Crowd,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let mut work = 0;
    while work < WORK_A_TICK
        && let Some((tile, due)) = changes.take_due(run.now)
    {
        work += A_CHANGE;
        let is_showing = land.surface(tile) == due.from;
        // The tide may have covered it meanwhile, and only time goes on under water.
        let is_still_so =
            is_showing || (due.cause == Cause::Time && land[tile].terrain == due.from);
        let Some(change) = rules.terrains[due.from].turns.by(due.cause).filter(|_| is_still_so)
        else {
            changes.touch(tile, Cause::Time, None, run.now, &land, &rules);
            continue;
        };
        // A blast is the last of a hero's doing, or a vent that one had lit would spare the others for ever.
        let heir = due.seat.filter(|_| change.hurts == 0.0 || !run.is_party());
        changes.lay(
            tile,
            if change.back { due.was } else { change.into },
            heir,
            run.now,
            &mut land,
            &rules,
        );
        if !is_showing {
            continue;
        }
        let (at, radius) = (centre_of(tile), change.radius);
        events.write(SimEventKind::Turned(due.from, radius).at(at));
        let source = DamageSource::Terrain(due.from);
        let origin = Origin::new(source, due.seat);
        if change.light > 0.0 {
            if land[tile].cover == Cover::Ash {
                land.edit(tile, |tile| tile.cover = Cover::Whole);
            }
            work += (2 * radius as usize + 1).pow(2);
            let relights_itself =
                rules.terrains[land[tile].terrain].turns.by(Cause::Fire).is_some();
            let origin = if relights_itself { Origin::new(source, heir) } else { origin };
            ground.push(GroundEffect::Light {
                at,
                radius,
                spark: Spark { heat: change.light, origin },
            });
        }
        if change.saps > 0.0 {
            work += crowd.work_to_search(at, radius);
            for neighbour in crowd.touching(at, radius) {
                let Ok(mut row) = enemies.get_mut(crowd.entity(neighbour)) else { continue };
                let mut victim = row.victim();
                let amount = victim.common_health(&rules) * change.saps;
                damage.deal(
                    &Hit { heat: change.light, ..Hit::steady(origin, Element::Physical, amount) },
                    &mut victim,
                );
            }
        }
        for mut victim in heroes.iter_mut().filter(|_| change.hurts > 0.0) {
            let is_by_partner = due.seat.is_some_and(|seat| seat != *victim.seat);
            if victim.body.at.distance(at) < radius && !is_by_partner && victim.hero.can_be_hit() {
                damage.deal(&Hit::by_enemy(source, change.hurts), &mut victim);
                occasions.push(Occasion::new(On::Hurt, *victim.seat, victim.body.at));
            }
        }
    }
}
