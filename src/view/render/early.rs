//! The passes that need no camera of Bevy's: baking the ground, and the world below full resolution. They are
//! submitted first, so the driver is at work while Bevy prepares the interface and waits for the screen.

use bevy::{
    prelude::*,
    render::{
        extract_resource::ExtractResource,
        render_asset::RenderAssets,
        render_phase::TrackedRenderPass,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
        view::ExtractedView,
    },
};

use super::{Canvas, Gpu, Layer, Shading, Shows, Textures};

/// What the world is drawn into, when not straight onto the screen.
#[derive(Resource, ExtractResource, Clone, Copy, Default, PartialEq)]
pub(crate) struct SmallPicture {
    /// `None` at full resolution, where the shading must be fine.
    pub(crate) size: Option<UVec2>,
    pub(crate) shading: Shading,
}

/// Its textures.
#[derive(Resource, Default)]
pub(super) struct SmallTarget {
    pub(super) colour: Option<TextureView>,
    depth: Option<TextureView>,
}

pub(super) fn fit_target(
    mut target: ResMut<SmallTarget>,
    small: Res<SmallPicture>,
    device: Res<RenderDevice>,
) {
    let create = |format| {
        let size = small.size?;
        let texture = device.create_texture(&TextureDescriptor {
            label: Some("small picture"),
            size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        Some(texture.create_view(&default()))
    };
    let formats = [Some(small.shading.format()), small.shading.depth_format()];
    [target.colour, target.depth] = formats.map(|format| format.and_then(create));
}

pub(super) fn draw_early(
    (canvas, textures, target): (Res<Canvas>, Res<Textures>, Res<SmallTarget>),
    (small, clear): (Res<SmallPicture>, Res<ClearColor>),
    views: Query<&Shows, With<ExtractedView>>,
    (gpu, cache, images): (Res<Gpu>, Res<PipelineCache>, Res<RenderAssets<GpuImage>>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let mut encoder = device.create_command_encoder(&default());
    let mut draw = |layers: &[Layer], view: &TextureView, load, depth: Option<&TextureView>| {
        let pass = encoder.begin_render_pass(&RenderPassDescriptor {
            label: Some("early"),
            color_attachments: &[Some(RenderPassColorAttachment {
                view,
                resolve_target: None,
                ops: Operations { load, store: StoreOp::Store },
            })],
            depth_stencil_attachment: depth.map(|view| RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..default()
        });
        let mut pass = TrackedRenderPass::new(&device, pass);
        layers.iter().for_each(|&layer| gpu.draw(layer, &cache, &mut pass));
    };
    if let Some(baked) = images.get(&textures.baked).filter(|_| !canvas.bake.is_empty()) {
        draw(&[Layer::Bake], &baked.texture_view, LoadOp::Load, None);
    }
    if let Some(colour) = &target.colour
        && views.iter().any(|&shows| shows == Shows::Interface)
    {
        let stored = match small.shading {
            Shading::Fine => clear.to_linear(),
            Shading::Frugal => LinearRgba::from_vec4(clear.to_srgba().to_vec4()),
        };
        let layers = Vec::from_iter(Layer::of(Shows::World, &canvas));
        draw(&layers, colour, LoadOp::Clear(stored.into()), target.depth.as_ref());
    }
    queue.submit([encoder.finish()]);
}
