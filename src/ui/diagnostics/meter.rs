//! Measures frames and ticks.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use bevy::prelude::*;

const WINDOW: Duration = Duration::from_secs(1);

#[derive(Resource, Default)]
pub(super) struct Meter {
    /// The frames of the last second, newest last.
    recent: VecDeque<Duration>,
    run_frames: u32,
    run_time: Duration,
    pub(super) tick_began: Option<Instant>,
    /// A running mean, in milliseconds.
    pub(super) tick_ms: f32,
}

impl Meter {
    pub(super) fn count_frame(&mut self, time: Duration) {
        self.recent.push_back(time);
        while self.recent.iter().skip(1).sum::<Duration>() >= WINDOW {
            self.recent.pop_front();
        }
        self.run_frames += 1;
        self.run_time += time;
    }

    pub(super) fn restart_run(&mut self) {
        self.run_frames = 0;
        self.run_time = Duration::ZERO;
    }

    pub(super) fn last_frame(&self) -> Duration {
        self.recent.back().copied().unwrap_or_default()
    }

    pub(super) fn worst_frame(&self) -> Duration {
        self.recent.iter().max().copied().unwrap_or_default()
    }

    pub(super) fn instant_fps(&self) -> f32 {
        rate(1, self.last_frame())
    }

    pub(super) fn second_fps(&self) -> f32 {
        rate(self.recent.len() as u32, self.recent.iter().sum())
    }

    pub(super) fn run_fps(&self) -> f32 {
        rate(self.run_frames, self.run_time)
    }
}

fn rate(frames: u32, time: Duration) -> f32 {
    if time.is_zero() { 0.0 } else { frames as f32 / time.as_secs_f32() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_rates_look_back_different_lengths() {
        let mut meter = Meter::default();
        for (frames, milliseconds) in [(10, 100), (45, 20), (1, 60), (4, 10)] {
            (0..frames).for_each(|_| meter.count_frame(Duration::from_millis(milliseconds)));
        }
        let rates = [meter.instant_fps(), meter.second_fps(), meter.run_fps()];
        assert_eq!(rates.map(f32::round), [100.0, 50.0, 30.0]);
        assert_eq!(meter.worst_frame(), Duration::from_millis(60));
    }
}
