//! A record's rules, its tags and the hero's stats, as lines of a menu.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::widgets::{Size, Widgets, row, text};
use crate::{
    content::{
        Id,
        rule_text::RuleText,
        rules::{Owner, Stat, Tag},
    },
    sim::hero::Hero,
};

/// As many as there is room for. The pause menu has a page for the rest.
const MOST_LINES: usize = 5;

/// With the damage that this hero would deal.
pub(super) fn rule_text<'a>(ui: &'a Widgets, hero: &Hero) -> RuleText<'a> {
    let factor = hero.trigger_growth(&ui.content.rules) * hero.held.factor(Stat::Damage);
    RuleText::new(&ui.content, factor)
}

/// A line for each rule, and perhaps one for a status that they give.
pub(super) fn spawn_rules(
    parent: &mut ChildSpawnerCommands,
    ui: &Widgets,
    owner: Owner,
    hero: &Hero,
    explains_status: bool,
) {
    let theme = ui.theme();
    let rules = &ui.content.rules;
    let writer = rule_text(ui, hero);
    let wide = || Node { width: Val::Percent(100.0), ..default() };
    for line in writer.of(owner).into_iter().take(MOST_LINES) {
        let colour = if line.is_price { theme.price } else { theme.text };
        parent.spawn((text(line.words, Size::Small, colour), wide()));
    }

    let of_spell = if let Owner::Spell(spell) = owner { rules.spells[spell].status } else { None };
    let given = owner.traits(rules).triggers.values().filter_map(|it| it.effect.status);
    let statuses = BTreeSet::from_iter(given.chain(of_spell).filter(|_| explains_status));
    for status in statuses.into_iter().take(1) {
        let words = text(writer.of_status(status), Size::Small, theme.dim_text);
        let icon = ui.icon(ui.content.look.statuses[status].icon, 24.0);
        parent.spawn((Node { width: Val::Percent(100.0), ..row(6.0) }, children![icon, words]));
    }
}

impl Widgets<'_> {
    /// Its icon and name, and `held` of what its set needs. A whole set stands out.
    pub(super) fn tag(&self, tag: Id<Tag>, held: usize) -> impl Bundle + use<> {
        let tags = &self.content.rules.tags;
        let needs = tags[tag].needs;
        let name = self.texts().describe(tags, tag).0;
        let words = self.texts().with(
            "cards-tag",
            [("tag", name.into()), ("held", held.into()), ("needs", needs.into())],
        );
        let colour = if held >= needs { self.theme().synergy } else { self.theme().dim_text };
        (
            row(3.0),
            children![
                self.icon(self.content.look.tags[tag].icon, 22.0),
                text(words, Size::Small, colour)
            ],
        )
    }

    pub(super) fn stat_line(&self, stat: Stat, value: String, width: Val) -> impl Bundle + use<> {
        let label = self.say(&format!("stat-{stat:?}").to_lowercase(), Size::Small);
        let layout = Node { width, justify_content: JustifyContent::SpaceBetween, ..row(8.0) };
        (layout, children![label, text(value, Size::Small, self.theme().accent)])
    }

    pub(super) fn name_of(&self, owner: Owner) -> String {
        let (table, id) = owner.path(&self.content.rules);
        let name = self.texts().name_in(table, id);
        match owner {
            Owner::Tag(_) => self.texts().with("results-set", [("tag", name.into())]),
            _ => name,
        }
    }
}
