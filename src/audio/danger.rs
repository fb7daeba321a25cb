//! How hard pressed the players are. The music's second layer is as loud as this.

use bevy::prelude::*;

use crate::{
    scenes::People,
    sim::{Run, RunRules, terrain::Land},
    spatial::tile_at,
    view::horde::Horde,
};

/// Enemies count from this near, in tiles, and the more the nearer.
const RANGE: f32 = 14.0;
/// So many at the hero's elbow are half of all danger. An elite counts for several.
const HALF_DANGEROUS: f32 = 30.0;
const ELITE: f32 = 12.0;
/// Seconds for it to come all the way, and to go.
const RISES_IN: f32 = 2.0;
const FALLS_IN: f32 = 8.0;

/// From 0 to 1.
#[derive(Resource, Default)]
pub(super) struct Danger(pub(super) f32);

fn of(pressure: f32, health: f32, is_doomed: bool) -> f32 {
    let crowd = pressure / (pressure + HALF_DANGEROUS);
    let wounds = (1.0 - health / 0.6).max(0.0);
    (1.25 * crowd - 0.1 + 0.8 * wounds + 0.4 * f32::from(is_doomed)).clamp(0.0, 1.0)
}

pub(super) fn sense_danger(
    mut danger: ResMut<Danger>,
    people: People,
    horde: Horde,
    (run, rules, land): (Res<Run>, Res<RunRules>, Res<Land>),
    time: Res<Time<Real>>,
) {
    let front = run.front(&rules, land.marks());
    let each = people.iter().map(|own| {
        let weights = horde.detailed().map(|it| {
            let nearness = (1.0 - it.body.at.distance(own.body.at) / RANGE).max(0.0);
            nearness * if it.enemy.is_special(&rules) { ELITE } else { 1.0 }
        });
        let is_doomed =
            front.has_set_out() && front.dooms(*land.heights().nearest(tile_at(own.body.at)));
        of(weights.sum(), own.health.share(), is_doomed)
    });
    let step = time.delta_secs();
    danger.0 =
        each.fold(0.0, f32::max).clamp(danger.0 - step / FALLS_IN, danger.0 + step / RISES_IN);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_stragglers_are_calm_and_a_crowd_wounds_or_the_front_are_not() {
        assert_eq!(
            [of(2.0, 1.0, false), of(300.0, 1.0, false), of(30.0, 0.1, false)],
            [0.0, 1.0, 1.0]
        );
        assert!(
            of(2.0, 1.0, true) > 0.3 && of(2.0, 0.2, false) > 0.3 && of(30.0, 1.0, false) > 0.3
        );
    }
}
