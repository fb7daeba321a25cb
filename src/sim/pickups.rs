//! Hearts, magnets and chests.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Body, Run, RunRules, Seat, SimEvent, SimEventKind, Step, Tally, Tick,
    damage::Health,
    embers::Ember,
    growth::{Build, Prize, share_out},
    party::Party,
    paths::Paths,
    terrain::Land,
    triggers::{Occasion, Occasions},
};
use crate::{
    content::{
        Id, Rules,
        rules::{On, Owner, Pickup},
    },
    units::Ticks,
};

/// With this many on the ground, no more drop. Only a mod can come near it.
pub(super) const MOST_PICKUPS: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Begin,
        (|mut commands: Commands| commands.init_resource::<Drops>()).in_set(Step::Pickups),
    )
    .add_systems(Tick, take_pickups.in_set(Step::Pickups));
}

/// A pickup that lies on the ground.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Dropped(pub(crate) Id<Pickup>);

/// When each kind was last dropped. By the clock and not by chance, since kills a second grow a
/// hundredfold over a run.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Drops(pub(super) BTreeMap<Id<Pickup>, Ticks>);

impl Drops {
    /// What a kill drops now, if anything.
    pub(super) fn take_due(
        &mut self,
        now: Ticks,
        withheld: &[Id<Pickup>],
        rules: &Rules,
    ) -> Option<Id<Pickup>> {
        let is_due = |&id: &Id<Pickup>| {
            now - self.0.get(&id).copied().unwrap_or_default() >= rules.pickups[id].every
        };
        let due = rules.pickups.ids().filter(|id| !withheld.contains(id)).find(is_due)?;
        self.0.insert(due, now);
        Some(due)
    }
}

fn take_pickups(
    mut commands: Commands,
    mut pickups: Query<(Entity, &Dropped, &mut Body)>,
    mut heroes: Query<(&Seat, &mut Health, &mut Build)>,
    mut tally: ResMut<Tally>,
    run: Res<Run>,
    mut embers: Query<&mut Ember>,
    mut occasions: ResMut<Occasions>,
    party: Res<Party>,
    land: Res<Land>,
    paths: Res<Paths>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    for (entity, &Dropped(id), mut body) in &mut pickups {
        let at = paths.drift(body.at, &land, &rules);
        body.move_to(at);
        let hero = party.nearest(at);
        if at.distance(hero.at) > rules.loot.pickup_reach {
            continue;
        }
        let Ok((_, mut health, _)) = heroes.get_mut(hero.entity) else { continue };
        let pickup = &rules.pickups[id];
        health.heal_share(pickup.heals);
        if pickup.gives_cards() {
            let served = share_out(Prize::Pickup(id), hero.seat, &mut tally, &run, &rules);
            for (.., mut build) in heroes.iter_mut().filter(|(seat, ..)| served.contains(seat)) {
                build.offers_owed += pickup.upgrades;
                build.charms_owed.extend(pickup.charm);
            }
        }
        let about = Some(Owner::Pickup(id));
        occasions.push(Occasion { about, ..Occasion::new(On::Pickup, hero.seat, at) });
        if pickup.heals > 0.0 {
            occasions.push(Occasion::new(On::Heal, hero.seat, hero.at));
        }
        if pickup.draws_embers {
            embers.iter_mut().for_each(|mut ember| ember.summon(hero.seat));
        }
        commands.entity(entity).despawn();
        events.write(SimEventKind::Found(id).at(at));
    }
}
