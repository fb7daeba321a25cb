//! Pathfinding: the horde's way to the hero, and the hero's way to the summit.
//!
//! The searches never stop, so they follow the land as it burns and floods, and each tick pays the
//! same small share of them.

mod flow_field;
mod pursuit;

use bevy::{prelude::*, tasks::ComputeTaskPool};
use serde::{Deserialize, Serialize};

pub(crate) use flow_field::FlowField;
pub(crate) use pursuit::Pursuit;

use super::{
    Begin, Body, Run, Step, Tick,
    hero::Hero,
    terrain::{Footing, Land},
};
use crate::{
    spatial::{centre_of, tile_at},
    units::Ticks,
};

/// In tiles a second. Faster than the tide creeps.
const DRIFT: f32 = 4.0;

/// Tiles that one search may visit in a tick. On a map so large that this binds, two threads search.
const MOST_A_TICK: usize = 4000;
/// Ticks that a search of the whole map takes.
const PURSUIT_TICKS: u32 = 90;
const WAY_OUT_TICKS: u32 = 240;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Begin, find_paths.in_set(Step::Paths))
        .add_systems(Tick, follow_land.in_set(Step::Paths));
}

#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct Paths {
    pub(crate) to_hero: Pursuit,
    /// For swimmers. Fliers need no field.
    pub(super) by_water: Pursuit,
    /// With as little swimming as there can be.
    pub(crate) to_summit: FlowField,
}

impl Paths {
    /// Where something that floats is after a tick. The sea gives back what falls in: it drifts
    /// ashore the way that the hero would swim.
    pub(super) fn drift(&self, at: Vec2, land: &Land) -> Vec2 {
        let inland = self.to_summit.next(tile_at(at)).filter(|_| land.footing_at(at).is_water());
        inland.map_or(at, |next| at.move_towards(centre_of(next), DRIFT * crate::units::TICK))
    }
}

/// What a tile costs to cross, as a multiple of the cheapest.
#[derive(Clone, Copy)]
struct Costs {
    dry: u16,
    shallow: u16,
    deep: u16,
}

const HORDE: Costs = Costs { dry: 1, shallow: 1, deep: 2 };
const SWIMMERS: Costs = Costs { dry: 4, shallow: 1, deep: 1 };
const HERO: Costs = Costs { dry: 1, shallow: 2, deep: flow_field::DEAREST };

impl Costs {
    fn on(self, land: &Land) -> impl Fn(IVec2) -> Option<u16> + Copy {
        move |tile| match land.footing(tile) {
            Footing::Dry => Some(self.dry),
            Footing::Shallow => Some(self.shallow),
            Footing::Deep => Some(self.deep),
            Footing::Blocked => None,
        }
    }
}

pub(super) fn find_paths(mut commands: Commands, land: Res<Land>, hero: Single<&Body, With<Hero>>) {
    let mut to_summit = FlowField::new(land.size());
    keep_searching(&mut to_summit, land.marks().summit, usize::MAX, HERO.on(&land));
    let to_hero = Pursuit::new(land.size(), tile_at(hero.at), HORDE.on(&land));
    let by_water = Pursuit::new(land.size(), tile_at(hero.at), SWIMMERS.on(&land));
    commands.insert_resource(Paths { to_hero, by_water, to_summit });
}

fn follow_land(
    mut paths: ResMut<Paths>,
    land: Res<Land>,
    run: Res<Run>,
    hero: Single<&Body, With<Hero>>,
) {
    let share = |ticks| ((land.size() * land.size() / ticks) as usize).min(MOST_A_TICK);
    let Paths { to_hero, by_water, to_summit } = &mut *paths;
    let land = &*land;
    let hero = tile_at(hero.at);
    let now = run.now;
    let mut on_foot = || {
        to_hero.follow(hero, now, share(PURSUIT_TICKS), HORDE.on(land));
        keep_searching(
            to_summit,
            land.marks().summit,
            share(WAY_OUT_TICKS).min(MOST_A_TICK / 4),
            HERO.on(land),
        );
    };
    // Half a period apart, so that no tick remakes both near fields.
    let mut swimming = || {
        by_water.follow(
            hero,
            now + Ticks(pursuit::NEAR_EVERY / 2),
            share(PURSUIT_TICKS),
            SWIMMERS.on(land),
        )
    };
    if share(PURSUIT_TICKS) < MOST_A_TICK {
        on_foot();
        swimming();
    } else {
        ComputeTaskPool::get().scope(|scope| {
            scope.spawn(async { on_foot() });
            scope.spawn(async { swimming() });
        });
    }
}

/// Goes on with the field's search, or starts the next if that one is done.
fn keep_searching(
    field: &mut FlowField,
    goal: IVec2,
    budget: usize,
    cost_of: impl Fn(IVec2) -> Option<u16>,
) {
    if field.is_finished() {
        field.aim_at(goal);
    }
    field.search(budget, cost_of);
}
