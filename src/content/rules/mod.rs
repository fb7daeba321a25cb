//! All that the simulation reads from the packs. A run holds its [`Rules`] unchanged.
//!
//! The comments on the records' fields become the schemas, and `docs/fields.md`.

mod attack;
mod change;
mod charm;
mod climate;
mod condition;
mod depth;
mod effect;
mod elements;
mod enemy;
mod event;
mod feat;
mod hero;
mod kinship;
mod party;
mod run;
mod scoring;
mod site;
mod spell;
mod stats;
mod status;
mod terrain;
mod trigger;
mod tuning;
mod wave;
mod wiring;

pub(crate) use attack::{Attack, AttackForm};
#[cfg(test)]
pub(crate) use change::Change;
pub(crate) use change::{Cause, Mark, Turns};
pub(crate) use charm::{Charm, Rarity, Tag};
pub(crate) use climate::{Climate, Geography, Odds, of_climate};
pub(crate) use condition::{Agent, Bearing, Company, Condition, Ground, Height, Standing, Tack};
pub(crate) use depth::Depth;
pub(crate) use effect::{Effect, GroundChange, Heading, Place, Whom};
pub(crate) use elements::{FireRules, Tide, WindRules};
pub(crate) use enemy::{EnemyKind, Gait, HordeRules, SIGHT};
pub(crate) use event::{DealingRules, Event, Modifier, Rain};
pub(crate) use feat::{Feat, Measure, Reward};
pub(crate) use hero::{GrowthRules, HeroKind};
pub(crate) use party::PartyRules;
pub(crate) use run::{Defaults, Difficulty, Doubling, Mode, Pickup};
pub(crate) use scoring::ScoringRules;
pub(crate) use site::{Claim, Guard, MOST_SITES, Site};
pub(crate) use spell::{Aim, Form, Passive, Spell};
pub(crate) use stats::{Stat, Stats};
pub(crate) use status::{Ends, Roles, Status};
pub(crate) use terrain::{Fuel, MOST_TERRAINS, Prop, Side, Terrain};
#[cfg(test)]
pub(crate) use trigger::While;
pub(crate) use trigger::{Knack, On, Trigger, Triggers, Whiles};
pub(crate) use tuning::{
    BurningRules, CastingRules, CombatRules, LootRules, SpawningRules, SteeringRules,
    TriggeringRules,
};
pub(crate) use wave::{Formation, Source, Wave};
pub(crate) use wiring::{Owner, TriggerKey, Wired, Wiring};

use super::{
    Id, Record,
    reader::Reader,
    table::{Catalogue, Table},
};
use crate::island::Shape;

pub(crate) struct Rules {
    pub(crate) catalogue: Catalogue,
    pub(crate) defaults: Defaults,
    pub(crate) modes: Table<Mode>,
    pub(crate) climates: Table<Climate>,
    pub(crate) geographies: Table<Climate, Geography>,
    pub(crate) default_climate: Id<Climate>,
    /// The first in order whose terrains name no climate.
    pub(crate) plainest_climate: Id<Climate>,
    pub(crate) events: Table<Event>,
    pub(crate) modifiers: Table<Modifier>,
    pub(crate) dealing: DealingRules,
    pub(crate) terrains: Table<Terrain>,
    pub(crate) props: Table<Prop>,
    pub(crate) fire: FireRules,
    wind: WindRules,
    /// Of all climates.
    pub(crate) tides: Table<Tide>,
    pub(crate) heroes: Table<HeroKind>,
    pub(crate) growth: GrowthRules,
    pub(crate) spells: Table<Spell>,
    pub(crate) horde: HordeRules,
    pub(crate) enemies: Table<EnemyKind>,
    pub(crate) attacks: Table<Attack>,
    pub(crate) waves: Table<Wave>,
    pub(crate) difficulties: Table<Difficulty>,
    pub(crate) passives: Table<Passive>,
    pub(crate) pickups: Table<Pickup>,
    pub(crate) sites: Table<Site>,
    pub(crate) feats: Table<Feat>,
    pub(crate) depths: Table<Depth>,
    pub(crate) scoring: ScoringRules,
    pub(crate) combat: CombatRules,
    pub(crate) casting: CastingRules,
    pub(crate) steering: SteeringRules,
    pub(crate) burning: BurningRules,
    pub(crate) spawning: SpawningRules,
    pub(crate) loot: LootRules,
    pub(crate) triggering: TriggeringRules,
    pub(crate) party: PartyRules,
    pub(crate) charms: Table<Charm>,
    pub(crate) tags: Table<Tag>,
    pub(crate) statuses: Table<Status>,
    pub(crate) roles: Roles,
    pub(crate) wiring: Wiring,
}

