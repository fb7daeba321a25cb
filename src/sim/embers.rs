//! Embers: what kills drop, and levels are made of.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Body, RunRules, SimEvent, SimEventKind, Step, Tick, hero::Hero, paths::Paths, terrain::Land,
};
use crate::{content::rules::Stat, spatial::tile_at, units::TICK};

/// In tiles a second, each second. An ember that has felt the hero's pull never lets go.
const PULL: f32 = 40.0;
const TAKEN_WITHIN: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (gather_embers, merge_embers).chain().in_set(Step::Embers));
}

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Ember {
    pub(crate) value: u32,
    /// Towards the hero. Zero while it lies.
    speed: f32,
}

impl Ember {
    pub(super) fn new(value: u32) -> Self {
        Self { value, speed: 0.0 }
    }

    /// Sends it to the hero, however far that is.
    pub(super) fn summon(&mut self) {
        self.speed = self.speed.max(1.0);
    }
}

fn gather_embers(
    mut commands: Commands,
    mut embers: Query<(Entity, &mut Ember, &mut Body), Without<Hero>>,
    hero: Single<(&mut Hero, &Body)>,
    land: Res<Land>,
    paths: Res<Paths>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let (mut hero, &Body { at: hero_at, .. }) = hero.into_inner();
    let magnet = rules.heroes[hero.kind].magnet * hero.boosts.factor(Stat::Magnet);
    for (entity, mut ember, mut body) in &mut embers {
        let at = body.at;
        if at.distance(hero_at) <= TAKEN_WITHIN {
            hero.embers = hero.embers.saturating_add(ember.value);
            commands.entity(entity).despawn();
            events.write(SimEventKind::EmberTaken.at(at));
        } else if ember.speed > 0.0 || at.distance(hero_at) <= magnet {
            ember.speed += PULL * TICK;
            body.move_to(at.move_towards(hero_at, ember.speed * TICK));
        } else {
            body.move_to(paths.drift(at, &land));
        }
    }
}

/// Past the limit, embers that share a cell become one, with cells as small as will do.
fn merge_embers(
    mut commands: Commands,
    mut embers: Query<(Entity, &mut Ember, &Body)>,
    rules: Res<RunRules>,
) {
    if embers.iter().len() <= rules.growth.max_embers {
        return;
    }
    let cell_of = |body: &Body, shift: i32| (tile_at(body.at).max(IVec2::ZERO) >> shift).to_array();
    let cells_at = |shift| {
        let mut cells: Vec<_> = embers.iter().map(|(_, _, body)| cell_of(body, shift)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.len()
    };
    // Well under the limit, or this would run again on the next kill.
    let enough = (rules.growth.max_embers * 3).div_ceil(4);
    let shift = (0..12).find(|&shift| cells_at(shift) <= enough).unwrap_or(12);

    let mut keepers: BTreeMap<_, Mut<Ember>> = BTreeMap::new();
    for (entity, ember, body) in &mut embers {
        if let Some(keeper) = keepers.get_mut(&cell_of(body, shift)) {
            keeper.value = keeper.value.saturating_add(ember.value);
            keeper.speed = keeper.speed.max(ember.speed);
            commands.entity(entity).despawn();
        } else {
            keepers.insert(cell_of(body, shift), ember);
        }
    }
}
