//! The hero's build, as a strip of icons or as a list.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::widgets::{Size, Widgets, column, row, square, text};
use crate::{
    content::{Id, look::Icon},
    sim::growth::{Build, Card},
};

pub(super) fn icon_of(ui: &Widgets, card: Card) -> Id<Icon> {
    match card {
        Card::Spell(spell) => ui.content.look.spells[spell].icon,
        Card::Passive(passive) => ui.content.look.passives[passive].icon,
        Card::Feast => ui.theme().feast,
    }
}

/// Its name, and a sentence about it.
pub(super) fn name_of(ui: &Widgets, card: Card) -> (String, String) {
    let texts = ui.texts();
    let rules = &ui.content.rules;
    match card {
        Card::Spell(spell) => texts.describe(&rules.spells, spell),
        Card::Passive(passive) => texts.describe(&rules.passives, passive),
        Card::Feast => (texts.get("feast"), texts.get("feast-about")),
    }
}

/// The spells and then the passives, each with its level.
pub(super) fn holdings(build: &Build) -> Vec<(Card, u32)> {
    let spells = build.spells.iter().map(|known| (Card::Spell(known.spell), known.level));
    spells
        .chain(build.passives.iter().map(|&(passive, level)| (Card::Passive(passive), level)))
        .collect()
}

/// One icon for each slot, filled or empty, and one for the relics.
pub(super) fn build_strip(ui: &Widgets, build: &Build) -> impl Bundle + use<> {
    let theme = ui.theme();
    let rules = &ui.content.rules;
    let held = holdings(build);
    let (spells, passives) = held.split_at(build.spells.len());
    let group = |held: &[(Card, u32)], slots: usize| {
        let filled = held.iter().map(|&(card, level)| {
            // An evolution has no levels.
            let number = if card.is_evolution(rules) { String::new() } else { level.to_string() };
            Some((icon_of(ui, card), number, level == card.top_level(rules)))
        });
        filled.chain(std::iter::repeat(None)).take(slots.max(held.len())).collect::<Vec<_>>()
    };
    let relics = Vec::from_iter((build.relics > 0).then_some(Some((
        theme.relic,
        build.relics.to_string(),
        true,
    ))));
    let groups = [
        group(spells, rules.growth.spell_slots),
        group(passives, rules.growth.passive_slots),
        relics,
    ]
    .map(|slots| {
        let slots: Vec<_> = slots
            .into_iter()
            .map(|slot| {
                let (image, number, colour) = match slot {
                    Some((icon, number, is_top)) => {
                        (ui.image(icon), number, if is_top { theme.accent } else { theme.text })
                    }
                    None => (ImageNode::default(), String::new(), theme.text),
                };
                let corner = Node {
                    position_type: PositionType::Absolute,
                    right: Val::ZERO,
                    bottom: Val::Px(-3.0),
                    ..default()
                };
                let back = (
                    BackgroundColor(Color::from(theme.panel).with_alpha(0.8)),
                    BorderRadius::all(Val::Px(7.0)),
                );
                (square(34.0), image, back, children![(text(number, Size::Small, colour), corner)])
            })
            .collect();
        (row(3.0), Children::spawn(SpawnIter(slots.into_iter())))
    });
    (row(14.0), Children::spawn(SpawnIter(groups.into_iter())))
}

pub(super) fn build_list(ui: &Widgets, build: &Build) -> impl Bundle + use<> {
    let theme = ui.theme();
    let texts = ui.texts();
    let rules = &ui.content.rules;
    let line = |icon, name, value| {
        let name =
            (text(name, Size::Small, theme.text), Node { width: Val::Px(160.0), ..default() });
        (row(8.0), children![ui.icon(icon, 26.0), name, text(value, Size::Small, theme.accent)])
    };
    let lines = holdings(build).into_iter().map(|(card, level)| {
        let value = if card.is_evolution(rules) {
            texts.get("build-evolved")
        } else {
            texts.with(
                "build-level",
                [
                    ("level", level.min(card.top_level(rules)).into()),
                    ("top", card.top_level(rules).into()),
                ],
            )
        };
        line(icon_of(ui, card), name_of(ui, card).0, value)
    });
    let lines: Vec<_> = lines
        .chain([line(theme.relic, texts.get("build-relics"), build.relics.to_string())])
        .collect();
    (
        ui.panel(Node { align_items: AlignItems::Start, ..column(4.0) }, 14.0),
        Children::spawn(SpawnIter(lines.into_iter())),
    )
}
