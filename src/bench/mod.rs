//! Times the game's own code beside other ways of doing the same. `docs/performance.md` has the method.

mod autosave;
mod horde;
mod instancing;
mod island;
mod records;
mod render_bench;
mod sheet;
mod sprites;
mod terrain;
mod waves;
mod whole_game;

use std::{
    collections::BTreeMap,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use bevy::math::UVec2;
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use crate::{content::Content, parallel};

/// Each variant gets this many turns, so that a machine's moods fall on all alike.
const TURNS: u32 = 3;
const SEED: &str = "bench";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Benchmark {
    /// Whole ticks of a late endless run, with no GPU; the count is of enemies
    Horde,
    /// Moving sprites, all in view
    Sprites,
    /// Tumbling lit solids
    Instancing,
    /// The sea; the count is of triangles
    Waves,
    /// Ground and props under a moving camera; the count is the map's side
    Terrain,
    /// The endless game from the overview camera; the count is of enemies
    Battle,
    /// The busiest minute of a standard run, at 30 frames a second of its clock
    Climax,
    /// An hour of endless ticks, with the memory after each ten minutes; the count is of enemies
    Endurance,
    /// Generating an island; the count is the map's side
    Island,
    /// Adding up, reading and copying the records; the count is of runs
    Records,
}

impl Benchmark {
    pub(crate) fn usual_count(self) -> u32 {
        match self {
            Self::Horde | Self::Sprites | Self::Battle => 100_000,
            Self::Instancing | Self::Records => 10_000,
            Self::Waves => 400_000,
            Self::Terrain | Self::Island => 256,
            Self::Climax => 3500,
            Self::Endurance => 5000,
        }
    }

    pub(crate) fn counts(self) -> RangeInclusive<u32> {
        match self {
            Self::Horde | Self::Sprites | Self::Battle => 1..=2_000_000,
            Self::Instancing => 1..=200_000,
            Self::Waves => 512..=4_000_000,
            Self::Terrain | Self::Island => 64..=2048,
            Self::Climax | Self::Records => 1..=100_000,
            Self::Endurance => 1..=1_000_000,
        }
    }

    pub(crate) fn variants(self) -> &'static [&'static str] {
        match self {
            Self::Horde => &[
                "game",
                "game-triggers",
                "kd-tree",
                "game-pressed",
                "game-piled",
                "game-all-steer",
                "game-party",
                "game-autosave",
                "autosave",
            ],
            Self::Sprites => &["game", "game-sorted", "bevy-sprites"],
            Self::Instancing => &["game", "one-draw-each"],
            Self::Waves => &["game", "rebuilt-on-cpu", "pre-baked"],
            Self::Terrain => &["game", "no-culling", "sprite-per-tile"],
            Self::Climax => &["game", "high-effects", "least-resolution", "sprite-per-tile"],
            Self::Records => &["game", "read", "copy"],
            Self::Battle => &["game", "game-still"],
            Self::Endurance | Self::Island => &["game"],
        }
    }
}

pub(crate) struct Request<'a> {
    pub(crate) content: &'a Content,
    pub(crate) scene: Benchmark,
    pub(crate) count: u32,
    pub(crate) window: UVec2,
    pub(crate) variants: Vec<&'static str>,
    /// Of timing, for each variant.
    pub(crate) time_limit: Duration,
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) scene: Benchmark,
    pub(crate) count: u32,
    /// `none` for a scene that draws nothing.
    pub(crate) adapter: String,
    /// In the pool that shares a tick's work.
    pub(crate) threads: usize,
    pub(crate) variants: Vec<Timings>,
    /// Resident, after each turn.
    pub(crate) memory_mb: Vec<usize>,
    /// The most that were alive in each turn, in a scene of ticks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) most_enemies: Vec<usize>,
    /// The median of each step of the tick, in ms, in the first variant that ticks.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) steps: BTreeMap<String, f64>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) steps_p99: BTreeMap<String, f64>,
}

#[derive(Serialize)]
pub(crate) struct Timings {
    pub(crate) name: &'static str,
    pub(crate) median_ms: f64,
    pub(crate) p99_ms: f64,
    pub(crate) worst_ms: f64,
    /// Of a frame, the median time until all its work had been handed to the driver.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cpu_ms: Option<f64>,
    /// Of all the time of ticks on several threads, the share in which no work was shared out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) serial_share: Option<f64>,
    pub(crate) draw_calls: u32,
    pub(crate) samples: usize,
}

pub(crate) type Error = Box<dyn std::error::Error>;

