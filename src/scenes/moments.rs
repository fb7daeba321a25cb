//! Big moments: which one is on, and how far it has come. The view, the interface and the sound each play
//! their part of it. The simulation is only held or slowed, so a run is the same with them and without.

use std::collections::VecDeque;

use bevy::prelude::*;
use enum_map::EnumMap;

use super::{People, Play};
use crate::{
    content::{
        Content, Id, Look,
        look::MomentKind,
        rules::{EnemyKind, Pickup, Rarity},
    },
    settings::Settings,
    sim::{Outcome, Run, Seat, SimEvent, SimEventKind, growth::Card, terrain::Land},
    units::Ticks,
};

/// A press this early was meant for the game, in seconds.
const UNSKIPPABLE_FOR: f32 = 0.3;
/// The least time of the run between two moments of one kind, but for those of the cards. Bosses come in
/// packs late in an endless run.
const REST: Ticks = Ticks(20 * 60);
/// The camera starts back this many seconds before the end, to be with the hero when the game goes on.
pub(crate) const RETURNS_IN: f32 = 0.45;
/// A horde that reaches less far, in tiles, is in view already.
const WORTH_A_LOOK: f32 = 24.0;
const MOST_WAITING: usize = 3;
/// A longer frame is a stall, and no time to watch in.
const LONGEST_STEP: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub(crate) kind: MomentKind,
    pub(crate) subject: Subject,
    pub(crate) at: Vec2,
    /// In a party, who took the card.
    pub(crate) seat: Option<Seat>,
    /// Since it began, now and a frame ago.
    pub(crate) seconds: f32,
    before: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Subject {
    Card(Card),
    Pickup(Id<Pickup>),
    Boss(Id<EnemyKind>),
    /// Its size, and how far it reaches from the heroes.
    Horde(u32, f32),
    Island,
}

impl Moment {
    fn new(kind: MomentKind, subject: Subject, at: Vec2) -> Self {
        Self { kind, subject, at, seat: None, seconds: 0.0, before: 0.0 }
    }

    /// From 0 at its start to 1 at its peak.
    pub(crate) fn rise(&self, look: &Look) -> f32 {
        (self.seconds / look.moments[self.kind].peak().max(1e-3)).min(1.0)
    }

    /// From 0 at its start to 1 at its end.
    pub(crate) fn share(&self, look: &Look) -> f32 {
        (self.seconds / look.moments[self.kind].seconds).min(1.0)
    }

    /// Whether this is the frame in which it came so far.
    pub(crate) fn has_just_reached(&self, seconds: f32) -> bool {
        (self.before..self.seconds).contains(&seconds)
    }
}

#[derive(Resource, Default)]
pub(crate) struct Moments {
    /// The first is on.
    queue: VecDeque<Moment>,
    /// Of a party's cards. They wait until everyone has chosen.
    deferred: Vec<Moment>,
    last_of: EnumMap<MomentKind, Option<Ticks>>,
    /// Whether the simulation stands still for it.
    holds: bool,
    was_front_still: bool,
    was_running: bool,
}

impl Moments {
    pub(crate) fn current(&self) -> Option<&Moment> {
        self.queue.front()
    }

    pub(crate) fn of_kind(&self, kind: MomentKind) -> Option<&Moment> {
        self.current().filter(|moment| moment.kind == kind)
    }

    pub(crate) fn holds(&self) -> bool {
        self.holds
    }

    /// A factor on the game's speed.
    pub(super) fn pace(&self, look: &Look) -> f32 {
        self.current().filter(|_| !self.holds).map_or(1.0, |it| look.moments[it.kind].pace)
    }

    /// Whether a moment began with the boss that came at this time.
    pub(crate) fn has_named(&self, born: Ticks) -> bool {
        self.last_of[MomentKind::BossCame].is_some_and(|at| at >= born && at - born < Ticks(30))
    }

    pub(crate) fn skip(&mut self, look: &Look) {
        let Some(moment) = self.queue.front_mut().filter(|it| it.seconds >= UNSKIPPABLE_FOR) else {
            return;
        };
        if matches!(moment.kind, MomentKind::BossCame | MomentKind::Outlived) {
            moment.seconds = moment.seconds.max(look.moments[moment.kind].seconds - RETURNS_IN);
        } else {
            self.queue.pop_front();
        }
    }

