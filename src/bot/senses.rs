//! What a bot knows: what a player would have on the screen and the map.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Autopilot;
use crate::{
    content::Rules,
    island::Seed,
    sim::{
        Body, Run, RunRules, Seat,
        damage::Health,
        embers::Ember,
        front::Front,
        growth::Build,
        hero::{Hero, HeroRefItem},
        horde::{Action, Enemy, Threat},
        paths::Paths,
        pickups::Dropped,
        sites::Sites,
        terrain::Land,
        wind::Wind,
    },
    spatial::{centre_of, tile_at},
    units::Ticks,
};

/// About half the width of the screen.
const SIGHT: f32 = 18.0;

#[derive(SystemParam)]
pub(super) struct Senses<'w, 's> {
    pilot: Res<'w, Autopilot>,
    heroes: Query<'w, 's, (&'static Seat, &'static Hero, &'static Body)>,
    run: Res<'w, Run>,
    rules: Res<'w, RunRules>,
    land: Res<'w, Land>,
    paths: Res<'w, Paths>,
    sites: Res<'w, Sites>,
    wind: Res<'w, Wind>,
    threats: Query<'w, 's, (&'static Threat, &'static Body)>,
    pickups: Query<'w, 's, (&'static Dropped, &'static Body)>,
    enemies: Query<'w, 's, ((&'static Enemy, &'static Action), &'static Body)>,
    embers: Query<'w, 's, (&'static Ember, &'static Body)>,
}

pub(super) struct Partner {
    pub(super) seat: Seat,
    pub(super) offset: Vec2,
    pub(super) is_down: bool,
    pub(super) is_person: bool,
}

/// The game at one moment, from one seat.
pub(super) struct Observation<'a> {
    pub(super) now: Ticks,
    pub(super) seed: &'a Seed,
    pub(super) land: &'a Land,
    pub(super) paths: &'a Paths,
    pub(super) front: Front,
    pub(super) rules: &'a Rules,
    pub(super) sites: &'a Sites,
    pub(super) wind: Vec2,
    pub(super) build: &'a Build,
    pub(super) seat: Seat,
    pub(super) hero: &'a Hero,
    pub(super) health: Health,
    pub(super) body: Body,
    pub(super) partners: Vec<Partner>,
    /// Those in sight, each with the way from the hero to it.
    pub(super) enemies: Vec<(Vec2, (&'a Enemy, &'a Action))>,
    pub(super) embers: Vec<(Vec2, &'a Ember)>,
    pub(super) threats: Vec<(Vec2, &'a Threat)>,
    pub(super) pickups: Vec<(Vec2, &'a Dropped)>,
}

impl Senses<'_, '_> {
    pub(super) fn look<'a>(&'a self, own: HeroRefItem<'a>) -> Observation<'a> {
        let body = *own.body;
        let partners = self.heroes.iter().filter(|(seat, ..)| *seat != own.seat);
        let partners = partners.map(|(&seat, hero, other)| Partner {
            seat,
            offset: other.at - body.at,
            is_down: hero.is_down,
            is_person: self.pilot.0[seat].is_none(),
        });
        Observation {
            now: self.run.now,
            seed: &self.run.seed,
            land: &self.land,
            paths: &self.paths,
            front: self.run.front(&self.rules, self.land.marks()),
            rules: &self.rules,
            sites: &self.sites,
            wind: self.wind.blowing,
            build: own.build,
            seat: *own.seat,
            hero: own.hero,
            health: *own.health,
            body,
            partners: partners.collect(),
            enemies: in_sight(self.enemies.iter(), body.at),
            embers: in_sight(self.embers.iter(), body.at),
            threats: in_sight(self.threats.iter(), body.at),
            pickups: in_sight(self.pickups.iter(), body.at),
        }
    }
}

fn in_sight<'a, T>(things: impl Iterator<Item = (T, &'a Body)>, from: Vec2) -> Vec<(Vec2, T)> {
    let offsets = things.map(|(thing, body)| (body.at - from, thing));
    offsets.filter(|(offset, _)| offset.length_squared() < SIGHT * SIGHT).collect()
}

impl Observation<'_> {
    pub(super) fn height(&self, point: Vec2) -> u8 {
        *self.land.heights().nearest(tile_at(point))
    }

    /// Whether no tree, boulder or shunned ground lies between the hero and this offset.
    pub(super) fn can_see(&self, offset: Vec2) -> bool {
        self.paths.to_hero.is_in_sight(self.seat, tile_at(self.body.at + offset))
    }

    /// The direction in which to set off for a place on the map: the way from there to here, backwards.
    pub(super) fn way_to(&self, place: Vec2) -> Vec2 {
        let route = std::iter::once(tile_at(place)).chain(self.paths.to_hero.route(tile_at(place)));
        let mut waypoint = Vec2::ZERO;
        for offset in route.map(|tile| centre_of(tile) - self.body.at) {
            waypoint = offset;
            if offset.length() < 10.0 && self.can_see(offset) {
                break;
            }
        }
        waypoint.normalize_or_zero()
    }

    /// The direction of the marked way to the summit.
    pub(super) fn uphill(&self) -> Vec2 {
        let next = self.paths.to_summit.next(tile_at(self.body.at));
        next.map_or(Vec2::ZERO, |tile| (centre_of(tile) - self.body.at).normalize_or_zero())
    }
}

/// The shortest of the offsets.
pub(super) fn nearest<'a, T: 'a>(things: impl IntoIterator<Item = &'a (Vec2, T)>) -> Option<Vec2> {
    let offsets = things.into_iter().map(|(offset, _)| *offset);
    offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
}
