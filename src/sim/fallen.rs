//! A hero who is down is an ember. It drifts to safe ground, and a partner who stands near rekindles it.

use bevy::prelude::*;

use super::{
    Body, Run, RunRules, Seat, SimEvent, SimEventKind, Tally,
    damage::Health,
    hero::Hero,
    paths::Paths,
    terrain::Land,
    triggers::{Occasion, Occasions},
};
use crate::{
    content::rules::On,
    spatial::{centre_of, tile_at},
    units::TICK,
};

pub(super) fn drift_to_safety(
    mut heroes: Query<(&Hero, &mut Body)>,
    land: Res<Land>,
    paths: Res<Paths>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    for (_, mut body) in heroes.iter_mut().filter(|(hero, _)| hero.is_down) {
        let (at, tile) = (body.at, tile_at(body.at));
        let is_taken = run.front(&rules, land.marks()).has_taken(*land.heights().nearest(tile));
        if is_taken || !land.is_safe(tile, &rules) {
            let next = paths.to_summit.next(tile).unwrap_or(land.marks().summit);
            body.move_to(at.move_towards(centre_of(next), rules.loot.drift * TICK));
        }
    }
}

pub(super) fn rekindle(
    mut heroes: Query<(&Seat, &mut Hero, &mut Health, &Body)>,
    mut occasions: ResMut<Occasions>,
    mut tally: ResMut<Tally>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let standing = heroes.iter().filter(|(_, hero, ..)| !hero.is_down);
    let standing = Vec::from_iter(standing.map(|(&seat, .., body)| (seat, body.at)));
    for (&seat, mut hero, mut health, body) in heroes.iter_mut().filter(|it| it.1.is_down) {
        let helpers =
            standing.iter().filter(|(_, at)| at.distance(body.at) <= rules.party.rekindle_radius);
        // What has been gained is kept, so a partner can dodge out and come back.
        hero.rekindled_for.0 += helpers.clone().count() as u32;
        if hero.rekindled_for < hero.rekindled_in(&rules) {
            continue;
        }
        hero.rise(&rules);
        *health = Health::new(health.max() * rules.party.rises_with, health.max());
        events.write(SimEventKind::Rekindled(seat).at(body.at));
        for &(helper, _) in helpers {
            tally.seats[helper].rekindled += 1;
            occasions.push(Occasion::new(On::Rekindle, helper, body.at));
        }
    }
}
