//! `balance`: bots play many seeds, and a table says how they fared.

use std::{
    collections::BTreeSet,
    fmt::Write,
    sync::{
        atomic::{AtomicU32, Ordering},
        mpsc,
    },
    time::Instant,
};

use super::{Failure, arguments::Choices, output};
use crate::{
    bot::Bot,
    content::{Content, Id, rules::Spell},
    headless::{Headless, Report},
    sim::{Outcome, Setup, StartError, Tally, growth::Build},
    units::Ticks,
};

/// Each with its width. Those marked * are of the winning runs only.
const COLUMNS: [(&str, usize); 9] = [
    ("Bot and hero", 15),
    ("Won", 6),
    ("Minutes", 17),
    ("First level, s", 15),
    ("Level-ups*", 11),
    ("Most enemies*", 17),
    ("Fire, %", 11),
    ("After 10:00", 12),
    ("Wall, s*", 11),
];

const LATE_GAME: f32 = 600.0;

/// A run that is neither won nor lost by now counts as lost.
const LONGEST_RUN: f32 = 1500.0;

/// Let bots play many seeds, and print a table of how they fared
#[derive(clap::Args)]
pub(super) struct Balance {
    /// How many seeds each row plays
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    seeds: u32,
    /// The seeds are this text followed by 1, 2, 3 and so on
    #[arg(long, value_name = "TEXT", default_value = "reef-")]
    prefix: String,
    /// Only these bots; may be given more than once [default: all, and the expert as every hero]
    #[arg(long)]
    bot: Vec<Bot>,
    #[command(flatten)]
    choices: Choices,
}

/// How one run went.
struct Trial {
    report: Report,
    first_level: Option<f32>,
    late_fire_share: Option<f64>,
    /// An evolution counts as the spell that it came from.
    spells: BTreeSet<Id<Spell>>,
    wall_seconds: f64,
}

impl Balance {
    pub(super) fn run(self, content: &Content) -> Result<(), Failure> {
        let rules = &content.rules;
        let chosen = self.choices.setup("").hero;
        let first =
            chosen.clone().unwrap_or_else(|| rules.heroes.name(rules.defaults.hero).to_owned());
        let others = rules
            .heroes
            .ids()
            .map(|id| rules.heroes.name(id).to_owned())
            .filter(|hero| chosen.is_none() && *hero != first);
        let rows =
            [Bot::Idle, Bot::Novice, Bot::Camper, Bot::Expert].map(|bot| (bot, first.clone()));
        let rows = rows.into_iter().chain(others.map(|hero| (Bot::Expert, hero)));

        let mut table = line(COLUMNS.map(|(heading, _)| heading)) + &line(["---"; _]);
        let mut winners = Vec::new();
        for (bot, hero) in rows.filter(|(bot, _)| self.bot.is_empty() || self.bot.contains(bot)) {
            let trials = self.play_all(content, bot, &hero)?;
            table += &row(bot, &hero, &trials);
            winners.extend(trials.into_iter().filter(Trial::is_won));
        }

        table += "\nOf the winning builds, those with each spell:\n";
        for (id, _) in rules.spells.iter().filter(|(_, spell)| spell.evolves_from.is_none()) {
            let with = winners.iter().filter(|trial| trial.spells.contains(&id)).count();
            _ = writeln!(table, "{:<12} {with} of {}", rules.spells.name(id), winners.len());
        }
        output::print_text(table.trim_end())
    }

    /// One run on each core at a time.
    fn play_all(&self, content: &Content, bot: Bot, hero: &str) -> Result<Vec<Trial>, StartError> {
        let next = AtomicU32::new(1);
        let (send, trials) = mpsc::channel();
        let work = || {
            while let number = next.fetch_add(1, Ordering::Relaxed)
                && number <= self.seeds
            {
                let setup = Setup {
                    hero: Some(hero.to_owned()),
                    ..self.choices.setup(&format!("{}{number}", self.prefix))
                };
                _ = send.send(Trial::play(content, &setup, bot));
            }
        };
        std::thread::scope(|scope| {
            (0..bevy::tasks::available_parallelism()).for_each(|_| _ = scope.spawn(work))
        });
        trials.try_iter().collect()
    }
}

