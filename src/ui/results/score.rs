//! The score, and how it came about.

use bevy::prelude::*;

use crate::{
    scenes::DailyRecord,
    storage::{
        finished_run::FinishedRun,
        records::Records,
        score::{Score, ScorePart},
    },
    ui::widgets::{Size, Widgets, centred, clock_face, column, each, grid, grouped, text},
    units::Ticks,
};

pub(super) fn panel(ui: &Widgets, run: &FinishedRun, records: &Records) -> impl Bundle + use<> {
    let (theme, texts) = (ui.theme(), ui.texts());
    let score = Score::of(run, &ui.content.rules);
    let earned = score.lines.iter().filter(|line| {
        line.count > 0 || matches!(line.part, ScorePart::Time | ScorePart::Outlived)
    });
    let parts = earned.map(|line| {
        let count = match line.part {
            ScorePart::Time | ScorePart::Haste => {
                clock_face(Ticks::from_seconds(line.count as f32))
            }
            ScorePart::Victory | ScorePart::Outlived => String::new(),
            _ => grouped(line.count),
        };
        [texts.get(&format!("results-{:?}", line.part).to_lowercase()), count, grouped(line.points)]
    });
    let factors = [
        (ui.depth_name(run.depth), score.depth_factor),
        (texts.name_in("difficulty", &run.difficulty), score.difficulty_factor),
    ];
    let factors = factors.into_iter().filter(|(_, factor)| *factor != 1.0);
    let factors = factors.map(|(name, factor)| [name, String::new(), format!("× {factor:.2}")]);
    let cells = parts.chain(factors).flat_map(|[name, count, points]| {
        let cell = |words, colour, justify_self| {
            (text(words, Size::Small, colour), Node { justify_self, ..default() })
        };
        [
            cell(name, theme.text, JustifySelf::Start),
            cell(count, theme.dim_text, JustifySelf::End),
            cell(points, theme.accent, JustifySelf::End),
        ]
    });
    let table = Node { width: Val::Percent(100.0), ..grid(3, Vec2::new(10.0, 7.0)) };
    (
        ui.panel(Node { width: Val::Px(310.0), ..column(6.0) }, 8.0),
        children![
            ui.say("results-score", Size::Body),
            text(grouped(score.total()), Size::Huge, theme.accent),
            (table, each(cells.collect())),
            Node { flex_grow: 1.0, ..default() },
            centred(standing(ui, run, score.total(), records), Size::Small, theme.synergy),
        ],
    )
}

/// Against the other runs of as many seats in its climate and mode, or else against the other daily ones.
fn standing(ui: &Widgets, run: &FinishedRun, score: u64, records: &Records) -> String {
    let rules = &ui.content.rules;
    if run.meta.is_daily && run.partners.is_empty() {
        return ui.daily_words(&DailyRecord::of(records, jiff::Timestamp::now(), rules));
    }
    let is_rival = |it: &&FinishedRun| {
        it.meta.id != run.meta.id
            && it.mode == run.mode
            && it.partners.len() == run.partners.len()
            && it.meta.mods == run.meta.mods
            && it.climate_name(rules) == run.climate_name(rules)
    };
    match records.runs.iter().filter(is_rival).map(|it| it.score(rules)).max() {
        Some(best) if best >= score => {
            ui.texts().with("results-best", [("score", grouped(best).into())])
        }
        Some(_) => ui.texts().get("results-new-best"),
        None => String::new(),
    }
}
