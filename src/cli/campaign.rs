//! `campaign`: a bot plays run after run on fresh records, and a table shows the pace of the unlocks.

use super::{Failure, output};
use crate::{
    bot::Bot,
    content::{Content, Rules, rules::Reward},
    headless::Headless,
    sim::Setup,
    storage::{career::Career, finished_run::FinishedRun, records::Records, saved_run::RunMeta},
};

const HEADING: &str =
    "| Run | Hero | Climate | Depth | Outcome | Minutes | Feats | In all | Locked | Unlocks |
|---|---|---|---|---|---|---|---|---|---|";

/// Let a bot play run after run on fresh records, and print what each unlocks
#[derive(clap::Args)]
pub(super) struct Campaign {
    /// How many runs
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    runs: u32,
    /// The seeds are this text followed by 1, 2, 3 and so on
    #[arg(long, value_name = "TEXT", default_value = "reef-")]
    prefix: String,
    /// Who plays
    #[arg(long, default_value = "expert")]
    bot: Bot,
}

impl Campaign {
    pub(super) fn run(self, content: &Content) -> Result<(), Failure> {
        let rules = &content.rules;
        let mut records = Records::default();
        output::print_text(HEADING)?;
        for number in 1..=self.runs {
            let setup = next_setup(&format!("{}{number}", self.prefix), &records, rules);
            let mut game = Headless::start(content, &setup)?;
            game.play(self.bot, super::balance::LONGEST_RUN);
            let meta = RunMeta { id: number, ..RunMeta::default() };
            let Some(run) = FinishedRun::of(game.app.world(), &meta) else { continue };

            let cells = [
                number.to_string(),
                run.hero.clone(),
                run.climate_name(rules).to_owned(),
                run.depth.to_string(),
                format!("{:?}", run.outcome).to_lowercase(),
                format!("{:.1}", run.ticks.seconds() / 60.0),
            ];
            let done = records.add(run, rules);
            let rewards = done.iter().flat_map(|&feat| rules.feats[feat].rewards());
            output::print_text(&format!(
                "| {} | {} | {} of {} | {} | {} |",
                cells.join(" | "),
                done.len(),
                records.feats.len(),
                rules.feats.values().len(),
                Career::of(&records, rules).locks().len(),
                Vec::from_iter(rewards.map(|reward| reward.path(rules).1)).join(" "),
            ))?;
        }
        Ok(())
    }
}

/// As a curious player chooses: the open hero and the open climate that have been played least, at the deepest open
/// depth.
fn next_setup(seed: &str, records: &Records, rules: &Rules) -> Setup {
    let career = Career::of(records, rules);
    let played =
        |is_it: &dyn Fn(&FinishedRun) -> bool| records.runs.iter().filter(|run| is_it(run)).count();
    let heroes = rules.heroes.ids().filter(|&it| career.is_open(Reward::Hero(it)));
    let hero =
        heroes.map(|it| rules.heroes.name(it)).min_by_key(|&it| played(&|run| run.hero == it));
    let climates =
        rules.climates_in_order().into_iter().filter(|&it| career.is_open(Reward::Climate(it)));
    let climate = climates.min_by_key(|&it| played(&|run| run.climate(rules) == Some(it)));
    let climate = climate.unwrap_or(rules.default_climate);
    Setup {
        hero: hero.map(str::to_owned),
        climate: Some(rules.climates.name(climate).to_owned()),
        depth: career.open_depth(climate),
        locked: career.locked_cards(),
        ..Setup::new(seed)
    }
}
