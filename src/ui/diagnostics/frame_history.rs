//! Frame times over spans that Bevy's diagnostics do not keep: the last second, and the whole run.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

const WINDOW: Duration = Duration::from_secs(1);

#[derive(Resource, Default)]
pub(super) struct FrameHistory {
    /// The frames of the last second, newest last.
    recent: VecDeque<Duration>,
    run_frames: u32,
    run_time: Duration,
}

impl FrameHistory {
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

    pub(super) fn worst_frame(&self) -> Duration {
        self.recent.iter().max().copied().unwrap_or_default()
    }

    pub(super) fn second_fps(&self) -> f64 {
        rate(self.recent.len() as u32, self.recent.iter().sum())
    }

    pub(super) fn run_fps(&self) -> f64 {
        rate(self.run_frames, self.run_time)
    }
}

fn rate(frames: u32, time: Duration) -> f64 {
    if time.is_zero() { 0.0 } else { frames as f64 / time.as_secs_f64() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_rates_look_back_different_lengths() {
        let mut history = FrameHistory::default();
        for (frames, milliseconds) in [(10, 100), (45, 20), (1, 60), (4, 10)] {
            (0..frames).for_each(|_| history.count_frame(Duration::from_millis(milliseconds)));
        }
        let rates = [history.second_fps(), history.run_fps()];
        assert_eq!(rates.map(f64::round), [50.0, 30.0]);
        assert_eq!(history.worst_frame(), Duration::from_millis(60));
    }
}
