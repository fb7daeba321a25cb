//! Work that is shared out among threads, and so done in no fixed order.

use std::{
    collections::BTreeMap,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use bevy::{
    ecs::{
        batching::BatchingStrategy,
        entity::Entities,
        query::{QueryData, QueryFilter},
    },
    platform::time::Instant,
    prelude::*,
    tasks::{ComputeTaskPool, available_parallelism},
};
use prefetch_index::prefetch_index;

/// Fewer rows than this are not worth another thread.
pub(crate) const BATCH: usize = 2048;

/// So many rows, with what they point to, fit a core's nearest cache. It divides a batch.
pub(crate) const CHUNK: usize = 256;
/// About as long as it takes to start a task, and for its memory to begin to flow.
const ROWS_TO_START_A_TASK: usize = 300;
/// How many rows ahead a pass asks for memory.
const AHEAD: usize = 48;
/// More would mostly make attempts that are not needed.
const MOST_ATTEMPTS_AT_ONCE: usize = 4;

static NANOSECONDS_SHARED: AtomicU64 = AtomicU64::new(0);

pub(crate) fn threads() -> usize {
    ComputeTaskPool::try_get().map_or(1, |pool| pool.thread_num())
}

/// How long the process has spent in work that was shared out.
pub(crate) fn time_shared() -> Duration {
    Duration::from_nanos(NANOSECONDS_SHARED.load(Relaxed))
}

fn share(work: impl FnOnce()) {
    let began = Instant::now();
    work();
    NANOSECONDS_SHARED.fetch_add(began.elapsed().as_nanos() as u64, Relaxed);
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has a thread of the pool do work that shares much out, while this one sleeps. Otherwise this one would join
/// in, and with more threads than cores a pass may wait a millisecond for one that has been put aside.
pub(crate) fn hand_to_pool(is_worth_sharing: bool, work: impl FnOnce() + Send) {
    // The caller may be of the pool itself, and not all of those must sleep.
    static SLEEPER: Mutex<()> = Mutex::new(());
    let Some(Ok(_only)) = (is_worth_sharing && threads() > 1).then(|| SLEEPER.try_lock()) else {
        return work();
    };
    ComputeTaskPool::get().scope_with_executor(false, None, |scope| scope.spawn(async { work() }));
}

/// Each thread takes the next job that is left. Unless `is_worth_sharing`, this thread does them all.
pub(crate) fn for_each_job<Job>(
    is_worth_sharing: bool,
    jobs: impl IntoIterator<Item = Job, IntoIter: Send>,
    work: impl Fn(Job) + Sync,
) {
    // A thread that waits for a pool works in it, so a pool of one would be two.
    if !is_worth_sharing || threads() == 1 {
        return jobs.into_iter().for_each(work);
    }
    let jobs = Mutex::new(jobs.into_iter());
    let take_jobs = || std::iter::from_fn(|| lock(&jobs).next()).for_each(&work);
    share(|| {
        ComputeTaskPool::get().scope(|scope| {
            (1..threads()).for_each(|_| scope.spawn(async { take_jobs() }));
            take_jobs();
        });
    });
}

/// Of the attempts from 0 up to `count`, what the first to succeed gives, or else every failure.
///
/// It has threads of its own. A frame's thread takes tasks from the compute pool, and one of these would stall it.
pub(crate) fn first_success<T: Send, E: Send>(
    count: u32,
    attempt: impl Fn(u32) -> Result<T, E> + Sync,
) -> Result<T, Vec<E>> {
    let left = Mutex::new(0..count);
    let results = Mutex::new(BTreeMap::new());
    let take_attempts = || {
        for number in std::iter::from_fn(|| lock(&left).next()) {
            let result = attempt(number);
            if result.is_ok() {
                *lock(&left) = 0..0;
            }
            lock(&results).insert(number, result);
        }
    };
    thread::scope(|scope| {
        let helpers = available_parallelism().min(MOST_ATTEMPTS_AT_ONCE) - 1;
        // If the system has no thread to give, this one does more.
        (0..helpers).for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, take_attempts));
        take_attempts();
    });
    let mut failures = Vec::new();
    for result in std::mem::take(&mut *lock(&results)).into_values() {
        match result {
            Ok(success) => return Ok(success),
            Err(failure) => failures.push(failure),
        }
    }
    Err(failures)
}

/// Each task has a whole multiple of `unit` rows, and `begin` gives it a place for what it finds. Bevy moves that
/// at each entity, so it should be small.
#[inline]
pub(crate) fn for_each_entity<'a, D: QueryData, F: QueryFilter, Found>(
    query: &'a mut Query<D, F>,
    unit: usize,
    begin: impl Fn() -> Found + Send + Sync + Clone,
    visit: impl Fn(&mut Found, D::Item<'a>) + Send + Sync + Clone,
) {
    let count = query.iter().size_hint().0;
    if count <= unit || threads() == 1 {
        let mut found = begin();
        query.iter_mut().for_each(|item| visit(&mut found, item));
    } else {
        // Small tasks cost more to start, and with large ones the other threads wait longer for the last.
        let rows = ((2 * ROWS_TO_START_A_TASK * count / threads()).isqrt() / unit).max(1) * unit;
        let batches = query.par_iter_mut().batching_strategy(BatchingStrategy::fixed(rows));
        share(|| batches.for_each_init(begin, visit));
    }
}

