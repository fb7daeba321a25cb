//! Where sites stand.

use bevy::prelude::*;
use rand::{Rng, seq::IndexedRandom};

use super::{PlacedSite, Sites};
use crate::{
    content::{
        Id, Rules,
        rules::{MOST_SITES, Site, Tide, allows},
    },
    island::FrontOrigin,
    sim::{
        Run, RunRules,
        geometry::somewhere_within,
        party::Party,
        paths::Paths,
        terrain::{Footing, Land},
    },
    spatial::{centre_of, tile_at, tiles_within},
    units::Ticks,
};

/// Places that are weighed for each site.
const TRIES: usize = 60;

struct Survey<'a> {
    land: &'a Land,
    paths: &'a Paths,
    run: &'a Run,
    rules: &'a Rules,
}

pub(super) fn place_sites(
    mut commands: Commands,
    land: Res<Land>,
    paths: Res<Paths>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let survey = Survey { land: &land, paths: &paths, run: &run, rules: &rules };
    let mut rng = run.seed.stream("sites");
    let mut sites = Vec::new();
    for (id, site) in
        rules.sites.iter().take(MOST_SITES).filter(|(_, it)| allows(&it.climates, run.climate))
    {
        let place = site.taken_by.and_then(|tide| survey.before_step(site, tide, &sites, &mut rng));
        sites.extend(place.map(|at| PlacedSite::new(id, at)));
    }
    // Along the way from the start to the last arena, where a player will come by.
    let way = Vec::from_iter(paths.to_summit.route(land.marks().start));
    for (turn, &id) in run.deal.sites.iter().enumerate() {
        let stop = way
            .get(way.len() * (turn + 1) / (run.deal.sites.len() + 1))
            .unwrap_or(&land.marks().start);
        let place = survey.near(centre_of(*stop), rules.spawning.site_sight, id, &sites, &mut rng);
        sites.extend(place.map(|at| PlacedSite::new(id, at)));
    }
    commands.insert_resource(Sites(sites));
}

/// An event's site takes the place of the one that it brought before.
pub(super) fn bring_sites(
    mut sites: ResMut<Sites>,
    party: Res<Party>,
    land: Res<Land>,
    paths: Res<Paths>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let is_first_tick = run.sandbox.as_ref().is_some_and(|it| run.now == it.at + Ticks(1));
    for it in
        run.happenings(&rules).filter(|it| it.age == Ticks(1) || (is_first_tick && it.is_on()))
    {
        let event = &rules.events[it.event];
        let Some(id) = event.site else { continue };
        let range =
            if event.site_within > 0.0 { event.site_within } else { rules.spawning.site_sight };
        let survey = Survey { land: &land, paths: &paths, run: &run, rules: &rules };
        sites.0.retain(|placed| placed.site != id);
        let mut rng = run.seed.stream(&format!("site of {}", rules.events.name(it.event)));
        // Out at sea, the next land on the way to the last arena.
        let way =
            paths.to_summit.route(tile_at(party[0].at)).step_by(rules.spawning.site_sight as usize);
        let mut stops = way.chain([land.marks().summit]).map(centre_of);
        let place = stops.find_map(|at| survey.near(at, range, id, &sites, &mut rng));
        sites.0.extend(place.map(|at| PlacedSite::new(id, at)));
    }
}

impl Survey<'_> {
    /// On ground that this step of the front takes, and the one before it does not.
    fn before_step(
        &self,
        site: &Site,
        tide: Id<Tide>,
        others: &[PlacedSite],
        rng: &mut impl Rng,
    ) -> Option<Vec2> {
        let &Self { land, paths, rules, .. } = self;
        let marks = land.marks();
        let geography = &rules.geographies[self.run.climate];
        let time = rules.tides[tide].at;
        let step = (0..geography.tides.len())
            .min_by_key(|&step| geography.tides[step].at.0.abs_diff(time.0))?;
        let level = *marks.tide_levels.get(step)?;
        let before = step.checked_sub(1).map(|step| marks.tide_levels[step]);
        let margin = rules.spawning.site_height;
        let heights = match geography.recipe.front {
            FrontOrigin::Sea => {
                before.unwrap_or(marks.water_line).saturating_add(margin).min(level)..=level
            }
            FrontOrigin::Summit => {
                let lowest = level.saturating_add(1);
                lowest..=before.unwrap_or(marks.peak).saturating_sub(margin).max(lowest)
            }
        };
        let is_fit = |&tile: &IVec2| {
            heights.contains(&land.heights()[tile])
                && paths.to_summit.reaches(tile)
                && land.is_firm(tile)
        };
        // The bigger the map, the more thinly it is searched.
        let stride = (land.size() as usize / 256).pow(2) | 1;
        let places: Vec<IVec2> = land.heights().tiles().step_by(stride).filter(is_fit).collect();
        let merit = |&&tile: &&IVec2| {
            let at = centre_of(tile);
            // The first step must leave time to get there.
            let trek = if step == 0 { at.distance(centre_of(marks.start)) } else { 0.0 };
            let room = self.room(at, others, rules.spawning.site_spacing);
            (
                self.is_walkable(tile),
                self.is_open(at, site),
                (room - trek * rules.spawning.site_trek_cost) as i32,
            )
        };
        places.choose_multiple(rng, TRIES).max_by_key(merit).map(|&tile| centre_of(tile))
    }

    /// Within `range` of a place, on land that the front has not taken.
    fn near(
        &self,
        place: Vec2,
        range: f32,
        site: Id<Site>,
        others: &[PlacedSite],
        rng: &mut impl Rng,
    ) -> Option<Vec2> {
        let &Self { land, paths, rules, .. } = self;
        let front = self.run.front(rules, land.marks());
        let tiles = (0..TRIES).map(|_| tile_at(somewhere_within(place, range, rng)));
        let fit = tiles.filter(|&tile| {
            land.is_firm(tile)
                && !land.is_below_water(tile)
                && !front.dooms(land.heights()[tile])
                && paths.to_summit.reaches(tile)
        });
        let merit = |&tile: &IVec2| {
            let at = centre_of(tile);
            let room = self.room(at, others, range).min(2.0 * at.distance(place));
            (
                self.is_walkable(tile),
                self.is_open(at, &rules.sites[site]),
                room as i32,
                !front.takes_next(land.heights()[tile]),
            )
        };
        fit.max_by_key(merit).map(centre_of)
    }

    fn is_open(&self, at: Vec2, site: &Site) -> bool {
        tiles_within(at, site.radius + 1.0).all(|tile| self.land.is_firm(tile))
    }

    fn is_walkable(&self, from: IVec2) -> bool {
        self.paths
            .to_summit
            .route(from)
            .all(|tile| self.land.footing(tile) != Footing::Deep && !self.land.is_shunned(tile))
    }

    /// To the nearest other site, the start or the last arena, up to `enough`.
    fn room(&self, at: Vec2, others: &[PlacedSite], enough: f32) -> f32 {
        let marks = self.land.marks();
        let places =
            others.iter().map(|other| other.at).chain([marks.start, marks.summit].map(centre_of));
        places.map(|other| other.distance(at)).fold(enough, f32::min)
    }
}
