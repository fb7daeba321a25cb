//! What a tick's damage came to. Each thread notes its own, and one step adds them all to the tally.

use std::collections::BTreeMap;

use bevy::{prelude::*, utils::Parallel};

use super::{DamageSource, Origin};
use crate::sim::{Seat, SimEvent, Tally, triggers::Occasion};

/// Damage is added up in whole numbers of this size, so that the order of adding does not matter.
const UNIT: f32 = 1.0 / 4096.0;

/// Empty between two ticks, so it is not state.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::sim) struct DamageLogs(Parallel<DamageLog>);

#[derive(Default)]
pub(in crate::sim) struct DamageLog {
    /// A tick has only a few origins.
    entries: Vec<Entry>,
    pub(in crate::sim) events: Vec<SimEvent>,
    pub(in crate::sim) occasions: Vec<Occasion>,
}

struct Entry {
    origin: (DamageSource, Option<Seat>),
    /// `None` for enemies.
    victim: Option<Seat>,
    units: u64,
    deaths: u64,
}

impl DamageLog {
    #[inline]
    pub(super) fn count(
        &mut self,
        origin: Origin,
        victim: Option<Seat>,
        lost: f32,
        is_fatal: bool,
    ) {
        let units = (lost / UNIT) as u64;
        let deaths = u64::from(is_fatal);
        let origin = (origin.source, origin.seat);
        match self.entries.iter_mut().find(|it| it.origin == origin && it.victim == victim) {
            Some(entry) => {
                entry.units = entry.units.saturating_add(units);
                entry.deaths += deaths;
            }
            None => self.entries.push(Entry { origin, victim, units, deaths }),
        }
    }
}

pub(super) fn tally_damage(
    mut logs: ResMut<DamageLogs>,
    mut tally: ResMut<Tally>,
    mut events: EventWriter<SimEvent>,
) {
    let mut totals: BTreeMap<_, u64> = BTreeMap::new();
    for log in logs.0.iter_mut() {
        events.write_batch(log.events.drain(..));
        for Entry { origin, victim, units, deaths } in log.entries.drain(..) {
            let total = totals.entry((origin, victim)).or_default();
            *total = total.saturating_add(units);
            if let Some(seat) = origin.1.filter(|_| victim.is_none()) {
                tally.seats[seat].kills += deaths;
            }
        }
    }
    for (((source, seat), victim), units) in totals {
        let table = match (victim, seat) {
            (Some(seat), _) => &mut tally.seats[seat].hurt_by,
            (None, Some(seat)) => &mut tally.seats[seat].damage,
            (None, None) => continue,
        };
        *table.entry(source).or_default() += units as f64 * f64::from(UNIT);
    }
}
