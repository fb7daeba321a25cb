//! The whole game with no window, drawing into an image a frame at a time.

use std::sync::mpsc;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use super::{
    EngineError,
    engine::{self, Display},
};
use crate::{
    app::add_game,
    content::Content,
    headless::step_by_hand,
    scenes::{AppState, NextRun},
    sim::Snapshot,
    storage::packs::Loaded,
    units::Ticks,
    view::{camera::WorldCamera, pictures::render_target},
};

/// Frames to wait for the GPU before giving up.
const PATIENCE: usize = 200;

/// Time stands still in it until the caller says otherwise.
pub(crate) struct Offscreen {
    pub(crate) app: App,
    target: Handle<Image>,
}

/// `add` may add to the app before it starts.
pub(crate) fn offscreen(
    content: &Content,
    run: Snapshot,
    size: UVec2,
    add: impl FnOnce(&mut App),
) -> Result<Offscreen, EngineError> {
    let loaded = Loaded::new(content.clone())?;
    let mut app = engine::start(Display::Offscreen, String::new(), |app| add_game(app, loaded))?;
    add(app.insert_resource(NextRun::Begun(run)));
    step_by_hand(&mut app, Ticks::ZERO);
    let world = app.world_mut();
    let target = world.add_asset(render_target(size));
    for mut camera in world.query_filtered::<&mut Camera, With<WorldCamera>>().iter_mut(world) {
        camera.target = target.clone().into();
    }
    let mut game = Offscreen { app, target };
    game.wait_for(|world| {
        (*world.resource::<State<AppState>>() == AppState::Playing).then_some(())
    })?;
    Ok(game)
}

impl Offscreen {
    pub(crate) fn capture(&mut self) -> Result<image::RgbImage, EngineError> {
        let (send, receive) = mpsc::channel();
        self.app
            .world_mut()
            .spawn(Screenshot::image(self.target.clone()))
            .observe(move |shot: Trigger<ScreenshotCaptured>| drop(send.send(shot.0.clone())));
        let frame = self.wait_for(|_| receive.try_recv().ok())?;
        Ok(frame.try_into_dynamic().map_err(|_| EngineError::NothingDrawn)?.into_rgb8())
    }

    fn wait_for<T>(
        &mut self,
        mut ready: impl FnMut(&World) -> Option<T>,
    ) -> Result<T, EngineError> {
        (0..PATIENCE)
            .find_map(|_| {
                self.app.update();
                ready(self.app.world())
            })
            .ok_or(EngineError::NothingDrawn)
    }
}
