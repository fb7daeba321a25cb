//! The codex: an entry for all that the packs hold, made from their records.

mod entry;
mod facts;
mod hints;

use bevy::prelude::*;
use enum_map::EnumMap;

use self::entry::{Chapter, Entry, Knowledge};
use super::{
    buttons::{ListPage, open_tab},
    menu::{KeepsDarkBackground, OnPress},
    menu_state::{AddScreen, Screen},
    selection::{Selected, selects},
    widgets::{Size, Widgets, column, each, grid, row, shade, square, stack, text},
};
use crate::{scenes::Page, storage::records::Records};

const COLUMNS: u16 = 8;
const ENTRIES_A_PAGE: usize = 48;
const HEIGHT: f32 = 480.0;
/// Of the words of an entry.
const WIDTH: f32 = 590.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chapter>().add_screen(Screen::Page(Page::Codex), spawn_codex);
}

fn spawn_codex(
    mut commands: Commands,
    ui: Widgets,
    records: Res<Records>,
    chapter: Res<Chapter>,
    list_page: Res<ListPage>,
    selected: Res<Selected>,
) {
    let known = Knowledge::new(&ui, &records);
    let entries = chapter.entries(&ui.content.rules);
    let (shown, dial) = ui.list_page(&entries, ENTRIES_A_PAGE, &list_page);
    let chosen = shown.get(selected.among(shown.len())).copied();
    let cells = shown.iter().enumerate().map(|(place, &entry)| {
        let picture = shade(entry.picture(&ui), !known.has(entry));
        let layout = Node { justify_content: JustifyContent::Center, ..square(68.0) };
        (
            ui.panel(Node { align_items: AlignItems::Center, ..layout }, 0.0),
            selects(place),
            children![(picture, square(54.0))],
        )
    });
    let cells = (grid(COLUMNS, Vec2::splat(4.0)), each(cells.collect()));

    let heading = children![ui.say("menu-codex", Size::Large), chapters(&ui, *chapter, &known)];
    commands.spawn((ui.screen(0.96), heading)).with_children(|screen| {
        screen
            .spawn(Node { align_items: AlignItems::Stretch, height: Val::Px(HEIGHT), ..row(16.0) })
            .with_children(|sides| {
                let layout = Node {
                    width: Val::Px(572.0),
                    justify_content: JustifyContent::SpaceBetween,
                    ..stack(4.0)
                };
                let mut list = sides.spawn((layout, children![cells]));
                dial.map(|dial| list.with_child(dial));
                let layout =
                    Node { width: Val::Px(WIDTH + 38.0), overflow: Overflow::clip(), ..stack(5.0) };
                sides.spawn(ui.panel(layout, 12.0)).with_children(|page| {
                    chosen.into_iter().for_each(|entry| spawn_entry(page, &ui, entry, &known));
                });
            });
        screen.spawn(ui.back_to(Page::Closed));
    });
}

/// Each with how much of it is known.
fn chapters(ui: &Widgets, open: Chapter, known: &Knowledge) -> impl Bundle + use<> {
    let theme = ui.theme();
    let tabs = EnumMap::from_fn(|chapter: Chapter| {
        let entries = chapter.entries(&ui.content.rules);
        let count =
            format!("{}/{}", entries.iter().filter(|&&it| known.has(it)).count(), entries.len());
        let name = ui.texts().get(&format!("codex-{chapter:?}").to_lowercase());
        let layout = Node {
            width: Val::Px(170.0),
            justify_content: JustifyContent::SpaceBetween,
            ..row(4.0)
        };
        (
            ui.panel(layout, 6.0),
            OnPress::new(open_tab(chapter)),
            KeepsDarkBackground,
            children![
                text(name, Size::Small, if chapter == open { theme.accent } else { theme.text }),
                text(
                    count,
                    Size::Small,
                    if chapter == open { theme.accent } else { theme.dim_text }
                )
            ],
        )
    });
    (grid(7, Vec2::splat(4.0)), each(tabs.into_values().collect()))
}

fn spawn_entry(page: &mut ChildSpawnerCommands, ui: &Widgets, entry: Entry, known: &Knowledge) {
    let (theme, texts) = (ui.theme(), ui.texts());
    let is_known = known.has(entry);
    let (table, id) = entry.path(&ui.content.rules);
    let about =
        Some(format!("{table}-{id}-about")).filter(|it| texts.has(it)).map(|it| texts.get(&it));
    let (name, about) = if is_known {
        (entry.name(ui), about.unwrap_or_default())
    } else {
        (texts.get("codex-unknown"), String::new())
    };
    let words = (
        Node { width: Val::Px(WIDTH - 124.0), ..stack(2.0) },
        children![text(name, Size::Large, theme.accent), text(about, Size::Body, theme.text)],
    );
    let frame = (
        Node { padding: UiRect::all(Val::Px(6.0)), ..column(0.0) },
        BackgroundColor(theme.button.into()),
        BorderRadius::all(Val::Px(10.0)),
        children![(shade(entry.picture(ui), !is_known), square(100.0))],
    );
    page.spawn((row(12.0), children![frame, words]));

    let wide = || Node { width: Val::Px(WIDTH), ..default() };
    if let Some(hint) = hints::of(entry, ui, known) {
        page.spawn((
            text(hint, if is_known { Size::Small } else { Size::Body }, theme.water),
            wide(),
        ));
    }
    if !is_known {
        return;
    }
    let facts = facts::of(entry, ui);
    let figures = facts.figures.into_iter().map(|(label, value)| {
        let layout = Node {
            width: Val::Px(WIDTH / 2.0 - 12.0),
            justify_content: JustifyContent::SpaceBetween,
            ..row(8.0)
        };
        (
            layout,
            children![
                text(label, Size::Small, theme.dim_text),
                text(value, Size::Small, theme.accent)
            ],
        )
    });
    page.spawn((grid(2, Vec2::new(24.0, 2.0)), each(figures.collect())));
    for line in facts.lines {
        page.spawn((
            text(line.words, Size::Small, if line.is_price { theme.price } else { theme.text }),
            wide(),
        ));
    }
}
