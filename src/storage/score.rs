//! A run's score, part by part.

use super::finished_run::{Ending, FinishedRun};
use crate::content::Rules;

pub(crate) struct Score {
    pub(crate) lines: Vec<ScoreLine>,
    pub(crate) depth_factor: f32,
    pub(crate) difficulty_factor: f32,
}

pub(crate) struct ScoreLine {
    pub(crate) part: ScorePart,
    pub(crate) count: u64,
    pub(crate) points: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ScorePart {
    Time,
    Kills,
    Level,
    Burned,
    Bosses,
    Victory,
    /// The seconds by which a win beat the par.
    Haste,
    /// The size of a horde that doubles. It is the whole score.
    Outlived,
}

impl Score {
    pub(crate) fn of(run: &FinishedRun, rules: &Rules) -> Self {
        if let Some(count) = run.outlived.map(u64::from) {
            let lines = vec![ScoreLine { part: ScorePart::Outlived, count, points: count }];
            return Self { lines, depth_factor: 1.0, difficulty_factor: 1.0 };
        }
        let scoring = &rules.scoring;
        let wins = u64::from(run.outcome == Ending::Won);
        let bosses = run.bosses_slain.values().copied().fold(0, u64::saturating_add);
        let parts = [
            (ScorePart::Time, run.ticks.seconds() as u64, scoring.second),
            (ScorePart::Kills, run.kills, scoring.kill),
            (ScorePart::Level, run.level.into(), scoring.level),
            (ScorePart::Burned, run.tiles_burned, scoring.tile),
            (ScorePart::Bosses, bosses, scoring.boss),
            (ScorePart::Victory, wins + u64::from(run.after_win), scoring.win),
            (ScorePart::Haste, wins * (scoring.par - run.ticks).seconds() as u64, scoring.haste),
        ];
        let difficulty = rules.difficulties.get(&run.difficulty);
        Self {
            lines: parts
                .map(|(part, count, each)| ScoreLine {
                    part,
                    count,
                    points: (count as f64 * f64::from(each)).round() as u64,
                })
                .into(),
            depth_factor: 1.0 + scoring.depth * run.depth as f32,
            difficulty_factor: difficulty.map_or(1.0, |it| rules.difficulties[it].score),
        }
    }

    pub(crate) fn total(&self) -> u64 {
        let sum: f64 = self.lines.iter().map(|line| line.points as f64).sum();
        (sum * f64::from(self.depth_factor * self.difficulty_factor)).round() as u64
    }
}
