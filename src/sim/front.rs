//! The front: the tide, the ice or the lava. It holds no state: the clock alone says where it stands.

use crate::{
    content::rules::{Geography, Mode, Tide},
    island::{FrontOrigin, Landmarks},
    units::Ticks,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Front {
    pub(crate) origin: FrontOrigin,
    /// The height at which it stands. It passes through fractions as it moves.
    pub(crate) level: f32,
    /// The water line: the same, if the front is from the sea.
    pub(crate) water: f32,
    /// Where it would stand once it had ebbed. What it has taken by this, it keeps.
    pub(crate) lasting: u8,
    /// The step that is moving, or comes next.
    pub(crate) next: Option<NextStep>,
    /// Where it began.
    home: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NextStep {
    pub(crate) level: u8,
    /// Zero while it moves.
    pub(crate) starts_in: Ticks,
    pub(crate) is_announced: bool,
    pub(crate) ebbs: bool,
}

/// A rise of the sea that an event brings.
#[derive(Clone, Copy)]
pub(crate) struct Surge {
    pub(crate) heights: u8,
    /// How much of it has come, from 0 to 1.
    pub(crate) share: f32,
    /// `None` once it has risen.
    pub(crate) starts_in: Option<Ticks>,
}

impl Front {
    pub(crate) fn at(now: Ticks, mode: &Mode, geography: &Geography, marks: &Landmarks) -> Self {
        let now = mode.round_at(now).1;
        let origin = geography.recipe.front;
        let home = if origin == FrontOrigin::Sea { marks.water_line } else { marks.peak };
        let (mut level, mut lasting, next) =
            Self::advance(now, home.into(), &geography.tides, marks);
        if let Some(rounds) = &mode.rounds {
            let gone = 1.0 - (rounds.length - now).share_of(rounds.ebb);
            level += (f32::from(home) - level) * gone;
            lasting += (f32::from(home) - lasting) * gone;
        }
        let water = if origin == FrontOrigin::Sea { level } else { marks.water_line.into() };
        Self { origin, level, water, lasting: lasting as u8, next, home }
    }

    /// Its level, its lasting level and its next step.
    fn advance(
        now: Ticks,
        home: f32,
        tides: &[Tide],
        marks: &Landmarks,
    ) -> (f32, f32, Option<NextStep>) {
        let (mut level, mut lasting) = (home, home);
        for (tide, &target) in tides.iter().zip(&marks.tide_levels) {
            let risen = (now - tide.at).share_of(tide.rises_for);
            let ebb = (home - f32::from(target)) * tide.ebbs;
            level += (f32::from(target) - level) * risen;
            lasting += (f32::from(target) + ebb - lasting) * risen;
            if now < tide.end() {
                let starts_in = tide.at - now;
                let is_announced = starts_in <= tide.warning;
                return (
                    level,
                    lasting,
                    Some(NextStep {
                        level: target,
                        starts_in,
                        is_announced,
                        ebbs: tide.ebbs > 0.0,
                    }),
                );
            }
            if now >= tide.end() + tide.holds_for {
                level += ebb * (now - tide.end() - tide.holds_for).share_of(tide.ebbs_for);
            }
        }
        (level, lasting, None)
    }

    /// It never goes past the last step, so the last arena stays dry.
    pub(crate) fn with(mut self, surge: Surge, marks: &Landmarks) -> Self {
        let highest = marks.tide_levels.last().copied().filter(|_| self.origin == FrontOrigin::Sea);
        let Some(highest) = highest else { return self };
        if let Some(starts_in) = surge.starts_in {
            let level = self.doomed_level().saturating_add(surge.heights).min(highest);
            let starts_in =
                self.announced().map_or(starts_in, |next| next.starts_in.min(starts_in));
            let ebbs = self.next.is_some_and(|next| next.ebbs);
            self.next = Some(NextStep { level, starts_in, is_announced: true, ebbs });
        }
        self.level = (self.level + f32::from(surge.heights) * surge.share).min(highest.into());
        Self { water: self.level, ..self }
    }

    pub(crate) fn whole_level(self) -> u8 {
        self.level as u8
    }

    pub(crate) fn announced(self) -> Option<NextStep> {
        self.next.filter(|next| next.is_announced)
    }

    /// Where it stands, or has been announced to come to.
    pub(crate) fn doomed_level(self) -> u8 {
        self.announced().map_or(self.whole_level(), |next| next.level)
    }

    /// Whether it has taken anything, or warned of that.
    pub(crate) fn has_set_out(self) -> bool {
        self.doomed_level() != self.home
    }

    pub(crate) fn has_taken(self, height: u8) -> bool {
        self.origin.takes(self.whole_level(), height)
    }

    /// Whether it has taken this height, or has warned of that.
    pub(crate) fn dooms(self, height: u8) -> bool {
        self.origin.takes(self.doomed_level(), height)
    }

    /// Whether it will have this height after its next step.
    pub(crate) fn takes_next(self, height: u8) -> bool {
        self.next.is_some_and(|next| self.origin.takes(next.level, height))
    }
}
