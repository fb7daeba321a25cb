//! Enemies. All are in one archetype, and their row order is part of the game's state.

mod attacks;
mod bulk;
mod crowd;
mod deaths;
mod discs;
mod enemy;
mod footing;
mod giants;
mod meetings;
mod movement;
mod pace;
pub(crate) mod spacing;
mod statuses;
mod strikes;
mod threats;
mod tidying;

use bevy::prelude::*;

pub(super) use attacks::MOST_THREATS;
pub(super) use crowd::{Crowd, Neighbour};
pub(crate) use enemy::{
    Action, Enemy, EnemyBundle, EnemyRef, EnemyRefItem, History, Modifiers, Rank,
};
pub(super) use pace::LARGE_HORDE;
pub(crate) use threats::{Threat, ThreatForm};

use self::{crowd::CrowdIndex, enemy::EnemyMut};
use super::{Step, Tick};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CrowdIndex>()
        .init_resource::<giants::Presses>()
        .init_resource::<statuses::Sparks>()
        .init_resource::<footing::Treads>()
        .init_resource::<attacks::DueAttackers>()
        .init_resource::<deaths::Dead>()
        .add_systems(
            Tick,
            (
                crowd::index_crowd.in_set(Step::Crowd),
                (giants::find_presses, movement::move_horde).chain().in_set(Step::HordeMoves),
                (statuses::update_statuses, footing::mark_trails, statuses::pass_fire_on)
                    .chain()
                    .in_set(Step::Statuses),
                attacks::use_attacks.in_set(Step::Attacks),
                (threats::land_threats, threats::touch_heroes).chain().in_set(Step::Threats),
                tidying::tidy_rows.in_set(Step::Tidying),
                (deaths::find_dead, deaths::bury_dead).chain().in_set(Step::Deaths),
            ),
        );
}
