//! A grid of heroes by climates, with the deepest win of each.

use bevy::prelude::*;

use crate::{
    content::{
        Id,
        rules::{Climate, HeroKind, Owner, Reward},
    },
    scenes::DailyRecord,
    storage::{career::Career, records::Records},
    ui::{
        buttons::ListPage,
        widgets::{Size, Widgets, centred, column, grid, row, shade, shortened, square, text},
    },
};

/// On one page.
const HEROES: usize = 12;
const CLIMATES: usize = 5;
const CELL: Vec2 = Vec2::new(84.0, 54.0);

pub(super) fn spawn(
    sheet: &mut ChildSpawnerCommands,
    ui: &Widgets,
    records: &Records,
    list_page: &ListPage,
) {
    let rules = &ui.content.rules;
    let career = ui.career(records);
    let mut heroes = Vec::from_iter(rules.heroes.ids());
    heroes.sort_by_key(|&it| (it != rules.defaults.hero, !career.is_open(Reward::Hero(it))));
    let climates = rules.climates_in_order();
    let pages = heroes
        .chunks(HEROES)
        .flat_map(|heroes| climates.chunks(CLIMATES).map(move |it| (heroes, it)));
    let pages = Vec::from_iter(pages);
    let (shown, dial) = ui.list_page(&pages, 1, list_page);

    sheet.spawn(ui.say("records-deepest", Size::Body));
    for &(heroes, climates) in shown {
        let layout = grid(heroes.len() as u16 + 1, Vec2::splat(4.0));
        sheet.spawn(ui.panel(layout, 12.0)).with_children(|table| {
            table.spawn(Node::default());
            for &hero in heroes {
                let picture =
                    shade(ui.picture_of(Owner::Hero(hero)), !career.is_open(Reward::Hero(hero)));
                let name = text(
                    shortened(&ui.name_of(Owner::Hero(hero)), 9),
                    Size::Small,
                    ui.theme().dim_text,
                );
                let layout = Node { width: Val::Px(CELL.x), ..column(0.0) };
                table.spawn((
                    layout,
                    children![(picture, square(68.0)), (name, TextLayout::new_with_no_wrap())],
                ));
            }
            for &climate in climates {
                table.spawn(label(ui, climate, &career));
                heroes.iter().for_each(|&hero| _ = table.spawn(cell(ui, climate, hero, &career)));
            }
        });
    }
    let daily = ui.daily_words(&DailyRecord::of(records, jiff::Timestamp::now(), rules));
    sheet.spawn(text(ui.texts().get("records-daily"), Size::Body, ui.theme().accent));
    sheet.spawn(centred(daily, Size::Small, ui.theme().text));
    dial.map(|dial| sheet.spawn(dial));
}

fn label(ui: &Widgets, climate: Id<Climate>, career: &Career) -> impl Bundle + use<> {
    let icon =
        if career.is_open(Reward::Climate(climate)) { ui.emblem(climate) } else { ui.theme().lock };
    let name = ui.texts().describe(&ui.content.rules.climates, climate).0;
    (
        Node { width: Val::Px(130.0), ..row(8.0) },
        children![ui.icon(icon, 40.0), text(name, Size::Body, ui.theme().text)],
    )
}

/// The deeper the win, the brighter.
fn cell(
    ui: &Widgets,
    climate: Id<Climate>,
    hero: Id<HeroKind>,
    career: &Career,
) -> impl Bundle + use<> {
    let theme = ui.theme();
    let deepest = career.deepest_win(climate, hero);
    let share = deepest.map_or(0.0, |it| {
        0.3 + 0.7 * (it as f32 / ui.content.rules.deepest().max(1) as f32).min(1.0)
    });
    let (words, colour) =
        deepest.map_or(("–".into(), theme.dim_text), |it| (it.to_string(), theme.text));
    let layout = Node {
        width: Val::Px(CELL.x),
        height: Val::Px(CELL.y),
        justify_content: JustifyContent::Center,
        ..column(0.0)
    };
    (
        layout,
        BackgroundColor(theme.button.mix(theme.focus, share).into()),
        BorderRadius::all(Val::Px(8.0)),
        children![text(words, Size::Large, colour)],
    )
}
