//! Where every enemy stood when this tick began.

use bevy::prelude::*;

use super::Enemy;
use crate::{
    sim::{Body, RunRules},
    spatial::NeighbourGrid,
};

/// Made afresh each tick before anything reads it, so it is not state.
#[derive(Resource, Default)]
pub(in crate::sim) struct Crowd {
    pub(super) grid: NeighbourGrid<Neighbour>,
    /// The greatest radius in it.
    widest: f32,
}

#[derive(Clone, Copy)]
pub(in crate::sim) struct Neighbour {
    pub(in crate::sim) entity: Entity,
    pub(in crate::sim) serial: u32,
    pub(in crate::sim) radius: f32,
    pub(super) weight: f32,
}

impl Crowd {
    /// Every enemy whose body overlaps the circle.
    pub(in crate::sim) fn touching(
        &self,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = (Vec2, Neighbour)> {
        self.grid.around(centre, radius + self.widest).copied().filter(move |(at, other)| {
            at.distance_squared(centre) <= (radius + other.radius) * (radius + other.radius)
        })
    }
}

pub(super) fn index_crowd(
    mut crowd: ResMut<Crowd>,
    enemies: Query<(Entity, &Enemy, &Body)>,
    rules: Res<RunRules>,
) {
    let mut widest = 0.0_f32;
    crowd.grid.rebuild(enemies.iter().map(|(entity, enemy, body)| {
        let kind = &rules.enemies[enemy.kind];
        let radius = enemy.radius(kind);
        widest = widest.max(radius);
        (body.at, Neighbour { entity, serial: enemy.serial, radius, weight: enemy.weight(kind) })
    }));
    crowd.widest = widest;
}
