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
    content::Content,
    headless::{Headless, Report},
    island::Seed,
    sim::{Outcome, Setup, StartError, Tally},
    units::{TICKS_PER_SECOND, Ticks},
};

/// Each with its width. Those marked * are of the winning runs only.
const COLUMNS: [(&str, usize); 9] = [
    ("Bot and hero", 17),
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

/// An expert's run is also handed to the idle bot at the first of these times, to see whether it lives to the second.
const HANDED_OVER: [f32; 2] = [810.0, 900.0];

/// A run that is neither won nor lost by now counts as lost.
pub(super) const LONGEST_RUN: Ticks = Ticks(1500 * TICKS_PER_SECOND);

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
    lives_idle: Option<bool>,
    wall_seconds: f64,
}

impl Balance {
    pub(super) fn run(self, content: &Content) -> Result<(), Failure> {
        let rules = &content.rules;
        let setup = self.choices.setup("", content)?;
        let chosen = &setup.hero;
        let first =
            chosen.clone().unwrap_or_else(|| rules.heroes.name(rules.defaults.hero).to_owned());
        let others = rules
            .heroes
            .ids()
            .map(|id| rules.heroes.name(id).to_owned())
            .filter(|hero| chosen.is_none() && *hero != first);
        let rows = [Bot::Idle, Bot::Novice, Bot::Camper, Bot::Heedless, Bot::Expert]
            .map(|bot| (bot, first.clone()));
        let rows = rows.into_iter().chain(others.map(|hero| (Bot::Expert, hero)));

        let mut table = line(COLUMNS.map(|(heading, _)| heading)) + &line(["---"; _]);
        let mut winners = Vec::new();
        let mut experts = Vec::new();
        let mut idle = Vec::new();
        for (bot, hero) in rows.filter(|(bot, _)| self.bot.is_empty() || self.bot.contains(bot)) {
            let trials =
                self.play_all(content, bot, &Setup { hero: Some(hero.clone()), ..setup.clone() })?;
            let party = if setup.partners.is_empty() {
                hero
            } else {
                format!("{hero} +{}", setup.partners.len())
            };
            table += &row(bot, &party, &trials);
            idle.extend(trials.iter().filter_map(|trial| trial.lives_idle));
            let build_of = |trial: &Trial| BTreeSet::from_iter(trial.report.build.clone());
            winners.extend(trials.iter().filter(|trial| trial.is_won()).map(build_of));
            experts
                .extend((bot == Bot::Expert).then(|| Vec::from_iter(trials.iter().map(build_of))));
        }

        if !idle.is_empty() {
            let (lived, all) = (idle.iter().filter(|&&lives| lives).count(), idle.len());
            _ = writeln!(
                table,
                "\nOf the expert's runs handed to the idle bot at 13:30, {lived} of {all} live to 15:00."
            );
        }
        let count = |name: &str, forms: Vec<&str>| {
            let with = winners.iter().filter(|build| forms.iter().any(|&it| build.contains(it)));
            format!("{name:<16} {} of {}\n", with.count(), winners.len())
        };
        table += "\nOf the winning builds, those with each spell:\n";
        for (id, _) in rules.spells.iter().filter(|(_, it)| it.evolves_from.is_none() && !it.hidden)
        {
            let forms =
                rules.spells.iter().filter(|&(other, it)| it.evolves_from.unwrap_or(other) == id);
            table += &count(
                rules.spells.name(id),
                forms.map(|(form, _)| rules.spells.name(form)).collect(),
            );
        }
        table += "\nAnd with each charm:\n";
        for name in rules.charms.ids().map(|id| rules.charms.name(id)) {
            table += &count(name, vec![name]);
        }
        if let Some(all) = shared_share([&experts.concat()]) {
            _ = writeln!(table, "\nTwo of the expert's builds share {all:.0}% of their parts.");
        }
        if let Some(alike) = shared_share(&experts) {
            _ = writeln!(table, "Two with the same hero share {alike:.0}%.");
        }
        output::print_text(table.trim_end())
    }

    /// One run on each core at a time.
    fn play_all(
        &self,
        content: &Content,
        bot: Bot,
        setup: &Setup,
    ) -> Result<Vec<Trial>, StartError> {
        let next = AtomicU32::new(1);
        let (send, trials) = mpsc::channel();
        let work = || {
            while let number = next.fetch_add(1, Ordering::Relaxed)
                && number <= self.seeds
            {
                let setup =
                    Setup { seed: Seed::new(&format!("{}{number}", self.prefix)), ..setup.clone() };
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
        let [from, until] = HANDED_OVER.map(Ticks::from_seconds);
        game.play(bot, from);
        let handed = (bot == Bot::Expert && is_running(&game) && game.run().now == from)
            .then(|| game.snapshot());
        game.play(bot, LONGEST_RUN);

        let report = game.report();
        let wall_seconds = began.elapsed().as_secs_f64();
        let late_fire_share = earlier.map(|earlier| {
            game.app.world().resource::<Tally>().ground_fire_share_since(&earlier, rules)
        });
        let lives_idle =
            handed.and_then(|it| Headless::restore(content, &it).ok()).map(|mut game| {
                game.play(Bot::Idle, until);
                game.run().outcome != Outcome::Died
            });
        let Report { outcome, ticks, level, peak_enemies, .. } = report;
        let minutes = ticks.seconds() / 60.0;
        let seats = game.app.world().resource::<Tally>().seats.values();
        let rekindled = match seats.map(|seat| seat.rekindled).sum::<u32>() {
            0 => String::new(),
            count => format!(", {count} rekindlings"),
        };
        output::remark(format_args!(
            "{bot:?} {} on {}: {outcome:?} at {minutes:.1} min, level {level}, {peak_enemies} enemies{rekindled}, {}",
            rules.heroes.name(game.run().party[0]),
            setup.seed,
            report.build.join(" ")
        ));

        Ok(Self { report, first_level, late_fire_share, lives_idle, wall_seconds })
    }

    fn is_won(&self) -> bool {
        self.report.outcome == Outcome::Won
    }
}

/// In percent, on average over each pair within a group: the parts in both, against those in one.
fn shared_share<'a>(groups: impl IntoIterator<Item = &'a Vec<BTreeSet<String>>>) -> Option<f64> {
    let mut shares = Vec::new();
    for builds in groups {
        for (index, a) in builds.iter().enumerate() {
            let share =
                |b| (2 * a.intersection(b).count()) as f64 / (a.len() + b.len()).max(1) as f64;
            shares.extend(builds[..index].iter().map(share));
        }
    }
    (!shares.is_empty()).then(|| 100.0 * shares.iter().sum::<f64>() / shares.len() as f64)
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
