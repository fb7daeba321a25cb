//! What the scenes and the menus need to know of the platform.

use std::{
    future::poll_fn,
    sync::Arc,
    task::{Poll, Waker},
};

use bevy::prelude::*;

/// The default is a desktop.
#[derive(Resource, Clone, Default)]
pub(crate) struct Host {
    pub(crate) page: Option<WebPage>,
}

/// The game in a page cannot quit or size its window, and has no folder that the player can open.
#[derive(Clone)]
pub(crate) struct WebPage {
    /// With no query.
    pub(crate) address: String,
    /// What the player picks arrives as if it had been dropped.
    pub(crate) pick_files: Arc<dyn Fn() + Send + Sync>,
    /// Wakes a task once the page has had its turn.
    pub(crate) wake_later: Arc<dyn Fn(Waker) + Send + Sync>,
}

impl Host {
    pub(crate) fn is_page(&self) -> bool {
        self.page.is_some()
    }

    pub(crate) fn pick_files(world: &mut World) {
        world.resource::<Self>().page.iter().for_each(|page| (page.pick_files)());
    }

    /// A long task awaits this between its steps. In a page, tasks and frames share one thread.
    pub(crate) fn give_way(&self) -> impl Future<Output = ()> {
        let mut page = self.page.as_ref();
        poll_fn(move |task| {
            page.take().map_or(Poll::Ready(()), |page| {
                (page.wake_later)(task.waker().clone());
                Poll::Pending
            })
        })
    }
}
