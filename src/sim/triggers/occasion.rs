//! Something that has happened, and that a trigger may be listening for.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Id,
        rules::{EnemyKind, On, Owner, TriggerKey},
    },
    sim::{
        Body, Run, RunRules, Seat,
        damage::{DamageLogs, DamageSource, Health, Origin},
        hero::Hero,
        horde::{Enemy, Rank},
        status::Statuses,
    },
    units::TICK,
};

const DEEPEST: usize = 3;
/// Of the blows and deaths of one tick, only so many are heard: deaths first, and the oldest enemies.
const MOST_FROM_LOGS: usize = 1024;

/// The triggers that led to something, the first one first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Chain([Option<TriggerKey>; DEEPEST]);

impl Chain {
    /// `None` if it is as deep as a chain may be, or if that trigger would fire itself.
    pub(super) fn then(mut self, key: TriggerKey) -> Option<Self> {
        let link = self.0.iter_mut().find(|link| link.is_none_or(|earlier| earlier == key))?;
        link.replace(key).is_none().then_some(self)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }
}

/// Those that have not been heard yet. Some come after the triggers' step, so it is state.
#[derive(Resource, Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
pub(in crate::sim) struct Occasions(Vec<Occasion>);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::sim) struct Occasion {
    /// `None` for a meeting of statuses, which only the record that it is `about` hears.
    pub(in crate::sim) on: Option<On>,
    /// Whose holdings hear it. With none, only the enemy does.
    pub(in crate::sim) seat: Option<Seat>,
    pub(in crate::sim) at: Vec2,
    pub(in crate::sim) target: Option<Target>,
    /// A record that hears it although no hero holds it.
    pub(in crate::sim) about: Option<Owner>,
    pub(in crate::sim) source: Option<DamageSource>,
    pub(in crate::sim) chain: Chain,
    /// What it counts for: 1, or a blow's weight, or seconds, or tiles.
    pub(in crate::sim) weight: f32,
}

/// An enemy as it was then. It may be gone when the trigger fires.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::sim) struct Target {
    pub(super) serial: u32,
    pub(super) kind: Id<EnemyKind>,
    pub(super) rank: Rank,
    pub(super) health: f32,
    pub(super) statuses: Statuses,
}

impl Target {
    #[inline]
    pub(in crate::sim) fn of(enemy: &Enemy, health: Health, statuses: &Statuses) -> Self {
        let &Enemy { serial, kind, rank, .. } = enemy;
        Self { serial, kind, rank, health: health.share(), statuses: *statuses }
    }
}

impl Occasions {
    /// Once they have been sorted.
    pub(in crate::sim) fn of(&self, on: On) -> impl Iterator<Item = &Occasion> {
        let from = self[self.partition_point(|it| it.place() < on)..].iter();
        from.take_while(move |it| it.place() == on).filter(|it| it.on.is_some())
    }
}

impl Occasion {
    fn place(&self) -> On {
        self.on.unwrap_or(On::Kill)
    }

    pub(in crate::sim) fn new(on: On, seat: Seat, at: Vec2) -> Self {
        Self { on: Some(on), ..Self::unheard(Some(seat), at) }
    }

    #[inline]
    pub(in crate::sim) fn caused(on: On, origin: Origin, at: Vec2) -> Self {
        let Origin { source, seat, chain } = origin;
        Self { on: Some(on), source: Some(source), chain, ..Self::unheard(seat, at) }
    }

    #[inline]
    pub(in crate::sim) fn unheard(seat: Option<Seat>, at: Vec2) -> Self {
        let chain = Chain::default();
        Self { on: None, seat, at, target: None, about: None, source: None, chain, weight: 1.0 }
    }
}

/// The occasions that follow from the clock, and from where a hero has gone.
pub(super) fn note_time(
    mut occasions: ResMut<Occasions>,
    heroes: Query<(&Seat, &Hero, &Body)>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let time = rules.modes[run.mode].round_at(run.now).1;
    let tide = f32::from(rules.geographies[run.climate].tides.iter().any(|tide| tide.at == time));
    let wind = rules.wind(run.climate);
    let wind = f32::from(wind.time_into_cycle(run.now) == wind.holds_for);

    for (&seat, _, body) in heroes.iter().filter(|(_, hero, _)| !hero.is_down) {
        let walked = body.stride().length();
        let all =
            [(On::Seconds, TICK), (On::Tiles, walked), (On::Tide, tide), (On::WindTurn, wind)];
        for (on, weight) in all.into_iter().filter(|(_, weight)| *weight > 0.0) {
            occasions.push(Occasion { weight, ..Occasion::new(on, seat, body.at) });
        }
    }
}

/// Many threads may have noted them. One enemy's of one kind all come from one thread, so this order is
/// the same on any machine.
pub(super) fn gather_from_logs(mut logs: ResMut<DamageLogs>, mut occasions: ResMut<Occasions>) {
    let mut noted = Vec::new();
    logs.iter_mut().for_each(|log| noted.append(&mut log.occasions));
    let key = |(index, it): (usize, &Occasion)| (it.on, it.target.map(|it| it.serial), index);
    let mut order = Vec::from_iter(noted.iter().enumerate().map(key));
    if order.len() > MOST_FROM_LOGS {
        order.select_nth_unstable(MOST_FROM_LOGS);
        order.truncate(MOST_FROM_LOGS);
    }
    order.sort_unstable();
    occasions.extend(order.into_iter().map(|(.., index)| noted[index]));
}

/// The rare ones first, so that a flood of blows cannot crowd a level-up out.
pub(in crate::sim) fn sort_occasions(mut occasions: ResMut<Occasions>) {
    occasions.sort_by_key(Occasion::place);
}
