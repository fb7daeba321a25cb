//! Where every enemy stood when this tick began.

use bevy::prelude::*;

use super::{
    Enemy, EnemyBundle,
    giants::{is_giant, part_giants},
    spacing::{Disc, Discs, Focus, Steering},
};
use crate::{
    sim::{Body, Run, RunRules, archetype::Rows, party::Party},
    spatial::{NeighbourGrid, tile_at},
};

/// Spacing keeps far fewer than this on a tile. In a tighter pile, a blow finds only so many.
const MOST_A_TILE: usize = 8;
/// A smaller one fits the cache in any order, and can all steer in every tick. No standard run has so many.
const LARGE_HORDE: usize = 8000;
const TIDIED_EVERY: u32 = 60;

/// Made afresh each tick before anything reads it, so it is not state.
#[derive(Resource, Default)]
pub(in crate::sim) struct Crowd {
    grid: NeighbourGrid,
    /// In the order of the archetype's rows.
    places: Vec<Vec2>,
    /// By slot of the grid: who it is, its disc, and how it is to move.
    members: Vec<Member>,
    discs: Discs,
    steering: Vec<Steering>,
    /// By the index of each `Entity`. It only finds; it never orders.
    slots: Vec<u32>,
    /// The greatest radius in it.
    widest: f32,
    /// The slots of those that the usual spacing cannot keep clear.
    giants: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Member {
    entity: Entity,
    serial: u32,
    row: u32,
}

#[derive(Clone, Copy)]
pub(in crate::sim) struct Neighbour {
    pub(in crate::sim) entity: Entity,
    pub(in crate::sim) serial: u32,
    pub(in crate::sim) at: Vec2,
    pub(in crate::sim) radius: f32,
}

impl Crowd {
    /// Every enemy whose body overlaps the circle.
    pub(in crate::sim) fn touching(
        &self,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = Neighbour> {
        self.some_touching(centre, radius, self.widest, MOST_A_TILE)
    }

    /// The same, of those whose middle is within `beyond` of the circle, and of so many on a tile.
    pub(super) fn some_touching(
        &self,
        centre: Vec2,
        radius: f32,
        beyond: f32,
        most_a_tile: usize,
    ) -> impl Iterator<Item = Neighbour> {
        let slots = self.grid.around(centre, radius + beyond, most_a_tile);
        slots.filter(move |&slot| self.discs.touches(slot, centre, radius)).map(|slot| {
            let Member { entity, serial, row } = self.members[slot];
            Neighbour {
                entity,
                serial,
                at: self.places[row as usize],
                radius: self.discs.radius(slot),
            }
        })
    }

    /// What [`Self::touching`] costs, in enemies looked at.
    pub(in crate::sim) fn work_to_search(&self, centre: Vec2, radius: f32) -> usize {
        self.grid.work_around(centre, radius + self.widest, MOST_A_TILE)
    }

    #[inline]
    pub(super) fn steering(&self, enemy: Entity) -> &Steering {
        &self.steering[self.slots[enemy.index() as usize] as usize]
    }
}

/// Puts the rows of a large horde in the order of their places. Then a pass over them walks the map's
/// grids in order, and meets water and fire in long stretches. Entities swap their contents, since
/// only a serial says who is who.
pub(super) fn tidy_rows(world: &mut World, bodies: &mut QueryState<&Body, With<Enemy>>) {
    let is_due = world.resource::<Run>().now.0.is_multiple_of(TIDIED_EVERY);
    if !is_due || bodies.iter(world).len() < LARGE_HORDE {
        return;
    }
    let key = |body: &Body| {
        let tile = tile_at(body.at).as_uvec2();
        tile.y << 11 | tile.x
    };
    let mut order = Vec::from_iter(bodies.iter(world).map(key).zip(0_u32..));
    radsort::sort_by_key(&mut order, |(key, _)| *key);
    EnemyBundle::reorder_rows(world, &Vec::from_iter(order.into_iter().map(|(_, row)| row)));
}

/// The places come first, for the grid. Then each enemy goes straight to its slot.
pub(super) fn index_crowd(
    mut crowd: ResMut<Crowd>,
    enemies: Query<(Entity, &Enemy, &Body)>,
    party: Res<Party>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let Crowd { grid, places, members, discs, steering, slots, widest, giants } = &mut *crowd;
    let rules = &***rules;
    let mut last_entity = 0;
    places.clear();
    enemies.iter().for_each(|(entity, _, body)| {
        last_entity = entity.index().max(last_entity);
        places.push(body.at);
    });

    let slot_of_row = grid.rebuild(places);
    members.resize(places.len(), Member { entity: Entity::PLACEHOLDER, serial: 0, row: 0 });
    slots.resize(last_entity as usize + 1, 0);
    discs.resize(places.len());
    let mut greatest_radius = 0.0;
    giants.clear();
    for ((entity, enemy, body), (row, &slot)) in enemies.iter().zip((0..).zip(slot_of_row)) {
        let radius = enemy.radius(rules);
        if radius > greatest_radius {
            greatest_radius = radius;
        }
        if is_giant(radius) {
            giants.push(slot);
        }
        slots[entity.index() as usize] = slot;
        members[slot as usize] = Member { entity, serial: enemy.serial, row };
        let disc = Disc { at: body.at, radius, weight: enemy.weight(rules), facing: enemy.facing };
        discs.set(slot as usize, disc, run.now);
    }
    *widest = greatest_radius;

    let focus = (places.len() >= LARGE_HORDE)
        .then(|| Focus { party: &party, radius: rules.horde.steers_rarely_beyond });
    discs.jostle_all(grid, focus, rules.steering.stiffness, run.now, steering);
    part_giants(giants, discs, grid, rules.steering.stiffness, run.now, steering);
}
