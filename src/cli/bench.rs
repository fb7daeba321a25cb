//! `bench`: times one scene, and prints each variant's figures.

use std::{fmt::Write, time::Duration};

use bevy::math::UVec2;

use super::{Failure, arguments, output};
use crate::{
    bench::{self, Benchmark, Request},
    content::Content,
    units::Ticks,
};

/// Time the game's way of doing something beside baselines. Needs no display
#[derive(clap::Args)]
pub(super) struct Bench {
    scene: Benchmark,
    /// How many of what the scene counts [default: that of its target]
    #[arg(long, value_name = "N")]
    count: Option<u32>,
    /// Only this variant; may be given more than once
    #[arg(long, value_name = "NAME")]
    variant: Vec<String>,
    /// The climate's id [default: from the assets]
    #[arg(long, value_name = "ID")]
    climate: Option<String>,
    /// The size of the frames
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = arguments::window_size)]
    window: UVec2,
    /// How long to time each variant for
    #[arg(long, value_name = "N", default_value = "6", value_parser = crate::units::parse_seconds)]
    seconds: Ticks,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub(super) fn run(self, content: &Content) -> Result<(), Failure> {
        let all = self.scene.variants();
        let counts = self.scene.counts();
        let count = self.count.unwrap_or(self.scene.usual_count());
        if !counts.contains(&count) {
            return Err(Failure::Usage(format!(
                "this scene takes a `--count` from {} to {}",
                counts.start(),
                counts.end()
            )));
        }
        if let Some(unknown) = self.variant.iter().find(|name| !all.contains(&name.as_str())) {
            return Err(Failure::Usage(format!(
                "this scene has no variant `{unknown}`; it has {}",
                all.join(", ")
            )));
        }
        let variants = all
            .iter()
            .copied()
            .filter(|name| {
                self.variant.is_empty() || self.variant.iter().any(|chosen| chosen == name)
            })
            .collect();
        let content = &match &self.climate {
            Some(name) => {
                content.rules.climates.find(name).map_err(Failure::Usage)?;
                content.with_data(&format!("defaults.climate = {name:?}"))?
            }
            None => content.clone(),
        };
        let request = Request {
            content,
            scene: self.scene,
            count,
            window: self.window,
            variants,
            time_limit: Duration::from_secs_f32(self.seconds.seconds()),
        };
        let report = bench::run(&request).map_err(|error| Failure::Other(error.to_string()))?;
        if self.json {
            return output::print(&report, true);
        }
        let mut table = format!(
            "count: {count}\nadapter: {}\nmemory after each turn, MB: {:?}\n\n",
            report.adapter, report.memory_mb
        );
        table += "variant           median, ms     p99, ms     CPU, ms  draw calls  samples";
        for it in &report.variants {
            let cpu = it.cpu_ms.map_or(String::new(), |ms| format!("{ms:.2}"));
            _ = write!(
                table,
                "\n{:<16}{:>12.2}{:>12.2}{cpu:>12}{:>12}{:>9}",
                it.name, it.median_ms, it.p99_ms, it.draw_calls, it.samples
            );
        }
        output::print_text(&table)
    }
}
