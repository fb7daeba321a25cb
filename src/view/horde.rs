//! The one pass over the horde in a frame. It sorts out the few that other systems ask after.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{ViewSet, crowd::Crowd, minimap::Minimap, sprites::Painter};
use crate::{
    content::{Id, rules::EnemyKind},
    sim::horde::{Action, EnemyRef, EnemyRefItem, Rank},
};

/// Past so many dots, the map looks the same with fewer.
const MOST_DOTS: usize = 12_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HordeIndex>().add_systems(Update, index_horde.in_set(ViewSet::Horde));
}

#[derive(Resource, Default)]
pub(crate) struct HordeIndex {
    bosses: Vec<Entity>,
    /// Those in view.
    elites: Vec<Entity>,
    winding_up: Vec<Entity>,
    detailed: Vec<Entity>,
    /// Of those.
    pub(super) crowd: Crowd,
    /// The others in view.
    pub(super) distant: Vec<DistantEnemy>,
    /// An even sample, while the map is shown.
    pub(super) map_dots: Vec<Vec2>,
}

impl HordeIndex {
    pub(crate) fn in_view(&self) -> usize {
        self.detailed.len() + self.distant.len()
    }
}

/// From afar a figure is a few pixels, and there may be a hundred thousand. This is all that shows.
pub(super) struct DistantEnemy {
    pub(super) at: Vec2,
    pub(super) size: f32,
    pub(super) kind: Id<EnemyKind>,
    pub(super) is_burning: bool,
}

/// For systems that come after [`ViewSet::Horde`].
#[derive(SystemParam)]
pub(crate) struct Horde<'w, 's> {
    pub(super) index: Res<'w, HordeIndex>,
    enemies: Query<'w, 's, EnemyRef>,
}

impl Horde<'_, '_> {
    pub(crate) fn bosses(&self) -> impl Iterator<Item = EnemyRefItem<'_>> {
        self.enemies.iter_many(&self.index.bosses)
    }

    pub(crate) fn elites(&self) -> impl Iterator<Item = EnemyRefItem<'_>> {
        self.enemies.iter_many(&self.index.elites)
    }

    pub(super) fn winding_up(&self) -> impl Iterator<Item = EnemyRefItem<'_>> {
        self.enemies.iter_many(&self.index.winding_up)
    }

    /// Those in view: all of them while the camera is close, and otherwise only bosses.
    pub(crate) fn detailed(&self) -> impl Iterator<Item = EnemyRefItem<'_>> {
        self.enemies.iter_many(&self.index.detailed)
    }

    /// How deep in the crowd one of those is, from 0 to 1.
    pub(super) fn depth_of(&self, it: &EnemyRefItem) -> f32 {
        self.index.crowd.depth(it.body.at, it.enemy.facing)
    }
}

fn index_horde(
    mut index: ResMut<HordeIndex>,
    enemies: Query<(Entity, EnemyRef)>,
    map: Res<Minimap>,
    painter: Painter,
) {
    let HordeIndex { bosses, elites, winding_up, detailed, crowd, distant, map_dots } = &mut *index;
    bosses.clear();
    elites.clear();
    winding_up.clear();
    detailed.clear();
    distant.clear();
    map_dots.clear();
    let rules = &*painter.content.rules;
    let is_close = painter.is_close();
    let dot_every = enemies.iter().len() / MOST_DOTS + 1;
    let mut next_dot = if map.is_shown() { 0 } else { usize::MAX };
    enemies.iter().enumerate().for_each(|(row, (entity, it))| {
        let is_boss = it.enemy.is_boss(rules);
        if is_boss {
            bosses.push(entity);
        }
        if matches!(it.action, Action::WindingUp { .. }) {
            winding_up.push(entity);
        }
        if row == next_dot {
            map_dots.push(it.body.at);
            next_dot += dot_every;
        }
        let is_large = it.enemy.is_special(rules);
        if !painter.visible.shows(it.body.at) || !(is_large || painter.visible.is_near(it.body.at))
        {
            return;
        }
        if it.enemy.rank == Rank::Elite && painter.lenses.follow.view.contains(it.body.at) {
            elites.push(entity);
        }
        if is_close || is_boss {
            detailed.push(entity);
        } else {
            distant.push(DistantEnemy {
                at: painter.clock.place(it.body),
                size: it.enemy.size(rules),
                kind: it.enemy.kind,
                is_burning: it.statuses.has(rules.roles.burning),
            });
        }
    });
    let places = enemies.iter_many(&*detailed).map(|(_, it)| it.body.at);
    *crowd = Crowd::of(places, painter.lenses.active.view);
}
