//! What one card shows: what it is, what it changes, and how it fits the build.

use bevy::prelude::*;

use super::{
    build::{colour_of, icon_of, name_of},
    rules::{rule_text, spawn_rules},
    widgets::{Size, Widgets, centred, column, row, text},
};
use crate::{
    content::{
        rule_text::figure,
        rules::{Owner, Rarity, Stat},
    },
    sim::{growth::Card, hero::HeroRefItem},
};

/// As many as a card has room for.
const MOST_PARTNERS: usize = 3;
const MOST_EVOLUTIONS: usize = 3;
/// From this width on, a card has its figures in two columns.
const WIDE: f32 = 350.0;

pub(super) fn spawn_face(
    face: &mut ChildSpawnerCommands,
    ui: &Widgets,
    card: Card,
    own: HeroRefItem,
    width: f32,
) {
    let name = name_of(ui, card).0;
    face.spawn(centred(
        caption(ui, card, own),
        Size::Small,
        colour_of(ui, card, ui.theme().accent),
    ));
    face.spawn(row(12.0)).with_children(|head| {
        head.spawn(ui.icon(icon_of(ui, card), 72.0));
        head.spawn(Node { align_items: AlignItems::Start, ..column(2.0) }).with_children(|side| {
            side.spawn(text(name, Size::Large, colour_of(ui, card, ui.theme().text)));
            side.spawn(row(10.0)).with_children(|tags| spawn_tags(tags, ui, card, own));
        });
    });
    spawn_details(face, ui, card, own, width);
}

/// All that is under its name.
pub(super) fn spawn_details(
    face: &mut ChildSpawnerCommands,
    ui: &Widgets,
    card: Card,
    own: HeroRefItem,
    width: f32,
) {
    let about = name_of(ui, card).1;
    let is_flavour = matches!(card, Card::Charm(_));
    let colour = if is_flavour { ui.theme().dim_text } else { ui.theme().text };
    face.spawn(centred(about, Size::Small, colour));

    spawn_changes(face, ui, card, own, width);
    if let Some(owner) = card.owner().filter(|_| own.build.level_of(card) == 0) {
        spawn_rules(face, ui, owner, own.hero, true);
        face.spawn(Node { flex_grow: 1.0, ..default() });
        spawn_fit(face, ui, card, owner, own);
    } else {
        face.spawn(Node { flex_grow: 1.0, ..default() });
    }
    spawn_evolutions(face, ui, card);
}

pub(super) fn caption(
    ui: &Widgets,
    card: Card,
    HeroRefItem { health, build, .. }: HeroRefItem,
) -> String {
    let texts = ui.texts();
    let rules = &ui.content.rules;
    let level = build.level_of(card);
    match card {
        Card::Spell(spell) if let Some(base) = rules.spells[spell].evolves_from => {
            texts.with("cards-evolves", [("spell", name_of(ui, Card::Spell(base)).0.into())])
        }
        Card::Spell(_) if level == 0 => texts.get("cards-new-spell"),
        Card::Passive(_) if level == 0 => texts.get("cards-new-passive"),
        Card::Charm(charm) => texts.get(match rules.charms[charm].rarity {
            Rarity::Common => "cards-common",
            Rarity::Rare => "cards-rare",
            Rarity::Fabled => "cards-fabled",
        }),
        Card::Feast => {
            let health = (health.max() * rules.growth.feast_heals).round();
            texts.with("cards-heals", [("health", health.into())])
        }
        _ => texts.with(
            "cards-level",
            [("level", (level + 1).into()), ("top", card.top_level(rules).into())],
        ),
    }
}

/// Each with how many of it the hero would then hold.
pub(super) fn spawn_tags(
    line: &mut ChildSpawnerCommands,
    ui: &Widgets,
    card: Card,
    own: HeroRefItem,
) {
    let rules = &ui.content.rules;
    for &tag in card.owner().iter().flat_map(|owner| owner.traits(rules).tags).take(3) {
        line.spawn(ui.tag(tag, own.build.count_with(card, tag, own.hero, rules)));
    }
}

