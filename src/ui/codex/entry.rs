//! What the codex has entries for, and which of them the player knows.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    content::{
        Id, Record, Rules,
        rules::{Climate, Modifier, Owner, Reward, Terrain},
    },
    storage::{career::Career, records::Records},
    ui::widgets::Widgets,
};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, enum_map::Enum)]
pub(super) enum Chapter {
    #[default]
    Heroes,
    Spells,
    Evolutions,
    Passives,
    Charms,
    Sets,
    Statuses,
    Enemies,
    Elites,
    Climates,
    Ground,
    Events,
    Sites,
    Depths,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    Owner(Owner),
    Modifier(Id<Modifier>),
    Climate(Id<Climate>),
    Terrain(Id<Terrain>),
}

impl Chapter {
    pub(super) fn entries(self, rules: &Rules) -> Vec<Entry> {
        match self {
            Self::Elites => rules.modifiers.ids().map(Entry::Modifier).collect(),
            Self::Climates => rules.climates_in_order().into_iter().map(Entry::Climate).collect(),
            Self::Ground => {
                let mut terrains = Vec::from_iter(rules.terrains.iter());
                terrains.sort_by_key(|(_, it)| (it.made, it.climate, !it.is_water()));
                terrains.into_iter().map(|(id, _)| Entry::Terrain(id)).collect()
            }
            _ => {
                let mut owners = Vec::from_iter(
                    Owner::all(rules).filter(|&it| Self::of(it, rules) == Some(self)),
                );
                owners.sort_by_key(|&owner| match owner {
                    Owner::Hero(id) => usize::from(id != rules.defaults.hero),
                    Owner::Spell(id) => rules.spells[id].evolves_from.map_or(0, Id::index),
                    Owner::Charm(id) => rules.charms[id].rarity as usize,
                    Owner::Enemy(id) => rules.enemies[id].boss.is_some().into(),
                    // The rules of the day come last.
                    Owner::Depth(id) => rules.depths[id].number.wrapping_sub(1) as usize,
                    _ => 0,
                });
                owners.into_iter().map(Entry::Owner).collect()
            }
        }
    }

    fn of(owner: Owner, rules: &Rules) -> Option<Self> {
        Some(match owner {
            Owner::Hero(_) => Self::Heroes,
            Owner::Spell(id) if rules.spells[id].hidden => return None,
            Owner::Spell(id) if rules.spells[id].evolves_from.is_some() => Self::Evolutions,
            Owner::Spell(_) => Self::Spells,
            Owner::Passive(_) => Self::Passives,
            Owner::Charm(_) => Self::Charms,
            Owner::Tag(_) => Self::Sets,
            Owner::Status(_) => Self::Statuses,
            Owner::Enemy(_) => Self::Enemies,
            Owner::Event(_) => Self::Events,
            Owner::Site(_) => Self::Sites,
            Owner::Depth(_) => Self::Depths,
            Owner::Meeting(..) | Owner::Pickup(_) => return None,
        })
    }
}

impl Entry {
    /// Its table, and its id there.
    pub(super) fn path(self, rules: &Rules) -> (&'static str, &str) {
        match self {
            Self::Owner(owner) => owner.path(rules),
            Self::Modifier(id) => (Modifier::TABLE, rules.modifiers.name(id)),
            Self::Climate(id) => (Climate::TABLE, rules.climates.name(id)),
            Self::Terrain(id) => (Terrain::TABLE, rules.terrains.name(id)),
        }
    }

    pub(super) fn name(self, ui: &Widgets) -> String {
        let (table, id) = self.path(&ui.content.rules);
        ui.texts().name_in(table, id)
    }

    pub(super) fn picture(self, ui: &Widgets) -> ImageNode {
        match self {
            Self::Owner(owner) => ui.picture_of(owner),
            Self::Modifier(id) => {
                ImageNode::new(ui.pictures.portrait(ui.content.look.modifiers[id].sprite))
            }
            Self::Climate(id) => ui.image(ui.emblem(id)),
            Self::Terrain(id) => ui.picture_of_ground(id),
        }
    }

    /// If a feat could unlock it.
    pub(super) fn as_reward(self) -> Option<Reward> {
        match self {
            Self::Owner(Owner::Hero(id)) => Some(Reward::Hero(id)),
            Self::Owner(Owner::Spell(id)) => Some(Reward::Spell(id)),
            Self::Owner(Owner::Charm(id)) => Some(Reward::Charm(id)),
            Self::Climate(id) => Some(Reward::Climate(id)),
            _ => None,
        }
    }
}

pub(super) struct Knowledge<'a> {
    pub(super) career: Career<'a>,
    met: BTreeSet<(&'a str, &'a str)>,
    ui: &'a Widgets<'a>,
}

impl<'a> Knowledge<'a> {
    pub(super) fn new(ui: &'a Widgets, records: &'a Records) -> Self {
        let met = records.met.iter().filter_map(|it| ui.content.rules.catalogue.current_path(it));
        Self { career: ui.career(records), met: met.collect(), ui }
    }

    /// What has been met, and a hero, a climate or a depth that can be chosen.
    pub(super) fn has(&self, entry: Entry) -> bool {
        let rules = &self.ui.content.rules;
        let can_be_chosen = match entry {
            Entry::Owner(Owner::Hero(id)) => self.career.is_open(Reward::Hero(id)),
            Entry::Climate(id) => self.career.is_open(Reward::Climate(id)),
            Entry::Owner(Owner::Depth(id)) => rules
                .climates
                .ids()
                .any(|it| (1..=self.career.open_depth(it)).contains(&rules.depths[id].number)),
            _ => false,
        };
        can_be_chosen || self.ui.settings.unlock_all || self.met.contains(&entry.path(rules))
    }
}
