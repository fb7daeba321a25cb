//! The game's renderer with no window, a frame at a time, with its draw calls counted.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        Render, RenderApp, RenderSet,
        render_phase::ViewSortedRenderPhases,
        render_resource::Maintain,
        renderer::{RenderAdapterInfo, RenderDevice},
        view::ExtractedView,
    },
    time::TimeUpdateStrategy,
};

use super::{Error, Request, Workload, sheet::Sheet, timed};
use crate::{
    content::Content,
    desktop::{self, Offscreen},
    headless::Headless,
    settings::Settings,
    sim::{Setup, SimSet},
    spatial::TurnedRect,
    view::{
        ViewSet,
        camera::Rig,
        minimap::{MapMode, Minimap},
        render::{Canvas, Layer, Shows},
    },
};

/// Frames for pipelines to compile and buffers to grow.
const WARM_UP: u32 = 4;

/// The one whose turn it is.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) struct Variant(pub(super) &'static str);

/// What a baseline has spawned. It goes when the turn ends.
#[derive(Component)]
pub(super) struct BaselineEntity;

pub(super) struct RenderBench {
    pub(super) app: App,
    /// Before each frame, and not timed.
    pub(super) prepare: Box<dyn FnMut(&mut World)>,
    draw_calls: Arc<AtomicU32>,
    cpu_time: Duration,
}

/// A run condition.
pub(super) fn during(name: &'static str) -> impl Fn(Res<Variant>) -> bool + Clone {
    move |variant| variant.0 == name
}

/// A run condition: the first frame of this variant's turn.
pub(super) fn on_turn_of(name: &'static str) -> impl Fn(Res<Variant>) -> bool + Clone {
    move |variant| variant.0 == name && variant.is_changed()
}

impl RenderBench {
    /// The whole game, with this many ticks to a frame.
    pub(super) fn playing(
        request: &Request,
        content: &Content,
        setup: &Setup,
        ticks: u32,
        add: impl FnOnce(&mut App),
    ) -> Result<Self, Error> {
        let draw_calls = Arc::new(AtomicU32::new(0));
        let counter = draw_calls.clone();
        let Offscreen { mut app, .. } = desktop::offscreen(
            content,
            Headless::start(content, setup)?.snapshot(),
            request.window,
            |app| {
                app.insert_resource(Variant(""));
                // One would stop the ticks.
                app.world_mut().resource_mut::<Settings>().accessibility.moments = false;
                let count = move |phases: Res<ViewSortedRenderPhases<Transparent2d>>,
                                  views: Query<(&ExtractedView, &Shows)>,
                                  canvas: Res<Canvas>| {
                    let draws = views.iter().map(|(view, shows)| match shows {
                        Shows::World => phases
                            .get(&view.retained_view_entity)
                            .map_or(0, |it| count_batches(&it.items)),
                        Shows::Interface => Layer::of(Shows::World, &canvas).count() as u32,
                        Shows::Map => 0,
                    });
                    counter.store(draws.sum::<u32>() + u32::from(!canvas.bake.is_empty()), Relaxed);
                };
                app.sub_app_mut(RenderApp).add_systems(Render, count.in_set(RenderSet::Render));
                add(app);
            },
        )?;
        let tick = app.world().resource::<Time<Fixed>>().timestep();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(tick * ticks));
        Ok(Self { app, prepare: Box::new(|_| {}), draw_calls, cpu_time: Duration::ZERO })
    }

    /// With no ticks, no HUD and no map. The game paints its world only while `paints` holds.
    pub(super) fn bare<M>(
        request: &Request,
        content: &Content,
        paints: impl Condition<M>,
        add: impl FnOnce(&mut App),
    ) -> Result<Self, Error> {
        let mut render_bench =
            Self::playing(request, content, &Setup::new(super::SEED), 1, |app| {
                app.configure_sets(FixedUpdate, SimSet::Tick.run_if(|| false))
                    .configure_sets(Update, ViewSet::Paint.run_if(paints));
                add(app);
            })?;
        let world = render_bench.app.world_mut();
        Sheet::add_to(world, content)?;
        world.resource_mut::<Minimap>().mode = MapMode::Hidden;
        for root in Vec::from_iter(
            world.query_filtered::<Entity, (With<Node>, Without<ChildOf>)>().iter(world),
        ) {
            world.despawn(root);
        }
        Ok(render_bench)
    }

    /// Points the camera, unturned, so that it shows at least this.
    pub(super) fn look_at(&mut self, area: Rect) {
        let mut rig = self.app.world_mut().resource_mut::<Rig>();
        rig.is_overview = true;
        rig.island = TurnedRect::new(area.center(), area.half_size(), 0.0);
    }
}

/// As Bevy walks a phase: an item draws for as many as its range is long.
fn count_batches(items: &[Transparent2d]) -> u32 {
    let mut index = 0;
    let mut draws = 0;
    while let Some(item) = items.get(index) {
        draws += u32::from(!item.batch_range.is_empty());
        index += item.batch_range.len().max(1);
    }
    draws
}

impl Workload for RenderBench {
    fn begin(&mut self, variant: &'static str) -> Result<(), Error> {
        let world = self.app.world_mut();
        for prop in
            Vec::from_iter(world.query_filtered::<Entity, With<BaselineEntity>>().iter(world))
        {
            world.despawn(prop);
        }
        world.insert_resource(Variant(variant));
        (0..WARM_UP).for_each(|_| _ = self.step());
        Ok(())
    }

    fn step(&mut self) -> Duration {
        (self.prepare)(self.app.world_mut());
        timed(|| {
            self.cpu_time = timed(|| self.app.update());
            self.app.world().resource::<RenderDevice>().poll(Maintain::Wait);
        })
    }

    fn cpu_time(&self) -> Option<Duration> {
        Some(self.cpu_time)
    }

    fn draw_calls(&self) -> u32 {
        self.draw_calls.load(Relaxed)
    }

    fn adapter(&self) -> String {
        let adapter = self.app.world().resource::<RenderAdapterInfo>();
        format!("{} ({:?})", adapter.name, adapter.backend)
    }
}