/// Asks for the memory of a later row of this component. A pass reads too many columns for the processor to
/// foresee them all.
#[inline(always)]
pub(crate) fn read_ahead<C: Component>(component: &C) {
    prefetch_index(std::slice::from_ref(component), AHEAD);
}

/// The rows that one task has gathered, and what it has made of their batch.
struct Chunk<Row, Batch> {
    rows: Vec<Row>,
    first: usize,
    full_at: usize,
    batch: Option<Batch>,
}

impl<Row, Batch> Chunk<Row, Batch> {
    #[cold]
    #[inline(never)]
    fn open(
        &mut self,
        entity: Entity,
        entities: &Entities,
        count: usize,
        begin: impl Fn(usize) -> Batch,
    ) {
        // Bevy does not say where a batch begins, but it knows the row of each entity.
        let first = entities.get(entity).map_or(0, |it| it.table_row.as_usize());
        (self.first, self.full_at) = (first, CHUNK.min(count - first));
        if first.is_multiple_of(BATCH) {
            // The last one goes first, since it may hold what the next is to borrow.
            self.batch = None;
            self.batch = Some(begin(first / BATCH));
        }
    }

    #[inline(never)]
    fn close(&mut self, visit: impl Fn(&mut Batch, usize, &mut [Row])) {
        if let Some(batch) = &mut self.batch {
            visit(batch, self.first, &mut self.rows);
        }
        self.rows.clear();
    }
}

/// Visits a query of one table a [`CHUNK`] at a time, with the number of the chunk's first row. Bevy gives no
/// slices of a table, and these are the next best: a loop over them has its constants in registers.
///
/// `borrow` must be tiny. The chunks of a [`BATCH`] come in order, with what `begin` has made of its number.
#[inline]
pub(crate) fn for_each_chunk<'a, D: QueryData, F: QueryFilter, Row, Batch>(
    query: &'a mut Query<(Entity, D), F>,
    entities: &Entities,
    borrow: impl Fn(Entity, D::Item<'a>) -> Row + Sync,
    begin: impl Fn(usize) -> Batch + Sync,
    visit: impl Fn(&mut Batch, usize, &mut [Row]) + Sync,
) {
    let count = query.iter().size_hint().0;
    let empty =
        || Box::new(Chunk { rows: Vec::with_capacity(CHUNK), first: 0, full_at: 0, batch: None });
    for_each_entity(query, BATCH, empty, |chunk, (entity, item)| {
        if chunk.rows.is_empty() {
            chunk.open(entity, entities, count, &begin);
        }
        chunk.rows.push(borrow(entity, item));
        if chunk.rows.len() == chunk.full_at {
            chunk.close(&visit);
        }
    });
}

/// The same, with a part of its own for each batch to fill. There are left as many parts as batches.
#[inline]
pub(crate) fn fill_parts<'a, D: QueryData, F: QueryFilter, Row, Part: Default + Send>(
    query: &'a mut Query<(Entity, D), F>,
    entities: &Entities,
    borrow: impl Fn(Entity, D::Item<'a>) -> Row + Sync,
    parts: &mut Vec<Part>,
    clear: impl Fn(&mut Part) + Sync,
    visit: impl Fn(&mut Part, usize, &[Row]) + Sync,
) {
    parts.resize_with(query.iter().size_hint().0.div_ceil(BATCH), default);
    let parts = Vec::from_iter(parts.iter_mut().map(|part| Mutex::new(Some(part))));
    let begin = |batch: usize| {
        let part = lock(&parts[batch]).take().expect("the query is of one table");
        clear(part);
        part
    };
    for_each_chunk(query, entities, borrow, begin, |part, first, rows| visit(part, first, rows));
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;

    #[derive(Component)]
    struct Number(usize);

    #[test]
    fn the_first_success_counts_though_a_later_one_ends_sooner() {
        let attempt = |number: u32| {
            thread::sleep(Duration::from_millis(if number == 3 { 20 } else { 0 }));
            if number < 3 { Err(number) } else { Ok(number) }
        };
        assert_eq!(first_success(100, attempt), Ok(3));
        assert_eq!(first_success(3, attempt), Err(vec![0, 1, 2]));
    }

    #[test]
    fn each_part_gets_its_own_rows_in_order() {
        ComputeTaskPool::get_or_init(default);
        for count in [0, 5, BATCH, 3 * BATCH + 7] {
            let mut world = World::new();
            world.spawn_batch((0..count).map(Number));
            let fill = |mut query: Query<(Entity, &Number)>, entities: &Entities| {
                let mut parts = vec![vec![(9, 9)]; 2];
                fill_parts(
                    &mut query,
                    entities,
                    |_, number| number.0,
                    &mut parts,
                    Vec::clear,
                    |part, first, numbers| {
                        part.extend((first..).zip(numbers.iter().copied()));
                    },
                );
                parts
            };
            let all = Vec::from_iter((0..count).map(|row| (row, row)));
            assert_eq!(world.run_system_once(fill).unwrap(), Vec::from_iter(all.chunks(BATCH)));
        }
    }
}
