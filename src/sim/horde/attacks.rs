//! When enemies attack. Each uses its attacks in turn: wind up, strike, rest.

use bevy::{prelude::*, utils::Parallel};

use super::{
    Action, Crowd, Rank, Threat,
    strikes::{AttackEffects, Strike},
};
use crate::{
    content::{Rules, rules::AttackForm},
    sim::{
        Run, RunRules,
        damage::{Damage, DamageSource, Element, EnemyVictim, EnemyVictimQuery, Hit, Origin},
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
pub(super) struct DueAttackers(pub(super) Parallel<Vec<(u32, Entity)>>);

/// Tells whose attack may begin or end in this tick.
pub(super) struct Lookout<'a> {
    party: &'a Party,
    rules: &'a Rules,
    now: Ticks,
    /// By the index of each kind, where one that chases and is no elite might attack.
    ranges: Vec<Rect>,
}

impl<'a> Lookout<'a> {
    pub(super) fn new(party: &'a Party, now: Ticks, rules: &'a Rules) -> Self {
        let ranges = rules.enemies.values().iter().map(|kind| {
            let mut attacks = kind.phases().flat_map(|(_, attacks)| attacks);
            match [attacks.next(), attacks.next()] {
                [None, _] => Rect::EMPTY,
                // With a little over, for rounding.
                [Some(&only), None] => party.bounds.inflate(rules.attacks[only].range + 1.0),
                _ => party.bounds.inflate(f32::INFINITY),
            }
        });
        Self { party, rules, now, ranges: ranges.collect() }
    }

    /// A quick look, which misses none that [`Self::is_due`].
    #[inline(always)]
    pub(super) fn may_be_due(&self, it: &EnemyVictim, action: &Action) -> bool {
        let (Rect { min, max }, at) = (self.ranges[it.enemy.kind.index()], it.body.at);
        let is_in_range = Vec4::from((min, -max)).cmple(Vec4::from((at, -at))).all();
        !matches!(action, Action::Chasing { .. }) | is_in_range | (it.enemy.rank == Rank::Elite)
    }

    #[inline]
    pub(super) fn is_due(&self, it: &EnemyVictim, action: &Action) -> bool {
        match *action {
            Action::WindingUp { until, .. }
            | Action::Rushing { until, .. }
            | Action::Leaping { until, .. } => until <= self.now,
            Action::Chasing { rests_until } => {
                self.may_be_due(it, action)
                    && rests_until <= self.now
                    && self.may_attack(it, rests_until)
            }
        }
    }

    fn may_attack(&self, it: &EnemyVictim, rests_until: Ticks) -> bool {
        let (at, rules) = (it.body.at, self.rules);
        let mut ranges =
            it.enemy.attacks(*it.health, it.history, rules).map(|id| rules.attacks[id].range);
        match [ranges.next(), ranges.next()] {
            [None, _] => false,
            [Some(range), None] => {
                let hero = self.party.in_seat_or_nearest(it.enemy.target, at);
                at.distance_squared(hero.at) <= range * range
            }
            // Out of range of all of them, it only goes on to the next now and then.
            [Some(first), Some(second)] => {
                self.now - rests_until > rules.combat.patience
                    || at.distance(self.party.nearest(at).at)
                        <= ranges.fold(first.max(second), f32::max) + 1.0
            }
        }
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
    let (now, fury) = (run.now, run.horde_fury(&rules));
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
        let strike = |attack, aim| Strike { attack, by, at, aim, rage: rage * fury };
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
                    effects.warn(&strike(id, aim), hero.at);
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
                auras.extend(effects.strike(&strike(id, aim)));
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
