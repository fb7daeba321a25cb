//! Rules that data writes. What happens is noted as an [`Occasion`]; the triggers that listen for it are
//! queued; and each tick fires as many of them as its budget allows.
//!
//! What a firing causes is heard in the next tick, and carries the [`Chain`] of triggers that led to it.

mod boosts;
mod conditions;
mod effects;
mod listening;
mod occasion;

use bevy::prelude::*;

pub(crate) use boosts::Boon;
pub(crate) use conditions::is_on;
pub(super) use conditions::{Subject, Surroundings};
#[cfg(test)]
pub(super) use effects::FIRINGS_A_TICK;
pub(super) use listening::Firings;
pub(crate) use occasion::Chain;
pub(super) use occasion::{Occasion, Occasions, Target, sort_occasions};

use super::{Begin, Step, Tick, spells};

pub(super) fn plugin(app: &mut App) {
    let begin = |mut commands: Commands| {
        commands.init_resource::<Occasions>();
        commands.init_resource::<Firings>();
    };
    app.add_systems(Begin, begin.in_set(Step::Triggers)).add_systems(
        Tick,
        (
            boosts::add_up_boosts.in_set(Step::Boosts),
            (occasion::note_time, occasion::gather_from_logs, sort_occasions)
                .chain()
                .in_set(Step::Occasions),
            (
                listening::queue_firings,
                spells::renew_budget::<{ effects::WORK_A_TICK }>,
                effects::fire_triggers,
                occasion::gather_from_logs,
            )
                .chain()
                .in_set(Step::Triggers),
        ),
    );
}