impl Rules {
    /// The tables whose records have the texts `TABLE-id` and `TABLE-id-about`.
    pub(super) const NAMED: [&str; 14] = [
        Depth::TABLE,
        Climate::TABLE,
        Event::TABLE,
        Modifier::TABLE,
        Charm::TABLE,
        Tag::TABLE,
        Status::TABLE,
        HeroKind::TABLE,
        Spell::TABLE,
        Passive::TABLE,
        Mode::TABLE,
        Difficulty::TABLE,
        Feat::TABLE,
        EnemyKind::TABLE,
    ];

    pub(super) fn read(reader: &mut Reader) -> Option<Self> {
        // Everything is read before the first `?`, so that all problems are reported at once.
        let defaults = reader.single::<Defaults>("defaults");
        let climates = reader.records();
        let events = reader.records();
        let modifiers = reader.records();
        let dealing = reader.optional("dealing");
        let modes = reader.records();
        let shape = reader.single::<Shape>("island");
        let terrains = terrain::read(reader);
        let props = reader.records();
        let fire = reader.single("fire");
        let wind = reader.single("wind");
        let tides = reader.records();
        let heroes = hero::read(reader);
        let growth = reader.single("growth");
        let spells = spell::read(reader);
        let horde = reader.single("horde");
        let enemies = enemy::read(reader);
        let attacks = attack::read(reader);
        let waves = reader.records();
        let difficulties = reader.records();
        let passives = reader.records();
        let pickups = reader.records();
        let sites = reader.records();
        let feats = reader.records();
        let depths = reader.records();
        let scoring = reader.optional("scoring");
        let combat = reader.optional("combat");
        let casting = reader.optional("casting");
        let steering = reader.optional("steering");
        let burning = reader.optional("burning");
        let spawning = reader.optional("spawning");
        let loot = reader.optional("loot");
        let triggering = reader.optional("triggering");
        let party = reader.optional("party");
        let charms = reader.records();
        let tags = reader.records();
        let statuses = status::read(reader);

        let terrains = terrains?;
        let tides = tides?;
        let climates: Table<Climate> = climates?;
        let events = events?;
        let geographies = climate::survey(&climates, &shape?, &terrains, &tides, &events, reader)?;
        let (statuses, roles) = statuses?;
        let defaults = defaults?;
        let plainest =
            climates.ids().min_by_key(|&id| (!geographies[id].is_plain, climates[id].order));
        let mut rules = Self {
            catalogue: reader.catalogue(),
            default_climate: defaults.climate.or(plainest)?,
            plainest_climate: plainest?,
            defaults,
            climates,
            geographies,
            events,
            modifiers: modifiers?,
            dealing: dealing?,
            modes: modes?,
            terrains,
            props: props?,
            fire: fire?,
            wind: wind?,
            tides,
            heroes: heroes?,
            growth: growth?,
            spells: spells?,
            horde: horde?,
            enemies: enemies?,
            attacks: attacks?,
            waves: waves?,
            difficulties: difficulties?,
            passives: passives?,
            pickups: pickups?,
            sites: sites?,
            feats: feats?,
            depths: depths?,
            scoring: scoring?,
            combat: combat?,
            casting: casting?,
            steering: steering?,
            burning: burning?,
            spawning: spawning?,
            loot: loot?,
            triggering: triggering?,
            party: party?,
            charms: charms?,
            tags: tags?,
            statuses,
            roles,
            wiring: Wiring::default(),
        };
        rules.wiring = Wiring::new(&rules);
        let checks = [feat::check, depth::check, wiring::check].map(|check| check(&rules, reader));
        checks.iter().all(Option::is_some).then_some(rules)
    }

    pub(crate) fn wind(&self, climate: Id<Climate>) -> &WindRules {
        self.climates[climate].wind.as_ref().unwrap_or(&self.wind)
    }

    /// As the menu has them.
    pub(crate) fn climates_in_order(&self) -> Vec<Id<Climate>> {
        let mut climates = Vec::from_iter(self.climates.ids());
        climates.sort_by_key(|&id| self.climates[id].order);
        climates
    }

    /// Whether claiming it ends an event.
    pub(crate) fn is_goal(&self, site: Id<Site>) -> bool {
        self.events.values().iter().any(|event| event.goal() == Some(site))
    }

    /// The one in which a won run can go on.
    pub(crate) fn endless_mode(&self) -> Option<Id<Mode>> {
        self.modes.ids().find(|&mode| self.modes[mode].rounds.is_some())
    }

    /// Of the default climate.
    pub(crate) fn geography(&self) -> &Geography {
        &self.geographies[self.default_climate]
    }
}

/// Whether a record that is limited to `only` may have `one`. An empty list is no limit.
pub(crate) fn allows<T: Record>(only: &[Id<T>], one: Id<T>) -> bool {
    only.is_empty() || only.contains(&one)
}

/// The default of a count.
fn single() -> u32 {
    1
}
