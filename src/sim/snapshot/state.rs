//! The one list of what a run is made of. A line here is copied, saved, restored and cleared away.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::Rules,
    sim::{
        Body, FeatCounts, Run, RunRules, Tally,
        archetype::Rows,
        director::Springs,
        embers::Ember,
        fire::{Ash, Fire, SavedFire},
        hero::HeroBundle,
        horde::{EnemyBundle, Threat},
        paths::Paths,
        pickups::{Dropped, Drops},
        rng::{CombatRng, FireRng, TriggerRng, WaveRng, WindRng},
        sites::Sites,
        spells::Shot,
        terrain::{Changes, Land, SavedLand},
        triggers::{Firings, Occasions},
        weather::Showers,
        wind::Wind,
    },
};

macro_rules! state {
    (
        resources { $($resource:ident: $Resource:ty,)+ }
        entities { $($rows:ident: $Bundle:ty,)+ }
    ) => {
        /// The land and the fire have grids that follow from the rest, and those are not saved. `L` is
        /// [`Land`] on the way out, so that packing it is left to the thread that encodes it.
        #[derive(Serialize, Deserialize)]
        pub(super) struct State<L> {
            pub(super) land: L,
            pub(super) fire: SavedFire,
            $(pub(super) $resource: $Resource,)+
            $(pub(super) $rows: Vec<$Bundle>,)+
        }

        impl State<Land> {
            pub(super) fn copy(world: &World) -> Self {
                Self {
                    land: world.resource::<Land>().clone(),
                    fire: SavedFire::of(world.resource()),
                    $($resource: world.resource::<$Resource>().clone(),)+
                    $($rows: Rows::copy_rows(world),)+
                }
            }
        }

        impl State<SavedLand> {
            pub(super) fn insert(self, world: &mut World, rules: &Rules) {
                let land = self.land.restore(rules);
                world.insert_resource(self.fire.restore(&land));
                world.insert_resource(land);
                $(world.insert_resource(self.$resource);)+
                $(world.spawn_batch(self.$rows);)+
            }
        }

        pub(in crate::sim) fn remove_resources(world: &mut World) {
            world.remove_resource::<RunRules>();
            world.remove_resource::<Land>();
            world.remove_resource::<Fire>();
            $(world.remove_resource::<$Resource>();)+
        }
    };
}

state! {
    resources {
        run: Run,
        tally: Tally,
        feats: FeatCounts,
        ash: Ash,
        changes: Changes,
        showers: Showers,
        wind: Wind,
        paths: Paths,
        springs: Springs,
        sites: Sites,
        drops: Drops,
        occasions: Occasions,
        firings: Firings,
        wind_rng: WindRng,
        fire_rng: FireRng,
        wave_rng: WaveRng,
        combat_rng: CombatRng,
        trigger_rng: TriggerRng,
    }
    entities {
        heroes: HeroBundle,
        enemies: EnemyBundle,
        shots: (Shot, Body),
        embers: (Ember, Body),
        threats: (Threat, Body),
        pickups: (Dropped, Body),
    }
}
