//! Puts off building the rest of the app until its window is open.
//!
//! OpenGL on Wayland needs that. wgpu makes its context anew for the first window that it is shown, so a
//! device from before then is dead.

use std::sync::Mutex;

use bevy::{prelude::*, window::RawHandleWrapperHolder};

type Build = Box<dyn FnOnce(&mut App) + Send>;

pub(super) struct OnceWindowIsOpen(Mutex<Option<Build>>);

impl OnceWindowIsOpen {
    pub(super) fn new(build: impl FnOnce(&mut App) + Send + 'static) -> Self {
        Self(Mutex::new(Some(Box::new(build))))
    }
}

impl Plugin for OnceWindowIsOpen {
    fn build(&self, _: &mut App) {}

    /// The event loop opens windows while it waits for plugins.
    fn ready(&self, app: &App) -> bool {
        let is_open =
            |holder: &RawHandleWrapperHolder| holder.0.lock().is_ok_and(|it| it.is_some());
        let world = app.world();
        world
            .try_query::<&RawHandleWrapperHolder>()
            .is_some_and(|mut all| all.iter(world).any(is_open))
    }

    /// Bevy has set the earlier plugins aside meanwhile, so the calls here reach only the new ones.
    fn finish(&self, app: &mut App) {
        if let Some(build) = self.0.lock().ok().and_then(|mut build| build.take()) {
            build(app);
            app.finish();
            app.cleanup();
        }
    }
}
