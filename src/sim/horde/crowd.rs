//! Where every enemy stood when this tick began.

use bevy::{
    ecs::{
        archetype::{ArchetypeId, Archetypes},
        entity::Entities,
        system::SystemParam,
    },
    prelude::*,
};
use prefetch_index::prefetch_index;

use super::{
    Enemy,
    bulk::{BulkId, Bulks},
    discs::{Disc, Discs, Room, blurred},
    pace::Paces,
};
use crate::{
    parallel::{BATCH, CHUNK, fill_parts, for_each_job, read_ahead, threads},
    sim::{Body, Run, RunRules, party::Party},
    spatial::{NeighbourGrid, Places, Strip},
    units::Ticks,
};

/// Spacing keeps far fewer than this on a tile. In a tighter pile, a blow finds only so many.
const MOST_A_TILE: usize = 8;
const JOBS_A_THREAD: usize = 6;

/// Made afresh each tick before anything reads it, so it is not state. Its things are the rows of the
/// enemies' table.
#[derive(Resource, Default)]
pub(in crate::sim) struct CrowdIndex {
    pub(super) grid: NeighbourGrid,
    pub(super) batches: Vec<Batch>,
    pub(super) bulks: Bulks,
    pub(super) discs: Discs,
    pub(super) paces: Paces,
    /// The greatest radius in it.
    widest: f32,
    archetype: Option<ArchetypeId>,
    now: Ticks,
}

/// Of [`BATCH`] rows, or fewer in the last.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) places: Places,
    pub(super) bulks: Vec<BulkId>,
    serials: Vec<u32>,
    pub(super) widest: f32,
}

impl Batch {
    #[inline(never)]
    fn take_in(&mut self, rows: &[(&Enemy, &Body)], bulks: &Bulks) {
        let (mut places, mut ids, mut serials) =
            ([Vec2::ZERO; CHUNK], [BulkId::default(); CHUNK], [0; CHUNK]);
        // Positive floats are in the order of their bits, which are quicker to compare.
        let mut widest = self.widest.to_bits();
        for (index, (enemy, body)) in (0..CHUNK).zip(rows) {
            read_ahead(*enemy);
            read_ahead(*body);
            (places[index], ids[index], serials[index]) =
                (body.at, BulkId::of(enemy), enemy.serial);
            widest = widest.max(bulks[ids[index]].radius.to_bits());
        }
        self.widest = f32::from_bits(widest);
        self.places.at.extend_from_slice(&places[..rows.len()]);
        self.bulks.extend_from_slice(&ids[..rows.len()]);
        self.serials.extend_from_slice(&serials[..rows.len()]);
    }
}

/// The batch that holds a row, and the row's index in it.
#[inline(always)]
pub(super) fn locate(batches: &[Batch], row: usize) -> (&Batch, usize) {
    (&batches[row / BATCH], row % BATCH)
}

impl AsRef<Places> for Batch {
    fn as_ref(&self) -> &Places {
        &self.places
    }
}

#[derive(Clone, Copy)]
pub(in crate::sim) struct Neighbour {
    row: u32,
    pub(in crate::sim) serial: u32,
    pub(in crate::sim) at: Vec2,
    pub(in crate::sim) radius: f32,
}

/// Finds enemies by place.
#[derive(SystemParam, Deref)]
pub(in crate::sim) struct Crowd<'w> {
    #[deref]
    index: Res<'w, CrowdIndex>,
    archetypes: &'w Archetypes,
}

impl Crowd<'_> {
    /// It holds until [`Step::Tidying`](crate::sim::Step::Tidying), in which rows move.
    #[inline]
    pub(in crate::sim) fn entity(&self, enemy: Neighbour) -> Entity {
        self.entity_in(enemy.row as usize)
    }

    #[inline]
    pub(super) fn entity_in(&self, row: usize) -> Entity {
        let rows = self.archetype.map_or(&[][..], |id| self.archetypes[id].entities());
        rows.get(row).map_or(Entity::PLACEHOLDER, |row| row.id())
    }
}

impl CrowdIndex {
    /// Every enemy whose body overlaps the circle.
    pub(in crate::sim) fn touching(
        &self,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = Neighbour> {
        self.some_touching(centre, radius, self.widest, MOST_A_TILE)
    }

    /// The same, of those whose middle is within `beyond` of the circle, and of so many on a tile.
    pub(super) fn some_touching(
        &self,
        centre: Vec2,
        radius: f32,
        beyond: f32,
        most_a_tile: usize,
    ) -> impl Iterator<Item = Neighbour> {
        self.grid.around(centre, radius + beyond, most_a_tile).filter_map(move |slot| {
            let row = self.grid.things()[slot];
            let (batch, index) = locate(&self.batches, row as usize);
            let (at, own) = (batch.places.at[index], self.bulks[batch.bulks[index]].radius);
            let reach = radius + own;
            (blurred(at, slot, self.now).distance_squared(centre) <= reach * reach)
                .then(|| Neighbour { row, serial: batch.serials[index], at, radius: own })
        })
    }

    /// What [`Self::touching`] costs, in enemies looked at.
    pub(in crate::sim) fn work_to_search(&self, centre: Vec2, radius: f32) -> usize {
        self.grid.work_around(centre, radius + self.widest, MOST_A_TILE)
    }
}

/// Two passes, each on all cores: over the rows for their places, and over the strips of the grid.
pub(super) fn index_crowd(
    mut crowd: ResMut<CrowdIndex>,
    mut enemies: Query<(Entity, (&Enemy, &Body))>,
    entities: &Entities,
    party: Res<Party>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let CrowdIndex { grid, batches, bulks, discs, paces, widest, archetype, now } = &mut *crowd;
    let count = enemies.iter().len();
    *now = run.now;
    *bulks = Bulks::of(&rules);
    *paces = Paces::new(count, &party, run.now, &rules);
    *archetype = enemies.iter().next().and_then(|it| Some(entities.get(it.0)?.archetype_id));

    let clear = |batch: &mut Batch| {
        batch.places.at.clear();
        batch.bulks.clear();
        batch.serials.clear();
        batch.widest = 0.0;
    };
    fill_parts(
        &mut enemies,
        entities,
        |_, row| row,
        batches,
        clear,
        |batch, first, rows| {
            batch.take_in(rows, bulks);
            if batch.serials.len() == BATCH || first + rows.len() == count {
                batch.places.sort();
            }
        },
    );
    *widest = batches.iter().map(|batch| batch.widest).fold(0.0, f32::max);

    let strips = grid.rebuild(batches);
    let rooms = discs.make_room(&strips, |strip| paces.needs_discs(strip.corner.y));
    let fill = |(strip, room): &mut (Strip, Option<Room>)| {
        let rows = strip.fill(batches);
        if let Some(room) = room.take() {
            let foresee = |row| {
                let (batch, index) = locate(batches, row);
                prefetch_index(&batch.places.at, index);
                prefetch_index(&batch.bulks, index);
            };
            room.fill(rows, run.now, foresee, |row| {
                let (batch, index) = locate(batches, row);
                Disc { at: batch.places.at[index], bulk: bulks[batch.bulks[index]] }
            });
        }
    };
    // Strips that lie together share their memory, so one thread does several.
    let mut strips = Vec::from_iter(strips.into_iter().zip(rooms));
    let in_a_job = strips.len().div_ceil(JOBS_A_THREAD * threads());
    for_each_job(count > BATCH, strips.chunks_mut(in_a_job), |job| job.iter_mut().for_each(fill));
}
