//! When enemies attack. Each uses its attacks in turn: wind up, strike, rest.

use bevy::{prelude::*, utils::Parallel};

use super::{
    Action, Crowd, Enemy, History, Rank, Threat,
    strikes::{AttackEffects, Strike},
};
use crate::{
    content::{Rules, rules::AttackForm},
    parallel::for_each_entity,
    sim::{
        Body, Run, RunRules,
        damage::{Damage, DamageSource, Element, EnemyVictimQuery, Health, Hit, Origin},
        party::{Party, PartyMember},
        paths::Paths,
        status::ActiveStatus,
    },
    spatial::tile_at,
    units::{TICK, Ticks},
};

/// Past this many missiles and blasts, no attack begins and no volley is loosed. Only a mod can come
/// near it.
pub(in crate::sim) const MOST_THREATS: usize = 4000;
/// The tiles that may be doused or rallied in one tick. More wait for the next.
const MOST_AURA_TILES: usize = 10_000;

/// Those whose attack may begin or end in this tick, each with its serial. Empty between two ticks, so
/// it is not state.
#[derive(Resource, Default)]
pub(super) struct DueAttackers(Parallel<Vec<(u32, Entity)>>);

pub(super) fn find_attackers(
    mut enemies: Query<(Entity, &Enemy, &Action, &Health, &History, &Body)>,
    due: ResMut<DueAttackers>,
    party: Res<Party>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let now = run.now;
    let rules = &***rules;
    for_each_entity(
        &mut enemies,
        || due.0.borrow_local_mut(),
        |due, (entity, enemy, action, health, history, body)| {
            let is_due = match *action {
                Action::WindingUp { until, .. }
                | Action::Rushing { until, .. }
                | Action::Leaping { until, .. } => until <= now,
                Action::Chasing { rests_until } => {
                    (rules.enemies[enemy.kind].has_attacks() || enemy.rank == Rank::Elite)
                        && rests_until <= now
                        && may_attack(enemy, *health, history, body.at, &party, rules)
                }
            };
            if is_due {
                due.push((enemy.serial, entity));
            }
        },
    );
}

/// With several attacks, one that is out of range must still be looked at, to go on to the next.
fn may_attack(
    enemy: &Enemy,
    health: Health,
    history: &History,
    at: Vec2,
    party: &Party,
    rules: &Rules,
) -> bool {
    let mut attacks = enemy.attacks(health, history, rules);
    match [attacks.next(), attacks.next()] {
        [None, _] => false,
        [Some(only), None] => {
            let range = rules.attacks[only].range;
            at.distance_squared(party.in_seat_or_nearest(enemy.target, at).at) <= range * range
        }
        _ => true,
    }
}

