//! Islands are generated in a task, so that no frame waits for one.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use crate::{
    content::Content,
    island::{Island, NoIsland},
    sim::{IslandOrder, Setup},
};

/// One island at a time.
#[derive(Default)]
pub(super) struct Nursery {
    order: Option<IslandOrder>,
    task: Option<Task<Result<Island, NoIsland>>>,
    grown: Option<Result<Island, NoIsland>>,
}

#[derive(Resource, Default)]
pub(crate) struct Nurseries {
    pub(super) for_run: Nursery,
    /// It is grown ahead, so that the title never shows without one.
    pub(super) for_title: Nursery,
}

impl Nursery {
    /// Begins the island of this setup, unless it is begun. A setup with a wrong name has none to wait for.
    pub(super) fn is_ready(&mut self, setup: &Setup, content: &Content) -> bool {
        let order = IslandOrder::of(setup, &content.rules);
        if self.order != order {
            // The pool for computing is no use: the frame's thread takes its tasks. The art fills the third.
            let grow =
                |order: IslandOrder| IoTaskPool::get().spawn(async move { order.generate() });
            *self = Self { task: order.clone().map(grow), order, grown: None };
        }
        if let Some(grown) = self.task.as_mut().and_then(check_ready) {
            (self.task, self.grown) = (None, Some(grown));
        }
        self.task.is_none()
    }

    /// Once it is ready.
    pub(super) fn take(&mut self) -> Option<Result<Island, NoIsland>> {
        std::mem::take(self).grown
    }
}

#[cfg(test)]
impl Nurseries {
    pub(crate) fn are_at_work(&self) -> bool {
        [&self.for_run, &self.for_title].iter().flat_map(|it| &it.task).any(|it| !it.is_finished())
    }
}
