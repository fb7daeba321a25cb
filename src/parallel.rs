//! Work that is shared out among threads, and so done in no fixed order.

use std::{
    cell::Cell,
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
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

/// Fewer rows than this are not worth another thread.
pub(crate) const BATCH: usize = 2048;

/// More would mostly make attempts that are not needed.
const MOST_ATTEMPTS_AT_ONCE: usize = 4;

thread_local! {
    static TIME_SHARED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

pub(crate) fn threads() -> usize {
    ComputeTaskPool::try_get().map_or(1, |pool| pool.thread_num())
}

/// How long this thread has spent in work that it shared out.
pub(crate) fn time_shared() -> Duration {
    TIME_SHARED.get()
}

fn share(work: impl FnOnce()) {
    let began = Instant::now();
    work();
    TIME_SHARED.set(TIME_SHARED.get() + began.elapsed());
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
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

/// `begin` gives each batch a place for what it finds.
#[inline]
pub(crate) fn for_each_entity<D: QueryData, F: QueryFilter, Found>(
    query: &mut Query<D, F>,
    begin: impl Fn() -> Found + Send + Sync + Clone,
    visit: impl Fn(&mut Found, D::Item<'_>) + Send + Sync + Clone,
) {
    if query.iter().size_hint().0 <= BATCH || threads() == 1 {
        let mut found = begin();
        query.iter_mut().for_each(|item| visit(&mut found, item));
    } else {
        let batches = query.par_iter_mut().batching_strategy(BatchingStrategy::fixed(BATCH));
        share(|| batches.for_each_init(begin, visit));
    }
}

/// The same for a query of one table, where the row matters. Each [`BATCH`] of rows is visited in order,
/// with what `begin` has made of its number.
#[inline]
pub(crate) fn for_each_row<D: QueryData, F: QueryFilter, Batch>(
    query: &mut Query<(Entity, D), F>,
    entities: &Entities,
    begin: impl Fn(usize) -> Batch + Sync,
    visit: impl Fn(&mut Batch, usize, D::Item<'_>) + Sync,
) {
    for_each_entity(
        query,
        || (0, None),
        |(row, batch): &mut (usize, Option<Batch>), (entity, item)| {
            // Bevy does not say where a batch begins, but it knows the row of each entity.
            if row.is_multiple_of(BATCH) {
                *row = entities.get(entity).map_or(0, |it| it.table_row.as_usize());
                *batch = Some(begin(*row / BATCH));
            }
            if let Some(batch) = batch {
                visit(batch, *row, item);
            }
            *row += 1;
        },
    );
}

/// The same, with a part of its own for each batch to fill. There are left as many parts as batches.
#[inline]
pub(crate) fn fill_parts<D: QueryData, F: QueryFilter, Part: Default + Send>(
    query: &mut Query<(Entity, D), F>,
    entities: &Entities,
    parts: &mut Vec<Part>,
    clear: impl Fn(&mut Part) + Sync,
    visit: impl Fn(&mut Part, usize, D::Item<'_>) + Sync,
) {
    parts.resize_with(query.iter().size_hint().0.div_ceil(BATCH), default);
    let parts = Vec::from_iter(parts.iter_mut().map(|part| Mutex::new(Some(part))));
    let begin = |batch: usize| {
        let part = lock(&parts[batch]).take().expect("the query is of one table");
        clear(part);
        part
    };
    for_each_row(query, entities, begin, |part, row, item| visit(part, row, item));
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
        crate::headless::task_pools().task_pool_options.create_default_pools();
        for count in [0, 5, BATCH, 3 * BATCH + 7] {
            let mut world = World::new();
            world.spawn_batch((0..count).map(Number));
            let fill = |mut query: Query<(Entity, &Number)>, entities: &Entities| {
                let mut parts = vec![vec![(9, 9)]; 2];
                fill_parts(&mut query, entities, &mut parts, Vec::clear, |part, row, number| {
                    part.push((row, number.0));
                });
                parts
            };
            let all = Vec::from_iter((0..count).map(|row| (row, row)));
            assert_eq!(world.run_system_once(fill).unwrap(), Vec::from_iter(all.chunks(BATCH)));
        }
    }
}
