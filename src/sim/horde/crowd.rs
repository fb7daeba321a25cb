//! Where every enemy stood when this tick began.

use bevy::prelude::*;

use super::{
    Enemy,
    spacing::{Disc, Discs, Steering},
};
use crate::{
    sim::{Body, Run, RunRules, hero::Hero},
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
    members: Vec<Member>,
    /// By slot of the grid: the row, the disc, and how it is to move.
    rows: Vec<u32>,
    discs: Discs,
    steering: Vec<Steering>,
    /// By the index of each `Entity`. It only finds; it never orders.
    slots: Vec<u32>,
    /// The greatest radius in it.
    widest: f32,
}

#[derive(Clone, Copy)]
struct Member {
    neighbour: Neighbour,
    weight: f32,
    facing: Vec2,
}

#[derive(Clone, Copy)]
pub(in crate::sim) struct Neighbour {
    pub(in crate::sim) entity: Entity,
    pub(in crate::sim) serial: u32,
    pub(in crate::sim) radius: f32,
}

impl Crowd {
    /// Every enemy whose body overlaps the circle.
    pub(in crate::sim) fn touching(
        &self,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = (Vec2, Neighbour)> {
        self.some_touching(centre, radius, (self.widest, MOST_A_TILE))
    }

    /// The same, of those whose middle is within `beyond` of the circle, and of so many on a tile.
    pub(super) fn some_touching(
        &self,
        centre: Vec2,
        radius: f32,
        (beyond, most_a_tile): (f32, usize),
    ) -> impl Iterator<Item = (Vec2, Neighbour)> {
        let slots = self
            .grid
            .around(centre, radius + beyond, most_a_tile)
            .filter(move |&slot| self.discs.touches(slot, centre, radius));
        slots
            .map(|slot| self.rows[slot] as usize)
            .map(|row| (self.places[row], self.members[row].neighbour))
    }

    #[inline]
    pub(super) fn steering(&self, enemy: Entity) -> Steering {
        self.steering[self.slots[enemy.index() as usize] as usize]
    }
}

/// Puts the rows of a large horde in the order of their places. Then a pass over them walks the map's
/// grids in order, and meets water and fire in long stretches. Entities swap
/// their contents, since only a serial says who is who.
pub(super) fn tidy_rows(mut enemies: Query<(&mut Enemy, &mut Body)>, run: Res<Run>) {
    if enemies.iter().len() < LARGE_HORDE || !run.now.0.is_multiple_of(TIDIED_EVERY) {
        return;
    }
    let all = Vec::from_iter(enemies.iter().map(|(enemy, body)| (enemy.clone(), *body)));
    let key = |body: &Body| {
        let tile = tile_at(body.at).as_uvec2();
        tile.y << 11 | tile.x
    };
    let mut order = Vec::from_iter(all.iter().map(|(_, body)| key(body)).zip(0_u32..));
    radsort::sort_by_key(&mut order, |(key, _)| *key);
    for ((mut enemy, mut body), (_, row)) in enemies.iter_mut().zip(order) {
        (*enemy, *body) = all[row as usize].clone();
    }
}

pub(super) fn index_crowd(
    mut crowd: ResMut<Crowd>,
    enemies: Query<(Entity, &Enemy, &Body)>,
    hero: Single<&Body, With<Hero>>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let Crowd { grid, places, members, rows, discs, steering, slots, widest } = &mut *crowd;
    places.clear();
    members.clear();
    let mut greatest_radius = 0.0;
    let mut last_entity = 0;
    enemies.iter().for_each(|(entity, enemy, body)| {
        let kind = &rules.enemies[enemy.kind];
        let neighbour = Neighbour { entity, serial: enemy.serial, radius: enemy.radius(kind) };
        if neighbour.radius > greatest_radius {
            greatest_radius = neighbour.radius;
        }
        last_entity = entity.index().max(last_entity);
        places.push(body.at);
        members.push(Member { neighbour, weight: enemy.weight(kind), facing: enemy.facing });
    });
    *widest = greatest_radius;

    rows.resize(places.len(), 0);
    slots.resize(last_entity as usize + 1, 0);
    for ((row, &slot), member) in (0..).zip(grid.rebuild(places)).zip(&*members) {
        rows[slot as usize] = row;
        slots[member.neighbour.entity.index() as usize] = slot;
    }
    discs.refill(rows.len(), run.now, |slot| {
        let at = places[rows[slot] as usize];
        let Member { neighbour, weight, facing } = members[rows[slot] as usize];
        Disc { at, radius: neighbour.radius, weight, facing }
    });
    let near =
        if places.len() < LARGE_HORDE { f32::INFINITY } else { rules.horde.steers_rarely_beyond };
    discs.jostle_all(grid, ((hero.at, near), run.now), steering);
}
