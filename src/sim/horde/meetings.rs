//! What happens when one enemy has two statuses that meet.

use crate::{
    content::{
        Rules,
        rules::{Ends, Owner},
    },
    sim::{
        SimEventKind,
        damage::{DamageLog, EnemyVictim},
        triggers::{Occasion, Target},
    },
};

/// One meeting a tick: the first in the order of the statuses' ids.
#[inline(never)]
pub(super) fn meet(victim: &mut EnemyVictim, rules: &Rules, log: &mut DamageLog) {
    let statuses = &mut *victim.statuses;
    let pairs = statuses.held().flat_map(|this| {
        let others = rules.statuses[this].meets.keys().filter(|&&other| statuses.has(other));
        others.map(move |&other| (this, other))
    });
    let Some((this, other)) = pairs.min() else { return };
    let meeting = &rules.statuses[this].meets[&other];
    let seat = [other, this].into_iter().find_map(|status| statuses.get(status)?.seat);
    let at = victim.body.at;

    let ended = match meeting.ends {
        Ends::Both => [this, other],
        Ends::This => [this; 2],
        Ends::Other => [other; 2],
    };
    ended.into_iter().for_each(|status| statuses.remove(status));
    if ended.contains(&rules.roles.burning) {
        log.events.push(SimEventKind::Steam.at(at));
    }
    if let Some(status) = meeting.becomes {
        statuses.give(status, seat, rules);
    }

    let owner = Owner::Meeting(this, other);
    if meeting.effect.is_some() {
        let target = Some(Target::of(victim.enemy, *victim.health, statuses));
        log.occasions.push(Occasion { target, about: Some(owner), ..Occasion::unheard(seat, at) });
    } else if meeting.becomes.is_some() {
        log.events.push(SimEventKind::Fired(owner, 0.0).at(at));
    }
}
