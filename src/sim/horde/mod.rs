//! Enemies. All are in one archetype, and their row order is part of the game's state.

mod attacks;
mod burning;
mod crowd;
mod deaths;
mod enemy;
mod movement;
pub(crate) mod spacing;
mod threats;

use bevy::prelude::*;

pub(super) use crowd::{Crowd, Neighbour};
pub(crate) use enemy::{Action, Enemy};
pub(crate) use threats::{Threat, ThreatForm};

use super::{Step, Tick};

/// Fewer enemies than this are not worth another thread.
const BATCH: usize = 2048;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Crowd>().init_resource::<burning::Busy>().add_systems(
        Tick,
        (
            (crowd::tidy_rows, crowd::index_crowd, movement::move_horde)
                .chain()
                .in_set(Step::HordeMoves),
            (burning::soak_and_scorch, burning::pass_fire_on).chain().in_set(Step::HordeBurns),
            (attacks::use_attacks, threats::land_threats, threats::touch_hero)
                .chain()
                .in_set(Step::HordeStrikes),
            deaths::bury_dead.in_set(Step::HordeDies),
        ),
    );
}
