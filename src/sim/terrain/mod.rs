//! The terrain plugin: turns a generated island into the [`Land`] of a run, and floods it.

mod collision;
mod land;

use bevy::prelude::*;

pub(crate) use land::{CHUNK, Cover, Footing, Land, SavedLand, Tile};

use super::{Begin, Run, RunRules, SimEvent, SimEventKind, Step, Tick};
use crate::{island::Island, spatial::centre_of};

pub(super) struct TerrainPlugin;

impl Plugin for TerrainPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Begin, lay_land.in_set(Step::Terrain))
            .add_systems(Tick, flood_land.in_set(Step::Terrain));
    }
}

/// The island of the run that is beginning.
#[derive(Resource)]
pub(super) struct NewIsland(pub(super) Island);

fn lay_land(mut commands: Commands, island: Res<NewIsland>, rules: Res<RunRules>) {
    commands.insert_resource(Land::new(&island.0, &rules));
    commands.remove_resource::<NewIsland>();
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