    fn add(&mut self, moment: Moment, now: Ticks, look: &Look) {
        let is_of_cards = matches!(moment.subject, Subject::Card(_) | Subject::Pickup(_));
        let is_rested =
            is_of_cards || self.last_of[moment.kind].is_none_or(|last| now - last >= REST);
        if is_rested && look.moments[moment.kind].seconds > 0.0 && self.queue.len() <= MOST_WAITING
        {
            self.last_of[moment.kind] = Some(now);
            // One that lets the game go on at full speed does not keep another waiting.
            self.queue.retain(|it| look.moments[it.kind].pace < 1.0);
            self.queue.push_back(moment);
        }
    }
}

pub(super) fn forget(mut moments: ResMut<Moments>) {
    *moments = default();
}

pub(super) fn follow_moments(
    mut moments: ResMut<Moments>,
    mut events: EventReader<SimEvent>,
    (run, land, content): (Res<Run>, Res<Land>, Res<Content>),
    people: People,
    (settings, play, time): (Res<Settings>, Res<State<Play>>, Res<Time<Real>>),
) {
    let (look, rules) = (&*content.look, &*content.rules);
    // After a reload, an id may mean another record.
    if land.is_added() || !settings.accessibility.moments {
        *moments = default();
        return events.clear();
    }
    let step = if *play == Play::Paused { 0.0 } else { time.delta_secs().min(LONGEST_STEP) };
    moments.queue.pop_front_if(|moment| moment.share(look) >= 1.0);

    if run.outcome == Outcome::Won {
        // The last of twins has its moment, however soon after the first it falls.
        moments.last_of = default();
    }
    let has_cards = people.are_choosing();
    let mut last_fall = None;
    for &SimEvent { kind: event, at } in events.read() {
        let (kind, subject) = match event {
            SimEventKind::HeroDied(_) => {
                last_fall = Some(at);
                continue;
            }
            SimEventKind::Outlived(size) => match &rules.modes[run.mode].doubling {
                Some(doubling) if doubling.radius_of(size) >= WORTH_A_LOOK => {
                    (MomentKind::Outlived, Subject::Horde(size, doubling.radius_of(size)))
                }
                _ => continue,
            },
            SimEventKind::BossCame(boss) => (MomentKind::BossCame, Subject::Boss(boss)),
            SimEventKind::EnemyDied(boss) if rules.enemies[boss].boss.is_some() => {
                (MomentKind::BossDied, Subject::Boss(boss))
            }
            SimEventKind::Found(id)
                if rules.pickups[id].gives_cards() && (has_cards || !run.is_party()) =>
            {
                (MomentKind::Chest, Subject::Pickup(id))
            }
            SimEventKind::Took(by, card) if !people.roster.is_bot(by) => match card {
                _ if card.is_evolution(rules) => (MomentKind::Evolution, Subject::Card(card)),
                Card::Charm(id) if rules.charms[id].rarity != Rarity::Common => {
                    (MomentKind::Charm, Subject::Card(card))
                }
                _ => continue,
            },
            _ => continue,
        };
        let moment = Moment::new(kind, subject, at);
        match event {
            SimEventKind::Took(by, _) if run.is_party() => {
                moments.deferred.push(Moment { seat: Some(by), ..moment })
            }
            _ => moments.add(moment, run.now, look),
        }
    }
    if !has_cards {
        std::mem::take(&mut moments.deferred)
            .into_iter()
            .for_each(|it| moments.add(it, run.now, look));
    }

    let first = people.standing().chain(people.iter()).next().map(|own| own.body.at);
    let hero = last_fall.or(first).unwrap_or(Vec2::ZERO);
    let is_still = run.front(rules, land.marks()).next.is_none_or(|it| it.starts_in.is_running());
    if std::mem::replace(&mut moments.was_front_still, is_still) && !is_still {
        moments.add(Moment::new(MomentKind::Front, Subject::Island, hero), run.now, look);
    }
    let is_running = run.outcome == Outcome::Running;
    if std::mem::replace(&mut moments.was_running, is_running) && !is_running {
        let is_won = run.outcome == Outcome::Won;
        // The last boss falls before the sun rises.
        moments.queue.retain(|it| is_won && it.kind == MomentKind::BossDied);
        let kind = if is_won { MomentKind::Win } else { MomentKind::Death };
        if run.outcome != Outcome::GivenUp {
            moments.add(Moment::new(kind, Subject::Island, hero), run.now, look);
        }
    }

    moments.queue.retain(|it| !has_cards || look.moments[it.kind].pace < 1.0);
    moments.holds =
        moments.current().is_some_and(|it| has_cards || look.moments[it.kind].pace == 0.0);
    if let Some(moment) = moments.queue.front_mut() {
        moment.before = moment.seconds;
        moment.seconds += step;
    }
}
