//! The one pass over the horde in a frame, on all cores. It paints those who are far away, and sorts out the
//! few that other systems ask after.

use bevy::{
    ecs::{entity::Entities, system::SystemParam},
    prelude::*,
};

use super::{
    ViewSet,
    crowd::Crowd,
    light::Sky,
    minimap::Minimap,
    sprites::{Painter, Quad, Sprites},
};
use crate::{
    parallel::fill_parts,
    sim::horde::{Action, EnemyRef, EnemyRefItem, Rank},
};

/// Past so many dots, the map looks the same with fewer.
const MOST_DOTS: usize = 12_000;
/// Enemies to a tile in a crowd. It bounds how many a map of a small part can show.
const PACKED: f32 = 2.0;
/// From afar a figure is drawn so many times its size, or it would be lost.
const ENLARGED: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HordeIndex>().add_systems(Update, index_horde.in_set(ViewSet::Horde));
}

#[derive(Resource, Default)]
pub(crate) struct HordeIndex {
    batches: Vec<Sightings>,
    /// Of those in detail.
    pub(super) crowd: Crowd,
    in_view: usize,
}

/// In one batch of rows.
#[derive(Default)]
struct Sightings {
    bosses: Vec<Entity>,
    /// Those in view.
    elites: Vec<Entity>,
    winding_up: Vec<Entity>,
    detailed: Vec<Entity>,
    /// The others in view. A figure is then a few pixels, and there may be a million.
    distant: Vec<Quad>,
    map_dots: Vec<Vec2>,
}

impl HordeIndex {
    pub(crate) fn in_view(&self) -> usize {
        self.in_view
    }

    /// An even sample of those on the map, while it is shown.
    pub(super) fn map_dots(&self) -> impl Iterator<Item = Vec2> {
        self.batches.iter().flat_map(|batch| &batch.map_dots).copied()
    }
}

/// For systems that come after [`ViewSet::Horde`].
#[derive(SystemParam)]
pub(crate) struct Horde<'w, 's> {
    pub(super) index: Res<'w, HordeIndex>,
    enemies: Query<'w, 's, EnemyRef>,
}

impl Horde<'_, '_> {
    fn all(&self, list: fn(&Sightings) -> &Vec<Entity>) -> impl Iterator<Item = EnemyRefItem<'_>> {
        self.enemies.iter_many(self.index.batches.iter().flat_map(list))
    }

    pub(crate) fn bosses(&self) -> impl Iterator<Item = EnemyRefItem<'_>> {
        self.all(|batch| &batch.bosses)
    }

    pub(crate) fn elites(&self) -> impl Iterator<Item = EnemyRefItem<'_>> {
        self.all(|batch| &batch.elites)
    }

    pub(super) fn winding_up(&self) -> impl Iterator<Item = EnemyRefItem<'_>> {
        self.all(|batch| &batch.winding_up)
    }

    /// Those in view: all of them while the camera is close, and otherwise only bosses.
    pub(crate) fn detailed(&self) -> impl Iterator<Item = EnemyRefItem<'_>> {
        self.all(|batch| &batch.detailed)
    }

    /// How deep in the crowd one of those is, from 0 to 1.
    pub(super) fn depth_of(&self, it: &EnemyRefItem) -> f32 {
        self.index.crowd.depth(it.body.at, it.enemy.facing)
    }
}

fn index_horde(
    mut index: ResMut<HordeIndex>,
    mut enemies: Query<(Entity, EnemyRef)>,
    entities: &Entities,
    map: Res<Minimap>,
    painter: Painter,
) {
    let HordeIndex { batches, crowd, in_view } = &mut *index;
    let (rules, look) = (&*painter.content.rules, &*painter.content.look);
    let (is_close, has_map) = (painter.is_close(), map.is_shown());
    let on_map =
        enemies.iter().len().min((4.0 * map.area().half_size.element_product() * PACKED) as usize);
    let dot_every = (on_map / MOST_DOTS + 1).next_power_of_two() as u32;
    let clear = |seen: &mut Sightings| {
        let Sightings { bosses, elites, winding_up, detailed, distant, map_dots } = seen;
        [bosses, elites, winding_up, detailed].into_iter().for_each(Vec::clear);
        distant.clear();
        map_dots.clear();
    };
    let sight = |seen: &mut Sightings, entity, it: &EnemyRefItem| {
        let is_boss = it.enemy.is_boss(rules);
        if is_boss {
            seen.bosses.push(entity);
        }
        if matches!(it.action, Action::WindingUp { .. }) {
            seen.winding_up.push(entity);
        }
        // By serial, since rows change places.
        if has_map && it.enemy.serial & (dot_every - 1) == 0 && map.area().contains(it.body.at) {
            seen.map_dots.push(it.body.at);
        }
        let is_large = is_boss || it.enemy.rank == Rank::Elite;
        if !(is_large || painter.visible.is_near(it.body.at)) || !painter.visible.shows(it.body.at)
        {
            return;
        }
        if it.enemy.rank == Rank::Elite && painter.lenses.follow.view.contains(it.body.at) {
            seen.elites.push(entity);
        }
        if is_close || is_boss {
            return seen.detailed.push(entity);
        }
        let quad = painter.quad(look.enemies[it.enemy.kind].walk, 0, painter.clock.place(it.body));
        let quad = quad.scaled(ENLARGED * it.enemy.size(rules));
        let is_burning = it.statuses.has(rules.roles.burning);
        seen.distant.push(if is_burning { quad.tinted(look.fire.glow).shining() } else { quad });
    };
    fill_parts(
        &mut enemies,
        entities,
        |entity, it| (entity, it),
        batches,
        clear,
        |seen, _, rows| {
            rows.iter().for_each(|(entity, it)| sight(seen, *entity, it));
        },
    );
    *in_view = batches.iter().map(|seen| seen.detailed.len() + seen.distant.len()).sum();
    let detailed = enemies.iter_many(batches.iter().flat_map(|seen| &seen.detailed));
    *crowd = Crowd::of(detailed.map(|(_, it)| it.body.at), painter.lenses.active.view);
}

/// A swap, not a copy.
pub(super) fn paint_distant(
    mut index: ResMut<HordeIndex>,
    mut sprites: ResMut<Sprites>,
    sky: Res<Sky>,
) {
    // The dawn puts the horde under the ground.
    if sky.night_left() > 0.0 {
        let parts = sprites.distant(index.batches.len());
        parts.iter_mut().zip(&mut index.batches).for_each(|(part, seen)| {
            std::mem::swap(part, &mut seen.distant);
        });
    }
}
