//! Shrines and wrecks: relics on low ground, which the tide will take.

use bevy::prelude::*;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Run, RunRules, SimEvent, SimEventKind, Step, Tick,
    growth::{self, Build},
    hero::Hero,
    party::Party,
    paths::Paths,
    terrain::{Footing, Land},
    triggers::{Occasion, Occasions},
};
use crate::{
    content::{
        Id,
        rules::{MOST_SITES, On, Owner, Site},
    },
    spatial::{centre_of, tile_at, tiles_within},
    units::Ticks,
};

/// Places that are weighed for each site.
const TRIES: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Begin, place_sites.in_set(Step::Sites))
        .add_systems(Tick, claim_relics.in_set(Step::Sites));
}

#[derive(Resource, Clone, Serialize, Deserialize, Deref)]
pub(crate) struct Sites(pub(super) Vec<PlacedSite>);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlacedSite {
    pub(crate) site: Id<Site>,
    pub(crate) at: Vec2,
    pub(crate) has_relic: bool,
    /// How long a hero has stood by it.
    pub(crate) claimed_for: Ticks,
}

fn place_sites(
    mut commands: Commands,
    land: Res<Land>,
    paths: Res<Paths>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let marks = land.marks();
    let mut rng = run.seed.stream("sites");
    let levels: Vec<u8> =
        std::iter::once(marks.water_line).chain(marks.tide_levels.iter().copied()).collect();
    // The bigger the map, the more thinly it is searched.
    let stride = (land.size() as usize / 256).pow(2) | 1;
    let mut sites: Vec<PlacedSite> = Vec::new();
    for (id, site) in rules.sites.iter().take(MOST_SITES) {
        let step = rules.tides.iter().position(|tide| tide.id == Some(site.taken_by));
        let Some(&[dry_above, flooded_at]) = step.and_then(|step| levels.get(step..step + 2))
        else {
            continue;
        };
        let is_fit = |&tile: &IVec2| {
            (dry_above.saturating_add(rules.spawning.site_height)..=flooded_at)
                .contains(&land.heights()[tile])
                && paths.to_summit.reaches(tile)
        };
        let places: Vec<IVec2> = land.heights().tiles().step_by(stride).filter(is_fit).collect();
        let merit = |&&tile: &&IVec2| {
            let at = centre_of(tile);
            let is_open =
                tiles_within(at, site.radius + 1.0).all(|tile| land.footing(tile) == Footing::Dry);
            let is_walkable =
                paths.to_summit.route(tile).all(|tile| land.footing(tile) != Footing::Deep);
            let others = sites
                .iter()
                .map(|other| other.at)
                .chain([centre_of(marks.start), centre_of(marks.summit)]);
            let room =
                others.map(|other| other.distance(at)).fold(rules.spawning.site_spacing, f32::min);
            // The first tide must leave time to get there.
            let trek = if step == Some(0) { at.distance(centre_of(marks.start)) } else { 0.0 };
            (is_walkable, is_open, (room - trek * rules.spawning.site_trek_cost) as i32)
        };
        if let Some(&tile) = places.choose_multiple(&mut rng, TRIES).max_by_key(merit) {
            sites.push(PlacedSite {
                site: id,
                at: centre_of(tile),
                has_relic: true,
                claimed_for: Ticks::ZERO,
            });
        }
    }
    commands.insert_resource(Sites(sites));
}

fn claim_relics(
    mut sites: ResMut<Sites>,
    mut builds: Query<(&Hero, &mut Build)>,
    mut occasions: ResMut<Occasions>,
    party: Res<Party>,
    land: Res<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    // In a mode with rounds, the ebb leaves new relics.
    if rules.modes[run.mode].round_at(run.now).1 == Ticks::ZERO {
        for placed in &mut sites.0 {
            placed.has_relic = true;
            placed.claimed_for = Ticks::ZERO;
        }
    }
    for placed in sites.0.iter_mut().filter(|placed| placed.has_relic) {
        let site = &rules.sites[placed.site];
        let hero = party.nearest(placed.at);
        if land.footing(tile_at(placed.at)).is_water() {
            placed.has_relic = false;
        } else if placed.at.distance(hero.at) <= site.radius {
            // What has been gained is kept, so the hero can dodge out and come back.
            placed.claimed_for.0 += 1;
            if placed.claimed_for >= site.claimed_in
                && let Ok((own, mut build)) = builds.get_mut(hero.entity)
            {
                placed.has_relic = false;
                growth::grant_relic(&mut build, own, &rules);
                build.charms_owed.extend(site.charm);
                let about = Some(Owner::Site(placed.site));
                occasions
                    .push(Occasion { about, ..Occasion::new(On::Relic, hero.seat, placed.at) });
                events.write(SimEventKind::RelicTaken.at(placed.at));
            }
        }
    }
}
