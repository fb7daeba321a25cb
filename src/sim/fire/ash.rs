//! A tile burns out to ash, and the ash grows back.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Blaze, Fire, roughly};
use crate::{
    content::rules::On,
    sim::{
        Run, RunRules, SimEvent, SimEventKind,
        rng::FireRng,
        terrain::{Cover, Land},
        triggers::{Occasion, Occasions},
    },
    spatial::centre_of,
    units::Ticks,
};

/// Tiles that will grow back.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Ash {
    pub(in crate::sim) soonest_first: BTreeSet<(Ticks, [i32; 2])>,
    pub(in crate::sim) times: BTreeMap<[i32; 2], Ticks>,
}

impl Ash {
    pub(crate) fn regrows_at(&self, tile: IVec2) -> Option<Ticks> {
        self.times.get(&tile.to_array()).copied()
    }

    /// Ash that is oiled and burns again starts its wait anew.
    pub(super) fn add(&mut self, tile: IVec2, regrows: Ticks) {
        if let Some(earlier) = self.times.insert(tile.into(), regrows) {
            self.soonest_first.remove(&(earlier, tile.into()));
        }
        self.soonest_first.insert((regrows, tile.into()));
    }

    fn take_due(&mut self, now: Ticks) -> Option<IVec2> {
        self.soonest_first.first().filter(|first| first.0 <= now)?;
        let (_, tile) = self.soonest_first.pop_first()?;
        self.times.remove(&tile);
        Some(tile.into())
    }
}

pub(super) fn burn_out(
    mut fire: ResMut<Fire>,
    mut ash: ResMut<Ash>,
    mut land: ResMut<Land>,
    mut rng: ResMut<FireRng>,
    mut occasions: ResMut<Occasions>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let Fire { blazes, heat, .. } = &mut *fire;
    blazes.retain(|&Blaze { tile, out, origin, .. }| {
        let is_alight = land[tile].cover == Cover::Burning;
        if is_alight && run.now < out {
            return true;
        }
        heat[tile] = 0.0;
        if is_alight {
            if let Some(prop) = land[tile].standing_prop() {
                events.write(SimEventKind::PropBurnedDown(prop).at(centre_of(tile)));
                occasions.push(Occasion::caused(On::TreeFallen, origin, centre_of(tile)));
            }
            land.edit(tile, |tile| {
                tile.cover = Cover::Ash;
                tile.scorched = true;
                tile.oiled = false;
            });
            ash.add(tile, run.now + roughly(rules.fire.regrowth, &mut rng, &rules));
        }
        false
    });
}

pub(super) fn regrow(
    mut ash: ResMut<Ash>,
    mut land: ResMut<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let stays = run.depths(&rules).any(|it| it.ash_stays);
    while let Some(tile) = ash.take_due(run.now) {
        if land[tile].cover == Cover::Ash && !stays {
            land.edit(tile, |tile| *tile = tile.regrown(&rules));
        }
    }
}