/// One scene, set up.
trait Workload {
    /// Gets ready for a turn of this variant. It is not timed.
    fn begin(&mut self, variant: &'static str) -> Result<(), Error>;

    /// One tick or frame, and how long the part that counts took.
    fn step(&mut self) -> Duration;

    /// Of the last step.
    fn draw_calls(&self) -> u32 {
        0
    }

    /// The part of the last step before it waited for the driver, if it is a frame.
    fn cpu_time(&self) -> Option<Duration> {
        None
    }

    /// After the last step, if it is a tick.
    fn enemies(&self) -> Option<usize> {
        None
    }

    fn adapter(&self) -> String {
        "none".into()
    }

    /// How long each part of the last step took, if it is a tick.
    fn laps(&self) -> &[(String, Duration)] {
        &[]
    }

    /// The turns, and the steps of each, if the clock is not to end them.
    fn schedule(&self) -> (u32, Option<usize>) {
        (TURNS, None)
    }
}

/// Of one variant.
#[derive(Clone, Default)]
struct Samples {
    times: Vec<Duration>,
    cpu_times: Vec<Duration>,
    /// Of all its ticks together.
    shared: Duration,
    draw_calls: u32,
}

impl Samples {
    fn take(&mut self, workload: &mut dyn Workload) {
        let shared_before = parallel::time_shared();
        self.times.push(workload.step());
        if workload.enemies().is_some() {
            self.shared += parallel::time_shared() - shared_before;
        }
        self.cpu_times.extend(workload.cpu_time());
        self.draw_calls = self.draw_calls.max(workload.draw_calls());
    }

    fn sum_up(mut self, name: &'static str) -> Timings {
        let all: Duration = self.times.iter().sum();
        Timings {
            name,
            median_ms: percentile(&mut self.times, 50),
            p99_ms: percentile(&mut self.times, 99),
            worst_ms: percentile(&mut self.times, 100),
            cpu_ms: (!self.cpu_times.is_empty()).then(|| percentile(&mut self.cpu_times, 50)),
            serial_share: (!self.shared.is_zero())
                .then(|| (1000.0 * (1.0 - self.shared.div_duration_f64(all))).round() / 1000.0),
            draw_calls: self.draw_calls,
            samples: self.times.len(),
        }
    }
}

/// In ms.
fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times[(times.len() * percent).div_ceil(100) - 1].as_micros() as f64 / 1000.0
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

pub(crate) fn run(request: &Request) -> Result<Report, Error> {
    let mut workload: Box<dyn Workload> = match request.scene {
        Benchmark::Horde | Benchmark::Endurance => Box::new(horde::Horde::new(request)),
        Benchmark::Island => Box::new(island::Islands::new(request)?),
        Benchmark::Records => Box::new(records::History::new(request)),
        Benchmark::Sprites => Box::new(sprites::set_up(request)?),
        Benchmark::Instancing => Box::new(instancing::set_up(request)?),
        Benchmark::Waves => Box::new(waves::set_up(request)?),
        Benchmark::Terrain => Box::new(terrain::set_up(request)?),
        Benchmark::Battle => Box::new(whole_game::set_up(request)?),
        Benchmark::Climax => Box::new(whole_game::Climax::new(request)?),
    };
    let (turns, steps) = workload.schedule();
    let mut results = vec![Samples::default(); request.variants.len()];
    let (mut memory_mb, mut most_enemies) = (Vec::new(), Vec::new());
    let mut laps = BTreeMap::<String, Vec<Duration>>::new();
    let mut lapped = None;
    let progress = ProgressBar::new(u64::from(turns) * results.len() as u64)
        .with_finish(ProgressFinish::AndClear);
    progress.tick();
    for _ in 0..turns {
        let mut most = None;
        for (&variant, samples) in request.variants.iter().zip(&mut results) {
            workload.begin(variant)?;
            let began = Instant::now();
            for _ in (0..steps.unwrap_or(usize::MAX)).take_while(|&step| {
                steps.is_some() || step < 2 || began.elapsed() < request.time_limit / turns
            }) {
                samples.take(&mut *workload);
                most = most.max(workload.enemies());
                for (name, time) in workload.laps() {
                    if *lapped.get_or_insert(variant) == variant {
                        laps.entry(name.clone()).or_default().push(*time);
                    }
                }
            }
            progress.inc(1);
        }
        most_enemies.extend(most);
        memory_mb.extend(memory_stats::memory_stats().map(|memory| memory.physical_mem >> 20));
    }
    let variants = request.variants.iter().zip(results).map(|(name, samples)| samples.sum_up(name));
    let mut of_steps = |percent| {
        laps.iter_mut().map(|(name, times)| (name.clone(), percentile(times, percent))).collect()
    };
    Ok(Report {
        scene: request.scene,
        count: request.count,
        adapter: workload.adapter(),
        variants: variants.collect(),
        threads: parallel::threads(),
        memory_mb,
        most_enemies,
        steps: of_steps(50),
        steps_p99: of_steps(99),
    })
}
