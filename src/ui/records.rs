//! Records, the history of runs, and feats.

use std::collections::BTreeMap;

use bevy::{
    ecs::{relationship::RelatedSpawnerCommands, spawn::SpawnIter},
    prelude::*,
};
use jiff::tz::TimeZone;

use super::{
    buttons::ListPage,
    menu_state::{AddScreen, Screen},
    widgets::{Size, Widgets, clock_face, column, grid, row, short_seed, text},
};
use crate::{
    content::{
        Id,
        rules::{Climate, Difficulty, Feat, HeroKind, Measure, Mode},
    },
    scenes::Page,
    storage::records::{Ending, FinishedRun, Records},
    units::Ticks,
};

const ROWS: usize = 12;
const FEATS: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>().add_screen(Screen::Page(Page::Records), spawn_records);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, enum_map::Enum)]
enum Tab {
    #[default]
    Bests,
    History,
    Feats,
}

fn spawn_records(
    mut commands: Commands,
    ui: Widgets,
    records: Res<Records>,
    tab: Res<Tab>,
    list_page: Res<ListPage>,
) {
    commands
        .spawn((ui.screen(0.93), children![ui.say("menu-records", Size::Large)]))
        .with_children(|screen| {
            screen.spawn(ui.tabs("records", *tab));
            screen.spawn(Node { height: Val::Px(470.0), ..column(10.0) }).with_children(|sheet| {
                match *tab {
                    Tab::Bests => spawn_table(
                        sheet,
                        &ui,
                        &[
                            "hero",
                            "difficulty",
                            "mode",
                            "runs",
                            "wins",
                            "longest",
                            "most-kills",
                            "level",
                        ],
                        &bests(&ui, &records),
                        &list_page,
                    ),
                    Tab::History => spawn_table(
                        sheet,
                        &ui,
                        &[
                            "date",
                            "hero",
                            "climate",
                            "difficulty",
                            "mode",
                            "seed",
                            "outcome",
                            "time",
                            "kills",
                        ],
                        &history(&ui, &records),
                        &list_page,
                    ),
                    Tab::Feats => {
                        let mut feats = Vec::from_iter(ui.content.rules.feats.iter());
                        feats.sort_by_key(|(_, feat)| {
                            (feat.unlocks_hero.is_none(), feat.unlocks_spell.is_none())
                        });
                        let (shown, dial) = ui.list_page(&feats, FEATS, &list_page);
                        let cards = Vec::from_iter(
                            shown.iter().map(|&(feat, _)| feat_card(&ui, feat, &records)),
                        );
                        sheet.spawn((
                            Node {
                                align_items: AlignItems::Stretch,
                                ..grid(2, Vec2::new(12.0, 6.0))
                            },
                            Children::spawn(SpawnIter(cards.into_iter())),
                        ));
                        dial.map(|dial| sheet.spawn(dial));
                    }
                }
            });
            screen.spawn(ui.back_to(Page::Closed));
        });
}

fn spawn_table<const COLUMNS: usize>(
    sheet: &mut RelatedSpawnerCommands<ChildOf>,
    ui: &Widgets,
    headings: &[&str; COLUMNS],
    rows: &[[String; COLUMNS]],
    list_page: &ListPage,
) {
    if rows.is_empty() {
        sheet.spawn(ui.say("records-none", Size::Body));
        return;
    }
    let theme = ui.theme();
    let (shown, dial) = ui.list_page(rows, ROWS, list_page);
    let headings =
        headings.map(|id| text(ui.texts().get(&format!("column-{id}")), Size::Small, theme.accent));
    let cells = Vec::from_iter(
        shown.iter().flatten().map(|cell| text(cell.clone(), Size::Small, theme.text)),
    );
    sheet.spawn((
        ui.panel(grid(COLUMNS as u16, Vec2::new(26.0, 9.0)), 16.0),
        Children::spawn(SpawnIter(headings.into_iter().chain(cells))),
    ));
    dial.map(|dial| sheet.spawn(dial));
}

/// The hero, the difficulty and the mode. A run with mods is marked, and so never counts with those without.
fn kind_of(ui: &Widgets, run: &FinishedRun) -> [String; 3] {
    let texts = ui.texts();
    let rules = &ui.content.rules;
    let mode = texts.name::<Mode>(rules.modes.current_name(&run.mode));
    let mode = if run.meta.mods.is_empty() {
        mode
    } else {
        texts.with("records-modded", [("mode", mode.into())])
    };
    let hero = texts.name::<HeroKind>(rules.heroes.current_name(&run.hero));
    [hero, texts.name::<Difficulty>(rules.difficulties.current_name(&run.difficulty)), mode]
}

