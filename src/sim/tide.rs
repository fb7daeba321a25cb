//! The tide. It holds no state: the clock alone says where the sea stands.

use crate::{
    content::rules::{Mode, Tide},
    island::Landmarks,
    units::Ticks,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sea {
    /// The water line. It passes through fractions as it rises.
    pub(crate) level: f32,
    /// The step that is rising, or comes next.
    pub(crate) next: Option<NextTide>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NextTide {
    pub(crate) level: u8,
    /// Zero while it rises.
    pub(crate) starts_in: Ticks,
    pub(crate) is_announced: bool,
}

impl Sea {
    pub(crate) fn at(now: Ticks, mode: &Mode, tides: &[Tide], marks: &Landmarks) -> Self {
        let now = mode.round_at(now).1;
        let mut sea = Self::rising(now, tides, marks);
        if let Some(rounds) = &mode.rounds {
            let left = (rounds.length - now).share_of(rounds.ebb);
            sea.level += (f32::from(marks.water_line) - sea.level) * (1.0 - left);
        }
        sea
    }

    fn rising(now: Ticks, tides: &[Tide], marks: &Landmarks) -> Self {
        let mut level = f32::from(marks.water_line);
        for (tide, &target) in tides.iter().zip(&marks.tide_levels) {
            level += (f32::from(target) - level) * (now - tide.at).share_of(tide.rises_for);
            if now < tide.end() {
                let starts_in = tide.at - now;
                let next =
                    NextTide { level: target, starts_in, is_announced: starts_in <= tide.warning };
                return Self { level, next: Some(next) };
            }
        }
        Self { level, next: None }
    }

    /// The greatest height that is under water.
    pub(crate) fn whole_level(self) -> u8 {
        self.level as u8
    }

    pub(crate) fn announced(self) -> Option<NextTide> {
        self.next.filter(|next| next.is_announced)
    }

    /// The greatest height that is under water or has been warned of it.
    pub(crate) fn doomed_level(self) -> u8 {
        self.announced().map_or(self.whole_level(), |next| next.level)
    }
}