impl Trial {
    fn play(content: &Content, setup: &Setup, bot: Bot) -> Result<Self, StartError> {
        let began = Instant::now();
        let rules = &content.rules;
        let mut game = Headless::start(content, setup)?;
        let is_running = |game: &Headless| game.run().outcome == Outcome::Running;
        while game.level() == 1 && is_running(&game) && game.run().now.seconds() < LATE_GAME {
            game.play(bot, game.run().now + Ticks(6));
        }
        let first_level = (game.level() > 1).then(|| game.run().now.seconds());
        game.play(bot, Ticks::from_seconds(LATE_GAME));
        let earlier = is_running(&game).then(|| game.app.world().resource::<Tally>().clone());
        game.play(bot, Ticks::from_seconds(LONGEST_RUN));

        let report = game.report();
        let wall_seconds = began.elapsed().as_secs_f64();
        let late_fire_share = earlier
            .map(|earlier| game.app.world().resource::<Tally>().ground_fire_share_since(&earlier));
        let world = game.app.world_mut();
        let known: Vec<_> = world
            .query::<&Build>()
            .iter(world)
            .flat_map(|build| &build.spells)
            .map(|known| known.spell)
            .collect();
        let names: Vec<_> = known.iter().map(|&spell| rules.spells.name(spell)).collect();
        let Report { outcome, ticks, level, peak_enemies, .. } = report;
        let minutes = ticks.seconds() / 60.0;
        output::remark(format_args!(
            "{bot:?} on {}: {outcome:?} at {minutes:.1} min, level {level}, {peak_enemies} enemies, {}",
            setup.seed,
            names.join(" ")
        ));
        let spells =
            known.iter().map(|&spell| rules.spells[spell].evolves_from.unwrap_or(spell)).collect();
        Ok(Self { report, first_level, late_fire_share, spells, wall_seconds })
    }

    fn is_won(&self) -> bool {
        self.report.outcome == Outcome::Won
    }
}

fn row(bot: Bot, hero: &str, trials: &[Trial]) -> String {
    // The median and the range, of the runs that have a value.
    let spread = |value: fn(&Trial) -> Option<f64>, decimals: usize| {
        let mut values: Vec<f64> = trials.iter().filter_map(value).collect();
        values.sort_by(f64::total_cmp);
        let (Some(least), Some(most)) = (values.first(), values.last()) else {
            return "-".to_owned();
        };
        let median = values[values.len() / 2].midpoint(values[(values.len() - 1) / 2]);
        format!("{median:.decimals$} ({least:.decimals$}-{most:.decimals$})")
    };
    line([
        format!("{bot:?} {hero}").to_lowercase(),
        format!("{}/{}", trials.iter().filter(|trial| trial.is_won()).count(), trials.len()),
        spread(|trial| Some(f64::from(trial.report.ticks.seconds()) / 60.0), 1),
        spread(|trial| trial.first_level.map(f64::from), 0),
        spread(|trial| trial.is_won().then(|| f64::from(trial.report.level - 1)), 0),
        spread(|trial| trial.is_won().then_some(trial.report.peak_enemies as f64), 0),
        spread(|trial| Some(trial.report.ground_fire_share * 100.0), 0),
        spread(|trial| trial.late_fire_share.map(|share| share * 100.0), 0),
        spread(|trial| trial.is_won().then_some(trial.wall_seconds), 0),
    ])
}

fn line(cells: [impl AsRef<str>; 9]) -> String {
    let padded =
        cells.iter().zip(COLUMNS).map(|(cell, (_, width))| format!("| {:<width$}", cell.as_ref()));
    padded.collect::<String>() + "|\n"
}
