//! The render world's frame: take the canvas, upload it, and draw each layer once.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::system::{SystemParamItem, lifetimeless::SRes},
    math::FloatOrd,
    prelude::*,
    render::{
        MainWorld,
        render_asset::RenderAssets,
        render_phase::*,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        sync_world::MainEntity,
        texture::GpuImage,
        view::ExtractedView,
    },
    sprite::SetMesh2dViewBindGroup,
};

use super::{
    Canvas, Layer, Model, Shows, Textures,
    pipelines::{Gpu, filled_buffer, writable_buffer},
};
use crate::scenes::CompilingShaders;

/// Below any Bevy mesh, so that lyon's shapes go on top.
const LOWEST_SORT_KEY: f32 = -10_000.0;

pub(super) type DrawLayer = (SetItemPipeline, SetMesh2dViewBindGroup<0>, DrawInstances);

/// A swap, not a copy: the main world refills last frame's buffers.
pub(super) fn take_canvas(mut main: ResMut<MainWorld>, mut canvas: ResMut<Canvas>) {
    let mut drawn = main.resource_mut::<Canvas>();
    std::mem::swap(&mut *canvas, &mut *drawn);
    drawn.globals = canvas.globals;
    drawn.has_lost_ground = drawn.is_pending || canvas.has_lost_ground;
    if drawn.is_pending {
        canvas.make_up_for(&mut drawn);
    }
    canvas.is_pending = true;
}

pub(super) fn report_readiness(
    mut main: ResMut<MainWorld>,
    gpu: Res<Gpu>,
    cache: Res<PipelineCache>,
) {
    let is_ready =
        gpu.layers.iter().all(|layer| cache.get_render_pipeline(layer.pipeline).is_some());
    main.resource_mut::<CompilingShaders>().0 = !is_ready;
}

pub(super) fn upload_instances(
    mut gpu: ResMut<Gpu>,
    canvas: Res<Canvas>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    gpu.globals.set(canvas.globals);
    gpu.globals.write_buffer(&device, &queue);
    for layer in &mut gpu.layers {
        let (count, bytes) = layer.layer.instances(&canvas);
        if layer.instances.size() < bytes.len() as u64 {
            layer.instances =
                writable_buffer(&device, BufferUsages::VERTEX, bytes.len().next_power_of_two());
        }
        queue.write_buffer(&layer.instances, 0, bytes);
        layer.instance_count = count;
    }
}

/// Changing the `Image` would upload all of it again.
pub(super) fn repaint_textures(
    canvas: Res<Canvas>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
) {
    for repaint in &canvas.repaints {
        let Some(image) = images.get(repaint.image) else { continue };
        let (corner, size) = (repaint.area.min, repaint.area.size());
        queue.write_texture(
            TexelCopyTextureInfo {
                origin: Origin3d { x: corner.x, y: corner.y, z: repaint.page.into() },
                mip_level: repaint.level,
                ..image.texture.as_image_copy()
            },
            bytemuck::cast_slice(&repaint.texels),
            TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(size.x * 4),
                rows_per_image: None,
            },
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }
}

/// A pass of its own, into the baked texture. It is submitted before the cameras' passes.
pub(super) fn bake_ground(
    mut canvas: ResMut<Canvas>,
    gpu: Res<Gpu>,
    textures: Res<Textures>,
    images: Res<RenderAssets<GpuImage>>,
    cache: Res<PipelineCache>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    canvas.is_pending = false;
    let layer = &gpu.layers[enum_map::Enum::into_usize(Layer::Bake)];
    if layer.instance_count > 0
        && let Some(pipeline) = cache.get_render_pipeline(layer.pipeline)
        && let Some(target) = images.get(&textures.baked)
        && let Some(bind_group) = &gpu.baking_bind_group
    {
        let mut encoder = device.create_command_encoder(&default());
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            label: Some("bake"),
            color_attachments: &[Some(RenderPassColorAttachment {
                view: &target.texture_view,
                resolve_target: None,
                ops: Operations { load: LoadOp::Load, store: StoreOp::Store },
            })],
            ..default()
        });
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &*gpu.no_view, &[]);
        pass.set_bind_group(1, &**bind_group, &[]);
        pass.set_index_buffer(*layer.indices.slice(..), IndexFormat::Uint16);
        pass.set_vertex_buffer(0, *layer.instances.slice(..));
        pass.draw_indexed(0..layer.index_count, 0, 0..layer.instance_count);
        drop(pass);
        queue.submit([encoder.finish()]);
    }
}

