//! Statuses: what holds an enemy or a hero for a time, in a store of fixed size.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Seat;
use crate::{
    content::{Id, Rules, rules::Status},
    units::Ticks,
};

/// How many an enemy can have at once.
const SLOTS: usize = 4;
/// The most that statuses together multiply a speed by.
const FASTEST: f32 = 4.0;

/// Of a burning that was given by name: too little to pass on.
const FAINT_HEAT: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ActiveStatus<S = Id<Status>> {
    pub(super) status: S,
    pub(super) left: Ticks,
    /// Of burning, the heat that it caught fire with, and so what it can pass on. Of others, the stacks.
    pub(super) power: f32,
    /// Whose doing it is, if not the horde's or the land's.
    pub(super) seat: Option<Seat>,
}

impl<S> ActiveStatus<S> {
    /// One that has no power, and is nobody's doing.
    pub(super) fn plain(status: S, left: Ticks) -> Self {
        Self { status, left, power: 0.0, seat: None }
    }
}

/// An array for each field, which leaves no padding. A slot is in use while it has time left. Which
/// slot holds what makes no difference, and is not saved.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
#[serde(from = "Vec<ActiveStatus<S>>", into = "Vec<ActiveStatus<S>>")]
pub(crate) struct Statuses<S: Copy + Ord = Id<Status>> {
    held: [Option<S>; SLOTS],
    seats: [Option<Seat>; SLOTS],
    left: [Ticks; SLOTS],
    power: [f32; SLOTS],
}

impl<S: Copy + Ord> Default for Statuses<S> {
    fn default() -> Self {
        Self {
            held: [None; SLOTS],
            seats: [None; SLOTS],
            left: [Ticks::ZERO; SLOTS],
            power: [0.0; SLOTS],
        }
    }
}

impl<S: Copy + Ord> Statuses<S> {
    #[inline]
    pub(crate) fn has(&self, status: S) -> bool {
        self.slot_of(status).is_some()
    }

    /// In no fixed order.
    #[inline]
    pub(crate) fn held(&self) -> impl Iterator<Item = S> {
        self.held.iter().flatten().copied()
    }

    #[inline]
    pub(super) fn get(&self, status: S) -> Option<ActiveStatus<S>> {
        self.in_slot(self.slot_of(status)?)
    }

    /// Zero if it is not held.
    #[inline]
    pub(super) fn time_left(&self, status: S) -> Ticks {
        self.slot_of(status).map_or(Ticks::ZERO, |slot| self.left[slot])
    }

    /// Takes the place of the same status. In a full store, a new one takes the place of the one that
    /// would end first.
    #[inline]
    pub(super) fn set(&mut self, active: ActiveStatus<S>) {
        if !active.left.is_running() {
            return self.remove(active.status);
        }
        let slot = self.slot_of(active.status).unwrap_or_else(|| self.slot_to_fill());
        self.put(slot, active);
    }

    #[inline]
    fn put(&mut self, slot: usize, active: ActiveStatus<S>) {
        self.held[slot] = Some(active.status);
        self.seats[slot] = active.seat;
        self.left[slot] = active.left;
        self.power[slot] = active.power;
    }

    #[inline]
    pub(super) fn remove(&mut self, status: S) {
        self.shorten(status, Ticks(u32::MAX));
    }

    #[inline]
    pub(super) fn shorten(&mut self, status: S, by: Ticks) {
        if let Some(slot) = self.slot_of(status) {
            self.shorten_slot(slot, by);
        }
    }

    /// Takes a tick off each.
    #[inline]
    pub(super) fn count_down(&mut self) {
        for slot in 0..SLOTS {
            if self.held[slot].is_some() {
                self.shorten_slot(slot, Ticks(1));
            }
        }
    }

    /// [`Self::count_down`] and then [`Self::set`], in the few cases that most of a horde is in. It does nothing,
    /// and returns false, if it would come to hold two, or if it holds `except`.
    #[inline(always)]
    pub(super) fn count_down_simply(
        &mut self,
        renewed: Option<ActiveStatus<S>>,
        except: S,
    ) -> bool {
        let [only, others @ ..] = self.held;
        if others.iter().fold(only == Some(except), |is_hard, held| is_hard | held.is_some()) {
            return false;
        }
        match renewed {
            Some(active)
                if only.is_none_or(|held| held == active.status) && active.left.is_running() =>
            {
                self.put(0, active)
            }
            Some(_) => return false,
            None if only.is_some() => self.shorten_slot(0, Ticks(1)),
            None => {}
        }
        true
    }

    #[inline]
    fn shorten_slot(&mut self, slot: usize, by: Ticks) {
        self.left[slot] = self.left[slot] - by;
        if !self.left[slot].is_running() {
            self.held[slot] = None;
        }
    }

    #[inline]
    fn slot_of(&self, status: S) -> Option<usize> {
        self.held.iter().position(|held| *held == Some(status))
    }

    fn slot_to_fill(&self) -> usize {
        (0..SLOTS).min_by_key(|&slot| (self.left[slot], self.held[slot])).unwrap_or(0)
    }

    #[inline]
    fn in_slot(&self, slot: usize) -> Option<ActiveStatus<S>> {
        Some(ActiveStatus {
            status: self.held[slot]?,
            left: self.left[slot],
            power: self.power[slot],
            seat: self.seats[slot],
        })
    }
}

impl Statuses {
    /// Sets it alight, unless it is wet or burns already.
    #[inline]
    pub(super) fn catch_fire(&mut self, heat: f32, seat: Option<Seat>, rules: &Rules) {
        let status = rules.roles.burning;
        if heat > 0.0 && !self.has(rules.roles.wet) && !self.has(status) {
            self.set(ActiveStatus { status, left: rules.fire.enemies_burn_for, power: heat, seat });
        }
    }

