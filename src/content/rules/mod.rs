//! All that the simulation reads from the packs. A run holds its [`Rules`] unchanged.
//!
//! The comments on the records' fields become the schemas, and `docs/fields.md`.

mod attack;
mod charm;
mod condition;
mod effect;
mod elements;
mod enemy;
mod feat;
mod hero;
mod kinship;
mod run;
mod spell;
mod stats;
mod status;
mod terrain;
mod trigger;
mod tuning;
mod wave;
mod wiring;

pub(crate) use attack::{Attack, AttackForm};
pub(crate) use charm::{Charm, Rarity, Tag};
pub(crate) use condition::{Bearing, Condition, Ground, Height, Standing, Tack};
pub(crate) use effect::{Effect, GroundChange, Heading, Place};
pub(crate) use elements::{FireRules, Tide, WindRules};
pub(crate) use enemy::{EnemyKind, Gait, HordeRules, SIGHT};
pub(crate) use feat::{Feat, Measure};
pub(crate) use hero::{GrowthRules, HeroKind};
pub(crate) use run::{Defaults, Difficulty, MOST_SITES, Mode, Pickup, Site};
pub(crate) use spell::{Aim, Form, Passive, Spell};
pub(crate) use stats::{Stat, Stats};
pub(crate) use status::{Ends, Roles, Status};
pub(crate) use terrain::{Fuel, Prop, Side, Terrain};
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
use crate::island::{Bands, Recipe, Shape};

pub(crate) struct Rules {
    pub(crate) catalogue: Catalogue,
    pub(crate) defaults: Defaults,
    pub(crate) modes: Table<Mode>,
    /// Its bands are the terrains, in the same order.
    pub(crate) recipe: Recipe,
    pub(crate) terrains: Table<Terrain>,
    pub(crate) props: Table<Prop>,
    pub(crate) fire: FireRules,
    pub(crate) wind: WindRules,
    /// Earliest first.
    pub(crate) tides: Vec<Tide>,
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
    pub(crate) combat: CombatRules,
    pub(crate) casting: CastingRules,
    pub(crate) steering: SteeringRules,
    pub(crate) burning: BurningRules,
    pub(crate) spawning: SpawningRules,
    pub(crate) loot: LootRules,
    pub(crate) triggering: TriggeringRules,
    pub(crate) charms: Table<Charm>,
    pub(crate) tags: Table<Tag>,
    pub(crate) statuses: Table<Status>,
    pub(crate) roles: Roles,
    pub(crate) wiring: Wiring,
}

impl Rules {
    /// The tables whose records have the texts `TABLE-id` and `TABLE-id-about`.
    pub(super) const NAMED: [&str; 10] = [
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
        let defaults = reader.single("defaults");
        let modes = reader.records();
        let shape = reader.single::<Shape>("island");
        let terrains = terrain::read(reader);
        let props = reader.records();
        let fire = reader.single("fire");
        let wind = reader.single("wind");
        let tides = elements::read_tides(reader);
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
        let combat = reader.optional("combat");
        let casting = reader.optional("casting");
        let steering = reader.optional("steering");
        let burning = reader.optional("burning");
        let spawning = reader.optional("spawning");
        let loot = reader.optional("loot");
        let triggering = reader.optional("triggering");
        let charms = reader.records();
        let tags = reader.records();
        let statuses = status::read(reader);

        let terrains = terrains?;
        let tides = tides?;
        let (statuses, roles) = statuses?;
        let recipe = Recipe {
            shape: shape?,
            bands: Bands(terrains.values().iter().map(Terrain::band).collect()),
            dry_shares: tides.iter().map(|tide| tide.dry_share).collect(),
        };
        let mut rules = Self {
            catalogue: reader.catalogue(),
            defaults: defaults?,
            modes: modes?,
            recipe,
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
            combat: combat?,
            casting: casting?,
            steering: steering?,
            burning: burning?,
            spawning: spawning?,
            loot: loot?,
            triggering: triggering?,
            charms: charms?,
            tags: tags?,
            statuses,
            roles,
            wiring: Wiring::default(),
        };
        rules.wiring = Wiring::new(&rules);
        let feats = feat::check(&rules.feats, &rules.enemies, reader);
        wiring::check(&rules, reader).and(feats).map(|()| rules)
    }

    /// The terrain of each height, when the water stands at `level`.
    pub(crate) fn terrain_by_height(&self, level: u8, peak: u8) -> [Id<Terrain>; 256] {
        let ids: Vec<_> = self.terrains.ids().collect();
        self.recipe.bands.by_height(level, peak).map(|band| ids[usize::from(band)])
    }
}