fn spawn_changes(
    face: &mut ChildSpawnerCommands,
    ui: &Widgets,
    card: Card,
    own: HeroRefItem,
    width: f32,
) {
    let rules = &ui.content.rules;
    let is_new_spell = matches!(card, Card::Spell(_)) && own.build.level_of(card) == 0;
    let is_passive = matches!(card, Card::Passive(_));
    let is_delayed = matches!(card, Card::Spell(spell) if rules.spells[spell].is_delayed());
    let is_telling = |&(stat, _, after): &(Stat, f32, f32)| match stat {
        _ if !is_new_spell => true,
        Stat::Speed => false,
        Stat::Count => after > 1.0,
        Stat::Duration => !is_delayed,
        _ => true,
    };
    let mut changes = card.changes(own.hero, own.build, rules);
    changes.retain(is_telling);
    changes.sort_by_key(|change| matches!(change.0, Stat::Heat | Stat::Knockback));

    let share = if is_new_spell && width >= WIDE { 47.0 } else { 100.0 };
    let table = Node {
        width: Val::Percent(100.0),
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    };
    face.spawn(table).with_children(|table| {
        for (stat, before, after) in changes {
            let is_first = is_new_spell || (before == 0.0 && is_passive);
            let [before, after] =
                [before, after].map(|it| figure(stat, it, is_passive || stat == Stat::Burn));
            let value = if is_first {
                after
            } else {
                ui.texts()
                    .with("cards-change", [("before", before.into()), ("after", after.into())])
            };
            table.spawn(ui.stat_line(stat, value, Val::Percent(share)));
        }
    });
}

/// The sets that it would complete, and the parts of the build that it works with.
fn spawn_fit(
    face: &mut ChildSpawnerCommands,
    ui: &Widgets,
    card: Card,
    owner: Owner,
    own: HeroRefItem,
) {
    let HeroRefItem { hero, build, .. } = own;
    let rules = &ui.content.rules;
    let say =
        |id, variables| centred(ui.texts().with(id, variables), Size::Small, ui.theme().synergy);

    for &tag in owner.traits(rules).tags {
        let needs = rules.tags[tag].needs;
        if build.count_of(tag, hero, rules) < needs
            && build.count_with(card, tag, hero, rules) >= needs
        {
            let lines = rule_text(ui, hero).of(Owner::Tag(tag)).into_iter().map(|line| line.words);
            let name = ui.texts().describe(&rules.tags, tag).0;
            let bonus = Vec::from_iter(lines).join(" ");
            face.spawn(say("cards-completes", vec![("tag", name.into()), ("bonus", bonus.into())]));
        }
    }

    let replaced = card.replaces(rules).map(Owner::Spell);
    let others = || build.parts(hero).filter(|&part| Some(part) != replaced);
    let fed =
        others().filter(|&part| owner.feeds_or_is_fed_by(part, rules) || owner.raises(part, rules));
    let kin = others()
        .filter(|&it| owner.shares_a_tag(it, rules) && !owner.feeds_or_is_fed_by(it, rules));
    let names = Vec::from_iter(fed.chain(kin).take(MOST_PARTNERS).map(|part| ui.name_of(part)));
    if !names.is_empty() {
        face.spawn(say("cards-works-with", vec![("parts", names.join(", ").into())]));
    }
}

fn spawn_evolutions(face: &mut ChildSpawnerCommands, ui: &Widgets, card: Card) {
    let Card::Spell(base) = card else { return };
    let spells = ui.content.rules.spells.iter();
    let later = spells.filter(|(_, spell)| spell.evolves_from == Some(base) && !spell.hidden);
    let later = Vec::from_iter(later.map(|(id, _)| Card::Spell(id)).take(MOST_EVOLUTIONS));
    if later.is_empty() {
        return;
    }
    face.spawn(text(ui.texts().get("cards-evolves-into"), Size::Small, ui.theme().dim_text));
    let layout =
        Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::Center, ..row(14.0) };
    face.spawn(layout).with_children(|line| {
        for card in later {
            let name = text(name_of(ui, card).0, Size::Small, ui.theme().text);
            line.spawn((row(4.0), children![ui.icon(icon_of(ui, card), 28.0), name]));
        }
    });
}
