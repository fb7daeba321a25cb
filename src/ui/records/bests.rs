//! The best figures of each hero, difficulty and mode.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{column_heading, mode_of};
use crate::{
    content::rules::Difficulty,
    storage::{
        finished_run::{Ending, FinishedRun},
        records::Records,
    },
    ui::{
        buttons::ListPage,
        widgets::{Size, Widgets, clock_face, each, grid, grouped, text},
    },
};

const ROWS: usize = 14;
const COLUMNS: [&str; 9] =
    ["hero", "difficulty", "mode", "runs", "wins", "longest", "most-kills", "level", "score"];

pub(super) fn spawn(
    sheet: &mut ChildSpawnerCommands,
    ui: &Widgets,
    records: &Records,
    list_page: &ListPage,
) {
    let (rules, theme) = (&ui.content.rules, ui.theme());
    // A run with mods never counts with those without, nor one of a party with those alone.
    let mut kinds = BTreeMap::<_, Vec<&FinishedRun>>::new();
    for run in &records.runs {
        let kind = (
            rules.heroes.current_name(&run.hero),
            rules.difficulties.current_name(&run.difficulty),
            rules.modes.current_name(&run.mode),
            !run.meta.mods.is_empty(),
            run.partners.len(),
        );
        kinds.entry(kind).or_default().push(run);
    }
    let kinds = Vec::from_iter(kinds);
    let (shown, dial) = ui.list_page(&kinds, ROWS, list_page);
    let rows = shown.iter().flat_map(|((_, difficulty, ..), runs)| {
        let most = |of: &dyn Fn(&FinishedRun) -> u64| {
            grouped(runs.iter().map(|run| of(run)).max().unwrap_or(0))
        };
        [
            super::hero_of(ui, runs[0]),
            ui.texts().name::<Difficulty>(difficulty),
            mode_of(ui, runs[0]),
            runs.len().to_string(),
            runs.iter().filter(|run| run.outcome == Ending::Won).count().to_string(),
            clock_face(runs.iter().map(|run| run.ticks).max().unwrap_or_default()),
            most(&|run| run.kills),
            most(&|run| run.level.into()),
            most(&|run| run.score(rules)),
        ]
    });
    let headings = COLUMNS.map(|id| text(column_heading(ui, id), Size::Small, theme.accent));
    let cells = headings.into_iter().chain(rows.map(|cell| text(cell, Size::Small, theme.text)));
    sheet.spawn((
        ui.panel(grid(COLUMNS.len() as u16, Vec2::new(26.0, 9.0)), 16.0),
        each(cells.collect()),
    ));
    dial.map(|dial| sheet.spawn(dial));
}
