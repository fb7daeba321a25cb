//! Embers: what kills drop, and levels are made of.

use std::collections::BTreeMap;

use bevy::{math::FloatOrd, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Body, RunRules, Seat, SimEvent, SimEventKind, Step, Tick, hero::Hero, party::Party,
    paths::Paths, terrain::Land,
};
use crate::{content::rules::Stat, spatial::tile_at, units::TICK};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (gather_embers, merge_embers).chain().in_set(Step::Embers));
}

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Ember {
    pub(crate) value: u32,
    pub(super) state: EmberState,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum EmberState {
    Lying,
    /// Once drawn, it does not lie down again until that hero falls.
    Flying {
        to: Seat,
        speed: f32,
    },
}

impl Ember {
    pub(super) fn new(value: u32) -> Self {
        Self { value, state: EmberState::Lying }
    }

    /// Sends it to this seat's hero, however far that is.
    pub(super) fn summon(&mut self, to: Seat) {
        self.state = EmberState::Flying { to, speed: self.speed().max(1.0) };
    }

    fn speed(&self) -> f32 {
        match self.state {
            EmberState::Lying => 0.0,
            EmberState::Flying { speed, .. } => speed,
        }
    }
}

fn gather_embers(
    mut commands: Commands,
    mut embers: Query<(Entity, &mut Ember, &mut Body)>,
    mut heroes: Query<&mut Hero>,
    party: Res<Party>,
    land: Res<Land>,
    paths: Res<Paths>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let magnet_of = |hero: &Hero| rules.heroes[hero.kind].magnet * hero.boosts.factor(Stat::Magnet);
    let magnets = Vec::from_iter(
        party
            .iter()
            .filter_map(|member| Some((member, magnet_of(heroes.get(member.entity).ok()?)))),
    );
    for (entity, mut ember, mut body) in &mut embers {
        let at = body.at;
        let nearest = party.nearest(at);
        if at.distance(nearest.at) <= rules.loot.ember_reach
            && let Ok(mut hero) = heroes.get_mut(nearest.entity)
        {
            hero.embers = hero.embers.saturating_add(ember.value);
            commands.entity(entity).despawn();
            events.write(SimEventKind::EmberTaken.at(at));
            continue;
        }
        let drawn_by = match ember.state {
            EmberState::Flying { to, .. } => party.in_seat(to),
            EmberState::Lying => magnets
                .iter()
                .filter(|(hero, magnet)| at.distance(hero.at) <= *magnet)
                .map(|(hero, _)| *hero)
                .min_by_key(|hero| FloatOrd(at.distance(hero.at))),
        };
        if let Some(hero) = drawn_by {
            let speed = ember.speed() + rules.loot.ember_pull * TICK;
            ember.state = EmberState::Flying { to: hero.seat, speed };
            body.move_to(at.move_towards(hero.at, speed * TICK));
        } else {
            ember.state = EmberState::Lying;
            body.move_to(paths.drift(at, &land, &rules));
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
            if ember.speed() > keeper.speed() {
                keeper.state = ember.state;
            }
            commands.entity(entity).despawn();
        } else {
            keepers.insert(cell_of(body, shift), ember);
        }
    }
}
