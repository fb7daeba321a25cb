//! Enemies. All are in one archetype, and their row order is part of the game's state.

mod attacks;
mod crowd;
mod deaths;
mod enemy;
mod footing;
mod giants;
mod meetings;
mod movement;
pub(crate) mod spacing;
mod statuses;
mod strikes;
mod threats;

use bevy::{
    ecs::{
        batching::BatchingStrategy,
        query::{QueryData, QueryFilter},
    },
    prelude::*,
};

pub(super) use attacks::MOST_THREATS;
pub(super) use crowd::{Crowd, Neighbour};
pub(crate) use enemy::{
    Action, Enemy, EnemyBundle, EnemyRef, EnemyRefItem, History, Modifiers, Rank,
};
pub(crate) use threats::{Threat, ThreatForm};

use super::{Step, Tick};

/// Fewer enemies than this are not worth another thread.
const BATCH: usize = 2048;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Crowd>()
        .init_resource::<statuses::Sparks>()
        .init_resource::<footing::Treads>()
        .init_resource::<attacks::DueAttackers>()
        .add_systems(
            Tick,
            (
                (crowd::tidy_rows, crowd::index_crowd, movement::move_horde)
                    .chain()
                    .in_set(Step::HordeMoves),
                (statuses::update_statuses, footing::mark_trails, statuses::pass_fire_on)
                    .chain()
                    .in_set(Step::Statuses),
                (attacks::find_attackers, attacks::use_attacks).chain().in_set(Step::Attacks),
                (threats::land_threats, threats::touch_heroes).chain().in_set(Step::Threats),
                deaths::bury_dead.in_set(Step::Deaths),
            ),
        );
}

/// A pass over the whole horde: on all cores if it is large, and so in no fixed order. `begin` gives
/// each batch a place for what it finds.
#[inline]
fn for_each_enemy<D: QueryData, F: QueryFilter, Found>(
    enemies: &mut Query<D, F>,
    begin: impl Fn() -> Found + Send + Sync + Clone,
    visit: impl Fn(&mut Found, D::Item<'_>) + Send + Sync + Clone,
) {
    if enemies.iter().size_hint().0 <= BATCH {
        let mut found = begin();
        enemies.iter_mut().for_each(|enemy| visit(&mut found, enemy));
    } else {
        let batches = enemies.par_iter_mut().batching_strategy(BatchingStrategy::fixed(BATCH));
        batches.for_each_init(begin, visit);
    }
}
