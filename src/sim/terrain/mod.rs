//! The terrain plugin: generates the island of a run, and gives it to the front.

mod changes;
mod collision;
mod land;
mod tile;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use changes::Changes;
pub(crate) use land::{CHUNK, Land, SavedLand};
pub(crate) use tile::{Cover, Footing, Tile};

use super::{Begin, Generate, Run, RunRules, Setup, SimEvent, SimEventKind, Step, Tick};
use crate::{
    content::{
        Id, Rules,
        rules::{Cause, Climate},
    },
    island::{Island, NoIsland, Seed},
    spatial::centre_of,
};

/// A row of the map is chilled on one tick in this many.
const FREEZES_EVERY: u32 = 240;

pub(crate) struct TerrainPlugin;

impl Plugin for TerrainPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Generate, generate_land)
            .add_systems(Begin, start_changes.in_set(Step::Terrain))
            .add_systems(Tick, (move_front, freeze_behind_front).chain().in_set(Step::Terrain));
    }
}

/// Left in the place of the [`Land`], when the seed gives none.
#[derive(Resource)]
pub(super) struct GenerationFailure(pub(super) NoIsland);

/// All that a run's island depends on. Any thread can generate it.
#[derive(Clone)]
pub(crate) struct IslandOrder {
    rules: Arc<Rules>,
    climate: Id<Climate>,
    seed: Seed,
    size: u32,
}

/// The island of the run that is starting, if it was generated beforehand.
#[derive(Resource)]
pub(super) struct Grown(pub(super) Option<Result<Island, NoIsland>>);

impl IslandOrder {
    /// `None` if the setup names what the rules do not have.
    pub(crate) fn of(setup: &Setup, rules: &Arc<Rules>) -> Option<Self> {
        Run::new(setup, rules).ok().map(|run| Self::of_run(&run, rules))
    }

    fn of_run(run: &Run, rules: &Arc<Rules>) -> Self {
        let size = rules.modes[run.mode].map_size;
        Self { rules: rules.clone(), climate: run.climate, seed: run.seed.clone(), size }
    }

    pub(crate) fn generate(&self) -> Result<Island, NoIsland> {
        Island::generate(&self.rules.geographies[self.climate].recipe, &self.seed, self.size)
    }
}

impl PartialEq for IslandOrder {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rules, &other.rules)
            && (self.climate, &self.seed, self.size) == (other.climate, &other.seed, other.size)
    }
}

fn generate_land(
    mut commands: Commands,
    mut grown: ResMut<Grown>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    match grown.0.take().unwrap_or_else(|| IslandOrder::of_run(&run, &rules.0).generate()) {
        Ok(mut island) => {
            let arena = f32::from(island.heights[island.landmarks.summit]);
            if let Some(last) = island.landmarks.tide_levels.last_mut() {
                for depth in run.depths(&rules) {
                    *last = f32::from(*last).lerp(arena, depth.overruns).round() as u8;
                }
            }
            commands.insert_resource(Land::new(&island, run.climate, &rules));
        }
        Err(error) => commands.insert_resource(GenerationFailure(error)),
    }
}

fn start_changes(mut commands: Commands, land: Res<Land>, rules: Res<RunRules>) {
    commands.insert_resource(Changes::new(&land, &rules));
}

pub(super) fn move_front(
    mut land: ResMut<Land>,
    mut changes: ResMut<Changes>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let front = run.front(&rules, land.marks());
    if front.whole_level() == land.front_level() {
        return;
    }
    let own = &rules.climates[run.climate].front;
    land.set_level(front.water as u8, &rules);
    for tile in land.move_front(front.whole_level()) {
        let is_taken = front.has_taken(land.heights()[tile]);
        let before = land[tile];
        if is_taken {
            if before.cover == Cover::Burning {
                events.write(SimEventKind::Steam.at(centre_of(tile)));
            }
            if let Some(prop) = before.standing_prop() {
                let is_flooded = land.is_below_water(tile);
                let end = if is_flooded {
                    SimEventKind::PropFlooded
                } else {
                    SimEventKind::PropBurnedDown
                };
                events.write(end(prop).at(centre_of(tile)));
            }
            land.edit(tile, |tile| {
                *tile = Tile { prop: None, oiled: false, cover: Cover::Whole, ..before }
            });
        }
        if own.leaves.is_some() {
            changes.lay(tile, own.leaves.filter(|_| is_taken), None, run.now, &mut land, &rules);
        }
    }
}

/// While a front that freezes is on the move.
fn freeze_behind_front(
    mut changes: ResMut<Changes>,
    land: Res<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let front = run.front(&rules, land.marks());
    if !rules.climates[run.climate].front.freezes
        || front.next.is_none_or(|next| next.starts_in.is_running())
    {
        return;
    }
    for y in (run.now.0 % FREEZES_EVERY..land.size()).step_by(FREEZES_EVERY as usize) {
        let row = (0..land.size()).map(|x| UVec2::new(x, y).as_ivec2());
        for tile in
            row.filter(|&tile| land.is_below_water(tile) || front.has_taken(land.heights()[tile]))
        {
            changes.touch(tile, Cause::Cold, None, run.now, &land, &rules);
        }
    }
}
