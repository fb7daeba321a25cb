//! The terrain plugin: generates the island of a run, and floods it as the tide rises.

mod collision;
mod land;

use bevy::prelude::*;

pub(crate) use land::{CHUNK, Cover, Footing, Land, SavedLand, Tile};

use super::{Generate, Run, RunRules, SimEvent, SimEventKind, Step, Tick};
use crate::{
    island::{Island, NoIsland},
    spatial::centre_of,
};

pub(crate) struct TerrainPlugin;

impl Plugin for TerrainPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Generate, generate_land)
            .add_systems(Tick, flood_land.in_set(Step::Terrain));
    }
}

/// Left in the place of the [`Land`], when the seed gives none.
#[derive(Resource)]
pub(super) struct GenerationFailure(pub(super) NoIsland);

fn generate_land(mut commands: Commands, run: Res<Run>, rules: Res<RunRules>) {
    match Island::generate(&rules.recipe, &run.seed, rules.modes[run.mode].map_size) {
        Ok(island) => commands.insert_resource(Land::new(&island, &rules)),
        Err(error) => commands.insert_resource(GenerationFailure(error)),
    }
}

pub(super) fn flood_land(
    mut land: ResMut<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let level = run.sea(&rules, land.marks()).whole_level();
    if level == land.level() {
        return;
    }
    for tile in land.set_level(level, &rules) {
        let before = land[tile];
        if before.cover == Cover::Burning {
            events.write(SimEventKind::Steam.at(centre_of(tile)));
        }
        if let Some(prop) = before.standing_prop() {
            events.write(SimEventKind::PropFlooded(prop).at(centre_of(tile)));
        }
        land.edit(tile, |tile| {
            *tile = Tile { prop: None, oiled: false, cover: Cover::Whole, ..before }
        });
    }
}
