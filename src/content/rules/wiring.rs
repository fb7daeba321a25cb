//! Every trigger of every record in one list, and what the kinds of record have in common.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    AttackForm, Charm, Condition, Depth, EnemyKind, Event, HeroKind, Knack, On, Passive, Pickup,
    Rules, Site, Spell, Stats, Status, Tag, Trigger, Triggers, Whiles,
};
use crate::{
    content::{Id, Record, reader::Reader},
    units::Ticks,
};

/// Of one record, and as many conditional boosts. A card could not show more.
const MOST_TRIGGERS: usize = 16;

/// A record that can have triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Owner {
    Hero(Id<HeroKind>),
    Spell(Id<Spell>),
    Passive(Id<Passive>),
    Charm(Id<Charm>),
    Tag(Id<Tag>),
    Status(Id<Status>),
    /// The first status has it, under the name of the second.
    Meeting(Id<Status>, Id<Status>),
    Enemy(Id<EnemyKind>),
    Pickup(Id<Pickup>),
    Site(Id<Site>),
    Event(Id<Event>),
    Depth(Id<Depth>),
}

/// What a record has of the vocabulary. A kind that lacks a field has it empty.
#[derive(Clone, Copy)]
pub(crate) struct Traits<'a> {
    pub(crate) tags: &'a [Id<Tag>],
    pub(crate) knacks: &'a [Knack],
    pub(crate) boosts: Option<&'a Stats>,
    pub(crate) triggers: &'a Triggers,
    pub(crate) whiles: &'a Whiles,
}

/// Names a trigger in a save. It is made from the trigger's path, so it holds when the packs change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct TriggerKey(u32);

pub(crate) struct Wired {
    pub(crate) key: TriggerKey,
    pub(crate) owner: Owner,
    /// Where a pack writes it.
    pub(crate) path: [String; 4],
    pub(crate) trigger: Trigger,
}

#[derive(Default)]
pub(crate) struct Wiring {
    /// In the order of their owners.
    all: Vec<Wired>,
    places: BTreeMap<TriggerKey, usize>,
}

impl Wiring {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut wiring = Self::default();
        for owner in Owner::all(rules) {
            if let Owner::Meeting(this, other) = owner
                && let Some(effect) = rules.statuses[this].meets[&other].effect.clone()
            {
                let trigger = Trigger {
                    on: On::Hit,
                    condition: Condition::default(),
                    every: 1.0,
                    chance: 1.0,
                    cooldown: Ticks::ZERO,
                    effect,
                };
                wiring.add(owner, ["meets", rules.statuses.name(other)], trigger, rules);
            }
            for (name, trigger) in owner.traits(rules).triggers {
                wiring.add(owner, ["trigger", name], trigger.clone(), rules);
            }
        }
        wiring
    }

    fn add(&mut self, owner: Owner, [field, name]: [&str; 2], trigger: Trigger, rules: &Rules) {
        let (table, id) = owner.path(rules);
        let path = [table, id, field, name].map(str::to_owned);
        let mut key = TriggerKey(xxhash_rust::xxh3::xxh3_64(path.join(".").as_bytes()) as u32);
        while self.places.contains_key(&key) {
            key.0 = key.0.wrapping_add(1);
        }
        self.places.insert(key, self.all.len());
        self.all.push(Wired { key, owner, path, trigger });
    }

    pub(crate) fn all(&self) -> &[Wired] {
        &self.all
    }

    pub(crate) fn of(&self, owner: Owner) -> impl Iterator<Item = &Wired> {
        let first = self.all.partition_point(|wired| wired.owner < owner);
        self.all[first..].iter().take_while(move |wired| wired.owner == owner)
    }

    /// `None` if the packs no longer have it.
    pub(crate) fn get(&self, key: TriggerKey) -> Option<&Wired> {
        self.places.get(&key).map(|&place| &self.all[place])
    }
}