    /// One more stack, for the status's full time.
    pub(super) fn give(&mut self, status: Id<Status>, seat: Option<Seat>, rules: &Rules) {
        if status == rules.roles.burning {
            return self.catch_fire(FAINT_HEAT, seat, rules);
        }
        let record = &rules.statuses[status];
        let lasts = if status == rules.roles.wet { rules.fire.wet_for } else { record.lasts };
        let had = self.get(status).unwrap_or(ActiveStatus::plain(status, Ticks::ZERO));
        let power = (had.power + 1.0).min(record.stacks as f32);
        self.set(ActiveStatus {
            status,
            left: lasts.max(had.left),
            power,
            seat: seat.or(had.seat),
        });
    }

    /// Each status with its stacks, in the order of their ids.
    #[inline]
    pub(crate) fn stacks(&self, rules: &Rules) -> impl Iterator<Item = (Id<Status>, f32)> + use<> {
        let burning = rules.roles.burning;
        let mut all: [_; SLOTS] = std::array::from_fn(|slot| {
            let stacks = |status| if status == burning { 1.0 } else { self.power[slot].max(1.0) };
            self.held[slot].map(|status| (status, stacks(status)))
        });
        if self.held().nth(1).is_some() {
            all.sort_unstable_by_key(|slot| slot.map(|(status, _)| status));
        }
        all.into_iter().flatten()
    }

    /// Whether any that it holds is the doing of another seat than this.
    pub(super) fn has_from_partner_of(&self, seat: Seat) -> bool {
        let mut givers = (0..SLOTS).filter_map(|slot| self.in_slot(slot)?.seat);
        givers.any(|giver| giver != seat)
    }

    /// Whether any that it holds is so.
    #[inline]
    pub(super) fn any(&self, rules: &Rules, is_so: impl Fn(&Status) -> bool) -> bool {
        self.held().any(|status| is_so(&rules.statuses[status]))
    }

    /// What they multiply an enemy's speed by.
    #[inline]
    pub(super) fn pace(&self, rules: &Rules) -> f32 {
        if !self.any(rules, |status| status.pace != 1.0) {
            return 1.0;
        }
        let each = self.stacks(rules).flat_map(|(status, stacks)| {
            std::iter::repeat_n(rules.statuses[status].pace, stacks as usize)
        });
        each.product::<f32>().min(FASTEST)
    }

    /// What they multiply the damage to an enemy by.
    #[inline]
    pub(super) fn vulnerability(&self, rules: &Rules) -> f32 {
        if !self.any(rules, |status| status.takes != 0.0) {
            return 1.0;
        }
        let each = self.stacks(rules).map(|(status, stacks)| rules.statuses[status].takes * stacks);
        (1.0 + each.sum::<f32>()).max(0.0)
    }
}

impl<S: Copy + Ord> From<Vec<ActiveStatus<S>>> for Statuses<S> {
    fn from(list: Vec<ActiveStatus<S>>) -> Self {
        let mut statuses = Self::default();
        list.into_iter().for_each(|active| statuses.set(active));
        statuses
    }
}

impl<S: Copy + Ord> From<Statuses<S>> for Vec<ActiveStatus<S>> {
    fn from(statuses: Statuses<S>) -> Self {
        let mut list = Vec::from_iter((0..SLOTS).filter_map(|slot| statuses.in_slot(slot)));
        list.sort_by_key(|active| active.status);
        list
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn store(times: &[(char, u32)]) -> Statuses<char> {
        let list = times.iter().map(|&(status, left)| ActiveStatus::plain(status, Ticks(left)));
        Vec::from_iter(list).into()
    }

    fn held(statuses: Statuses<char>) -> String {
        Vec::from(statuses).iter().map(|active| active.status).collect()
    }

    #[test]
    fn each_status_ends_when_its_own_time_is_up() {
        let mut statuses = store(&[('a', 9), ('b', 1), ('c', 3), ('d', 0), ('a', 2)]);
        let by_tick = [(); 4].map(|()| {
            let now = held(statuses);
            statuses.count_down();
            now
        });
        assert_eq!(by_tick, ["abc", "ac", "c", ""]);
    }

    #[test]
    fn the_simple_count_does_what_the_full_one_does_or_nothing() {
        let stores = [
            &[][..],
            &[('w', 1)],
            &[('w', 5)],
            &[('a', 1)],
            &[('a', 5)],
            &[('x', 5)],
            &[('a', 1), ('w', 4)],
        ];
        let mut simple_cases = 0;
        for times in stores {
            for renewed in [None, Some(0), Some(9)]
                .map(|it| it.map(|left| ActiveStatus::plain('w', Ticks(left))))
            {
                let [mut simple, mut full] = [store(times); 2];
                if simple.count_down_simply(renewed, 'x') {
                    full.count_down();
                    renewed.into_iter().for_each(|active| full.set(active));
                    assert!(!full.has('x') && full.held().count() < 2);
                    simple_cases += 1;
                }
                assert_eq!(Vec::from(simple), Vec::from(full), "{times:?}, {renewed:?}");
            }
        }
        assert_eq!(simple_cases, 8);
    }

    #[test]
    fn a_full_store_drops_what_would_end_first_whichever_slot_that_has() {
        let mut times = [('a', 5), ('b', 2), ('c', 2), ('d', 7)];
        for _ in 0..SLOTS {
            times.rotate_left(1);
            let mut statuses = store(&times);
            statuses.set(ActiveStatus::plain('e', Ticks(1)));
            assert_eq!(held(statuses), "acde");
        }
    }
}
