//! The few enemies that many systems ask after, found in one pass over the horde.

use bevy::prelude::*;

use super::ViewSet;
use crate::sim::{
    Body, RunRules,
    horde::{Action, Enemy},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RollCall>().add_systems(Update, call_roll.in_set(ViewSet::Clock));
}

#[derive(Resource, Default)]
pub(crate) struct RollCall {
    pub(crate) bosses: Vec<(Enemy, Body)>,
    pub(super) winding_up: Vec<(Enemy, Body)>,
}

fn call_roll(mut roll: ResMut<RollCall>, enemies: Query<(&Enemy, &Body)>, rules: Res<RunRules>) {
    let RollCall { bosses, winding_up } = &mut *roll;
    bosses.clear();
    winding_up.clear();
    enemies.iter().for_each(|(enemy, &body)| {
        if rules.enemies[enemy.kind].boss.is_some() {
            bosses.push((enemy.clone(), body));
        }
        if matches!(enemy.action, Action::WindingUp { .. }) {
            winding_up.push((enemy.clone(), body));
        }
    });
}
