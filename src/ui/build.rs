//! The hero's build, as a strip of icons or as a list.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::widgets::{Size, Widgets, column, row, square, text};
use crate::{
    content::{
        Id,
        look::{Colour, Icon},
        rules::Rarity,
    },
    sim::growth::{Build, Card},
};

pub(super) fn icon_of(ui: &Widgets, card: Card) -> Id<Icon> {
    card.owner().map_or(ui.theme().feast, |owner| ui.content.look.icon_of(owner))
}

/// A rare charm's own, or else `plain`.
pub(super) fn colour_of(ui: &Widgets, card: Card, plain: Colour) -> Colour {
    let Card::Charm(charm) = card else { return plain };
    match ui.content.rules.charms[charm].rarity {
        Rarity::Common => plain,
        Rarity::Rare => ui.theme().rare,
        Rarity::Fabled => ui.theme().fabled,
    }
}

/// Its name, and a sentence about it.
pub(super) fn name_of(ui: &Widgets, card: Card) -> (String, String) {
    let texts = ui.texts();
    let rules = &ui.content.rules;
    match card {
        Card::Spell(spell) => texts.describe(&rules.spells, spell),
        Card::Passive(passive) => texts.describe(&rules.passives, passive),
        Card::Charm(charm) => texts.describe(&rules.charms, charm),
        Card::Feast => (texts.get("feast"), texts.get("feast-about")),
    }
}

/// The spells and then the passives, each with its level.
fn ranked(build: &Build) -> Vec<(Card, u32)> {
    build.holdings().filter(|(card, _)| !matches!(card, Card::Charm(_))).collect()
}

/// An icon for each charm.
pub(super) fn charm_strip(ui: &Widgets, build: &Build) -> impl Bundle + use<> {
    let icons = build.charms.iter().map(|&charm| ui.icon(icon_of(ui, Card::Charm(charm)), 28.0));
    (
        Node { flex_wrap: FlexWrap::Wrap, ..row(1.0) },
        Children::spawn(SpawnIter(Vec::from_iter(icons).into_iter())),
    )
}

/// One icon for each slot, filled or empty, and one for the relics; and the charms above them.
pub(super) fn build_strip(ui: &Widgets, build: &Build) -> impl Bundle + use<> {
    let theme = ui.theme();
    let rules = &ui.content.rules;
    let held = ranked(build);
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
    let slots = (row(14.0), Children::spawn(SpawnIter(groups.into_iter())));
    (column(2.0), children![charm_strip(ui, build), slots])
}

pub(super) fn build_list(ui: &Widgets, build: &Build) -> impl Bundle + use<> {
    let theme = ui.theme();
    let texts = ui.texts();
    let rules = &ui.content.rules;
    let line = |icon, name, value| {
        let name =
            (text(name, Size::Small, theme.text), Node { width: Val::Px(150.0), ..default() });
        (row(8.0), children![ui.icon(icon, 24.0), name, text(value, Size::Small, theme.accent)])
    };
    let lines = ranked(build).into_iter().map(|(card, level)| {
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
        Node { align_items: AlignItems::Start, ..column(1.0) },
        Children::spawn(SpawnIter(lines.into_iter())),
    )
}
