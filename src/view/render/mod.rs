//! Our instanced renderer. Each layer is at most one draw call, whatever is in it.
//!
//! It uses no compute shaders and no storage buffers, so it also runs on OpenGL ES.

mod canvas;
mod draw;
mod early;
mod enlarge;
mod globals;
mod layers;
mod pipelines;

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        Render, RenderApp, RenderSet, extract_component::ExtractComponentPlugin,
        extract_resource::ExtractResourcePlugin, render_phase::AddRenderCommand,
    },
};

use enum_map::EnumMap;

pub(crate) use canvas::{Canvas, Model, Repaint, Solid, Square, Textures};
pub(crate) use draw::phase_item;
pub(crate) use early::SmallPicture;
pub(crate) use enlarge::InterfaceGraph;
pub(crate) use globals::Globals;
pub(crate) use layers::{Layer, SEA_GRID, Shading, Shows};
pub(crate) use pipelines::{Gpu, filled_buffer};

use self::pipelines::Shaders;

pub(super) struct CanvasPlugin;

impl Plugin for CanvasPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Canvas>()
            .init_resource::<SmallPicture>()
            .add_systems(First, |mut canvas: ResMut<Canvas>| canvas.wipe());
        if app.get_sub_app(RenderApp).is_none() {
            return;
        }

        let mut assets = app.world_mut().resource_mut::<Assets<Shader>>();
        let mut add =
            |(name, source): (&str, &'static str)| assets.add(Shader::from_wgsl(source, name));
        let shaders = Shaders {
            _common: add(("common.wgsl", include_str!("../shaders/common.wgsl"))),
            layers: EnumMap::from_fn(|layer: Layer| add(layer.shader())),
        };

        app.insert_resource(crate::scenes::CompilingShaders(true))
            .add_plugins((
                ExtractResourcePlugin::<Textures>::default(),
                ExtractResourcePlugin::<Model>::default(),
                ExtractResourcePlugin::<SmallPicture>::default(),
                ExtractComponentPlugin::<Shows>::default(),
            ))
            .sub_app_mut(RenderApp)
            .insert_resource(shaders)
            .init_resource::<Canvas>()
            .init_resource::<early::SmallTarget>()
            .add_render_command::<Transparent2d, draw::DrawLayer>()
            .add_systems(ExtractSchedule, (draw::take_canvas, draw::report_readiness))
            .add_systems(
                Render,
                (
                    draw::queue_layers.in_set(RenderSet::Queue),
                    // Before Bevy asks for the screen, which may fail: what is to be baked is never lost.
                    (
                        (pipelines::choose_pipelines, early::fit_target)
                            .run_if(resource_changed::<SmallPicture>),
                        draw::upload_eyes,
                        draw::upload_instances,
                        draw::repaint_textures,
                        draw::upload_model.run_if(resource_exists_and_changed::<Model>),
                        draw::bind_textures,
                        early::draw_early,
                    )
                        .chain()
                        .after(RenderSet::PrepareAssets)
                        .before(RenderSet::PrepareMeshes),
                ),
            );
    }

    fn finish(&self, app: &mut App) {
        if app.get_sub_app(RenderApp).is_some() {
            let shader = Shader::from_wgsl(include_str!("../shaders/enlarge.wgsl"), "enlarge.wgsl");
            let shader = app.world_mut().add_asset(shader);
            enlarge::add_to(app.sub_app_mut(RenderApp).init_resource::<Gpu>(), shader);
        }
    }
}
