//! What a bot knows: what a player would have on the screen and the map.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    sim::{
        Body, Run, RunRules, embers::Ember, hero::Hero, horde::Enemy, paths::Paths, terrain::Land,
        tide::Sea,
    },
    spatial::{centre_of, tile_at},
    units::Ticks,
};

/// About half the width of the screen.
const SIGHT: f32 = 18.0;

#[derive(SystemParam)]
pub(super) struct Senses<'w, 's> {
    run: Res<'w, Run>,
    rules: Res<'w, RunRules>,
    land: Res<'w, Land>,
    paths: Res<'w, Paths>,
    hero: Single<'w, (&'static Hero, &'static Body)>,
    enemies: Query<'w, 's, (&'static Enemy, &'static Body)>,
    embers: Query<'w, 's, (&'static Ember, &'static Body)>,
}

/// The game at one moment.
pub(super) struct Scene<'a> {
    pub(super) now: Ticks,
    pub(super) land: &'a Land,
    pub(super) paths: &'a Paths,
    pub(super) sea: Sea,
    pub(super) hero: &'a Hero,
    pub(super) body: Body,
    /// Those in sight, each with the way from the hero to it.
    pub(super) enemies: Vec<(Vec2, &'a Enemy)>,
    pub(super) embers: Vec<(Vec2, &'a Ember)>,
}

impl Senses<'_, '_> {
    pub(super) fn look(&self) -> Scene<'_> {
        let (hero, &body) = *self.hero;
        Scene {
            now: self.run.now,
            land: &self.land,
            paths: &self.paths,
            sea: Sea::at(self.run.now, &self.rules.tides, self.land.marks()),
            hero,
            body,
            enemies: in_sight(self.enemies.iter(), body.at),
            embers: in_sight(self.embers.iter(), body.at),
        }
    }
}

fn in_sight<'a, T>(things: impl Iterator<Item = (T, &'a Body)>, from: Vec2) -> Vec<(Vec2, T)> {
    let offsets = things.map(|(thing, body)| (body.at - from, thing));
    offsets.filter(|(offset, _)| offset.length_squared() < SIGHT * SIGHT).collect()
}

impl Scene<'_> {
    pub(super) fn height(&self, point: Vec2) -> u8 {
        *self.land.heights().nearest(tile_at(point))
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
