//! The pages beside the pause menu: the build with its figures, and its rules.

use bevy::prelude::*;

use super::{
    build::{build_list, charm_strip},
    buttons::ListPage,
    damage::{damage_bars, ranked},
    rules::spawn_rules,
    widgets::{Size, Widgets, column, row, text},
};
use crate::{
    content::{
        rule_text::figure,
        rules::{Owner, Stat},
    },
    sim::{Tally, hero::HeroRefItem},
};

const SOURCES_A_PAGE: usize = 16;
const RULES_A_PAGE: usize = 6;

fn side(width: f32, gap: f32) -> Node {
    Node { width: Val::Px(width), align_items: AlignItems::Start, ..column(gap) }
}

/// What the hero holds, each stat, and the damage of each source.
pub(super) fn spawn_build(
    page: &mut ChildSpawnerCommands,
    ui: &Widgets,
    HeroRefItem { seat, hero, build, .. }: HeroRefItem,
    tally: &Tally,
    list_page: &ListPage,
) {
    let heading = |id| text(ui.texts().get(id), Size::Body, ui.theme().dim_text);
    let sources = ranked(&tally.seats[*seat].damage);
    let (shown, dial) = ui.list_page(&sources, SOURCES_A_PAGE, list_page);

    page.spawn(Node { align_items: AlignItems::Start, flex_grow: 1.0, ..row(28.0) }).with_children(
        |columns| {
            columns.spawn((
                side(270.0, 6.0),
                children![build_list(ui, build), charm_strip(ui, build)],
            ));
            columns.spawn((side(220.0, 3.0), children![heading("pause-stats")])).with_children(
                |stats| {
                    for stat in Stat::all() {
                        let boost = hero.boosts[stat];
                        let value =
                            if boost == 0.0 { "–".into() } else { figure(stat, boost, true) };
                        stats.spawn(ui.stat_line(stat, value, Val::Percent(100.0)));
                    }
                },
            );
            let bars = damage_bars(ui, shown, 80.0, ui.theme().focus);
            columns.spawn((side(340.0, 3.0), children![heading("results-damage"), bars]));
        },
    );
    dial.map(|dial| page.spawn(dial));
}

/// The hero's own rules, and those of each thing that has any.
pub(super) fn spawn_charms(
    page: &mut ChildSpawnerCommands,
    ui: &Widgets,
    own: HeroRefItem,
    list_page: &ListPage,
) {
    let writer = super::rules::rule_text(ui, own.hero);
    let parts = own.build.parts(own.hero).filter(|&part| !writer.of(part).is_empty());
    spawn_entries(page, ui, &Vec::from_iter(parts), own, list_page);
    if own.build.charms.is_empty() {
        page.spawn(ui.note(ui.texts().get("pause-no-charms"), 800.0));
    }
}

/// Each tag that the hero holds, the fullest first.
pub(super) fn spawn_sets(
    page: &mut ChildSpawnerCommands,
    ui: &Widgets,
    own: HeroRefItem,
    list_page: &ListPage,
) {
    let mut tags = Vec::from_iter(own.build.tags(own.hero, &ui.content.rules));
    tags.sort_by_key(|&(_, held)| std::cmp::Reverse(held));
    let sets = Vec::from_iter(tags.into_iter().map(|(tag, _)| Owner::Tag(tag)));
    spawn_entries(page, ui, &sets, own, list_page);
    if sets.is_empty() {
        page.spawn(ui.note(ui.texts().get("pause-no-sets"), 800.0));
    }
}

fn spawn_entries(
    page: &mut ChildSpawnerCommands,
    ui: &Widgets,
    owners: &[Owner],
    HeroRefItem { hero, build, .. }: HeroRefItem,
    list_page: &ListPage,
) {
    let (shown, dial) = ui.list_page(owners, RULES_A_PAGE, list_page);
    let layout = Node {
        width: Val::Percent(100.0),
        flex_grow: 1.0,
        flex_wrap: FlexWrap::Wrap,
        align_items: AlignItems::Start,
        align_content: AlignContent::Start,
        row_gap: Val::Px(14.0),
        ..row(20.0)
    };
    page.spawn(layout).with_children(|entries| {
        for &owner in shown {
            let icon = ui.icon(ui.content.look.icon_of(owner), 48.0);
            let layout = Node { align_items: AlignItems::Start, ..row(10.0) };
            entries.spawn((layout, children![icon])).with_children(|entry| {
                entry.spawn(side(375.0, 2.0)).with_children(|words| {
                    words.spawn(row(10.0)).with_children(|head| {
                        head.spawn(text(ui.name_of(owner), Size::Body, ui.theme().accent));
                        if let Owner::Tag(tag) = owner {
                            head.spawn(ui.tag(tag, build.count_of(tag, hero, &ui.content.rules)));
                        }
                    });
                    spawn_rules(words, ui, owner, hero, false);
                });
            });
        }
    });
    dial.map(|dial| page.spawn(dial));
}