fn bests(ui: &Widgets, records: &Records) -> Vec<[String; 8]> {
    let mut kinds = BTreeMap::<_, Vec<&FinishedRun>>::new();
    records.runs.iter().for_each(|run| kinds.entry(kind_of(ui, run)).or_default().push(run));
    let rows = kinds.into_iter().map(|([hero, difficulty, mode], runs)| {
        let each = |measure| runs.iter().map(move |run| run.measure(measure, |_| false));
        let [kills, level] = [Measure::Kills, Measure::Level]
            .map(|measure| each(measure).max().unwrap_or(0).to_string());
        let longest = clock_face(runs.iter().map(|run| run.ticks).max().unwrap_or_default());
        [
            hero,
            difficulty,
            mode,
            runs.len().to_string(),
            each(Measure::Wins).sum::<u64>().to_string(),
            longest,
            kills,
            level,
        ]
    });
    rows.collect()
}

fn history(ui: &Widgets, records: &Records) -> Vec<[String; 9]> {
    let zone = TimeZone::system();
    let rows = records.runs.iter().rev().map(|run| {
        let [hero, difficulty, mode] = kind_of(ui, run);
        let date = date_of(run.ended, &zone);
        let seed =
            if run.meta.is_daily { ui.texts().get("island-daily") } else { short_seed(&run.seed) };
        let outcome = ui.texts().get(match run.outcome {
            Ending::Won => "records-won",
            Ending::Died => "records-died",
            Ending::GivenUp => "records-given-up",
        });
        let rules = &ui.content.rules;
        let climate = run.climate.as_deref().unwrap_or(rules.climates.name(rules.plainest_climate));
        let climate = ui.texts().name::<Climate>(rules.climates.current_name(climate));
        [
            date,
            hero,
            climate,
            difficulty,
            mode,
            seed,
            outcome,
            clock_face(run.ticks),
            run.kills.to_string(),
        ]
    });
    rows.collect()
}

fn date_of(seconds_since_1970: i64, zone: &TimeZone) -> String {
    let moment = jiff::Timestamp::from_second(seconds_since_1970).unwrap_or_default();
    zone.to_datetime(moment).date().to_string()
}

/// What a feat unlocks, or nothing.
pub(super) fn reward(ui: &Widgets, feat: &Feat) -> Option<String> {
    let texts = ui.texts();
    let rules = &ui.content.rules;
    let hero = feat.unlocks_hero.map(|hero| texts.describe(&rules.heroes, hero).0);
    let names = Vec::from_iter(
        hero.into_iter()
            .chain(feat.unlocks_spell.map(|spell| texts.describe(&rules.spells, spell).0)),
    );
    (!names.is_empty()).then(|| texts.with("unlocks", [("name", names.join(", ").into())]))
}

fn feat_card(ui: &Widgets, id: Id<Feat>, records: &Records) -> impl Bundle + use<> {
    let theme = ui.theme();
    let rules = &ui.content.rules;
    let feat = &rules.feats[id];
    let (name, about) = ui.texts().describe(&rules.feats, id);
    let figure = |value: u64| {
        if matches!(feat.measure, Measure::Seconds) {
            clock_face(Ticks::from_seconds(value as f32))
        } else {
            value.to_string()
        }
    };
    let (icon, progress) = if records.has_done(id, rules) {
        (theme.trophy, String::new())
    } else {
        (
            theme.lock,
            format!("{} / {}", figure(records.progress(feat, rules)), figure(feat.at_least)),
        )
    };
    let lines = children![
        text(name, Size::Body, theme.accent),
        text(about, Size::Small, theme.text),
        text(reward(ui, feat).unwrap_or_default(), Size::Small, theme.water)
    ];
    let lines = (Node { align_items: AlignItems::Start, flex_grow: 1.0, ..column(0.0) }, lines);
    (
        ui.panel(Node { width: Val::Px(590.0), ..row(12.0) }, 5.0),
        children![ui.icon(icon, 44.0), lines, text(progress, Size::Small, theme.dim_text)],
    )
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
