//! Pathfinding: the horde's way to the heroes, and their way to the summit.
//!
//! The searches never stop, so they follow the land as it burns and floods, and each tick pays the
//! same small share of them.

mod flow_field;
mod pursuit;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use flow_field::FlowField;
pub(super) use pursuit::NearField;
pub(crate) use pursuit::Pursuit;

use self::flow_field::{Goal, SHUNNED};
use super::{
    Begin, Run, RunRules, Step, Tick,
    front::NextStep,
    party::Party,
    terrain::{Footing, Land},
};
use crate::{
    content::Rules,
    island::FrontOrigin,
    parallel::for_each_job,
    spatial::{AROUND, centre_of, tile_at},
    units::{TICK, Ticks},
};

/// Tiles that one search may visit in a tick. On a map so large that this binds, each search has a thread.
const MOST_A_TICK: usize = 4000;
/// Ticks that a search of the whole map takes.
const PURSUIT_TICKS: u32 = 90;
const WAY_OUT_TICKS: u32 = 240;
/// The least dry ground round a place where a tide can be waited out. A power of two.
const HAVEN_RADIUS: i32 = 4;
/// On the way out, of ground that a front from the summit takes next.
const DOOMED_COST: u16 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Begin, find_paths.in_set(Step::Paths))
        .add_systems(Tick, follow_land.in_set(Step::Paths));
}

#[derive(Resource, Clone, Serialize, Deserialize)]
pub(crate) struct Paths {
    pub(crate) to_hero: Pursuit,
    /// For swimmers. Fliers need no field.
    pub(super) by_water: Pursuit,
    /// With as little swimming as there can be. Before a tide that will ebb, it leads to any ground that stays dry.
    pub(crate) to_summit: FlowField,
}

impl Paths {
    /// Where something that floats is after a tick. The sea gives back what falls in: it drifts
    /// ashore the way that a hero would swim.
    pub(super) fn drift(&self, at: Vec2, land: &Land, rules: &Rules) -> Vec2 {
        let is_adrift = land.footing_at(at).is_water() || land.is_shunned(tile_at(at));
        let inland = self.to_summit.next(tile_at(at)).filter(|_| is_adrift);
        inland.map_or(at, |next| at.move_towards(centre_of(next), rules.loot.drift * TICK))
    }
}

/// What a tile costs to cross, as a multiple of the cheapest.
#[derive(Clone, Copy)]
struct Costs {
    dry: u16,
    shallow: u16,
    deep: u16,
    shunned: u16,
}

impl Costs {
    fn of_walkers(rules: &Rules) -> Self {
        Self { dry: 1, shallow: 1, deep: rules.steering.walker_deep_cost, shunned: SHUNNED }
    }

    fn of_swimmers(rules: &Rules) -> Self {
        Self { dry: rules.steering.swimmer_dry_cost, shallow: 1, deep: 1, shunned: 1 }
    }

    fn of_way_out(rules: &Rules) -> Self {
        let steering = &rules.steering;
        Self {
            dry: 1,
            shallow: steering.way_out_shallow_cost,
            deep: steering.way_out_deep_cost,
            shunned: SHUNNED,
        }
    }

    fn on(self, land: &Land) -> impl Fn(IVec2) -> Option<u16> + Copy {
        #[inline(always)]
        move |tile| match land.footing(tile) {
            Footing::Blocked => None,
            _ if land.is_shunned(tile) => Some(self.shunned),
            Footing::Dry => Some(self.dry),
            Footing::Shallow => Some(self.shallow),
            Footing::Deep => Some(self.deep),
        }
    }
}

pub(super) fn find_paths(
    mut commands: Commands,
    land: Res<Land>,
    party: Res<Party>,
    rules: Res<RunRules>,
) {
    let mut to_summit = FlowField::new(land.size());
    search_way_out(&mut to_summit, None, usize::MAX, &land, &rules);
    let to_hero = Pursuit::new(land.size(), &party, Costs::of_walkers(&rules).on(&land));
    let by_water = Pursuit::new(land.size(), &party, Costs::of_swimmers(&rules).on(&land));
    commands.insert_resource(Paths { to_hero, by_water, to_summit });
}

fn follow_land(
    mut paths: ResMut<Paths>,
    land: Res<Land>,
    party: Res<Party>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let share = |ticks| ((land.size() * land.size() / ticks) as usize).min(MOST_A_TICK);
    let budget = share(PURSUIT_TICKS);
    let next_step = run.front(&rules, land.marks()).next;
    let Paths { to_hero, by_water, to_summit } = &mut *paths;
    let mut on_foot = || {
        to_hero.follow(&party, run.now, budget, Costs::of_walkers(&rules).on(&land));
    };
    let mut way_out = || {
        search_way_out(
            to_summit,
            next_step,
            share(WAY_OUT_TICKS).min(MOST_A_TICK / 4),
            &land,
            &rules,
        );
    };
    let mut swimming = || {
        // Half a period apart, so that no tick remakes two near fields.
        let now = run.now + Ticks(pursuit::NEAR_EVERY / 2);
        by_water.follow(&party, now, budget, Costs::of_swimmers(&rules).on(&land));
    };
    let searches: [&mut (dyn FnMut() + Send); 3] = [&mut on_foot, &mut swimming, &mut way_out];
    for_each_job(budget == MOST_A_TICK, searches, |search| search());
}

fn search_way_out(
    field: &mut FlowField,
    next_step: Option<NextStep>,
    budget: usize,
    land: &Land,
    rules: &Rules,
) {
    let origin = rules.geographies[land.climate()].recipe.front;
    let havens = next_step.into_iter().filter(|next| next.ebbs).flat_map(|tide| {
        let is_safe = move |tile| !origin.takes(tide.level, *land.heights().nearest(tile));
        let sampled = land.heights().tiles().filter(|tile| (tile.x | tile.y) % HAVEN_RADIUS == 0);
        sampled.filter(move |&tile| {
            is_safe(tile)
                && land.is_firm(tile)
                && AROUND.iter().all(|&step| is_safe(tile + step * HAVEN_RADIUS))
        })
    });
    let goals = havens.chain([land.marks().summit]).map(|tile| Goal { tile, number: 0 });
    // The shortest way to a shore may lead round the mountain, along the very edge of the lava.
    let coming_down = next_step.filter(|_| origin == FrontOrigin::Summit);
    let is_doomed = |tile| {
        coming_down.is_some_and(|next| origin.takes(next.level, *land.heights().nearest(tile)))
    };
    let cost_of = Costs::of_way_out(rules).on(land);
    keep_searching(field, goals, budget, |tile| {
        cost_of(tile).map(|cost| if is_doomed(tile) { cost.max(DOOMED_COST) } else { cost })
    });
}

/// Goes on with the field's search, or starts the next if that one is done.
fn keep_searching(
    field: &mut FlowField,
    goals: impl IntoIterator<Item = Goal>,
    budget: usize,
    cost_of: impl Fn(IVec2) -> Option<u16>,
) {
    if field.is_finished() {
        field.aim_at(goals);
    }
    field.search(budget, cost_of);
}