pub(super) fn use_attacks(
    mut due: ResMut<DueAttackers>,
    mut enemies: Query<(EnemyVictimQuery, &mut Action)>,
    mut effects: AttackEffects,
    damage: Damage,
    threats: Query<&Threat>,
    party: Res<Party>,
    paths: Res<Paths>,
    crowd: Crowd,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let now = run.now;
    let mut attackers = Vec::new();
    due.0.drain_into(&mut attackers);
    attackers.sort_unstable_by_key(|(serial, _)| *serial);

    let mut room = MOST_THREATS.saturating_sub(threats.iter().len());
    let mut aura_room = MOST_AURA_TILES;
    let mut auras = Vec::new();
    for (_, entity) in attackers {
        let Ok((mut row, mut action)) = enemies.get_mut(entity) else { continue };
        let mut it = row.victim();
        let at = it.body.at;
        let by = it.enemy.kind;
        let rage = it.enemy.rage(it.history, now, &rules);
        match *action {
            Action::Chasing { rests_until }
                if room > 0 && !it.enemy.is_stunned(it.statuses, &rules) =>
            {
                let mut attacks = it.enemy.attacks(*it.health, it.history, &rules);
                let (made, known) =
                    (usize::from(it.history.attacks_made), attacks.clone().count().max(1));
                let Some(id) = attacks.nth(made % known) else { continue };
                let attack = &rules.attacks[id];
                let can_reach = |hero: &&PartyMember| {
                    let is_blind = attack.form == AttackForm::Charge
                        && !paths.to_hero.is_in_sight(hero.seat, tile_at(at));
                    at.distance(hero.at) <= attack.range && !is_blind
                };
                let target = if it.enemy.is_boss(&rules) {
                    // One further on after each round of its attacks, so that everyone gets each of them.
                    party.in_turn_from(made % known + made / known).find(can_reach)
                } else {
                    Some(party.in_seat_or_nearest(it.enemy.target, at)).filter(can_reach)
                };
                if let Some(hero) = target {
                    let aim = (hero.at - at).normalize_or(Vec2::X);
                    let way = if attack.form == AttackForm::Leap { hero.at - at } else { aim };
                    *action =
                        Action::WindingUp { attack: id, aim: way, until: now + attack.windup };
                    effects.warn(&Strike { attack: id, by, at, aim, rage }, hero.at);
                    if attack.form.is_blast() {
                        room = room.saturating_sub(attack.count as usize);
                    }
                } else if now - rests_until > rules.combat.patience {
                    // Or a hero could stall a boss by staying just out of range of one attack.
                    it.history.attacks_made = it.history.attacks_made.wrapping_add(1);
                    *action = Action::Chasing { rests_until: now };
                }
            }
            Action::Chasing { .. } => {}
            Action::WindingUp { attack: id, aim, .. } => {
                let attack = &rules.attacks[id];
                let (left, needs) = match attack.form {
                    AttackForm::Douse | AttackForm::Rally => {
                        (&mut aura_room, (2 * attack.radius as usize + 1).pow(2))
                    }
                    AttackForm::Volley => (&mut room, attack.count as usize),
                    _ => (&mut 1, 0),
                };
                // What is already shown on the ground lands all the same.
                let is_shown = attack.form.is_blast();
                if *left == 0 || (!is_shown && it.enemy.is_stunned(it.statuses, &rules)) {
                    continue;
                }
                *left = left.saturating_sub(needs);
                let rest = Ticks::from_seconds(attack.rest.seconds() / rage);
                let until = now + attack.lasts;
                *action = match attack.form {
                    AttackForm::Charge => {
                        Action::Rushing { velocity: aim * attack.speed, until, rest }
                    }
                    AttackForm::Leap => Action::Leaping {
                        attack: id,
                        velocity: aim / attack.lasts.seconds().max(TICK),
                        until,
                    },
                    _ => Action::Chasing { rests_until: now + rest },
                };
                it.history.attacks_made = it.history.attacks_made.wrapping_add(1);
                it.history.last_action = Some(now);
                if attack.dies {
                    let own = Origin::new(DamageSource::Attack(by, id), None);
                    damage.deal(&Hit::steady(own, Element::Physical, f32::INFINITY), &mut it);
                }
                auras.extend(effects.strike(&Strike { attack: id, by, at, aim, rage }));
            }
            Action::Leaping { attack, .. } => {
                it.enemy.velocity = Vec2::ZERO;
                let rest = Ticks::from_seconds(rules.attacks[attack].rest.seconds() / rage);
                *action = Action::Chasing { rests_until: now + rest };
            }
            Action::Rushing { rest, .. } => *action = Action::Chasing { rests_until: now + rest },
        }
    }

    for aura in auras {
        for neighbour in crowd.touching(aura.at, aura.radius) {
            if let Ok((mut row, _)) = enemies.get_mut(crowd.entity(neighbour)) {
                let it = row.victim();
                let left = aura.lasts.max(it.statuses.time_left(aura.status));
                it.statuses.set(ActiveStatus::plain(aura.status, left));
            }
        }
    }
}
