//! Tells a horde that doubles when this machine could not tick twice as many.
//!
//! It goes in with the input, so the simulation reads no clock, and the same inputs still give the same run.

use std::{collections::VecDeque, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

use super::AppState;
use crate::sim::{HeroInput, Run, SimSet};

/// Twice this leaves a sixth of a frame, at 60 a second, for all that is not the tick.
const LONGEST_TO_DOUBLE: Duration = Duration::from_millis(7);
/// The median of so many counts, so that a stall does not.
const TICKS_WEIGHED: usize = 180;
const LEAST_SLOW_TICKS: usize = 5;

pub(super) fn plugin(app: &mut App) {
    let is_doubling = |run: Option<Res<Run>>| run.is_some_and(|run| run.horde_size.is_some());
    let forget = |mut capacity: ResMut<Capacity>| *capacity = default();
    app.init_resource::<Capacity>().add_systems(OnEnter(AppState::Playing), forget).add_systems(
        FixedUpdate,
        (start_tick.after(SimSet::Input).before(SimSet::Tick), end_tick.after(SimSet::Tick))
            .run_if(is_doubling),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Capacity {
    /// The latest last.
    pub(crate) ticks: VecDeque<Duration>,
    /// The run's clock before the tick, and the real one.
    began: Option<(u32, Instant)>,
}

impl Capacity {
    pub(crate) fn is_full(&self) -> bool {
        self.ticks.iter().filter(|&&time| time > LONGEST_TO_DOUBLE).count()
            > (self.ticks.len() / 2).max(LEAST_SLOW_TICKS)
    }
}

fn start_tick(mut capacity: ResMut<Capacity>, mut inputs: Query<&mut HeroInput>, run: Res<Run>) {
    let is_full = capacity.is_full();
    inputs.iter_mut().for_each(|mut input| input.is_machine_full = is_full);
    capacity.began = Some((run.now.0, Instant::now()));
}

fn end_tick(mut capacity: ResMut<Capacity>, run: Res<Run>) {
    // A pause, or a wait for cards, is no tick.
    if let Some((_, began)) = capacity.began.take().filter(|(before, _)| *before != run.now.0) {
        if capacity.ticks.len() == TICKS_WEIGHED {
            capacity.ticks.pop_front();
        }
        capacity.ticks.push_back(began.elapsed());
    }
}
