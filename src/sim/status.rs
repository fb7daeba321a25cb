//! Statuses: what holds an enemy for a time, in a store of fixed size.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Seat;
use crate::{content::rules::FireRules, units::Ticks};

/// How many an enemy can have at once.
const SLOTS: usize = 4;

/// A save holds its name, as it would a record's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Wet,
    /// Its power is the heat that it caught fire with, and so what it can pass on.
    Burning,
    Rallied,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ActiveStatus<S = Status> {
    pub(super) status: S,
    pub(super) left: Ticks,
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
pub(crate) struct Statuses<S: Copy + Ord = Status> {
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
    pub(super) fn catch_fire(&mut self, heat: f32, seat: Option<Seat>, rules: &FireRules) {
        if heat > 0.0 && !self.has(Status::Wet) && !self.has(Status::Burning) {
            let left = rules.enemies_burn_for;
            self.set(ActiveStatus { status: Status::Burning, left, power: heat, seat });
        }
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