impl Owner {
    /// In order.
    pub(crate) fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let meetings = rules.statuses.iter().flat_map(|(this, status)| {
            status.meets.keys().map(move |&other| Self::Meeting(this, other))
        });
        (rules.heroes.ids().map(Self::Hero))
            .chain(rules.spells.ids().map(Self::Spell))
            .chain(rules.passives.ids().map(Self::Passive))
            .chain(rules.charms.ids().map(Self::Charm))
            .chain(rules.tags.ids().map(Self::Tag))
            .chain(rules.statuses.ids().map(Self::Status))
            .chain(meetings)
            .chain(rules.enemies.ids().map(Self::Enemy))
            .chain(rules.pickups.ids().map(Self::Pickup))
            .chain(rules.sites.ids().map(Self::Site))
            .chain(rules.events.ids().map(Self::Event))
            .chain(rules.depths.ids().map(Self::Depth))
    }

    /// Its table, and its id there.
    pub(crate) fn path(self, rules: &Rules) -> (&'static str, &str) {
        match self {
            Self::Hero(id) => (HeroKind::TABLE, rules.heroes.name(id)),
            Self::Spell(id) => (Spell::TABLE, rules.spells.name(id)),
            Self::Passive(id) => (Passive::TABLE, rules.passives.name(id)),
            Self::Charm(id) => (Charm::TABLE, rules.charms.name(id)),
            Self::Tag(id) => (Tag::TABLE, rules.tags.name(id)),
            Self::Status(id) | Self::Meeting(id, _) => (Status::TABLE, rules.statuses.name(id)),
            Self::Enemy(id) => (EnemyKind::TABLE, rules.enemies.name(id)),
            Self::Pickup(id) => (Pickup::TABLE, rules.pickups.name(id)),
            Self::Site(id) => (Site::TABLE, rules.sites.name(id)),
            Self::Event(id) => (Event::TABLE, rules.events.name(id)),
            Self::Depth(id) => (Depth::TABLE, rules.depths.name(id)),
        }
    }

    pub(crate) fn traits(self, rules: &Rules) -> Traits<'_> {
        static NO_TRIGGERS: Triggers = Triggers::new();
        static NO_WHILES: Whiles = Whiles::new();
        let only = |triggers| Traits {
            tags: &[],
            knacks: &[],
            boosts: None,
            triggers,
            whiles: &NO_WHILES,
        };
        match self {
            Self::Hero(id) => {
                let HeroKind { tags, knacks, boosts, triggers, whiles, .. } = &rules.heroes[id];
                Traits { tags, knacks, boosts: Some(boosts), triggers, whiles }
            }
            Self::Charm(id) => {
                let Charm { tags, knacks, boosts, triggers, whiles, .. } = &rules.charms[id];
                Traits { tags, knacks, boosts: Some(boosts), triggers, whiles }
            }
            Self::Tag(id) => {
                let Tag { knacks, boosts, triggers, whiles, .. } = &rules.tags[id];
                Traits { tags: &[], knacks, boosts: Some(boosts), triggers, whiles }
            }
            Self::Spell(id) => {
                let Spell { tags, triggers, whiles, .. } = &rules.spells[id];
                Traits { tags, whiles, ..only(triggers) }
            }
            Self::Passive(id) => {
                let Passive { tags, triggers, whiles, .. } = &rules.passives[id];
                Traits { tags, whiles, ..only(triggers) }
            }
            Self::Depth(id) => {
                let Depth { knacks, triggers, whiles, .. } = &rules.depths[id];
                Traits { knacks, whiles, ..only(triggers) }
            }
            Self::Status(id) => only(&rules.statuses[id].triggers),
            Self::Meeting(..) => only(&NO_TRIGGERS),
            Self::Enemy(id) => only(&rules.enemies[id].triggers),
            Self::Pickup(id) => only(&rules.pickups[id].triggers),
            Self::Site(id) => {
                Traits { whiles: &rules.sites[id].whiles, ..only(&rules.sites[id].triggers) }
            }
            Self::Event(id) => {
                Traits { whiles: &rules.events[id].whiles, ..only(&rules.events[id].triggers) }
            }
        }
    }
}

/// The faults that no single field shows.
pub(super) fn check(rules: &Rules, reader: &mut Reader) -> Option<()> {
    let mut is_sound = true;
    for owner in Owner::all(rules) {
        let (table, id) = owner.path(rules);
        let Traits { triggers, whiles, .. } = owner.traits(rules);
        for (field, count) in [("trigger", triggers.len()), ("while", whiles.len())] {
            let message = format!("more than {MOST_TRIGGERS} in one record");
            is_sound &=
                reader.require(count <= MOST_TRIGGERS, &[table, id, field], &message).is_some();
        }
    }
    for Wired { path, trigger: Trigger { effect, .. }, .. } in rules.wiring.all() {
        let mut require = |rule, field, message| {
            let path = Vec::from_iter(path.iter().map(String::as_str).chain(["do", field]));
            is_sound &= reader.require(rule, &path, message).is_some();
        };
        require(
            !effect.has_boosts() || effect.lasts.is_running(),
            "boosts",
            "these need `lasts`, the seconds that they hold for",
        );
        require(
            effect.terrain.is_none_or(|terrain| !rules.terrains[terrain].is_water()),
            "terrain",
            "land cannot be turned into water",
        );
        require(
            effect.strike.is_none_or(|attack| rules.attacks[attack].form == AttackForm::Barrage),
            "strike",
            "this attack must have `form = \"barrage\"`",
        );
    }
    is_sound.then_some(())
}
