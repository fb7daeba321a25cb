//! All that only the view reads from the packs. No part of it can change a run.
//!
//! The comments on the records' fields become the schemas, and `docs/fields.md`.

mod climate;
mod colour;
mod moment;
mod records;
mod scenery;
mod seat;
mod senses;
mod sprite;
mod theme;

pub(crate) use climate::{ClimateLook, EventLook, ModifierLook};
pub(crate) use colour::Colour;
pub(crate) use moment::{MomentKind, MomentLooks};
pub(crate) use records::{
    AttackLook, CharmLook, FigureLook, PassiveLook, PropLook, RayStyle, SiteLook, SpellLook,
    StatusLook, TerrainLook, ThingLook,
};
pub(crate) use scenery::{CameraLook, Effects, FireLook, MapLook, SeaLook};
pub(crate) use seat::{SeatLook, SeatLooks};
pub(crate) use senses::{Audio, Daylight, Feel, Sound};
pub(crate) use sprite::{Emitter, Emitters, Icon, PackPath, Sprite};
pub(crate) use theme::Theme;

use super::{
    reader::Reader,
    rules::{
        Attack, Charm, Climate, Depth, EnemyKind, Event, HeroKind, Modifier, Owner, Passive,
        Pickup, Prop, Site, Spell, Status, Tag, Terrain, of_climate,
    },
    table::{Id, Record, Table},
};
use crate::units::Ticks;

pub(crate) struct Look {
    pub(crate) camera: CameraLook,
    pub(crate) sea: SeaLook,
    pub(crate) fire: FireLook,
    pub(crate) map: MapLook,
    pub(crate) effects: Effects,
    pub(crate) theme: Theme,
    pub(crate) audio: Audio,
    pub(crate) feel: Feel,
    pub(crate) moments: MomentLooks,
    pub(crate) seats: SeatLooks,
    pub(crate) daylights: Table<Daylight>,
    pub(crate) sounds: Table<Sound>,
    pub(crate) sprites: Table<Sprite>,
    pub(crate) icons: Table<Icon>,
    pub(crate) emitters: Table<Emitter>,
    pub(crate) terrains: Table<Terrain, TerrainLook>,
    pub(crate) props: Table<Prop, PropLook>,
    pub(crate) heroes: Table<HeroKind, FigureLook>,
    pub(crate) enemies: Table<EnemyKind, FigureLook>,
    pub(crate) spells: Table<Spell, SpellLook>,
    pub(crate) passives: Table<Passive, PassiveLook>,
    pub(crate) attacks: Table<Attack, AttackLook>,
    pub(crate) pickups: Table<Pickup, ThingLook>,
    pub(crate) sites: Table<Site, SiteLook>,
    pub(crate) climates: Table<Climate, ClimateLook>,
    pub(crate) events: Table<Event, EventLook>,
    pub(crate) modifiers: Table<Modifier, ModifierLook>,
    pub(crate) charms: Table<Charm, CharmLook>,
    pub(crate) depths: Table<Depth, CharmLook>,
    pub(crate) tags: Table<Tag, CharmLook>,
    pub(crate) statuses: Table<Status, StatusLook>,
}

impl Look {
    /// The tables whose entries come from the built-in pack when the base pack lacks them. That is how
    /// an old `--assets` folder gets what a later release adds to the interface.
    pub(super) const INHERITED: [&str; 14] = [
        "camera",
        "sea",
        "flames",
        "map",
        "effects",
        "theme",
        "audio",
        "feel",
        "moments",
        "seats",
        Sprite::TABLE,
        Icon::TABLE,
        Emitter::TABLE,
        Sound::TABLE,
    ];

    /// The moments of the day before and after this time of a round.
    pub(crate) fn daylight_around(
        &self,
        climate: Id<Climate>,
        time: Ticks,
    ) -> (Option<&Daylight>, Option<&Daylight>) {
        let all = || of_climate(self.daylights.iter(), climate, |it| it.climate).map(|(_, it)| it);
        (
            all().filter(|moment| moment.at <= time).max_by_key(|moment| moment.at),
            all().filter(|moment| moment.at > time).min_by_key(|moment| moment.at),
        )
    }

