//! The records: the deepest wins, the bests, the history of runs, and the feats.

mod bests;
mod history;
mod wins;

use bevy::prelude::*;

use super::{
    buttons::ListPage,
    menu_state::{AddScreen, Screen},
    selection::Selected,
    widgets::{Size, Widgets, column, each, grid, text},
};
use crate::{
    content::rules::{HeroKind, Mode},
    scenes::Page,
    storage::{career::Career, finished_run::FinishedRun, records::Records},
};

const FEATS_A_PAGE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>().add_screen(Screen::Page(Page::Records), spawn_records);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, enum_map::Enum)]
enum Tab {
    #[default]
    Depths,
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
    selected: Res<Selected>,
) {
    let heading = children![ui.say("menu-records", Size::Large), ui.tabs("records", *tab)];
    commands.spawn((ui.screen(0.95), heading)).with_children(|screen| {
        screen.spawn(Node { height: Val::Px(520.0), ..column(8.0) }).with_children(|sheet| {
            match *tab {
                Tab::Depths => wins::spawn(sheet, &ui, &records, &list_page),
                Tab::Feats => spawn_feats(sheet, &ui, &ui.career(&records), &list_page),
                _ if records.runs.is_empty() => _ = sheet.spawn(ui.say("records-none", Size::Body)),
                Tab::Bests => bests::spawn(sheet, &ui, &records, &list_page),
                Tab::History => history::spawn(sheet, &ui, &records, &list_page, &selected),
            }
        });
        screen.spawn(ui.back_to(Page::Closed));
    });
}

fn spawn_feats(
    sheet: &mut ChildSpawnerCommands,
    ui: &Widgets,
    career: &Career,
    list_page: &ListPage,
) {
    let feats = career.nearest_first();
    let done = feats.iter().filter(|&&feat| career.has_done(feat)).count();
    let count =
        ui.texts().with("records-done", [("done", done.into()), ("all", feats.len().into())]);
    let (shown, dial) = ui.list_page(&feats, FEATS_A_PAGE, list_page);
    let cards = shown.iter().map(|&feat| ui.feat_card(feat, career, 610.0));
    let layout = Node {
        align_items: AlignItems::Stretch,
        align_content: AlignContent::Start,
        flex_grow: 1.0,
        ..grid(2, Vec2::new(12.0, 6.0))
    };
    sheet.spawn(text(count, Size::Body, ui.theme().accent));
    sheet.spawn((layout, each(cards.collect())));
    dial.map(|dial| sheet.spawn(dial));
}

fn column_heading(ui: &Widgets, id: &str) -> String {
    ui.texts().get(&format!("column-{id}"))
}

/// A run with mods is marked.
fn mode_of(ui: &Widgets, run: &FinishedRun) -> String {
    let mode = ui.texts().name::<Mode>(ui.content.rules.modes.current_name(&run.mode));
    if run.meta.mods.is_empty() {
        mode
    } else {
        ui.texts().with("records-modded", [("mode", mode.into())])
    }
}

/// Of the first seat, with how many partners they had.
fn hero_of(ui: &Widgets, run: &FinishedRun) -> String {
    let name = ui.texts().name::<HeroKind>(ui.content.rules.heroes.current_name(&run.hero));
    if run.partners.is_empty() { name } else { format!("{name} +{}", run.partners.len()) }
}