pub(super) fn upload_model(mut gpu: ResMut<Gpu>, model: Res<Model>, device: Res<RenderDevice>) {
    gpu.model = filled_buffer(&device, BufferUsages::VERTEX, &model.0);
    for layer in &mut gpu.layers {
        let indices = layer.layer.indices(&model);
        layer.indices = filled_buffer(&device, BufferUsages::INDEX, &indices);
        layer.index_count = indices.len() as u32;
    }
}

pub(super) fn bind_textures(
    mut gpu: ResMut<Gpu>,
    textures: Res<Textures>,
    images: Res<RenderAssets<GpuImage>>,
    device: Res<RenderDevice>,
) {
    if gpu.bind_group.is_some() && !textures.is_changed() {
        return;
    }
    gpu.bind_group = bind(&gpu, &textures, &textures.baked, &images, &device);
    // A pass cannot be given the texture that it draws into, so another stands in.
    gpu.baking_bind_group = bind(&gpu, &textures, &textures.noise, &images, &device);
}

fn bind(
    gpu: &Gpu,
    textures: &Textures,
    baked: &Handle<Image>,
    images: &RenderAssets<GpuImage>,
    device: &RenderDevice,
) -> Option<BindGroup> {
    let view = |image| images.get(image).map(|image| &image.texture_view);
    let [for_sprites, for_ground] =
        if textures.is_filtered { [&gpu.clamped, &gpu.tiled] } else { gpu.nearest.each_ref() };
    let entries = BindGroupEntries::sequential((
        gpu.globals.binding()?,
        &gpu.clamped,
        &gpu.tiled,
        view(&textures.sprite_atlas)?,
        view(&textures.terrain_atlas)?,
        view(&textures.water)?,
        view(&textures.parchment)?,
        view(&textures.noise)?,
        view(&textures.relief)?,
        view(&textures.marks)?,
        view(&textures.light)?,
        view(&textures.surface)?,
        view(&textures.ages)?,
        view(&textures.veil)?,
        view(baked)?,
        for_sprites,
        for_ground,
    ));
    Some(device.create_bind_group("canvas", &gpu.layout, &entries))
}

pub(super) fn queue_layers(
    mut phases: ResMut<ViewSortedRenderPhases<Transparent2d>>,
    views: Query<(&ExtractedView, &Shows)>,
    functions: Res<DrawFunctions<Transparent2d>>,
    gpu: Res<Gpu>,
    canvas: Res<Canvas>,
) {
    for (view, &shows) in &views {
        let Some(phase) = phases.get_mut(&view.retained_view_entity) else { continue };
        for (index, layer) in gpu.layers.iter().enumerate() {
            if layer.layer.shown_by() == Some(shows) && layer.layer.instances(&canvas).0 > 0 {
                phase.add(phase_item(index, layer.pipeline, functions.read().id::<DrawLayer>()));
            }
        }
    }
}

/// One draw call, for the layer with this index.
pub(crate) fn phase_item(
    index: usize,
    pipeline: CachedRenderPipelineId,
    draw_function: DrawFunctionId,
) -> Transparent2d {
    Transparent2d {
        sort_key: FloatOrd(LOWEST_SORT_KEY + index as f32),
        entity: (Entity::PLACEHOLDER, MainEntity::from(Entity::PLACEHOLDER)),
        pipeline,
        draw_function,
        // One phase item, however many instances it draws.
        batch_range: 0..1,
        extracted_index: index,
        extra_index: PhaseItemExtraIndex::None,
        indexed: true,
    }
}

pub(super) struct DrawInstances;

impl RenderCommand<Transparent2d> for DrawInstances {
    type Param = SRes<Gpu>;
    type ViewQuery = ();
    type ItemQuery = ();

    fn render<'w>(
        item: &Transparent2d,
        (): (),
        _: Option<()>,
        gpu: SystemParamItem<'w, '_, Self::Param>,
        pass: &mut TrackedRenderPass<'w>,
    ) -> RenderCommandResult {
        let gpu = gpu.into_inner();
        let layer = &gpu.layers[item.extracted_index];
        let Some(bind_group) = &gpu.bind_group else {
            return RenderCommandResult::Skip;
        };
        pass.set_bind_group(1, bind_group, &[]);
        pass.set_index_buffer(layer.indices.slice(..), 0, IndexFormat::Uint16);
        pass.set_vertex_buffer(0, layer.instances.slice(..));
        pass.set_vertex_buffer(1, gpu.model.slice(..));
        pass.draw_indexed(0..layer.index_count, 0, 0..layer.instance_count);
        RenderCommandResult::Success
    }
}