    /// What stands for a record in the menus.
    pub(crate) fn icon_of(&self, owner: Owner) -> Id<Icon> {
        match owner {
            Owner::Hero(id) => self.heroes[id].portrait.unwrap_or(self.theme.flame),
            Owner::Spell(id) => self.spells[id].icon,
            Owner::Passive(id) => self.passives[id].icon,
            Owner::Charm(id) => self.charms[id].icon,
            Owner::Tag(id) => self.tags[id].icon,
            Owner::Status(id) | Owner::Meeting(id, _) => self.statuses[id].icon,
            Owner::Enemy(id) => self.enemies[id].portrait.unwrap_or(self.theme.skull),
            Owner::Event(id) => self.events[id].icon,
            Owner::Depth(id) => self.depths[id].icon,
            Owner::Pickup(_) | Owner::Site(_) => self.theme.relic,
        }
    }

    /// What is seen and heard where a trigger of this record takes effect.
    pub(crate) fn of_firing(&self, owner: Owner) -> (&[Id<Emitter>], Option<Id<Sound>>) {
        match owner {
            Owner::Charm(id) => (&self.charms[id].fired, self.charms[id].fired_sound),
            Owner::Tag(id) => (&self.tags[id].fired, self.tags[id].fired_sound),
            Owner::Depth(id) => (&self.depths[id].fired, self.depths[id].fired_sound),
            Owner::Hero(id) => (&self.heroes[id].fired, None),
            Owner::Event(id) => (&self.events[id].fired, self.events[id].fired_sound),
            Owner::Enemy(id) => (&self.enemies[id].fired, None),
            Owner::Meeting(id, _) => (&self.statuses[id].met, self.statuses[id].met_sound),
            Owner::Spell(_)
            | Owner::Passive(_)
            | Owner::Status(_)
            | Owner::Pickup(_)
            | Owner::Site(_) => (&[], None),
        }
    }

    /// Every file that it names.
    pub(super) fn paths(&self) -> impl Iterator<Item = &PackPath> {
        let alone =
            [&self.effects.ember_model, &self.sea.texture, &self.map.parchment, &self.fire.ash];
        alone
            .into_iter()
            .chain(self.terrains.values().iter().map(|terrain| &terrain.texture))
            .chain(self.icons.values().iter().map(|icon| &icon.file))
            .chain(self.sprites.values().iter().flat_map(|sprite| &sprite.frames))
            .chain(self.sounds.values().iter().flat_map(|sound| &sound.files))
    }

    pub(super) fn read(reader: &mut Reader) -> Option<Self> {
        // Everything is read before the first `?`, so that all problems are reported at once.
        let camera = reader.single("camera");
        let sea = reader.single("sea");
        let fire = reader.single("flames");
        let map = reader.single("map");
        let effects = reader.single("effects");
        let theme = reader.single("theme");
        let audio = reader.single("audio");
        let feel = reader.single("feel");
        let moments = reader.single("moments");
        let seats = reader.single("seats");
        let daylights = reader.records();
        let sounds = reader.records();
        let sprites = reader.records();
        let icons = reader.records();
        let emitters = reader.records();
        let terrains = reader.looks();
        let props = reader.looks();
        let heroes = reader.looks();
        let enemies = reader.looks();
        let spells = reader.looks();
        let passives = reader.looks();
        let attacks = reader.looks();
        let pickups = reader.looks();
        let sites = reader.looks();
        let climates = reader.looks();
        let events = reader.looks();
        let modifiers = reader.looks();
        let charms = reader.looks();
        let depths = reader.looks();
        let tags = reader.looks();
        let statuses = reader.looks();

        Some(Self {
            camera: camera?,
            sea: sea?,
            fire: fire?,
            map: map?,
            effects: effects?,
            theme: theme?,
            audio: audio?,
            feel: feel?,
            moments: moments?,
            seats: seats?,
            daylights: daylights?,
            sounds: sounds?,
            sprites: sprites?,
            icons: icons?,
            emitters: emitters?,
            terrains: terrains?,
            props: props?,
            heroes: heroes?,
            enemies: enemies?,
            spells: spells?,
            passives: passives?,
            attacks: attacks?,
            pickups: pickups?,
            sites: sites?,
            climates: climates?,
            events: events?,
            modifiers: modifiers?,
            charms: charms?,
            depths: depths?,
            tags: tags?,
            statuses: statuses?,
        })
    }
}
