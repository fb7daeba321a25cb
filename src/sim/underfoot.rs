//! What the ground, and their statuses, do to the heroes.

use bevy::prelude::*;

use super::{
    Run, RunRules,
    damage::{Damage, DamageSource, Element, HeroVictim, Hit, Origin},
    terrain::Land,
};
use crate::{content::rules::Side, spatial::tile_at, units::Ticks};

/// Not every tick, since each harm jolts the screen.
const FELT_EVERY: Ticks = Ticks(30);

pub(super) fn feel_ground(
    mut heroes: Query<HeroVictim>,
    damage: Damage,
    land: Res<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    for mut own in heroes.iter_mut().filter(|own| !own.hero.is_down) {
        let tile = tile_at(own.body.at);
        if land.footing(tile).is_water() {
            own.hero.statuses.give(rules.roles.wet, None, &rules);
        }
        let terrain = land.surface(tile);
        let underfoot = rules.terrains[terrain].underfoot.as_ref();
        let underfoot = underfoot.filter(|it| it.spares != Some(Side::Heroes));
        if !run.now.0.is_multiple_of(FELT_EVERY.0) {
            continue;
        }

        let of_statuses = own.hero.statuses.stacks(&rules).map(|(status, stacks)| {
            (DamageSource::Status(status), rules.statuses[status].damage * stacks)
        });
        let of_ground = underfoot.map(|it| (DamageSource::Terrain(terrain), it.damage));
        for (source, each_second) in Vec::from_iter(of_statuses.chain(of_ground)) {
            if each_second > 0.0 {
                let amount = each_second * FELT_EVERY.seconds();
                damage.deal(
                    &Hit::steady(Origin::new(source, None), Element::Physical, amount),
                    &mut own,
                );
            }
        }
        if let Some(underfoot) = underfoot {
            own.health.heal(underfoot.heal * FELT_EVERY.seconds());
            if let Some(status) = underfoot.status {
                own.hero.statuses.give(status, None, &rules);
            }
        }
    }
}
