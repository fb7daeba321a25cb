//! The culling plugin: a quadtree of chunks and props decides what is drawn.
//!
//! A thing that moves is not in the tree. It is drawn when the chunk under it is.

use bevy::prelude::*;

use super::{ViewSet, camera::Lenses, run_is_new, xray::Xray};
use crate::{
    sim::terrain::{CHUNK, Land},
    spatial::{Grid, Quadtree, TurnedRect, centre_of, lattice, tile_at},
};

/// How far outside the view a thing may stand and still reach into it, in tiles.
const PADDING: f32 = 4.0;
const SMALL_PADDING: f32 = 2.0;

pub(crate) struct CullingPlugin;

impl Plugin for CullingPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Visible>().add_systems(
            Update,
            (
                plant_quadtree.run_if(run_is_new),
                list_saplings.run_if(resource_exists::<Land>),
                cull.run_if(
                    resource_exists_and_changed::<Lenses>
                        .or(resource_changed::<Xray>)
                        .or(resource_exists_and_changed::<Saplings>),
                ),
            )
                .chain()
                .in_set(ViewSet::Culling),
        );
    }
}

#[derive(Clone, Copy)]
pub(super) enum Scenery {
    Chunk(IVec2),
    /// It stays in the tree when it burns, as its remains.
    Prop(IVec2),
}

#[derive(Resource, Deref)]
pub(super) struct SceneryTree(Quadtree<Scenery>);

/// Props that have been planted since the tree was built. They are few, and are drawn when their chunk is.
#[derive(Resource)]
struct Saplings {
    tiles: Vec<IVec2>,
    /// Whether a tile is in the tree or in that list.
    is_known: Grid<bool>,
    /// The land's counts, when it was last looked through.
    plantings: u32,
    revisions: Grid<u32>,
}

/// The quadtree's answer for the current view.
#[derive(Resource, Default)]
pub(crate) struct Visible {
    pub(crate) chunks: Vec<IVec2>,
    pub(crate) props: Vec<IVec2>,
    pub(crate) all_props: usize,
    chunk_shows: Grid<bool>,
    /// The view, with room for a small thing to reach into it.
    near: Option<TurnedRect>,
}

impl Visible {
    #[inline]
    pub(crate) fn shows(&self, point: Vec2) -> bool {
        *self.chunk_shows.nearest(tile_at(point / CHUNK as f32))
    }

    /// A finer test than that of the chunk, for small things that are many.
    #[inline]
    pub(crate) fn is_near(&self, point: Vec2) -> bool {
        self.near.is_some_and(|view| view.contains(point))
    }

    /// The tiles whose middles are near.
    pub(super) fn tiles(&self, land: &Land) -> impl Iterator<Item = IVec2> {
        let tiles = self.chunks.iter().flat_map(|&chunk| tiles_in(area_of(chunk, land)));
        tiles.filter(|&tile| self.is_near(centre_of(tile)))
    }

    pub(crate) fn all_chunks(&self) -> usize {
        self.chunk_shows.cells().len()
    }
}

/// The tiles of a chunk. Those at the map's far edges may be cut short.
pub(super) fn area_of(chunk: IVec2, land: &Land) -> URect {
    let corner = chunk.as_uvec2() * CHUNK;
    URect::from_corners(corner, (corner + CHUNK).min(UVec2::splat(land.size())))
}

/// Row by row.
pub(super) fn tiles_in(area: URect) -> impl Iterator<Item = IVec2> {
    lattice(area.min.as_ivec2(), area.max.as_ivec2() - 1)
}

fn plant_quadtree(mut commands: Commands, mut visible: ResMut<Visible>, land: Res<Land>) {
    let chunks = land
        .revisions()
        .tiles()
        .map(|chunk| (area_of(chunk, &land).as_rect(), Scenery::Chunk(chunk)));
    let props = land.tiles().tiles().filter(|&tile| land[tile].prop.is_some());
    let props =
        props.map(|tile| (IRect::from_corners(tile, tile + 1).as_rect(), Scenery::Prop(tile)));
    let scenery: Vec<_> = chunks.chain(props).collect();

    let chunk_shows = land.revisions().map(|_| false);
    *visible =
        Visible { all_props: scenery.len() - chunk_shows.cells().len(), chunk_shows, ..default() };
    let map = Rect::from_corners(Vec2::ZERO, Vec2::splat(land.size() as f32));
    commands.insert_resource(SceneryTree(Quadtree::new(map, scenery)));
    commands.insert_resource(Saplings {
        tiles: Vec::new(),
        is_known: land.tiles().map(|tile| tile.prop.is_some()),
        plantings: land.plantings(),
        revisions: land.revisions().clone(),
    });
}

fn list_saplings(mut saplings: ResMut<Saplings>, land: Res<Land>) {
    if saplings.plantings == land.plantings() {
        return;
    }
    let Saplings { tiles, is_known, plantings, revisions } = &mut *saplings;
    let edited = revisions.tiles().filter(|&chunk| revisions[chunk] != land.revisions()[chunk]);
    for tile in edited.flat_map(|chunk| tiles_in(area_of(chunk, &land))) {
        if land[tile].prop.is_some() && !std::mem::replace(&mut is_known[tile], true) {
            tiles.push(tile);
        }
    }
    *plantings = land.plantings();
    revisions.clone_from(land.revisions());
}

fn cull(
    mut visible: ResMut<Visible>,
    tree: Res<SceneryTree>,
    saplings: Res<Saplings>,
    lenses: Res<Lenses>,
    xray: Res<Xray>,
) {
    // The X-ray culls for the follow camera, so that the overview can watch it being done.
    let lens = if xray.is_on { lenses.follow } else { lenses.active };
    let Visible { chunks, props, chunk_shows, near, .. } = &mut *visible;
    // Things stand up from their feet, so more reach in from below.
    *near = Some(TurnedRect {
        centre: lens.view.centre - lens.view.up(),
        ..lens.view.padded(SMALL_PADDING)
    });
    props.clear();
    for chunk in chunks.drain(..) {
        chunk_shows[chunk] = false;
    }
    tree.query(&lens.view.padded(PADDING), |&found| match found {
        Scenery::Chunk(chunk) => {
            chunks.push(chunk);
            chunk_shows[chunk] = true;
        }
        Scenery::Prop(tile) => props.push(tile),
    });
    props.extend(saplings.tiles.iter().filter(|&&tile| chunk_shows[tile / CHUNK as i32]));
}
