//! Every run, the latest first, and the build of the one that has the focus. Only one page is put into words.

use bevy::prelude::*;
use jiff::tz::TimeZone;

use super::{column_heading, mode_of};
use crate::{
    content::{
        Record,
        look::Colour,
        rules::{Charm, Climate, Difficulty, Owner, Passive, Spell},
    },
    storage::{
        finished_run::{Ending, FinishedRun},
        records::Records,
    },
    ui::{
        buttons::ListPage,
        menu::{KeepsDarkBackground, Turn},
        selection::{Selected, selects},
        widgets::{
            Size, Widgets, clock_face, column, each, grouped, row, short_seed, square, text,
        },
    },
};

const ROWS: usize = 8;
/// With more pages than this, a second dial crosses them in so many leaps.
const LEAPS: usize = 20;
const WIDTH: f32 = 1230.0;
/// Each with its width.
const COLUMNS: [(&str, f32); 11] = [
    ("date", 88.0),
    ("hero", 160.0),
    ("climate", 100.0),
    ("depth", 72.0),
    ("difficulty", 100.0),
    ("mode", 160.0),
    ("seed", 140.0),
    ("outcome", 106.0),
    ("time", 58.0),
    ("kills", 74.0),
    ("score", 74.0),
];

pub(super) fn spawn(
    sheet: &mut ChildSpawnerCommands,
    ui: &Widgets,
    records: &Records,
    list_page: &ListPage,
    selected: &Selected,
) {
    let theme = ui.theme();
    let runs = Vec::from_iter(records.runs.iter().rev());
    let (shown, dial) = ui.list_page(&runs, ROWS, list_page);
    let chosen = selected.among(shown.len());
    let zone = TimeZone::system();
    let line = || Node { width: Val::Px(WIDTH), ..row(6.0) };

    sheet.spawn(Node { flex_grow: 1.0, ..column(2.0) }).with_children(|table| {
        let headings = cells(COLUMNS.map(|(id, _)| column_heading(ui, id)), theme.accent);
        table.spawn((Node { padding: UiRect::left(Val::Px(6.2)), ..line() }, headings));
        for (place, run) in shown.iter().enumerate() {
            let words = cells(
                figures(ui, run, &zone),
                if place == chosen { theme.accent } else { theme.text },
            );
            table.spawn((ui.panel(line(), 3.0), selects(place), KeepsDarkBackground, words));
        }
    });
    if let Some(run) = shown.get(chosen) {
        spawn_build(sheet, ui, run);
    }
    dial.map(|dial| sheet.spawn(dial));

    let pages = runs.len().div_ceil(ROWS);
    if let Some(first) = shown.first().filter(|_| pages > LEAPS) {
        let (page, leap) = (list_page.0.min(pages - 1), pages / LEAPS);
        let on_turn = move |world: &mut World, turn| {
            world.insert_resource(ListPage(match turn {
                Turn::Back => page.saturating_sub(leap),
                Turn::Round if page == pages - 1 => 0,
                Turn::On | Turn::Round => (page + leap).min(pages - 1),
            }))
        };
        sheet.spawn(ui.dial(
            column_heading(ui, "date"),
            date_of(first.ended, &zone),
            420.0,
            on_turn,
        ));
    }
}

fn cells(words: [String; COLUMNS.len()], colour: Colour) -> impl Bundle {
    let cells = words.into_iter().zip(COLUMNS).map(|(words, (_, width))| {
        let cell = Node { width: Val::Px(width), overflow: Overflow::clip_x(), ..default() };
        (cell, children![(text(words, Size::Small, colour), TextLayout::new_with_no_wrap())])
    });
    each(cells.collect())
}

fn figures(ui: &Widgets, run: &FinishedRun, zone: &TimeZone) -> [String; COLUMNS.len()] {
    let (rules, texts) = (&ui.content.rules, ui.texts());
    [
        date_of(run.ended, zone),
        super::hero_of(ui, run),
        texts.name::<Climate>(run.climate_name(rules)),
        run.depth.to_string(),
        texts.name::<Difficulty>(rules.difficulties.current_name(&run.difficulty)),
        mode_of(ui, run),
        if run.meta.is_daily { texts.get("island-daily") } else { short_seed(&run.seed) },
        texts.get(match run.outcome {
            Ending::Won => "records-won",
            Ending::Died => "records-died",
            Ending::GivenUp => "records-given-up",
        }),
        clock_face(run.ticks),
        grouped(run.kills),
        grouped(run.score(rules)),
    ]
}

fn spawn_build(sheet: &mut ChildSpawnerCommands, ui: &Widgets, run: &FinishedRun) {
    let rules = &ui.content.rules;
    let layout = Node {
        width: Val::Px(WIDTH),
        height: Val::Px(150.0),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        overflow: Overflow::clip(),
        row_gap: Val::Px(3.0),
        ..row(14.0)
    };
    sheet.spawn(ui.panel(layout, 6.0)).with_children(|panel| {
        if run.build.is_empty() {
            panel.spawn(text(ui.texts().get("records-no-build"), Size::Small, ui.theme().dim_text));
        }
        for (table, id) in run.build.iter().filter_map(|it| rules.catalogue.current_path(it)) {
            let owner = match table {
                Spell::TABLE => rules.spells.get(id).map(Owner::Spell),
                Passive::TABLE => rules.passives.get(id).map(Owner::Passive),
                Charm::TABLE => rules.charms.get(id).map(Owner::Charm),
                _ => None,
            };
            let picture = owner.map_or_else(|| ui.image(ui.theme().lock), |it| ui.picture_of(it));
            let colour = if table == Spell::TABLE { ui.theme().accent } else { ui.theme().text };
            let name = text(ui.texts().name_in(table, id), Size::Small, colour);
            panel.spawn((row(4.0), children![(picture, square(24.0)), name]));
        }
    });
}

fn date_of(seconds_since_1970: i64, zone: &TimeZone) -> String {
    let moment = jiff::Timestamp::from_second(seconds_since_1970).unwrap_or_default();
    zone.to_datetime(moment).date().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_dated_by_the_calendar_on_the_player_s_wall() {
        let evening: jiff::Timestamp = "2027-03-01T21:00:00-05:00".parse().unwrap();
        let zone = TimeZone::fixed(jiff::tz::offset(-5));
        assert_eq!(date_of(evening.as_second(), &zone), "2027-03-01");
    }
}
