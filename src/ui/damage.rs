//! A bar for each source of damage.

use std::collections::BTreeMap;

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::widgets::{Size, Widgets, column, grouped, row, shortened, text};
use crate::{
    content::{look::Colour, rules::Owner},
    sim::damage::DamageSource,
};

/// The greatest first. An enemy's attacks count with its touch.
pub(super) fn ranked(amounts: &BTreeMap<DamageSource, f64>) -> Vec<(DamageSource, f64)> {
    let mut sums = BTreeMap::<_, f64>::new();
    for (&source, amount) in amounts {
        *sums.entry(source.enemy().map_or(source, DamageSource::Touch)).or_default() += amount;
    }
    let mut sources = Vec::from_iter(sums);
    sources.sort_by(|a, b| b.1.total_cmp(&a.1));
    sources
}

/// The first of `sources` has a bar `longest` pixels long.
pub(super) fn damage_bars(
    ui: &Widgets,
    sources: &[(DamageSource, f64)],
    longest: f32,
    colour: Colour,
) -> impl Bundle + use<> {
    let theme = ui.theme();
    let most = sources.first().map_or(1.0, |source| source.1.max(1.0));
    let lines = sources.iter().map(|&(source, damage)| {
        let (icon, name) = label(ui, source);
        let name = (
            text(shortened(&name, 20), Size::Small, theme.text),
            TextLayout::new_with_no_wrap(),
            Node { width: Val::Px(150.0), ..default() },
        );
        let width = Val::Px(2.0 + longest * (damage / most) as f32);
        let length = Node { width, height: Val::Px(12.0), ..default() };
        let bar = (length, BackgroundColor(colour.into()), BorderRadius::all(Val::Px(4.0)));
        let figure = text(grouped(damage.round() as u64), Size::Small, theme.accent);
        let icon = (icon, super::widgets::square(21.0));
        (row(6.0), children![icon, name, bar, figure])
    });
    let layout = Node { align_items: AlignItems::Start, width: Val::Percent(100.0), ..column(1.0) };
    (layout, Children::spawn(SpawnIter(Vec::from_iter(lines).into_iter())))
}

pub(super) fn label(ui: &Widgets, source: DamageSource) -> (ImageNode, String) {
    let look = &ui.content.look;
    let rules = &ui.content.rules;
    let theme = ui.theme();
    match (source, source.owner()) {
        (_, Some(Owner::Status(id))) if id == rules.roles.burning => {
            (ui.image(look.statuses[id].icon), ui.texts().get("results-burning"))
        }
        (_, Some(owner)) => (ui.picture_of(owner), ui.name_of(owner)),
        (DamageSource::Terrain(id), _) => {
            (ui.picture_of_ground(id), ui.texts().describe(&rules.terrains, id).0)
        }
        (DamageSource::Sea, _) => (ui.image(theme.tide), ui.texts().get("results-sea")),
        _ => (ui.image(theme.flame), ui.texts().get("results-ground")),
    }
}
