//! What a seed holds: its climate, and what it has dealt.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use crate::{
    content::{Id, Record, Table},
    sim::{Run, Setup},
    ui::widgets::{Size, Widgets, column, row, shortened, text},
};

/// In letters: as many as three lines have room for.
const LONGEST_LIST: usize = 140;
const ICON: f32 = 22.0;
const GAP: f32 = 6.0;

fn names<T: Record>(
    ui: &Widgets,
    table: &Table<T>,
    ids: impl IntoIterator<Item = Id<T>>,
) -> String {
    Vec::from_iter(ids.into_iter().map(|id| ui.texts().describe(table, id).0)).join(", ")
}

pub(super) fn of(ui: &Widgets, setup: &Setup, width: f32) -> impl Bundle + use<> {
    let rules = &ui.content.rules;
    let theme = ui.theme();
    let lines =
        Run::new(setup, rules).into_iter().flat_map(|Run { climate, mode, deal, .. }| {
            let kinds = deal.enemies(climate, mode, rules).into_iter();
            let (bosses, horde): (Vec<_>, Vec<_>) =
                kinds.partition(|&kind| rules.enemies[kind].boss.is_some());
            let bosses = bosses.into_iter().filter(|_| rules.modes[mode].doubling.is_none());
            let first_event =
                deal.events.first().map(|&(event, _)| ui.content.look.events[event].icon);
            let emblem = ui.emblem(climate);
            [
                (emblem, names(ui, &rules.climates, [climate]), theme.accent),
                (theme.trophy, names(ui, &rules.enemies, bosses), theme.text),
                (theme.skull, names(ui, &rules.enemies, horde), theme.dim_text),
                (
                    first_event.unwrap_or(theme.tide),
                    names(ui, &rules.events, deal.events.iter().map(|it| it.0)),
                    theme.text,
                ),
                (theme.relic, names(ui, &rules.sites, deal.sites), theme.dim_text),
            ]
        });
    let lines = lines.filter(|(_, words, _)| !words.is_empty()).map(|(icon, words, colour)| {
        (
            row(GAP),
            children![
                ui.icon(icon, ICON),
                (
                    text(shortened(&words, LONGEST_LIST), Size::Small, colour),
                    Node { width: Val::Px(width - ICON - GAP), ..default() }
                )
            ],
        )
    });
    let layout = Node { width: Val::Px(width), align_items: AlignItems::Start, ..column(3.0) };
    (layout, Children::spawn(SpawnIter(Vec::from_iter(lines).into_iter())))
}
